"""`run`: judge a file on every case."""

import contextlib
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.explain import find_leak, judge_and_explain
from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile
from judge_io.problems.problem import Problem
from judge_io.programs.preparing import find_interpreter
from judge_io.reporting import as_json, notices
from judge_io.reporting.terminal import as_argument
from judge_io.reporting.verdicts import Table, print_conclusion, print_outcome
from judge_io.results import (
    CaseResult,
    CompileError,
    JudgeError,
    Report,
    Subject,
    UsageError,
    Verdict,
    overall,
)
from judge_io.text import Excerpt

SUMMARY = "judge a file on every case"
EXAMPLE = "uva10181 mine.py --time-limit 1"
MAX_TIMEOUTS = 2  # each TLE is a wait for the whole time limit, and a third tells little more
MAX_TABLES = 3  # with more problems than this, only those that fail get a table


def add_options(parser: ArgumentParser) -> None:
    meaning = "its ID (default: all), or leave it out to judge FILE on the cases beside it"
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help=meaning)
    shared.add_file(parser)
    shared.add_input(parser)
    parser.add_argument("--all", action="store_true", help="go on after the second TLE")
    shared.add_judging(parser)
    shared.add_checking(parser)
    shared.add_json(parser)


def is_cut(result: CaseResult) -> bool:
    """Does the evidence leave out part of the input or of what was printed?"""
    return any(
        not text.is_whole if isinstance(text, Excerpt) else text.startswith("... from line")
        for _, text in result.evidence
    )


def judge_cases(
    judge: Judge, cases: Sequence[CaseFile], options: Namespace
) -> Iterator[CaseResult]:
    # If the compiler lacks something, raise that JudgeError once, and not for each case.
    with contextlib.suppress(CompileError):
        judge.prepare()
    counts: Counter[Verdict] = Counter()
    for case in cases:
        result = judge_and_explain(judge, case)
        if is_cut(result):
            path = "-" if case.typed else as_argument(case.path)
            command = shared.command_on(judge, ["show", "--input", path], options)
            result = result._replace(rest=f"To see all that it printed: {command}")
        yield result
        counts[result.verdict] += 1
        is_hopeless = counts[Verdict.TLE] == MAX_TIMEOUTS and not getattr(options, "all", False)
        if counts[Verdict.CE] or is_hopeless:
            return
    if counts[Verdict.AC] == len(cases) and (leak := find_leak(judge, map(judge.parse, cases))):
        yield leak


def run_file(
    problem: Problem, file: Path, options: Namespace, reports: list[Report], is_live: bool
) -> None:
    """Judge a file and add its report to `reports`, even after Ctrl-C.

    With `is_live`, each case's row is printed as soon as the case is judged.
    """
    with shared.open_judge(problem, file, options) as judge:
        cases = shared.chosen_cases(problem, options)
        report = Report(judge.subject, [], len(cases))
        table = Table(report, [case.name for case in cases], problem.time_limit)
        try:
            for result in judge_cases(judge, cases, options):
                report.cases.append(result)
                if is_live:
                    table.print_new_rows()
        finally:
            if report.cases:
                reports.append(report)
                is_clean = report.verdict is Verdict.AC and not any(c.doubt for c in report.cases)
                if is_live or not (is_clean or options.json):
                    table.print_new_rows()
                    print_conclusion(report)


def run_folders(options: Namespace, reports: list[Report]) -> None:
    folders = shared.chosen_folders(options)
    is_live = not options.json and len(folders) <= MAX_TABLES
    for folder in folders:
        file = options.file or Problem(folder.name, folder).submission
        try:
            run_file(shared.problem_in(folder, options), file, options, reports, is_live)
        except (JudgeError, UsageError) as error:  # one broken problem must not hide the others
            if isinstance(error, UsageError) and options.problem:
                raise
            subject = Subject(folder.name, file, find_interpreter(options.python).version)
            reports.append(Report(subject, [CaseResult(folder.name, Verdict.JE, str(error))]))
            if not options.json:
                notices.print_subject(subject)
                print_conclusion(reports[-1])


def conclude(options: Namespace, reports: list[Report], is_interrupted: bool) -> Verdict:
    """Print the JSON, or a line for each of several problems. Return the overall verdict."""
    verdict = overall(report.verdict for report in reports)
    if is_interrupted and verdict is Verdict.AC:
        verdict = Verdict.JE
    if options.json:
        as_json.print_reports(verdict, reports)
    elif len(reports) > 1:
        for report in reports:
            print_outcome(report)
    return verdict


def main(options: Namespace) -> Verdict:
    if options.input and not options.problem:
        raise UsageError("--input needs a PROBLEM or a FILE")
    reports: list[Report] = []
    try:
        if shared.names_a_file(options):
            run_file(*shared.problem_and_file(options), options, reports, not options.json)
        else:
            run_folders(options, reports)
    except KeyboardInterrupt:
        conclude(options, reports, is_interrupted=True)
        raise
    return conclude(options, reports, is_interrupted=False)
