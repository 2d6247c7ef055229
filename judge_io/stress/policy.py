"""Every decision of a search. It has no process, clock or file: search.py tells it what happened.

It decides which seeds come next, how large their inputs may be, how long the reference may take,
and when to stop.
"""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from typing import NamedTuple, Self
from zlib import crc32

from judge_io.stress.rng import MAX_SIZE_CLASS, size_class_of
from judge_io.text import MB

MIN_DIFFERENT = 100  # inputs that a pass must rest on, unless the generator seems to have no more
MAX_COUNTED = 1_000_000  # different inputs
# A generator seems to have no more after so many repeats in a row, or so many for each input.
REPEATS_THAT_EXHAUST, REPEATS_FOR_EACH_INPUT = 1000, 20
FEWEST_DRAWN, MOST_DRAWN = 32, 4096  # in one request to the generator
FIRST_BATCH, BATCH_GROWTH, BATCH_SECONDS, BATCH_BYTES = 3, 16, 1.0, 4 * MB
SPARE_SECONDS = 0.05  # so that the last batch ends just past the time, and not just short of it
FIRST_REFERENCE_SECONDS, REFERENCE_SECONDS_GROWTH = 0.02, 4


class Budget(NamedTuple):
    """When a search ends: after so many seeds or so many seconds, whichever comes first."""

    seeds: float = inf
    seconds: float = inf
    # Until MIN_DIFFERENT inputs have passed, it stays past `seconds` while this CPU time lasts.
    max_cpu_seconds: float = 0
    # For the same result under any load: one core, `seconds` of CPU time, and no input run twice.
    is_steady: bool = False


class Drawn(NamedTuple):
    """A generated input."""

    seed: int
    text: bytes  # empty if the generator could not make one so large
    is_sized: bool  # `rng.size` had a part in it

    @property
    def size_class(self) -> int:
        return size_class_of(self.seed) if self.is_sized else 0


class Outcome(Enum):
    """What became of one input."""

    PASSED = auto()
    PASSED_SLOWLY = auto()  # the reference took over `reference_seconds`
    TOO_LARGE = auto()  # for the reference to answer at all
    ILLEGAL = auto()  # and from a draft, which cannot know better
    FAILED = auto()


class Stop(Enum):
    """Why a search has ended."""

    FAILURE = auto()
    COUNT = auto()
    TIME = auto()
    REPEATS = auto()  # the sizes that the reference can take give nothing new


@dataclass
class Counts:
    passed: int = 0
    checksums: set[int] = field(default_factory=set)  # of the inputs that passed
    skipped: int = 0  # as too large or illegal
    repeats: int = 0  # inputs that had been drawn before


