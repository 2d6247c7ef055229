"""Every type: a value equals its own round trip, and differs from a changed one."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge_io.lintcode.annotations import UNKNOWN, parse_type
from judge_io.lintcode.in_child import lintcode, structures
from judge_io.lintcode.samples import INPUT, read_sample
from judge_io.lintcode.types import (
    HELPERS,
    Context,
    Graph,
    Leeway,
    LinkedList,
    Pair,
    Structure,
    Tree,
    canonical,
    from_json,
    notation,
    to_json,
)
from tests.properties import QUICK

LINTCODE = Leeway(float_tolerance=1e-5)
NUMBERS = st.integers(-3, 3) | st.integers()
WORDS = st.text("a'\"\\\n 金#>:,", max_size=4) | st.just("Output: 1")
BRANCHES = st.recursive(st.none(), lambda below: st.tuples(NUMBERS, below, below), max_leaves=12)


def level_order(root):
    nodes = [root]
    for node in nodes:
        nodes += node[1:] if node else ()
    while nodes[-1] is None:
        nodes.pop()
    return [node and node[0] for node in nodes]


def ring_with(chords):
    """A connected graph, with its rows and neighbours in the order that a search meets them."""
    return [[at, (at + 1) % len(chords), *[at] * loop] for at, loop in enumerate(chords)]


ITEMS = {
    LinkedList: st.lists(NUMBERS | WORDS, min_size=1, max_size=4),
    Tree: BRANCHES.filter(bool).map(level_order),
    Graph: st.lists(st.booleans(), min_size=2, max_size=4).map(ring_with),
    Pair: st.lists(NUMBERS, min_size=2, max_size=2),
}
VALUES = {
    name: st.builds(Structure, st.just(helper), ITEMS[type(helper)])
    for name, helper in HELPERS.items()
}
VALUES |= {
    "int": NUMBERS,
    "float": st.integers(-999, 999).map(lambda eighths: eighths / 8),
    "str": WORDS,
    "bool": st.booleans(),
    "Optional[int]": st.none() | NUMBERS,
    "List[List[int]]": st.lists(st.lists(NUMBERS, max_size=2), max_size=2),
    "List[ListNode]": st.lists(VALUES["ListNode"] | st.none(), max_size=3),
    "list[Point]": st.lists(VALUES["Point"], max_size=3),
    "object": st.recursive(
        st.none() | NUMBERS | WORDS | VALUES["TreeNode"] | VALUES["ListNode"],
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
        max_leaves=5,
    ),
}


def read(text, declared="", is_argument=False, helpers=()):
    (entry,) = read_sample(f"Input: x = {text}\n", INPUT).inputs
    context = Context([HELPERS[name] for name in helpers], is_argument)
    return parse_type(declared).read(entry.form, context)


def echoed(argument):
    """What comes back from a method that returns its argument."""
    return from_json(structures.dump(structures.load(to_json(argument), vars(lintcode))))


@pytest.mark.parametrize("declared", VALUES)
@settings(QUICK, max_examples=25)
@given(st.data())
def test_a_value_equals_its_round_trip_and_no_other_value(declared, data):
    value, other = data.draw(VALUES[declared]), data.draw(VALUES[declared])
    argument = read(notation(value), declared, is_argument=True)
    assert canonical(argument) == canonical(value)
    for due in (value, other):
        is_right = parse_type(declared).same(
            echoed(argument), read(notation(due), declared), LINTCODE
        )
        assert is_right == (notation(due) == notation(value))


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
        ([1, 2], read("1->2"), False),
        (read("{1,2}"), read("1->2"), False),
        (None, read("{1}"), False),
        (read("{1,2}"), read("1", "TreeNode"), True),
        (read("{2,1}"), read("1", "TreeNode"), False),
        (read("{2,1#1,2}"), read("2", "DirectedGraphNode"), True),
        (read("{2,1#1,2}"), read("1", "DirectedGraphNode"), False),
        (1, read("1", "TreeNode"), False),
        (read("1", "DirectedGraphNode"), 1, True),
        (read("1", "DirectedGraphNode"), 2, False),
        (read("{2,1#1,2,3#3}"), read("{3#1,3,2#2,1}"), True),
        (read("{2,1#1,2,3#3}"), read("{3#1,3#2,1}"), False),
        ([1, 2], read("(1,2)"), True),
        (read("[1,2]", "Point"), read("(1,2)"), True),
        ([1, 3], read("(1,2)"), False),
        (read("[1,3]", "Point"), read("(1,2)"), False),
        (read("[1,2]", "Point"), read("[1,2]", "Interval"), False),
    ],
)
def test_what_is_the_same_within_a_tolerance(got, due, accepted):
    assert UNKNOWN.same(got, due, Leeway(tolerance=1e-5)) == accepted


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
    assert UNKNOWN.same(got, [1, [1, 2], 1, None, "a"], Leeway(any_order=True)) == accepted


@pytest.mark.parametrize("any_order", [True, "deep"])
@pytest.mark.parametrize(
    ("got", "due"), [("1->2", "2->1"), ("{1,2,3}", "{1,3,2}"), ("[1->2]", "[2->1]")]
)
def test_any_order_stops_at_a_linked_list_or_a_tree(any_order, got, due):
    assert not UNKNOWN.same(read(got), read(due), Leeway(any_order=any_order))


def test_no_expected_item_pairs_twice():
    leeway = Leeway(tolerance=0.01, any_order=True)
    assert not UNKNOWN.same([0.0, 5.0, 5.001, 9.0], [0.0, 1.0, 2.0, 5.0], leeway)
    got, due = [[1.0, 7], [1.001, 7], [1.002, 9]], [[1.0, 9], [1.001, 9], [1.002, 7]]
    assert not UNKNOWN.same(got, due, leeway)


@pytest.mark.parametrize(("helpers", "name"), [((), "Interval"), (["Point"], "Point")])
def test_an_untyped_pair_is_of_the_class_that_the_template_describes(helpers, name):
    assert read("(1,3)", is_argument=True, helpers=helpers) == Structure(HELPERS[name], [1, 3])


def test_a_unicode_minus_keeps_its_sign():
    assert read("[\u22121, \u22120.5]") == [-1, -0.5]


def test_near_ties_that_sort_differently_still_pair_up():
    got, due = [[1.001, 5], [1.0, 9]], [[1.0, 5], [1.001, 9]]
    assert UNKNOWN.same(got, due, Leeway(tolerance=0.01, any_order=True))


def test_deep_order_holds_for_many_lists():
    due = [[n, 1000 - n] for n in range(400)]
    assert UNKNOWN.same([row[::-1] for row in due], due, Leeway(any_order="deep"))


@pytest.mark.parametrize(("declared", "accepted"), [("float", True), ("", False), ("int", False)])
def test_an_answer_written_as_whole_has_leeway_only_as_a_float(declared, accepted):
    assert parse_type(declared).same(3.000001, 3, LINTCODE) == accepted
