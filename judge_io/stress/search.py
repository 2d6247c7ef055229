"""Trying a solution on inputs, small or large, and keeping count of what passes."""

import time
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from judge_io.explain import explain_error
from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.problems.sizes import Sizes, covers, largest_of
from judge_io.results import (
    CaseResult,
    CompileError,
    IllegalInput,
    JudgeError,
    NothingToCompare,
    OutOfDepth,
    ReferenceBroken,
    UserCodeOverLimit,
    Verdict,
)
from judge_io.stress.ladder import Ladder
from judge_io.stress.outcome import Outcome, Stop, Suspicion, bulk_of, raise_to
from judge_io.stress.policy import MAX_COUNTED, MIN_DIFFERENT, Drawn, Pace
from judge_io.stress.rng import SHAPES
from judge_io.stress.screen import Isolation, Mark, Plan, Screen, Supplied
from judge_io.stress.supply import SmallInputs, Supply

ShowProgress = Callable[[float, str], None]  # takes the share that is done, and a label
HALF_OF_MOST_LADDERS = 30  # inputs
MIDDLE_BATCH, MIDDLE_BATCH_BYTES = 18, 1 << 20
CHECKER_SECONDS, QUICK_TO_CHECK = 3, 5000  # a checker that takes so long on one gets no longer one


class Found(NamedTuple):
    drawn: Drawn
    cause: Attempt | CaseResult
    repeats: bool = True  # it does not come by chance
    is_new: bool = True  # and not from an earlier command, which has shrunk it


