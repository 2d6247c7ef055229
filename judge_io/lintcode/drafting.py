"""Guessing a `generate` for a method from its samples.

A trait is something that all the samples share, such as being sorted. It may be a promise of the
statement or it may be chance, so the tight draft keeps every trait and the loose one lets them go.
"""

import builtins
import json
import math
import operator
import re
import string
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, pairwise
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

TIGHT_LENGTH, LOOSE_LENGTH = 12, 100
STUB_LENGTHS = {1: 100_000, 2: 300, 3: 40}  # by the number of dimensions
SMALL_NUMBER, LARGEST_LONE_NUMBER = 100, 1000
LIMIT = "10 ** rng.size(1, 9)"  # of the numbers in a loose draft
EXAMPLE = """\
def generate(rng):
    n = rng.size(1, 100_000)
    return rng.numbers(n, -10**9, 10**9), rng.number(1, n)  # the arguments
"""
EXAMPLE_NUMBERS = [3, 0, 9, 4, 1, 5, 9, 2, 6]
TAKEN_NAMES = {"rng", "length", "width", "values", "limit", "nodes", "u", "v", *vars(builtins)}
# Kinds of trait, the most telling first. Shrinking an input breaks the later ones by the way.
ORDER, NOT_EMPTY, SHAPE, VALUES, LENGTH = range(5)
PLACE_NAME = re.compile(r"(?i)[kmnijlr]|idx|index|pos|position|start|end|left|right|size|window")
GRID_NAME = re.compile(r"(?i)grid|matrix|board|maze|image|map")
COUNT_NAME = re.compile(r"(?i)n|num.*|.*count")
Samples = dict[str, list[Any]]  # the values of each parameter


class NoDraft(Exception):
    pass


@dataclass
class Length:
    """The range of a length. As text it is the source that gives the length."""

    low: int
    high: int
    is_of_rows: bool = False  # all the rows of a table have it
    variable: str = ""  # where it is drawn once and then shared

    def draw(self) -> str:
        return str(self.low) if self.low == self.high else f"rng.size({self.low}, {self.high:_})"

    def __str__(self) -> str:
        return self.variable or self.draw()


def flat(lists: Iterable[Iterable[Any]]) -> list[Any]:
    return list(chain.from_iterable(lists))


def are_codes(numbers: list[int]) -> bool:
    """Are they a few values that are used again and again, such as the 0 and 1 of a grid?"""
    different = len(set(numbers))
    are_tiny = min(numbers) >= -1 and max(numbers) <= 2
    return 1 < different <= 3 and len(numbers) >= (different + 2 if are_tiny else 3 * different)


def are_sorted(lists: list[list[Any]]) -> bool:
    """With fewer than two steps up, it is taken for chance."""
    steps = [after - before for items in lists for before, after in pairwise(items)]
    return sum(step > 0 for step in steps) >= 2 and min(steps) >= 0


def are_distinct(lists: list[list[Any]]) -> bool:
    return all(len(set(map(repr, items))) == len(items) for items in lists)


def are_permutations(lists: list[list[int]], first: int) -> bool:
    is_each = all(sorted(items) == list(range(first, first + len(items))) for items in lists)
    return is_each and len(flat(lists)) > 3 and not are_sorted(lists)


def has_a_format(text: str) -> bool:
    """Does it mix letters or digits with other signs, as a time, a sum or a sentence does?"""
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
    paths, by_place = [""], {}
    for path, value in zip(paths, level_order, strict=False):
        if value is not None:
            by_place[path + "M"] = value  # the middle sorts between the left and the right
            paths += [path + "L", path + "R"]
    return [by_place[place] for place in sorted(by_place)]


