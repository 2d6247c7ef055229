"""The decisions among small inputs, on made-up generators whose inputs are all known."""

from math import inf
from typing import NamedTuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from judge_io.stress.policy import LONGEST_SMALL_INPUT, Budget, Drawn, Pace, Policy
from judge_io.stress.rng import REACH, ROUND_SEED, size_class_of
from tests.properties import QUICK

MOST_STEPS = 20_000
STEADY = Budget(seeds=2000, seconds=5, max_cpu_seconds=20, is_steady=True)
BRIEF = STEADY._replace(seeds=300)


class World(NamedTuple):
    """A generator of the inputs (size, value), and a reference."""

    sizes: int = 1  # with one, the generator draws no size
    values: int = 10**9
    largest_made: float = inf
    largest_answered: float = inf
    most_at_once: int = 10**6  # that the generator gets through in its time

    def input_of(self, seed):
        chance = hash((seed, 0.5)) * 0x9E3779B97F4A7C15 >> 40
        sizes = min(self.sizes, 1 + REACH[size_class_of(seed)])
        return chance % sizes, chance // sizes % self.values

    def draw(self, seed):
        size, value = self.input_of(seed)
        text = b"" if size > self.largest_made else b"%d %d" % (size, value)
        return Drawn(seed, text, ((1, size),) if self.sizes > 1 else ())


def search(world, budget, first_seed=0, policy=None):
    """Play the loop of supply.py. Return the policy, and each input that got an answer."""
    policy, answered = policy or Policy(first_seed, budget), []
    for _ in range(MOST_STEPS):
        if not policy.can_draw:
            return policy, answered
        seeds = policy.seeds_to_draw()[: world.most_at_once]
        chosen = policy.choose([world.draw(seed) for seed in seeds])
        missed = [each for each in chosen if world.input_of(each.seed)[0] > world.largest_answered]
        policy.note_answered(chosen, missed)
        answered += [each for each in chosen if each not in missed]
    raise AssertionError("the search does not end")


WORLDS = st.builds(
    World,
    sizes=st.sampled_from([1, 3, 40, 10**5]),
    values=st.sampled_from([1, 2, 10, 10**9]),
    largest_made=st.sampled_from([inf, inf, -1, 2, 30]),
    largest_answered=st.sampled_from([inf, 3, 20]),
    most_at_once=st.sampled_from([7, 10**6]),
)
BUDGETS = st.just(BRIEF) | st.builds(Budget, seeds=st.integers(1, 500))
SEEDS = st.integers(-99, 99) | st.integers(0, 999).map(lambda rounds: rounds * ROUND_SEED)


@QUICK
@given(WORLDS, BUDGETS, SEEDS)
def test_a_search_always_ends_and_its_counts_are_true(world, budget, first_seed):
    policy, answered = search(world, budget, first_seed)
    seeds = [each.seed for each in answered]
    assert seeds == sorted(set(seeds))
    assert all(seed >= first_seed for seed in seeds)
    if budget.is_steady:
        assert len({each.text for each in answered}) == len(answered)
        assert len(answered) == budget.seeds or policy.is_exhausted
    else:
        assert len(answered) + policy.skipped == budget.seeds


@QUICK
@given(st.integers(1, 40), st.integers(1, 8), st.sampled_from([inf, 5, 25]))
def test_of_few_inputs_all_that_a_reference_can_reach_are_tried(sizes, values, largest):
    policy, answered = search(World(sizes, values, largest_answered=largest), STEADY)
    assert (policy.is_exhausted, len(answered)) == (True, min(sizes, largest + 1) * values)


@QUICK
@given(WORLDS)
def test_how_many_the_generator_gets_through_in_its_time_changes_nothing(world):
    assume(world.largest_answered == inf)
    hurried, at_leisure = (world._replace(most_at_once=count) for count in (29, 10**6))
    assert search(hurried, BRIEF)[1] == search(at_leisure, BRIEF)[1]


