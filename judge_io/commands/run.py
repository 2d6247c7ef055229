"""`run`: judge a file on every case."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge_io.commands.options import (
    add_file,
    add_input,
    add_json,
    add_judging,
    names_a_file,
    open_judge,
    problem_and_file,
    problem_in,
)
from judge_io.errors import JudgeError, UsageError
from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.leaks import leak_between
from judge_io.problems.cases import CaseFile, find_cases
from judge_io.problems.finding import case_folders, find_folders
from judge_io.problems.problem import Problem
from judge_io.programs.interpreter import find_interpreter
from judge_io.reporting.as_json import JsonReporter
from judge_io.reporting.verdicts import Reporter, TableReporter
from judge_io.results import CaseResult, Report, Subject, Verdict, overall

SUMMARY = "judge a file on every case"
EXAMPLE = "uva10181 mine.py --time-limit 1"
MAX_TIMEOUTS = 2


def add_options(parser: ArgumentParser) -> None:
    meaning = "its ID (default: all), or leave it out to judge FILE on the cases beside it"
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help=meaning)
    add_file(parser)
    add_input(parser)
    parser.add_argument("--all", action="store_true", help="go on after the second TLE")
    add_judging(parser)
    add_json(parser)


def verdicts(
    judge: Judge, file: Path, cases: Sequence[CaseFile], go_on: bool
) -> Iterator[CaseResult]:
    timeouts, has_passed = 0, True
    for case in cases:
        yield (result := judged(judge, file, case))
        has_passed = has_passed and result.verdict is Verdict.AC
        timeouts += result.verdict is Verdict.TLE
        if result.verdict is Verdict.CE or (timeouts == MAX_TIMEOUTS and not go_on):
            return
    if has_passed and (leak := leak_between(judge, file, cases)):
        yield leak


def judge_cases(
    judge: Judge, file: Path, cases: Sequence[CaseFile], reporter: Reporter, go_on: bool = False
) -> Report:
    results: list[CaseResult] = []
    try:
        for result in verdicts(judge, file, cases, go_on):
            if not results:
                reporter.begin(
                    judge.subject(file), [case.name for case in cases], judge.problem.time_limit
                )
            results.append(result)
            reporter.add(result)
    finally:  # after Ctrl-C too
        report = Report(judge.subject(file), tuple(results), max(0, len(cases) - len(results)))
        if results:
            reporter.end(report)
    return report


def run_file(options: Namespace, reporter: Reporter) -> Verdict:
    problem, file = problem_and_file(options)
    cases = find_cases(case_folders(problem, file), options.input)
    with open_judge(problem, options) as judge:
        return judge_cases(judge, file, cases, reporter, options.all).verdict


def run_problem(folder: Path, options: Namespace, reporter: Reporter) -> Verdict:
    try:
        with open_judge(problem_in(folder, options), options) as judge:
            cases = find_cases([judge.problem.cases_folder], options.input)
            file = options.file or judge.problem.submission
            return judge_cases(judge, file, cases, reporter, options.all).verdict
    except (JudgeError, UsageError) as error:  # one broken problem must not hide the others
        if isinstance(error, UsageError) and options.problem:
            raise
        file = options.file or Problem(folder.name, folder).submission
        subject = Subject(folder.name, file, find_interpreter(options.python).version)
        reporter.begin(subject, [], 0)
        reporter.end(Report(subject, (CaseResult(folder.name, Verdict.JE, str(error)),)))
        return Verdict.JE


def main(options: Namespace) -> Verdict:
    if options.input and not options.problem:
        raise UsageError("--input needs a PROBLEM or a FILE")
    reporter: Reporter = JsonReporter() if options.json else TableReporter()
    try:
        if names_a_file(options):
            verdict = run_file(options, reporter)
        else:
            verdict = overall(
                [run_problem(each, options, reporter) for each in find_folders(options.problem)]
            )
    except KeyboardInterrupt:
        reporter.close(interrupted=True)
        raise
    reporter.close(interrupted=False)
    return verdict
