"""The decisions among small inputs. Nothing here has a process, a clock or a file.

A Policy decides which seeds come next, whatever the solution is. A Pace decides how many inputs
the solution gets at once, and when its time is up.
"""

import copy
from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple, Self
from zlib import crc32

from judge_io.problems.cases import Case
from judge_io.problems.sizes import Sizes
from judge_io.stress.rng import MAX_SIZE_CLASS, Step, size_class_of

MIN_DIFFERENT = 100  # inputs that a pass must rest on, unless the generator seems to have no more
MAX_COUNTED = 1_000_000  # different inputs
# A generator seems to have no more after so many repeats in a row, or so many for each input.
REPEATS_THAT_EXHAUST, REPEATS_FOR_EACH_INPUT = 1000, 20
WINDOW, FEWEST_NEW = 32, 8  # seeds leap to larger sizes after so many that give so few new inputs
INPUTS_A_CLASS, LAST_CLASS_TO_LEAVE = 400, 2  # a steady search also leaps after so many inputs
MISSES_THAT_CLOSE = 10  # inputs of a size class in a row, which no reference could reach
LONGEST_SMALL_INPUT = 10_000  # bytes; in a steady search, longer ones are left to the ladder
MOST_DRAWN = 4096  # in one request to the generator
FIRST_BATCH, BATCH_GROWTH, BATCH_SECONDS = 3, 16, 1.0
SPARE_SECONDS = 0.05  # so that the last batch ends just past the time, and not just short of it


class Budget(NamedTuple):
    """When a search ends: after so many seeds or so many seconds, whichever comes first."""

    seeds: float = inf
    seconds: float = inf
    # Until MIN_DIFFERENT inputs have passed, it stays past `seconds` while this CPU time lasts.
    max_cpu_seconds: float = 0
    tool_seconds: float = inf  # of CPU, for each reference and for the generator
    # For the same result under any load: one core, only the solution's own CPU time on the clock,
    # and only different inputs that have an answer counted as seeds.
    is_steady: bool = False


class Drawn(NamedTuple):
    """A generated input."""

    seed: int
    text: bytes  # empty if the generator could not make one so large
    sizes: Sizes = ()
    step: Step | None = None  # for an input of the ladder

    @property
    def size_class(self) -> int:
        return size_class_of(self.seed) if self.sizes else 0

    def as_case(self) -> Case:
        if not self.step:
            sizes = self.sizes if self.seed & 1 else ()  # an even seed's are the smallest
            return Case(f"stress-{self.seed}", self.text, None, None, sizes)
        rung = "full" if self.step.reach == inf else "middle"
        return Case(f"{rung}-size-{self.step.name}", self.text, None, None, self.sizes)


