"""`stress`: find an input that breaks a file, shrink it and save it."""

import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from math import inf
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.judge import Judge
from judge_io.problems.cases import Case, save_case
from judge_io.problems.problem import is_local
from judge_io.reporting import as_json, notices
from judge_io.reporting.terminal import as_argument, progress_bar
from judge_io.results import CaseResult, JudgeError, StressResult, UsageError, Verdict
from judge_io.stress.full_size import try_full_size
from judge_io.stress.generator import Source, default_source, file_source
from judge_io.stress.policy import Budget
from judge_io.stress.rng import ROUND_SEED
from judge_io.stress.screen import Plan
from judge_io.stress.session import stress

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
    meaning = 'a program that prints an input, such as "gen.py 50"; the seed is its last argument'
    parser.add_argument("--generator", metavar="FILE", help=meaning)
    parser.add_argument("--seed", metavar="N", type=int, help="the first seed (default: random)")
    parser.add_argument(
        "--seconds", metavar="S", type=shared.seconds, help=f"stop after S s (default: {SECONDS})"
    )
    parser.add_argument("--count", metavar="N", type=count, help="stop after N seeds")
    shared.add_judging(parser)
    shared.add_checking(parser)
    shared.add_json(parser)


def source_for(judge: Judge, options: Namespace) -> Source:
    if options.generator:
        return file_source(judge, options.generator)
    if source := default_source(judge):
        return source
    wanted = "--generator FILE, a program that takes a seed as its argument and prints an input"
    if path := judge.rules.path:
        example = judge.kind.example_generator()
        wanted = f"a generate(rng) function in {path}, such as\n\n{example}\nor {wanted}"
    raise JudgeError(f"stress needs {wanted}")


def budget_for(options: Namespace) -> Budget:
    if options.count:
        return Budget(seeds=options.count, seconds=options.seconds or inf)
    seconds = options.seconds or SECONDS
    return Budget(seconds=seconds, max_cpu_seconds=seconds)


def with_full_size(judge: Judge, plan: Plan, result: StressResult) -> StressResult:
    """A draft does not know the statement's limits, and only `generate` can draw a size."""
    if result.failure or plan.source.is_draft or not plan.source.is_function:
        return result
    full = try_full_size(judge, plan.file, plan.source, result.seed)
    result = result._replace(full_size=full, failure=full.failure)
    return result._replace(input=full.case.input, is_worth_saving=True) if full.case else result


def save_failure(judge: Judge, file: Path, result: StressResult) -> StressResult:
    """Save the input among the user's cases if it can be judged there, or else nearby."""
    if not (result.is_worth_saving and result.failure and result.input):
        return result
    case, problem = result.full_size.case or Case(result.failure.name, result.input), judge.problem
    can_be_judged = result.is_checked and not result.full_size.case
    if can_be_judged:
        try:
            case = case._replace(answer=judge.find_answer(file, judge.parse(case)).answer_file())
        except JudgeError:
            can_be_judged = False
    folder = problem.cases_folder
    if not (can_be_judged and problem.folder and is_local(problem.root)):
        folder = Path.cwd() if problem.folder else file.absolute().parent
        case = case._replace(name=f"{problem.id}-{case.name}")
    try:
        return result._replace(saved=save_case(case, folder))
    except OSError as error:  # still show what was found
        return result._replace(failure=result.failure.with_remarks(f"not saved: {error}"))


def require_checked_answers(judge: Judge, result: StressResult) -> StressResult:
    """A stress that checked no answer is JE, and not a pass."""
    if result.failure or result.is_checked:
        return result
    tally, advice = notices.tally(result, judge.problem), notices.how_to_check(judge.problem)
    message = f"nothing to compare with. {tally}. No output was checked: {advice}"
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
        drafts = judge.kind.drafts() if plan.source.is_draft else None
        draft = drafts.tight if drafts else None
        seed = random.randrange(1000) * ROUND_SEED if options.seed is None else options.seed
        if not options.json:
            notices.print_start(judge.subject(file), draft, problem)
        with progress_bar() as bar:
            result = stress(judge, plan, seed, budget_for(options), bar)
            bar(1, "trying the full size")
            result = with_full_size(judge, plan, result)
        result = require_checked_answers(judge, save_failure(judge, file, result))
        repeat = repeat_command(judge, file, result, options)
    if options.json:
        as_json.print_stress(judge.subject(file), result, repeat, draft)
    else:
        notices.print_result(result, repeat, problem)
    if result.was_interrupted:
        raise KeyboardInterrupt
    return result.verdict
