"""LintCode 1749, Pyramid, by the textbook: breadth-first search from both ends.

Idea. Grow one ball of boards round the start and another round the goal, a
whole layer at a time. The number of layers grown when they first touch is the
answer, so stopping at 20 layers cannot report 21.

Cost. Two balls of radius 10, about 10,000 boards, where one of radius 20
would hold millions.
"""

MAX_STEPS = 20
CELLS = [(row, column) for row in range(6) for column in range(row + 1)]
GOAL = tuple(row for row, _ in CELLS)
NEIGHBOURS = [
    [CELLS.index(c) for c in ((r - 1, k - 1), (r - 1, k), (r + 1, k), (r + 1, k + 1)) if c in CELLS]
    for r, k in CELLS
]


def next_layer(
    layer: "set[tuple[int, ...]]", seen: "set[tuple[int, ...]]"
) -> "set[tuple[int, ...]]":
    """The boards one step beyond `layer` that are not in `seen`, which gains them."""
    found = set()
    for board in layer:
        hole = board.index(0)
        for cell in NEIGHBOURS[hole]:
            tiles = list(board)
            tiles[hole], tiles[cell] = tiles[cell], 0
            found.add(tuple(tiles))
    found -= seen
    seen |= found
    return found


class Solution:
    def getSteps(self, a: "list[list[int]]") -> int:
        if [len(row) for row in a] != [1, 2, 3, 4, 5, 6]:
            raise ValueError("a pyramid is six lists, of 1 to 6 numbers")
        start = tuple(tile for row in a for tile in row)
        if tuple(sorted(start)) != GOAL:
            return -1
        layers, seen = [{start}, {GOAL}], [{start}, {GOAL}]
        for steps in range(MAX_STEPS + 1):
            if steps:
                side = steps % 2
                layers[side] = next_layer(layers[side], seen[side])
            if layers[0] & layers[1]:
                return steps
        return -1

    get_steps = getSteps
