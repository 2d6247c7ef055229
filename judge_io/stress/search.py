"""The search for a failing input: one loop that draws a batch, screens it and judges suspects."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple
from zlib import crc32

from judge_io.explain import explain, explain_error
from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.results import (
    CaseResult,
    CompileError,
    IllegalInput,
    JudgeError,
    ReferenceFailed,
    Verdict,
)
from judge_io.stress.generator import LOOSE_DRAFT, Drawn
from judge_io.stress.inputs import MAX_COUNTED, Inputs
from judge_io.stress.rng import MAX_SIZE_CLASS
from judge_io.stress.screen import Isolation, Mark, Plan, Screen, Screening
from judge_io.text import MB

MIN_DIFFERENT = 100  # inputs that a pass must rest on, unless the generator has no more
FIRST_FRESH = 3  # inputs that are judged in a fresh process before any is screened
BATCH_GROWTH, BATCH_SECONDS, BATCH_BYTES = 16, 1.0, 4 * MB
SPARE_SECONDS = 0.05  # so that the last batch ends just past the time, and not just short of it
REFERENCE_SECONDS_GROWTH = 4


class Budget(NamedTuple):
    """When a search ends: after so many seeds or so many seconds, whichever comes first."""

    seeds: float = inf
    seconds: float = inf
    # Until MIN_DIFFERENT inputs have passed, it stays past `seconds` while this CPU time lasts.
    max_cpu_seconds: float = 0
    # For the same result under any load: one core, `seconds` of CPU time, and no input run twice.
    is_steady: bool = False


class Failure(NamedTuple):
    seed: int
    input: bytes  # empty if it had no part in the failure
    cause: Attempt | CaseResult  # an attempt can be shrunk, and a result is final


@dataclass
class Tally:
    """What a search has found so far."""

    passed: int = 0
    checksums: set[int] = field(default_factory=set)  # of the inputs that passed
    first_trials: list[Trial] = field(default_factory=list)  # the first different ones that passed
    skipped: int = 0  # as too large or, from a draft, as illegal
    skip_reason: str = ""
    is_exhausted: bool = False  # every input that the generator can give was tried
    failure: Failure | None = None


class Search:
    def __init__(self, judge: Judge, plan: Plan, inputs: Inputs, budget: Budget) -> None:
        self.plan, self.inputs, self.budget, self.tally = plan, inputs, budget, Tally()
        self.batch_size = MIN_DIFFERENT
        self._judge, self._screen = judge, Screen(judge, plan)
        self._clock = self._cpu_clock if budget.is_steady else time.monotonic
        self._start_clocks()

    def warm_up(self) -> None:
        """Try the first inputs off the clock, since they pay for compiling and start-up."""
        # A loose draft's first inputs may be huge, and screening finds that out sooner.
        self._try_batch(FIRST_FRESH, is_screened=self.plan.source.name == LOOSE_DRAFT)
        self._start_clocks()

    def run(self, is_still_wanted: Callable[[int], bool]) -> Tally:
        """Before each batch, `is_still_wanted` is asked about the lowest seed not yet tried."""
        inputs, tally = self.inputs, self.tally
        while inputs.pending or inputs.can_draw():
            if tally.failure or self._is_out_of_time() or not is_still_wanted(self.lowest_untried):
                break
            start = self._clock()
            tried = self._try_batch(self.batch_size, is_screened=True)
            seconds_wanted = min(BATCH_SECONDS, self.seconds_left + SPARE_SECONDS)
            growth = min(BATCH_GROWTH, seconds_wanted / (self._clock() - start + 1e-6))
            self.batch_size = max(1, int(tried * growth), MIN_DIFFERENT - len(tally.checksums))
        has_every_size = inputs.seeds.largest_class == MAX_SIZE_CLASS
        is_all_tried = not inputs.pending or inputs.seen <= tally.checksums
        tally.is_exhausted = inputs.has_only_repeats and has_every_size and is_all_tried
        tally.skipped += inputs.too_large
        return tally

    @property
    def lowest_untried(self) -> int:
        return self.inputs.pending[0].seed if self.inputs.pending else self.inputs.seeds.next

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - (self._clock() - self._start)

    @property
    def share_done(self) -> float:
        spent = self._clock() - self._start
        untried = len(self.inputs.pending) + self.inputs.seeds.left
        by_seeds = self.tally.passed / (self.tally.passed + untried)
        return max(by_seeds, spent / max(spent, self.budget.seconds))

    def _is_out_of_time(self) -> bool:
        if self.seconds_left > 0:
            return False
        has_enough = len(self.tally.checksums) >= MIN_DIFFERENT
        return has_enough or self._cpu_clock() - self._cpu_start >= self.budget.max_cpu_seconds

    def _start_clocks(self) -> None:
        self._start, self._cpu_start = self._clock(), self._cpu_clock()

    def _cpu_clock(self) -> float:
        """A run's sleep counts too, but waiting for a busy core does not."""
        children = self._judge.runner.seconds_used + self._judge.rules.cpu_seconds
        return time.process_time() + children + self.inputs.generator.cpu_seconds

    def _try_batch(self, size: int, is_screened: bool) -> int:
        """Try up to `size` inputs, and return how many."""
        inputs = self.inputs
        self._draw_up_to(size)
        batch = inputs.pending[:size]
        screening = Screening([Mark.UNSURE] * len(batch))
        if is_screened and batch:
            screening = self._screen.mark([drawn.case for drawn in batch])
        tried = self._settle(batch, screening)
        del inputs.pending[:tried]
        slow_classes = {batch[at].size_class for at in screening.slow_places}
        has_too_few = inputs.wants_a_larger_class and len(inputs.seen) < MIN_DIFFERENT
        # A reference that is slow on the smallest inputs is not slow because of their size.
        if 0 in slow_classes or has_too_few:
            self._give_the_reference_longer()
        elif slow_classes:
            inputs.keep_below(min(slow_classes))
        return tried

    def _draw_up_to(self, size: int) -> None:
        inputs = self.inputs
        room = BATCH_BYTES - sum([len(drawn.text) for drawn in inputs.pending])
        try:
            while len(inputs.pending) < size and room > 0 and inputs.can_draw():
                room -= inputs.draw()
                if self._is_out_of_time() or inputs.wants_a_larger_class:
                    break
        except JudgeError as error:
            if not inputs.pending:  # otherwise lower seeds come first, and it will come again
                result = CaseResult(f"stress-{inputs.seeds.next}", Verdict.JE, str(error))
                self.tally.failure = Failure(inputs.seeds.next, b"", result)

    def _give_the_reference_longer(self) -> None:
        if self.plan.reference_seconds < self._judge.reference_limits().cpu_seconds:
            self.plan.reference_seconds *= REFERENCE_SECONDS_GROWTH
            self.inputs.allow_every_size()

    def _settle(self, batch: list[Drawn], screening: Screening) -> int:
        """Count the inputs marked right, and judge the others afresh. Return how many are done."""
        isolation, needs_spot_check, right = self.plan.isolation, True, Mark.RIGHT
        for at, mark in enumerate(screening.marks):
            if mark is right and not needs_spot_check:
                self._count_pass(batch[at], screening.trials[at])
                continue
            self._judge_suspect(batch[at], screening, at)
            if mark is right:
                needs_spot_check = False
            is_late = mark is Mark.UNSURE and self._is_out_of_time()
            if self.tally.failure or is_late or self.plan.isolation != isolation:
                return at + 1
        return len(screening.marks)

    def _count_pass(self, drawn: Drawn, trial: Trial) -> None:
        tally, checksum = self.tally, crc32(drawn.text)
        tally.passed += 1
        if len(tally.checksums) < MIN_DIFFERENT and checksum not in tally.checksums:
            tally.first_trials.append(trial)
        if len(tally.checksums) < MAX_COUNTED:
            tally.checksums.add(checksum)

    def _judge_suspect(self, drawn: Drawn, screening: Screening, at: int) -> None:
        """Judge an input afresh, and note in the tally that it passed, failed or was skipped."""
        mark, tally, is_draft = screening.marks[at], self.tally, self.plan.source.is_draft
        if mark is Mark.TOO_LARGE and (is_draft or drawn.size_class):
            self.inputs.skip([drawn])
            return
        if mark is Mark.ILLEGAL and is_draft and tally.skip_reason:
            tally.skipped += 1
            return
        try:
            attempt = self._screen.judge_afresh(drawn.case)
        except CompileError as error:
            result = explain_error(self._judge, self.plan.file, drawn.case, error)
            tally.failure = Failure(drawn.seed, b"", result)
            return
        except JudgeError as error:
            self._note_error(drawn, error, screening, at)
            return
        if attempt.finding:
            cause: Attempt | CaseResult = attempt
            if attempt.verdict is Verdict.JE:
                cause = explain(self._judge, self.plan.file, attempt)
            tally.failure = Failure(drawn.seed, drawn.text, cause)
            return
        if mark in (Mark.WRONG, Mark.ILLEGAL):
            if by_chance := self._screen.failure_by_chance(screening, at, attempt):
                result = explain(self._judge, self.plan.file, by_chance)
                tally.failure = Failure(drawn.seed, drawn.text, result)
                return
            self.plan.isolation = Isolation(min(self.plan.isolation + 1, Isolation.FRESH_PROCESS))
        self._count_pass(drawn, attempt.trial)

    def _note_error(self, drawn: Drawn, error: JudgeError, screening: Screening, at: int) -> None:
        """An input that cannot be judged is JE, unless it is a draft's or is only too large."""
        message = str(error)
        is_overloaded = isinstance(error, ReferenceFailed) and error.is_overloaded
        if is_overloaded and drawn.is_sized:
            self.tally.skip_reason = message
            screening.slow_places.append(at)
            self.inputs.skip([drawn])
        elif self.plan.source.is_draft and isinstance(error, ReferenceFailed | IllegalInput):
            self.tally.skip_reason = message
            self.tally.skipped += 1
        else:
            if is_overloaded:
                message += "\nDraw what costs time with rng.size, and it is kept small."
            result = CaseResult(drawn.case.name, Verdict.JE, message)
            self.tally.failure = Failure(drawn.seed, drawn.text, result)