class Search:
    def __init__(self, judge: Judge, plan: Plan) -> None:
        self.judge, self.plan, self.screen = judge, plan, Screen(judge, plan)
        self.outcome = Outcome(Stop.FAILURE)
        self.found: Found | None = None
        self.first_trials: dict[bytes, Trial] = {}  # the first different ones that passed
        self.skip_reason = "each was too large"
        self._longest_checked = float("inf")

    def among_small_inputs(
        self, inputs: SmallInputs, pace: Pace, goes_on: Callable[[], bool]
    ) -> Stop:
        """Try batch after batch, and say why that ended. `goes_on` is asked after each."""
        policy, has_too_few = inputs.stock.policy, True
        try:
            while not (self.found or inputs.has_ended or pace.is_out_of_time(has_too_few)):
                self._try_next_batch(inputs, pace)
                has_too_few = len(self.outcome.checksums) < MIN_DIFFERENT
                has_too_few &= pace.budget.is_steady or not policy.is_exhausted
                if not goes_on():
                    break
        except JudgeError as error:  # the generator's, or a reference's crash that has no excuse
            drawn = Drawn(policy.next_seed, error.input)
            self.found = Found(drawn, CaseResult("stress", Verdict.JE, str(error)))
        self.outcome.skipped += policy.skipped
        if self.found:
            return Stop.FAILURE
        if inputs.has_ended and policy.seeds_left <= 0:
            return Stop.COUNT
        if policy.is_exhausted and (inputs.has_ended or not pace.budget.is_steady):
            return Stop.REPEATS
        return Stop.TOO_FEW if has_too_few and pace.budget.max_cpu_seconds else Stop.TIME

    def up_the_ladder(self, supply: Supply, seed: int, show_progress: ShowProgress) -> Stop:
        supply.begin_the_ladder()
        ladder, waiting = Ladder(seed, supply.widest_seeds, supply.of_the_ladder), list[Supplied]()
        for count, (each, is_top) in enumerate(ladder.inputs()):
            show_progress(count / (count + HALF_OF_MOST_LADDERS), f"trying {each.case.name}")
            # A checker of the user's may be far slower than the solution, so it is timed.
            is_long = len(each.drawn.text) > QUICK_TO_CHECK and not self.judge.checker.needs_answer
            if is_top or (is_long and each.is_checked):
                self._try_all(waiting)
                self.try_alone(each, is_top)
            else:
                waiting.append(each)
                length = sum(len(one.drawn.text) for one in waiting)
                if length > MIDDLE_BATCH_BYTES or len(waiting) == MIDDLE_BATCH:
                    self._try_all(waiting)
            if self.found:
                break
        self._try_all(waiting)
        if self.found:
            return Stop.FAILURE
        supply.require_excuses()
        self.outcome.lost_shapes = ladder.lost
        if self.outcome.seconds and "random" not in ladder.lost:  # or a whole kind is untried
            return Stop.TOP
        return Stop.NO_TOP if ladder.lost else Stop.NO_SIZE

    def try_alone(self, supplied: Supplied, is_top: bool = False) -> None:
        outcome = self.outcome
        if self.found or not (attempt := self._judge_afresh(supplied)):
            return
        self._count([supplied])
        if is_top:
            outcome.seconds.append(attempt.run.usage.cpu_seconds)
            raise_to(outcome.top_sizes, largest_of(supplied.drawn.sizes))
            outcome.longest = max(outcome.longest, supplied.drawn, key=bulk_of)
            # The sanitizers are slow, and on tiny inputs find mostly what does no harm.
            is_a_shape = supplied.drawn.step and supplied.drawn.step.name in SHAPES
            if is_a_shape and self.plan.asks_sanitizers and not outcome.suspicion:
                finding = self.judge.ask_sanitizers(attempt)
                outcome.suspicion = finding and Suspicion(supplied.case.name, finding)

    def _try_next_batch(self, inputs: SmallInputs, pace: Pace) -> None:
        generator = inputs.supply.generator
        wall, cpu = time.monotonic(), self._cpu_seconds() + generator.cpu_seconds
        batch = inputs.batch(pace.batch_size)
        tried_from = self._cpu_seconds()
        tried = self._try(batch, is_first=not pace.has_warmed_up)
        solutions_cpu = self._cpu_seconds() - tried_from
        inputs.take(tried)
        cpu = self._cpu_seconds() + generator.cpu_seconds - cpu
        pace.note_batch(tried, time.monotonic() - wall, cpu, solutions_cpu)
        if not self.found:
            inputs.supply.require_excuses()

    def _try_all(self, waiting: list[Supplied]) -> None:
        while waiting and not self.found:
            del waiting[: self._try(waiting, needs_spot_check=False)]

    def _cpu_seconds(self) -> float:
        """A run's sleep counts as CPU time, but waiting for a core does not."""
        judge = self.judge
        return time.process_time() + judge.builds.runner.seconds_used + judge.rules.cpu_seconds

    def _try(
        self, batch: list[Supplied], is_first: bool = False, needs_spot_check: bool = True
    ) -> int:
        """Screen a batch, judge its suspects afresh, and return how many inputs were settled.

        A spot check judges afresh one that is marked right. The very first are not screened.
        """
        marks = [Mark.UNSURE] * len(batch) if is_first else self.screen.mark(batch)
        passed, right, isolation = [], Mark.RIGHT, self.plan.isolation
        for at, mark in enumerate(marks):
            if mark is right and not needs_spot_check:
                passed.append(batch[at])
                continue
            needs_spot_check &= mark is not right
            if attempt := self._judge_afresh(batch[at]):
                if mark is Mark.WRONG:
                    self._explain_false_alarm(batch[at], attempt)
                if not self.found:
                    passed.append(batch[at])
            if self.found or self.plan.isolation != isolation:
                marks = marks[: at + 1]
                break
        self._count(passed)
        return len(marks)

    def _count(self, passed: list[Supplied]) -> None:
        outcome = self.outcome
        outcome.passed += len(passed)
        if len(outcome.checksums) < MAX_COUNTED:
            outcome.checksums.update([crc32(each.drawn.text) for each in passed])
        checked = [each.drawn for each in passed if each.is_checked]
        for unsound in self.plan.unsound_sizes:  # there, only a difference would have been dropped
            checked = [each for each in checked if not covers(each.sizes, unsound)]
        by_sizes = {each.sizes: each for each in checked}  # far fewer to compare
        longest = max(checked, key=lambda each: len(each.text), default=None)
        outcome.farthest = max(outcome.farthest, longest, *by_sizes.values(), key=bulk_of)
        for sizes in by_sizes:
            raise_to(outcome.checked_sizes, largest_of(sizes))
        for each in passed:
            if len(self.first_trials) >= MIN_DIFFERENT or each.drawn.step:
                break
            if each.trial:
                self.first_trials[each.case.input] = each.trial

    def _judge_afresh(self, supplied: Supplied) -> Attempt | None:
        """Judge an input for real. Return the attempt if it passes."""
        drawn, case = supplied.drawn, supplied.case
        try:
            attempt = self._check(supplied, self.screen.run_afresh(supplied))
        except CompileError as error:
            result = explain_error(self.judge, case, error)
            self.found = Found(drawn._replace(text=b""), result)
            return None
        except JudgeError as error:
            is_illegal = isinstance(error, ReferenceBroken | IllegalInput)
            if isinstance(error, OutOfDepth) or (is_illegal and self.plan.source.is_draft):
                self.skip_reason = str(error)
                self.outcome.skipped += 1
            else:
                self.found = Found(drawn, CaseResult(case.name, Verdict.JE, str(error)))
            return None
        if attempt.finding:
            self.found = Found(drawn, attempt)
        return None if attempt.finding else attempt

    def _check(self, supplied: Supplied, attempt: Attempt) -> Attempt:
        """On the ladder, an output that no tool can check leaves only the limits to be tried."""
        drawn, start = supplied.drawn, self._cpu_seconds()
        length = len(drawn.text)
        supplied.is_checked &= length <= self._longest_checked
        try:
            attempt = self.screen.check_afresh(supplied, attempt)
        except (OutOfDepth, UserCodeOverLimit, NothingToCompare) as error:
            if isinstance(error, OutOfDepth):
                self._distrust(drawn.sizes)
            if not drawn.step:
                raise
            supplied.is_checked = False
        if not drawn.step:
            return attempt
        if not self.judge.checker.needs_answer and self._cpu_seconds() - start > CHECKER_SECONDS:
            self._longest_checked = length
        return attempt

    def _distrust(self, sizes: Sizes) -> None:
        """Take back what the reference's agreement seemed to show at these sizes."""
        self.plan.unsound_sizes.append(sizes)
        if self.outcome.farthest and covers(self.outcome.farthest.sizes, sizes):
            self.outcome.farthest, self.outcome.checked_sizes = None, {}

    def _explain_false_alarm(self, suspect: Supplied, passed: Attempt) -> None:
        if by_chance := self.screen.failure_by_chance(suspect, passed):
            self.found = Found(suspect.drawn, by_chance, repeats=False)
        elif self.screen.is_to_blame(suspect):
            self.plan.isolation = Isolation(min(self.plan.isolation + 1, Isolation.FRESH_PROCESS))
