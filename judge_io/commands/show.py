"""`show`: run a file on any input, and show all that it prints."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.encoding import as_text
from judge_io.errors import IllegalInput, NothingToCompare
from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import TYPED, CaseFile
from judge_io.programs.python_stack import without_stack
from judge_io.reporting import notices
from judge_io.results import Verdict, overall

SUMMARY = "run a file on any input, and show all that it prints"
EXAMPLE = "main.py --input -"


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
    shared.add_input(parser)
    shared.add_judging(parser)
    shared.add_sanitize(parser)


def print_what_it_printed(judge: Judge, file: Path, attempt: Attempt) -> None:
    trial, run, program = attempt.trial, attempt.run, judge.program(file)
    assert trial
    # Python's buffer is lost when it is killed, and an illegal input has not been run at all.
    if not run or (run.exit_code < 0 and program.python):
        run = judge.run(program.unbuffered(), trial.stdin, judge.limits(trial))
    shown = judge.kind.evidence(trial, run.output, None)
    notices.print_run(shown.input, shown.output, without_stack(run.errors))
    if not attempt.run:
        return
    if judge.rules.has("draw"):
        notices.print_picture(
            as_text(judge.rules.call("draw", trial.case.input, trial.for_rules(run.output)))
        )
    elif picture := judge.kind.picture(trial, run.output):
        notices.print_picture(picture)


def show(judge: Judge, file: Path, case: CaseFile) -> Verdict:
    ran = judge.unchecked(file, case)
    if ran.run or isinstance(ran.error, IllegalInput):
        print_what_it_printed(judge, file, ran)  # before any wait for the reference
    checked = judge.checked(file, ran)
    is_judged = not isinstance(checked.error, NothingToCompare)
    result = explain(judge, file, checked if is_judged else ran)
    notices.print_verdict(result, is_judged)
    return result.verdict


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if not options.input and not problem.case_folders:
        options.input = [TYPED]
    with shared.open_judge(problem, options) as judge:
        cases = shared.chosen_cases(problem, options)
        notices.print_subject(judge.subject(file))
        return overall(
            [show(judge, file, case) for case in (cases if options.input else cases[:1])]
        )
