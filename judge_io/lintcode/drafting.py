"""Guessing a `generate` for a method from its samples. Such a guess is called a draft.

A trait is a property that all the samples share, such as being sorted. A trait may be promised by
the statement, or be chance. So the tight draft keeps every trait, and the loose draft keeps none.

With no samples, made-up ones give the stub: the example generator that `new` writes in rules.py.
"""

import builtins
import json
import math
import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from string import ascii_lowercase, digits
from typing import Any

from judge_io.lintcode.annotations import ListOf, SetItems
from judge_io.lintcode.types import (
    Graph,
    Linked,
    LinkedList,
    NodeByValue,
    Pair,
    Structure,
    StructureType,
    Tree,
    Type,
    is_structure,
)

# The longest list in each draft. Longer lists find a few more bugs, and outrun more brute forces.
TIGHT_LENGTH = 12
LOOSE_LENGTH = 100
STUB_LENGTHS = {1: 100_000, 2: 300, 3: 40}  # by the number of dimensions
# If a method takes no list, a number whose samples are at most SMALL_NUMBER is probably a size.
# It is then drawn up to LARGEST_SIZE: any larger, and a brute force would rarely finish.
SMALL_NUMBER = 100
LARGEST_SIZE = 1000
LIMIT = "10 ** rng.size(1, 9)"  # of the numbers in a loose draft
EXAMPLE = """\
def generate(rng):
    n = rng.size(1, 100_000)
    return rng.numbers(n, -10**9, 10**9), rng.number(1, n)  # the arguments
"""
EXAMPLE_NUMBERS = [3, 0, 9, 4, 1, 5, 9, 2, 6]
TAKEN_NAMES = {"rng", "length", "width", "values", "limit", "nodes", "u", "v", *vars(builtins)}
# Kinds of trait, by how likely each is to explain a failure, the likeliest first. Shrinking a
# failing input breaks traits of the later kinds as a side effect.
ORDER, NOT_EMPTY, SHAPE, VALUES, LENGTH = range(5)
INDEX_NAME = re.compile(r"(?i)[kmnijlr]|idx|index|pos|position|start|end|left|right|size|window")
GRID_NAME = re.compile(r"(?i)grid|matrix|board|maze|image|map")
COUNT_NAME = re.compile(r"(?i)n|num.*|.*count")
Samples = dict[str, list[Any]]  # the values of each parameter


class NoDraft(Exception):
    """The samples hold values that no draft can generate."""


@dataclass
class Length:
    """The range of a list's length. `str` gives an expression for the length, to use in a draft."""

    low: int
    high: int
    is_of_rows: bool = False  # this is the width of a table
    variable: str = ""  # the draft's variable, if the length is drawn once and used several times

    def draw(self) -> str:
        return str(self.low) if self.low == self.high else f"rng.size({self.low}, {self.high:_})"

    def __str__(self) -> str:
        return self.variable or self.draw()


def flat(lists: Iterable[Iterable[Any]]) -> list[Any]:
    return list(chain.from_iterable(lists))


def are_ints(values: list[Any]) -> bool:
    return set(map(type, values)) == {int}


def are_codes(numbers: list[int]) -> bool:
    """Are the numbers a few values that are used again and again, as 0 and 1 are in a grid?"""
    different = len(set(numbers))
    are_tiny = min(numbers) >= -1 and max(numbers) <= 2
    return 1 < different <= 3 and len(numbers) >= (different + 2 if are_tiny else 3 * different)


def are_sorted(lists: list[list[Any]]) -> bool:
    """Are the lists all sorted? They must rise twice in all, since one rise may be chance."""
    steps = [after - before for items in lists for before, after in pairwise(items)]
    return sum(step > 0 for step in steps) >= 2 and min(steps) >= 0


def are_distinct(lists: list[list[Any]]) -> bool:
    return all(len(set(map(repr, items))) == len(items) for items in lists)


def are_permutations(lists: list[list[int]], first: int) -> bool:
    is_each = all(sorted(items) == list(range(first, first + len(items))) for items in lists)
    return is_each and len(flat(lists)) > 3 and not are_sorted(lists)


