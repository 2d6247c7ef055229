import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge_io.checking.values import Structure, ValueComparison, canonical, from_json, to_json
from judge_io.kinds.classes.drawing import drawn_tree
from judge_io.kinds.classes.in_child import lintcode, structures
from judge_io.kinds.classes.notation import NotationError, Parser, tree
from judge_io.kinds.classes.samples import INPUT, read_sample
from judge_io.kinds.classes.shaping import Shaper
from judge_io.kinds.classes.writing import notation
from tests.properties import QUICK


def level_order(root):
    nodes = [root]
    for node in nodes:
        nodes += node[1:] if node else ()
    return tree([node and node[0] for node in nodes], 1)


WORDS = st.text("a'\"\\\n 金#>:,", max_size=4) | st.just("Output: 1")
SCALARS = st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.booleans() | WORDS
BRANCHES = st.recursive(
    st.none(), lambda below: st.tuples(st.integers(), below, below), max_leaves=20
)
TREES = BRANCHES.filter(bool).map(level_order)
LISTS = st.lists(SCALARS, min_size=1, max_size=4).map(lambda items: Structure("ListNode", items))
GRAPHS = st.lists(st.lists(st.integers(), min_size=1, max_size=3), min_size=2, max_size=3)
VALUES = st.recursive(
    st.none() | SCALARS | TREES | LISTS | GRAPHS.map(lambda rows: Structure("graph", rows)),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)
PIECES = [*"[](){},#=:\n \"'\\/.1a", "->", "null", "and", "-1.5", "Input:", "Output:", "x = ", "f("]
TYPES = ["", "int", "TreeNode", "List[ListNode]", "Interval", "Set[str]", "List[DirectedGraphNode]"]


@QUICK
@given(VALUES)
def test_what_is_written_reads_back(value):
    (entry,) = read_sample(f"Input: x = {notation(value)}\n", INPUT).inputs
    assert canonical(entry.value) == canonical(value)


@QUICK
@given(TREES | LISTS)
def test_what_is_built_flattens_back(value):
    built = structures.load(to_json(value), vars(lintcode))
    assert from_json(structures.dump(built)) == value


@settings(QUICK, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused_with_one_of_its_lines(text):
    try:
        values = [entry.value for entry in read_sample(text, INPUT).inputs]
    except NotationError as error:
        assert 1 <= error.line <= text.count("\n") + 1
        assert "expected" in str(error)
    else:
        again = Parser("\n".join(map(notation, values))).entries()
        assert len(again) == len(values)


@QUICK
@given(VALUES, st.sampled_from(TYPES), st.booleans())
def test_any_value_fits_a_type_or_is_refused(value, declared, is_argument):
    try:
        assert json.loads(to_json([Shaper(["TreeNode"], 7, is_argument).shape(value, declared)]))
    except NotationError as error:
        assert error.line == 7


@QUICK
@given(VALUES, VALUES, st.sampled_from(TYPES))
def test_two_values_may_change_places_only_if_the_order_is_free(one, other, declared):
    with contextlib.suppress(NotationError):
        one, other = (Shaper([], 1, False).shape(value, declared) for value in (one, other))
    got, due = [[0, one], [1, other]], [[1, other], [0, one]]
    assert ValueComparison(1e-5, any_order=True).accepts(got, due)
    assert not ValueComparison(1e-5).accepts(got, due)
    assert not ValueComparison(1e-5).accepts([one, 0], [other, 1])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1\n__import__('os').getpid()", 2),
        ("[1,\n2", 2),
        ("1 2 3", 1),
        ("{1,#,#,2}", 1),
        ("007", 1),
        ("1->null->2", 1),
        ("[1] or [2]", 1),
        ("Input:\n  1\n / \\\n2   3", 2),
        ("[" * 101 + "None" + "]" * 101, 1),
    ],
)
def test_what_is_not_notation_is_refused(text, line):
    with pytest.raises(NotationError) as refusal:
        read_sample(text, INPUT)
    assert refusal.value.line == line


def test_a_drawing_fits_80_columns():
    assert max(map(len, drawn_tree(list(range(5000))).splitlines())) <= 80
