"""The failures that get a message in place of a traceback."""


class UsageError(Exception):
    """The command cannot be carried out as it was typed."""


class JudgeError(Exception):
    """The fault is the problem's or the machine's, and not the solution's: JE."""


class UnreadableToRules(JudgeError):
    """A function in rules.py raised ValueError or IndexError, as parsing bad text does."""


class CompileError(Exception):
    """The judge would refuse the source before running it: CE."""