def has_a_format(text: str) -> bool:
    """Does the text mix letters or digits with other signs, as a time or a sentence does?"""
    return len(set(text)) > 3 and any(map(str.isalnum, text)) and not text.isalnum()


def are_rectangles(grids: list[list[Any]]) -> bool:
    rows = flat(grids)
    are_rows = len(rows) > 1 and all(isinstance(row, list | str) for row in rows)
    return are_rows and all(len(set(map(len, grid))) <= 1 for grid in grids)


def dimensions(example: Any) -> int:
    if isinstance(example, list):
        return 1 + dimensions(example[0])
    return int(isinstance(example, str | Structure) and not is_structure(example, Pair))


def in_order(level_order: list[Any]) -> list[Any]:
    """A tree's values from left to right."""
    paths = [""]  # from the root, as in "LRL"
    by_place = {}
    for path, value in zip(paths, level_order, strict=False):
        if value is not None:
            by_place[path + "M"] = value  # the middle sorts between the left and the right
            paths += [path + "L", path + "R"]
    return [by_place[place] for place in sorted(by_place)]


def lengths_of(samples: list[Any]) -> list[int]:
    """The length of each sample of one parameter, or [] if its values have no length."""
    values = [each.items if is_structure(each, Linked) else each for each in samples]
    if any(values):  # None is then an empty list or tree
        values = [[] if each is None else each for each in values]
    if not all(isinstance(each, list | str) for each in values):
        return []
    return [sum(item is not None for item in each) for each in values]


