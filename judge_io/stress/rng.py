"""The `rng` that `generate` gets: a random.Random that favours the values that expose faults."""

import contextlib
import random
import sys
from collections.abc import Iterable, MutableSequence, Sequence
from itertools import chain
from math import inf, isqrt
from typing import Any, NamedTuple, TypeVar

from judge_io.problems.sizes import OFFSET_BITS
from judge_io.stress import graphs

ROUND_SEED = 1 << 20  # from any multiple of this, the size classes start again at the smallest
MAX_SIZE_CLASS = 20
# How far above its low end a size may go, by size class. It grows more slowly than the classes
# become rare, so that large inputs take a bounded share of the time.
REACH = [isqrt(9 * 3**size_class) for size_class in range(MAX_SIZE_CLASS + 1)]
SHAPES = ("random", "ascending", "descending", "highest", "lowest", "repeating")  # of the ladder
ARRANGEMENTS = (
    ("random",) * 11 + ("ascending", "descending") * 2 + ("equal", "repeating", "mirrored")
)
# These three have a column for each of the shapes, and then more for small inputs to choose among.
GROWTHS = ("random", "path", "left path", "star", "balanced", "zigzag", "random")
LAYOUTS = ("random", "band", "star", "lollipop", "pieces", "dense", *["random"] * 4)
WALL_SHARES = (0.3, None, 0.1, 0.9, 0, 0.5, 0.2, 0.3, 0.4, 0.6)  # None is for a corridor
SPINES = {"band": "path", "lollipop": "path", "star": "star"}  # by layout
FULL_SIZE_NUMBERS, MOST_SMALL_NUMBERS = 10**6, 1 << 20
REDRAWING = 4  # a shape that takes so many times the draws of a random input is given up
UNIFORM_EVERY = 3  # seeds; favouring some values hides the faults that need others
Choice = TypeVar("Choice")
FEW = 30  # numbers that are worth drawing one by one


def size_class_of(seed: int) -> int:
    """How large a seed's input may be: the number of ones at the end of the seed, in binary.

    So the classes run 0 1 0 2 0 1 0 3 ..., and a seed names the same input on any machine.
    """
    if (seed + 1) % ROUND_SEED == 0:
        return MAX_SIZE_CLASS
    return (seed ^ (seed + 1)).bit_length() - 1


class Step(NamedTuple):
    """How one input of the ladder is drawn. Every size is as high as the step lets it be."""

    shape: str = "random"
    reach: float = inf  # how far above its low end a size may go
    cut_at: int = FULL_SIZE_NUMBERS  # after so many numbers, a size that comes again is lowest
    lowered: int = 0  # the place in the generator of a size that goes only a share of the way
    share: float = 1
    shaped_numbers: float = inf  # after so many, the generator is taken to be fighting the shape
    most_numbers: int = 10**7

    @property
    def name(self) -> str:
        if self.cut_at > FULL_SIZE_NUMBERS:
            return "longest"
        return "varied" if self.lowered and self.shape == "random" else self.shape


class TooManyDraws(BaseException):
    """The generator keeps drawing, as when it waits for values that cannot come."""


class Rows(list[Any]):
    """A grid's rows or a graph's edges. Each is a line, so an empty list of them is no line."""


class BinaryTree:
    def __init__(self, level_order: list[object]) -> None:
        self.level_order = level_order  # None stands for a missing child

    def __repr__(self) -> str:
        return f"BinaryTree({self.level_order})"


def require_range(low: int, high: int) -> None:
    if not (isinstance(low, int) and isinstance(high, int) and low <= high):
        raise ValueError(f"expected two whole numbers, the lower first, not {low!r} and {high!r}")


