"""`show`: draw a case and a file's answer to it."""

from argparse import ArgumentParser, Namespace

from judge_io.commands.options import (
    add_file,
    add_input,
    add_judging,
    add_problem,
    open_judge,
    problem_and_file,
)
from judge_io.encoding import as_text
from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import find_cases
from judge_io.problems.finding import case_folders
from judge_io.reporting import notices
from judge_io.results import Verdict, overall

SUMMARY = "draw a case and a file's answer to it"
EXAMPLE = "uva10181 --input board.in"


def add_options(parser: ArgumentParser) -> None:
    add_problem(parser)
    add_file(parser)
    add_input(parser)
    add_judging(parser)


def picture(judge: Judge, attempt: Attempt) -> str | None:
    if not attempt.trial or not attempt.run:
        return None
    trial = attempt.trial
    if judge.rules.has("draw"):
        return as_text(
            judge.rules.call("draw", trial.case.input, trial.for_rules(attempt.run.output))
        )
    return judge.kind.picture(trial, attempt.run.output)


def main(options: Namespace) -> Verdict:
    verdicts = []
    problem, file = problem_and_file(options)
    with open_judge(problem, options) as judge:
        cases = find_cases(case_folders(problem, file), options.input)
        notices.print_subject(judge.subject(file))
        for case in cases if options.input else cases[:1]:
            attempt = judge.attempt(file, case)
            result = explain(judge, file, attempt)
            verdicts.append(result.verdict)
            notices.print_drawn_case(result, picture(judge, attempt))
    return overall(verdicts)