class Drafter:
    """Writes one draft. A method finds traits, and ends by writing source that nothing reads."""

    def __init__(self, samples: Samples, is_tight: bool, is_stub: bool = False) -> None:
        self._samples, self._is_tight, self._is_stub = samples, is_tight, is_stub
        self._longest = {
            name: STUB_LENGTHS.get(dimensions(values[0]), TIGHT_LENGTH) if is_stub else TIGHT_LENGTH
            for name, values in samples.items()
        }
        self._has_nodes = any(is_structure(each, NodeByValue) for each in flat(samples.values()))
        self._variables: dict[str, str] = {}
        self._shared: dict[str, Length] = {}  # written last, since any list may narrow its length
        self._lengths_of_twins: dict[str, Length] = {}  # by the first twin
        self.traits: dict[str, int] = {}  # what holds once each is let go, and its kind
        # A number may depend on a list's length, so the lists come first.
        for name in sorted(samples, key=lambda name: not self.lengths_of(name)):
            self._name = name
            if name not in self._variables:
                self._variables[name] = self._parameter()

    def source(self) -> str:
        variables = {name: length.draw() for name, length in self._shared.items()} | self._variables
        body = "".join(f"    {name} = {value}\n" for name, value in variables.items())
        names = list(self._samples)
        returned = ", ".join(names) if len(names) > 1 else f"({names[0]},)"
        return f"def generate(rng):\n{body}    return {returned}\n"

    def lengths_of(self, name: str) -> list[int]:
        """A parameter's length in each sample. The list is empty if it has no length."""
        samples = self._samples[name]
        values = [each.items if is_structure(each, Linked) else each for each in samples]
        values = [[] if each is None and any(values) else each for each in values]
        if not all(isinstance(each, list | str) for each in values):
            return []
        return [sum(item is not None for item in each) for each in values]

    def keeps(self, kind: int, once_let_go: str) -> bool:
        """Note a trait of the parameter in hand, and say whether this draft keeps it."""
        self.traits[f"{self._name} {once_let_go}"] = kind
        return self._is_tight

    def _share(self, length: Length) -> Length:
        if length.low < length.high and not length.variable:
            length.variable = "length" + "_" * len(self._shared.keys() - {"width"})
            self._shared[length.variable] = length
        return length

    def _parameter(self) -> str:
        samples, lengths = self._samples[self._name], self.lengths_of(self._name)
        if all(type(each) is int for each in samples):
            return self._whole_number(samples)
        if self._is_stub and is_structure(samples[0], Graph):
            return self._graph(samples[0].type.name == "DirectedGraphNode")
        if not lengths:
            return self._value(samples)
        length, longest = self._length(lengths), self._longest[self._name]
        alike = (other for other in self._samples if self._longest[other] == longest)
        first, *twins = (other for other in alike if self.lengths_of(other) == lengths)
        if twins and (self._name == first or self.keeps(SHAPE, f"need not be as long as {first}")):
            length = self._share(self._lengths_of_twins.setdefault(first, length))
        return self._edges(samples, length) or self._value(samples, length)

    def _length(self, lengths: list[int]) -> Length:
        is_constant = len(set(lengths)) == 1 and (len(lengths) > 1 or lengths == [2])
        if is_constant and self.keeps(LENGTH, f"may have a length other than {lengths[0]}"):
            return Length(lengths[0], lengths[0])
        shortest = 1 if min(lengths) and self.keeps(NOT_EMPTY, "may be empty") else 0
        if len(lengths) > 1 and min(lengths) > 1 and self.keeps(LENGTH, "may have just one item"):
            shortest = 2
        return Length(shortest, self._longest[self._name] if self._is_tight else LOOSE_LENGTH)

    def _range(self, low: int, high: int, factor: str = "") -> str:
        """The two ends, as arguments. Each is written after `factor`."""
        if self.keeps(VALUES, f"may have values outside {low} to {high}"):
            return f"{factor}{low}, {factor}{high}"
        self._variables.setdefault("limit", LIMIT)
        return f"{factor}-limit, {factor}limit"

    def _whole_number(self, samples: list[int]) -> str:
        low, high = min(1, *samples), max(samples)
        lists = {name: self.lengths_of(name) for name in self._samples if self.lengths_of(name)}
        for other, lengths in lists.items() if PLACE_NAME.fullmatch(self._name) else ():
            is_tree = is_structure(self._samples[other][0], Tree)
            length = "len(values)" if is_tree else f"len({other})"
            if samples == lengths and self._name.lower() in ("n", "m"):
                return length
            if all(0 <= sample <= each for sample, each in zip(samples, lengths, strict=False)):
                if self.keeps(SHAPE, f"may be outside {low} to the length of {other}"):
                    return self._in_order(samples, f"rng.number({low}, max({low}, {length}))")
                return f"rng.number(0, 2 * {length} + 2)"
        is_size = low >= 0 and high <= SMALL_NUMBER and not lists  # so the number costs time
        method, high = ("size", LARGEST_LONE_NUMBER) if is_size else ("number", high)
        if self.keeps(VALUES, f"may be outside {low} to {high}"):
            return self._in_order(samples, f"rng.{method}({low}, {high})")
        self._variables.setdefault("limit", LIMIT)
        return "rng.number(-limit, limit)" if low < 0 else "rng.number(0, limit)"

    def _in_order(self, samples: list[int], drawn: str) -> str:
        """Keep a number on its side of the one before, as `low <= high` or `k <= n` may require."""
        other = next(reversed(self._variables), "")
        others = self._samples.get(other, [])
        if set(map(type, others)) != {int}:
            return drawn
        if all(map(operator.ge, samples, others)) and self.keeps(ORDER, f"may be under {other}"):
            return f"max({other}, {drawn})"
        if all(map(operator.le, samples, others)) and self.keeps(ORDER, f"may be over {other}"):
            return f"min({other}, {drawn})"
        return drawn

    def _edges(self, samples: list[Any], length: Length) -> str | None:
        """Pairs of different nodes, which another parameter counts."""
        rows = flat(samples) if all(isinstance(each, list) for each in samples) else []
        are_pairs = (isinstance(row, list) and list(map(type, row)) == [int, int] for row in rows)
        if not rows or not all(are_pairs):
            return None
        first = min(1, *flat(rows))
        for name, counts in self._samples.items():
            if first < 0 or not COUNT_NAME.fullmatch(name) or set(map(type, counts)) != {int}:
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
        lengths = [len(each) for each in samples]
        are_characters = set(lengths) == {1} and isinstance(samples[0], str)
        return Length(min(1, *lengths), 1 if are_characters else self._longest[self._name])

    def _text(self, samples: list[str], length: Length) -> str:
        letters = "".join(sorted(set("".join(samples)))) or "ab"
        # A choice among the samples could not keep to a shared length.
        is_formatted = any(map(has_a_format, samples)) and not length.variable
        if is_formatted and self.keeps(SHAPE, "may have text of any form"):
            return f"rng.choice({sorted(set(samples))})"
        for alphabet in (string.ascii_lowercase, string.digits):
            is_part = len(letters) > 2 and set(letters) < set(alphabet)
            if is_part and not self.keeps(VALUES, f"may have characters other than {letters}"):
                letters = alphabet
        return f"rng.text({length}, {json.dumps(letters, ensure_ascii=False)})"

    def _list(self, samples: list[list[Any]], length: Length, is_tree: bool = False) -> str:
        items = flat(samples) or [0]
        if set(map(type, items)) == {int}:
            return self._numbers(samples, length, is_tree)
        width = None
        are_texts = all(isinstance(item, str) and has_a_format(item) for item in items)
        is_grid = GRID_NAME.search(self._name)
        if are_rectangles(samples) and (is_grid or not are_texts):
            widths = set(map(len, items))
            is_square = max(widths) > 2 and all(len(row) == len(g) for g in samples for row in g)
            if is_square and self.keeps(SHAPE, "need not be square"):
                width = replace(self._share(length), is_of_rows=True)
            elif len(widths) == 1 and not is_grid and (max(widths) <= 3 or len(samples) > 2):
                width = Length(max(widths), max(widths), is_of_rows=True)
            else:
                width = Length(1, self._longest[self._name], is_of_rows=True, variable="width")
                self._shared["width"] = width
        return f"[{self._value(items, width)} for _ in range({length})]"

    def _numbers(self, samples: list[list[int]], length: Length, is_tree: bool) -> str:
        for first in (0, 1):
            if are_permutations(samples, first) and self.keeps(SHAPE, "need not be a permutation"):
                return f"rng.sample(range({first}, {self._share(length)} + {first}), {length})"
        numbers, differ = flat(samples) or [0], are_distinct(samples)
        low, high, has_codes = min(numbers), max(numbers), are_codes(numbers)
        if self._is_stub:  # or a long list would be nearly all repeats
            high = max(high, length.high)
        ends = f"{low}, {high}" if has_codes else self._range(low, high)
        tree_order = "a search tree" if differ else "sorted from left to right"
        order = tree_order if is_tree else "sorted"
        is_sorted = are_sorted(samples) and self.keeps(ORDER, f"need not be {order}")
        is_strict = is_sorted and differ and (is_tree or length.high == 2)  # a pair is a span
        seem_distinct = differ and len(samples) > 1 and not has_codes and not length.is_of_rows
        if (seem_distinct and self.keeps(SHAPE, "may have repeated values")) or is_strict:
            length.high = min(length.high, high + 1 - low)
            drawn = f"rng.sample(range({low}, {high + 1}), {length})"
        elif has_codes and len(set(numbers)) <= high - low:  # with gaps between them
            drawn = f"rng.choices({sorted(set(numbers))}, k={length})"
        else:
            drawn = f"rng.numbers({length}, {ends})"
        return f"sorted({drawn})" if is_sorted else drawn

    def _graph(self, is_directed: bool) -> str:
        """The first graph's source goes on to fill it in. A later parameter is one of its nodes."""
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
        structure, lists = samples[0].type, [each.items for each in samples]
        if isinstance(structure, NodeByValue):
            if "values" not in self._variables:
                raise NoDraft
            return "rng.choice(values or [None])"
        if isinstance(structure, Pair) and structure.name == "Point":  # x and y have no order
            return f"[{self._value(flat(lists))}, {self._value(flat(lists))}]"
        if isinstance(structure, Pair):
            pair = self._list(lists, Length(2, 2, is_of_rows=True))
            is_loose_interval = structure.name == "Interval" and not self._is_tight
            return f"sorted({pair})" if is_loose_interval else pair
        if not isinstance(structure, Tree | SetItems | LinkedList):
            raise NoDraft
        length, is_tree = length or self._inner_length(lists), isinstance(structure, Tree)
        lists = list(map(in_order, lists)) if is_tree else lists
        values = self._list(lists, length, is_tree)
        if self._has_nodes:  # each is given by its value
            values = f"[*dict.fromkeys({values})]"
        if "values" not in self._variables and (self._has_nodes or is_tree):
            self._variables["values"], values = values, "values"
        return f"rng.binary_tree({values})" if is_tree else values


def example_of(declared: Type) -> Any:
    """What stands in for the samples where they show nothing."""
    if isinstance(declared.member, Graph):  # a list of its nodes is one graph too
        return Structure(declared.member, [[0]])
    if isinstance(declared, ListOf):
        has_numbers = declared.of.name in ("", "int")
        return EXAMPLE_NUMBERS if has_numbers else [example_of(declared.of)] * 3
    if isinstance(declared, StructureType):
        return Structure(declared, [1, 9] if isinstance(declared, Pair) else EXAMPLE_NUMBERS)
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
        tight, loose = (Drafter(samples, each, is_stub=not calls) for each in (True, False))
        return tight.source(), loose.source()
    except NoDraft:
        return None


def traits_broken_by(
    arguments: list[Any], parameters: dict[str, Type], calls: list[list[Any]]
) -> list[str]:
    """The traits that the samples would lose with these arguments, the most telling first."""
    before = Drafter(by_parameter(parameters, calls), True).traits
    try:
        after = Drafter(by_parameter(parameters, [*calls, arguments]), True).traits
    except NoDraft:
        return []
    return sorted((trait for trait in before if trait not in after), key=before.__getitem__)
