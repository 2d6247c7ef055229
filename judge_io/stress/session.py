"""Stress on small inputs: search among them, and shrink a failure."""

import copy
from contextlib import closing

from judge_io.explain import explain, find_leak
from judge_io.judge import Judge
from judge_io.results import CaseResult, JudgeError, StressResult, Verdict
from judge_io.stress.cores import ShowProgress, search_on_every_core
from judge_io.stress.generator import LOOSE_DRAFT, Generator, Source
from judge_io.stress.policy import MIN_DIFFERENT, Budget, Policy
from judge_io.stress.screen import Plan
from judge_io.stress.search import Failure, Search
from judge_io.stress.shrinking import Shrinker

SHORT_BUDGET = Budget(seeds=2000, seconds=1, max_cpu_seconds=20, is_steady=True)
TRAITS_NAMED = 2  # the most telling one alone is often not the cause, and more are too long
IF_LEGAL = "if this input is legal, which a draft cannot know"
TOO_FEW = "only {} of the {} inputs that a pass needs were tried in the time"
NOT_SHRUNK = "It could not be shrunk: no smaller input was found with the same fault."
OWN_SEED = "The generator takes its chance from elsewhere, so --seed will not draw this again."


def stress(
    judge: Judge, plan: Plan, first_seed: int, budget: Budget, show_progress: ShowProgress
) -> StressResult:
    """Stress a file. If the generator is the tight draft and passes, try the loose one too."""
    result = stress_one_source(judge, plan, first_seed, budget, show_progress)
    drafts = judge.kind.drafts() if plan.source.is_draft else None
    if not drafts or result.verdict in (Verdict.CE, Verdict.JE):
        return result
    if failure := result.failure:
        failure = failure._replace(message=f"{IF_LEGAL}: {failure.message}")
        return result._replace(failure=failure, is_worth_saving=False)
    if not result.is_checked:
        return result
    plan = Plan(plan.file, Source(LOOSE_DRAFT, drafts.loose.encode()))
    budget = SHORT_BUDGET._replace(seeds=min(budget.seeds, SHORT_BUDGET.seeds), max_cpu_seconds=3)
    loose = stress_one_source(judge, plan, first_seed, budget, show_progress)
    result = result._replace(loosely_passed=loose.different, was_interrupted=loose.was_interrupted)
    if not loose.failure or loose.verdict is Verdict.JE:
        return result
    let_go = drafts.traits_broken_by(loose.input) if loose.input else []
    condition = " and ".join(let_go[:TRAITS_NAMED]) or "it is legal"
    doubt = f"a drafted input gets {loose.verdict}, if {condition}"
    return result._replace(doubt=doubt, doubtful_failure=loose.failure)


def stress_one_source(
    judge: Judge, plan: Plan, first_seed: int, budget: Budget, show_progress: ShowProgress
) -> StressResult:
    result = StressResult(first_seed)
    try:
        judge.try_tools(plan.file)
        with closing(Generator(plan.source, judge.kind)) as generator:
            policy = Policy(first_seed, budget, judge.reference_limits().cpu_seconds)
            search, counts = Search(judge, plan, generator, policy), policy.counts
            search_on_every_core(search, show_progress)
            result = StressResult(first_seed, counts.passed, len(counts.checksums), counts.skipped)
            result = result._replace(is_checked=judge.can_check(plan.file))
            if search.failure:
                show_progress(1, "shrinking")
                return shrink(search, search.failure, result)
            if not counts.passed:
                reason = search.skip_reason or "each was too large"
                raise JudgeError(f"no input could be judged: {reason}")
            if not plan.source.is_draft:
                generator.require_use_of_the_seed(counts)
        trials = search.first_trials.values()
        if result.is_checked and (leak := find_leak(judge, plan.file, trials)):
            return result._replace(failure=leak)
    except JudgeError as error:
        return result._replace(failure=CaseResult("stress", Verdict.JE, str(error)))
    if policy.has_too_few and budget.max_cpu_seconds:
        return result._replace(doubt=TOO_FEW.format(result.different, MIN_DIFFERENT))
    return result._replace(is_exhausted=policy.is_exhausted)


def shrink(search: Search, failure: Failure, result: StressResult) -> StressResult:
    drawn, cause = failure
    if isinstance(cause, CaseResult):
        return result._replace(seed=drawn.seed, failure=cause, input=drawn.text or None)
    remarks = []
    with copy.copy(search.judge) as spare_judge:  # Ctrl-C may leave it in the middle of a run
        shrinker = Shrinker(spare_judge, search, drawn, cause)
        try:
            shrinker.run()
            if shrinker.case.input == drawn.text:
                remarks.append(NOT_SHRUNK)
        except JudgeError as error:  # the failure is still worth keeping, at the size it has
            remarks.append(f"Shrinking stopped: {error}")
        except KeyboardInterrupt:
            remarks.append("Shrinking was interrupted.")
            result = result._replace(was_interrupted=True)
    if not shrinker.seed_repeats:
        remarks.append(OWN_SEED)
    shrunk = explain(search.judge, search.plan.file, shrinker.attempt)
    return result._replace(
        seed=shrinker.seed,
        failure=shrunk._replace(name=shrinker.case.name).with_remarks(*remarks),
        input=shrinker.attempt.trial.case.input,
        seed_repeats=shrinker.seed_repeats,
        is_worth_saving=True,
    )
