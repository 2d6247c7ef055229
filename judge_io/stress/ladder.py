"""Which inputs come after the small ones: rung by rung, up to the statement's limits.

It has no process, clock or file. It asks for each input, and learns from what it is given.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from math import inf
from zlib import crc32

from judge_io.problems.sizes import largest_of, repeats_in
from judge_io.stress.generator import Effort
from judge_io.stress.rng import FULL_SIZE_NUMBERS, REDRAWING, SHAPES, Step
from judge_io.stress.screen import Supplied
from judge_io.text import MB

# A size past a million is a value and not a length, so those rungs are further apart.
REACHES = [3**power for power in (*range(2, 13), *range(15, 39, 4))]
GROWTH = 1.2  # from one shape to the next, which makes three for a rung
NUMBERS_A_REACH = 4  # in a middle input of many cases
FEW_NUMBERS = 3000  # a rung with no more is cheap
RUNAWAY = 200  # a rung that takes so many times the draws of the last is given up
SHARES = (0, 0.5)  # each size is lowered to these shares of its range in turn
SPARE_SEEDS = range(0, 8000, 1000)  # added to a seed, until it gives a large input
LONGEST_NUMBERS, LONGEST_BYTES, LONGEST_SECONDS = 5 * 10**6, 48 * MB, 7  # for many cases in one
Made = tuple[Supplied, Effort]
Scout = Callable[[int, str], list[int]]  # from a seed and a shape, as scouting.py chooses them


def frees_a_size(varied: Supplied, whole: Supplied) -> bool:
    """Has the lowering of one size let another grow, as in `n = rng.size(1, 200_000 // t)`?"""
    before, after = largest_of(whole.drawn.sizes), largest_of(varied.drawn.sizes)
    return any(size > 2 * before.get(place, inf) for place, size in after.items())


class Ladder:
    def __init__(self, seed: int, widest_seeds: Scout, draw: Callable[[int, Step], Made]) -> None:
        self._seed = self._first_seed = seed
        self._widest_seeds, self._draw = cache(widest_seeds), draw
        self._numbers = self._length = 0  # the most that any rung's first input has had
        self.lost: list[str] = []  # the shapes that the generator could not give at the top

    def inputs(self) -> Iterator[tuple[Supplied, bool]]:
        """Each different input, and whether it is of full size."""
        for is_top, rungs in ((False, self._middle()), (True, self._top())):
            seen = set()
            for each in rungs:
                if each.drawn.sizes and (checksum := crc32(each.drawn.text)) not in seen:
                    seen.add(checksum)
                    yield each, is_top

    def _draw_a_large_one(self, seed: int, step: Step) -> Made:
        """A generator may choose a small kind of input by chance, so other seeds are tried."""
        tries = []
        for each in self._seeds_from(seed, step.shape):
            tries.append(made := self._draw(each, step))
            supplied, effort = made
            is_given = supplied.drawn.text and supplied.drawn.sizes
            is_long = 2 * len(supplied.drawn.text) > self._length  # a chain takes few draws
            is_large = is_given and (is_long or 2 * effort.numbers > self._numbers)
            if is_large or effort.numbers > max(FEW_NUMBERS, self._numbers / 2):
                return made
        return max(tries, key=lambda made: made[1].numbers)

    def _seeds_from(self, seed: int, shape: str) -> Iterator[int]:
        yield from (seed + spare for spare in SPARE_SEEDS)
        yield self._widest_seeds(self._first_seed, shape)[0]

    def _note_rung(self, first: Supplied, effort: Effort) -> None:
        self._numbers = max(self._numbers, effort.numbers)
        self._length = max(self._length, len(first.drawn.text))

    def _middle(self) -> Iterator[Supplied]:
        for reach in REACHES:
            cut_at = min(FULL_SIZE_NUMBERS, NUMBERS_A_REACH * reach)
            most = min(Step().most_numbers, FULL_SIZE_NUMBERS + RUNAWAY * self._numbers)
            step = Step(reach=reach, cut_at=cut_at, most_numbers=most)
            first, effort = self._draw_a_large_one(self._seed, step)
            has_stopped_growing = FEW_NUMBERS < effort.numbers < GROWTH * self._numbers
            if not first.drawn.text or has_stopped_growing:
                return
            self._note_rung(first, effort)
            yield first
            # Where no answer can be checked, the top will show the limits better.
            if first.is_checked or effort.numbers <= FEW_NUMBERS:
                yield from self._rest_of_rung(step, first)
            self._seed += len(SHAPES)

    def _top(self) -> Iterator[Supplied]:
        first, effort = self._draw_a_large_one(self._seed, Step())
        if not first.drawn.text:
            self.lost += SHAPES
            return
        if not first.drawn.sizes:
            return
        self._note_rung(first, effort)
        for each in chain([first], self._rest_of_rung(Step(), first)):
            yield each
            yield from self._wider_than(each)
        growth = min(
            LONGEST_NUMBERS / max(1, effort.numbers),
            LONGEST_BYTES / len(first.drawn.text),
            LONGEST_SECONDS / max(0.01, effort.seconds),
        )
        if effort.is_cut and growth > GROWTH:
            longest = Step(cut_at=int(growth * effort.numbers))
            yield from self._unless_lost(first.drawn.seed, longest)

    def _wider_than(self, supplied: Supplied) -> Iterator[Supplied]:
        """The same step again, for each kind of input that goes higher in some way."""
        seed, step = supplied.drawn.seed, supplied.drawn.step
        assert step
        for other in self._widest_seeds(seed, step.shape):
            if other != seed:
                yield from self._unless_lost(other, step)

    def _unless_lost(self, seed: int, step: Step) -> Iterator[Supplied]:
        """An input, if the generator can give it."""
        supplied, _ = self._draw(seed, step)
        if supplied.drawn.text:
            yield supplied
        elif step.reach == inf:
            self.lost.append(step.name)

    def _rest_of_rung(self, step: Step, first: Supplied) -> Iterator[Supplied]:
        """Lower the sizes one by one. Then try the other shapes, each a little larger."""
        has_one_size = len(largest_of(first.drawn.sizes)) == 1 and not repeats_in(first.drawn.sizes)
        base = step
        for place in () if has_one_size else largest_of(first.drawn.sizes):
            for lowered in (step._replace(lowered=place, share=share) for share in SHARES):
                for varied in self._unless_lost(first.drawn.seed, lowered):
                    if base is step and frees_a_size(varied, first):
                        base = lowered
                    yield varied
        allowed = FEW_NUMBERS + REDRAWING * self._numbers
        for number, shape in enumerate(SHAPES[1:], 1):
            reach = step.reach * GROWTH**number
            shaped = base._replace(shape=shape, reach=reach, shaped_numbers=allowed)
            supplied, effort = self._draw_a_large_one(self._seed + number, shaped)
            if reach == inf and effort.shape != shape:
                self.lost.append(shape)
            if supplied.drawn.text:
                yield supplied
            elif reach < inf:  # it has reached the top, and so would the rest
                return
