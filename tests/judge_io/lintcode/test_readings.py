"""A case is read in one way, or refused with what to change."""

import pytest

MERGE = """
  head = tail = ListNode(0)
  while a and b:
   if a.val > b.val: a, b = b, a
   tail.next, tail, a = a, a, a.next
  tail.next = a or b
  return head.next"""
PAIRS = '"""@return: the number of pairs"""\n  return '
LATER = "Input: 1\nOutput: 1\nExplanation: it stays.\n"
# The signature, the body, the input, the answer, the verdict, and part of the message.
READINGS = [
    ("k, n)", "return n - k", "Input: 9, k = 1", "8", "AC", ""),
    ("k, n)", "return k - n", "Input: 9, k = 1", "8", "WA", ""),
    ("x, n)", "return x ** n", "n = 3, base = 2", "8", "AC", ""),
    ("a, A)", "return a - A", "A = 1, a = 3", "2", "AC", ""),
    ("k, in_order)", "return in_order", "in-order = [1], 2", "[1]", "AC", ""),
    ("x)", "return 1", LATER + "Sample Input 2:\n2\nSample Output 2:\n2", "", "WA", "call 2"),
    ("x)", "return 1", LATER + "- Input: 2\n- Output: 2", "", "WA", "call 2"),
    ("x)", "return 1", LATER + "样例输入2\uff1a2\n样例输出2\uff1a2", "", "WA", "call 2"),
    ("x)", "return 1", LATER + "Second input: 2\nIts output: 2", "", "JE", "line 4: expected an"),
    ("x)", "return 1", LATER + "Input 2 gives\nOutput 2 too", "", "JE", "another example"),
    ("h: ListNode) -> ListNode", "return h", "1->1->1", "1", "JE", "1->null for a list of one"),
    ("h: ListNode) -> ListNode", "return h", "1->2", "1", "JE", "or 1->2->null for that node"),
    ("h: ListNode) -> ListNode", "return h.next", "1->1->1", "1", "JE", "two ways"),
    ("h: ListNode) -> ListNode", "return h.next.next", "1->1->1", "1", "AC", ""),
    ("h: ListNode) -> ListNode", "return h.next", "1->2->3", "2", "AC", ""),
    ("a: ListNode, b: ListNode)", MERGE, "a = 1->3, b = 1", "1->1->3", "JE", "write 1->null"),
    ("a: ListNode, b: ListNode)", "return b is a", "a = 1->3, b = 1", "true", "AC", ""),
    ("x)", PAIRS + "100000.5", "1", "100000", "WA", ""),
    ("x)", PAIRS + "100000.5", "1", "100000.0", "AC", ""),
    ("x) -> 'typing.List[int]'", "return [3.0]", "1", "[3]", "WA", ""),
    ("x) -> 'Optional[int]'", "return 3.0", "1", "3", "WA", ""),
    ("x) -> 'Tuple[int, ...]'", "return 3.0, 1", "1", "[3,1]", "WA", ""),
    ("x) -> 'Dict[str, int]'", "return {'a': 3.0}", "1", '{"a":3}', "WA", ""),
    ("a: str) -> str", "return a + '0'", "a = 11", "110", "AC", ""),
    ("a: str)", "return a", "1.10", '"1.10"', "AC", ""),
    ("a: 'List[str]')", "return a", "[1]", '["1"]', "JE", "a string in quotes"),
    ("a: int)", "return a", '"1"', "1", "JE", "a number"),
    ("s: str, t: str) -> str", "return s + t", "s = xy2, t = 007", "xy2007", "AC", ""),
    ("s)", '"""@param s: a string"""\n  return s', "s = xy2", '"xy2"', "AC", ""),
    ("s)", "return s", "s = xy2", '"xy2"', "JE", 'as in "xy2"'),
    ("s: str)", "return s", "s = two words", '"two"', "JE", "two words"),
    ("a)", "return a", "[4,0]", "[4,0] (or [0,4])", "JE", "write a check"),
    ("a)", "return map(abs, a)", "[1]", "[1]", "WA", "return list(...)"),
    ("a: List[int])", "return a", "[1]", "[1]", "RE", "from typing import List"),
    ("s)", "s[0] = 'b'; return s", '"a"', '"b"', "RE", "List[str]"),
    ("s: 'List[str]') -> None", "s[0] = 'b'", '"a"', '"b"', "AC", ""),
    ("s: 'List[str]')", "return s[::-1]", '"ab"', '"ba"', "WA", "in problem.toml as str"),
    ("a)", "return a", "[[2,1],[3]]", "[[3],[1,2]]", "WA", 'any_order = "deep"'),
    ("t: ParentTreeNode, p: ParentTreeNode)", "return p.parent.val", "{1,2,#,3}, 3", "2", "AC", ""),
]


@pytest.mark.parametrize(("signature", "body", "text", "answer", "verdict", "why"), READINGS)
def test_a_values_declared_type_decides_how_it_is_read(
    kit, signature, body, text, answer, verdict, why
):
    kit.paste(f"class Solution:\n def f(self, {signature}:\n  {body}", text, answer)
    case = kit.case()
    assert case["verdict"] == verdict
    assert why in case["message"]


@pytest.mark.parametrize(
    ("setting", "text", "why"),
    [
        ('"deep"', '[["c"],["b","a"]]', ""),
        ('"deep"', '[["c"],["b","d"]]', '["b","d"] is extra and ["a","b"] is missing'),
        ("true", '[["c"],["b","a"]]', '["b","a"] is extra'),
        ("true", '[["c"]]', 'in any order, ["a","b"] is missing'),
    ],
)
def test_any_order_names_the_odd_item(kit, setting, text, why):
    kit.paste("class Solution:\n def f(self, a): return a", text, '[["a","b"],["c"]]')
    kit.add_setting(f"any_order = {setting}")
    case = kit.case()
    assert case["verdict"] == ("WA" if why else "AC")
    assert why in case["message"]


STORE = """
    class Store:
        def __init__(self): self.items = {}
        def put(self, key, value): self.items[KEY] = value
        def get(self, key): return self.items.get(key)
"""


@pytest.mark.parametrize("constructor", ["", "Store()\n"])
@pytest.mark.parametrize("answer", ["[null,5,null]", "[null,null,5,null]", "[5,null]", None])
@pytest.mark.parametrize(("key", "verdict"), [("key", "AC"), ("key + 1", "WA")])
def test_a_designs_answer_with_nulls_is_compared_call_by_call(
    kit, constructor, answer, key, verdict
):
    kit.paste(STORE.replace("KEY", key), f"{constructor}put(1,5)\nget(1)\nget(2)", answer or "")
    kit.reference(STORE.replace("KEY", "key"))
    if not answer:
        (kit.root / "fixtures/p/cases/sample.out").unlink()
    assert kit.case()["verdict"] == verdict


WALK = """
    class Walk:
        def __init__(self, a): pass
        def _next(self): return 1
        def more(self): pass
"""


def test_an_iterator_is_told_to_write_out_its_calls(kit):
    kit.paste(WALK, "[1]", "[1]")
    assert "the calls that the page implies: Walk(a), _next()" in kit.case()["message"]
    kit.write("fixtures/p/cases/sample.in", "Walk([1])\nnext()")
    assert kit.case()["verdict"] == "AC"
