"""The search for a failing input: one loop that draws a batch, screens it and judges suspects."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple
from zlib import crc32

from judge_io.explain import explain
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
from judge_io.stress.generator import LOOSE_DRAFT, Drawn, Generator
from judge_io.stress.rng import MAX_SIZE_CLASS, size_class_of
from judge_io.stress.screen import Isolation, Mark, Plan, Screen, Screening
from judge_io.text import MB

MIN_DIFFERENT = 100  # inputs that a pass must rest on, unless the generator has no more
MAX_COUNTED = 1_000_000  # different inputs
REPEATS_THAT_EXHAUST = 1000  # after so many in a row, the generator is taken to have no more
FIRST_FRESH = 3  # inputs that are judged in a fresh process before any is screened
FEWEST_DRAWN, MOST_DRAWN = 32, 4096  # in one request to the generator
BATCH_GROWTH, BATCH_SECONDS, BATCH_BYTES = 16, 1.0, 4 * MB
SPARE_SECONDS = 0.05  # so that the last batch ends just past the time, and not just short of it
REFERENCE_SECONDS_GROWTH = 4
DEALING_PERIOD = 1009  # odd, or some hands would get all the large size classes


class Budget(NamedTuple):
    """When a search ends: after so many seeds or so many seconds, whichever comes first."""

    seeds: float = inf
    seconds: float = inf
    # Until MIN_DIFFERENT inputs have passed, it stays past `seconds` while this CPU time lasts.
    max_cpu_seconds: float = 0
    # For the same result under any load: one core, `seconds` of CPU time, and no input run twice.
    is_steady: bool = False


@dataclass
class Seeds:
    """The seeds that a search has yet to try. It leaps over the size classes that are used up."""

    next: int
    smallest_class: int = 0
    largest_class: int = MAX_SIZE_CLASS  # those above it are too large for the reference
    hand: int = 0  # which share of the seeds is this search's, when they are dealt out
    hands: int = 1

    def among_next(self, count: int) -> list[int]:
        """This search's own seeds among the next `count`."""
        stride = 1 << self.smallest_class
        seeds = range(self.next, self.next + count * stride, stride)
        return [seed for seed in seeds if seed % DEALING_PERIOD % self.hands == self.hand]

    def move_past(self, seed: int) -> None:
        self.next = seed + (1 << self.smallest_class)

    def leave_smallest_class(self) -> None:
        if size_class_of(self.next) == self.smallest_class:
            self.move_past(self.next)
        self.smallest_class += 1


class Failure(NamedTuple):
    seed: int
    input: bytes | None  # None if it could not be drawn
    cause: Attempt | CaseResult  # an attempt can be shrunk, and a result is final


@dataclass
class Tally:
    """What a search has found so far."""

    drawn: int = 0
    first_input: bytes = b""
    passed: int = 0
    checksums: set[int] = field(default_factory=set)  # of the inputs that passed
    first_trials: list[Trial] = field(default_factory=list)  # the first different ones that passed
    skipped: int = 0  # as too large or, from a draft, as illegal
    skip_reason: str = ""
    is_exhausted: bool = False  # every input that the generator can give was tried
    failure: Failure | None = None


