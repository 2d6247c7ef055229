"""Guessing a `generate` for a method. It keeps what all the samples have in common."""

import json
import math
import re
from typing import Any

from judge_io.kinds.classes import traits
from judge_io.kinds.classes.traits import bounds, flat
from judge_io.kinds.classes.types.base import Type
from judge_io.kinds.classes.types.declared import ListOf, Members
from judge_io.kinds.classes.types.shapes import (
    Linked,
    LinkedList,
    NodeByValue,
    Pair,
    Shape,
    Tree,
    has_shape,
)
from judge_io.kinds.classes.types.values import Shaped

LONGEST, SMALL = 12, 100
EXAMPLE = """\
def generate(rng):
    n = rng.size(1, 100_000)
    return rng.numbers(n, -10**9, 10**9), rng.number(1, n)  # the arguments
"""
TAKEN_NAMES = {"rng", "len", "range", "sorted", "set", "length", "width", "values"}
PLACE_NAME = re.compile(r"(?i)[kmnijlr]|idx|index|pos|position|start|end|left|right|size|window")
GRID_NAME = re.compile(r"(?i)grid|matrix|board|maze|image|map")
COUNT_NAME = re.compile(r"(?i)n|num.*|.*count")


class NoDraft(Exception):
    pass


def example_of(declared: Type) -> Any:
    """What stands in for the samples where they show nothing."""
    if isinstance(declared, ListOf):
        return [example_of(declared.of)] * 3 if declared.of.name not in ("", "int") else [3, 0, 3]
    if isinstance(declared, Shape):
        return Shaped(declared, [1, 3] if isinstance(declared, Pair) else [3, 0, 3])
    return {"str": "abc", "bool": True, "float": 1.5}.get(declared.name, 3)


def size_like(samples: list[Any]) -> str:
    return f"rng.size({min(1, *map(len, samples))}, {LONGEST})"


