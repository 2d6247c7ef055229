"""`show`: run a file on any input, and show all that it prints."""

from argparse import ArgumentParser, Namespace

from judge_io.checking.trial import Trial
from judge_io.commands import options as shared
from judge_io.explain import explain, explain_error
from judge_io.judge import Judge
from judge_io.problems.cases import CaseFile
from judge_io.problems.textfile import TYPED
from judge_io.reporting import notices
from judge_io.results import (
    CompileError,
    IllegalInput,
    JudgeError,
    NothingToCompare,
    OutOfDepth,
    Verdict,
    overall,
)
from judge_io.running.limits import Run
from judge_io.text import as_text

SUMMARY = "run a file on any input, and show all that it prints"
EXAMPLE = "main.py --input -"


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
    shared.add_input(parser)
    shared.add_judging(parser)
    shared.add_checking(parser)


def show_output(judge: Judge, trial: Trial, run: Run | None) -> bytes:
    """Print a run's output, and return it.

    With no run, or a run that a signal ended and whose buffer was lost, run the program unbuffered.
    """
    program = judge.prepare()
    if not run or run.exit_code < 0:
        run = judge.builds.run(program.unbuffered(), trial.stdin, judge.builds.limits(trial))
    shown = trial.evidence(run.output, None)
    notices.print_run(shown.input, shown.output, run.own_errors)
    return run.output


def print_picture(judge: Judge, trial: Trial, output: bytes) -> None:
    if judge.rules.has("draw"):
        picture = as_text(judge.rules.call("draw", trial.case.input, trial.for_rules(output)))
    else:
        picture = trial.picture(output)
    if picture:
        notices.print_picture(picture)


def show(judge: Judge, case: CaseFile) -> Verdict:
    """Take the judge's steps one by one, so that the output is shown before it is checked."""
    unjudged = ""
    try:
        judge.prepare()
        trial = judge.parse(case)
        try:
            judge.validate(trial)
        except IllegalInput:
            show_output(judge, trial, None)
            raise
        attempt = judge.run(trial)
        output = show_output(judge, trial, attempt.run)
        print_picture(judge, trial, output)
        notices.print_cost(attempt.run.usage)
        try:
            attempt = judge.check(attempt, judge.problem.time_limit)
        except NothingToCompare:
            unjudged = "There is no answer to compare with"
        except OutOfDepth:
            unjudged = "This input is too large for the reference, so there is no verdict"
        result = explain(judge, attempt)
    except (CompileError, JudgeError) as error:
        result = explain_error(judge, case, error)
    notices.print_verdict(result, unjudged)
    return result.verdict


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if not options.input and not problem.own_cases():
        options.input = [TYPED]
    with shared.open_judge(problem, file, options) as judge:
        cases = shared.chosen_cases(problem, options)
        if not options.input:
            del cases[1:]
        notices.print_subject(judge.subject)
        return overall(show(judge, case) for case in cases)
