"""The inputs that a search has yet to try: which seeds come next, and how large they may be."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf
from zlib import crc32

from judge_io.results import JudgeError
from judge_io.stress.generator import Drawn, Generator
from judge_io.stress.rng import MAX_SIZE_CLASS, size_class_of

MAX_COUNTED = 1_000_000  # different inputs
REPEATS_THAT_EXHAUST = 1000  # after so many in a row, the generator is taken to have no more
FEWEST_DRAWN, MOST_DRAWN = 32, 4096  # in one request to the generator
DEALING_PERIOD = 1009  # odd, or some hands would get all the large size classes
SEEDS_FOR_VARIETY, FEWEST_CHANGES = 200, 5


@dataclass
class Seeds:
    """The seeds that are still to be drawn. They leap over the size classes that are used up."""

    next: int
    left: float = inf  # how many more
    smallest_class: int = 0
    largest_class: int = MAX_SIZE_CLASS  # those above it are too large for the reference
    hand: int = 0  # which share is this search's, when they are dealt out to several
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

    def deal(self, hands: int) -> list["Seeds"]:
        """Share the seeds out, so that each is drawn by exactly one search."""
        dealt = []
        for hand in range(hands):
            share = Seeds(self.next, inf, self.smallest_class, self.largest_class, hand, hands)
            if self.left < inf:
                periods, rest = divmod(int(self.left), DEALING_PERIOD)
                share.left = periods * len(share.among_next(DEALING_PERIOD))
                share.left += len(share.among_next(rest))
            dealt.append(share)
        return dealt


class Inputs:
    def __init__(self, generator: Generator, seeds: Seeds, skips_repeats: bool) -> None:
        self.generator, self.seeds, self._skips_repeats = generator, seeds, skips_repeats
        self.pending: list[Drawn] = []  # drawn and not yet tried, in the order of their seeds
        self.seen: set[int] = set()  # the checksums of all that were drawn
        self.too_large = 0  # how many were skipped for their size
        self._first: list[Drawn] = []
        self._draw_size, self._repeats, self._repeats_in_a_row = FEWEST_DRAWN, 0, 0

    @property
    def has_only_repeats(self) -> bool:
        return self._repeats_in_a_row >= REPEATS_THAT_EXHAUST

    @property
    def wants_a_larger_class(self) -> bool:
        """Are the inputs used up, of every size that the reference can take?"""
        is_at_the_top = self.seeds.smallest_class == self.seeds.largest_class < MAX_SIZE_CLASS
        return is_at_the_top and self._repeats_in_a_row > 0

    def can_draw(self) -> bool:
        return self.seeds.left > 0 and not (self.has_only_repeats and self._skips_repeats)

    def draw(self) -> int:
        """Add a few inputs to those pending, and return their size in bytes."""
        count, drawn = self._draw_next_seeds()
        self._first = self._first or drawn[:1]
        new = self._those_not_seen(drawn)
        self._repeats += len(drawn) - len(new)
        self._repeats_in_a_row = 0 if new else self._repeats_in_a_row + count
        are_mostly_repeats = 4 * len(new) < len(drawn)
        doubled = min(2 * self._draw_size, MOST_DRAWN)
        self._draw_size = FEWEST_DRAWN if are_mostly_repeats else doubled
        can_grow = self.seeds.smallest_class < self.seeds.largest_class
        if are_mostly_repeats and can_grow and any(each.is_sized for each in drawn):
            self.seeds.leave_smallest_class()
        kept = new if self._skips_repeats else drawn
        self.too_large += count - len(drawn)
        self.seeds.left -= count - len(drawn) + len(kept)
        self.pending += kept
        return sum([len(each.text) for each in kept])

    def skip(self, too_large: list[Drawn]) -> None:
        """Forget them too, so that they count as new if the reference is later given longer."""
        self.too_large += len(too_large)
        self.seen -= {crc32(each.text) for each in too_large}

    def keep_below(self, size_class: int) -> None:
        """Skip the inputs of this size class and above, from now on."""
        largest = self.seeds.largest_class = min(self.seeds.largest_class, max(0, size_class - 1))
        self.seeds.smallest_class = min(self.seeds.smallest_class, largest)
        self.skip([each for each in self.pending if each.size_class > largest])
        self.pending = [each for each in self.pending if each.size_class <= largest]
        self._repeats_in_a_row = 0

    def allow_every_size(self) -> None:
        self.seeds.largest_class, self._repeats_in_a_row = MAX_SIZE_CLASS, 0

    def require_use_of_the_seed(self) -> None:
        """Raise JudgeError if the generator gives the same input for seed after seed."""
        if len(self.seen) > max(1, min(self._repeats, SEEDS_FOR_VARIETY)):
            return
        (first,) = self._first
        again = self.generator.draw_some(range(first.seed, first.seed + SEEDS_FOR_VARIETY))
        changes = sum(before.text != after.text for before, after in pairwise(again))
        is_constant = not changes and len(self.seen) == 1
        goes_by_the_clock = {first, again[0]} != set(self.generator.draw_some([first.seed]))
        if changes < FEWEST_CHANGES and (is_constant or goes_by_the_clock):
            habit = "may go by the clock" if goes_by_the_clock else "always gives the same input"
            raise JudgeError(
                f"the generator ignores its seed, and {habit}."
                " Draw from rng, or from the seed, which is a program's last argument"
            )

    def _draw_next_seeds(self) -> tuple[int, list[Drawn]]:
        """Return how many seeds were used, and the inputs of those that are not too large."""
        seeds = self.seeds
        # Seeds that leap can miss a hand for long, but every hand has some in a whole period.
        used = seeds.among_next(max(self._draw_size * seeds.hands, DEALING_PERIOD))
        used = wanted = used[: int(min(self._draw_size, seeds.left))]
        if seeds.largest_class < MAX_SIZE_CLASS:
            wanted = [seed for seed in used if size_class_of(seed) <= seeds.largest_class]
        drawn = self.generator.draw_some(wanted) if wanted else []
        if len(drawn) < len(wanted):
            used = used[: used.index(wanted[len(drawn)])]
        seeds.move_past(used[-1])
        if unmade := [each.size_class for each in drawn if not each.text]:
            self.keep_below(min(unmade))
        return len(used), [each for each in drawn if each.text]

    def _those_not_seen(self, drawn: list[Drawn]) -> list[Drawn]:
        if len(self.seen) >= MAX_COUNTED:
            return drawn
        new = []
        for each in drawn:
            if (checksum := crc32(each.text)) not in self.seen:
                self.seen.add(checksum)
                new.append(each)
        return new
