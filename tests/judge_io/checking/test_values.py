import math

import pytest

from judge_io.checking.values import Structure, ValueComparison


@pytest.mark.parametrize(
    ("got", "due", "accepted"),
    [
        ([{"a": 1.000001}], [{"a": 1}], True),
        (1e9 + 1, 1e9, True),
        (0.10001, 0.1, True),
        (0.10002, 0.1, False),
        (10**9 + 1, 10**9, False),
        (True, 1, False),
        (math.nan, 1.0, False),
        (1.0, math.nan, False),
        (1.0, math.inf, False),
        (10**400, 1.0, False),
        ("1", 1, False),
        ([1], [1, 2], False),
        ({"a": 1}, {"b": 1}, False),
        ([1, 2], Structure("ListNode", [1, 2]), False),
        (Structure("TreeNode", [1, 2]), Structure("ListNode", [1, 2]), False),
        (None, Structure("TreeNode", [1]), False),
    ],
)
def test_tolerance(got, due, accepted):
    assert ValueComparison(tolerance=1e-5).accepts(got, due) == accepted


@pytest.mark.parametrize(
    ("got", "accepted"),
    [
        (["a", None, [1, 2], 1, 1], True),
        (["a", None, [2, 1], 1, 1], False),
        (["a", None, [1, 2], 1, True], False),
        (["a", "a", None, [1, 2], 1], False),
        (["a", None, [1, 2], 1], False),
    ],
)
def test_any_order_is_of_the_outer_list(got, accepted):
    assert ValueComparison(any_order=True).accepts(got, [1, [1, 2], 1, None, "a"]) == accepted
