"""What judging produces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge_io.encoding import as_text
from judge_io.excerpts import Excerpt, clip
from judge_io.problems.cases import Case

ANY_RIGHT_OUTPUT = "whatever check in rules.py accepts"  # shown where there is no answer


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
    site: str = ""  # for a sanitizer's finding: its line in the source


class Usage(NamedTuple):
    cpu_seconds: float = 0
    wall_seconds: float = 0
    memory_mb: float = 0


@dataclass(frozen=True)
class CaseResult:
    name: str
    verdict: Verdict
    message: str = ""
    usage: Usage | None = None  # None if the solution never ran
    thin_margin: bool = False
    evidence: tuple[tuple[str, Excerpt | str], ...] = ()  # under headings; for failures only
    rest: str = ""  # how to see what the excerpts leave out

    def with_remarks(self, *remarks: str) -> "CaseResult":
        return replace(self, message="\n".join([self.message.rstrip(), *remarks]))


class Subject(NamedTuple):
    """What is being judged."""

    problem: str
    file: Path
    python: str  # the version of the interpreter in use
    passed_over: tuple[Path, ...] = ()  # other files that could have been the submission
    is_sanitized: bool = False


class Report(NamedTuple):
    subject: Subject
    cases: tuple[CaseResult, ...]
    not_judged: int = 0  # cases left when the judging stopped early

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


class StressResult(NamedTuple):
    seed: int  # of the failing input or, if none failed, of the first
    passed: int
    different: int  # of those that passed
    skipped: int  # as too large for the reference or, from a draft, as illegal
    time_limit: float
    is_checked: bool  # there was a reference or a `check`, and not only the limits
    is_exhausted: bool  # every input that the generator can give was tried
    loosely_passed: int = 0  # different inputs from the loose draft
    full_size_seconds: tuple[float, ...] = ()  # the CPU time on each such input that passed
    shapes_skipped: int = 0  # those that the generator could not give at full size
    doubts: tuple[str, ...] = ()
    doubtful_failure: CaseResult | None = None  # on an input from the loose draft
    failure: CaseResult | None = None
    input: bytes | None = None  # the one that failed
    is_full_size: bool = False
    seed_repeats: bool = False  # the seed alone draws that input, and it fails again
    to_save: Case | None = None
    saved: Path | None = None
    was_interrupted: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC

    @property
    def input_in_brief(self) -> str:
        return clip(", ".join(as_text((self.input or b"")[:1000]).splitlines()), 100)
