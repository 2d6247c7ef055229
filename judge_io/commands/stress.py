"""`stress`: find an input that breaks a file, shrink it and save it."""

import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.errors import UsageError
from judge_io.judge import Judge
from judge_io.problems.cases import Case, save_case
from judge_io.problems.finding import is_local
from judge_io.reporting import as_json, stresses
from judge_io.reporting.terminal import as_argument, progress_bar
from judge_io.results import CaseResult, StressResult, Verdict
from judge_io.stressing.generating.generator import Source, drafted_source, file_source, own_source
from judge_io.stressing.generating.levels import ROUND_SEED
from judge_io.stressing.lane import Plan
from judge_io.stressing.seeds import Search
from judge_io.stressing.stress import Outcome, stress, with_remarks

SUMMARY = "find a small input that breaks a file"
EXAMPLE = "sol.py --reference brute.py --generator gen.py"
SECONDS = 10


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError(f"{text!r} must be at least 1")
    return int(text)


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
    parser.add_argument("--reference", metavar="FILE", type=Path, help="a slow, sure solution")
    meaning = "a program that takes a seed as its argument and prints an input"
    parser.add_argument("--generator", metavar="FILE", type=Path, help=meaning)
    parser.add_argument("--seed", metavar="N", type=int, help="the first seed (default: random)")
    parser.add_argument(
        "--seconds", metavar="S", type=shared.seconds, help=f"stop after S s (default: {SECONDS})"
    )
    parser.add_argument("--count", metavar="N", type=count, help="stop after N seeds")
    shared.add_judging(parser)
    shared.add_sanitize(parser)
    shared.add_json(parser)


def source_for(judge: Judge, options: Namespace) -> Source:
    if options.generator:
        return file_source(judge, options.generator)
    return own_source(judge) or drafted_source(judge)


def search_for(options: Namespace) -> Search:
    first_seed = random.randrange(1000) * ROUND_SEED if options.seed is None else options.seed
    seconds = options.seconds or (None if options.count else SECONDS)
    return Search(first_seed, options.count, seconds)


def saved(judge: Judge, file: Path, outcome: Outcome) -> StressResult:
    """Among the problem's cases, if those are the user's and this one can be judged there."""
    result, attempt, problem = outcome.result, outcome.to_keep, judge.problem
    if not attempt or not result.failure:
        return result
    if not result.is_full_size:
        attempt = judge.answered(file, attempt)
    assert attempt.trial
    case = Case(attempt.name, attempt.trial.case.input, judge.kind.answer_file(attempt.trial))
    can_be_judged = not result.is_full_size and not attempt.error and result.is_checked
    folder = problem.cases_folder
    if not (can_be_judged and problem.folder and is_local(problem.root)):
        folder, case = Path.cwd(), case._replace(name=f"{problem.id}-{case.name}")
    try:
        return result._replace(saved=save_case(case, folder))
    except OSError as error:  # still show what was found
        return result._replace(failure=with_remarks(result.failure, f"not saved: {error}"))


def unless_unchecked(judge: Judge, result: StressResult) -> StressResult:
    if result.failure or result.is_checked:
        return result
    message = (
        f"nothing to compare with. {stresses.tally(result)}. {stresses.how_to_check(judge.problem)}"
    )
    return result._replace(failure=CaseResult("stress", Verdict.JE, message))


def repeat_command(
    judge: Judge, file: Path, result: StressResult, options: Namespace
) -> str | None:
    if not result.saved:
        return None
    # Unlike `show`, `run` needs something to compare with, and it takes no --reference.
    can_run = result.saved.with_suffix(".out").exists() or (
        result.is_checked and not options.reference
    )
    more = ["--input", as_argument(result.saved)]
    return shared.command_on("run" if can_run else "show", judge.problem, file, more, options)


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if options.reference:
        if not options.reference.is_file():
            raise UsageError(f"no file {options.reference}")
        if file.is_file() and options.reference.samefile(file):
            raise UsageError(f"{file} cannot be its own reference")
        problem = replace(problem, reference=options.reference)
    with shared.open_judge(problem, options) as judge:
        if not file.is_file():
            raise UsageError(f"no file {file}")
        plan = Plan(file, source_for(judge, options))
        draft = judge.kind.draft() if plan.source.is_draft else None
        if not options.json:
            stresses.print_start(judge.subject(file), draft, problem.rules_file)
        with progress_bar() as bar:
            outcome = stress(judge, plan, search_for(options), bar)
        result = unless_unchecked(judge, saved(judge, file, outcome))
        repeat = repeat_command(judge, file, result, options)
    if options.json:
        as_json.print_stress(judge.subject(file), result, repeat, draft)
    else:
        stresses.print_result(result, repeat)
    if outcome.was_interrupted:
        raise KeyboardInterrupt
    return result.verdict
