"""The UVa submission's learned part. This alone looks inside it, so it skips for anyone else's."""

import random

import pytest

from solutions.training import boards
from tests.project import ROOT, load

FILE = ROOT / "solutions/uva10181.py"
pytestmark = pytest.mark.skipif(b"# BEGIN WEIGHTS" not in FILE.read_bytes(), reason="no weights")
rules = load("fixtures/uva10181/rules.py")


@pytest.fixture
def module():
    names = {"__name__": "submission"}
    exec(FILE.read_bytes(), names)
    return names


def units_of(packed, count):
    """The signed numbers that were added into each 13-bit lane."""
    packed += sum(4096 << 13 * lane for lane in range(count))
    assert 0 <= packed < 1 << 13 * count
    return [(packed >> 13 * lane) % 8192 - 4096 for lane in range(count)]


def test_no_board_can_overflow_a_lane_or_the_total(module):
    count = module["UNITS"]
    table = [[units_of(packed, count) for packed in row] for row in module["unpack_weights"]()]
    # Let every tile take its worst cell at once, which no real board can exceed.
    reach = [sum(max(abs(cell[lane]) for cell in row) for row in table) for lane in range(count)]
    assert max(reach) <= 63
    assert max(sum(reach[0::2]), sum(reach[1::2])) <= 4096


def test_the_packed_readout_is_the_sum_of_the_units(module):
    solver, rng = module["Solver"](), random.Random(1)
    for board in (boards.shuffled(rng) for _ in range(50)):
        packed = sum(solver.weights[tile][cell] for cell, tile in enumerate(board))
        sizes = [max(unit, -1 - unit) for unit in units_of(packed, module["UNITS"])]
        lanes = solver.empty + packed
        readout = ((lanes ^ lanes >> 6) & solver.mask) % 8193
        assert readout == 4096 + sum(sizes[0::2]) - sum(sizes[1::2])


@pytest.mark.parametrize("spoil", [lambda text: text[::-1], lambda text: b"P" * len(text)])
def test_spoilt_weights_still_give_right_answers(module, spoil):
    module["WEIGHTS"] = spoil(module["WEIGHTS"])
    solver, rng = module["Solver"](), random.Random(1)
    for board in (boards.walked(rng, 12) for _ in range(5)):
        assert rules.fault_in(tuple(board), solver.answer(list(board))) is None


def test_running_out_of_effort_gives_a_valid_path(module):
    module["EFFORT"] = 5
    board = boards.shuffled(random.Random(1))
    assert rules.replay(tuple(board), module["Solver"]().answer(list(board)))[-1] == rules.GOAL
