"""The climb of one file: small inputs and then the ladder, each ending in an Outcome."""

import copy
from collections.abc import Callable
from contextlib import closing

from judge_io import cache
from judge_io.explain import explain, find_leak
from judge_io.judge import UNVOUCHED, Attempt, Judge
from judge_io.results import CaseResult, JudgeError, Verdict
from judge_io.stress.cores import search_on_every_core
from judge_io.stress.generator import LOOSE_DRAFT, Generator, Source
from judge_io.stress.memory import SHELF, Memory
from judge_io.stress.outcome import Failure, Outcome, Stop
from judge_io.stress.policy import MIN_DIFFERENT, Budget, Drawn, Policy
from judge_io.stress.screen import DOES_NOT_REPEAT, Plan, Supplied
from judge_io.stress.search import Found, Search, ShowProgress
from judge_io.stress.shrinking import Shrinker
from judge_io.stress.supply import LadderSupply, SmallSupply

STEADY = Budget(seeds=2000, seconds=5, max_cpu_seconds=20, tool_seconds=20, is_steady=True)
LOOSE = Budget(seeds=2000, seconds=1, tool_seconds=3, is_steady=True)
WRONG_OUTPUTS = (Verdict.WA, Verdict.PE, Verdict.RE)  # unlike a time, these do not vary with load
TRAITS_NAMED = 2  # the most telling one alone is often not the cause, and more are too long
NOT_SHRUNK = "It could not be shrunk: no smaller input was found with the same fault."
OWN_SEED = "The generator takes its chance from elsewhere, so --seed will not draw this again."
Stage = Callable[[Search, Generator, Memory], Stop]