class Drafter:
    def __init__(self, samples: dict[str, list[Any]]) -> None:
        self._samples = samples
        self._lines: dict[str, str] = {}
        self._is_grid = False  # of the parameter in hand
        self._has_nodes = any(has_shape(each, NodeByValue) for each in flat(samples.values()))

    def source(self) -> str:
        """A number may depend on a list's length, so the lists come first."""
        names = list(self._samples)
        for name in sorted(names, key=lambda name: not self._lengths(name)):
            if name not in self._lines:
                self._lines[name] = self._parameter(name)
        body = "".join(f"    {name} = {value}\n" for name, value in self._lines.items())
        returned = ", ".join(names) if len(names) > 1 else f"({names[0]},)"
        return f"def generate(rng):\n{body}    return {returned}\n"

    def _lengths(self, name: str) -> list[int] | None:
        """In each sample, if the parameter has a length."""
        values = [each.items if has_shape(each, Linked) else each for each in self._samples[name]]
        if not all(isinstance(each, list | str) for each in values):
            return None
        return [sum(item is not None for item in each) for each in values]

    def _named(self, name: str, value: str) -> str:
        """A name for a value that is used more than once."""
        if value.isalnum():
            return value
        if self._lines.setdefault(name, value) != value:
            return self._named(f"{name}_", value)
        return name

    def _parameter(self, name: str) -> str:
        samples, lengths = self._samples[name], self._lengths(name)
        if all(type(each) is int for each in samples):
            return self._whole_number(name)
        twins = [other for other in self._samples if lengths and self._lengths(other) == lengths]
        length = None
        if len(twins) > 1 and set(lengths or ()) == {2}:
            length = "2"
        elif len(twins) > 1:
            length = self._named("length", f"rng.size(1, {LONGEST})")
        self._is_grid = bool(GRID_NAME.search(name))
        return self._edges(samples) or self._value(samples, length)

    def _whole_number(self, name: str) -> str:
        samples = self._samples[name]
        low, high = bounds(samples)
        for other in list(self._lines):
            lengths = self._lengths(other) if other in self._samples else None
            if not lengths or not PLACE_NAME.fullmatch(name) or low < 0:
                continue
            length = "len(values)" if has_shape(self._samples[other][0], Tree) else f"len({other})"
            if samples == lengths and name.lower() in ("n", "m"):
                return length
            if all(sample <= each for sample, each in zip(samples, lengths, strict=False)):
                return f"rng.number({low}, max({low}, {length}))"
        if low >= 0 and high <= SMALL and not any(map(self._lengths, self._samples)):
            return f"rng.size({low}, {10 * SMALL})"  # with no list, it is a number that costs time
        return f"rng.number({low}, {high})"

    def _edges(self, samples: list[Any]) -> str | None:
        """Pairs of different nodes, which another parameter counts."""
        if not all(isinstance(each, list) for each in samples):
            return None
        rows = flat(samples)
        if not rows or not traits.are_pairs_of_numbers(rows):
            return None
        first = min(1, *flat(rows))
        for name, counts in self._samples.items():
            if first < 0 or not COUNT_NAME.fullmatch(name) or set(map(type, counts)) != {int}:
                continue
            pairs = zip(samples, counts, strict=False)
            if all(node < count + first for edges, count in pairs for node in flat(edges)):
                self._lines.setdefault(name, f"rng.size(2, {LONGEST})")
                nodes = f"range(1, {name} + 1)" if first else f"range({name})"
                return f"[rng.sample({nodes}, 2) for _ in range({size_like(samples)})]"
        return None

    def _value(self, samples: list[Any], length: str | None = None) -> str:
        samples = [each for each in samples if each is not None]
        kinds = set(map(type, samples))
        if kinds == {bool}:
            return "rng.choice([False, True])"
        if kinds == {int}:
            return "rng.number({}, {})".format(*bounds(samples))
        if kinds in ({float}, {int, float}) and all(abs(each) < math.inf for each in samples):
            return "rng.number({}, {}) / 4".format(*(4 * end for end in bounds(samples)))
        if kinds == {str}:
            return self._text(samples, length)
        if kinds == {list}:
            return self._list(samples, length)
        if kinds == {Shaped}:
            return self._shaped(samples, length)
        raise NoDraft

    def _text(self, samples: list[str], length: str | None) -> str:
        letters = sorted(set("".join(samples))) or ["a", "b"]
        if not length and set(map(len, samples)) == {1}:
            length = "1"
        alphabet = json.dumps("".join(letters), ensure_ascii=False)
        return f"rng.text({length or size_like(samples)}, {alphabet})"

    def _list(self, samples: list[list[Any]], length: str | None) -> str:
        items, length = flat(samples) or [0], length or size_like(samples)
        if set(map(type, items)) == {int}:
            return self._numbers(samples, length)
        width = None
        if traits.are_rectangles(samples):
            widths = set(map(len, items))
            is_square = all(len(row) == len(rows) for rows in samples for row in rows)
            if is_square and max(widths) > 2:
                width = length = self._named("length", length)
            elif len(widths) == 1 and not self._is_grid and (max(widths) <= 3 or len(samples) > 2):
                width = str(max(widths))
            else:
                width = self._named("width", f"rng.size(1, {LONGEST})")
        return f"[{self._value(items, width)} for _ in range({length})]"

    def _numbers(self, samples: list[list[int]], length: str) -> str:
        numbers = flat(samples) or [0]
        low, high = (min(numbers), max(numbers)) if traits.are_flags(numbers) else bounds(numbers)
        for first in (0, 1):
            if traits.are_permutations(samples, first):
                count = self._named("length", length)
                return f"rng.sample(range({first}, {count} + {first}), {count})"
        if not traits.are_sorted(samples):
            return f"rng.numbers({length}, {low}, {high})"
        if length == "2" and traits.are_distinct(samples):  # spans that are not empty
            return f"sorted(rng.sample(range({low}, {high + 1}), 2))"
        return f"sorted(rng.numbers({length}, {low}, {high}))"

    def _shaped(self, samples: list[Shaped], length: str | None) -> str:
        shape, lists = samples[0].type, [each.items for each in samples]
        if isinstance(shape, NodeByValue):
            if "values" not in self._lines:
                raise NoDraft
            return "rng.choice(values)"
        if isinstance(shape, Pair):
            return self._list(lists, "2")
        if isinstance(shape, Tree):
            lists = list(map(traits.in_order, lists))
        elif not isinstance(shape, Members | LinkedList):
            raise NoDraft
        values = self._list(lists, length)
        if values.startswith("sorted") and traits.are_distinct(lists) and isinstance(shape, Tree):
            values = f"sorted(set{values.removeprefix('sorted')})"  # a search tree
        elif self._has_nodes:  # each is given by its value
            values = f"[*dict.fromkeys({values})]"
        if "values" not in self._lines and (self._has_nodes or isinstance(shape, Tree)):
            values = self._named("values", values)
        return f"rng.binary_tree({values})" if isinstance(shape, Tree) else values


def draft(parameters: dict[str, Type], calls: list[list[Any]]) -> str | None:
    """`calls` has each sample's arguments. None if some parameter is beyond guessing."""
    samples = {}
    for at, (name, declared) in enumerate(parameters.items()):
        values = [call[at] for call in calls if at < len(call)]
        is_shown = any(value not in (None, [], "") for value in values)
        free_name = f"{name}_" if name in TAKEN_NAMES else name
        samples[free_name] = values if is_shown else [example_of(declared)]
    try:
        return Drafter(samples).source() if samples else None
    except NoDraft:
        return None
