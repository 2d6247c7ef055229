"""What judging produces: verdicts, reports, and the errors that get a message and no traceback."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge_io.text import Excerpt

if TYPE_CHECKING:
    from judge_io.problems.cases import Case


class UsageError(Exception):
    """The command cannot be carried out as it was typed."""


class UnreadablePage(Exception):
    """A problem's page has no sample that can be read for certain. The message says why."""


class JudgeError(Exception):
    """The fault is the problem's or the machine's, and not the solution's: JE."""


class UserCodeRaised(JudgeError):
    """A generator, or a function in rules.py, raised an exception."""


class UserCodeOverLimit(JudgeError):
    """A generator or a checker took too much time or memory."""


class IllegalInput(JudgeError):
    """`validate` refused the input."""


class NothingToCompare(JudgeError):
    """The case has no answer, and nothing can stand in for one."""


class ReferenceFailed(JudgeError):
    """The reference crashed, or broke its limits."""

    def __init__(self, message: str, is_overloaded: bool = False) -> None:
        super().__init__(message)
        self.is_overloaded = is_overloaded  # it ran out of time, memory or stack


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
    """The first failure, as on a judge, except that JE outranks all and nothing is not a pass."""
    seen = list(verdicts)
    if not seen or Verdict.JE in seen:
        return Verdict.JE
    return next((verdict for verdict in seen if verdict is not Verdict.AC), Verdict.AC)


class Finding(NamedTuple):
    """What is wrong with a run or an output. Where nothing is, functions give None."""

    verdict: Verdict
    message: str
    line: int | None = None  # the first wrong line of output, or the failed call, from 0
    cause: str = ""  # of a crash, in a few words, such as "signed integer overflow"
    source_line: int | None = None  # where a sanitizer found it, from 1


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
    thin_margin: bool = False
    evidence: tuple[tuple[str, Excerpt | str], ...] = ()  # under headings; for failures only
    rest: str = ""  # how to see what the excerpts leave out
    doubt: str = ""  # why a pass may not be one on the judge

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
    cases: list[CaseResult]  # it grows as they are judged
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
    """Each CPU time over that of the first file that has one."""
    base = next((usage.cpu_seconds for usage in usages if usage), 0)
    return [usage.cpu_seconds / base if usage and base else None for usage in usages]


@dataclass
class FullSize:
    """How a file did on the inputs of full size."""

    extent: str = ""  # of the first, such as "200,001 numbers"
    share: float = 1  # of the largest input allowed; it is less where there are many cases
    passed: list["Case"] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # the CPU time on each of those
    memory_mb: float = 0  # the peak on any
    checked: int = 0  # how many outputs; on the other inputs only the limits were tried
    shapes_skipped: int = 0  # those that the generator could not give
    failure: CaseResult | None = None
    case: "Case | None" = None  # the one that failed

    @property
    def doubt(self) -> str:
        if self.extent or not self.shapes_skipped:
            return ""
        return (
            "generate draws over ten million numbers at full size, so the time limit is untested."
            " Lower its limits or, if it draws again until values differ, use rng.sample"
        )


class StressResult(NamedTuple):
    seed: int  # of the failing input or, if none failed, of the first
    passed: int = 0
    different: int = 0  # of those that passed
    skipped: int = 0  # as too large for the reference or, from a draft, as illegal
    is_checked: bool = False  # there was a reference or a `check`, and not only the limits
    is_exhausted: bool = False  # a long run of seeds gave no new input
    loosely_passed: int = 0  # different inputs from the loose draft
    doubt: str = ""
    doubtful_failure: CaseResult | None = None  # on an input from the loose draft
    failure: CaseResult | None = None
    input: bytes | None = None  # the one that failed
    seed_repeats: bool = False  # the seed alone draws that input, and it fails again
    is_worth_saving: bool = False
    full_size: FullSize = FullSize()
    saved: Path | None = None
    was_interrupted: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC


class Status(StrEnum):
    PASSED = "passed"
    NOT_RUN = "not run"
    DOUBT = "doubt"
    FAILED = "failed"


class Check(NamedTuple):
    """One of the three checks that "ready" rests on."""

    status: Status
    summary: str  # for its own line
    reason: str = ""  # for the last line, if this check decides the answer
    verdict: Verdict = Verdict.AC  # it is another only where something failed for certain
    shown: Sequence[CaseResult] = ()  # what failed, or is in doubt
    repeat: str = ""  # a command that shows it again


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
