"""A whole stress: search among small inputs, shrink a failure, or else try the full size."""

import copy
from contextlib import closing

from judge_io.explain import explain, find_leak
from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.results import CaseResult, JudgeError, StressResult, Verdict
from judge_io.stress.cores import ShowProgress, search_on_every_core
from judge_io.stress.generator import LOOSE_DRAFT, Generator, Source
from judge_io.stress.policy import MIN_DIFFERENT, Budget, Policy
from judge_io.stress.rng import SHAPES
from judge_io.stress.screen import Plan
from judge_io.stress.search import Failure, Search
from judge_io.stress.shrinking import Shrinker
from judge_io.text import MAX_FILE_MB, MB, as_text, clip

SHORT_BUDGET = Budget(seeds=2000, seconds=1, max_cpu_seconds=20, is_steady=True)
MOST_NUMBERS, SPARE_NUMBERS = 10**7, 10**5  # that `generate` may draw for an input of full size
IF_LEGAL = "if this input is legal, which a draft cannot know"
TOO_FEW = (
    "only {} of the {} different inputs that a pass needs could be tried, in up to {:g} s of CPU."
    " Make the reference faster, or draw what costs time with rng.size, or stress for longer"
)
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
    condition = " and ".join(let_go) or "it is legal"
    shown = clip(", ".join(as_text(loose.input or b"").splitlines()), 100) or loose.failure.message
    doubt = f"if {condition}, this input gets {loose.verdict}: {shown}. {how_to_settle(judge)}"
    return result._replace(doubts=(*result.doubts, doubt), doubtful_failure=loose.failure)


def how_to_settle(judge: Judge) -> str:
    problem = judge.problem
    where = f"fixtures/{problem.id}/rules.py" if problem.folder else "a problem's rules.py"
    return f"Mend the solution, or else put the statement's limits in a generate in {where}"


def stress_one_source(
    judge: Judge, plan: Plan, first_seed: int, budget: Budget, show_progress: ShowProgress
) -> StressResult:
    with closing(Generator(plan.source, judge.kind)) as generator:
        policy = Policy(first_seed, budget, judge.reference_limits().cpu_seconds)
        search, counts = Search(judge, plan, generator, policy), policy.counts
        search_on_every_core(search, show_progress)
        result = StressResult(
            first_seed,
            counts.passed,
            len(counts.checksums),
            counts.skipped,
            judge.problem.time_limit,
            judge.can_check(plan.file),
            policy.is_exhausted,
        )
        if search.failure:
            show_progress(1, "shrinking")
            return shrink(search, search.failure, result)
        try:
            if not counts.passed:
                reason = search.skip_reason or "each was too large"
                raise JudgeError(f"no input could be judged: {reason}")
            trials = search.first_trials.values()
            if result.is_checked and (leak := find_leak(judge, plan.file, trials)):
                return result._replace(failure=leak)
            if policy.has_too_few and budget.max_cpu_seconds:
                doubt = TOO_FEW.format(result.different, MIN_DIFFERENT, budget.max_cpu_seconds)
                result = result._replace(doubts=(doubt,))
            if not plan.source.is_draft:  # a draft does not know the statement's limits
                generator.require_use_of_the_seed(counts)
                show_progress(1, "trying the full size")
                result = try_full_size(judge, plan, generator, result)
        except JudgeError as error:
            return result._replace(failure=CaseResult("stress", Verdict.JE, str(error)))
    return result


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


def try_full_size(
    judge: Judge, plan: Plan, generator: Generator, result: StressResult
) -> StressResult:
    """Run the solution alone on each shape of input. Only crashes and limits count."""
    seen, allowance = set(), MOST_NUMBERS
    for shape in SHAPES:
        drawn, numbers_drawn = generator.draw_full_size(result.seed, shape, allowance)
        if not drawn.text:
            result = result._replace(shapes_skipped=result.shapes_skipped + 1)
            continue
        allowance = min(allowance, SPARE_NUMBERS + 100 * numbers_drawn)
        if not drawn.is_sized or hash(drawn.text) in seen:
            continue
        seen.add(hash(drawn.text))
        trial = judge.parse(Case(f"full-size-{shape}", drawn.text))
        judge.validate(trial)
        # With no answer to go by, any output that could be stored as one is allowed.
        attempt = judge.run(plan.file, trial, MAX_FILE_MB * MB)
        if attempt.finding:
            result = result._replace(is_full_size=True, is_worth_saving=True)
            return result._replace(
                failure=explain(judge, plan.file, attempt), input=trial.case.input
            )
        seconds = (*result.full_size_seconds, attempt.run.usage.cpu_seconds)
        result = result._replace(full_size_seconds=seconds)
    if result.shapes_skipped and not result.full_size_seconds:
        doubt = (
            "generate could not give any input of full size, so the time limit is untested."
            " Where it draws again until values differ, use rng.sample"
        )
        return result._replace(doubts=(*result.doubts, doubt))
    return result