class Policy:
    def __init__(self, first_seed: int, budget: Budget, most_reference_seconds: float) -> None:
        self.budget, self.counts = budget, Counts()
        self.next_seed, self._seeds_left = first_seed, budget.seeds
        self.reference_seconds = FIRST_REFERENCE_SECONDS  # an input that takes longer is too large
        self._most_reference_seconds = most_reference_seconds
        # Seeds leap over the classes below the smallest. Those above the largest are skipped.
        self._smallest_class, self._largest_class = 0, MAX_SIZE_CLASS
        self._pending: list[Drawn] = []  # drawn and not yet tried, in the order of their seeds
        self._bytes_drawn = 0  # since the last batch
        self._seen: set[int] = set()  # the checksums of those that are pending or were tried
        self._repeats_in_a_row = 0  # at the sizes that are drawn now
        self._draw_size, self._batch_size = FEWEST_DRAWN, FIRST_BATCH
        self._is_sized = self._has_failed = self.has_warmed_up = False
        self._seconds = self._cpu_seconds = self._batch_start = 0.0

    def far_ahead(self, distance: int) -> Self:
        """A policy for another core, which starts on later seeds with what this one has learnt."""
        other = copy.copy(self)
        other.next_seed += distance
        other.counts, other._pending, other._seen = Counts(), [], set()
        other.budget = self.budget._replace(max_cpu_seconds=0)
        return other

    # What it is asked.

    @property
    def stop(self) -> Stop | None:
        if self._has_failed:
            return Stop.FAILURE
        if not self._pending and not self._can_draw:
            return Stop.REPEATS if self._seeds_left else Stop.COUNT
        owes_first_batch = self._pending and not self.has_warmed_up
        return Stop.TIME if self.is_out_of_time and not owes_first_batch else None

    @property
    def is_out_of_time(self) -> bool:
        may_stay = self.has_too_few and self._cpu_seconds < self.budget.max_cpu_seconds
        return self.seconds_left <= 0 and not may_stay

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - self._seconds

    @property
    def has_too_few(self) -> bool:
        return len(self.counts.checksums) < MIN_DIFFERENT and not self.is_exhausted

    @property
    def is_exhausted(self) -> bool:
        """Does the generator seem to have nothing more to try, at any size? It cannot be sure."""
        is_at_the_top = self._smallest_class == MAX_SIZE_CLASS or not self._is_sized
        if not (self._has_only_repeats and is_at_the_top):
            return False
        return not self._pending or self._seen <= self.counts.checksums

    @property
    def share_done(self) -> float:
        untried = len(self._pending) + self._seeds_left
        by_seeds = self.counts.passed / max(1, self.counts.passed + untried)
        return min(1, max(by_seeds, self._seconds / max(self.budget.seconds, SPARE_SECONDS)))

    @property
    def wants_more_inputs(self) -> bool:
        """Is the next step, if it does not stop, to draw? If not, it is to try a batch."""
        has_room = len(self._pending) < self._batch_size and self._bytes_drawn < BATCH_BYTES
        # Where new inputs are rare, half of the time that was left is kept for trying them.
        has_time = self._seconds - self._batch_start < self.seconds_left or self.has_too_few
        has_time = has_time and not self.is_out_of_time
        return not self._pending or (has_room and has_time and self._can_draw)

    def seeds_to_draw(self) -> Sequence[int]:
        """The next seeds, less those that are too large. So there may be none."""
        if self._largest_class == MAX_SIZE_CLASS:
            return self._next_seeds
        return [seed for seed in self._next_seeds if size_class_of(seed) <= self._largest_class]

    def batch(self) -> list[Drawn]:
        return self._pending[: self._batch_size]

    # What it is told.

    def note_time(self, wall_seconds: float, cpu_seconds: float) -> None:
        """This much more time has passed."""
        self._seconds += cpu_seconds if self.budget.is_steady else wall_seconds
        self._cpu_seconds += cpu_seconds

    def note_drawn(self, drawn: list[Drawn]) -> None:
        """Take the inputs of the first of `seeds_to_draw`: one at least, if there were any."""
        seeds = self._next_seeds
        used = seeds.index(drawn[-1].seed) + 1 if drawn else len(seeds)
        self.next_seed += used * seeds.step
        made = [each for each in drawn if each.text]
        new = self._those_not_seen(made)
        kept = new if self.budget.is_steady else made
        self._pending += kept
        self._bytes_drawn += sum([len(each.text) for each in kept])
        self._seeds_left -= used - len(made) + len(kept)
        self.counts.skipped += used - len(made)
        self.counts.repeats += len(made) - len(new)
        self._repeats_in_a_row = 0 if new else self._repeats_in_a_row + len(made)
        self._is_sized = self._is_sized or any(each.is_sized for each in drawn)
        self._draw_size = min(2 * self._draw_size, MOST_DRAWN)
        if len(made) < len(drawn):
            self._keep_below(min(each.size_class for each in drawn if not each.text))
        elif 4 * len(new) < len(made):
            self._draw_size = FEWEST_DRAWN
            self._look_at_larger_inputs()

    def note_tried(self, outcomes: list[Outcome]) -> None:
        """Take the outcomes of the first of `batch`."""
        counts, slow_classes, passed = self.counts, set(), Outcome.PASSED
        for drawn, outcome in zip(self._pending, outcomes, strict=False):
            if outcome is passed or outcome is Outcome.PASSED_SLOWLY:
                counts.passed += 1
                if len(counts.checksums) < MAX_COUNTED:
                    counts.checksums.add(crc32(drawn.text))
            if outcome is passed:  # nearly all are, so they are spared the rest
                continue
            self._has_failed |= outcome is Outcome.FAILED
            counts.skipped += outcome is Outcome.ILLEGAL
            if outcome is Outcome.TOO_LARGE:
                self._skip([drawn])
            if outcome in (Outcome.TOO_LARGE, Outcome.PASSED_SLOWLY):
                slow_classes.add(drawn.size_class)
        del self._pending[: len(outcomes)]
        if 0 in slow_classes:  # slow on the smallest inputs, so not because of their size
            self._give_the_reference_longer()
        elif slow_classes:
            self._keep_below(min(slow_classes))
        self._size_the_next_batch(len(outcomes))

    # How it decides.

    @property
    def _next_seeds(self) -> range:
        stride, count = 1 << self._smallest_class, int(min(self._draw_size, self._seeds_left))
        return range(self.next_seed, self.next_seed + count * stride, stride)

    @property
    def _has_only_repeats(self) -> bool:
        needed = max(REPEATS_THAT_EXHAUST, REPEATS_FOR_EACH_INPUT * len(self._seen))
        return self._repeats_in_a_row >= needed

    @property
    def _can_draw(self) -> bool:
        return self._seeds_left > 0 and not (self.budget.is_steady and self._has_only_repeats)

    def _those_not_seen(self, drawn: list[Drawn]) -> list[Drawn]:
        if len(self._seen) >= MAX_COUNTED:
            return drawn
        new = []
        for each in drawn:
            if (checksum := crc32(each.text)) not in self._seen:
                self._seen.add(checksum)
                new.append(each)
        return new

    def _look_at_larger_inputs(self) -> None:
        """The smallest are mostly repeats: leap over their seeds, or else make room above them."""
        if self._is_sized and self._smallest_class < self._largest_class:
            if size_class_of(self.next_seed) == self._smallest_class:
                self.next_seed += 1 << self._smallest_class
            self._smallest_class += 1
            self._repeats_in_a_row = 0
        elif self._largest_class < MAX_SIZE_CLASS and len(self._seen) < MIN_DIFFERENT:
            self._give_the_reference_longer()

    def _give_the_reference_longer(self) -> None:
        if self.reference_seconds < self._most_reference_seconds:
            self.reference_seconds *= REFERENCE_SECONDS_GROWTH
            self._largest_class, self._repeats_in_a_row = MAX_SIZE_CLASS, 0

    def _keep_below(self, size_class: int) -> None:
        """Skip the inputs of this size class and above, from now on."""
        largest = self._largest_class = min(self._largest_class, max(0, size_class - 1))
        self._smallest_class = min(self._smallest_class, largest)
        self._skip([each for each in self._pending if each.size_class > largest])
        self._pending = [each for each in self._pending if each.size_class <= largest]
        self._repeats_in_a_row = 0

    def _skip(self, too_large: list[Drawn]) -> None:
        """Forget them too, so that they count as new if the reference is later given longer."""
        self.counts.skipped += len(too_large)
        self._seen -= {crc32(each.text) for each in too_large} - self.counts.checksums

    def _size_the_next_batch(self, tried: int) -> None:
        seconds_taken = self._seconds - self._batch_start
        if not self.has_warmed_up:  # the first batch pays for compiling and start-up
            self.has_warmed_up, self._seconds, self._cpu_seconds = True, 0, 0
        self._batch_start, self._bytes_drawn = self._seconds, 0
        seconds_wanted = min(BATCH_SECONDS, self.seconds_left + SPARE_SECONDS)
        growth = min(BATCH_GROWTH, seconds_wanted / (seconds_taken + 1e-6))
        self._batch_size = max(1, int(tried * growth), MIN_DIFFERENT - len(self.counts.checksums))
