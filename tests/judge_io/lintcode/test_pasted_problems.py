"""Paste the template, paste the sample, run."""

import pytest

SUBTRACT = "class Solution:\n def f(self, first_nums, k): return [n - k for n in first_nums]"
CACHE = '''
    class Store:
        def __init__(self, size):
            self.size, self.items = size, {}

        def put(self, key, value):
            self.items[key] = value

        """
        @return: An integer
        """
        def get(self, key):
            return self.items.get(key, -self.size)

        def keys(self):
            return list(self.items)
'''
CALLS = "Store(1)\nput(2, 5)\nget(2)\nget(3)\n"


def method(signature, body, top=""):
    return f"{top}\nclass Solution:\n def f(self, {signature}:\n  {body}"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("[3,4]\n1", "[2,3]"),
        ("Input: [3, 4], 1", "Output: [2,3].\nExplanation: it's the output: take 1 from \"each"),
        ("输入\uff1a\nk = 1\nfirstNums = [\n\t3,\n\t4\n]", "输出: [2,3]\n解释\uff1a减一"),
        ("[3,4], 1", "输出: [2,3]\n解析\uff1a减一"),
        ("Example 1:\nInput: a=[3,4] and b=1\nOutput: [2,3]", ""),
        ("\ufeffK: 1, FIRST_NUMS: [3,4]\r\n", "[2,\r\n3]"),
        ("Input: [3], 1\nOutput: [2]\n\nInput: [4], 2\nOutput: [2]", ""),
    ],
)
def test_a_sample_is_read_as_its_page_prints_it(kit, text, answer):
    kit.paste(SUBTRACT, text, answer)
    assert kit.case()["verdict"] == "AC"


OLD_POINT = '"""\nDefinition for a point.\nclass Point:\n"""'
OWN_NODE = "class ListNode:\n def __init__(self, x): self.val, self.next, self.own = x, None, 7"
GRAPH = "{1,2,4#2,1,4#4,1,2}"
RIGHT = {
    "a tree": ("root)", "return root.right", "{3,9,20,#,#,15,7}", "{20,15,7,#,#}"),
    "an empty tree": ("root: TreeNode) -> TreeNode", "assert root is None", "{}", "{}"),
    "an imported class": (
        "x: int)",
        "return TreeNode(x)",
        "1",
        "{1}",
        "from lintcode import (TreeNode,)",
    ),
    "a drawing beside": ("root)", "return root.val", "{1,2,3}\n  1\n / \\\n2   3", "1"),
    "a node by value": (
        "t: TreeNode, p: TreeNode) -> TreeNode",
        "return p is t.left and p",
        "{1,2,#,3}, 2",
        "2",
    ),
    "a shared subtree": ("t)", "t.right = t.left; return t", "{1,2}", "{1,2,2}"),
    "lists in a list": ("lists)", "return lists[::-1]", "[2->4->null,null]", "[null,2->4]"),
    "its own class": ("head)", "return head.own", "1->null", "7", OWN_NODE),
    "intervals": ("a)", "return [Interval(a[0].start, a[1].end)]", "[(1,3),(4,7)]", "[(1,7)]"),
    "older intervals": ("a: 'List[Interval]')", "return a[:1]", "[[1,3],[4,7]]", "[[1,3]]"),
    "points": ("points)", "return Point(points[0].y)", "[[4,6]]", "[6,0]", OLD_POINT),
    "points by name": ("n)", "return [Point(x=1, y=2), Point(a=3, b=4)]", "1", "[[1,2],[3,4]]"),
    "a graph": ("node: UndirectedGraphNode)", "return node.neighbors[1]", GRAPH, GRAPH),
    "graph nodes": (
        "g: 'List[DirectedGraphNode]')",
        "return g[0].neighbors",
        "{0,2,1#1#2}",
        "[2,1]",
    ),
    "an empty graph": ("g: 'List[DirectedGraphNode]')", "return g", "{}", "[]"),
    "what is in scope": (
        "x)",
        "return [math.floor(x), collections.Counter()[0], sys.maxsize > 0]",
        "1",
        "[1,0,True]",
    ),
    "a float": ("x)", "return [x / 3, 2.0, 2]", "1", "[0.33333, 2, 2.00]"),
    "a grid": ("g: 'List[List[str]]') -> None", "g[0][0] = 'O'", '["XX"]', '["OX"]'),
    "a set": ("words: 'Set[str]')", "return words == {'a'}", '["a"]', "true"),
    "in place": ("head)", '"""@return: nothing"""\n  head.next = None', "1->2->null", "1->null"),
    "a mistaken template": ("x)", '"""@return: nothing"""\n  return x + 1', "1", "2"),
}
WRONG = {
    "forgets to return": ("a: list) -> list", "a.sort()", "[2,1]", "[1,2]", "returned null"),
    "not in place": ("a: list) -> None", "return sorted(a)", "[2,1]", "[1,2]", "returned [2,1]"),
    "no node": ("t) -> TreeNode", "return t.left", "{1}", "1", "expected 1, returned {}"),
    "True for 1": ("x)", "return True", "1", "1", "returned true"),
    "a float for an int": ("x) -> int", "return 1.0", "1", "1", "returned 1.0"),
    "a float too far": ("x) -> float", "return 0.5001", "1", "0.5", "raise tolerance"),
    "another order": ("a)", "return a", "[1,2]", "[2,1]", "If only some are"),
    "a mirrored tree": ("t)", "return t", "{1,#,2}", "{1,2}", "expected {1,2}, returned {1,#,2}"),
    "lists for intervals": (
        "x) -> 'List[Interval]'",
        "return [[1, 3]]",
        "1",
        "[(1,3)]",
        "expected [(1,3)]",
    ),
    "a list's cycle": ("h)", "h.next.next = h; return h", "1->2", "1->2", "list with a cycle"),
    "a tree's cycle": (
        "t)",
        "t.left.right = t; return [t]",
        "{1,2}",
        "[{1,2}]",
        "tree with a cycle",
    ),
}


