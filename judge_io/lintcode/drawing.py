"""Drawing a binary tree in text, for `show`."""

from typing import Any

from judge_io.lintcode.types import Structure, Tree, brief

MAX_COLUMNS = 80
MAX_LEVELS = 12  # each takes two rows, so these fill a small terminal
MAX_LABEL = 12  # characters


def children_of(values: list[Any]) -> dict[int, tuple[int, int]]:
    """Map the index of each node, in level order, to the indexes where its children would be."""
    nodes = (at for at, value in enumerate(values) if value is not None)
    return {at: (2 * rank + 1, 2 * rank + 2) for rank, at in enumerate(nodes)}


def draw_levels(values: list[Any], levels: int) -> list[str]:
    """Draw the top levels of a tree. Each node gets columns of its own, from left to right."""
    children = children_of(values)
    last_row = 2 * levels  # labels go in the even rows, and slashes in the odd rows
    rows = [""] * (last_row + 1)

    def write(row: int, column: int, text: str, fill: str = " ") -> None:
        rows[row] = rows[row].ljust(column, fill) + text

    def draw(node: int, row: int) -> int:
        """Draw a subtree to the right of all that is drawn. Return the column of its root."""
        left, right = children[node]
        label = ".." if row == last_row else brief(values[node], MAX_LABEL)
        fill = " "
        if left in children and row < last_row:
            column = draw(left, row + 2)
            write(row + 1, column, "/")
            write(row, column, " ")
            fill = "_"
        start = max(map(len, rows))
        write(row, start, label, fill)
        if right in children and row < last_row:
            column = draw(right, row + 2)
            write(row + 1, column, "\\")
            write(row, column, "", "_")
        return start + len(label) // 2

    draw(0, 0)
    return rows


def draw_tree(values: list[Any]) -> str:
    """Draw as many levels as fit in MAX_COLUMNS."""
    for levels in range(MAX_LEVELS, 0, -1):
        rows = draw_levels(values, levels)
        if max(map(len, rows)) <= MAX_COLUMNS:
            break
    return "\n".join(rows).rstrip()


def draw_value(value: Any) -> str | None:
    """Draw the value if it is a tree, and not an empty one."""
    match value:
        case Structure(Tree(), [root, *_] as values) if root is not None:
            return f"{brief(value)}\n{draw_tree(values)}"
    return None
