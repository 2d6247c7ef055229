"""The search's decisions, on made-up generators whose inputs are all known, and made-up times."""

import random
from math import inf
from typing import NamedTuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from judge_io.stress.policy import MIN_DIFFERENT, Budget, Drawn, Outcome, Policy, Stop
from judge_io.stress.rng import REACH, ROUND_SEED, size_class_of
from tests.properties import QUICK

MOST_STEPS, MOST_REFERENCE_SECONDS = 20_000, 10
STEADY = Budget(seeds=2000, seconds=1, max_cpu_seconds=20, is_steady=True)
BRIEF = STEADY._replace(seeds=300, seconds=0.2, max_cpu_seconds=1)


class World(NamedTuple):
    """A generator of the inputs (size, value), a reference and a solution."""

    sizes: int = 1  # with one, the generator draws no size
    values: int = 10**9
    fault: tuple[int, int] | None = None
    illegal_value: int | None = None
    largest_made: float = inf
    seconds_a_size: float = 0  # the reference takes this times the square of the size
    seconds_an_input: float = 1e-5
    load: float = 1  # wall time over CPU time
    most_at_once: int = 10**6  # that the generator or a worker gets through

    def input_of(self, seed):
        chance = hash((seed, 0.5)) * 0x9E3779B97F4A7C15 >> 40
        sizes = min(self.sizes, 1 + REACH[size_class_of(seed)])
        return chance % sizes, chance // sizes % self.values

    def draw(self, seed):
        size, value = self.input_of(seed)
        text = b"" if size > self.largest_made else b"%d %d" % (size, value)
        return Drawn(seed, text, self.sizes > 1)

    def outcome(self, drawn, reference_seconds):
        size, value = self.input_of(drawn.seed)
        needed = self.seconds_a_size * size * size
        if needed > 10 * reference_seconds:
            return Outcome.TOO_LARGE
        if value == self.illegal_value:
            return Outcome.ILLEGAL
        if (size, value) == self.fault:
            return Outcome.FAILED
        return Outcome.PASSED_SLOWLY if needed > reference_seconds else Outcome.PASSED


def search(world, budget, first_seed=0, policy=None):
    """Play the loop of search.py. Return the policy, and each input tried with its outcome."""
    policy, tried = policy or Policy(first_seed, budget, MOST_REFERENCE_SECONDS), []
    for _ in range(MOST_STEPS):
        assert 0 <= policy.share_done <= 1
        if policy.stop:
            return policy, tried
        if policy.wants_more_inputs:
            seeds = policy.seeds_to_draw()[: world.most_at_once]
            seconds = 2e-4 + 5e-5 * len(seeds)
            policy.note_time(seconds * world.load, seconds)
            policy.note_drawn([world.draw(seed) for seed in seeds])
            continue
        batch, outcomes = policy.batch()[: world.most_at_once], []
        assert batch
        for drawn in batch:
            outcomes.append(world.outcome(drawn, policy.reference_seconds))
            if outcomes[-1] is Outcome.FAILED:
                break
        tried += zip(batch, outcomes, strict=False)
        seconds = 0.01 + world.seconds_an_input * len(outcomes)
        policy.note_time(seconds * world.load, seconds)
        policy.note_tried(outcomes)
    raise AssertionError("the search does not end")


def passed_in(tried):
    return [drawn for drawn, outcome in tried if outcome in (Outcome.PASSED, Outcome.PASSED_SLOWLY)]


WORLDS = st.builds(
    World,
    sizes=st.sampled_from([1, 3, 40, 10**5]),
    values=st.sampled_from([1, 2, 10, 10**9]),
    fault=st.none() | st.tuples(st.integers(0, 50), st.integers(0, 9)),
    illegal_value=st.sampled_from([None, None, 0]),
    largest_made=st.sampled_from([inf, inf, -1, 2, 30]),
    seconds_a_size=st.sampled_from([0, 1e-6, 1e-3, 1, 1e3]),
    seconds_an_input=st.sampled_from([1e-3, 0.1, 5]),
    load=st.sampled_from([1, 6]),
    most_at_once=st.sampled_from([1, 7, 10**6]),
)
BUDGETS = st.one_of(
    st.just(BRIEF),
    st.builds(Budget, seeds=st.integers(1, 500)),
    st.sampled_from([0, 0.1, 0.5]).map(lambda seconds: Budget(inf, seconds, seconds)),
)
SEEDS = st.integers(-99, 99) | st.integers(0, 999).map(lambda rounds: rounds * ROUND_SEED)


@QUICK
@given(WORLDS, BUDGETS, SEEDS)
def test_a_search_always_ends_and_its_counts_are_true(world, budget, first_seed):
    policy, tried = search(world, budget, first_seed)
    passed, seeds = passed_in(tried), [drawn.seed for drawn, _ in tried]
    assert policy.counts.passed == len(passed)
    assert len(policy.counts.checksums) == len({drawn.text for drawn in passed})
    assert policy.counts.skipped >= len(tried) - len(passed) - (policy.stop is Stop.FAILURE)
    assert seeds == sorted(set(seeds))
    assert all(seed >= first_seed for seed in seeds)
    assert (policy.stop is Stop.FAILURE) == any(each is Outcome.FAILED for _, each in tried)
    if policy.stop is Stop.COUNT:
        assert policy.counts.passed + policy.counts.skipped == budget.seeds
    if budget.is_steady:
        assert policy.counts.passed == len(policy.counts.checksums)


