"""Which inputs the ladder asks for. The generators run in this process, and nothing is judged."""

import random
from itertools import pairwise
from math import inf
from zlib import crc32

import pytest

from judge_io.stress import ladder
from judge_io.stress.generator import Effort
from judge_io.stress.ladder import Ladder
from judge_io.stress.outcome import extent_of
from judge_io.stress.policy import Drawn
from judge_io.stress.rng import SHAPES, Rng, Step, TooManyDraws
from judge_io.stress.screen import Supplied
from tests.project import started


def climb(generate, checks_up_to=inf, widest_seeds=lambda seed, shape: [seed]):
    """The ladder, and what `generate` gave in the middle and at the top."""
    results = {}

    def draw(seed, step):
        rng = Rng()
        rng.begin(seed, step)
        try:
            results[seed, step] = generate(rng)
            is_given = rng.is_capped or step.reach == inf
        except TooManyDraws:
            is_given = False
        name = crc32(repr((seed, step)).encode()).to_bytes(4)
        text = name + bytes(4 * rng.numbers_drawn) if is_given else b""
        drawn = Drawn(seed, text, tuple(rng.sizes.items()), step)
        supplied = Supplied(drawn, drawn.as_case(), is_checked=rng.numbers_drawn <= checks_up_to)
        return supplied, Effort(rng.numbers_drawn, rng.is_cut, rng.shape)

    plan = Ladder(0, widest_seeds, draw)
    given = [(results[each.drawn.seed, each.drawn.step], top) for each, top in plan.inputs()]
    return plan, *([result for result, top in given if top == side] for side in (False, True))


def a_list(rng):
    return len(rng.numbers(rng.size(1, 30_000), 0, 9))


def test_sizes_grow_by_small_steps_and_end_with_each_shape_at_the_limit():
    _, middle, top = climb(a_list)
    assert (middle[0], top) == (10, [30_000] * len(SHAPES))
    assert all(1 < after / before < 1.3 for before, after in pairwise([*middle, top[0]]))


def test_above_the_reference_a_rung_is_one_input():
    _, middle, _ = climb(a_list, checks_up_to=100)
    assert [each for each in middle if each > 6000] == [6562, 19_684]


def test_each_size_is_also_tried_at_its_lowest_and_half_way():
    top = climb(lambda rng: (n := rng.size(1, 2001), rng.size(1, n)))[2]
    assert set(top) == {(2001, 2001), (2001, 1001), (2001, 1), (1001, 1001), (1, 1)}


def test_the_seventh_size_is_varied_and_so_are_two_from_one_place():
    seven = eval(f"lambda rng: ({'rng.size(1, 101), ' * 7})")
    assert (101,) * 6 + (51,) in climb(seven)[2]
    assert [51, 101] in climb(lambda rng: sorted(rng.size(1, 101) for _ in range(2)))[2]


def test_a_generator_that_is_small_by_chance_still_climbs_in_every_shape():
    plan, middle, top = climb(lambda rng: len(rng.text(rng.size(1, rng.choice([5, 30_000])), "ab")))
    assert (plan.lost, top) == ([], [30_000] * len(SHAPES))
    assert all(after / before < 1.3 for before, after in pairwise([*middle, top[0]]))


def test_an_input_of_the_top_that_cannot_be_given_is_named():
    def generate(rng):
        n, k = rng.size(1, 9), rng.size(1, 9)
        return rng.numbers(10**8 if n > k == 1 else 1, 0, 9)

    assert climb(generate)[0].lost == ["varied"]


