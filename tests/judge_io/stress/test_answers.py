"""How far a reference is asked, and when it is broken. Its runs are made up."""

from types import SimpleNamespace

import pytest

from judge_io.results import JudgeError, OutOfDepth, Overloaded, ReferenceFailed
from judge_io.running.warm import OVER_LIMIT
from judge_io.running.warm_worker import CRASHED, FINE, NEAR_LIMIT
from judge_io.stress import outcome
from judge_io.stress.answers import Allowance, Answerer
from judge_io.stress.recipes import Drawn, Recipe

PLACE = (1, 0)


class MadeUpReference:
    """`ending_of` gives the ending of a warm run by the size, and each run takes 0.1 s."""

    def __init__(self, ending_of, afresh=ReferenceFailed, passes_sanitizers=True):
        self.ending_of, self.afresh, self.asked = ending_of, afresh, []
        self.passes_sanitizers = lambda _: passes_sanitizers
        self.runner = SimpleNamespace(seconds_used=0)

    def answer(self, trial):
        if self.afresh:
            raise self.afresh(f"it failed on {trial.case.name}")
        return b"fresh"

    def run_warm(self, _reference, _allowance, tests):
        """Two at a time, or as far as one that is stopped."""
        runs = []
        for test in tests[:2]:
            self.asked.append(size := test.drawn.sizes[PLACE])
            self.runner.seconds_used += 0.1
            runs.append((b"warm", self.ending_of(size)))
            if runs[-1][1] == OVER_LIMIT:
                break
        return runs

    def sizes_answered(self, sizes, allowance=None, may_be_illegal=False, **fields):
        """Size 1 is drawn from an even seed, and so is one of the smallest inputs."""
        self.allowance = allowance or Allowance(1, 99, 99)
        answerer = Answerer(SimpleNamespace(builds=self), may_be_illegal)
        answerer._run_warm = self.run_warm
        tests = [
            outcome.Test(
                Drawn(Recipe(int(size > 1), 99), b"", {PLACE: size}, **fields),
                SimpleNamespace(case=SimpleNamespace(name=f"size {size}")),
            )
            for size in sizes
        ]
        outputs = answerer._ask(self, self.allowance, tests)
        return sorted(test.drawn.sizes[PLACE] for test in outputs)


def ending_at(sizes, ending):
    return lambda size: ending if size in sizes else FINE


def test_a_reference_is_asked_from_the_smallest_input_up_until_it_is_stopped():
    reference = MadeUpReference(ending_at(range(7, 99), OVER_LIMIT))
    assert reference.sizes_answered([9, 2, 8, 7, 3, 6]) == [2, 3, 6]
    assert reference.asked == [2, 3, 6, 7]
    assert reference.sizes_answered([7, 5, 20], reference.allowance) == [5]


@pytest.mark.parametrize(("slow", "answered"), [(3, [2, 3]), (2, [2, 3, 4, 5])])
def test_a_slow_answer_retires_it_unless_that_run_paid_for_the_imports(slow, answered):
    assert MadeUpReference(ending_at([slow], NEAR_LIMIT)).sizes_answered([2, 3, 4, 5]) == answered


@pytest.mark.parametrize("allowance", [Allowance(1, 0.35, 99), Allowance(1, 99, 0.35)])
def test_a_rung_ends_when_its_time_or_the_whole_budget_is_spent(allowance):
    assert MadeUpReference(lambda _: FINE).sizes_answered(range(2, 99), allowance) == [2, 3, 4, 5]


def test_the_record_keeps_the_time_and_the_lowest_retirement_of_every_rung():
    record = Allowance(1, 1, 10)
    record.update(Allowance(1, 1, 10, retired_at=50, needs_forks=True, seconds_spent=4))
    record.update(Allowance(1, 1, 10, retired_at=90, seconds_spent=5))
    assert (record.takes(49), record.takes(50), record.needs_forks) == (True, False, True)
    record.update(Allowance(1, 1, 10, seconds_spent=1))
    assert not record.takes(0)


def test_crashes_above_all_that_it_answers_are_put_down_to_their_size():
    reference = MadeUpReference(ending_at(range(5, 99), CRASHED), OutOfDepth)
    assert reference.sizes_answered(range(1, 9)) == [1, 2, 3, 4]


@pytest.mark.parametrize("error", [ReferenceFailed, OutOfDepth])
def test_a_crash_below_an_input_that_it_answered_is_a_fault(error):
    with pytest.raises(
        JudgeError, match=r"failed on size 4\nIt answered size 5, which is as large"
    ):
        MadeUpReference(ending_at([4], CRASHED), error).sizes_answered(range(1, 7))


@pytest.mark.parametrize(
    ("settings", "fields"),
    [
        ({"afresh": Overloaded}, {}),
        ({"passes_sanitizers": False}, {}),
        ({}, {"repeats_a_size": True}),
        ({}, {"may_be_illegal": True}),
    ],
    ids=["too deep", "the larger passed by luck", "many cases", "a draft"],
)
def test_some_such_crashes_prove_nothing(settings, fields):
    reference = MadeUpReference(ending_at([4], CRASHED), **settings)
    assert reference.sizes_answered(range(3, 6), **fields) == [3, 5]


@pytest.mark.parametrize("ending", [CRASHED, OVER_LIMIT])
def test_it_must_answer_the_smallest_inputs(ending):
    with pytest.raises(JudgeError, match="must answer the smallest inputs"):
        MadeUpReference(lambda _: ending, Overloaded).sizes_answered([1])
    assert MadeUpReference(lambda _: ending).sizes_answered([1], may_be_illegal=True) == []


def test_a_crash_that_only_a_warm_worker_has_gets_a_fresh_answer_and_forks():
    reference = MadeUpReference(ending_at([1, 3], CRASHED), afresh=None)
    assert reference.sizes_answered(range(1, 5)) == [1, 2, 3, 4]
    assert reference.allowance.needs_forks
