"""With no generator, a method's is guessed."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from judge_io.judge import kind_of
from judge_io.lintcode.annotations import UNKNOWN
from judge_io.lintcode.drafting import are_codes, draft, traits_broken_by
from judge_io.lintcode.in_child import lintcode, structures
from judge_io.problems.cases import Case
from judge_io.problems.problem import load_problem
from judge_io.stress import shrinking
from judge_io.stress.generator_host import as_arguments
from judge_io.stress.recipes import small_recipe
from judge_io.stress.rng import Rng
from tests.project import load, started
from tests.properties import QUICK

METHOD = "class Solution:\n def f(self, {}):\n  {}"
# The parameters, a sample, and something that every drafted input keeps.
KEPT = [
    ("a", "[3,1,2,9]", "min(a) > 0"),
    ("a", "[-3,0,2,9]", "a == sorted(a)"),
    ("a", "[3,1,2,4]", "sorted(a) == list(range(1, len(a) + 1))"),
    ("s", '"(())"', "set(s) <= set('()')"),
    ("k, a", "2, [5,1,7]", "1 <= k <= len(a)"),
    ("a, b", '[5,1,7], "abc"', "len(a) == len(b)"),
    ("grid", "[[0,1,1],[1,0,0]]", "len(set(map(len, grid))) == 1 and max(map(max, grid)) < 2"),
    ("a", '["XO.","...","OOO"]', "len(a) == len(a[0])"),
    ("n, edges", "4, [[0,1],[3,2]]", "all(n > u != v < n for u, v in edges)"),
    ("spans", "[(1,3),(2,9)]", "all(each.start < each.end for each in spans)"),
    ("head", "1->5->2", "head.val > 0"),
    ("root", "{5,2,8}", "not root.left or root.left.val < root.val"),
    ("root: TreeNode, p: TreeNode", "{5,8,2}, 8", "p is root or root.left or root.right"),
    ("digits", "[9,0,4]", "0 <= min(digits) <= max(digits) <= 9"),
    ("bills", "[5,5,5,10,20,5,10,5,20]", "set(bills) <= {5, 10, 20}"),
    ("low, high", "2, 5", "low <= high"),
    ("a", "[5,1,7]\n[9,2]", "len(set(a)) == len(a) > 1"),
    ("high, low", "5, 2", "low <= high"),
    ("n, edges", "4, [[1,2],[4,2]]", "all(1 <= node <= n for edge in edges for node in edge)"),
    ("n, edges, costs", "4, [[0,1],[3,2],[1,2]], [7,1,9]", "len(edges) == len(costs)"),
    ("a", "[5,1,7]\n[9,2,4]", "len(set(a)) == len(a) == 3"),
    ("a, b", "[5,1,7], [3,6,4]\n[9,2], [4,3]", "len(set(a)) == len(a) == len(set(b)) == len(b)"),
    ("a, b", "[5,1,3], [8,8,40]\n[4,2], [4,3]", "len(set(a)) == len(a) == len(b)"),
    ("times", '["23:59","01:30","12:07"]', "all(time[2] == ':' for time in times)"),
    ("pair", "[9,2]", "len(pair) == 2"),
    ("max, min", "7, [5,1,7,2]", "max <= 7"),
    ("len, x", "true, 1.5\nfalse, 9.5", "type(len) is bool and type(x) is float"),
]


def set_up(kit, parameters, sample, body, reference):
    kit.paste(METHOD.format(parameters, body), sample, "")
    kit.reference(METHOD.format(parameters, reference))
    return kit.json("stress", "p", "--seed", 0, "--count", 35)


def drafted_calls(kind, seeds, which="tight"):
    """Each call's arguments, as the method gets them."""
    names, rng = {}, Rng()
    exec(getattr(kind.drafts(), which), names)
    for seed in range(seeds):
        rng.begin(*small_recipe(seed))
        text = kind.with_types(as_arguments(names["generate"](rng)).encode())
        yield structures.load(kind.parse(Case("a", text), False).stdin.decode(), vars(lintcode))[1]


@pytest.mark.parametrize(("parameters", "sample", "kept"), KEPT)
def test_a_draft_keeps_what_the_samples_show(kit, parameters, sample, kept):
    kit.paste(METHOD.format(parameters, f"return {kept}"), sample, "")
    holds = load(kit.root / "solutions/p.py", vars(lintcode)).Solution().f
    calls = list(drafted_calls(kind_of(load_problem(kit.root / "fixtures/p")), 100))
    assert all(holds(*arguments) for arguments in calls)
    assert len(set(map(structures.dump, calls))) > 25


