"""`bench`: race files on the same cases."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from judge_io.commands.options import (
    add_input,
    add_json,
    add_judging,
    chosen_cases,
    open_judge,
    problem_in,
)
from judge_io.explain import judge_and_explain
from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile
from judge_io.problems.problem import Problem, find_folders, known_problems
from judge_io.programs.compiling import COMPILERS, compiler_command
from judge_io.reporting import as_json
from judge_io.reporting.terminal import progress_bar
from judge_io.reporting.verdicts import print_race
from judge_io.results import CaseResult, Report, Usage, UsageError, Verdict, overall

SUMMARY = "race files on the same cases"
EXAMPLE = "uva10181 mine.py mine.cpp"
ROUNDS = 5


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help="its ID (default: all)")
    default = "default: the submission and references"
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=default)
    add_input(parser)
    add_judging(parser)
    add_json(parser)


def default_rivals(problem: Problem) -> list[Path]:
    files = problem.references
    runnable = (
        file for file in files if file.suffix == ".py" or compiler_command(COMPILERS[file.suffix])
    )
    return [problem.submission, *runnable]


def has_failed(results: list[CaseResult]) -> bool:
    return bool(results) and results[-1].verdict is not Verdict.AC


def summarise(results: list[CaseResult]) -> CaseResult:
    """Take the medians of a case's rounds. A failure keeps its verdict and has no time."""
    last = results[-1]
    if has_failed(results):
        return CaseResult(last.name, last.verdict, last.message)
    measures = zip(*(result.usage for result in results if result.usage), strict=True)
    return last._replace(usage=Usage(*map(median, measures)), thin_margin=False)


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
                    results.append(judge_and_explain(judge, file, case))
        for summaries, results in zip(medians, rounds, strict=True):
            summaries.append(summarise(results))
    pairs = zip(files, medians, strict=True)
    return [Report(judge.subject(file), summaries) for file, summaries in pairs]


def main(options: Namespace) -> Verdict:
    if options.input and not options.problem:
        raise UsageError("--input needs a PROBLEM")
    if options.problem not in (None, *known_problems()) and Path(options.problem).is_file():
        options.files = [Path(options.problem), *options.files]
        options.problem = options.files[0].stem
    finished, verdicts = [], []
    for folder in find_folders(options.problem):
        with (
            open_judge(problem_in(folder, options), options) as judge,
            progress_bar() as show_progress,
        ):
            files = options.files or default_rivals(judge.problem)
            cases = chosen_cases(judge.problem, options)
            reports = race(judge, files, cases, show_progress)
        finished.append(reports)
        # A reference that is too slow is the point of the race, not a rejection.
        verdicts += [each.verdict for each in (reports if options.files else reports[:1])]
        if not options.json:
            print_race(reports)
    if options.json:
        as_json.print_races(overall(verdicts), finished)
    return overall(verdicts)
