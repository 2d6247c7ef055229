"""What the samples of one parameter have in common."""

from collections.abc import Iterable
from itertools import chain, pairwise
from typing import Any

LEAST_ROOM = 10


def flat(lists: Iterable[Iterable[Any]]) -> list[Any]:
    return list(chain.from_iterable(lists))


def bounds(numbers: list[Any]) -> tuple[int, int]:
    """The samples' sign, and room to match their largest."""
    lowest, highest = int(min(numbers)), int(max(numbers))
    high = max(LEAST_ROOM, highest, -lowest)
    return (-high if min(numbers) < 0 else min(1, lowest)), high


def are_flags(numbers: list[int]) -> bool:
    """Such as the 0 and 1 of a grid: a few tiny values, each used again and again."""
    return -1 <= min(numbers) < max(numbers) <= 2 and len(set(numbers)) < len(numbers) - 1


def are_sorted(lists: list[list[int]]) -> bool:
    """With fewer than two steps up, that is chance."""
    steps = [after - before for items in lists for before, after in pairwise(items)]
    return sum(step > 0 for step in steps) >= 2 and min(steps) >= 0


def are_distinct(lists: list[list[Any]]) -> bool:
    return all(len(set(map(repr, items))) == len(items) for items in lists)


def are_permutations(lists: list[list[int]], first: int) -> bool:
    is_each = all(sorted(items) == list(range(first, first + len(items))) for items in lists)
    return is_each and len(flat(lists)) > 3 and not are_sorted(lists)


def are_pairs_of_numbers(rows: list[Any]) -> bool:
    return all(isinstance(row, list) and list(map(type, row)) == [int, int] for row in rows)


def are_rectangles(grids: list[list[Any]]) -> bool:
    rows = flat(grids)
    are_rows = len(rows) > 1 and all(isinstance(row, list | str) for row in rows)
    return are_rows and all(len(set(map(len, grid))) <= 1 for grid in grids)


def in_order(level_order: list[Any]) -> list[Any]:
    """A tree's values from left to right."""
    nodes: list[Any] = [None if value is None else [value, None, None] for value in level_order]
    children = iter(nodes[1:])
    for parent in filter(None, nodes):
        parent[1:] = next(children, None), next(children, None)
    values, stack = [], list[Any]()
    node = nodes[0] if nodes else None
    while stack or node:
        if node:
            stack.append(node)
            node = node[1]
        else:
            value, _, node = stack.pop()
            values.append(value)
    return values