class Drafter:
    """Writes one draft, and records the samples' traits in `traits`.

    Most methods return an expression, as source code, that draws values like some samples.
    """

    def __init__(self, samples: Samples, is_tight: bool, is_stub: bool = False) -> None:
        self._samples = samples
        self._is_tight = is_tight
        self._is_stub = is_stub
        self._longest = {
            name: STUB_LENGTHS.get(dimensions(values[0]), TIGHT_LENGTH) if is_stub else TIGHT_LENGTH
            for name, values in samples.items()
        }
        # Each sample's length, for those parameters that have a length.
        self._lengths = {name: found for name in samples if (found := lengths_of(samples[name]))}
        self._has_nodes = any(is_structure(each, NodeByValue) for each in flat(samples.values()))
        self._variables: dict[str, str] = {}  # the draft's assignments, in order
        # Lengths that have a variable. They stay objects, since a later list may narrow one.
        self._shared: dict[str, Length] = {}
        # For lists that are equally long in every sample, by the name of the first such list.
        self._common_lengths: dict[str, Length] = {}
        # Each trait's kind, by the words for dropping the trait, such as "a need not be sorted".
        self.traits: dict[str, int] = {}
        # A number may depend on a list's length, so the lists come first.
        for name in [*self._lengths, *samples]:
            self._name = name  # the current parameter
            if name not in self._variables:
                self._variables[name] = self._parameter()

    def source(self) -> str:
        variables = {name: length.draw() for name, length in self._shared.items()} | self._variables
        body = "".join(f"    {name} = {value}\n" for name, value in variables.items())
        names = list(self._samples)
        returned = ", ".join(names) if len(names) > 1 else f"({names[0]},)"
        return f"def generate(rng):\n{body}    return {returned}\n"

    def keeps(self, kind: int, if_dropped: str) -> bool:
        """Record a trait of the current parameter, and say whether this draft keeps it."""
        self.traits[f"{self._name} {if_dropped}"] = kind
        return self._is_tight

    def _share(self, length: Length) -> Length:
        """Give a length a variable, so that each use of the length gets the same number."""
        if length.low < length.high and not length.variable:
            length.variable = "length" + "_" * len(self._shared.keys() - {"width"})
            self._shared[length.variable] = length
        return length

    def _parameter(self) -> str:
        name = self._name
        samples = self._samples[name]
        if are_ints(samples):
            return self._whole_number(samples)
        if self._is_stub and is_structure(samples[0], Graph):
            return self._graph(samples[0].type.name == "DirectedGraphNode")
        if not (lengths := self._lengths.get(name)):
            return self._value(samples)
        length = self._length(lengths)
        first, *others = (
            other
            for other in self._lengths
            if self._lengths[other] == lengths and self._longest[other] == self._longest[name]
        )
        if others and (name == first or self.keeps(SHAPE, f"need not be as long as {first}")):
            length = self._share(self._common_lengths.setdefault(first, length))
        return self._edges(samples, length) or self._value(samples, length)

    def _length(self, lengths: list[int]) -> Length:
        least = min(lengths)
        # One sample shows a constant length only if it is a pair.
        is_constant = least == max(lengths) and (len(lengths) > 1 or least == 2)
        if is_constant and self.keeps(LENGTH, f"may have a length other than {least}"):
            return Length(least, least)
        shortest = 1 if least and self.keeps(NOT_EMPTY, "may be empty") else 0
        if len(lengths) > 1 and least > 1 and self.keeps(LENGTH, "may have just one item"):
            shortest = 2
        return Length(shortest, self._longest[self._name] if self._is_tight else LOOSE_LENGTH)

    def _range(self, low: int, high: int, factor: str = "") -> str:
        """The two ends of a range, as arguments to `rng`. `factor` is written before each end."""
        if self.keeps(VALUES, f"may have values outside {low} to {high}"):
            return f"{factor}{low}, {factor}{high}"
        self._variables.setdefault("limit", LIMIT)
        return f"{factor}-limit, {factor}limit"

    def _whole_number(self, samples: list[int]) -> str:
        if INDEX_NAME.fullmatch(self._name) and (index := self._index(samples)):
            return index
        low = min(1, *samples)
        high = max(samples)
        method = "number"
        if low >= 0 and high <= SMALL_NUMBER and not self._lengths:
            method = "size"
            high = LARGEST_SIZE
        if self.keeps(VALUES, f"may be outside {low} to {high}"):
            return self._in_order(samples, f"rng.{method}({low}, {high})")
        self._variables.setdefault("limit", LIMIT)
        return "rng.number(-limit, limit)" if low < 0 else "rng.number(0, limit)"

    def _index(self, samples: list[int]) -> str | None:
        """A number that is the length of a list, or lies within that length in every sample."""
        for other, lengths in self._lengths.items():
            is_tree = is_structure(self._samples[other][0], Tree)
            length = "len(values)" if is_tree else f"len({other})"
            if samples == lengths and self._name.lower() in ("n", "m"):
                return length
            if all(0 <= sample <= each for sample, each in zip(samples, lengths, strict=False)):
                low = min(1, *samples)
                if self.keeps(SHAPE, f"may be outside {low} to the length of {other}"):
                    return self._in_order(samples, f"rng.number({low}, max({low}, {length}))")
                return f"rng.number(0, 2 * {length} + 2)"
        return None

    def _in_order(self, samples: list[int], drawn: str) -> str:
        """Keep a number above or below the previous parameter, if it is so in every sample."""
        other = next(reversed(self._variables), "")
        others = self._samples.get(other, [])
        if not are_ints(others):
            return drawn
        if all(map(operator.ge, samples, others)) and self.keeps(ORDER, f"may be under {other}"):
            return f"max({other}, {drawn})"
        if all(map(operator.le, samples, others)) and self.keeps(ORDER, f"may be over {other}"):
            return f"min({other}, {drawn})"
        return drawn

    def _edges(self, samples: list[Any], length: Length) -> str | None:
        """A graph's edges, if the samples are pairs of nodes that another parameter counts."""
        if not all(isinstance(each, list) for each in samples):
            return None
        rows = flat(samples)
        are_pairs = (isinstance(row, list) and len(row) == 2 and are_ints(row) for row in rows)
        if not rows or not all(are_pairs):
            return None
        first = min(1, *flat(rows))  # the nodes count from 0 or from 1
        for name, counts in self._samples.items():
            if first < 0 or not COUNT_NAME.fullmatch(name) or not are_ints(counts):
                continue
            pairs = zip(samples, counts, strict=False)
            if all(node < count + first for edges, count in pairs for node in flat(edges)):
                self._variables.setdefault(name, f"rng.size(2, {TIGHT_LENGTH})")
                nodes = f"range(1, {name} + 1)" if first else f"range({name})"
                return f"[rng.sample({nodes}, 2) for _ in range({length})]"
        return None

    def _value(self, samples: list[Any], length: Length | None = None) -> str:
        samples = [each for each in samples if each is not None]
        kinds = set(map(type, samples))
        if kinds == {bool}:
            return "rng.choice([False, True])"
        if kinds == {int}:
            return f"rng.number({self._range(min(samples), max(samples))})"
        if kinds in ({float}, {int, float}) and all(abs(each) < math.inf for each in samples):
            quarters = self._range(math.floor(min(samples)), math.ceil(max(samples)), "4 * ")
            return f"rng.number({quarters}) / 4"
        if kinds == {Structure}:
            return self._structure(samples, length)
        if kinds not in ({str}, {list}):
            raise NoDraft
        length = length or self._inner_length(samples)
        return self._text(samples, length) if kinds == {str} else self._list(samples, length)

    def _inner_length(self, samples: list[Any]) -> Length:
        """The length of a list or a string that is an item of a parameter."""
        lengths = [len(each) for each in samples]
        are_characters = set(lengths) == {1} and isinstance(samples[0], str)
        return Length(min(1, *lengths), 1 if are_characters else self._longest[self._name])

    def _text(self, samples: list[str], length: Length) -> str:
        letters = "".join(sorted(set("".join(samples)))) or "ab"
        # A choice among the samples could not keep to a shared length.
        is_formatted = any(map(has_a_format, samples)) and not length.variable
        if is_formatted and self.keeps(SHAPE, "may have text of any form"):
            return f"rng.choice({sorted(set(samples))})"
        for alphabet in (ascii_lowercase, digits):
            is_part = len(letters) > 2 and set(letters) < set(alphabet)
            if is_part and not self.keeps(VALUES, f"may have characters other than {letters}"):
                letters = alphabet
        return f"rng.text({length}, {json.dumps(letters, ensure_ascii=False)})"

    def _list(self, samples: list[list[Any]], length: Length, is_tree: bool = False) -> str:
        items = flat(samples) or [0]
        if are_ints(items):
            return self._numbers(samples, length, is_tree)
        width = None
        are_texts = all(isinstance(item, str) and has_a_format(item) for item in items)
        is_grid = GRID_NAME.search(self._name)
        if are_rectangles(samples) and (is_grid or not are_texts):
            widths = set(map(len, items))
            widest = max(widths)
            is_square = widest > 2 and all(
                len(row) == len(grid) for grid in samples for row in grid
            )
            if is_square and self.keeps(SHAPE, "need not be square"):
                width = replace(self._share(length), is_of_rows=True)
            elif len(widths) == 1 and not is_grid and (widest <= 3 or len(samples) > 2):
                width = Length(widest, widest, is_of_rows=True)  # records, such as [x, y, cost]
            else:
                width = Length(1, self._longest[self._name], is_of_rows=True, variable="width")
                self._shared["width"] = width
        return f"[{self._value(items, width)} for _ in range({length})]"

    def _numbers(self, samples: list[list[int]], length: Length, is_tree: bool) -> str:
        for first in (0, 1):
            if are_permutations(samples, first) and self.keeps(SHAPE, "need not be a permutation"):
                return f"rng.sample(range({first}, {self._share(length)} + {first}), {length})"
        numbers = flat(samples) or [0]
        low, high = min(numbers), max(numbers)
        differ = are_distinct(samples)
        has_codes = are_codes(numbers)
        if self._is_stub:  # or a long list would be nearly all repeats
            high = max(high, length.high)
        ends = f"{low}, {high}" if has_codes else self._range(low, high)
        tree_order = "a search tree" if differ else "sorted from left to right"
        order = tree_order if is_tree else "sorted"
        is_sorted = are_sorted(samples) and self.keeps(ORDER, f"need not be {order}")
        is_strict = is_sorted and differ and (is_tree or length.high == 2)  # a pair is an interval
        seem_distinct = differ and len(samples) > 1 and not has_codes and not length.is_of_rows
        if (seem_distinct and self.keeps(SHAPE, "may have repeated values")) or is_strict:
            length.high = min(length.high, high + 1 - low)
            drawn = f"rng.sample(range({low}, {high + 1}), {length})"
        elif has_codes and len(set(numbers)) <= high - low:  # the codes have gaps between them
            drawn = f"rng.choices({sorted(set(numbers))}, k={length})"
        else:
            drawn = f"rng.numbers({length}, {ends})"
        return f"sorted({drawn})" if is_sorted else drawn

    def _graph(self, is_directed: bool) -> str:
        """For the first graph parameter, lines that build a graph. For a later one, a label."""
        if "nodes" in self._variables:
            return "rng.number(0, nodes - 1)"
        self._variables["nodes"] = "rng.size(1, 10_000)"
        promise = "acyclic=True" if is_directed else "connected=True"
        lines = [
            "{label: [] for label in range(nodes)}",
            f"for u, v in rng.graph(nodes, rng.size(0, 20_000), first=0, {promise}):",
            f"    {self._name}[u].append(v)",
            f"    {self._name}[v].append(u)",
        ]
        return "\n    ".join(lines[:-1] if is_directed else lines)

    def _structure(self, samples: list[Structure], length: Length | None) -> str:
        lists = [each.items for each in samples]
        match samples[0].type:
            case NodeByValue() if "values" in self._variables:
                return "rng.choice(values or [None])"
            case Pair("Point"):  # x and y have no order
                return f"[{self._value(flat(lists))}, {self._value(flat(lists))}]"
            case Pair(name):
                pair = self._list(lists, Length(2, 2, is_of_rows=True))
                return f"sorted({pair})" if name == "Interval" and not self._is_tight else pair
            case Tree():
                length = length or self._inner_length(lists)
                values = self._node_values(list(map(in_order, lists)), length, is_tree=True)
                return f"rng.binary_tree({values})"
            case SetItems() | LinkedList():
                return self._node_values(lists, length or self._inner_length(lists))
        raise NoDraft

    def _node_values(self, lists: list[list[Any]], length: Length, is_tree: bool = False) -> str:
        """A structure's values. The first structure's go in `values`, for later parameters."""
        values = self._list(lists, length, is_tree)
        if self._has_nodes:  # a node is named by its value, so the values must differ
            values = f"[*dict.fromkeys({values})]"
        if "values" not in self._variables and (self._has_nodes or is_tree):
            self._variables["values"] = values
            return "values"
        return values


