"""Which kinds of input are worth a further input at the top."""

import pytest

from judge_io.stress import scouting
from judge_io.stress.rng import Rng


def kinds_found(kinds, draw):
    """Those of the kinds that scouting picks, for a generator that chooses among them."""
    rng, chosen = Rng(), {}

    def length_of(seed):
        chosen[seed] = rng.choice(kinds)
        return len(repr(draw(rng, *chosen[seed])))

    return [chosen[seed] for seed in scouting.widest(scouting.scout(rng, length_of, 0, "random"))]


def a_list(rng, most, highest):
    return rng.numbers(rng.size(1, most), 0, highest)


def two_sizes(rng, rows, columns):
    return rng.size(1, rows), rng.size(1, columns)


def several_sizes(rng, *limits):
    return [rng.size(1, limit) for limit in limits]


def by_randint(rng, most, highest):
    return [rng.randint(0, highest) for _ in range(rng.size(1, most))]


def repeated(rng, times):
    return rng.numbers(rng.size(1, 99) * times, 0, 9)


def failing(rng, divisor):
    return rng.size(1, 99) // divisor


@pytest.mark.parametrize(
    ("draw", "wanted", "covered"),
    [
        (a_list, [(3000, 999)], [(2999, 999), (3000, 99), (10, 9)]),
        (a_list, [(10**5, 10**9), (1000, 10**10), (10, 10**18)], [(1000, 10**9)]),
        (two_sizes, [(20_000, 5), (5, 19_000), (500, 500)], [(500, 5)]),
        (several_sizes, [(9000, 100)], [(5000, 5000)]),
        (by_randint, [(3000, 10**9)], [(3000, 9)]),
        (repeated, [(1000,)], [(1,)]),
        (failing, [(1,)], [(0,)]),
    ],
)
def test_a_kind_counts_unless_another_is_as_high_in_every_way(draw, wanted, covered):
    assert kinds_found(wanted + covered * 5, draw) == wanted


def test_of_many_kinds_those_with_the_highest_limits_are_taken():
    kinds = [(1000 - at, 2**at) for at in range(9)]
    assert kinds_found(kinds, a_list) == kinds[: scouting.MOST_KINDS]
