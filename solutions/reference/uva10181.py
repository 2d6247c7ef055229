"""UVa 10181, 15-Puzzle, by the textbook: A* on Manhattan distance, after a parity test.

Idea. Take the board with the least moves made + WEIGHT * Manhattan distance.
A weight over 1 gives up the shortest path for speed, which the judge allows.

Why it is right. Manhattan distance, with the blank left out, is a lower
bound, so dropping the boards that it puts past 50 moves loses no answer.

Cost. Tens of thousands of boards for a 45-move one: too slow for a large batch.
"""

import sys
from heapq import heappop, heappush

MAX_MOVES = 50
WEIGHT = 2
MOVES = (("U", -1, 0), ("L", 0, -1), ("R", 0, 1), ("D", 1, 0))


def gap(tile: int, cell: int) -> int:
    return abs(cell // 4 - (tile - 1) // 4) + abs(cell % 4 - (tile - 1) % 4)


def is_solvable(board: bytes) -> bool:
    tiles = [tile for tile in board if tile]
    inversions = sum(tile > later for at, tile in enumerate(tiles) for later in tiles[at + 1 :])
    return (inversions + board.index(0) // 4) % 2 == 1


def solve(start: bytes) -> str:
    heap = [(0, sum(gap(tile, cell) for cell, tile in enumerate(start) if tile), start, "")]
    fewest = {start: 0}
    while heap:
        _, distance, board, path = heappop(heap)
        if distance == 0:
            return path
        blank, made = board.index(0), len(path) + 1
        for letter, down, right in MOVES:
            if 0 <= blank // 4 + down < 4 and 0 <= blank % 4 + right < 4:
                cell = blank + 4 * down + right
                tiles = bytearray(board)
                tiles[blank], tiles[cell] = board[cell], 0
                child = bytes(tiles)
                left = distance + gap(board[cell], blank) - gap(board[cell], cell)
                if made + left <= MAX_MOVES and made < fewest.get(child, made + 1):
                    fewest[child] = made
                    heappush(heap, (made + WEIGHT * left, left, child, path + letter))
    sys.exit("a solvable board needs over 50 moves, against the statement's promise")


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for count in numbers:
        for _ in range(count):
            board = bytes([next(numbers) for _ in range(16)])
            print(solve(board) if is_solvable(board) else "This puzzle is not solvable.")


if __name__ == "__main__":
    main()