@QUICK
@given(st.integers(1, 40), st.integers(1, 8), st.data())
def test_a_fault_among_few_inputs_is_found_wherever_it_lies(sizes, values, data):
    fault = data.draw(st.tuples(st.integers(0, sizes - 1), st.integers(0, values - 1)))
    policy, tried = search(World(sizes, values, fault), STEADY._replace(seconds=inf))
    assert (policy.stop, tried[-1][0].text) == (Stop.FAILURE, b"%d %d" % fault)


@QUICK
@given(WORLDS, SEEDS)
def test_a_generator_is_called_exhausted_only_once_all_its_inputs_were_tried(world, first_seed):
    assume(world.sizes * world.values < 500)
    policy, tried = search(world, BRIEF, first_seed)
    judged = {drawn.text for drawn, outcome in tried if outcome is not Outcome.TOO_LARGE}
    assert not policy.is_exhausted or len(judged) == world.sizes * world.values


@QUICK
@given(WORLDS, st.sampled_from([2, 50]))
def test_a_busy_machine_changes_nothing_in_a_steady_search(world, load):
    assert search(world._replace(load=load), BRIEF)[1] == search(world, BRIEF)[1]


@pytest.mark.parametrize("load", [1, 1000])
def test_a_search_stays_past_its_seconds_until_it_has_100_different_inputs(load):
    policy, _ = search(World(seconds_an_input=0.05, load=load, most_at_once=1), Budget(inf, 1, 20))
    assert (policy.stop, policy.counts.passed) == (Stop.TIME, MIN_DIFFERENT)
    assert not policy.has_too_few


def test_a_search_whose_cpu_time_runs_out_first_has_too_few():
    policy, _ = search(World(seconds_an_input=1, most_at_once=1), STEADY)
    assert (policy.stop, policy.has_too_few) == (Stop.TIME, True)
    assert policy.counts.passed == 1 + 20  # the first batch is off the clock


def test_seeds_leap_so_that_a_lone_size_reaches_nearly_every_value():
    policy, _ = search(World(sizes=1000, values=1), STEADY)
    assert len(policy.counts.checksums) > 950


def test_repeats_below_the_sizes_that_the_reference_cannot_take_are_not_exhaustion():
    world = World(sizes=10**5, values=1, seconds_a_size=1e-6)
    policy, _ = search(world, Budget(is_steady=True))
    assert (policy.stop, policy.is_exhausted) == (Stop.REPEATS, False)


def test_the_reference_is_given_longer_only_as_far_as_its_limit():
    policy, _ = search(World(sizes=10**5, values=1, seconds_a_size=1), STEADY._replace(seeds=inf))
    assert policy.has_too_few
    assert MOST_REFERENCE_SECONDS <= policy.reference_seconds < 4 * MOST_REFERENCE_SECONDS


def test_an_input_that_was_too_large_is_tried_once_the_reference_has_longer():
    policy, tried = search(World(sizes=12, values=1, seconds_a_size=0.01), STEADY)
    assert Outcome.TOO_LARGE in dict(tried).values()
    assert (policy.is_exhausted, policy.counts.passed) == (True, 12)


def test_with_enough_small_inputs_the_slow_sizes_stay_skipped():
    policy, tried = search(World(sizes=10**5, seconds_a_size=1e-3), Budget(seeds=3000))
    assert max(drawn.size_class for drawn, _ in tried[-1000:]) <= 1
    assert policy.reference_seconds == Policy(0, STEADY, 1).reference_seconds


@pytest.mark.parametrize(("values", "gap"), [(2, 900), (300, 5000)])
def test_a_rare_input_is_waited_for_and_the_longer_if_there_are_many(values, gap):
    class Rare(World):
        def input_of(self, seed):
            return (0, -1) if seed == values + gap else (0, seed % values)

    assert search(Rare(fault=(0, -1)), STEADY)[0].stop is Stop.FAILURE


@QUICK
@given(WORLDS, st.integers(1, 1023))
def test_a_copy_starts_far_ahead_counts_afresh_and_ends(world, rounds):
    budget = Budget(seconds=0.2)
    policy = Policy(0, budget, MOST_REFERENCE_SECONDS)
    policy.note_drawn([world.draw(seed) for seed in policy.seeds_to_draw()])
    before = policy.batch()
    other, tried = search(world, budget, policy=policy.far_ahead(rounds * ROUND_SEED))
    assert all(drawn.seed >= rounds * ROUND_SEED for drawn, _ in tried)
    assert other.counts.passed == len(passed_in(tried))
    assert (policy.counts.passed, policy.batch()) == (0, before)


def test_a_batch_of_large_inputs_is_cut_short():
    policy, chance = Policy(0, Budget(), 1), random.Random(0)
    policy.note_drawn([Drawn(0, chance.randbytes(5 << 20), True)])
    assert not policy.wants_more_inputs


def test_a_copy_does_not_stay_past_the_seconds_for_100_inputs_of_its_own():
    policy = Policy(0, Budget(inf, 1, 20), MOST_REFERENCE_SECONDS).far_ahead(ROUND_SEED)
    policy.note_time(1, 1)
    assert policy.stop is Stop.TIME


def test_a_size_that_the_generator_could_not_make_is_not_drawn_again():
    policy = Policy(7, Budget(), MOST_REFERENCE_SECONDS)
    policy.note_drawn([Drawn(7, b"", True)])
    assert max(map(size_class_of, policy.seeds_to_draw())) == size_class_of(7) - 1
