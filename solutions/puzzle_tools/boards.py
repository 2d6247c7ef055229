"""Random 15-puzzle boards and their exact distances, for training, proof and benchmarks."""

import operator
import random
import subprocess
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory

Board = bytes  # the tile in each cell
Label = Callable[[Sequence[Board]], list[int]]
GOAL = bytes([*range(1, 16), 0])
CORES = 2


def gap(cell: int, other: int) -> int:
    return abs(cell // 4 - other // 4) + abs(cell % 4 - other % 4)


GAPS = [[gap(cell, other) for other in range(16)] for cell in range(16)]
NEIGHBOURS = [[other for other in range(16) if row[other] == 1] for row in GAPS]


def manhattan(board: Board) -> int:
    return sum(GAPS[tile - 1][cell] for cell, tile in enumerate(board) if tile)


def swapped(board: Board, cell: int, other: int) -> Board:
    tiles = bytearray(board)
    tiles[cell], tiles[other] = tiles[other], tiles[cell]
    return bytes(tiles)


def walked(rng: random.Random, steps: int = 45, board: Board = GOAL) -> Board:
    """The board after random moves, none undoing the last."""
    previous, blank = -1, board.index(0)
    for _ in range(steps):
        previous, blank = blank, rng.choice([c for c in NEIGHBOURS[blank] if c != previous])
        board = swapped(board, previous, blank)
    return board


def twisted(rng: random.Random, board: Board, swaps: int) -> Board:
    """The board with pairs of tiles swapped, mostly near ones. An even number keeps it solvable."""
    cells = [cell for cell in range(16) if board[cell]]
    for _ in range(swaps):
        cell, reach = rng.choice(cells), rng.choice((1, 2, 3, 6))
        others = [other for other in cells if 0 < GAPS[cell][other] <= reach]
        board = swapped(board, cell, rng.choice(others))
    return board


def shuffled(rng: random.Random) -> Board:
    """A uniformly random solvable board, among those that could be within 45 moves."""
    while True:
        board = bytes(rng.sample(range(16), 16))
        if manhattan(board) <= 45:
            tiles = board.replace(b"\0", b"")
            inversions = sum(a > b for at, a in enumerate(tiles) for b in tiles[at + 1 :])
            if (inversions + board.index(0) // 4) % 2:
                return board


def knotted(rng: random.Random) -> Board:
    """A board whose tiles are near home but in one another's way."""
    while True:
        board = twisted(rng, walked(rng, rng.randrange(8)), 2 * rng.randint(2, 6))
        if manhattan(board) <= 25:
            return board


def draw(kind: str, count: int, rng: random.Random, label: Label) -> list[Board]:
    """Different boards of one kind, all within 45 moves. `label` must stop at 45."""
    makers: dict[str, Callable[[random.Random], Board]] = {
        "walk": walked,
        "deep": shuffled,
        "knotted": knotted,
    }
    found: dict[Board, None] = {}
    while len(found) < count:
        drawn = [makers[kind](rng) for _ in range(min(count, 2000))]
        if kind != "walk":  # a walk is within 45 by construction
            least = [44 if kind == "deep" else max(38, manhattan(b) + 22) for b in drawn]
            drawn = list(compress(drawn, map(operator.ge, label(drawn), least)))
        found.update(dict.fromkeys(drawn))
    return list(found)[:count]


def as_input(boards: Sequence[Board]) -> str:
    rows = (board[at : at + 4] for board in boards for at in (0, 4, 8, 12))
    return f"{len(boards)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)


def ask(solver: "subprocess.Popen[str]", boards: Sequence[Board]) -> list[int]:
    assert solver.stdin and solver.stdout
    distances = []
    for board in boards:
        print(*board, file=solver.stdin, flush=True)
        distances.append(int(solver.stdout.readline()))
    return distances


@contextmanager
def exact_distances(cap: int) -> Iterator[Label]:
    """Yield a function from boards to their distances, -1 past `cap`. It uses both cores."""
    with TemporaryDirectory() as folder:
        source, binary = Path(__file__).with_name("optimal15.cpp"), f"{folder}/optimal15"
        subprocess.run(["g++", "-O2", "-o", binary, source], check=True)
        pipe = subprocess.PIPE
        solvers = [
            subprocess.Popen([binary, str(cap)], stdin=pipe, stdout=pipe, text=True)
            for _ in range(CORES)
        ]

        def label(boards: Sequence[Board]) -> list[int]:
            distances = [0] * len(boards)
            shares = (boards[core::CORES] for core in range(CORES))
            for core, share in enumerate(threads.map(ask, solvers, shares)):
                distances[core::CORES] = share
            return distances

        with ThreadPoolExecutor(CORES) as threads:
            try:
                yield label
            finally:
                for solver in solvers:
                    solver.kill()
                    solver.wait()
