"""`stress`: find an input that breaks a file, shrink it and save it."""

import random
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path

from judge_io.commands import checks
from judge_io.commands import options as shared
from judge_io.commands.readiness import NAMES, suspicion_on, tools_of
from judge_io.judge import Judge
from judge_io.problems.cases import save_case
from judge_io.problems.problem import is_local
from judge_io.reporting import as_json, notices
from judge_io.reporting.terminal import as_argument, progress_bar, short_path
from judge_io.results import Check, JudgeError, UsageError, Verdict
from judge_io.stress import session
from judge_io.stress.generator import Source, default_source, file_source
from judge_io.stress.outcome import Failure, Outcome, Stop
from judge_io.stress.policy import Budget
from judge_io.stress.rng import ROUND_SEED
from judge_io.stress.screen import Plan
from judge_io.stress.search import ShowProgress
from judge_io.stress.shrinking import SLOW_TO_SEE
from judge_io.text import as_text

SUMMARY = "find a small input that breaks a file"
EXAMPLE = "sol.py --reference brute.py --generator gen.py"
SECONDS = 10
LONGEST_CASE = 100_000  # bytes; a longer input of the ladder would slow down every later check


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


def search_small(
    climb: session.Climb, seed: int, options: Namespace, show_progress: ShowProgress
) -> Outcome:
    """With no seed and no count, the inputs of `copy` come first."""
    if options.count:
        return climb.small(seed, Budget(options.count, options.seconds or inf), show_progress)
    seconds, start, first = options.seconds or SECONDS, time.monotonic(), None
    budget = Budget(seconds=seconds, max_cpu_seconds=seconds)
    if options.seed is None:
        steady = session.STEADY
        if seconds < SECONDS:
            steady = Budget(steady.seeds, seconds / 2, seconds, 2 * seconds, is_steady=True)
        first = climb.small(0, steady, show_progress)
        budget = Budget(seconds=seconds - (time.monotonic() - start))
        if first.failure or first.stop is Stop.TOO_FEW or budget.seconds <= 0:
            return first
    outcome = climb.small(seed, budget, show_progress)
    outcome.add(first or Outcome(outcome.stop))
    return outcome


def save(judge: Judge, failure: Failure) -> Path | None:
    """Save the input among the user's cases if it is small, or else nearby."""
    problem, case, drawn = judge.problem, failure.case, failure.drawn
    if not case or not drawn:
        return None
    is_costly = len(case.input) > LONGEST_CASE or failure.result.verdict in SLOW_TO_SEE
    is_large = drawn.step and (is_costly or drawn.step.reach == inf)
    if problem.folder and is_local(problem.root) and not is_large:
        return save_case(case, problem.cases_folder)
    folder = Path.cwd() if problem.folder else judge.file.absolute().parent
    return save_case(case._replace(name=f"{problem.id}-{case.name}"), folder)


def climb_and_check(
    judge: Judge, plan: Plan, seed: int, options: Namespace
) -> tuple[Outcome, Outcome, list[Check]]:
    tools, top = tools_of(judge, plan.source), Outcome(Stop.NO_LIMITS)
    climb = session.Climb(judge, plan, recalls=options.seed is None and not options.count)
    with progress_bar() as show_progress:
        small = search_small(climb, seed, options, show_progress)
        if small.failure and not small.failure.is_unvouched:
            return small, top, [checks.small_check(small, tools)]
        with suppress(JudgeError, UsageError):  # of the cases, only their doubt belongs here
            small.suspicion = suspicion_on(judge, judge.problem.cases())
        plan.asks_sanitizers = not small.suspicion and not judge.sanitize
        top = climb.ladder(options.seed or 0, show_progress)
    full_size = checks.full_size_check(top, small, tools, options.seed or 0)
    return small, top, [checks.small_check(small, tools), full_size]


def stress(judge: Judge, options: Namespace) -> Verdict:
    problem, source = judge.problem, source_for(judge, options)
    drafts = judge.kind.drafts() if source.is_draft else None
    draft = drafts.tight if drafts else None
    seed = random.randrange(1000) * ROUND_SEED if options.seed is None else options.seed
    if not options.json:
        notices.print_start(judge.subject, draft, checks.generate_in(problem))
    small, top, made = climb_and_check(judge, Plan(judge.file, source), seed, options)
    decisive = checks.decisive_for_stress(made)
    saved, drawn, message, repeat, remark = None, None, "", None, ""
    if decisive.verdict is not Verdict.AC and (failure := top.failure or small.failure):
        drawn, message = failure.drawn, decisive.shown[0].message
        try:
            saved = save(judge, failure)
        except OSError as error:  # still show what was found
            remark = f"It was not saved: {error}"
    elif decisive.verdict is not Verdict.AC:
        message = f"{decisive.summary}: {decisive.reason}"
    if saved:
        repeat = shared.command_on(judge, ["run", "--input", as_argument(saved)], options)
        remark = f"Saved as {short_path(saved)}. To repeat it:\n  {repeat}"
    if options.json:
        fields = {
            "verdict": decisive.verdict,
            "seed": drawn.seed if drawn else seed,
            "passed": small.passed,
            "different": len(small.checksums),
            "passed_over": small.skipped,
            "full_size_seconds": top.seconds,
            "draft": draft,
            "doubts": checks.doubts_for_stress(made),
            "message": message if saved else f"{message}\n{remark}".rstrip(),
            "input": as_text(drawn.text) if drawn and drawn.text else None,
            "saved": saved and str(saved),
            "repeat": repeat,
        }
        as_json.print_stress(judge.subject, fields)
    else:
        for name, check in zip(NAMES[1:], made, strict=False):
            again = check.repeat and shared.command_on(judge, check.repeat, options)
            notices.print_check(name, check, again if again and not saved else "", on_stderr=False)
        notices.print_stress_ending(decisive, seed, small.passed, remark)
    if small.was_interrupted or top.was_interrupted:
        raise KeyboardInterrupt
    return decisive.verdict


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if options.reference:
        if not options.reference.is_file():
            raise UsageError(f"no file {options.reference}")
        if file.is_file() and options.reference.samefile(file):
            raise UsageError(f"{file} cannot be its own reference")
        problem = replace(problem, reference=options.reference)
    with shared.open_judge(problem, file, options) as judge:
        if not file.is_file():
            raise UsageError(f"no file {file}")
        return stress(judge, options)
