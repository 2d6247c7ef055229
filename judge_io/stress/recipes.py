"""How a generated input is described: by its recipe before it is drawn, and by its sizes after.

seed    starts the random draws
scale   how far above its low end each `rng.size` may go
shape   how the sizes are chosen, how the values are spread, and in what order
place   the line and column of a call of `rng.size` in the generator
"""

import sys
from math import inf, isqrt, prod
from typing import NamedTuple

Place = tuple[int, int]
Sizes = dict[Place, int]
FULL_SIZE = sys.float_info.max  # the scale at which every size reaches its limit
ROUND_SEED = 1 << 20  # from any multiple of this, the size classes start again at the smallest
# The scale of a small input, by its seed's size class. Scales grow more slowly than the classes
# become rare, so that the larger inputs take a bounded share of a search.
SMALL_SCALES = [isqrt(9 * 3**size_class) for size_class in range(21)]
BYTES_A_NUMBER = 8


class Shape(NamedTuple):
    """One way to draw a large input. Each default is that of the random shape."""

    name: str
    values: str = "distinct"  # or "close", "repeating", "highest" or "lowest"
    order: str = ""  # or "ascending" or "descending"
    odd_one: int | None = None  # the index of one value that is at the other end of the range
    tree: str = "random"
    graph: str = "random"
    walls: float | None = 0.3  # their share of a grid; None is one winding corridor
    sizes_from: float = 1  # each size is drawn between this share of its range and the top
    seeds: int = 1  # how many inputs of full size it gets, if they are cheap
    # An input of many cases gets only tiny ones after so many numbers. More would find a slow
    # solution more surely, and would make every check longer.
    cut_at: int = 300_000
    # ladder.py sets the rest, to suit the generator.
    lowered: Place | None = None  # one size that goes only a share of the way up its range
    lowered_to: float = 1
    purity: float = 1  # the chance that `rng.number` keeps to `values`; at 0, no value does
    give_up_at: int = 10**7  # numbers


SHORT = 50_000  # numbers, for a shape that one case shows as well as many
RANDOM = Shape("random", cut_at=10**6)
VARIED = Shape("varied", cut_at=SHORT)  # ladder.py makes two of these for each size
SHAPES = (
    RANDOM,
    Shape("ascending", order="ascending", tree="path", graph="band", walls=None),
    Shape("descending", order="descending", tree="left path", graph="star", walls=0.1),
    Shape("highest", "highest", tree="star", graph="lollipop", walls=0.9),
    Shape("lowest", "lowest", tree="balanced", graph="pieces", walls=0),
    Shape("repeating", "repeating", tree="zigzag", graph="dense", walls=0.5),
    Shape("close", "close", graph="band", walls=0, cut_at=SHORT),
    Shape("low-first", "highest", odd_one=0, tree="path", graph="band", cut_at=SHORT),
    Shape("low-last", "highest", odd_one=-1, tree="path", graph="band", cut_at=SHORT),
    Shape("high-first", "lowest", odd_one=0, tree="path", graph="band", cut_at=SHORT),
    Shape("high-last", "lowest", odd_one=-1, tree="path", graph="band", cut_at=SHORT),
    # One number in 41 is prime near 10 ** 18, so 200 of them nearly always hold a prime.
    Shape("near-the-top", sizes_from=0.9, seeds=200),
    Shape("anywhere", sizes_from=0, seeds=50),
)


class Recipe(NamedTuple):
    """All that is needed to draw one input again."""

    seed: int
    scale: float
    shape: Shape | None = None  # None for a small input, which favours values by chance

    @property
    def name(self) -> str:
        if not self.shape:
            return f"stress-{self.seed}"
        rung = "full" if self.scale == FULL_SIZE else "middle"
        return f"{rung}-size-{self.shape.name}"


def small_recipe(seed: int) -> Recipe:
    """The seed's size class is the number of ones that end it in binary: 0 1 0 2 0 1 0 3 ..."""
    seed_in_round = seed % ROUND_SEED
    size_class = (seed_in_round ^ (seed_in_round + 1)).bit_length() - 1
    return Recipe(seed, SMALL_SCALES[size_class])


class Drawn(NamedTuple):
    """A generated input."""

    recipe: Recipe
    text: bytes  # empty if the generator could not make an input so large
    sizes: Sizes = {}  # noqa: RUF012 - the largest that each place gave; it is never changed
    limits: Sizes = {}  # noqa: RUF012 - the highest that each place was allowed
    repeats_a_size: bool = False  # some place gave several sizes, as for many cases
    is_cut: bool = False  # the later cases were kept tiny
    numbers: int = 0  # how many were drawn
    value_bits: int = 0  # of the widest range given to `rng.number` or `rng.numbers`

    @property
    def volume(self) -> int:
        """The product of the sizes, or 0 for the smallest inputs, which a reference must answer.

        The smallest are the small inputs of even seeds, which have size class 0.
        """
        recipe = self.recipe
        return volume_of(self.sizes) if self.sizes and (recipe.shape or recipe.seed & 1) else 0

    @property
    def cost(self) -> int:
        """The work of drawing and trying the input, counted in numbers and not by a clock."""
        return max(self.numbers, len(self.text) // BYTES_A_NUMBER)


def covers(large: Sizes, small: Sizes) -> bool:
    """Is the first input at least as large as the second, in every size?"""
    return all(large.get(place, -inf) >= size for place, size in small.items())


def volume_of(sizes: Sizes) -> int:
    """A key that sorts inputs from the smallest."""
    return prod([abs(size) + 1 for size in sizes.values()])


def highest_of(*all_sizes: Sizes) -> Sizes:
    """Each place with the highest size that it has anywhere, in the order of the source."""
    return dict(sorted(pair for sizes in all_sizes for pair in sizes.items()))
