import copy
import random

import pytest

from tests.project import load

rules = load("fixtures/lintcode1749/rules.py")
SORTED = [[row] * (row + 1) for row in range(6)]


@pytest.fixture
def solution():
    return load("solutions/lintcode1749.py").Solution()


def test_agrees_with_a_plain_search_and_has_no_side_effect(solution, capsys):
    rng = random.Random(1)
    for board in (rules.random_board(rng) for _ in range(40)):
        pyramid = [list(row) for row in rules.rows_of(board)]
        before = copy.deepcopy(pyramid)
        assert solution.getSteps(pyramid) == len(rules.route(board)) - 1, pyramid
        assert pyramid == before
    assert capsys.readouterr() == ("", "")


def test_answers_to_the_snake_case_name(solution):
    assert solution.get_steps([[1], [0, 1], *SORTED[2:]]) == 1


@pytest.mark.parametrize("shape", [[], SORTED[:5], [*SORTED, []], SORTED[::-1], [0] * 6, None])
def test_a_wrong_shape_raises(solution, shape):
    with pytest.raises(ValueError, match="six"):
        solution.getSteps(shape)


@pytest.mark.parametrize("top", [[[1], [1, 1]], [[0], [0, 1]], [[0], [1, 6]]])
def test_wrong_numbers_cannot_be_sorted(solution, top):
    assert solution.getSteps([*top, *SORTED[2:]]) == -1
