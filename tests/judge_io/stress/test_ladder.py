"""Which inputs the ladder asks for. The generators run in this process, and nothing is judged."""

from ast import literal_eval
from collections import Counter
from itertools import islice, pairwise

import pytest

from judge_io.stress import ladder
from judge_io.stress.generator import Source
from judge_io.stress.recipes import FULL_SIZE, SHAPES, SMALL_SCALES
from tests.generating import drawn_by

SINGLE_SHAPES = {shape.name for shape in SHAPES if shape.seeds == 1}


def survey_of(generate):
    return ladder.take_survey(lambda rung: [drawn_by(generate, each) for each in rung], 0)


def climb(generate, at_top=True):
    """The name of each recipe's shape, with what `generate` returns for it."""
    recipes = (each for rung in ladder.large_rungs(survey_of(generate), 0) for each in rung)
    chosen = [each for each in recipes if (each.scale == FULL_SIZE) == at_top]
    return [
        (each.shape.name, literal_eval(drawn_by(generate, each).text.decode())) for each in chosen
    ]


def values(results):
    return [value for _, value in results]


def shapes_giving(wanted, results):
    return {name for name, value in results if value == wanted}


def test_the_first_small_rungs_have_2000_seeds_from_the_smallest_sizes_up():
    recipes = [each for rung in islice(ladder.small_rungs(), 16) for each in rung]
    scales = [each.scale for each in recipes]
    assert (len(recipes), scales) == (2000, sorted(scales))
    assert set(scales) == set(SMALL_SCALES[:7])


def test_no_small_seed_comes_twice_or_is_too_large_for_atoi():
    seeds = [each.seed for rung in ladder.small_rungs() for each in rung]
    assert (len(set(seeds)), max(seeds) < 2**31) == (len(seeds), True)


def test_sizes_grow_by_small_steps_and_end_with_each_shape_at_the_limit():
    def generate(rng):
        return rng.size(1, 30_000)

    middle = sorted(size for name, size in climb(generate, at_top=False) if name != "varied")
    assert (middle[0], middle[-1] > 15_000) == (10, True)
    assert all(after / before < 1.2 for before, after in pairwise(middle))
    assert shapes_giving(30_000, climb(generate)) >= SINGLE_SHAPES


def test_a_lone_size_is_tried_on_a_prime_near_its_limit():
    sizes = [size for name, size in climb(lambda rng: rng.size(2, 10**9)) if name == "near-the-top"]
    assert min(sizes) >= 9 * 10**8
    assert any(all(size % each for each in range(2, 31_623)) for size in sizes)


def test_each_size_is_also_tried_at_its_lowest_and_half_way():
    top = climb(lambda rng: (n := rng.size(1, 2001), rng.size(1, n)))
    assert {(2001, 2001), (2001, 1001), (2001, 1), (1001, 1001), (1, 1)} < set(values(top))


def test_two_sizes_from_one_place_are_varied_apart():
    assert [51, 101] in values(climb(lambda rng: [rng.size(1, 101) for _ in range(2)]))


def test_a_size_that_another_holds_down_gets_every_shape_at_its_own_limit():
    top = climb(lambda rng: (cases := rng.size(1, 100), rng.size(1, 20_000 // cases)))
    assert shapes_giving((1, 20_000), top) >= SINGLE_SHAPES
    assert (100, 200) in values(top)


@pytest.mark.parametrize(
    ("wanted", "covered"),
    [
        ([(3000, 999)], [(2999, 999), (3000, 99), (10, 9)]),
        ([(10**5, 10**9), (1000, 10**11), (10, 10**18)], [(1000, 10**9)]),
    ],
)
def test_where_chance_chooses_the_limits_each_widest_kind_gets_every_shape(wanted, covered):
    def generate(rng):
        longest, highest = rng.choice(wanted + covered * 3)
        rng.number(0, highest)
        return rng.size(1, longest), highest

    top = climb(generate)
    assert all(shapes_giving(kind, top) >= SINGLE_SHAPES for kind in wanted)
    assert not any(shapes_giving(kind, top) & SINGLE_SHAPES for kind in covered)


def test_a_generator_that_seldom_draws_a_size_still_has_a_top():
    top = climb(lambda rng: rng.size(1, 30_000) if rng.random() < 0.05 else 8)
    assert shapes_giving(30_000, top) >= SINGLE_SHAPES


def test_a_generator_with_no_size_has_no_ladder():
    assert survey_of(lambda rng: rng.number(1, 9)) is None


def two_that_differ(rng):
    n = rng.size(2, 2000)
    while rng.number(1, n) == rng.number(1, n):
        pass


def all_distinct(rng):
    n = rng.size(1, 2000)
    while len(set(rng.numbers(n, 0, 10**9))) < n:
        pass


@pytest.mark.parametrize(
    ("generate", "purities"),
    [
        (lambda rng: rng.numbers(rng.size(1, 99), 0, 9), (1, 1, 1)),
        (two_that_differ, (0.9, 1, 1)),
        (all_distinct, (0, 0, 1)),
    ],
)
def test_a_shape_is_only_as_pure_as_the_generator_can_give(generate, purities):
    purity_of = {shape.name: shape.purity for shape in survey_of(generate).shapes}
    assert (purity_of["highest"], purity_of["repeating"], purity_of["close"]) == purities


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, n: rng.numbers(n, -100, 100),
        lambda rng, n: [rng.number(-100, 100) for _ in range(n)],
    ],
    ids=["at once", "one by one"],
)
def test_values_are_all_equal_or_equal_but_for_one_end_or_close_round_zero(draw):
    top = dict(climb(lambda rng: draw(rng, rng.size(1, 40))))
    for usual, odd in ((100, -100), (-100, 100)):
        assert [usual] * 40 in top.values()
        assert [odd] + [usual] * 39 in top.values()
        assert [usual] * 39 + [odd] in top.values()
    assert set(top["close"]) <= set(range(-20, 20))
    assert max(Counter(top["close"]).values()) < 6


def test_close_values_are_distinct_and_keep_to_a_range_that_lacks_zero():
    assert sorted(dict(climb(lambda rng: rng.numbers(rng.size(1, 40), 7, 999)))["close"]) == [
        *range(7, 47)
    ]


def test_parents_that_are_drawn_one_by_one_make_a_chain_and_a_star():
    top = dict(climb(lambda rng: [rng.number(0, at) for at in range(rng.size(1, 99))]))
    assert (top["highest"], top["lowest"]) == (list(range(99)), [0] * 99)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("n = rng.size(1, 9)", ["n"]),
        ("n, m = rng.size(1, 9), rng.size(1, 8)", ["n", "m"]),
        ("print(k := rng.size(1, 9))", ["k"]),
        ("n = rng.size(1, 9) * 2", ["rng.size(1, 9)"]),
    ],
)
def test_a_size_is_named_for_its_variable_or_else_its_call(line, names):
    source, scope = Source("rules.py", f"def generate(rng):\n    {line}".encode()), {}
    exec(source.content, scope)
    drawn = drawn_by(scope["generate"], next(ladder.small_rungs())[0])
    assert [source.names_of_sizes()[place] for place in drawn.sizes] == names


def test_no_shape_makes_a_generator_of_unequal_pairs_draw_for_long():
    def generate(rng):
        for _ in range(rng.size(1, 300)):
            while rng.number(1, 10**9) == rng.number(1, 10**9):
                pass
        return rng.numbers_drawn

    assert max(values(climb(generate))) < 20 * 300