@pytest.mark.parametrize(
    ("which", "parameters", "sample", "sometimes"),
    [
        ("tight", "a", "[3,-4,2]", "min(a) < 0"),
        ("tight", "n", "-3", "n < 0"),
        ("tight", "a, b, c, d", "[3], [1], [7,1,5], [2,9,4]", "len(a) != len(c)"),
        ("tight", "grid", "[[3,1,7],[9,2,4]]", "len(set(grid[0])) < len(grid[0])"),
        ("loose", "a", "[3,1,2,9]", "min(a, default=0) < 0"),
        ("loose", "a", "[3,1,2,9]", "not a"),
        ("loose", "a", "[1,2,3,9]", "a != sorted(a)"),
        ("loose", "a", "[9,2]", "len(a) > 2"),
        ("loose", "a, b", "[3,1,7], [3,1,7]", "len(a) != len(b)"),
        ("loose", "a, k", "[3,1,7], 2", "k > len(a)"),
        ("loose", "n", "3", "n > 10**6"),
    ],
)
def test_what_a_draft_sometimes_draws(kit, which, parameters, sample, sometimes):
    kit.paste(METHOD.format(parameters, f"return {sometimes}"), sample, "true")
    holds = load(kit.root / "solutions/p.py").Solution().f
    calls = drafted_calls(kind_of(load_problem(kit.root / "fixtures/p")), 200, which)
    assert any(holds(*arguments) for arguments in calls)


PARENT_AND_CHILD = (
    "return not root or all([not root.left or root.left.val < root.val, self.f(root.left),"
    " not root.right or root.right.val > root.val, self.f(root.right)])"
)
IN_ORDER = (
    "walk = lambda t: [*walk(t.left), t.val, *walk(t.right)] if t else []\n"
    "  return walk(root) == sorted(set(walk(root)))"
)


@pytest.mark.parametrize(
    ("parameters", "sample", "answer", "body", "reference", "let_go"),
    [
        ("a", "[1,2,3]\n[1,2]", "1\n1", "return a[0]", "return min(a)", "a need not be sorted"),
        ("root", "{2,1,3}", "true", PARENT_AND_CHILD, IN_ORDER, "root need not be a search tree"),
        ("n", "3", "3", "return n % 10**5", "return n", "n may be outside 1 to 1000"),
    ],
    ids=["sorted", "a search tree", "small"],
)
def test_what_the_samples_share_by_chance_is_a_doubt(
    kit, monkeypatch, parameters, sample, answer, body, reference, let_go
):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)
    kit.paste(METHOD.format(parameters, body), sample, answer)
    kit.reference(METHOD.format(parameters, reference))
    result = kit.json("stress", "p", "--seed", 0, "--count", 300)
    (doubt,) = result["doubts"]
    assert (result["verdict"], result["saved"], let_go in doubt) == ("AC", None, True)


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        ([[1, 0], 1], "a need not be sorted"),
        ([[], 0], "a may be empty"),
        ([[0, 0], 1], "a may have repeated values"),
        ([[-1], 1], "a may have values outside 2 to 9"),
        ([[0], 2], "k may be outside 1 to the length of a"),
    ],
)
def test_the_most_telling_of_the_broken_traits_comes_first(arguments, first):
    calls = [[[2, 5, 9], 2], [[3, 4], 1]]
    broken = traits_broken_by(arguments, {"a": UNKNOWN, "k": UNKNOWN}, calls)
    assert (broken[0], len(broken) > 1) == (first, True)


def test_a_lone_number_grows_once_the_small_ones_are_used_up(kit):
    kit.paste(METHOD.format("n", "return n % 100"), "3", "3")
    kit.reference(METHOD.format("n", "return n"))
    assert kit.json("stress", "p")["input"] == "100\n"


def test_samples_beside_a_file_serve_where_there_is_no_problem_folder(kit):
    kit.write("test/1.in", '"abc"')
    kit.write("sol.py", METHOD.format("x", "return x.upper()"))
    kit.write("brute.py", METHOD.format("x", "return x.swapcase()"))
    options = "--judge", "lintcode", "--reference", "brute.py", "--count", 20
    result = kit.json("stress", "sol.py", *options)
    assert (result["verdict"], result["doubts"], '"abc")' in result["draft"]) == ("AC", [], True)


SCALARS = (
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text('a"\\', max_size=3)
)
PLAIN = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=4), max_leaves=8)


@QUICK
@given(st.lists(st.tuples(PLAIN, PLAIN), min_size=1, max_size=2))
def test_whatever_the_samples_a_draft_runs_or_there_is_none(calls):
    for source in draft({"n": UNKNOWN, "k": UNKNOWN}, calls) or ():
        assert len(generated(source, 3)) == 2


def generated(source, seed=0, shape=None):
    names, rng = {}, started(seed, shape)
    exec(source, names)
    return names["generate"](rng)


DISTINCT_PAIRS = st.lists(
    st.tuples(st.integers(-30, 30), st.integers(3, 9)),
    min_size=1,
    unique_by=(lambda pair: pair[0], lambda pair: pair[1]),
)


