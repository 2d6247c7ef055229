"""`run`: judge a file on every case."""

import contextlib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.errors import CompileError, JudgeError, UsageError
from judge_io.excerpts import Excerpt
from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.leaks import find_leak
from judge_io.problems.cases import CaseFile
from judge_io.problems.finding import find_folders
from judge_io.problems.problem import Problem
from judge_io.programs.interpreter import find_interpreter
from judge_io.reporting.as_json import JsonReporter
from judge_io.reporting.terminal import as_argument
from judge_io.reporting.verdicts import OverviewReporter, Reporter, TableReporter
from judge_io.results import CaseResult, Report, Subject, Verdict, overall

SUMMARY = "judge a file on every case"
EXAMPLE = "uva10181 mine.py --time-limit 1"
MAX_TIMEOUTS = 2


def add_options(parser: ArgumentParser) -> None:
    meaning = "its ID (default: all), or leave it out to judge FILE on the cases beside it"
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help=meaning)
    shared.add_file(parser)
    shared.add_input(parser)
    parser.add_argument("--all", action="store_true", help="go on after the second TLE")
    shared.add_judging(parser)
    shared.add_sanitize(parser)
    shared.add_json(parser)


def is_cut(result: CaseResult) -> bool:
    return any(
        not text.is_whole if isinstance(text, Excerpt) else text.startswith("... from line")
        for _, text in result.evidence
    )


def verdicts(
    judge: Judge, file: Path, cases: Sequence[CaseFile], options: Namespace
) -> Iterator[CaseResult]:
    with contextlib.suppress(CompileError):
        judge.program(file)  # a compiler that lacks something is one JE, not one for each case
    timeouts, has_passed = 0, True
    for case in cases:
        result = judged(judge, file, case)
        if is_cut(result):
            path = "-" if case.typed else as_argument(case.path)
            command = shared.command_on("show", judge.problem, file, ["--input", path], options)
            result = replace(result, rest=f"To see all that it printed: {command}")
        yield result
        has_passed = has_passed and result.verdict is Verdict.AC
        timeouts += result.verdict is Verdict.TLE
        is_hopeless = timeouts == MAX_TIMEOUTS and not getattr(options, "all", False)
        if result.verdict is Verdict.CE or is_hopeless:
            return
    if has_passed and (leak := find_leak(judge, file, map(judge.parse, cases))):
        yield leak


def judge_cases(
    judge: Judge, file: Path, cases: Sequence[CaseFile], reporter: Reporter, options: Namespace
) -> Report:
    subject, results = judge.subject(file), list[CaseResult]()
    try:
        for result in verdicts(judge, file, cases, options):
            if not results:
                reporter.begin(subject, [case.name for case in cases], judge.problem.time_limit)
            results.append(result)
            reporter.add(result)
    finally:  # after Ctrl-C too
        report = Report(subject, tuple(results), max(0, len(cases) - len(results)))
        if results:
            reporter.end(report)
    return report


def run_file(problem: Problem, file: Path, options: Namespace, reporter: Reporter) -> Verdict:
    with shared.open_judge(problem, options) as judge:
        cases = shared.chosen_cases(problem, options)
        return judge_cases(judge, file, cases, reporter, options).verdict


def run_problem(folder: Path, options: Namespace, reporter: Reporter) -> Verdict:
    file = options.file or Problem(folder.name, folder).submission
    try:
        return run_file(shared.problem_in(folder, options), file, options, reporter)
    except (JudgeError, UsageError) as error:  # one broken problem must not hide the others
        if isinstance(error, UsageError) and options.problem:
            raise
        subject = Subject(folder.name, file, find_interpreter(options.python).version)
        reporter.begin(subject, [], 0)
        reporter.end(Report(subject, (CaseResult(folder.name, Verdict.JE, str(error)),)))
        return Verdict.JE


def reporter_for(options: Namespace) -> Reporter:
    if options.json:
        return JsonReporter()
    return TableReporter() if options.problem else OverviewReporter(len(find_folders(None)))


def main(options: Namespace) -> Verdict:
    if options.input and not options.problem:
        raise UsageError("--input needs a PROBLEM or a FILE")
    reporter = reporter_for(options)
    try:
        if shared.names_a_file(options):
            verdict = run_file(*shared.problem_and_file(options), options, reporter)
        else:
            folders = find_folders(options.problem)
            verdict = overall([run_problem(folder, options, reporter) for folder in folders])
    except KeyboardInterrupt:
        reporter.close(interrupted=True)
        raise
    reporter.close(interrupted=False)
    return verdict
