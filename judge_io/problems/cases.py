"""Finding, reading and saving cases."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge_io.errors import JudgeError, UsageError
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import read_tidy, refuse_oversize

ANSWER_SUFFIXES = (".out", ".ans")


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    answer: str | None = None


@dataclass(frozen=True)
class CaseFile:
    """A case on disk. It is read when its turn comes, so only one is in memory at a time."""

    path: Path
    answer_path: Path | None

    @property
    def name(self) -> str:
        return self.path.stem

    def read(self) -> Case:
        answer = read_tidy(self.answer_path) if self.answer_path else None
        return Case(self.name, read_tidy(self.path), answer)


def case_at(path: Path) -> CaseFile:
    beside = (path.with_suffix(suffix) for suffix in ANSWER_SUFFIXES)
    answer = next((other for other in beside if other != path and other.is_file()), None)
    for file in (path, answer):
        if file and file.is_file():
            refuse_oversize(file, file.stat().st_size)
    return CaseFile(path, answer)


def natural_order(path: Path) -> tuple[bool, str]:
    """Samples first, then by name, with 2 before 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(20), path.stem)
    return not path.stem.startswith("sample"), padded


def cases_in(folder: Path) -> list[CaseFile]:
    files = sorted(folder.glob("[!.]*"), key=natural_order)
    inputs = {path.stem: path for path in files if path.suffix == ".in"}
    for path in files:
        if path.suffix in ANSWER_SUFFIXES and path.stem not in inputs:
            raise JudgeError(f"{path} has no {path.stem}.in beside it")
    if not inputs:
        raise JudgeError(f"no cases: {folder} holds no NAME.in file")
    return [case_at(path) for path in inputs.values()]


def find_cases(problem: Problem, chosen: Sequence[Path] = ()) -> list[CaseFile]:
    """The cases in the chosen files and folders or, with none chosen, the problem's own."""
    if not chosen:
        return cases_in(problem.folder / "cases")
    cases = []
    for path in chosen:
        if not path.exists():
            raise UsageError(f"no file {path}")
        cases += cases_in(path) if path.is_dir() else [case_at(path)]
    return cases


def save_case(case: Case, folder: Path) -> Path:
    """Write the case under a name that no file has, and return the input's path."""
    folder.mkdir(exist_ok=True)
    names = itertools.chain([case.name], (f"{case.name}-{copy}" for copy in itertools.count(2)))
    suffixes = (".in", *ANSWER_SUFFIXES)
    name = next(n for n in names if not any((folder / (n + s)).exists() for s in suffixes))
    for suffix, text in ((".in", case.input), (".out", case.answer)):
        if text is not None:
            with (folder / (name + suffix)).open("x", encoding="utf-8") as file:
                file.write(text)
    return folder / f"{name}.in"
