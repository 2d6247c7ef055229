"""What judging produces: verdicts, reports, and the errors that get a message and no traceback."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge_io.text import Excerpt


class UsageError(Exception):
    """The command cannot be carried out as it was typed."""


class UnreadablePage(Exception):
    """A problem's page has no sample that can be read for certain. The message says why."""


class JudgeError(Exception):
    """JE: the problem's files or the machine are at fault, and the solution is not."""


class UserCodeRaised(JudgeError):
    """A generator, or a function in rules.py, raised an exception."""


class UserCodeOverLimit(JudgeError):
    """A generator or a checker took too much time or memory."""


class IllegalInput(JudgeError):
    """`validate` refused the input."""


class NothingToCompare(JudgeError):
    """The case has no answer, and there is no reference or checker that can do without one."""


class ReferenceFailed(JudgeError):
    """A reference crashed or exceeded a limit."""


class OutOfDepth(ReferenceFailed):
    """The input is too large for a reference, which was Overloaded or failed an `assert`."""


class Overloaded(OutOfDepth):
    """A reference ran out of time, memory or stack, or a number in it overflowed."""


class NoSanitizers(JudgeError):
    """The sanitizers could not be run on a reference, so an overflow may have spoilt its answer."""


class CompileError(Exception):
    """The judge would refuse the source before running it: CE."""

    def __init__(self, message: str, messages: bytes = b"") -> None:
        super().__init__(message)
        self.messages = messages  # all that the compiler said


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    PE = "PE"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"

    @property
    def exit_status(self) -> int:
        return {Verdict.AC: 0, Verdict.JE: 2}.get(self, 1)


def overall(verdicts: Iterable[Verdict]) -> Verdict:
    """The first failure, as on a judge. Any JE makes the whole JE, and so does an empty list."""
    seen = list(verdicts)
    if not seen or Verdict.JE in seen:
        return Verdict.JE
    return next((verdict for verdict in seen if verdict is not Verdict.AC), Verdict.AC)


class Finding(NamedTuple):
    """What is wrong with a run or an output. If nothing is wrong, functions return None instead."""

    verdict: Verdict
    message: str
    line: int | None = None  # the first wrong line of output, or the failed call, from 0
    cause: str = ""  # of a crash, in a few words, such as "signed integer overflow"
    source_line: int | None = None  # the line that a sanitizer or a warning names, from 1


class Usage(NamedTuple):
    cpu_seconds: float = 0
    wall_seconds: float = 0
    memory_mb: float = 0


class CaseResult(NamedTuple):
    """What the user is told about one case."""

    name: str
    verdict: Verdict
    message: str = ""
    usage: Usage | None = None  # None if the solution never ran
    thin_margin: bool = False  # it passed, but came near the time limit
    evidence: tuple[tuple[str, Excerpt | str], ...] = ()  # headings and texts, for a failure
    rest: str = ""  # how to see what the excerpts leave out
    doubt: str = ""  # why a case that passes here may fail on the real judge

    def with_remarks(self, *remarks: str) -> "CaseResult":
        return self._replace(message="\n".join([self.message.rstrip(), *remarks]))


class Subject(NamedTuple):
    """What is being judged."""

    problem: str
    file: Path
    python: str  # the version of the interpreter in use
    is_python: bool = False
    not_taken: tuple[Path, ...] = ()  # other files that could have been the submission
    is_sanitized: bool = False


class Report(NamedTuple):
    """One file's results on one problem."""

    subject: Subject
    cases: list[CaseResult]  # the list grows as the cases are judged
    case_count: int = 0

    @property
    def not_judged(self) -> int:
        return max(0, self.case_count - len(self.cases))

    @property
    def verdict(self) -> Verdict:
        verdict = overall(case.verdict for case in self.cases)
        return Verdict.JE if self.not_judged and verdict is Verdict.AC else verdict

    @property
    def total(self) -> Usage | None:
        """The sum of the times and the peak of the memory, for a file that passed every case."""
        if self.verdict is not Verdict.AC:
            return None
        cpu, wall, memory = zip(*(case.usage for case in self.cases if case.usage), strict=True)
        return Usage(sum(cpu), sum(wall), max(memory))


def ratios(usages: Sequence[Usage | None]) -> list[float | None]:
    """Divide each CPU time by the first one that is known."""
    base = next((usage.cpu_seconds for usage in usages if usage), 0)
    return [usage.cpu_seconds / base if usage and base else None for usage in usages]


class Status(StrEnum):
    PASSED = "passed"
    NOT_RUN = "not run"
    DOUBT = "doubt"
    FAILED = "failed"


class Check(NamedTuple):
    """One of the three checks that "ready" rests on."""

    status: Status
    summary: str  # for the check's own line
    reason: str = ""  # for the last line, if this check decides the answer
    verdict: Verdict = Verdict.AC  # the verdict of `stress` and, if the check failed, of `copy`
    shown: Sequence[CaseResult] = ()  # what failed, or is in doubt
    repeat: tuple[str, ...] = ()  # a command and its options, which reproduce the result


class Answer(StrEnum):
    READY = "ready to submit"
    SO_FAR = "passes so far"
    NOT_KNOWN = "not known to be ready"
    NOT_READY = "NOT ready to submit"


class Readiness(NamedTuple):
    answer: Answer
    reason: str
    verdict: Verdict = Verdict.AC

    def __str__(self) -> str:
        return f"{self.answer}: {self.reason}"
