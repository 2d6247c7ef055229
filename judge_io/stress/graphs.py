"""The layouts of a graph. Its nodes count from 0 here, and a pair has the lower first."""

import random
from collections.abc import Iterable, Iterator
from itertools import count
from math import isqrt

Pair = tuple[int, int]
PIECES = 3


def most_pairs(nodes: int) -> int:
    return nodes * (nodes - 1) // 2


def pair_at(rank: int) -> Pair:
    """The pairs in the order (0, 1), (0, 2), (1, 2), (0, 3) and so on."""
    higher = (1 + isqrt(1 + 8 * rank)) // 2
    return rank - most_pairs(higher), higher


def preferred_pairs(rng: random.Random, layout: str, nodes: int, edges: int) -> Iterable[Pair]:
    """The pairs that a layout takes after its spine, and before any of `all_pairs`."""
    if layout == "band":
        return ((node, node + gap) for gap in range(2, nodes) for node in range(nodes - gap))
    if layout == "pieces":
        ranks = range(PIECES * most_pairs(nodes // PIECES))
        return map(pair_within_a_piece, random.Random.sample(rng, ranks, min(edges, len(ranks))))
    if layout in ("random", "star"):
        return map(pair_at, random.Random.sample(rng, range(most_pairs(nodes)), edges))
    return ()


def pair_within_a_piece(rank: int) -> Pair:
    rank, piece = divmod(rank, PIECES)
    lower, higher = pair_at(rank)
    return PIECES * lower + piece, PIECES * higher + piece


def all_pairs() -> Iterator[Pair]:
    return map(pair_at, count())


def corridor(rows: int, columns: int, open_cell: str, wall: str) -> list[str]:
    """One path that winds from the top left corner, through every other row."""
    full, walls = open_cell * columns, wall * (columns - 1)
    pattern = full, walls + open_cell, full, open_cell + walls
    return [pattern[row % 4][:columns] for row in range(rows)]
