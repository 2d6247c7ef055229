"""The `rng` that `generate` gets: a random.Random that favours the values that expose faults."""

import contextlib
import random
import sys
from collections import Counter
from collections.abc import Iterable, MutableSequence, Sequence
from functools import cache
from itertools import chain
from types import CodeType
from typing import Any, TypeVar, cast

from judge_io.stress import graphs
from judge_io.stress.recipes import Place, Shape, Sizes

# A small input chooses among these. The first of each is for the seeds that favour nothing.
ARRANGEMENTS = (
    ("random",) * 11 + ("ascending", "descending") * 2 + ("equal", "repeating", "mirrored")
)
TREES = ("random", "path", "left path", "star", "balanced", "zigzag", "random")
GRAPHS = ("random", "band", "star", "lollipop", "pieces", "dense", *["random"] * 4)
WALL_SHARES = (0.3, None, 0.1, 0.9, 0, 0.5, 0.2, 0.3, 0.4, 0.6)  # None is for a corridor
SPINES = {"band": "path", "lollipop": "path", "star": "star"}  # the tree within each graph
MOST_SMALL_NUMBERS = 1 << 20
NUMBERS_A_SCALE = 4  # a middle input of many cases is cut at this many times its scale
UNIFORM_EVERY = 3  # seeds; favouring some values hides the faults that need others
FEW = 30  # numbers that are worth drawing one by one
Choice = TypeVar("Choice")
plain_sample, plain_shuffle = random.Random.sample, random.Random.shuffle  # they follow no shape


