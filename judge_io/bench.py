"""Racing files on the same cases."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile
from judge_io.problems.problem import Problem
from judge_io.results import CaseResult, Report, Usage, Verdict

ROUNDS = 5


def default_rivals(problem: Problem) -> list[Path]:
    runnable = (file for file in problem.references if file.suffix == ".py" or shutil.which("g++"))
    return [problem.submission, *runnable]


def has_failed(results: list[CaseResult]) -> bool:
    return bool(results) and results[-1].verdict is not Verdict.AC


def summarise(results: list[CaseResult]) -> CaseResult:
    """The medians of the rounds. A failure keeps its verdict and has no time."""
    last = results[-1]
    if has_failed(results):
        return CaseResult(last.name, last.verdict, last.message)
    usages = [result.usage for result in results if result.usage]
    typical = Usage(
        median(usage.cpu_seconds for usage in usages),
        median(usage.wall_seconds for usage in usages),
        median(usage.memory_mb for usage in usages),
    )
    return CaseResult(last.name, last.verdict, usage=typical)


def total(report: Report) -> Usage | None:
    """The sum of the times and the peak of the memory, for a file that passed every case."""
    if report.verdict is not Verdict.AC:
        return None
    usages = [case.usage for case in report.cases if case.usage]
    return Usage(
        sum(usage.cpu_seconds for usage in usages),
        sum(usage.wall_seconds for usage in usages),
        max(usage.memory_mb for usage in usages),
    )


def ratios(usages: Sequence[Usage | None]) -> list[float | None]:
    """Each CPU time over that of the first file that has one."""
    base = next((usage.cpu_seconds for usage in usages if usage), 0)
    return [usage.cpu_seconds / base if usage and base else None for usage in usages]


def race(
    judge: Judge,
    files: Sequence[Path],
    cases: Sequence[CaseFile],
    show_progress: Callable[[float, str], None],
) -> list[Report]:
    medians: list[list[CaseResult]] = [[] for _ in files]
    for number, case in enumerate(cases):
        rounds: list[list[CaseResult]] = [[] for _ in files]
        for turn in range(ROUNDS):  # in turns, so that a busy moment costs every file alike
            show_progress((number + turn / ROUNDS) / len(cases), f"{judge.problem.id} {case.name}")
            for file, results in zip(files, rounds, strict=True):
                if not has_failed(results):
                    results.append(judge.judge(file, case))
        for summaries, results in zip(medians, rounds, strict=True):
            summaries.append(summarise(results))
    return [
        Report(judge.problem, file, judge.python.version, tuple(summaries))
        for file, summaries in zip(files, medians, strict=True)
    ]
