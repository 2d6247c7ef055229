"""Writing the tuple that `generate` returns as the text of an input."""

import json
from collections.abc import Callable
from typing import Any

from judge_io.stress.rng import BinaryTree, Edges

Values = tuple[Any, ...]
EMPTY_LIST = (
    "item {} of its tuple is an empty list, which could be a blank line or no line."
    ' Return "" for a blank line, or spread a list of rows, as in (m, *rows, k)'
)


def without_numpy(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def as_argument(value: Any) -> str:
    value = without_numpy(value)
    if isinstance(value, BinaryTree):
        nodes = ("#" if node is None else as_argument(node) for node in value.level_order)
        return "{" + ",".join(nodes) + "}"
    if isinstance(value, set | frozenset | range):
        value = list(value)
    try:
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    except TypeError:
        if not isinstance(value, list | tuple):
            raise
        return "[" + ",".join(map(as_argument, value)) + "]"


def as_arguments(values: Values) -> str:
    return "".join([f"{as_argument(value)}\n" for value in values])


def has_rows(item: Any) -> bool | None:
    """True for a list of lists, and False for a flat list. None for an empty one, or no list."""
    item = without_numpy(item)
    if isinstance(item, Edges):
        return True
    if isinstance(item, list | tuple) and item:
        return isinstance(without_numpy(item[0]), list | tuple)
    return None


def lines_for(item: Any) -> str:
    item = without_numpy(item)
    if isinstance(item, int | float | str):
        return f"{item}\n"
    if isinstance(item, BinaryTree):
        return as_arguments((item,))
    if not has_rows(item):
        return " ".join(map(str, item)) + "\n"
    if any(map(has_rows, item)):  # a list of tables, in which an empty one has no line
        item = [table for table in item if without_numpy(table) not in ([], ())]
    return "".join(map(lines_for, item))


def as_lines(values: Values, other_results: Callable[[], list[Values]]) -> str:
    """Each item is a line, but a list of rows has a line for each.

    An empty list could be either, so it is read as its place is in the generator's other results.
    """
    lines = []
    for at, item in enumerate(map(without_numpy, values)):
        if type(item) in (list, tuple) and not item:
            others = other_results()
            alike = {has_rows(other[at]) for other in others if len(other) == len(values)} - {None}
            alike = alike or {has_rows(each) for other in others for each in other} - {None}
            if len(alike) != 1:
                raise ValueError(EMPTY_LIST.format(at + 1))
            if alike == {True}:
                continue
        lines.append(lines_for(item))
    return "".join(lines)
