"""`stress`: find an input that breaks a file, shrink it and save it."""

import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from math import inf
from pathlib import Path

from judge_io.commands import checks
from judge_io.commands import options as shared
from judge_io.commands.readiness import NAMES, generated_checks, suspicion_on
from judge_io.judge import Judge
from judge_io.problems.cases import save_case
from judge_io.problems.problem import is_local
from judge_io.reporting import as_json, notices
from judge_io.reporting.terminal import as_argument, short_path
from judge_io.results import Check, JudgeError, UsageError, Verdict
from judge_io.stress import driver
from judge_io.stress.outcome import Failure, Outcome
from judge_io.text import as_text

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
    shared.add_tools(parser)
    parser.add_argument("--seed", metavar="N", type=int, help="the first seed (default: random)")
    parser.add_argument(
        "--seconds", metavar="S", type=shared.seconds, help=f"stop after S s (default: {SECONDS})"
    )
    parser.add_argument("--count", metavar="N", type=count, help="stop after N seeds")
    shared.add_judging(parser)
    shared.add_checking(parser)
    shared.add_json(parser)


def source_for(judge: Judge, options: Namespace) -> driver.Source:
    if source := driver.source_for(judge, options.generator):
        return source
    wanted = "--generator FILE, a program that takes a seed as its argument and prints an input"
    if path := judge.rules.path:
        example = judge.kind.example_generator()
        wanted = f"a generate(rng) function in {path}, such as\n\n{example}\nor {wanted}"
    raise JudgeError(f"stress needs {wanted}")


def request_from(options: Namespace) -> driver.Request:
    """With no seed and no count, the inputs of `copy` come first."""
    seed = random.randrange(1000) * driver.ROUND_SEED if options.seed is None else options.seed
    return driver.Request(
        has_fixed_inputs=options.seed is None and not options.count,
        search_from=seed,
        seeds=options.count or inf,
        seconds=options.seconds or (inf if options.count else SECONDS),
        ladder_seed=options.seed or 0,
    )


def save(judge: Judge, failure: Failure) -> Path | None:
    """Save the input among the user's cases if it is quick to judge, or else nearby."""
    problem, case = judge.problem, failure.case
    if not case:
        return None
    if problem.folder and is_local(problem.root) and not failure.is_costly:
        return save_case(case, problem.cases_folder)
    folder = Path.cwd() if problem.folder else judge.file.absolute().parent
    return save_case(case._replace(name=f"{problem.id}-{case.name}"), folder)


def make_checks(
    judge: Judge, source: driver.Source, request: driver.Request
) -> tuple[dict[str, Check], Outcome, Outcome]:
    """The checks by their names, and the outcomes on small inputs and at full size."""
    made, outcomes = {}, []
    for name, (check, outcome) in zip(
        NAMES[1:], generated_checks(judge, source, request), strict=False
    ):
        made[name] = check
        outcomes.append(outcome)
        if check.verdict is not Verdict.AC and outcome.failure:
            break
    else:
        with suppress(JudgeError, UsageError):  # of the cases, only their doubt belongs here
            if suspicion := suspicion_on(judge, judge.problem.cases()):
                made[NAMES[0]] = checks.suspected(suspicion, ("run",))
    small, large, *_ = *outcomes, Outcome()
    return made, small, large


def stress(judge: Judge, options: Namespace) -> Verdict:
    source, request = source_for(judge, options), request_from(options)
    draft = source.text if source.is_draft else None
    if not options.json:
        where = checks.generate_in(judge.problem)
        notices.print_start(judge.subject, request.search_from, draft, where)
    made, small, large = make_checks(judge, source, request)
    decisive = checks.decisive_for_stress(list(made.values()))
    saved, drawn, message, repeat, remark = None, None, "", None, ""
    if decisive.verdict is not Verdict.AC and (failure := large.failure or small.failure):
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
            "seed": drawn.recipe.seed if drawn else request.search_from,
            "passed": small.passed,
            "different": len(small.checksums),
            "passed_over": small.skipped,
            "full_size_seconds": large.top_seconds,
            "draft": draft,
            "doubts": checks.doubts_for_stress(list(made.values())),
            "message": message if saved else f"{message}\n{remark}".rstrip(),
            "input": as_text(drawn.text) if drawn else None,
            "saved": saved and str(saved),
            "repeat": repeat,
        }
        as_json.print_stress(judge.subject, fields)
    else:
        for name, check in made.items():
            again = "" if saved else shared.command_on(judge, check.repeat, options)
            notices.print_check(name, check, again, on_stderr=False)
        notices.print_stress_ending(decisive, remark)
    if small.was_interrupted or large.was_interrupted:
        raise KeyboardInterrupt
    return decisive.verdict


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if not file.is_file():
        raise UsageError(f"no file {file}")
    with shared.open_judge(problem, file, options) as judge:
        return stress(judge, options)