@QUICK
@given(DISTINCT_PAIRS, DISTINCT_PAIRS, st.integers(0, 255))
def test_twin_lists_of_distinct_values_draft_distinct_values_and_one_length(first, second, seed):
    calls = [list(map(list, zip(*pairs, strict=True))) for pairs in (first, second)]
    a, b = generated(draft({"a": UNKNOWN, "b": UNKNOWN}, calls)[0], seed)
    assume(not any(are_codes(one + other) for one, other in zip(*calls, strict=True)))
    assert len(set(a)) == len(a) == len(b) == len(set(b))


def test_a_difference_is_shown_as_a_guess_and_not_saved(kit):
    result = set_up(kit, "a", "[3,1,7]", "return len(set(a))", "return len(a)")
    assert (result["verdict"], result["input"], result["saved"]) == ("WA", "[1,1]\n", None)
    assert "if this input is legal" in result["message"]
    kit.write("fixtures/p/rules.py", result["draft"])
    assert kit.json("stress", "p", "--seed", 0, "--count", 35)["saved"]


@pytest.mark.parametrize(("index", "verdict"), [(1, "AC"), (99, "JE")])
def test_an_input_on_which_the_reference_crashes_is_passed_over(kit, index, verdict):
    result = set_up(kit, "a", "[3,1,7]", f"return a[{index}]", f"return a[{index}]")
    assert (result["verdict"], result["passed"] < 35) == (verdict, True)


@pytest.mark.parametrize(
    "template",
    [
        METHOD.format("root: 'TreeNode', words: 'list[str]', k", "return 1"),
        "class Box:\n def __init__(self, n): pass\n def put(self, a, b): pass",
    ],
    ids=["a method", "a design"],
)
def test_new_writes_an_example_generator_that_fits(kit, template):
    kit.command("new", "p", kit.write("t.py", template))
    example = kind_of(load_problem(kit.root / "fixtures/p")).example_generator()
    rules = kit.root / "fixtures/p/rules.py"
    assert example in rules.read_text().replace("\n# ", "\n")
    rules.write_text(example.replace("0_000", "0"))  # the next test is of its size
    kit.reference(template)
    assert kit.json("stress", "p", "--seed", 0, "--count", 3)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("parameters", "size", "expected"),
    [
        ("a: 'list[int]'", "len(a)", 100_000),
        ("s: str, grid: 'list[list[int]]'", "len(s), len(grid), len(grid[0])", (100_000, 300, 300)),
        ("words: 'list[str]'", "len(words), len(words[0])", (300, 300)),
        ("spans: 'list[Interval]'", "len(spans)", 100_000),
        ("head: 'ListNode'", "len(head)", 100_000),
        ("root: 'TreeNode', p: 'TreeNode'", "len(root.level_order) >= 100_000", True),
    ],
)
def test_the_example_generator_reaches_a_realistic_size(kit, parameters, size, expected):
    kit.command("new", "p", kit.write("t.py", METHOD.format(parameters, "return 1")))
    kind = kind_of(load_problem(kit.root / "fixtures/p"))
    arguments = generated(kind.example_generator(), shape="random")
    assert eval(size, dict(zip(kind.method.parameters, arguments, strict=True))) == expected


@pytest.mark.parametrize(
    ("parameters", "body"),
    [
        ("node: 'UndirectedGraphNode'", "return node.label + len(node.neighbors)"),
        ("graph: 'List[DirectedGraphNode]'", "return sum(len(n.neighbors) for n in graph)"),
        (
            "graph: 'List[DirectedGraphNode]', s: 'DirectedGraphNode', t: 'DirectedGraphNode'",
            "return s in graph and t.label - s.label",
        ),
    ],
)
def test_the_stub_for_a_graph_gives_a_graph(kit, parameters, body):
    kit.command("new", "p", kit.write("t.py", METHOD.format(parameters, body)))
    stub = kind_of(load_problem(kit.root / "fixtures/p")).example_generator()
    assert "rng.graph" in stub
    kit.write("fixtures/p/rules.py", stub.replace("0_000", "0"))
    kit.reference(METHOD.format(parameters, body))
    result = kit.json("stress", "p", "--seed", 0, "--count", 20)
    assert (result["verdict"], result["passed"]) == ("AC", 20)


def test_a_graph_may_be_a_dictionary_of_sets(kit):
    method = METHOD.format("graph: 'List[DirectedGraphNode]'", "return {}")
    kit.paste(method.format(0), "{1}", "1")
    kit.reference(method.format("len(graph)"))
    kit.write("fixtures/p/rules.py", "def generate(rng): return ({-1: {2}, 2: set()},)")
    assert kit.json("stress", "p", "--count", 1)["input"] == "{-1,2#2}\n"


@pytest.mark.parametrize("calls", ["", "[[1,2],[3,5],[0,4]]"], ids=["a stub", "a draft"])
def test_a_points_x_may_be_over_its_y(kit, calls):
    kit.paste(METHOD.format("points: 'List[Point]'", "return 1"), calls, "1")
    kind = kind_of(load_problem(kit.root / "fixtures/p"))
    source = kind.drafts().tight if calls else kind.example_generator()
    assert any(x > y for seed in range(20) for x, y in generated(source, seed)[0])
