import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge_io.lintcode.annotations import parse_type
from judge_io.lintcode.drawing import draw_tree
from judge_io.lintcode.notation import NotationError, Parser
from judge_io.lintcode.samples import INPUT, read_sample, read_value
from judge_io.lintcode.types import Context, canonical, notation
from tests.properties import QUICK

PIECES = [*"[](){},#=:\n \"'\\/.1a", "->", "null", "and", "-1.5", "Input:", "Output:", "x = ", "f("]
PIECES += ["[1,2]", "{1,#,2}", "1->2", "{1,2#2}", "(1,2)", '"ab"']
TYPES = [
    "",
    "int",
    "str",
    "TreeNode",
    "List[ListNode]",
    "Interval",
    "Set[str]",
    "List[DirectedGraphNode]",
]


def values_in(text, declared=""):
    entries = read_sample(text, INPUT).inputs
    return [read_value(entry, parse_type(declared), Context([], True)) for entry in entries]


@settings(QUICK, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.sampled_from(TYPES))
def test_any_text_is_refused_with_one_of_its_lines_or_read_as_it_is_written_back(text, declared):
    try:
        values = values_in(text, declared)
    except NotationError as error:
        assert 1 <= error.line <= text.count("\n") + 1
        assert "expected" in str(error)
    else:
        again = values_in("\n".join(map(notation, values)), declared)
        assert canonical(again) == canonical(values)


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
        values_in(text)
    assert refusal.value.line == line


def test_a_drawing_fits_80_columns():
    assert max(map(len, draw_tree(list(range(5000))).splitlines())) <= 80


@QUICK
@given(st.integers(), st.lists(st.none() | st.integers()))
def test_a_flat_tree_or_list_is_read_as_it_is_with_spaces_in_it(first, rest):
    tree = ",".join("#" if item is None else str(item) for item in (first, *rest))
    chain = "->".join(str(item) for item in (first, *rest, "null") if item is not None)
    for text in ("{" + tree + "}", chain):
        spaced = text.replace("{", "{ ").replace("->", " -> ")
        assert Parser(text).entries()[0].form == Parser(spaced).entries()[0].form
