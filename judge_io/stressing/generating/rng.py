"""The `rng` that `generate` gets: a random.Random that also knows where faults hide."""

import random
from collections.abc import Iterable, Sequence

from judge_io.stressing.generating.levels import REACH, SHAPES, level_of

ARRANGEMENTS = (
    ("random",) * 11 + ("ascending", "descending") * 2 + ("equal", "repeating", "mirrored")
)
GROWTHS = ("random", "random", "path", "left path", "star", "balanced", "zigzag")
FULL_GROWTHS = dict(
    zip(SHAPES, ("random", "path", "left path", "star", "balanced", "zigzag"), strict=True)
)
FEW = 30  # numbers that are worth drawing one by one


class Edges(list[tuple[int, int]]):
    """On standard input even an empty list of these is rows, and not one line."""


class BinaryTree:
    def __init__(self, level_order: list[object]) -> None:
        self.level_order = level_order  # None stands for a missing child


def require_range(low: int, high: int) -> None:
    if not (isinstance(low, int) and isinstance(high, int) and low <= high):
        raise ValueError(
            f"expected two whole numbers, the lower first, and got {low!r} and {high!r}"
        )


class Rng(random.Random):
    """Each value that goes into the input comes from a method that tape.py lists, so it shrinks."""

    def begin(self, seed: int, shape: str | None) -> None:
        """Start an input. With a shape, it is one of full size."""
        self.seed(seed)
        self._seed, self._shape = seed, shape
        self._earlier: list[int] = []
        self.is_sized = False

    def size(self, low: int, high: int) -> int:
        """A length, a count, or anything else that costs time."""
        require_range(low, high)
        self.is_sized = True
        if self._shape:
            return high
        size = self.randint(low, min(high, low + REACH[level_of(self._seed)]))
        self._earlier.append(size)
        return size

    def number(self, low: int, high: int) -> int:
        """Often an end, zero, or a value near another of this input."""
        require_range(low, high)
        number = max(low, min(high, self._favourite(low, high)))
        self._earlier.append(number)
        return number

    def numbers(self, count: int, low: int, high: int) -> list[int]:
        """Often with repeats, and sometimes sorted, reversed or all equal."""
        require_range(low, high)
        if count <= 0:
            return []
        arrangement = self._shape or self.choice(ARRANGEMENTS)
        if arrangement in ("highest", "lowest"):
            return [high if arrangement == "highest" else low] * count
        numbers = (
            self._spread(count, low, high) if self._shape else self._clustered(count, low, high)
        )
        self._earlier += numbers[:FEW]
        match arrangement:
            case "ascending" | "descending":
                return sorted(numbers, reverse=arrangement == "descending")
            case "equal":
                return numbers[:1] * count
            case "repeating":
                block = numbers[: self.randint(2, 3)]
                return (block * (count // len(block) + 1))[:count]
            case "mirrored":
                return [numbers[min(at, count - 1 - at)] for at in range(count)]
        return numbers

    def text(self, length: int, alphabet: Sequence[str]) -> str:
        """Often of few letters, in runs or repeats."""
        return "".join([alphabet[at] for at in self.numbers(length, 0, len(alphabet) - 1)])

    def tree(self, nodes: int) -> list[tuple[int, int]]:
        """The edges of a tree on 1 to `nodes`."""
        growth = self._growth()
        is_scrambled = growth == "random" if self._shape else self.getrandbits(1)
        edges = Edges((self._parent(1, node - 1, growth), node) for node in range(2, nodes + 1))
        if is_scrambled:  # or a parent would always be the lower, and come first
            labels = [0, *self.sample(range(1, nodes + 1), nodes)]
            edges = Edges((labels[parent], labels[node]) for parent, node in edges)
            edges = Edges((v, u) if self.getrandbits(1) else (u, v) for u, v in edges)
            self.shuffle(edges)
        return edges

    def binary_tree(self, values: Iterable[object]) -> BinaryTree:
        """A tree that has the values in order from left to right."""
        in_order, growth = list(values), self._growth()
        level_order: list[object] = []
        spans = [(0, len(in_order) - 1)]
        for first, last in spans:
            if first > last:
                level_order.append(None)
                continue
            root = self._root(first, last, growth)
            level_order.append(in_order[root])
            spans += [(first, root - 1), (root + 1, last)]
        while level_order and level_order[-1] is None:
            level_order.pop()
        return BinaryTree(level_order)

    def _favourite(self, low: int, high: int) -> int:
        """It may lie outside the range, and then stands for the nearer end."""
        luck = self.random()
        if self._shape:  # never always an end, or drawing until two differ would not finish
            ends = {"highest": high, "lowest": low}
            return (
                ends[self._shape] if self._shape in ends and luck < 0.9 else self.randint(low, high)
            )
        nudge = self.choice((0, 0, 0, 1, -1, 2))
        if luck < 0.12:
            return low + abs(nudge)
        if luck < 0.24:
            return high - abs(nudge)
        if luck < 0.34 and low <= 0 <= high:
            return nudge
        if luck < 0.56 and self._earlier and low <= (other := self.choice(self._earlier)) <= high:
            return other + nudge
        if luck < 0.72 and high - low > FEW:  # small, and of any number of digits
            reach = 1 << self.randint(1, self.randint(1, (high - low).bit_length()))
            middle = max(low, min(high, 0))
            return self.randint(max(low, middle - reach), min(high, middle + reach))
        return self.randint(low, high)

    def _spread(self, count: int, low: int, high: int) -> list[int]:
        span = high - low + 1
        bits = span.bit_length() + 8  # enough spare ones to make the remainder nearly uniform
        return [low + self.getrandbits(bits) % span for _ in range(count)]

    def _clustered(self, count: int, low: int, high: int) -> list[int]:
        luck = self.random()
        if luck < 0.35:  # close together
            middle, reach = self.number(low, high), self.choice((1, 2, 3, count))
            return self._spread(count, max(low, middle - reach), min(high, middle + reach))
        if luck < 0.5:  # a few values, again and again
            return self.choices([self.number(low, high) for _ in range(3)], k=count)
        if luck < 0.7 and count <= FEW:
            return [self.number(low, high) for _ in range(count)]
        return self._spread(count, low, high)

    def _growth(self) -> str:
        return FULL_GROWTHS[self._shape] if self._shape else self.choice(GROWTHS)

    def _parent(self, first: int, last: int, growth: str) -> int:
        """For the node after `last`."""
        match growth:
            case "path" | "left path":
                return last
            case "star":
                return first
            case "balanced":
                return (last + 1) // 2
            case "zigzag":  # a path with a leaf on each node
                return last - (last + 1) % 2
        return self.randint(first, last)

    def _root(self, first: int, last: int, growth: str) -> int:
        match growth:
            case "path":
                return first
            case "left path":
                return last
            case "balanced":
                return (first + last) // 2
            case "zigzag":
                return first if (last - first) % 2 else last
        return self.randint(first, last)
