"""Which inputs are tried, from tiny ones to the statement's limits. Nothing here has a clock.

A rung is a list of recipes, which are drawn and tried as one batch.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

from judge_io.stress.recipes import (
    FULL_SIZE,
    RANDOM,
    SHAPES,
    VARIED,
    Drawn,
    Recipe,
    Shape,
    Sizes,
    covers,
    highest_of,
    small_recipe,
)

Rung = list[Recipe]
Draw = Callable[[Rung], list[Drawn]]

# The size class of each small rung. The first line has 2,000 seeds, and the other lines make up
# for repeated inputs and for those that the reference cannot answer.
SMALL_CLASSES = [
    *(0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6),
    *(3, 2, 1, 0) * 16,
    *sorted([*range(4, 14)] * 40),
]
SEEDS_A_RUNG = 125
LAST_CLASS, SEEDS_A_LAST_RUNG = 13, 2000  # enough to find the last few of a thousand inputs
MIDDLE_SCALES = [
    *(3**power for power in range(2, 7)),  # these rungs are cheap, so each has every shape
    *(2**power for power in range(11, 20)),  # these have few inputs, so they are closer together
    *(100**power for power in range(4, 10)),  # a size past a million is a value, and no length
]
GROWTH = 1.1  # of the scale, from shape to shape within a rung; it fills the gaps between rungs
LOWERED_TO = (0, 0.5)  # each size is also tried this far up its range
SURVEY_SCALE, SURVEY_SEEDS, MOST_BRANCHES = 10, 100, 3
PURITIES = (1, 0.9, 0)
REDRAWS = 10  # times a generator's usual draws; past that, it is rejecting the shape's values


class Survey(NamedTuple):
    """What a few cheap inputs show about a generator."""

    limits: Sizes
    # A generator may branch by chance, with other limits on each branch. Each entry has the seeds
    # that take one branch, and a shape. If one size must be low for the rest to reach their
    # limits, as under a limit on a total, that shape lowers it.
    branches: list[tuple[list[int], Shape]]
    shapes: list[Shape]  # each with the highest purity at which the generator gives an input


def small_rungs() -> Iterator[Rung]:
    seeds = [count((1 << each) - 1, 2 << each) for each in range(LAST_CLASS + 1)]
    for size_class in SMALL_CLASSES:
        length = SEEDS_A_LAST_RUNG if size_class == LAST_CLASS else SEEDS_A_RUNG
        yield list(map(small_recipe, islice(seeds[size_class], length)))


def large_rungs(survey: Survey, first_seed: int) -> Iterator[Rung]:
    """The middle rungs, each with every shape, and then a rung for each shape at full size."""
    single = [shape for shape in survey.shapes if shape.seeds == 1]
    seeds_of_widest, widest = survey.branches[0]
    variations = variations_of(survey.limits, widest)
    seeds = count(first_seed)
    for scale in MIDDLE_SCALES:
        if 2 * scale <= max(survey.limits.values()):
            shapes = enumerate(lowered_like(widest, single))
            yield [Recipe(next(seeds), scale * GROWTH**at, shape) for at, shape in shapes] + [
                Recipe(next(seeds), scale, shape) for shape in variations
            ]
    for seeds_of_branch, branch in survey.branches:
        for seed, shape in zip(cycle(seeds_of_branch), lowered_like(branch, single)):
            yield [Recipe(seed, FULL_SIZE, shape)]
    for shape in variations:
        yield [Recipe(seeds_of_widest[0], FULL_SIZE, shape)]
    for shape in survey.shapes:
        if shape.seeds > 1:
            yield [Recipe(seed, FULL_SIZE, shape) for seed in islice(seeds, shape.seeds)]


def lowered_like(model: Shape, shapes: list[Shape]) -> list[Shape]:
    return [each._replace(lowered=model.lowered, lowered_to=model.lowered_to) for each in shapes]


def variations_of(limits: Sizes, widest: Shape) -> list[Shape]:
    """Shapes that each lower one size. If `widest` lowers a size too, one more lowers none."""
    lowered = [
        VARIED._replace(lowered=place, lowered_to=share) for place in limits for share in LOWERED_TO
    ]
    return [VARIED, *lowered] if widest.lowered else lowered


def take_survey(draw: Draw, first_seed: int) -> Survey | None:
    """Return None if the generator draws no size."""
    seeds = range(first_seed, first_seed + SURVEY_SEEDS)
    inputs = [each for each in draw([Recipe(n, SURVEY_SCALE, RANDOM) for n in seeds]) if each.sizes]
    if not inputs:
        return None
    widest = widest_among(inputs)[0][0]
    # Under a limit on the total, as in `rng.size(1, 200_000 // cases)`, one size frees another.
    for place in widest.limits:
        lowered = RANDOM._replace(lowered=place, lowered_to=0)
        (freed,) = draw([widest.recipe._replace(shape=lowered)])
        if not covers(widest.limits, freed.limits):
            inputs.append(freed)
    branches = [
        ([each.recipe.seed for each in branch], branch[0].recipe.shape or RANDOM)
        for branch in widest_among(inputs)[:MOST_BRANCHES]
    ]
    give_up_at = REDRAWS * (100 + max(each.numbers for each in inputs))

    def can_give(shape: Shape) -> bool:
        bounded = shape._replace(give_up_at=give_up_at)
        return bool(draw([widest.recipe._replace(shape=bounded)])[0].text)

    shapes = [purest(shape, can_give) for shape in SHAPES]
    return Survey(highest_of(*(each.limits for each in inputs)), branches, shapes)


def purest(shape: Shape, can_give: Callable[[Shape], bool]) -> Shape:
    """A generator that draws until two values differ would wait for ever for equal values."""
    *purer, mixed = (shape._replace(purity=each) for each in PURITIES)
    return next(filter(can_give, purer), mixed)


def widest_among(inputs: Iterable[Drawn]) -> list[list[Drawn]]:
    """Group inputs by their limits, and keep the groups that no other covers, the highest first."""
    groups = defaultdict(list)
    for each in inputs:
        groups[tuple(each.limits.items()), each.value_bits].append(each)
    widest: list[list[Drawn]] = []
    for group in sorted(groups.values(), key=lambda group: rank(group[0]), reverse=True):
        if not any(is_as_wide(kept[0], group[0]) for kept in widest):
            widest.append(group)
    return widest


def rank(drawn: Drawn) -> tuple[list[int], int]:
    return sorted(drawn.limits.values(), reverse=True), drawn.value_bits


def is_as_wide(wide: Drawn, other: Drawn) -> bool:
    return covers(wide.limits, other.limits) and wide.value_bits >= other.value_bits