@pytest.mark.parametrize("parts", RIGHT.values(), ids=RIGHT)
def test_a_right_solution_passes_a_pasted_sample(kit, parts):
    signature, body, text, answer, *top = parts
    kit.paste(method(signature, body, *top), text, answer)
    case = kit.case()
    assert (case["verdict"], case["message"]) == ("AC", "")


@pytest.mark.parametrize(("signature", "body", "text", "answer", "why"), WRONG.values(), ids=WRONG)
def test_a_wrong_solution_fails_a_pasted_sample(kit, signature, body, text, answer, why):
    kit.paste(method(signature, body), text, answer)
    case = kit.case()
    assert case["verdict"] == "WA"
    assert why in case["message"]


@pytest.mark.parametrize(
    ("signature", "text", "why"),
    [
        ("root)", "Input:\n  1\n / \\\n2   3", "sample.in, line 2: expected a tree in level order"),
        ("a)", "4, 14, 2", "line 1: found 3 values"),
        ("h: ListNode)", "1->2, tail connects to node index 0", "a cycle is not supported"),
        ("t: TreeNode, p: TreeNode)", "{1,1}\n1", "one node with the value 1"),
        ("g)", GRAPH, "Say which in `signatures`"),
        ("g: UndirectedGraphNode)", "{1,3#2}", "each node's neighbours"),
        ("a)", "Input: 1\nOutput: 2", "sample.out, line 1: this Output differs"),
    ],
)
def test_what_has_no_single_reading_is_je(kit, signature, text, why):
    kit.paste(method(signature, "return 1"), text, "1")
    case = kit.case()
    assert case["verdict"] == "JE"
    assert why in case["message"]


