"""When the small check ends, and why. Inputs are drawn in this process, and results are made up."""

from math import inf
from types import SimpleNamespace
from zlib import crc32

import pytest

from judge_io.stress import small
from judge_io.stress.generator import Source
from judge_io.stress.outcome import Outcome, Stop
from judge_io.stress.recipes import small_recipe
from judge_io.stress.small import Request, SmallCheck
from tests.generating import drawn_by


class MadeUpPipeline:
    """Every input passes. The costs are the seconds that each tool needs for one input."""

    def __init__(self, generate, solution=0.0001, references=(0,), generator=0, largest=inf):
        self.generate, self.largest = generate, largest
        self.solution_cost, self.reference_costs, self.generator_cost = (
            solution,
            references,
            generator,
        )
        self.reference_count, self.cpu_seconds, self.tried = len(references), 0, []
        self.answered = [0] * len(references)
        memory = SimpleNamespace(recall=lambda _, make: make())
        self.tester = SimpleNamespace(source=Source("rules.py", b""), generator=self, memory=memory)

    def draw_small(self, rung, _seconds):
        self.cpu_seconds += self.generator_cost * len(rung)
        return [drawn_by(self.generate, each) for each in rung]

    def require_use_of_the_seed(self):
        pass

    def run(self, jobs, outcome):
        for name, inputs, *seconds in jobs:
            if name == "try_seeds":
                inputs, seconds = self.draw_small([*map(small_recipe, inputs)], inf), [9999]
            outcome.add(self.result_of(inputs, *seconds))

    def result_of(self, inputs, seconds):
        answered = []
        for index, allowance in enumerate(self.allowances):
            cost = self.reference_costs[index] or 1e-9
            allowed = max(0, min(allowance.seconds_a_rung, allowance.seconds_left, 9999))
            some = [each for each in inputs if each.volume < self.largest][
                : int(allowed / cost + 1)
            ]
            allowance.seconds_left -= len(some) * cost
            allowance.retire(self.largest)
            self.answered[index] += len(some)
            answered = max(answered, some, key=len)
        passed = answered[: int(seconds / self.solution_cost) + 1]
        self.tried += passed
        return Outcome(
            passed=len(passed),
            checksums={crc32(each.text) for each in passed},
            skipped=len(inputs) - len(answered),
            untried=len(answered) - len(passed),
            limits=inputs[0].limits,
            seconds_used=len(passed) * self.solution_cost,
        )

    def check(self, **request):
        return SmallCheck(self, Request(**request)).make(lambda *_: None)


def a_list(rng):
    return [rng.randrange(1000) for _ in range(rng.size(1, 10**5))]


def a_size(highest):
    return lambda rng: rng.size(1, highest)


@pytest.mark.parametrize("generate", [a_list, a_size(10**9), lambda rng: rng.random()])
def test_exactly_2000_different_inputs_are_tried(generate):
    pipeline = MadeUpPipeline(generate)
    outcome = pipeline.check()
    assert (outcome.stop, len(outcome.checksums), len(pipeline.tried)) == (Stop.DONE, 2000, 2000)


@pytest.mark.parametrize("values", [5, 1000])
def test_a_generator_with_fewer_inputs_has_each_tried(values):
    outcome = MadeUpPipeline(a_size(values)).check()
    assert (outcome.stop, outcome.passed) == (Stop.NO_MORE, values)


def test_smaller_inputs_make_up_for_those_that_are_too_large_for_the_reference():
    pipeline = MadeUpPipeline(a_list, largest=8)
    outcome = pipeline.check()
    assert (outcome.stop, outcome.passed, outcome.skipped > 0) == (Stop.DONE, 2000, True)


def test_all_that_an_exponential_reference_can_reach_is_a_pass():
    outcome = MadeUpPipeline(a_size(80), largest=27).check()
    assert (outcome.stop, outcome.passed) == (Stop.NO_MORE, 25)


@pytest.mark.parametrize(
    ("costs", "stop"),
    [
        ({"solution": 0.02}, Stop.SLOW_SOLUTION),
        ({"solution": 0.29}, Stop.SLOW_SOLUTION),
        ({"solution": 1}, Stop.TOO_FEW),
        ({"references": [0.05]}, Stop.SLOW_REFERENCE),
        ({"references": [0.5]}, Stop.TOO_FEW),
        ({"generator": 0.05}, Stop.SLOW_GENERATOR),
    ],
)
def test_a_slow_tool_ends_the_check_early_and_under_100_inputs_are_too_few(costs, stop):
    outcome = MadeUpPipeline(a_list, **costs).check()
    assert (outcome.stop, outcome.passed >= 100) == (stop, stop is not Stop.TOO_FEW)
    assert outcome.passed < 1000


def test_a_slow_solution_still_meets_larger_sizes():
    pipeline = MadeUpPipeline(a_list, solution=0.03)
    pipeline.check()
    assert max(each.volume for each in pipeline.tried) > 7


def test_inputs_that_were_left_untried_are_not_called_all_that_there_are():
    outcome = MadeUpPipeline(a_size(300), solution=0.02).check()
    assert (outcome.stop, outcome.passed < 300) == (Stop.SLOW_SOLUTION, True)


def test_a_further_reference_relieves_a_slow_first_one():
    pipeline = MadeUpPipeline(a_list, references=[0.02, 0.001])
    assert pipeline.check().passed == 2000
    assert 90 < pipeline.answered[0] < 150


def test_a_counted_search_tries_exactly_its_seeds_in_order():
    pipeline = MadeUpPipeline(a_list, solution=0.01)
    pipeline.check(has_fixed_inputs=False, search_from=7, seeds=345)
    assert [each.recipe.seed for each in pipeline.tried] == list(range(7, 352))


@pytest.mark.parametrize(
    ("generate", "cost", "stop", "different"),
    [(a_list, 0.01, Stop.DONE, 100), (a_list, 1, Stop.TOO_FEW, 1), (a_size(3), 1e-4, Stop.DONE, 3)],
    ids=["enough", "slow", "few values"],
)
def test_on_a_busy_machine_a_search_stays_for_100_inputs(
    monkeypatch, generate, cost, stop, different
):
    clock = iter(range(0, 10**9, 1000))
    monkeypatch.setattr(small, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    pipeline = MadeUpPipeline(generate, solution=cost)
    outcome = pipeline.check(has_fixed_inputs=False, search_from=0, seconds=5)
    assert (outcome.stop, len(outcome.checksums) >= different) == (stop, True)


def test_a_search_goes_on_to_larger_sizes_once_the_small_ones_only_repeat(monkeypatch):
    pipeline = MadeUpPipeline(a_size(10**9), solution=0.002)
    monkeypatch.setattr(small, "time", SimpleNamespace(monotonic=lambda: len(pipeline.tried)))
    outcome = pipeline.check(has_fixed_inputs=False, search_from=0, seconds=10_000)
    assert len(outcome.checksums) > 1000


def test_a_budget_that_runs_out_with_the_last_input_is_no_shortfall():
    assert MadeUpPipeline(a_list, solution=0.0051).check().stop is Stop.DONE
