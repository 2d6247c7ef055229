"""The climb of one file: small inputs and then the ladder, each ending in an Outcome."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from judge_io import cache
from judge_io.explain import find_leak
from judge_io.judge import Judge
from judge_io.results import CaseResult, JudgeError, Verdict
from judge_io.stress import failures
from judge_io.stress.cores import search_on_every_core
from judge_io.stress.generator import LOOSE_DRAFT, Source
from judge_io.stress.memory import SHELF
from judge_io.stress.outcome import Failure, Outcome, Stop
from judge_io.stress.policy import MIN_DIFFERENT, Budget, Drawn, Policy
from judge_io.stress.screen import Plan
from judge_io.stress.search import Search, ShowProgress
from judge_io.stress.supply import SmallInputs, Supply

STEADY = Budget(seeds=2000, seconds=5, max_cpu_seconds=20, tool_seconds=20, is_steady=True)
LOOSE = Budget(seeds=2000, seconds=1, tool_seconds=3, is_steady=True)
TRAITS_NAMED = 2  # the most telling one alone is often not the cause, and more are too long
IF_LEGAL = "it is legal"
Stage = Callable[[Search, Supply], Stop]


class Climb:
    """With `recalls`, each stage starts with the input that last failed in it."""

    def __init__(self, judge: Judge, plan: Plan, recalls: bool = True) -> None:
        self._judge, self._plan, self._recalls = judge, plan, recalls
        self._draws_no_size = False

    def small(self, seed: int, budget: Budget, show_progress: ShowProgress) -> Outcome:
        """Try small inputs. If the generator is the tight draft and passes, try the loose one."""
        plan, stage = self._plan, partial(self._among_small_inputs, seed, budget, show_progress)
        outcome = self._outcome_of("small", stage, plan)
        if not plan.source.is_draft or not (drafts := self._judge.kind.drafts()):
            return outcome
        if (failure := outcome.failure) and failure.result.verdict not in (Verdict.CE, Verdict.JE):
            outcome.failure = failure._replace(case=None, if_legal=IF_LEGAL)
        if failure or not outcome.farthest:
            return outcome
        plan = Plan(plan.file, Source(LOOSE_DRAFT, drafts.loose.encode()))
        budget = LOOSE._replace(seeds=min(budget.seeds, LOOSE.seeds))
        stage = partial(self._among_small_inputs, seed, budget, show_progress)
        loose = self._outcome_of("small", stage, plan)
        outcome.was_interrupted = loose.was_interrupted
        if (failure := loose.failure) and failure.result.verdict is not Verdict.JE:
            let_go = drafts.traits_broken_by(failure.drawn.text) if failure.drawn else []
            condition = " and ".join(let_go[:TRAITS_NAMED]) or IF_LEGAL
            outcome.stop = Stop.FAILURE
            outcome.failure = failure._replace(case=None, if_legal=condition, is_loose=True)
        return outcome

    def ladder(self, seed: int, show_progress: ShowProgress) -> Outcome:
        if self._plan.source.is_draft or not self._plan.source.is_function:
            return Outcome(Stop.NO_LIMITS)
        if self._draws_no_size:
            return Outcome(Stop.NO_SIZE)
        stage = partial(Search.up_the_ladder, seed=seed, show_progress=show_progress)
        return self._outcome_of("ladder", stage, self._plan)

    def _among_small_inputs(
        self, seed: int, budget: Budget, show: ShowProgress, search: Search, supply: Supply
    ) -> Stop:
        small, outcome = SmallInputs(supply, Policy(seed, budget), budget), search.outcome
        stop, policy = search_on_every_core(search, small, show), small.stock.policy
        if stop is Stop.FAILURE:
            show(1, "shrinking")
            return stop
        is_draft = search.plan.source.is_draft
        if not outcome.passed:
            message = f"no input could be judged: {search.skip_reason}"
            result = CaseResult("stress", Verdict.JE, message)
            outcome.failure = Failure(result, if_legal=IF_LEGAL if is_draft else "")
            return Stop.FAILURE
        if not is_draft and not supply.memory.load("uses its seed"):
            supply.generator.require_use_of_the_seed(len(outcome.checksums), policy)
            if budget.is_steady:  # a shorter search may not have looked
                supply.memory.store("uses its seed", True)
        self._draws_no_size = outcome.passed >= MIN_DIFFERENT and not policy.is_sized
        trials = search.first_trials.values()
        if outcome.farthest and (leak := find_leak(self._judge, trials)):
            outcome.failure, stop = Failure(leak), Stop.FAILURE
        return stop

    def _outcome_of(self, name: str, stage: Stage, plan: Plan) -> Outcome:
        search = Search(self._judge, plan)
        outcome = search.outcome
        try:
            with closing(Supply(self._judge, plan)) as supply:
                if self._recalls:
                    search.found = failures.recall(search, supply.memory, name)
                if not search.found:
                    outcome.stop = stage(search, supply)
            if search.found:
                outcome.failure = failures.conclude(search, search.found, supply.memory, name)
        except JudgeError as error:
            drawn = Drawn(0, error.input) if error.input else None
            outcome.failure = Failure(CaseResult("stress", Verdict.JE, str(error)), drawn)
        finally:
            cache.trim(SHELF)
        return outcome
