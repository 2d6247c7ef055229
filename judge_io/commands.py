"""The six commands. Each gathers results, hands them to a report, and returns a verdict."""

import random
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge_io.bench import default_rivals, race
from judge_io.errors import JudgeError, UsageError
from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile, find_cases
from judge_io.problems.finding import find_folders
from judge_io.problems.problem import Problem, load_problem
from judge_io.problems.scaffold import create_problem
from judge_io.programs.interpreter import find_interpreter
from judge_io.programs.preparing import SOURCE_SUFFIXES
from judge_io.reporting import as_json as report_json
from judge_io.reporting import for_people as report
from judge_io.reporting.clipboard import put_on_clipboard
from judge_io.reporting.terminal import console, progress_bar
from judge_io.results import CaseResult, Report, Verdict, excerpt, overall
from judge_io.stress import stress as find_failure

STRESS_SECONDS = 10


def open_judge(folder: Path, options: Namespace) -> Judge:
    problem = load_problem(folder)
    problem = replace(
        problem,
        time_limit=options.time_limit or problem.time_limit,
        memory_limit=options.memory_limit or problem.memory_limit,
    )
    return Judge(problem, find_interpreter(options.python))


def judge_cases(judge: Judge, file: Path, cases: Sequence[CaseFile]) -> Report:
    results = []
    with progress_bar() as show_progress:
        for result in judge.judge_all(file, cases):
            results.append(result)
            show_progress(len(results) / len(cases), f"{judge.problem.id} {result.name}")
    return Report(judge.problem, file, judge.python.version, tuple(results))


def run_problem(folder: Path, options: Namespace) -> Report:
    try:
        with open_judge(folder, options) as judge:
            file = options.file or judge.problem.submission
            return judge_cases(judge, file, find_cases(judge.problem, options.input))
    except (JudgeError, UsageError) as error:  # one broken problem must not hide the others
        if isinstance(error, UsageError) and options.problem:
            raise
        problem, failure = Problem(folder), CaseResult(folder.name, Verdict.JE, str(error))
        python = find_interpreter(options.python).version
        return Report(problem, options.file or problem.submission, python, (failure,))


def run(options: Namespace) -> Verdict:
    reports = []
    for folder in find_folders(options.problem):
        reports.append(run_problem(folder, options))
        if not options.json:
            report.print_report(console(), reports[-1])
    if options.json:
        report_json.print_run(reports)
    return overall(each.verdict for each in reports)


def stress(options: Namespace) -> Verdict:
    seed = random.randrange(10**6) if options.seed is None else options.seed
    seconds = options.seconds or (None if options.count else STRESS_SECONDS)
    (folder,) = find_folders(options.problem)
    with open_judge(folder, options) as judge, progress_bar() as show_progress:
        file = options.file or judge.problem.submission
        result = find_failure(judge, file, seed, seconds, options.count, show_progress)
    if options.json:
        report_json.print_stress(judge.problem, file, judge.python.version, result)
    else:
        report.print_heading(console(), judge.problem, file, judge.python.version)
        report.print_stress(console(), judge.problem, file, result)
    return result.verdict


def bench(options: Namespace) -> Verdict:
    races, verdicts = [], []
    for folder in find_folders(options.problem):
        with open_judge(folder, options) as judge, progress_bar() as show_progress:
            files = options.files or default_rivals(judge.problem)
            reports = race(judge, files, find_cases(judge.problem, options.input), show_progress)
        races.append(reports)
        # A reference that is too slow is the point of the race, not a rejection.
        verdicts += [each.verdict for each in (reports if options.files else reports[:1])]
        if not options.json:
            report.print_race(console(), reports)
    if options.json:
        report_json.print_races(overall(verdicts), races)
    return overall(verdicts)


def show(options: Namespace) -> Verdict:
    out, verdicts = console(), []
    (folder,) = find_folders(options.problem)
    with open_judge(folder, options) as judge:
        file = options.file or judge.problem.submission
        cases = find_cases(judge.problem, options.input)
        report.print_heading(out, judge.problem, file, judge.python.version)
        for case in (each.read() for each in (cases if options.input else cases[:1])):
            result, output = judge.judge_with_output(file, case)
            verdicts.append(result.verdict)
            if result.usage and judge.rules.has("draw"):
                picture = judge.rules.call("draw", case.input, output)
            else:
                picture = f"input:\n{excerpt(case.input)}\noutput:\n{excerpt(output)}"
            report.print_drawn_case(out, result, picture)
    return overall(verdicts)


def copy(options: Namespace) -> Verdict:
    notes = console(stderr=True)
    (folder,) = find_folders(options.problem)
    with open_judge(folder, options) as judge:
        problem, file = judge.problem, options.file or judge.problem.submission
        if file.suffix not in SOURCE_SUFFIXES:
            raise UsageError(f"{file} is not Python or C++ source, so it cannot be submitted")
        judged = judge_cases(judge, file, find_cases(problem))
        report.print_report(notes, judged)
        if judged.verdict is not Verdict.AC:
            report.print_not_copied(notes)
            return judged.verdict
        source = judge.program(file).source
    if sys.stdout.isatty():
        report.print_clipboard_outcome(notes, file, put_on_clipboard(source))
    else:
        sys.stdout.buffer.write(source)
    report.print_where_to_submit(notes, problem, file)
    return Verdict.AC


def new(options: Namespace) -> Verdict:
    files = create_problem(options.id, options.method)
    report.print_new_problem(console(), options.id, options.method, files)
    return Verdict.AC