class Climb:
    """With `recalls`, each stage starts with the input that last failed in it."""

    def __init__(self, judge: Judge, plan: Plan, recalls: bool = True) -> None:
        self._judge, self._plan, self._recalls = judge, plan, recalls
        self._draws_no_size = False

    def small(self, seed: int, budget: Budget, show_progress: ShowProgress) -> Outcome:
        """Try small inputs. If the generator is the tight draft and passes, try the loose one."""
        judge, plan = self._judge, self._plan
        outcome = self._small(plan, seed, budget, show_progress)
        if not plan.source.is_draft or not (drafts := judge.kind.drafts()):
            return outcome
        if (failure := outcome.failure) and failure.result.verdict not in (Verdict.CE, Verdict.JE):
            outcome.failure = failure._replace(case=None, if_legal="it is legal")
        if failure or not outcome.farthest:
            return outcome
        plan = Plan(plan.file, Source(LOOSE_DRAFT, drafts.loose.encode()))
        budget = LOOSE._replace(seeds=min(budget.seeds, LOOSE.seeds))
        loose = self._small(plan, seed, budget, show_progress)
        outcome.was_interrupted = loose.was_interrupted
        if (failure := loose.failure) and failure.result.verdict is not Verdict.JE:
            let_go = drafts.traits_broken_by(failure.drawn.text) if failure.drawn else []
            condition = " and ".join(let_go[:TRAITS_NAMED]) or "it is legal"
            outcome.stop = Stop.FAILURE
            outcome.failure = failure._replace(case=None, if_legal=condition, is_loose=True)
        return outcome

    def ladder(self, seed: int, show_progress: ShowProgress) -> Outcome:
        def stage(search: Search, generator: Generator, memory: Memory) -> Stop:
            supply = LadderSupply(self._judge, self._plan, generator, memory)
            stop = search.up_the_ladder(supply, seed, show_progress)
            if not search.found:
                supply.require_excuses()
            return stop

        if self._plan.source.is_draft or not self._plan.source.is_function:
            return Outcome(Stop.NO_LIMITS)
        if self._draws_no_size:
            return Outcome(Stop.NO_SIZE)
        return self._outcome_of("ladder", stage, self._plan, show_progress)

    def _small(self, plan: Plan, seed: int, budget: Budget, show_progress: ShowProgress) -> Outcome:
        def stage(search: Search, generator: Generator, memory: Memory) -> Stop:
            supply = SmallSupply(self._judge, plan, generator, memory, Policy(seed, budget), budget)
            stop, outcome = search_on_every_core(search, supply, show_progress), search.outcome
            if stop is Stop.FAILURE:
                return stop
            if not outcome.passed and not plan.source.is_draft:
                raise JudgeError(f"no input could be judged: {search.skip_reason}")
            if not outcome.passed:
                message = f"no drafted input could be judged: {search.skip_reason}"
                result = CaseResult("stress", Verdict.JE, message)
                outcome.failure = Failure(result, if_legal="it is legal")
                return Stop.FAILURE
            if not plan.source.is_draft and not memory.load("uses its seed"):
                generator.require_use_of_the_seed(len(outcome.checksums), supply.stock.policy)
                memory.store("uses its seed", budget.is_steady)
            self._draws_no_size = (
                outcome.passed >= MIN_DIFFERENT and not supply.stock.policy.is_sized
            )
            trials = search.first_trials.values()
            if outcome.farthest and (leak := find_leak(self._judge, plan.file, trials)):
                outcome.failure, stop = Failure(leak), Stop.FAILURE
            return stop

        return self._outcome_of("small", stage, plan, show_progress)

    def _outcome_of(self, name: str, stage: Stage, plan: Plan, show: ShowProgress) -> Outcome:
        judge, search = self._judge, Search(self._judge, plan)
        outcome, source = search.outcome, plan.file.read_bytes()
        try:
            memory = Memory(judge, plan.file, plan.source if plan.source.is_function else None)
            if self._recalls:
                self._try_again(search, memory.load((name, source)), memory.load(name))
            if not search.found:
                with closing(Generator(plan.source, judge)) as generator:
                    outcome.stop = stage(search, generator, memory)
            if search.found:
                show(1, "shrinking")
                found, outcome.failure = self._conclude(search, search.found)
                if isinstance(found.cause, Attempt):
                    memory.store(name, found)
                    if found.cause.verdict in WRONG_OUTPUTS:
                        memory.store((name, source), found)
        except JudgeError as error:
            drawn = Drawn(0, error.input) if error.input else None
            outcome.stop = Stop.FAILURE
            outcome.failure = Failure(CaseResult("stress", Verdict.JE, str(error)), drawn)
        finally:
            cache.trim(SHELF)
        return outcome

    def _try_again(self, search: Search, own: Found | None, latest: Found | None) -> None:
        """Try the input on which this very file once failed, or else the last that any did."""
        if not (last := own or latest) or not isinstance(last.cause, Attempt):
            return
        trial, spare = last.cause.trial, Search(search.judge, search.plan)
        is_checked = last.cause.verdict in (Verdict.WA, Verdict.PE) or trial.answer is not None
        supplied = Supplied(last.drawn, last.drawn.as_case(), trial, False, is_checked)
        spare.try_alone(supplied)
        if spare.found:
            search.found = spare.found._replace(can_shrink=False, is_recalled=True)
        elif own:
            was = last.cause
            if was.verdict is not Verdict.RE:
                was = spare.screen.check_afresh(supplied, was._replace(finding=None))
            if was.finding:
                message = f"{was.finding.message.removesuffix(DOES_NOT_REPEAT)}{DOES_NOT_REPEAT}"
                search.found = Found(
                    last.drawn, was._replace(finding=was.finding._replace(message=message))
                )

    def _conclude(self, search: Search, found: Found) -> tuple[Found, Failure]:
        """Shrink a failure if it can be, and explain it."""
        judge, file, (drawn, attempt, *_) = self._judge, search.plan.file, found
        if isinstance(attempt, CaseResult):
            return found, Failure(attempt, drawn if drawn.text else None)
        remarks, seed_repeats = [], found.can_shrink
        if found.can_shrink and Shrinker.is_worth_trying(drawn, attempt):
            with copy.copy(judge) as spare_judge:  # Ctrl-C may leave it in the middle of a run
                shrinker = Shrinker(spare_judge, search.plan, drawn, attempt)
                try:
                    shrinker.run()
                    remarks += [NOT_SHRUNK] if shrinker.drawn.text == drawn.text else []
                except JudgeError as error:  # the failure is still worth keeping as it is
                    remarks.append(f"Shrinking stopped: {error}")
                except KeyboardInterrupt:
                    remarks.append("Shrinking was interrupted.")
                    search.outcome.was_interrupted = True
            drawn, attempt, seed_repeats = shrinker.drawn, shrinker.attempt, shrinker.seed_repeats
            remarks += [] if seed_repeats else [OWN_SEED]
        if attempt.verdict is Verdict.WA and drawn.step:
            cause = judge.ask_sanitizers(file, attempt)
            remarks += [f"A likely cause: {cause.message}"] if cause and cause.source_line else []
        name, trial = drawn.as_case().name, attempt.trial
        result = explain(judge, file, attempt)._replace(name=name).with_remarks(*remarks)
        is_worth_saving = (
            found.can_shrink or found.is_recalled
        ) and attempt.verdict is not Verdict.JE
        case = (
            trial.case._replace(name=name, answer=trial.answer_file()) if is_worth_saving else None
        )
        is_unvouched = bool(attempt.finding and attempt.finding.cause == UNVOUCHED)
        shown = drawn._replace(text=trial.case.input)
        return Found(drawn, attempt), Failure(result, shown, case, seed_repeats, is_unvouched)
