"""Which scouted seeds are worth a further input at the top."""

from math import inf

import pytest

from judge_io.stress.scouting import widest


@pytest.mark.parametrize(
    ("widths", "seeds"),
    [
        pytest.param([([99], 90), ([99], 100)], [0], id="the first is nearly as long"),
        pytest.param([([99], 50), ([99], 100)], [1], id="larger values"),
        pytest.param([([9], 100), ([99], 100)], [1], id="a higher limit"),
        pytest.param([([99, 5], 100), ([99, 9], 100)], [1], id="a higher second limit"),
        pytest.param([([9], 200), ([99], 100), ([50], 110)], [1, 0], id="two kinds"),
        pytest.param([([9], inf), ([9], inf), ([5], inf)], [0], id="all are too long to draw"),
        pytest.param([([], 0), ([], 0)], [0], id="the generator always fails"),
        pytest.param([([9 - at], 2**at) for at in range(9)], [0, 1, 2], id="many kinds"),
    ],
)
def test_a_kind_of_input_counts_unless_another_is_as_high_and_as_long(widths, seeds):
    assert widest(dict(enumerate(widths))) == seeds