def test_a_second_sample_in_the_answers_file_is_not_passed_over(kit):
    kit.paste(CACHE, "Input: Store(1)", "Output: null\nInput: get(1)\nOutput: -1")
    assert "sample.out, line 2: this Input differs" in kit.case()["message"]


def test_any_order_and_tolerance_come_from_problem_toml(kit):
    kit.paste(method("a)", "return a"), "[1.05, 2]", "[2, 1]")
    kit.add_setting("any_order = true\ntolerance = 0.1")
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize(("joint", "form"), [("->", "{}"), (",#,", "{{{}}}")], ids=["list", "tree"])
def test_depth_is_no_limit(kit, joint, form):
    text = form.format(joint.join("7" * 20_000))
    kit.paste(method("x)", "return x"), text, text)
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize(
    ("text", "answer", "verdict", "why"),
    [
        (CALLS, "[5,-1]", "AC", ""),
        (CALLS, "5\n-1", "AC", ""),
        (CALLS, "[null,null,5,-1]", "AC", ""),
        ("Store(1)\nput(2, 5)\nkeys()", "[2]", "AC", ""),
        ("Store(1)\nput(value=5, key=2)\nkeys()", "[[2]]", "AC", ""),
        (CALLS, "[5,9]", "WA", "call 4, get(3): expected 9, returned -1"),
        (CALLS, "[5]", "WA", "call 4, get(3): expected no more"),
        (CALLS, "[5,-1,0]", "WA", "expected 3 results"),
        ("Store(1)\nput(2, null)\nget(2)\nget(3)", "[5,-1]", "WA", "call 3, get(2): expected 5"),
        ("Store(1)\nget([])", "[1]", "RE", "call 2, get([]): "),
        ("put(2, 5)", "[]", "JE", "expected Store(size) as the first call"),
        ("Store(1)\npop()", "[]", "JE", "line 2: expected a call of one of Store, put"),
    ],
)
def test_a_designs_calls_are_judged(kit, text, answer, verdict, why):
    kit.paste(CACHE, text, answer)
    case = kit.case()
    assert case["verdict"] == verdict
    assert why in case["message"]


def test_what_lintcode_leaves_out_of_scope_is_out(kit):
    kit.paste(method("a)", "return heapq.nsmallest(1, a)"), "[1]", "[1]")
    assert "NameError" in kit.case()["stderr"]


def test_building_and_printing_the_values_takes_none_of_the_time(kit):
    nodes = "[" + ",".join("7" * 300_000) + "]"
    kit.paste(method("x: ListNode) -> ListNode", "return x"), nodes, nodes)
    case = kit.case("--time-limit", 0.15)
    assert (case["verdict"], case.get("stderr")) == ("AC", None)


def test_the_solutions_own_time_counts_beside_the_drivers(kit):
    burn = "import time\n  end = time.process_time() + 0.2\n  while time.process_time() < end: pass"
    kit.paste(method("x)", burn), str([7] * 100_000), "null")
    assert kit.case("--time-limit", 0.15)["verdict"] == "TLE"


def test_a_copy_that_we_cannot_tell_from_the_original_is_not_known_to_be_ready(kit):
    template = "class Solution:\n def clone_tree(self, root: TreeNode): return root"
    assert "not supported" in kit.command("new", "q", kit.write("t.py", template))[2]
    kit.paste(template, "{1}", "{1}")
    assert "not known to be ready: telling a copy" in kit.command("copy", "p")[2]


@pytest.mark.parametrize("answer", ["1->2", "word"])
def test_an_answer_that_cannot_be_a_list_of_graph_nodes_is_je(kit, answer):
    nodes = "List[UndirectedGraphNode]"
    source = f"from typing import List\nclass Solution:\n def f(self, a: int) -> {nodes}: return []"
    kit.paste(source, "1", answer)
    case = kit.case()
    assert (case["verdict"], "a list such as" in case["message"]) == ("JE", True)