def test_a_size_that_another_holds_down_gets_every_shape_at_its_own_limit():
    def generate(rng):
        cases = rng.size(1, 100)
        lists = [rng.numbers(rng.size(1, 20_000 // cases), 0, 9) for _ in range(cases)]
        return cases, len(lists[0]), rng.shape

    _, middle, top = climb(generate)
    assert {(1, 20_000, shape) for shape in SHAPES} < set(top)
    assert any(1000 < n < 5000 for _, n, _ in middle)


def many_cases(rng):
    return [len(rng.numbers(rng.size(1, 500), 0, 9)) for _ in range(rng.size(1, 900))]


def test_of_many_cases_one_input_is_five_times_as_long_as_the_others(monkeypatch):
    monkeypatch.setattr(ladder, "FULL_SIZE_NUMBERS", 5000)
    monkeypatch.setattr(ladder, "LONGEST_NUMBERS", 25_000)
    monkeypatch.setattr(ladder, "Step", lambda **fields: Step(**{"cut_at": 5000} | fields))
    monkeypatch.setattr("judge_io.stress.rng.FULL_SIZE_NUMBERS", 5000)
    *others, longest = (sizes.count(500) for sizes in climb(many_cases)[2])
    assert (max(others), longest) == (10, 50)


def test_a_size_that_is_only_a_value_does_not_repeat_the_longest_input():
    _, middle, _ = climb(lambda rng: (a_list(rng), rng.size(1, 10**18)), checks_up_to=0)
    assert sum(length == 30_000 for length, _ in middle) == 1


def test_a_generator_that_fights_a_shape_is_let_off_and_the_shape_is_named():
    def distinct(rng):
        n = rng.size(1, 2000)
        while len(set(rng.numbers(n, 0, 10**9))) < n:
            pass
        return rng.numbers_drawn

    plan, _, top = climb(distinct)
    assert plan.lost == ["highest", "lowest", "repeating"]
    assert max(top) < 10 * top[0]


def test_a_generator_with_no_size_has_no_ladder():
    plan, middle, top = climb(lambda rng: rng.number(1, 9))
    assert (plan.lost, middle, top) == ([], [], [])


def test_a_generator_that_draws_too_much_has_no_top():
    plan, _, top = climb(lambda rng: rng.numbers(10**4 * rng.size(10**4, 10**5), 0, 9))
    assert (plan.lost, top) == (list(SHAPES), [])


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, n: rng.numbers(n, 0, 10**9),
        lambda rng, n: [rng.randrange(9) for _ in range(n)],
        lambda rng, n: [rng.number(0, 9) for _ in range(n)],
        lambda rng, n: rng.choices("ab", k=n),
        lambda rng, n: rng.tree(n),
    ],
    ids=["numbers", "randrange", "number", "choices", "tree"],
)
def test_sizes_are_highest_until_the_cut_and_lowest_after_that(draw):
    rng, sizes = started(0, "ascending", cut_at=10_000), []
    for _ in range(50):
        sizes.append(rng.size(2, 1000))
        draw(rng, sizes[-1])
    assert sizes == [1000] * 10 + [2] * 40


def test_each_size_in_a_generator_is_at_its_highest_once():
    rng = started(0, "highest")
    assert len(rng.numbers(rng.size(1, 2 * 10**6), 0, 9)) == 2 * 10**6
    assert [rng.size(1, 500) for _ in range(2)] == [500, 1]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_small_input_is_the_same_after_one_of_full_size(shape):
    used, fresh = started(0, shape), Rng()
    for rng in (used, fresh):
        rng.begin(7)
    assert (used.numbers(9, 0, 99), used.numbers_drawn) == (fresh.numbers(9, 0, 99), 9)


@pytest.mark.parametrize(
    ("text", "size", "extent"),
    [
        (b"2\n-1 2.5\n", 2, "3 numbers"),
        (b"[1,2]\n", 2, "2 numbers"),
        (b"9\n" + b"a" * 1997, 9, "1,999 characters"),
        (b"9 9\n" + b".#.#.#.#.\n" * 9, 9, "94 characters"),
        (b"1000 7\n", 1000, "a size of 1,000"),
    ],
)
def test_the_extent_is_in_numbers_unless_those_say_little(text, size, extent):
    assert extent_of(Drawn(0, text, ((1, size),))) == extent


def test_a_generator_that_seldom_draws_a_size_still_has_a_top():
    def generate(rng):
        return a_list(rng) if rng.random() < 0.01 else rng.randint(1, 8)

    seed = next(seed for seed in range(1000) if random.Random(seed).random() < 0.01)
    plan, _, top = climb(generate, widest_seeds=lambda *_: [seed])
    assert (plan.lost, top) == ([], [30_000] * len(SHAPES))


def test_a_shape_that_is_as_long_from_fewer_draws_is_drawn_once():
    asked = []

    def draw(seed, step):
        asked.append(step.shape)
        drawn = Drawn(seed, b"1 " * 500 * (step.reach == inf), ((1, 500),), step)
        return Supplied(drawn, drawn.as_case()), Effort(2000 if step.shape == "random" else 500)

    list(Ladder(0, lambda seed, shape: [seed], draw).inputs())
    assert asked.count("ascending") == 1


def test_a_rung_that_chance_left_small_does_not_excuse_a_small_top():
    def generate(rng):
        n = rng.size(1, 30_000)
        is_cut = n > 10_000 and (n < 30_000 or rng._seed < 1000)  # all but the spare seeds
        return len(rng.numbers(100 if is_cut else n, 0, 9))

    assert climb(generate)[2] == [30_000] * len(SHAPES)


def test_a_kind_of_input_that_is_too_large_to_draw_is_named_as_lost():
    def generate(rng):
        return len(rng.numbers(rng.size(1, 10**8 if rng._seed == -1 else 99), 0, 9))

    assert climb(generate, widest_seeds=lambda *_: [-1])[0].lost == list(SHAPES)


def test_a_seed_names_the_same_large_list_and_grid_each_time():
    def drawn(seed):
        rng = started(seed, "random")
        return rng.numbers(50, 0, 10**9), rng.grid(9, 9, ".#")

    assert drawn(0) == drawn(0) != drawn(1)
