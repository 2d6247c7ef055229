import tomllib

import pytest

from judge_io.lintcode.descriptions import helper_type
from judge_io.lintcode.template import read_template

TREE_WORDS = (
    "TreeNode",
    "tree node",
    "root",
    "tree",
    "BST",
    "LCA",
    "ancestor",
    "successor",
    "predecessor",
)
OLD = '''"""
Definition of Interval.
class Interval(object):
    def __init__(self, start, end):
"""

class Solution:
    """
    @param spans: a list of intervals
    @param k: the number of intervals
    @return: a double
    """
    def meanLength(self, spans, k):
        # write your code here
'''
NEW = '''from typing import (
    List,
)
from lintcode import (
    TreeNode,
)

class Solution:
    """
    @param root: a TreeNode
    @return: nothing
    """
    def flatten_all(self, root: TreeNode, depths: List[int]):
\t\t# write your code here'''.replace("\t\t", " " * 8)
DESIGN = """class MinStack:
    def __init__(self):
        # do initialization if necessary

    def push(self, number: int) -> None:
        # write your code here

    def top(self) -> int:
"""
HELPED = """class Solution:
    def dfs(self, n): return n
    def count(self, n: 'a whole number', memo={}): return self.dfs(n)
    tally = count
"""


@pytest.mark.parametrize(
    ("template", "learned"),
    [
        (OLD, {"method": "meanLength", "helpers": ["Interval"], "tolerance": 1e-5,
               "signatures": ["meanLength(spans: List[Interval], k) -> float"]}),
        (NEW, {"method": "flatten_all", "helpers": ["TreeNode"], "in_place": True,
               "signatures": ["flatten_all(root: TreeNode, depths: List[int])"]}),
        (DESIGN, {"class": "MinStack",
                  "signatures": ["__init__()", "push(number: int) -> None", "top() -> int"]}),
        (HELPED, {"method": "count", "signatures": ["count(n)"]}),
    ],
    ids=["old", "new", "design", "with a helper method"],
)  # fmt: skip
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_a_template_gives_its_settings(kit, template, learned, save):
    assert kit.command("new", "p", kit.write("t.py", save(template).encode()))[0] == 0
    settings = tomllib.loads((kit.root / "fixtures/p/problem.toml").read_text())
    assert settings == {
        "title": "p",
        "url": "",
        "judge": "lintcode",
        "class": "Solution",
        **learned,
    }
    started = (kit.root / "solutions/p.py").read_text("utf-8-sig")
    assert compile(started, "p.py", "exec")
    assert [
        line for line in started.splitlines() if line.strip() != "pass"
    ] == template.splitlines()


@pytest.mark.parametrize(
    ("template", "why"),
    [
        ("class Solution {\npublic:\n};", "any language but Python is not supported"),
        ("def (", "t.py, line 1, is not Python"),
        ("class Solution:\n def serialize(self, t): 1\n def deserialize(self, s): 1", "a pair"),
        ("", "it has none"),
        ("class Solution:\n def f(self, a: List[Column]): pass", "the judge's class Column"),
        ("from lintcode import NestedInteger\n" + HELPED, "the judge's class NestedInteger"),
        ('"""\nclass RandomListNode:\n"""\n' + HELPED, "the judge's class RandomListNode"),
        (HELPED.replace("Solution", "Solution(Reader)"), "the judge's class Reader"),
        ("class Solution: pass", "has no method"),
        ("class Solution:\n def a(self, x): pass\n def b(self, x): pass", "--method"),
        ("class Solution: pass".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_template_that_cannot_be_read_writes_nothing(kit, template, why):
    status, _, errors = kit.command("new", "lintcode1", kit.write("t.py", template))
    assert status == 2
    assert why in errors
    assert [path.name for path in kit.root.iterdir()] == ["t.py"]


NOTES = '"""\n @param head: the head of a linked list\n @return: an integer\n """'
REAL = "def size(self, head): return self.walk(head)"
WALK = "def walk(self, at): pass"


@pytest.mark.parametrize(
    "body",
    [
        f"{NOTES}\n {WALK}\n {REAL}",
        f"{NOTES}\n def __init__(self): pass\n {REAL}\n {WALK}",
        f"{NOTES.replace('@param head', '@param first')}\n {REAL}\n {WALK}",
        f"{NOTES}\n {REAL}\n def walk(self, at): at.size\n def other(self, x): pass",
        f"{NOTES}\n {REAL}\n {WALK}\n def test(self): self.size(None)",
    ],
    ids=[
        "a helper between",
        "a constructor between",
        "a renamed parameter",
        "a namesake",
        "a test",
    ],
)
def test_the_notes_go_to_the_method_that_no_other_calls(kit, body):
    template = read_template(kit.write("t.py", f"class Solution:\n {body}"))
    assert template.settings["signatures"] == ["size(head: ListNode) -> int"]


@pytest.mark.parametrize(
    ("result", "verdict"), [("[[2, 1], [1, 2]]", "AC"), ("[[1, 2], [1, 2]]", "WA")]
)
def test_a_template_that_promises_to_sort_frees_only_the_outer_order(kit, result, verdict):
    template = f"""class Solution:
    # @return: A list of permutations.
    #          we will sort your return value in output
    def permute(self, nums): return {result}"""
    kit.paste(template, "[1,2]", "[[1,2],[2,1]]")
    assert kit.case()["verdict"] == verdict


def test_a_class_with_one_method_is_no_design(kit):
    template = read_template(kit.write("t.py", HELPED.replace("Solution", "Counter")))
    assert (template.settings["class"], template.settings["method"]) == ("Counter", "count")


@pytest.mark.parametrize(
    ("helper", "name", "words", "declared"),
    [
        *(("TreeNode", "x", f"the {word}", "TreeNode") for word in TREE_WORDS),
        ("TreeNode", "t1", "The roots of binary tree T1.", "TreeNode"),
        ("ListNode", "a", "the heads of the linked list A", "ListNode"),
        ("TreeNode", "x", "the roots of the binary trees", "List[TreeNode]"),
        ("TreeNode", "x", "the roots of a list of trees", "List[TreeNode]"),
        ("TreeNode", "x", "the tree nodes of the tree", "List[TreeNode]"),
        ("TreeNode", "x", "the number of trees", ""),
        ("ParentTreeNode", "x", "the root of a tree", "ParentTreeNode"),
        ("UndirectedGraphNode", "node", "A undirected graph node", "UndirectedGraphNode"),
        ("DirectedGraphNode", "x", "a graph", "List[DirectedGraphNode]"),
    ],
)
def test_a_parameters_description_gives_its_type(helper, name, words, declared):
    assert helper_type(name, words, [helper, "Point"]) == declared


@pytest.mark.parametrize(
    ("parameters", "notes", "declared"),
    [
        ("s, d", ["@param: : A string", "@param: : A set of word"], "s: str, d: Set[str]"),
        (
            "t, p",
            ["@param t: root of the tree", "@param p: the node p"],
            "t: TreeNode, p: TreeNode",
        ),
        ("node", ["@param node: A undirected graph node"], "node: UndirectedGraphNode"),
        ("g: list", ["@param g: an array of directed graph node"], "g: List[DirectedGraphNode]"),
    ],
)
def test_the_notes_serve_where_no_class_is_defined(kit, parameters, notes, declared):
    comments = "".join(f" # {note}\n" for note in notes)
    template = read_template(
        kit.write("t.py", f"class Solution:\n{comments} def f(self, {parameters}): pass")
    )
    assert template.settings["signatures"] == [f"f({declared})"]
