"""`run`: judge a file on every case."""

import contextlib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.explain import find_leak, judge_and_explain
from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile
from judge_io.problems.problem import Problem
from judge_io.programs.preparing import find_interpreter
from judge_io.reporting import as_json
from judge_io.reporting.terminal import as_argument, console
from judge_io.reporting.verdicts import Table, heading, print_conclusion, print_outcome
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
MAX_TIMEOUTS = 2
MAX_TABLES = 3  # with more problems, only those that fail get one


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
    # A compiler that lacks something is one JE, and not one for each case.
    with contextlib.suppress(CompileError):
        judge.prepare()
    timeouts, has_passed = 0, True
    for case in cases:
        result = judge_and_explain(judge, case)
        if is_cut(result):
            path = "-" if case.typed else as_argument(case.path)
            command = shared.command_on(judge, ["show", "--input", path], options)
            result = result._replace(rest=f"To see all that it printed: {command}")
        yield result
        has_passed = has_passed and result.verdict is Verdict.AC
        timeouts += result.verdict is Verdict.TLE
        is_hopeless = timeouts == MAX_TIMEOUTS and not getattr(options, "all", False)
        if result.verdict is Verdict.CE or is_hopeless:
            return
    if has_passed and (leak := find_leak(judge, map(judge.parse, cases))):
        yield leak


def run_file(
    problem: Problem, file: Path, options: Namespace, reports: list[Report], is_live: bool
) -> None:
    """Add the file's report, which is there even after Ctrl-C. A live table grows with it."""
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
                console().print(heading(subject))
                print_conclusion(reports[-1])


def print_ending(options: Namespace, reports: list[Report], verdict: Verdict) -> None:
    if options.json:
        as_json.print_reports(verdict, reports)
    elif len(reports) > 1:
        for report in reports:
            print_outcome(console(), report)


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
        verdict = overall(report.verdict for report in reports)
        print_ending(options, reports, Verdict.JE if verdict is Verdict.AC else verdict)
        raise
    verdict = overall(report.verdict for report in reports)
    print_ending(options, reports, verdict)
    return verdict