def example_of(declared: Type) -> Any:
    """A made-up sample of a type, for a parameter whose real samples are missing or empty."""
    match declared:
        case (Graph() as graph) | ListOf(of=Graph() as graph):
            return Structure(graph, [[0]])
        case ListOf(of=Type("" | "int")):
            return EXAMPLE_NUMBERS
        case ListOf(of=member):
            return [example_of(member)] * 3
        case Pair():
            return Structure(declared, [1, 9])
        case StructureType():
            return Structure(declared, EXAMPLE_NUMBERS)
    return {"str": "abc", "bool": True, "float": 1.5}.get(declared.name, 5)


def by_parameter(parameters: dict[str, Type], calls: list[list[Any]]) -> Samples:
    """Each parameter's values in the calls, under a name that a draft can give to a variable."""
    samples = {}
    for at, (name, declared) in enumerate(parameters.items()):
        values = [call[at] for call in calls if at < len(call)]
        is_shown = any(value not in (None, [], "") for value in values)
        variable = f"the_{name}" if name in TAKEN_NAMES else name
        samples[variable] = values if is_shown else [example_of(declared)]
    return samples


def draft(parameters: dict[str, Type], calls: list[list[Any]]) -> tuple[str, str] | None:
    """The tight draft and the loose one, or None. `calls` has each sample's arguments."""
    if not (samples := by_parameter(parameters, calls)):
        return None
    try:
        tight = Drafter(samples, is_tight=True, is_stub=not calls)
        loose = Drafter(samples, is_tight=False, is_stub=not calls)
        return tight.source(), loose.source()
    except NoDraft:
        return None


def traits_broken_by(
    arguments: list[Any], parameters: dict[str, Type], calls: list[list[Any]]
) -> list[str]:
    """The samples' traits that these arguments lack, the likeliest cause of a failure first."""
    before = Drafter(by_parameter(parameters, calls), is_tight=True).traits
    try:
        after = Drafter(by_parameter(parameters, [*calls, arguments]), is_tight=True).traits
    except NoDraft:
        return []
    return [trait for trait in sorted(before, key=before.__getitem__) if trait not in after]
