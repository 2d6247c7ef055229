"""Recording a generator's draws, and feeding it edited ones.

Whatever comes of an edited record is an input that the generator can make, so it is legal.
"""

import random
from collections.abc import Callable
from typing import Any

from judge_io.stressing.generating.rng import Rng

FRACTIONS = 1 << 53  # random() gives a multiple of one over this
SPARE_DRAWS = 200
Bounds = tuple[int, int] | None  # None leaves the method's inner draws to be recorded


class Overrun(BaseException):
    """A loop that draws until two values differ never ends on the simplest draws."""


class Tape:
    def __init__(self) -> None:
        self._is_within_draw = False
        self.begin(None)

    def begin(self, edited: list[int] | None) -> None:
        """With None, the draws stay as chance has them."""
        self._edited = edited
        self.draws: list[int] = []
        self.simplest: list[int] = []  # for each draw, the nearest to zero that it could have been

    def take(self, low: int, high: int, drawn: int) -> int:
        simplest, at = max(low, min(high, 0)), len(self.draws)
        if self._edited is not None:
            if at > len(self._edited) + SPARE_DRAWS:
                raise Overrun
            drawn = max(low, min(high, self._edited[at])) if at < len(self._edited) else simplest
        self.draws.append(drawn)
        self.simplest.append(simplest)
        return drawn

    def install(self) -> None:
        """On the class, since a generator may use the module or make a Random of its own."""
        self._tap(random.Random, "_randbelow", lambda n: (0, n - 1))
        self._tap(random.Random, "getrandbits", lambda k: (0, (1 << k) - 1))
        self._tap(random.Random, "random", lambda: (0, FRACTIONS - 1))
        self._tap(random.Random, "randint", lambda a, b: (int(a), int(b)))
        self._tap(random.Random, "randrange", range_bounds)
        self._tap(Rng, "number", lambda low, high: (low, high))
        self._tap(Rng, "numbers", lambda count, low, high: (low, high))
        for name in ("_parent", "_root"):
            self._tap(Rng, name, lambda first, last, growth: (first, last))

    def _tap(self, owner: type, name: str, bounds_of: Callable[..., Bounds]) -> None:
        original = getattr(owner, name)

        def tapped(rng: random.Random, *arguments: Any, **named: Any) -> Any:
            bounds = None if self._is_within_draw else bounds_of(*arguments, **named)
            if bounds is None:
                return original(rng, *arguments, **named)
            self._is_within_draw = True
            try:
                drawn = original(rng, *arguments, **named)
            finally:
                self._is_within_draw = False
            if isinstance(drawn, list):
                return [self.take(*bounds, each) for each in drawn]
            if isinstance(drawn, float):
                return self.take(*bounds, int(drawn * FRACTIONS)) / FRACTIONS
            return self.take(*bounds, drawn)

        setattr(owner, name, tapped)


def range_bounds(start: int, stop: int | None = None, step: int = 1) -> Bounds:
    return (int(start), int(stop) - 1) if stop is not None and step == 1 else None