class Search:
    def __init__(
        self, judge: Judge, generator: Generator, plan: Plan, seeds: Seeds, budget: Budget
    ) -> None:
        self.plan, self.seeds, self.budget, self.tally = plan, seeds, budget, Tally()
        self.batch_size = MIN_DIFFERENT
        self._judge, self._generator, self._screen = judge, generator, Screen(judge, plan)
        self._pending: list[Drawn] = []  # drawn, and not yet tried
        self._seen: set[int] = set()  # the checksums of all that were drawn
        self._draw_size, self._repeats_in_a_row = FEWEST_DRAWN, 0
        self._clock = self._cpu_clock if budget.is_steady else time.monotonic
        self._start_clocks()

    def warm_up(self) -> None:
        """Try the first inputs off the clock, since they pay for compiling and start-up."""
        # A loose draft's first inputs may be huge, and screening finds that out sooner.
        self._try_batch(FIRST_FRESH, is_screened=self.plan.source.name == LOOSE_DRAFT)
        self._start_clocks()

    def run(self, is_still_wanted: Callable[[int], bool]) -> Tally:
        """Before each batch, `is_still_wanted` is asked about the lowest seed not yet tried."""
        while not self._is_finished() and is_still_wanted(self.lowest_untried):
            start = self._clock()
            tried = self._try_batch(self.batch_size, is_screened=True)
            seconds_wanted = min(BATCH_SECONDS, self.seconds_left + SPARE_SECONDS)
            growth = min(BATCH_GROWTH, seconds_wanted / (self._clock() - start + 1e-6))
            self.batch_size = max(1, int(tried * growth), MIN_DIFFERENT - len(self.tally.checksums))
        return self.tally

    @property
    def lowest_untried(self) -> int:
        return self._pending[0].seed if self._pending else self.seeds.next

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - (self._clock() - self._start)

    @property
    def share_done(self) -> float:
        tried = self.tally.passed + self.tally.skipped
        by_seeds = tried / (tried + len(self._pending) + self.budget.seeds)
        spent = self._clock() - self._start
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
        return time.process_time() + children + self._generator.cpu_seconds

    def _is_finished(self) -> bool:
        if self.tally.failure or self._is_out_of_time():
            return True
        return not self._pending and not self._can_draw()

    def _can_draw(self) -> bool:
        has_only_repeats = self._repeats_in_a_row >= REPEATS_THAT_EXHAUST
        return self.budget.seeds > 0 and not (has_only_repeats and self.budget.is_steady)

    def _try_batch(self, size: int, is_screened: bool) -> int:
        """Try up to `size` inputs, and return how many."""
        try:
            self._draw_up_to(size)
        except JudgeError as error:
            if not self._pending:  # otherwise lower seeds come first, and it will come again
                result = CaseResult(f"stress-{self.seeds.next}", Verdict.JE, str(error))
                self.tally.failure = Failure(self.seeds.next, None, result)
        batch = self._pending[:size]
        screening = Screening([Mark.UNSURE] * len(batch))
        if is_screened and batch:
            screening = self._screen.mark([drawn.case for drawn in batch])
        tried = self._settle(batch, screening)
        del self._pending[:tried]
        if screening.slow_places:
            self._note_too_large(min(batch[at].size_class for at in screening.slow_places))
        has_every_size = self.seeds.largest_class == MAX_SIZE_CLASS
        has_only_repeats = self._repeats_in_a_row >= REPEATS_THAT_EXHAUST
        is_all_tried = not self._pending or self._seen <= self.tally.checksums
        self.tally.is_exhausted = has_every_size and has_only_repeats and is_all_tried
        return tried

    def _draw_up_to(self, size: int) -> None:
        room = BATCH_BYTES - sum([len(drawn.text) for drawn in self._pending])
        while len(self._pending) < size and room > 0 and self._can_draw():
            drawn = self._draw()
            self._pending += drawn
            room -= sum([len(each.text) for each in drawn])
            if self._is_out_of_time():
                break

    def _draw(self) -> list[Drawn]:
        """Draw the next few inputs. If most are repeats, move on to larger ones."""
        seeds, largest = self.seeds, self.seeds.largest_class
        upcoming = seeds.among_next(self._draw_size * seeds.hands)
        upcoming = upcoming[: int(min(self._draw_size, self.budget.seeds))]
        wanted = upcoming
        if largest < MAX_SIZE_CLASS:
            wanted = [seed for seed in upcoming if size_class_of(seed) <= largest]
        drawn = self._generator.draw_some(wanted) if wanted else []
        if len(drawn) < len(wanted):
            upcoming = upcoming[: upcoming.index(wanted[len(drawn)])]
        seeds.move_past(upcoming[-1])
        if unmade := [each for each in drawn if not each.text]:
            drawn = [each for each in drawn if each.text]
            self._note_too_large(min(each.size_class for each in unmade))
        self.tally.drawn += len(drawn)
        self.tally.first_input = self.tally.first_input or b"".join(each.text for each in drawn[:1])
        skipped = len(upcoming) - len(drawn)
        new = self._those_not_seen(drawn)
        self._repeats_in_a_row = 0 if new else self._repeats_in_a_row + len(upcoming)
        if 4 * len(new) >= len(drawn):
            self._draw_size = min(2 * self._draw_size, MOST_DRAWN)
        else:
            self._draw_size = FEWEST_DRAWN
            if any(each.is_sized for each in drawn):
                self._move_to_larger_inputs()
        kept = new if self.budget.is_steady else drawn
        self.tally.skipped += skipped
        self.budget = self.budget._replace(seeds=self.budget.seeds - skipped - len(kept))
        return kept

    def _those_not_seen(self, drawn: list[Drawn]) -> list[Drawn]:
        if len(self._seen) >= MAX_COUNTED:
            return drawn
        new = []
        for each in drawn:
            if (checksum := crc32(each.text)) not in self._seen:
                self._seen.add(checksum)
                new.append(each)
        return new

    def _move_to_larger_inputs(self) -> None:
        seeds = self.seeds
        if seeds.smallest_class == seeds.largest_class and len(self._seen) < MIN_DIFFERENT:
            self._give_the_reference_longer()
        if seeds.smallest_class < seeds.largest_class:
            seeds.leave_smallest_class()

    def _note_too_large(self, size_class: int) -> None:
        seeds = self.seeds
        if size_class == 0:  # slow on the least of inputs, which says nothing about their size
            self._give_the_reference_longer()
            return
        seeds.largest_class = min(seeds.largest_class, size_class - 1)
        seeds.smallest_class = min(seeds.smallest_class, seeds.largest_class)
        fitting = [each for each in self._pending if each.size_class <= seeds.largest_class]
        self._skip([each for each in self._pending if each.size_class > seeds.largest_class])
        self._pending = fitting

    def _give_the_reference_longer(self) -> None:
        if self.plan.reference_seconds < self._judge.reference_limits().cpu_seconds:
            self.plan.reference_seconds *= REFERENCE_SECONDS_GROWTH
            self.seeds.largest_class = MAX_SIZE_CLASS

    def _skip(self, too_large: list[Drawn]) -> None:
        """Forget them too, so that they can come again if the reference is given longer."""
        self.tally.skipped += len(too_large)
        self._seen -= {crc32(each.text) for each in too_large} - self.tally.checksums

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
            self._skip([drawn])
            return
        if mark is Mark.ILLEGAL and is_draft and tally.skip_reason:
            tally.skipped += 1
            return
        try:
            attempt = self._screen.judge_afresh(drawn.case)
        except CompileError as error:
            result = CaseResult(self.plan.file.name, Verdict.CE, str(error))
            tally.failure = Failure(drawn.seed, None, result)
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
            self._skip([drawn])
        elif self.plan.source.is_draft and isinstance(error, ReferenceFailed | IllegalInput):
            self.tally.skip_reason = message
            self.tally.skipped += 1
        else:
            if is_overloaded:
                message += "\nDraw what costs time with rng.size, and it is kept small."
            result = CaseResult(drawn.case.name, Verdict.JE, message)
            self.tally.failure = Failure(drawn.seed, drawn.text, result)
