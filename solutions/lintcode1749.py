"""LintCode 1749, Pyramid: the fewest steps that sort it, or -1 past 20.

Idea. A step moves one tile by one row, so the tiles' distances from their own
rows add up to a lower bound. A step that takes a tile away from its row is
wasted: a route with w of those has exactly bound + 2w steps.

  - A high bound leaves few steps to waste, and a depth-first search that
    counts them (IDA*) dies out quickly.
  - A nearly sorted pyramid has a low bound, which cuts little. For its long
    routes we walk out from both ends and look for a board that both reach,
    moving a whole crowd of boards with each slice assignment.

Why it is right. Both searches try every route of a given length, except those
that step straight back or into a bottom corner. No shortest route steps back,
and a corner, with its single neighbour, would force it to.

Cost. About 0.1 ms a call. Nothing is built at import or kept between calls.
`make prove` checks every board within 21 steps against a plain breadth-first
search, and times the slowest. It has not been tried on LintCode.

    cell    0 to 20, row by row from the top
    board   the tile in each cell; a sorted board equals ROW
    hole    the cell that holds the 0; what the board has there is stale
    crowd   boards laid end to end in one bytearray, each followed by END
    front   where all walks of one length end: {hole: [(previous hole, crowd)]}
"""

MAX_STEPS = 20
HIGH_BOUND = 11  # from here up, the depth-first search is the faster at every length
LONG_ROUTE = 15  # below that bound, meeting halfway is the faster from this length up
HALFWAY = 10
END = b"|"
STRIDE = 22  # a board and its END

ROW = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5]
# Where the 0 may step from each cell: never into a corner, 15 or 20.
STEPS = (
    (1, 2),
    (0, 3, 4), (0, 4, 5),
    (1, 6, 7), (1, 2, 7, 8), (2, 8, 9),
    (3, 10, 11), (3, 4, 11, 12), (4, 5, 12, 13), (5, 13, 14),
    (6, 16), (6, 7, 16, 17), (7, 8, 17, 18), (8, 9, 18, 19), (9, 19),
    (10,), (10, 11), (11, 12), (12, 13), (13, 14), (14,),
)  # fmt: skip


def can_sort(board: "list[int]", hole: int, previous: int, waste: int) -> bool:
    """Is there a route that wastes at most `waste` steps? The board is scratch space."""
    row = ROW[hole]
    for cell in STEPS[hole]:
        if cell != previous:
            tile = board[cell]
            helps = tile <= row if cell > hole else tile >= row  # it nears its own row
            if helps or waste:
                board[hole] = tile
                if can_sort(board, cell, hole, waste if helps else waste - 1):
                    return True
                board[cell] = tile
    if hole:
        return False
    board[0] = 0
    return board == ROW


class Walks:
    """Every walk of one length from one board."""

    def __init__(self, board: "list[int]") -> None:
        hole = board.index(0)
        self.front = {hole: [(hole, bytearray(board) + END)]}

    def extend(self, steps: int) -> "list[bytes]":
        """Make each walk longer by `steps`, and return the boards on which they end."""
        front, nobody = self.front, bytearray()
        for _ in range(steps):
            behind, front = front, {}
            for hole, arrivals in behind.items():
                for cell in STEPS[hole]:
                    crowd = nobody
                    for previous, boards in arrivals:
                        if previous != cell:
                            crowd = crowd + boards
                    if crowd:
                        crowd[hole::STRIDE] = crowd[cell::STRIDE]
                        front.setdefault(cell, []).append((hole, crowd))
        self.front, crowds = front, []
        for hole, arrivals in front.items():
            for _, crowd in arrivals:
                crowd[hole::STRIDE] = bytearray(len(crowd) // STRIDE)  # put the 0s in
                crowds.append(crowd)
        return b"".join(crowds)[:-1].split(END)


def meet_halfway(board: "list[int]", shortest: int) -> int:
    """The fewest steps or -1, given that no route is shorter than `shortest`."""
    near_goal = set(Walks(ROW).extend(HALFWAY))
    walks, steps = Walks(board), shortest - HALFWAY
    for length in range(shortest, MAX_STEPS + 1, 2):
        if not near_goal.isdisjoint(walks.extend(steps)):
            return length
        steps = 2
    return -1


def fewest_steps(board: "list[int]") -> int:
    hole = board.index(0)
    bound = sum([abs(tile - row) for tile, row in zip(board, ROW) if tile])
    if bound >= HIGH_BOUND:
        # Most of these are out of reach or only just within it, so try the longest first.
        fewest, waste = -1, (MAX_STEPS - bound) // 2
        while waste >= 0 and can_sort(board[:], hole, hole, waste):
            fewest, waste = bound + 2 * waste, waste - 1
        return fewest
    short_lengths = range(bound, LONG_ROUTE, 2)
    for waste, length in enumerate(short_lengths):
        if can_sort(board[:], hole, hole, waste):
            return length
    return meet_halfway(board, short_lengths[-1] + 2)


class Solution:
    def getSteps(self, a: "list[list[int]]") -> int:
        try:
            shape = list(map(len, a))
        except TypeError:  # not a list of lists
            shape = []
        if shape != [1, 2, 3, 4, 5, 6]:
            raise ValueError("a pyramid is six lists, of 1 to 6 numbers")
        board = [tile for row in a for tile in row]
        if sorted(board) != ROW:
            return -1
        if board[15] not in (0, 5) or board[20] not in (0, 5):  # a corner's tile is stuck there
            return -1
        return fewest_steps(board)

    get_steps = getSteps
