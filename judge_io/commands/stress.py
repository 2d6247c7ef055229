"""`stress`: find an input that breaks a file, shrink it and save it."""

import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from judge_io.commands import options as shared
from judge_io.errors import JudgeError
from judge_io.judge import Judge
from judge_io.problems.cases import Case, save_case
from judge_io.problems.finding import is_local
from judge_io.reporting import as_json, notices
from judge_io.reporting.terminal import as_argument, progress_bar
from judge_io.results import CaseResult, StressResult, Verdict
from judge_io.stressing.screen import Caution
from judge_io.stressing.seeds import Search
from judge_io.stressing.shrinking import shrunk

SUMMARY = "find a small input that breaks a file"
EXAMPLE = "uva10181 mine.py --seed 7"
SECONDS = 10


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError(f"{text!r} must be at least 1")
    return int(text)


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
    parser.add_argument("--seed", metavar="N", type=int, help="the first seed (default: random)")
    parser.add_argument(
        "--seconds", metavar="S", type=shared.seconds, help=f"stop after S s (default: {SECONDS})"
    )
    parser.add_argument("--count", metavar="N", type=count, help="stop after N inputs")
    shared.add_judging(parser)
    shared.add_json(parser)


def save(judge: Judge, file: Path, case: Case) -> Path:
    """Among the problem's cases, unless those are bundled."""
    folder = judge.problem.cases_folder
    if not is_local(judge.problem.root):
        folder, case = Path.cwd(), case._replace(name=f"{judge.problem.id}-{case.name}")
    trial = judge.with_answer(judge.kind.parse(case, needs_answer=False), file)
    return save_case(Case(case.name, trial.case.input, judge.kind.answer_file(trial)), folder)


def shrink_and_save(
    judge: Judge, file: Path, caution: Caution, case: Case, failure: CaseResult
) -> tuple[CaseResult, bytes, Path | None]:
    try:
        for smaller in shrunk(judge, file, caution, case, failure):
            case, failure = smaller
    except JudgeError as error:  # the failure is still worth keeping, at the size it has
        failure = CaseResult(case.name, Verdict.JE, f"{error}\nwhile shrinking a {failure.verdict}")
    try:
        return failure, case.input, save(judge, file, case)
    except (OSError, JudgeError) as error:  # still show what was found
        return replace(failure, message=f"{failure.message}\nnot saved: {error}"), case.input, None


def stress(
    judge: Judge, file: Path, options: Namespace, show_progress: Callable[[float, str], None]
) -> StressResult:
    if not judge.rules.has("generate"):
        raise JudgeError(f"stress needs a generate(rng) function in {judge.rules.path}")
    first_seed = random.randrange(10**9) if options.seed is None else options.seed
    seconds, caution = options.seconds or (None if options.count else SECONDS), Caution()
    search = Search(first_seed, options.count, seconds)
    _, passed, failure, case = search.run(judge, file, caution, show_progress)
    if not failure:
        return StressResult(first_seed, passed)
    if not case or failure.verdict is Verdict.CE:
        return StressResult(first_seed + passed, passed, failure)
    if failure.verdict is Verdict.JE:
        return StressResult(first_seed + passed, passed, failure, case.input)
    show_progress(1, f"{failure.verdict}: shrinking")
    kept = shrink_and_save(judge, file, caution, case, failure)
    return StressResult(first_seed + passed, passed, *kept)


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    with shared.open_judge(problem, options) as judge, progress_bar() as bar:
        result = stress(judge, file, options, bar)
    repeat = None
    if result.saved:
        arguments = [
            "run",
            judge.problem.id,
            as_argument(file),
            "--input",
            as_argument(result.saved),
        ]
        repeat = shared.command_line(arguments, options)
    (as_json if options.json else notices).print_stress(judge.subject(file), result, repeat)
    return result.verdict
