"""Finding the seeds on which chance gives a generator its highest limits and largest values."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from judge_io.stress.rng import Rng, Step, TooManyDraws

SEEDS = range(0, 1_000_000, 1000)  # added to the first
CHEAP_RUNG = Step(reach=50, cut_at=200, shaped_numbers=5000, most_numbers=10_000)
MOST_NUMBERS, MOST_SECONDS = 40_000, 0.5  # for all the seeds
NEARLY = 0.75  # as long
MOST_KINDS = 3
Widths = dict[int, tuple[list[int], float]]  # by seed: its limits, the highest first, and length


def scout(rng: Rng, length_of: Callable[[int], int], first: int, shape: str) -> Widths:
    widths, numbers, deadline = Widths(), 0, time.process_time() + MOST_SECONDS
    for seed in (first + ahead for ahead in SEEDS):
        rng.begin(seed, CHEAP_RUNG._replace(shape=shape))
        limits, length = rng.limits, 0.0
        with suppress(Exception):  # it is reported if a rung meets it
            try:
                length = length_of(seed)
            except TooManyDraws:
                length = inf
        widths[seed] = sorted(limits.values(), reverse=True), length
        numbers += min(rng.numbers_drawn, CHEAP_RUNG.most_numbers)
        if numbers > MOST_NUMBERS or time.process_time() > deadline:
            break
    return widths


def widest(widths: Widths) -> list[int]:
    """The first seed of the kind with the highest limits, and of each lower kind that is longer.

    On one rung, a longer input has larger values or more of them.
    """
    seeds, longest = [], -1.0
    for limits, length in sorted(widths.values(), reverse=True):
        if NEARLY * length > longest:
            alike = (seed for seed in widths if widths[seed][0] == limits)
            seeds.append(min(seed for seed in alike if widths[seed][1] >= NEARLY * length))
            longest = length
    return seeds[:MOST_KINDS]
