import random
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge_io.lintcode.drafting import in_order
from judge_io.stress.generator_host import as_arguments, as_lines
from judge_io.stress.recipes import small_recipe
from tests.project import SHAPES_BY_NAME, started
from tests.properties import QUICK

BILLION = 10**9


@QUICK
@given(
    st.integers(),
    st.sampled_from([None, *SHAPES_BY_NAME]),
    st.integers(),
    st.integers(0),
    st.integers(0, 40),
)
def test_what_is_drawn_is_legal(seed, shape, low, span, count):
    rng, high = started(seed, shape), low + span
    numbers = [rng.size(low, high), rng.number(low, high), *rng.numbers(count, low, high)]
    assert len(numbers) == count + 2
    assert all(low <= number <= high for number in numbers)
    text = rng.text(count, "ab")
    assert len(text) == text.count("a") + text.count("b") == count
    assert in_order(rng.binary_tree(numbers).level_order) == numbers
    edges, parts = rng.tree(count + 1), {node: {node} for node in range(1, count + 2)}
    for u, v in edges:
        joined = parts[u] | parts[v]
        parts |= dict.fromkeys(joined, joined)
    assert (len(edges), len(parts[1])) == (count, count + 1)


def test_the_standard_methods_of_rng_draw_as_a_plain_random_does():
    def draw(rng):
        return rng.randint(1, BILLION), rng.random(), rng.sample(range(99), 5)

    assert draw(started(7)) == draw(random.Random(7))


def test_repeats_and_ends_are_common_in_a_wide_range():
    arrays = [started(seed).numbers(5, -BILLION, BILLION) for seed in range(500)]
    assert 130 < sum(len(set(each)) < 5 for each in arrays) < 450
    counts = Counter(started(seed).number(-BILLION, BILLION) for seed in range(500))
    assert min(counts[-BILLION], counts[0], counts[BILLION]) > 10


def test_a_third_of_the_small_inputs_are_uniform():
    def is_spread(seed):
        rng = started(seed)
        return len({*rng.numbers(9, 0, BILLION), *(rng.number(0, BILLION) for _ in range(9))}) == 18

    assert all(map(is_spread, range(2, 300, 3)))
    assert sum(map(is_spread, range(0, 300, 3))) < 30


def test_sizes_start_tiny_and_grow():
    sizes = [started(seed).size(1, 10**5) for seed in range(20_000)]
    assert max(sizes[:7]) <= 10
    assert sorted(sizes)[10_000] <= 5
    assert max(sizes) > 1000


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ((2, [1, 2], "a b"), "2\n1 2\na b\n"),
        ((0, []), "0\n\n"),
        (([(1, 2), (2, 3)],), "1 2\n2 3\n"),
    ],
)
def test_each_item_is_a_line(values, text):
    assert as_lines(values, lambda: [(1, [1])]) == text
    assert as_lines((1, started(0).tree(1)), list) == "1\n"


def test_arguments_are_written_in_the_pages_notation():
    tree = started(0, "ascending").binary_tree([1, 2])
    assert as_arguments(("a", [tree, True], [(1, 2)])) == '"a"\n[{1,#,2},true]\n[[1,2]]\n'


def test_no_numbers_need_no_range():
    assert started(0).numbers(0, 1, 0) == started(0, "highest").numbers(0, 1, 0) == []


def test_a_seed_draws_the_small_input_that_it_always_has():
    def draw(rng):
        n = rng.size(1, 99)
        lists = rng.numbers(n, -BILLION, BILLION), rng.number(0, n), rng.text(n, "abc")
        return lists, rng.tree(n), rng.graph(n, n), rng.grid(2, n, ".#"), rng.binary_tree(range(n))

    assert zlib.crc32(repr([draw(started(seed)) for seed in range(300)]).encode()) == 489571807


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
    assert [rng.size(1, 500) for _ in range(2)] == [500, 1]


def test_a_small_input_is_the_same_after_one_of_full_size():
    used = started(0, "random")
    used.begin(*small_recipe(7))
    assert (used.numbers(9, 0, 99), used.numbers_drawn) == (started(7).numbers(9, 0, 99), 9)


def test_a_seed_names_the_same_large_list_and_grid_each_time():
    def drawn(seed):
        rng = started(seed, "random")
        return rng.numbers(50, 0, 10**9), rng.grid(9, 9, ".#")

    assert drawn(0) == drawn(0) != drawn(1)
