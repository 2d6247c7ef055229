"""The values that `generate` returns, as the text of an input."""

import json
from typing import Any

from judge_io.stressing.generating.rng import BinaryTree, Edges


def as_argument(value: Any) -> str:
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


def as_arguments(values: tuple[Any, ...]) -> str:
    return "".join([f"{as_argument(value)}\n" for value in values])


def is_rows(item: Any) -> bool:
    if isinstance(item, list | tuple) and item:
        return isinstance(item[0], list | tuple)
    return isinstance(item, Edges)


def as_lines(items: Any) -> str:
    """Each item is a line, but a list of rows has a line for each."""
    lines = []
    for item in items:
        if isinstance(item, int | float | str):
            lines.append(f"{item}\n")
        elif isinstance(item, BinaryTree):
            lines.append(as_arguments((item,)))
        elif is_rows(item):
            lines.append(as_lines(item))
        else:
            lines.append(" ".join(map(str, item)) + "\n")
    return "".join(lines)