@cache
def place_of(code: CodeType, offset: int) -> Place:
    """The line and column of the call whose instruction is at this offset."""
    line, _, column, _ = list(code.co_positions())[offset // 2]
    return line or 0, column or 0


def close_together(count: int, low: int, high: int) -> tuple[int, int]:
    """The range of `count` values that is nearest to lying round zero."""
    start = max(low, min(-count // 2, high - count + 1))
    return start, min(high, start + count - 1)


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

    def begin(self, seed: int, scale: float, shape: Shape | None) -> None:
        """Start the input of a recipe."""
        self.seed(seed)
        self._scale, self._shape = scale, shape
        self._is_uniform = seed % UNIFORM_EVERY == UNIFORM_EVERY - 1 and not shape
        self._earlier: list[int] = []
        self._sizes: Sizes = {}
        self._limits: Sizes = {}
        self._repeats_a_size = self._is_cut = False
        self.numbers_drawn = self._widest_range = 0
        # For lists that are counted as a whole, since counting each draw would double the time.
        self._uncounted = random.Random(str(seed)) if shape else self
        if shape:
            self._last_size, self._calls = 1, Counter[object]()
            # The random module's own draws count too, which would slow down small inputs.
            vars(self).update(_randbelow=self._counted_below, random=self._counted_fraction)
        elif "random" in vars(self):
            del vars(self)["_randbelow"], vars(self)["random"]

    def measures(self) -> tuple[Sizes, Sizes, bool, bool, int, int]:
        """The fields of a Drawn that follow its text."""
        counts = self.numbers_drawn, self._widest_range.bit_length()
        return self._sizes, self._limits, self._repeats_a_size, self._is_cut, *counts

    def size(self, low: int, high: int) -> int:
        """A length, a count, or anything else that costs time."""
        require_range(low, high)
        caller = sys._getframe(1)
        place = place_of(caller.f_code, caller.f_lasti)
        if self._shape:
            size = self._given_size(low, self._large_size(self._shape, place, low, high))
            self._last_size = max(1, size)
        else:
            size = self.randint(low, min(high, low + int(self._scale)))
            self._earlier.append(size)
        self._repeats_a_size |= place in self._sizes
        self._sizes[place] = max(size, self._sizes.get(place, size))
        self._limits[place] = max(high, self._limits.get(place, high))
        self._spend(1)
        return size

    def number(self, low: int, high: int) -> int:
        """A whole number: often an end, zero, or a value near another of this input."""
        self._note_range(low, high)
        if self._shape:
            return self._shaped_number(self._shape, low, high)
        number = max(low, min(high, self._favourite(low, high)))
        self._earlier.append(number)
        return number

    def numbers(self, count: int, low: int, high: int) -> list[int]:
        """A list of numbers: often with repeats, and sometimes sorted, reversed or all equal."""
        if count <= 0:
            return []
        self._note_range(low, high)
        self._spend(count)
        if self._shape:
            return self._in_order(self._shaped_numbers(self._shape, count, low, high))
        if self._is_uniform:
            return self._spread(count, low, high)
        arrangement, numbers = self.choice(ARRANGEMENTS), self._clustered(count, low, high)
        self._earlier += numbers[:FEW]
        match arrangement:
            case "ascending" | "descending":
                return sorted(numbers, reverse=arrangement == "descending")
            case "equal":
                return numbers[:1] * count
            case "repeating":
                return self._repeated(numbers, count)
            case "mirrored":
                return [numbers[min(at, count - 1 - at)] for at in range(count)]
        return numbers

    def text(self, length: int, alphabet: Sequence[str]) -> str:
        """A string: often of few letters, in runs or repeats."""
        return "".join([alphabet[at] for at in self.numbers(length, 0, len(alphabet) - 1)])

    def sample(self, population: Any, k: int, **named: Any) -> list[Any]:
        return self._in_order(super().sample(population, k, **named))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        super().shuffle(x)
        if isinstance(x, list):
            self._in_order(x)

    def tree(self, nodes: int, first: int = 1) -> list[tuple[int, int]]:
        """The edges of a tree, whose labels start at `first`."""
        growth = self._one_of(TREES, "tree")
        self._spend(nodes)
        is_scrambled = growth == "random" if self._shape else self.getrandbits(1)
        edges = [(self._parent(1, node - 1, growth), node) for node in range(2, nodes + 1)]
        labels = [0, *range(first, first + nodes)]
        if is_scrambled:  # or a parent would always be the lower, and come first
            labels[1:] = plain_sample(self._uncounted, labels[1:], nodes)
            edges = [(v, u) if self.getrandbits(1) else (u, v) for u, v in edges]
            plain_shuffle(self._uncounted, edges)
        return Rows((labels[u], labels[v]) for u, v in edges)

    def graph(
        self, nodes: int, edges: int, first: int = 1, connected: bool = False, acyclic: bool = False
    ) -> list[tuple[int, int]]:
        """Edges with no loop and no pair twice: as near to `edges` of them as can be."""
        require_range(0, nodes)
        wanted = min(graphs.most_pairs(nodes), max(edges, nodes - 1 if connected else 0))
        layout, pairs = self._one_of(GRAPHS, "graph"), dict[tuple[int, int], None]()
        self._spend(2 * wanted)
        if growth := SPINES.get(layout, "random" if connected else ""):
            last = min(nodes, wanted + 1)
            pairs |= {(self._parent(1, at, growth) - 1, at): None for at in range(1, last)}
        spine = len(pairs)
        candidates = chain(
            graphs.preferred_pairs(self._uncounted, layout, nodes, wanted), graphs.all_pairs()
        )
        while len(pairs) < wanted:
            pairs[next(candidates)] = None
        is_a_chain, used = growth == "path", sorted(set(chain.from_iterable(pairs)))
        labels = dict(zip(used, self._labels(layout, used, nodes), strict=True))
        result = Rows((labels[u] + first, labels[v] + first) for u, v in pairs)
        if not acyclic:
            for at in range(spine if is_a_chain else 0, wanted):
                if self.getrandbits(1):
                    result[at] = result[at][::-1]
        if layout != "band":
            plain_shuffle(self._uncounted, result)
        return result

    def grid(self, rows: int, columns: int, alphabet: Sequence[str]) -> list[str]:
        """Rows of letters. The alphabet starts with the open cell, and then the wall."""
        share, (open_cell, *others) = self._one_of(WALL_SHARES, "walls"), alphabet
        self._spend(rows * columns)
        if share is None or not others:
            return Rows(graphs.corridor(rows, columns, open_cell, (others or alphabet)[0]))
        rare = [share / 2 / len(others)] * (len(others) - 1)  # the letters after the wall
        weights = 1 - share, share - sum(rare), *rare
        lines = (self._uncounted.choices(alphabet, weights, k=columns) for _ in range(rows))
        return Rows(map("".join, lines))

    def binary_tree(self, values: Iterable[object]) -> BinaryTree:
        """A tree that has the values in order from left to right."""
        in_order, growth = list(values), self._one_of(TREES, "tree")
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
        if high - low > self._widest_range:
            self._widest_range = high - low

    def _spend(self, count: int) -> None:
        self.numbers_drawn += count
        if self._shape:
            if self.numbers_drawn > self._shape.give_up_at:
                raise TooManyDraws
        elif self._sizes and self.numbers_drawn > MOST_SMALL_NUMBERS:
            raise TooManyDraws

    def _large_size(self, shape: Shape, place: Place, low: int, high: int) -> int:
        cut_at = min(shape.cut_at, NUMBERS_A_SCALE * self._scale)
        if place in self._sizes and self.numbers_drawn >= cut_at:
            self._is_cut |= low < high
            return low
        span = int(min(high - low, self._scale))
        if place == shape.lowered:
            self._calls["lowered"] += 1
            if self._calls["lowered"] % 2:  # every other call, as one place may give both n and k
                span = int(span * shape.lowered_to)
        if shape.sizes_from < 1:
            span = self._uncounted.randint(int(span * shape.sizes_from), span)
        return low + span

    def _shaped_number(self, shape: Shape, low: int, high: int) -> int:
        """Numbers that are drawn one by one are taken for a list as long as the last size."""
        if self.random() < shape.purity:
            if shape.values == "close":
                low, high = close_together(self._last_size, low, high)
            elif shape.values in ("highest", "lowest"):
                is_high = shape.values == "highest"
                if shape.odd_one is not None:
                    is_high ^= self._calls[low, high] == shape.odd_one % self._last_size
                    self._calls[low, high] += 1
                return high if is_high else low
        return self._spread(1, low, high)[0]

    def _shaped_numbers(self, shape: Shape, count: int, low: int, high: int) -> list[int]:
        match shape.values if shape.purity else "distinct":
            case "highest" | "lowest":
                usual, odd = (high, low) if shape.values == "highest" else (low, high)
                numbers = [usual] * count
                if shape.odd_one is not None:
                    numbers[shape.odd_one] = odd
                return numbers
            case "repeating":
                return self._repeated(self._spread(3, low, high), count)
            case "close":
                low, high = close_together(count, low, high)
        if count <= high - low + 1 <= sys.maxsize:  # distinct, as many statements require
            return self._uncounted.sample(range(low, high + 1), count)
        return self._spread(count, low, high)

    def _repeated(self, numbers: list[int], count: int) -> list[int]:
        block = numbers[: self.randint(2, 3)]
        return (block * (count // len(block) + 1))[:count]

    def _given_size(self, low: int, size: int) -> int:
        """tape.py records a large input's size here, so that the size can shrink."""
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

    def _one_of(self, choices: Sequence[Choice], column: str) -> Choice:
        """What the shape has in a column of its table, or else a choice for a small input."""
        if self._shape:
            return cast(Choice, getattr(self._shape, column))
        return choices[0] if self._is_uniform else self.choice(choices)

    def _in_order(self, items: list[Any]) -> list[Any]:
        if self._shape and self._shape.order and self._shape.purity:
            with contextlib.suppress(TypeError):  # items with no order stay as chance left them
                items.sort(reverse=self._shape.order == "descending")
        return items

    def _labels(self, layout: str, used: list[int], nodes: int) -> list[int]:
        """A chain and a dense part have the first node and the last, where paths start and end."""
        if SPINES.get(layout) == "path":
            return [*used[:-1], nodes - 1] if used else []
        if layout == "dense" and len(used) > 2:
            return [
                0,
                *plain_sample(self._uncounted, range(1, nodes - 1), len(used) - 2),
                nodes - 1,
            ]
        return plain_sample(self._uncounted, range(nodes), len(used))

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
        return self._uncounted.randint(first, last)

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
        return self._uncounted.randint(first, last)
