"""When a reference is out of its depth, and when it is broken."""

from math import inf

import pytest

from judge_io.checking.depth import Depth
from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict

TOO_SLOW = Finding(Verdict.TLE, "")


def crash(cause):
    return Finding(Verdict.RE, "", cause=cause)


def sized(*sizes):
    return Case(str(sizes), b"x", sizes=tuple(enumerate(sizes, 1)))


@pytest.mark.parametrize(
    ("case", "failure", "is_excused"),
    [
        (sized(57), crash("IndexError"), True),
        (sized(57), TOO_SLOW, True),
        (sized(), crash("AssertionError"), False),
        (sized(), TOO_SLOW, False),
        (Case("stored", b""), TOO_SLOW, True),
        (Case("stored", b""), crash("AssertionError"), True),
        (Case("stored", b""), crash("RecursionError"), True),
        (Case("stored", b""), crash("IndexError"), False),
    ],
)
def test_only_a_size_can_excuse_a_failure(case, failure, is_excused):
    assert Depth().excuses(case, failure, "") == is_excused


@pytest.mark.parametrize("is_answered_first", [False, True])
@pytest.mark.parametrize(
    ("answered", "failure", "is_broken"),
    [
        ([sized(5, 5)], crash("IndexError"), True),
        ([sized(2, 2), sized(9, 6), sized(3, 3)], crash("IndexError"), True),
        ([sized(20, 1), sized(1, 20)], crash("IndexError"), False),
        ([sized(9)], crash("IndexError"), False),
        ([sized(9, 9)], crash("RecursionError"), False),
        ([sized(9, 9)], crash("signed integer overflow"), False),
        ([sized(9, 9)], TOO_SLOW, False),
    ],
)
def test_a_crash_loses_its_excuse_to_an_answer_as_large_in_every_size(
    answered, failure, is_broken, is_answered_first
):
    depth = Depth()
    depth.note_answered(answered if is_answered_first else [])
    depth.excuses(sized(5, 5), failure, "it failed")
    depth.note_answered(answered)
    assert bool(depth.take_unexcused()) == is_broken


@pytest.mark.parametrize(("stops", "reached"), [([False] * 3, 3), ([False] * 4, 2), ([True], 2)])
def test_it_is_not_asked_where_it_was_stopped_or_often_slow(stops, reached):
    depth = Depth()
    for was_stopped in stops:
        depth.note_slow(sized(8, 8).sizes, was_stopped, inf)
    asked = [sized(7, 99), sized(), sized(8, 9)]
    assert [depth.reaches(each.sizes) for each in asked].count(True) == reached


def test_one_that_is_slow_on_the_smallest_inputs_is_given_longer_up_to_its_limit():
    depth, patiences = Depth(), []
    depth.begin(1, 20)
    for _ in range(3):
        depth.note_slow((), False, 10)
        patiences.append(depth.patience)
    assert patiences == [4, 10, 10]


def test_the_largest_sizes_of_different_cases_are_no_witness():
    def cases(*sides):
        (rows, columns), name = zip(*sides, strict=True), str(sides)
        sizes = (1, max(rows)), (-1, sum(rows)), (2, max(columns)), (-2, sum(columns))
        return Case(name, b"x", sizes=sizes)

    depth = Depth()
    depth.excuses(cases((5, 5)), crash("AssertionError"), "")
    depth.note_answered([cases((9, 1), (1, 9))])
    assert not depth.take_unexcused()
    depth.note_answered([cases((6, 5))])
    assert depth.take_unexcused()
