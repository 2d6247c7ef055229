"""`bench`: race files on the same cases."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from judge_io.commands import options as shared
from judge_io.explain import judge_and_explain
from judge_io.judge import Judge
from judge_io.languages import is_refused, language_of
from judge_io.problems.cases import CaseFile
from judge_io.programs.compiling import compiler_command
from judge_io.reporting import as_json
from judge_io.reporting.terminal import progress_bar
from judge_io.reporting.verdicts import print_race
from judge_io.results import CaseResult, Report, Usage, UsageError, Verdict, overall

SUMMARY = "race files on the same cases"
EXAMPLE = "uva10181 mine.py mine.cpp"
ROUNDS = 5  # more would make the medians steadier, and the wait longer


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help="its ID (default: all)")
    default = "default: the submission and references"
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=default)
    shared.add_input(parser)
    shared.add_judging(parser)
    shared.add_json(parser)
    parser.set_defaults(file=None)  # for names_a_file


def can_run(file: Path) -> bool:
    if is_refused(file):
        return False
    language = language_of(file)
    return not language.compiler or bool(compiler_command(language))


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
    judges: Sequence[Judge],
    cases: Sequence[CaseFile],
    show_progress: Callable[[float, str], None],
) -> list[Report]:
    reports = [Report(judge.subject, []) for judge in judges]
    for number, case in enumerate(cases):
        rounds: list[list[CaseResult]] = [[] for _ in judges]
        for turn in range(ROUNDS):  # in turns, so that a busy moment costs every file alike
            show_progress((number + turn / ROUNDS) / len(cases), case.name)
            for judge, results in zip(judges, rounds, strict=True):
                if not has_failed(results):
                    results.append(judge_and_explain(judge, case))
        for report, results in zip(reports, rounds, strict=True):
            report.cases.append(summarise(results))
    return reports


def main(options: Namespace) -> Verdict:
    if options.input and not options.problem:
        raise UsageError("--input needs a PROBLEM or a FILE")
    if shared.names_a_file(options):
        problem, file = shared.problem_and_file(options)
        problems = [problem]
        options.files = [file, *options.files]
    else:
        problems = [shared.problem_in(folder, options) for folder in shared.chosen_folders(options)]
    races = []
    deciding = []  # the reports that the exit status rests on
    for problem in problems:
        shared.point_out_unused(problem)
        files = options.files or [problem.submission, *filter(can_run, problem.all_references)]
        with ExitStack() as stack, progress_bar(problem.id) as show_progress:
            judges = [
                stack.enter_context(shared.judge_of(problem, each, options)) for each in files
            ]
            reports = race(judges, shared.chosen_cases(problem, options), show_progress)
        races.append(reports)
        # A reference that is too slow is the point of the race, not a rejection.
        deciding += reports if options.files else reports[:1]
        if not options.json:
            print_race(reports)
    verdict = overall(report.verdict for report in deciding)
    if options.json:
        as_json.print_races(verdict, races)
    return verdict