class Policy:
    def __init__(self, first_seed: int, budget: Budget) -> None:
        self.next_seed, self.seeds_left = first_seed, budget.seeds
        self._is_steady = budget.is_steady
        self.skipped = self.repeats = 0  # as too large or illegal; as drawn before
        # Seeds leap over the classes below the smallest. Those above the largest are skipped.
        self._smallest_class, self._largest_class = 0, MAX_SIZE_CLASS
        self._seen: set[int] = set()  # checksums
        self._misses: Counter[int] = Counter()  # in a row, by size class
        self._repeats_in_a_row = self._in_window = self._new_in_window = 0
        self._draw_size, self.is_sized = WINDOW, False

    def far_ahead(self, distance: int) -> Self:
        """A policy for another core, which starts on later seeds with what this one has learnt."""
        other = copy.copy(self)
        other.next_seed, other.skipped, other._seen = self.next_seed + distance, 0, set()
        return other

    @property
    def is_exhausted(self) -> bool:
        """Does the generator seem to have nothing more within reach? It cannot be sure."""
        needed = max(REPEATS_THAT_EXHAUST, REPEATS_FOR_EACH_INPUT * len(self._seen))
        return self._repeats_in_a_row >= needed

    @property
    def can_draw(self) -> bool:
        return self.seeds_left > 0 and not (self._is_steady and self.is_exhausted)

    def seeds_to_draw(self) -> Sequence[int]:
        """The next seeds, less those that are too large. So there may be none."""
        if self._largest_class == MAX_SIZE_CLASS:
            return self._next_seeds
        return [seed for seed in self._next_seeds if size_class_of(seed) <= self._largest_class]

    def choose(self, drawn: list[Drawn]) -> list[Drawn]:
        """Take the inputs of the first of `seeds_to_draw`, and return those that are to be tried.

        It decides input by input, so how many the generator got through in time changes nothing.
        """
        seeds, chosen, leaps = self._next_seeds, [], False
        last_seed = seeds[-1]
        self.is_sized = self.is_sized or any(each.sizes for each in drawn)
        for each in drawn:
            last_seed, text = each.seed, each.text
            is_long = self._is_steady and len(text) > LONGEST_SMALL_INPUT and each.size_class
            if not text or is_long:
                self._keep_below(each.size_class)
                if not each.size_class:  # even the smallest are too large, and the search must end
                    self._repeats_in_a_row += 1
                break
            if self._is_new(text) or not self._is_steady:
                chosen.append(each)
            if len(chosen) == self.seeds_left:
                break
            self._in_window += 1
            if self._in_window == WINDOW and (leaps := self._end_window()):
                break
        used = seeds.index(last_seed) + 1
        self.next_seed += used * seeds.step
        # A batch that was cut short has wasted its other draws, so the next goes by those used.
        self._draw_size = min(max(WINDOW, 2 * used), MOST_DRAWN)
        self.seeds_left -= len(chosen) if self._is_steady else used
        self.skipped += 0 if self._is_steady else used - len(chosen)
        if leaps:
            self._leap()
        return chosen

    def note_answered(self, asked: list[Drawn], missed: list[Drawn]) -> None:
        """Of those that were asked about, the references were out of their depth on some."""
        self.note_skipped(len(missed))
        missed_seeds = {each.seed for each in missed}
        for each in asked if missed or self._misses.total() else ():
            size_class, is_missed = each.size_class, each.seed in missed_seeds
            self._misses[size_class] = self._misses[size_class] + 1 if is_missed else 0
            if self._misses[size_class] == MISSES_THAT_CLOSE:
                self._keep_below(size_class)

    def note_skipped(self, count: int) -> None:
        self.skipped += count
        self.seeds_left += count if self._is_steady else 0

    def note_retried(self, count: int) -> None:
        """So many that were skipped are to be asked about again."""
        self.skipped -= count
        self.seeds_left -= count

    @property
    def _next_seeds(self) -> range:
        stride, count = 1 << self._smallest_class, self._draw_size
        if not self._is_steady:  # where repeats do not count, the last new input may be far off
            count = int(min(count, self.seeds_left))
        return range(self.next_seed, self.next_seed + count * stride, stride)

    def _is_new(self, text: bytes) -> bool:
        if (checksum := crc32(text)) in self._seen:
            self.repeats += 1
            self._repeats_in_a_row += 1
            return False
        if len(self._seen) < MAX_COUNTED:
            self._seen.add(checksum)
        self._repeats_in_a_row = 0
        self._new_in_window += 1
        return True

    def _end_window(self) -> bool:
        """Is it time to leave the smallest sizes behind?"""
        is_used_up = self._new_in_window < FEWEST_NEW
        self._in_window = self._new_in_window = 0
        smallest = self._smallest_class
        has_had_its_share = len(self._seen) >= INPUTS_A_CLASS * (smallest + 1)
        moves_on = self._is_steady and has_had_its_share and smallest <= LAST_CLASS_TO_LEAVE
        return self.is_sized and smallest < self._largest_class and (is_used_up or moves_on)

    def _leap(self) -> None:
        if size_class_of(self.next_seed) == self._smallest_class:
            self.next_seed += 1 << self._smallest_class
        self._smallest_class += 1
        self._repeats_in_a_row, self._draw_size = 0, WINDOW

    def _keep_below(self, size_class: int) -> None:
        """Skip the seeds of this size class and above, from now on."""
        self._largest_class = min(self._largest_class, max(0, size_class - 1))
        self._smallest_class = min(self._smallest_class, self._largest_class)


class Pace:
    def __init__(self, budget: Budget) -> None:
        self.budget, self.batch_size, self.has_warmed_up = budget, FIRST_BATCH, False
        self.seconds_left, self._cpu_seconds_left = budget.seconds, budget.max_cpu_seconds

    def for_another_core(self) -> Self:
        other = copy.copy(self)
        other._cpu_seconds_left = 0  # the first core has the inputs that a pass needs
        return other

    def share_done(self, passed: int) -> float:
        is_timed = 0 < self.budget.seconds < inf
        by_time = 1 - self.seconds_left / self.budget.seconds if is_timed else 0
        return min(1, max(by_time, passed / self.budget.seeds))

    def is_out_of_time(self, has_too_few: bool) -> bool:
        may_stay = has_too_few and self._cpu_seconds_left > 0
        return self.has_warmed_up and self.seconds_left <= 0 and not may_stay

    def note_batch(self, tried: int, wall: float, cpu: float, solutions_cpu: float) -> None:
        """A batch of so many inputs took these seconds, with the drawing and the references."""
        is_steady = self.budget.is_steady
        if self.has_warmed_up or not tried:  # the first batch pays for compiling and start-up
            self.seconds_left -= solutions_cpu if is_steady else wall
            self._cpu_seconds_left -= solutions_cpu if is_steady else cpu
        self.has_warmed_up = True
        wanted = BATCH_SECONDS
        if self.seconds_left > 0:
            wanted = min(wanted, self.seconds_left + SPARE_SECONDS)
        growth = min(BATCH_GROWTH, wanted / ((cpu if is_steady else wall) + 1e-6))
        self.batch_size = max(1, int(tried * growth)) if tried else self.batch_size
