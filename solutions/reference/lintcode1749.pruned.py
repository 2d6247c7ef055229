"""LintCode 1749, Pyramid: two-way breadth-first search, less the boards that are plainly too far.

This further reference takes over from the textbook one, which is too slow for 2,000 inputs.

Idea. A step moves one tile by one row, so the tiles' distances from their own rows add up to a
lower bound. The search from the start drops a board if that bound is more than the steps that
remain. Each turn grows the smaller side, so the search from the goal is seldom needed.
"""

MAX_STEPS = 20
CELLS = [(row, column) for row in range(6) for column in range(row + 1)]
GOAL = bytes(row for row, _ in CELLS)
NEIGHBOURS = [
    [CELLS.index(c) for c in ((r - 1, k - 1), (r - 1, k), (r + 1, k), (r + 1, k + 1)) if c in CELLS]
    for r, k in CELLS
]
DEAD_ENDS = [cell for cell, others in enumerate(NEIGHBOURS) if len(others) == 1]


def next_layer(layer: "dict[bytes, int]", seen: "set[bytes]", most: float) -> "dict[bytes, int]":
    """The new boards one step beyond `layer`, each with its bound, if that is at most `most`."""
    found = {}
    for board, bound in layer.items():
        hole = board.index(0)
        for cell in NEIGHBOURS[hole]:
            tile = board[cell]
            new_bound = bound + abs(GOAL[hole] - tile) - abs(GOAL[cell] - tile)
            if new_bound <= most:
                tiles = bytearray(board)
                tiles[hole], tiles[cell] = tile, 0
                after = bytes(tiles)
                if after not in seen:
                    found[after] = new_bound
    seen.update(found)
    return found


class Solution:
    def getSteps(self, a: "list[list[int]]") -> int:
        tiles = [tile for row in a for tile in row]
        if sorted(tiles) != list(GOAL):
            return -1
        # Only the 0 can enter a dead end, and it can only leave by putting the same tile back.
        if any(tiles[cell] not in (0, GOAL[cell]) for cell in DEAD_ENDS):
            return -1
        start = bytes(tiles)
        bound = sum(abs(GOAL[cell] - tile) for cell, tile in enumerate(tiles) if tile)
        out, back = {start: bound}, {GOAL: 0}
        seen_out, seen_back, steps_out = {start}, {GOAL}, 0
        for steps in range(MAX_STEPS):
            if out.keys() & back.keys():
                return steps
            if len(out) <= len(back):
                steps_out += 1
                out = next_layer(out, seen_out, MAX_STEPS - steps_out)
            else:
                back = next_layer(back, seen_back, float("inf"))
        return MAX_STEPS if out.keys() & back.keys() else -1

    get_steps = getSteps
