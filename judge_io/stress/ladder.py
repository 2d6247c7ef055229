"""Which inputs come after the small ones: rung by rung, up to the statement's limits.

It has no process, clock or file. It asks for each input, and learns from what it is given.
"""

from collections.abc import Callable, Iterator
from math import inf
from zlib import crc32

from judge_io.stress.generator import Effort
from judge_io.stress.rng import FULL_SIZE_NUMBERS, SHAPES, Step
from judge_io.stress.screen import Supplied
from judge_io.text import MB

# A size past a million is a value and not a length, so those rungs are further apart.
REACHES = [3**power for power in (*range(2, 13), *range(15, 39, 4))]
GROWTH = 1.2  # from one shape to the next, which makes three for a rung
NUMBERS_A_REACH = 4  # in a middle input of many cases
FEW_NUMBERS = 3000  # a rung with no more is cheap
REDRAWING = 4  # a shape that takes so many times the draws of a random input is given up
RUNAWAY = 200  # and so is a rung that takes so many times the draws of the last
SHARES, MOST_VARIED = (0, 0.5), 5  # each of so many sizes is lowered to these in turn
LONGEST_GROWTH, LONGEST_BYTES, LONGEST_SECONDS = 5, 48 * MB, 7  # for an input of many cases
Draw = Callable[[int, Step], tuple[Supplied, Effort]]


def frees_a_size(varied: Supplied, whole: Supplied) -> bool:
    """Has the lowering of one size let another grow, as in `n = rng.size(1, 200_000 // t)`?"""
    before = dict(whole.drawn.sizes)
    return any(size > 2 * before.get(at, inf) for at, size in varied.drawn.sizes if at > 0)


class Ladder:
    def __init__(self, seed: int, draw: Draw) -> None:
        self._seed, self._draw = seed, draw
        self.lost: list[str] = []  # the shapes that the generator could not give at the top

    def inputs(self) -> Iterator[tuple[Supplied, bool]]:
        """Each different input, and whether it is of full size."""
        for is_top, rungs in ((False, self._middle()), (True, self._top())):
            seen = set()
            for each in rungs:
                if each.drawn.sizes and (checksum := crc32(each.drawn.text)) not in seen:
                    seen.add(checksum)
                    yield each, is_top

    def _middle(self) -> Iterator[Supplied]:
        numbers = 0
        for reach in REACHES:
            cut_at = min(FULL_SIZE_NUMBERS, int(NUMBERS_A_REACH * reach))
            most = min(Step().most_numbers, FULL_SIZE_NUMBERS + RUNAWAY * numbers)
            step = Step(reach=reach, cut_at=cut_at, most_numbers=most)
            first, effort = self._draw(self._seed, step)
            has_stalled = FEW_NUMBERS < effort.numbers < GROWTH * numbers
            if not first.drawn.text or has_stalled:
                break
            numbers = effort.numbers
            yield first
            if first.is_checked or numbers <= FEW_NUMBERS:  # or only the limits are in question
                yield from self._rest_of_rung(step, first, effort)
            self._seed += len(SHAPES)

    def _top(self) -> Iterator[Supplied]:
        first, effort = self._draw(self._seed, Step())
        if not first.drawn.text:
            self.lost += SHAPES
            return
        yield first
        yield from self._rest_of_rung(Step(), first, effort)
        room = LONGEST_BYTES / len(first.drawn.text), LONGEST_SECONDS / max(effort.seconds, 0.01)
        growth = min(LONGEST_GROWTH * FULL_SIZE_NUMBERS / max(1, effort.numbers), *room)
        if effort.is_cut and growth > GROWTH:
            longest, _ = self._draw(self._seed, Step(cut_at=int(growth * effort.numbers)))
            if longest.drawn.text:
                yield longest
            else:
                self.lost.append("longest")

    def _rest_of_rung(self, step: Step, first: Supplied, effort: Effort) -> Iterator[Supplied]:
        """Lower the sizes one by one. Then try the other shapes, each a little larger."""
        places = [place for place, _ in first.drawn.sizes if place > 0]
        base = step
        for place in places[:MOST_VARIED] if len(places) > 1 else ():
            for share in SHARES:
                lowered = step._replace(lowered=place, share=share)
                varied, _ = self._draw(self._seed, lowered)
                if varied.drawn.text:
                    base = lowered if base is step and frees_a_size(varied, first) else base
                    yield varied
        for number, shape in enumerate(SHAPES[1:], 1):
            reach = step.reach * GROWTH**number
            patience = FEW_NUMBERS + REDRAWING * effort.numbers
            shaped = base._replace(shape=shape, reach=reach, shaped_numbers=patience)
            drawn, its_effort = self._draw(self._seed + number, shaped)
            if reach == inf and its_effort.shape != shape:
                self.lost.append(shape)
            if drawn.drawn.text:
                yield drawn
            elif reach < inf:  # the later ones would be too large as well
                return
