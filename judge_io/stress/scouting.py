"""Finding a seed for each kind of input, where a generator leaves its limits to chance."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from judge_io.problems.sizes import Sizes, covers
from judge_io.stress.rng import Rng, Step, TooManyDraws

SEEDS = range(0, 1_000_000, 1000)  # added to the first
CHEAP_RUNG = Step(reach=50, cut_at=200, shaped_numbers=5000, most_numbers=10_000)
MOST_NUMBERS, MOST_SECONDS = 40_000, 0.5  # for all the seeds
NEARLY = 0.75  # as long
MOST_KINDS = 4


class Width(NamedTuple):
    """What chance allowed one input."""

    limits: Sizes  # the highest that each place was given
    value_bits: int  # of the widest range given to `number` or `numbers`
    length: float  # on the cheap rung, which shows values and sizes that are chosen in other ways

    def covers(self, other: "Width") -> bool:
        is_as_high = covers(self.limits, other.limits)
        is_as_long = self.length >= NEARLY * other.length
        return is_as_high and is_as_long and self.value_bits >= other.value_bits

    def rank(self) -> tuple[list[int], int, float]:
        highest_first = sorted((high for _, high in self.limits), reverse=True)
        return highest_first, self.value_bits, self.length


def scout(rng: Rng, length_of: Callable[[int], int], first: int, shape: str) -> dict[int, Width]:
    widths, numbers, deadline = {}, 0, time.process_time() + MOST_SECONDS
    for seed in (first + ahead for ahead in SEEDS):
        rng.begin(seed, CHEAP_RUNG._replace(shape=shape))
        length = 0.0
        with suppress(Exception):  # it is reported if a rung meets it
            try:
                length = length_of(seed)
            except TooManyDraws:
                length = inf
        widths[seed] = Width(tuple(rng.limits.items()), rng.widest_range.bit_length(), length)
        numbers += min(rng.numbers_drawn, CHEAP_RUNG.most_numbers)
        if numbers > MOST_NUMBERS or time.process_time() > deadline:
            break
    return widths


def widest(widths: dict[int, Width]) -> list[int]:
    """The first seed for each kind that no other covers, from the highest limit down."""
    kinds: list[Width] = []
    for width in sorted(widths.values(), key=Width.rank, reverse=True):
        if len(kinds) < MOST_KINDS and not any(kind.covers(width) for kind in kinds):
            kinds.append(width)
    return [min(seed for seed in widths if widths[seed].covers(kind)) for kind in kinds]
