import tomllib

import pytest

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
def test_what_is_learned(kit, template, learned, save):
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
        ("public class Solution {}", "t.py, line 1, is not Python"),
        ("", "it has none"),
        ("class Solution: pass", "has no method"),
        ("class Solution:\n def a(self, x): pass\n def b(self, x): pass", "--method"),
        ("class Solution: pass".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_template_that_cannot_be_read_writes_nothing(kit, template, why):
    status, _, errors = kit.command("new", "p", kit.write("t.py", template))
    assert status == 2
    assert why in errors
    assert [path.name for path in kit.root.iterdir()] == ["t.py"]
