"""What judging produces."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from judge_io.problems.problem import Problem

EXCERPT_LINES = 12
EXCERPT_COLUMNS = 200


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


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    message: str = ""
    line: int | None = None  # the first wrong line of output, or the failed call, from 0


@dataclass(frozen=True)
class Usage:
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
    evidence: tuple[tuple[str, str], ...] = ()  # (heading, excerpt), kept for failures only


@dataclass(frozen=True)
class Report:
    problem: Problem
    file: Path
    python: str  # the version of the interpreter in use
    cases: tuple[CaseResult, ...]

    @property
    def verdict(self) -> Verdict:
        return overall(case.verdict for case in self.cases)


def clip(line: str, columns: int = EXCERPT_COLUMNS) -> str:
    return line if len(line) <= columns else line[:columns] + "..."


def excerpt(text: str, around: int = 0) -> str:
    """A few lines near line `around`, which counts from the end if negative."""
    lines = text.removesuffix("\n").split("\n")
    latest = max(0, len(lines) - EXCERPT_LINES)
    first = latest if around < 0 else min(latest, max(0, around - EXCERPT_LINES // 2))
    shown = [clip(line) for line in lines[first : first + EXCERPT_LINES]]
    if first:
        shown.insert(0, f"... from line {first + 1}:")
    if first < latest:
        shown.append(f"... {latest - first} more lines")
    return "\n".join(shown) + "\n" if text else ""
