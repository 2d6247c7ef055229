"""A whole stress: compare answers on small inputs, shrink a failure, and then try the full size."""

from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from judge_io.errors import JudgeError, ReferenceFailed
from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.results import CaseResult, StressResult, Verdict
from judge_io.stressing.full_size import at_full_size
from judge_io.stressing.generating.generator import Generator
from judge_io.stressing.lane import Batch, Plan
from judge_io.stressing.seeds import Search, ShowProgress
from judge_io.stressing.shrinking import Shrinker

SEEDS_FOR_VARIETY = 200
IF_LEGAL = "if this input is legal, which a draft cannot know"
OWN_SEED = "The generator takes its chance from elsewhere, so --seed will not draw this again."


class Outcome(NamedTuple):
    result: StressResult
    to_keep: Attempt | None = None  # a failure that is worth a file
    was_interrupted: bool = False


def with_remarks(result: CaseResult, *remarks: str) -> CaseResult:
    return replace(result, message="\n".join([result.message.rstrip(), *remarks]))


def shrink(judge: Judge, plan: Plan, found: Batch, so_far: StressResult) -> Outcome:
    assert found.case and found.failure
    remarks, was_interrupted = [], False
    # On a twin, which Ctrl-C may leave in the middle of a run.
    with judge.twin() as twin:
        shrinker = Shrinker(twin, plan, found.next_seed, found.case, found.failure)
        try:
            shrinker.run()
            if shrinker.case.input == found.case.input:
                remarks.append(
                    "It could not be shrunk: no smaller input was found with the same fault."
                )
        except JudgeError as error:  # the failure is still worth keeping, at the size it has
            remarks.append(f"Shrinking stopped: {error}")
        except KeyboardInterrupt:
            remarks.append("Shrinking was interrupted.")
            was_interrupted = True
    if not shrinker.seed_repeats:
        remarks.append(OWN_SEED)
    failure = explain(judge, plan.file, shrinker.attempt)
    if plan.source.is_draft:
        failure = replace(failure, message=f"{IF_LEGAL}: {failure.message}")
    assert shrinker.attempt.trial
    result = so_far._replace(
        seed=shrinker.seed,
        failure=with_remarks(failure, *remarks),
        input=shrinker.attempt.trial.case.input,
    )
    return Outcome(result, None if plan.source.is_draft else shrinker.attempt, was_interrupted)


def as_it_stands(judge: Judge, plan: Plan, found: Batch, so_far: StressResult) -> Outcome:
    """A failure that is not the solution's, or that does not repeat."""
    assert found.failure
    failure = explain(judge, plan.file, found.failure)
    error = found.failure.error
    if isinstance(error, ReferenceFailed) and error.is_overloaded:
        failure = with_remarks(failure, "Draw what costs time with rng.size, and it is kept small.")
    text = found.case.input if found.case and failure.verdict is not Verdict.CE else None
    return Outcome(so_far._replace(seed=found.next_seed, failure=failure, input=text))


def why_no_pass(found: Batch, generator: Generator) -> str | None:
    if not found.passed:
        return f"no input could be judged: {found.excuse or 'each was too large for the reference'}"
    if len(found.hashes) == 1:
        others = generator.draw_some(range(found.next_seed, found.next_seed + SEEDS_FOR_VARIETY))
        if {hash(each.case.input) for each in others} == found.hashes:
            return "the generator always gives the same input: draw it from rng, or from the seed"
    return None


def try_full_size(judge: Judge, plan: Plan, generator: Generator, so_far: StressResult) -> Outcome:
    for attempt in at_full_size(judge, plan, generator, so_far.seed):
        if attempt.finding or not attempt.run:
            text = attempt.trial.case.input if attempt.trial else None
            failure = explain(judge, plan.file, attempt)
            result = so_far._replace(failure=failure, input=text, is_full_size=True)
            return Outcome(result, attempt if attempt.run else None)
        so_far = so_far._replace(
            full_size_seconds=(*so_far.full_size_seconds, attempt.run.usage.cpu_seconds)
        )
    return Outcome(so_far)


def stress(judge: Judge, plan: Plan, search: Search, show_progress: ShowProgress) -> Outcome:
    found = search.run(judge, plan, show_progress)
    so_far = StressResult(
        found.first_seed,
        found.passed,
        len(found.hashes),
        found.passed_over,
        judge.problem.time_limit,
        is_checked=judge.can_check(plan.file),
    )
    if found.failure and found.repeats and found.failure.verdict not in (Verdict.JE, Verdict.CE):
        show_progress(1, f"{found.failure.verdict}: shrinking")
        return shrink(judge, plan, found, so_far)
    if found.failure:
        return as_it_stands(judge, plan, found, so_far)
    show_progress(1, "trying the full size")
    with closing(Generator(plan.source, judge.kind)) as generator:
        try:
            if why := why_no_pass(found, generator):
                raise JudgeError(why)
            return try_full_size(judge, plan, generator, so_far)
        except JudgeError as error:
            return Outcome(so_far._replace(failure=CaseResult("stress", Verdict.JE, str(error))))