def test_seeds_leap_so_that_a_lone_size_reaches_nearly_every_value():
    assert len(search(World(sizes=1000, values=1), STEADY)[1]) > 950


def test_most_of_a_steady_search_is_above_the_tiniest_sizes():
    classes = [each.size_class for each in search(World(sizes=10**5), STEADY)[1]]
    assert 150 < classes.count(0) < 300
    assert sum(each >= 3 for each in classes) > 800


def test_sizes_that_no_reference_reaches_are_soon_left_out():
    policy, _ = search(World(sizes=10**5, largest_answered=6), Budget(seeds=20_000))
    assert max(map(size_class_of, policy.far_ahead(0).seeds_to_draw()), default=0) == 0
    policy.seeds_left = 4096
    assert 1 <= max(map(size_class_of, policy.seeds_to_draw())) <= 4


@pytest.mark.parametrize(("values", "gap"), [(2, 900), (300, 5000)])
def test_a_rare_input_is_waited_for_and_the_longer_if_there_are_many(values, gap):
    class Rare(World):
        def input_of(self, seed):
            return (0, -1) if seed == values + gap else (0, seed % values)

    assert search(Rare(), STEADY)[1][-1].text == b"0 -1"


def test_a_copy_starts_far_ahead_and_counts_afresh():
    world, policy = World(largest_answered=-1), Policy(0, Budget(seeds=100))
    policy.note_skipped(7)
    other, _ = search(world, None, policy=policy.far_ahead(ROUND_SEED))
    assert (other.next_seed, other.skipped) == (ROUND_SEED + 100, 100)
    assert (policy.next_seed, policy.skipped) == (0, 7)


@pytest.mark.parametrize("text", [b"", b"x" * (LONGEST_SMALL_INPUT + 1)])
def test_a_size_that_is_too_large_for_a_small_input_is_not_drawn_again(text):
    policy = Policy(7, STEADY)
    assert not policy.choose([Drawn(7, text, ((1, 9),))])
    assert max(map(size_class_of, policy.seeds_to_draw())) == size_class_of(7) - 1


def batches(pace, seconds_an_input, load=1, has_too_few=False):
    """The sizes of the batches until the time is up. Half of each one's time is the solution's."""
    sizes = []
    while not pace.is_out_of_time(has_too_few):
        sizes.append(pace.batch_size)
        cpu = 0.01 + seconds_an_input * sizes[-1]
        pace.note_batch(sizes[-1], load * cpu, cpu, cpu / 2)
        assert 0 <= pace.share_done(sum(sizes)) <= 1
    return sizes


def test_a_busy_machine_changes_nothing_in_a_steady_pace():
    assert batches(Pace(STEADY), 0.01, load=50) == batches(Pace(STEADY), 0.01)


def test_only_the_solutions_time_is_on_a_steady_clock():
    assert sum(batches(Pace(STEADY), 0.01)) == pytest.approx(1000, rel=0.05)


def test_batches_grow_from_three_inputs_to_about_a_second():
    sizes = batches(Pace(Budget(seconds=9)), 0.001)
    assert (sizes[0], max(sizes)) == (3, pytest.approx(1000, rel=0.05))


@pytest.mark.parametrize("load", [1, 1000])
def test_with_too_few_inputs_a_search_stays_until_its_cpu_time_is_gone(load):
    sizes = batches(Pace(Budget(inf, 1, 20)), 0.99, load, has_too_few=True)
    assert sum(sizes) == pytest.approx(3 + 20, abs=1)  # the first batch is off the clock


def test_a_copy_does_not_stay_past_the_seconds_for_100_inputs_of_its_own():
    assert sum(batches(Pace(Budget(inf, 1, 20)).for_another_core(), 1, has_too_few=True)) == 4


def test_the_last_new_input_is_not_looked_for_one_seed_at_a_time():
    policy = Policy(0, STEADY._replace(seeds=1))
    assert len(policy.seeds_to_draw()) > 1
    assert len(policy.choose([World().draw(seed) for seed in policy.seeds_to_draw()])) == 1
