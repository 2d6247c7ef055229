"""Recording a generator's random draws, and feeding it edited ones.

Whatever comes of edited draws is an input that the generator could have made, so it is legal.
"""

import random
from collections.abc import Callable
from typing import Any

from judge_io.stress.rng import Rng, TooManyDraws

FRACTIONS = 1 << 53  # random() gives a multiple of one over this
SPARE_DRAWS = 200
WIDE_RANGE = 10**6  # uniform draws from so many values do not repeat, and generators rely on it
Bounds = tuple[int, int] | None  # None leaves the method's inner draws to be recorded


class Tape:
    def __init__(self) -> None:
        self._is_within_draw = False
        self.keeps_wide_draws_distinct = True
        self.begin(None)

    def begin(self, edited: list[int] | None) -> None:
        """Start an input, on these draws or else on the generator's own."""
        self._edited = edited
        self.draws: list[int] = []
        self.simplest: list[int] = []  # for each draw, the nearest to zero that it could have been
        self.has_wide_repeat = False
        self._wide_draws: dict[int, int] = {}  # each, and the last value that stood in for it

    def take(self, low: int, high: int, drawn: int, is_uniform: bool) -> int:
        """Record a draw, and return the value that the generator is to see."""
        simplest, at = max(low, min(high, 0)), len(self.draws)
        if self._edited is not None:
            if at > len(self._edited) + SPARE_DRAWS:  # as when it draws until two values differ
                raise TooManyDraws
            drawn = max(low, min(high, self._edited[at])) if at < len(self._edited) else simplest
        self.draws.append(drawn)
        self.simplest.append(simplest)
        if is_uniform and high - low + 1 >= WIDE_RANGE:
            self.has_wide_repeat |= drawn in self._wide_draws
            if self._edited is not None and self.keeps_wide_draws_distinct:
                drawn = self._next_unused(drawn, low, high)
            self._wide_draws.setdefault(drawn, drawn)
        return drawn

    def _next_unused(self, wanted: int, low: int, high: int) -> int:
        towards_the_middle = 1 if 2 * wanted <= low + high else -1
        value = max(low, min(high, self._wide_draws.get(wanted, wanted)))
        while value in self._wide_draws and low <= value + towards_the_middle <= high:
            value += towards_the_middle
        self._wide_draws[wanted] = value
        return value

    def install(self) -> None:
        """Patch the class, since a generator may use the module or make a Random of its own."""
        self._tap(random.Random, "_randbelow", lambda n: (0, n - 1))
        self._tap(random.Random, "getrandbits", lambda k: (0, (1 << k) - 1))
        self._tap(random.Random, "random", lambda: (0, FRACTIONS - 1))
        self._tap(random.Random, "randint", lambda a, b: (int(a), int(b)))
        self._tap(random.Random, "randrange", range_bounds)
        self._tap(Rng, "_given_size", lambda low, size: (low, size))
        self._tap(Rng, "number", lambda low, high: (low, high))
        self._tap(Rng, "numbers", lambda count, low, high: (low, high))
        for name in ("_parent", "_root"):
            self._tap(Rng, name, lambda first, last, growth: (first, last))

    def _tap(self, owner: type, name: str, bounds_of: Callable[..., Bounds]) -> None:
        original = getattr(owner, name)
        is_uniform = owner is random.Random  # Rng's own methods repeat values on purpose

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
                return [self.take(*bounds, each, is_uniform) for each in drawn]
            if isinstance(drawn, float):
                return self.take(*bounds, int(drawn * FRACTIONS), is_uniform) / FRACTIONS
            return self.take(*bounds, drawn, is_uniform)

        setattr(owner, name, tapped)


def range_bounds(start: int, stop: int | None = None, step: int = 1) -> Bounds:
    return (int(start), int(stop) - 1) if stop is not None and step == 1 else None
