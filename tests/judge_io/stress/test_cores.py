"""Ordinary generators from end to end, as if on machines of several sizes."""

import random

import pytest

from judge_io.stress import cores, session, shrinking
from judge_io.stress.outcome import Outcome, Stop
from judge_io.stress.policy import MIN_DIFFERENT, Budget, Pace, Policy
from judge_io.stress.rng import ROUND_SEED

ECHO = "print(open(0).read(), end='')"
GENERATORS = {
    "a short list of digits": "n = rng.size(1, 3); return n, rng.numbers(n, 0, 9)",
    "brackets": "return (rng.text(rng.size(1, 500), '()'),)",
    "a tree": "n = rng.size(1, 300); return n, rng.tree(n)",
    "a binary tree": "return (rng.binary_tree(rng.numbers(rng.size(1, 12), 1, 3)),)",
    "a lone size": "return (rng.size(1, 1000),)",
    "a lone number": "return (rng.number(1, 300),)",
    "a few words": "return rng.choice(['yes', 'no', 'maybe'])",
    "a permutation": "n = rng.size(1, 200); return n, rng.sample(range(n), n)",
    "a grid": "w = rng.size(1, 9); return tuple(rng.text(w, '.#') for _ in range(rng.size(1, 9)))",
    "several cases": "t = rng.size(1, 9); return t, [rng.numbers(2, 0, 1) for _ in range(t)]",
    "two sizes": "n = rng.size(1, 30); return ([n, rng.size(0, n)],)",
    "a wide range": "n = rng.size(1, 500); return n, rng.numbers(n, -10**9, 10**9)",
}


@pytest.fixture
def on_cores(kit, monkeypatch):
    """Stress as if on so many cores, with every search shared from its 100th different input."""

    def stress(count, solution, body, seconds):
        monkeypatch.setattr(cores, "core_count", lambda: count)
        monkeypatch.setattr(cores, "WORTHWHILE_SECONDS", -99)
        monkeypatch.setattr(session.Climb, "ladder", lambda *_: Outcome(Stop.NO_LIMITS))
        monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)
        kit.problem(solution, "time_limit = 5", "", None, f"def generate(rng): {body}")
        kit.reference(ECHO)
        return kit.json("stress", "p", "--seed", 0, "--seconds", seconds)

    return stress


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("body", GENERATORS.values(), ids=GENERATORS)
def test_a_right_solution_passes_on_any_generator_and_number_of_cores(on_cores, body, count):
    result = on_cores(count, ECHO, body, 0.3)
    assert result["verdict"] == "AC"
    assert result["passed"] >= result["different"] >= 3


@pytest.mark.parametrize(("count", "rounds"), [(2, 512), (8, 896)])
def test_a_failure_on_the_last_core_is_reported_and_stops_the_rest(
    on_cores, monkeypatch, count, rounds
):
    def from_a_round_seed(policy, distance):
        return far_ahead(policy, distance - policy.next_seed)

    far_ahead, seed = Policy.far_ahead, rounds * ROUND_SEED + 5
    monkeypatch.setattr(Policy, "far_ahead", from_a_round_seed)
    solution = f"n = input(); print(0 if n == '{random.Random(seed).getrandbits(60)}' else n)"
    result = on_cores(count, solution, "return (rng.getrandbits(60),)", 1000)
    assert (result["verdict"], result["seed"]) == ("WA", seed)


def test_the_counts_of_every_core_are_added_up(on_cores, kit):
    log = kit.root / "log"
    solution = f"print(n := input()); print(n, file=open({str(log)!r}, 'a'))"
    result = on_cores(3, solution, "return (rng.getrandbits(60),)", 1.5)
    assert result["different"] == result["passed"] == len(set(log.read_text().split()))


@pytest.mark.parametrize(
    ("budget", "is_shared"),
    [(Budget(seconds=9), True), (Budget(seeds=999), False), (Budget(is_steady=True), False)],
    ids=["seconds", "a count", "steady"],
)
def test_a_search_that_is_counted_or_steady_stays_on_one_core(budget, is_shared):
    assert cores.is_worth_sharing(Pace(budget), MIN_DIFFERENT) == is_shared
    assert not cores.is_worth_sharing(Pace(budget), MIN_DIFFERENT - 1)
