"""The search and its learned part."""

import random
import re
from statistics import mean

import pytest

from solutions.puzzle_tools import boards
from tests.project import ROOT, load
from tests.puzzle_solver import WatchedSolver

rules = load("fixtures/uva10181/rules.py")
EFFORT_BUDGET = 125  # the mean on the boards below; the weights at hand need about 100


@pytest.fixture(scope="module")
def solver():
    return WatchedSolver()


def far_boards(count):
    rng = random.Random(1)
    return [rules.wander(rng, 45, greedy=True) for _ in range(count)]


def test_the_search_keeps_to_a_budget_of_effort(solver):
    assert mean(map(solver.effort, far_boards(300))) < EFFORT_BUDGET


def test_no_board_can_overflow_a_lane_or_the_fold(solver):
    names = solver.names
    table = [[solver.units(packed) for packed in row] for row in names["LANES"]]
    # Let every tile take its worst cell at once, which no real board can exceed.
    lanes = range(names["UNITS"])
    reach = [sum(max(abs(cell[lane]) for cell in row) for row in table) for lane in lanes]
    assert max(reach) < 1 << names["SIZE_BITS"]
    assert max(sum(reach[0::2]), sum(reach[1::2])) <= names["ZERO"]


def test_the_ranks_that_the_search_gives_are_those_of_the_plain_formula(solver):
    names = solver.names
    solver.answer(far_boards(1)[0])
    assert len(solver.taken) > 30
    for rank, left, _, board, *_ in solver.taken[1:-1]:
        units = solver.units(sum(names["LANES"][tile][cell] for cell, tile in enumerate(board)))
        sizes = [max(unit, -1 - unit) for unit in units]
        plain = names["SCALE"] * boards.manhattan(board) + names["BIAS"]
        assert rank == (plain + sum(sizes[0::2]) - sum(sizes[1::2])) / (left + names["PATIENCE"])


def test_a_board_is_searched_again_only_if_reached_with_more_moves_left(solver):
    reopened = 0
    for start in far_boards(300):
        solver.answer(start)
        most_left, searched = {}, set()
        for _, left, path, board, *_ in solver.taken:
            assert not path or path[:-1] in searched
            if most_left.get(board, 0) < left:
                searched.add(path)
            most_left[board] = max(left, most_left.get(board, 0))
        parents = {node[2][:-1] for node in solver.taken[1:]}
        boards_searched = [node[3] for node in solver.taken if node[2] in parents]
        reopened += len(boards_searched) - len(set(boards_searched))
    assert reopened


@pytest.mark.parametrize("spoil", [lambda text: text[::-1], lambda text: "P" * len(text)])
def test_spoilt_weights_still_give_right_answers(spoil):
    source = (ROOT / "solutions/uva10181.py").read_text()
    weights = re.search(r'WEIGHTS = rb"""(.*?)"""', source, re.DOTALL)[1]
    spoilt, rng = WatchedSolver(source.replace(weights, spoil(weights))), random.Random(1)
    for board in (boards.walked(rng, 10) for _ in range(3)):
        assert rules.fault_in(tuple(board), spoilt.answer(board)) is None


def test_running_out_of_effort_gives_a_valid_path():
    hasty, board = WatchedSolver(), far_boards(1)[0]
    hasty.names["EFFORT"] = 5
    assert rules.replay(board, hasty.answer(board))[-1] == rules.GOAL
