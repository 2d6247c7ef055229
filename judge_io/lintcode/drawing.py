"""Drawing a binary tree in text, for `show`."""

from typing import Any, NamedTuple

from judge_io.lintcode.types import Tree, is_structure, notation
from judge_io.text import clip

MAX_COLUMNS, MAX_LEVELS, MAX_LABEL = 80, 12, 12


class Block(NamedTuple):
    rows: list[str]
    width: int = 0
    middle: int = 0  # the column of the root


def children_of(values: list[Any]) -> dict[int, tuple[int, int]]:
    """For each node of a tree in level order, where its two children are or would be."""
    nodes = (at for at, value in enumerate(values) if value is not None)
    return {at: (2 * rank + 1, 2 * rank + 2) for rank, at in enumerate(nodes)}


def beside(label: str, left: Block, right: Block) -> Block:
    """The label, with its subtrees below it on either side."""
    to_left = left.width and left.width - left.middle - 1
    top = ("_" * to_left).rjust(left.width) + label + "_" * right.middle
    links = ("/" if left.rows else "").rjust(left.middle + 1).ljust(left.width)[: left.width]
    links += " " * (len(label) + right.middle) + ("\\" if right.rows else "")
    depth = max(len(left.rows), len(right.rows))
    lefts, rights = (block.rows + [""] * (depth - len(block.rows)) for block in (left, right))
    below = [a.ljust(left.width + len(label)) + b for a, b in zip(lefts, rights, strict=True)]
    rows = [top, links, *below] if below else [top]
    return Block(rows, left.width + len(label) + right.width, left.width + len(label) // 2)


def draw_tree(values: list[Any]) -> str:
    children = children_of(values)

    def block(at: int, levels: int) -> Block:
        if at not in children:
            return Block([])
        if not levels:
            return Block([".."], 2, 1)  # more than there is room for
        left, right = (block(child, levels - 1) for child in children[at])
        return beside(clip(notation(values[at]), MAX_LABEL), left, right)

    blocks = (block(0, levels) for levels in range(MAX_LEVELS, 0, -1))
    rows = next(each.rows for each in blocks if each.width <= MAX_COLUMNS)
    return "\n".join(row.rstrip() for row in rows)


def draw_value(value: Any) -> str | None:
    if not is_structure(value, Tree) or value.items[:1] in ([], [None]):
        return None
    return f"{clip(notation(value))}\n{draw_tree(value.items)}"
