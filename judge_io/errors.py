"""The failures that get a message in place of a traceback."""


class UsageError(Exception):
    """The command cannot be carried out as it was typed."""


class JudgeError(Exception):
    """The fault is the problem's or the machine's, and not the solution's: JE."""


class RulesRaised(JudgeError):
    """A function in rules.py raised an exception."""


class UserCodeHung(JudgeError):
    """A generator, or a function in rules.py, did not finish in time."""


class IllegalInput(JudgeError):
    """`validate` refused it."""


class NothingToCompare(JudgeError):
    """The case has no answer, and nothing can stand in for one."""


class ReferenceFailed(JudgeError):
    def __init__(self, message: str, is_overloaded: bool = False) -> None:
        super().__init__(message)
        self.is_overloaded = is_overloaded  # it ran out of time, memory or stack


class CompileError(Exception):
    """The judge would refuse the source before running it: CE."""