class Rng(random.Random):
    """Every value in an input must come from a method that tape.py records, or it cannot shrink."""

    def begin(self, seed: int, step: Step | None = None) -> None:
        """Start an input. With no step, it is a small one."""
        self.seed(seed)
        self._seed, self._step, self.shape = seed, step, step.shape if step else None
        self._is_uniform = seed % UNIFORM_EVERY == UNIFORM_EVERY - 1 and not step
        self._earlier: list[int] = []
        self.sizes: dict[int, int] = {}  # as sizes.py describes them
        self.limits: dict[int, int] = {}  # the highest that each place was given, on the ladder
        self.numbers_drawn = self._calls_of_lowered = self.widest_range = 0
        self.is_capped = False  # a size would have been higher at the top
        self.is_cut = False  # a size that came again was at its lowest
        # For lists that are counted as a whole, since counting each draw would double the time.
        self._uncounted = random.Random(str(seed)) if step else self
        if step:  # the random module's own draws count too, which would slow down small inputs
            vars(self).update(_randbelow=self._counted_below, random=self._counted_fraction)
        elif "random" in vars(self):
            del vars(self)["_randbelow"], vars(self)["random"]

    def size(self, low: int, high: int) -> int:
        """A length, a count, or anything else that costs time."""
        require_range(low, high)
        caller, sizes = sys._getframe(1), self.sizes
        place = caller.f_lineno << OFFSET_BITS | caller.f_lasti
        if self._step:
            self.limits[place] = max(high, self.limits.get(place, high))
            size = self._given_size(low, self._size_for(self._step, place, low, high))
        else:
            size = self.randint(low, min(high, low + REACH[size_class_of(self._seed)]))
            self._earlier.append(size)
        sizes[place] = max(size, sizes.get(place, size))
        sizes[-place] = sizes.get(-place, 0) + size
        self._spend(1)
        return size

    def number(self, low: int, high: int) -> int:
        """A whole number: often an end, zero, or a value near another of this input."""
        self._note_range(low, high)
        number = max(low, min(high, self._favourite(low, high)))
        self._earlier.append(number)
        return number

    def numbers(self, count: int, low: int, high: int) -> list[int]:
        """A list of numbers: often with repeats, and sometimes sorted, reversed or all equal."""
        self._note_range(low, high)
        if count <= 0:
            return []
        shape = self.shape
        self._spend(count)
        if self._is_uniform:
            return self._spread(count, low, high)
        arrangement = shape or self.choice(ARRANGEMENTS)
        if arrangement in ("highest", "lowest"):
            return [high if arrangement == "highest" else low] * count
        if not shape:
            numbers = self._clustered(count, low, high)
        elif shape == "repeating":
            numbers = self._spread(3, low, high)
        elif count <= high - low + 1 <= sys.maxsize:  # distinct, as many statements require
            numbers = self._uncounted.sample(range(low, high + 1), count)
        else:
            numbers = self._spread(count, low, high)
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
        """A string: often of few letters, in runs or repeats."""
        return "".join([alphabet[at] for at in self.numbers(length, 0, len(alphabet) - 1)])

    def sample(self, population: Any, k: int, **named: Any) -> list[Any]:
        return self._in_shape(super().sample(population, k, **named))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        super().shuffle(x)
        if isinstance(x, list):
            self._in_shape(x)

    def tree(self, nodes: int, first: int = 1) -> list[tuple[int, int]]:
        """The edges of a tree, whose labels start at `first`."""
        growth = self._one_of(GROWTHS)
        self._spend(nodes)
        is_scrambled = growth == "random" if self.shape else self.getrandbits(1)
        edges = [(self._parent(1, node - 1, growth), node) for node in range(2, nodes + 1)]
        labels = [0, *range(first, first + nodes)]
        if is_scrambled:  # or a parent would always be the lower, and come first
            labels[1:] = super().sample(labels[1:], nodes)
            edges = [(v, u) if self.getrandbits(1) else (u, v) for u, v in edges]
            super().shuffle(edges)
        return Rows((labels[u], labels[v]) for u, v in edges)

    def graph(
        self, nodes: int, edges: int, first: int = 1, connected: bool = False, acyclic: bool = False
    ) -> list[tuple[int, int]]:
        """Edges with no loop and no pair twice: as near to `edges` of them as can be."""
        require_range(0, nodes)
        wanted = min(graphs.most_pairs(nodes), max(edges, nodes - 1 if connected else 0))
        layout, pairs = self._one_of(LAYOUTS), dict[tuple[int, int], None]()
        self._spend(wanted)
        if growth := SPINES.get(layout, "random" if connected else ""):
            last = min(nodes, wanted + 1)
            pairs |= {(self._parent(1, at, growth) - 1, at): None for at in range(1, last)}
        spine = len(pairs)
        candidates = chain(graphs.preferred_pairs(self, layout, nodes, wanted), graphs.all_pairs())
        while len(pairs) < wanted:
            pairs[next(candidates)] = None
        is_a_chain, used = growth == "path", sorted(set(chain.from_iterable(pairs)))
        labels = dict(zip(used, self._labels(layout, used, nodes), strict=True))
        result = Rows((labels[u] + first, labels[v] + first) for u, v in pairs)
        for at in range(spine if is_a_chain else 0, wanted) if not acyclic else ():
            result[at] = result[at][:: -1 if self.getrandbits(1) else 1]
        if layout != "band":
            super().shuffle(result)
        return result

    def grid(self, rows: int, columns: int, alphabet: Sequence[str]) -> list[str]:
        """Rows of letters. The alphabet starts with the open cell, and then the wall."""
        share, (open_cell, *others) = self._one_of(WALL_SHARES), alphabet
        self._spend(rows * columns)
        if share is None or not others:
            return Rows(graphs.corridor(rows, columns, open_cell, (others or alphabet)[0]))
        rare = [share / 2 / len(others)] * (len(others) - 1)  # the letters after the wall
        weights = 1 - share, share - sum(rare), *rare
        lines = (self._uncounted.choices(alphabet, weights, k=columns) for _ in range(rows))
        return Rows(map("".join, lines))

    def binary_tree(self, values: Iterable[object]) -> BinaryTree:
        """A tree that has the values in order from left to right."""
        in_order, growth = list(values), self._one_of(GROWTHS)
        self._spend(len(in_order))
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

    def _note_range(self, low: int, high: int) -> None:
        require_range(low, high)
        if high - low > self.widest_range:
            self.widest_range = high - low

    def _spend(self, count: int) -> None:
        self.numbers_drawn += count
        step = self._step
        if self.sizes and self.numbers_drawn > (step.most_numbers if step else MOST_SMALL_NUMBERS):
            raise TooManyDraws
        if step and self.numbers_drawn - count > step.shaped_numbers:
            self.shape = "random"

    def _size_for(self, step: Step, place: int, low: int, high: int) -> int:
        if place in self.sizes and self.numbers_drawn >= step.cut_at:
            self.is_cut |= low < high
            self.is_capped |= low < high and step.cut_at < FULL_SIZE_NUMBERS
            return low
        self.is_capped |= high - low > step.reach
        span = int(min(high - low, step.reach))
        if place == step.lowered:  # every other call, since one place may give both n and k
            self._calls_of_lowered += 1
            span = int(span * step.share) if self._calls_of_lowered % 2 else span
        return low + span

    def _given_size(self, low: int, size: int) -> int:
        """No chance has a part in it, but tape.py records it here so that it can shrink."""
        return size

    def _counted_below(self, limit: int) -> int:
        self._spend(1)
        return int(random.Random._randbelow(self, limit))  # type: ignore[attr-defined]

    def _counted_fraction(self) -> float:
        self._spend(1)
        return super().random()

    def _favourite(self, low: int, high: int) -> int:
        """A value that is likely to expose a fault. The caller moves it into the range."""
        luck = self.random()
        if self.shape:
            ends = {"highest": high, "lowest": low}
            if self.shape in ends and (luck < 0.9 or self._is_always_an_end(high - low)):
                return ends[self.shape]
            return self._spread(1, low, high)[0]  # `luck` has counted as this number's draw
        if self._is_uniform:
            return self.randint(low, high)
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

    def _is_always_an_end(self, span: int) -> bool:
        """A range that is wider than every size holds a value, and no index or choice.

        Past the draws that a random input takes, the generator may be waiting for two to differ.
        """
        assert self._step
        is_redrawn = self.numbers_drawn > self._step.shaped_numbers / REDRAWING
        return span > max(self.limits.values(), default=inf) and not is_redrawn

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

    def _one_of(self, choices: Sequence[Choice]) -> Choice:
        if self.shape:
            return choices[SHAPES.index(self.shape)]
        return choices[0] if self._is_uniform else self.choice(choices)

    def _in_shape(self, items: list[Any]) -> list[Any]:
        if self.shape in ("ascending", "descending"):
            with contextlib.suppress(TypeError):  # items with no order stay as chance left them
                items.sort(reverse=self.shape == "descending")
        return items

    def _labels(self, layout: str, used: list[int], nodes: int) -> list[int]:
        """A chain and a dense part have the first node and the last, where paths start and end."""
        if SPINES.get(layout) == "path":
            return [*used[:-1], nodes - 1] if used else []
        if layout == "dense" and len(used) > 2:
            return [0, *super().sample(range(1, nodes - 1), len(used) - 2), nodes - 1]
        return super().sample(range(nodes), len(used))

    def _parent(self, first: int, last: int, growth: str) -> int:
        """Choose the parent of a new node among the nodes `first` to `last`."""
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
