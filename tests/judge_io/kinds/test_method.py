"""Class problems."""

import pytest

METHOD = 'method = "f"'
HEAD = "import os, sys\nclass Solution:\n    seen = []\n    def f(self, x):\n        "
BODIES = {
    "prints debug text": ("print('debug'); os.write(1, b'2\\n'); return x", "AC", ""),
    "prints and exits": ("print(x); sys.exit(0)", "RE", "call 1"),
    "vanishes": ("print(x, flush=True); os._exit(0)", "RE", "before the method returned"),
    "returns True": ("return True", "WA", "expected 1, returned true"),
    "returns 1.0": ("return 1.0", "WA", "expected 1, returned 1.0"),
    "returns text": ("return '1'", "WA", 'returned "1"'),
    "returns nothing": ("print(x)", "WA", "returned null"),
    "returns a set": ("return {x}", "WA", "returned <set {1}>"),
    "leaks state": ("self.seen.append(x); return sum(self.seen)", "WA", "state leaked"),
    "raises later": ("return x // (2 - x)", "RE", "call 2"),
}


@pytest.mark.parametrize(("body", "verdict", "why"), BODIES.values(), ids=BODIES)
def test_method(kit, body, verdict, why):
    kit.problem(HEAD + body, METHOD, "1\n2\n", "1\n2\n")
    case = kit.case()
    assert case["verdict"] == verdict
    assert why in case["message"]


def test_a_call_that_is_wrong_alone_is_not_blamed_on_state(kit):
    kit.problem(HEAD + "return 1", METHOD, "1\n2\n", "1\n2\n")
    case = kit.case()
    assert case["message"] == "call 2: expected 2, returned 1"
    assert (case["input"], case["expected"], case["got"]) == ("2\n", "2\n", "1\n")


def test_a_leak_is_found_under_a_checker_too(kit):
    rules = "def check(text, output, answer): return None if text == output else 'differs'"
    kit.problem(HEAD + BODIES["leaks state"][0], METHOD, "1\n2\n", None, rules)
    assert "state leaked" in kit.case()["message"]


def test_a_traceback_starts_in_the_users_file(kit):
    kit.problem(HEAD + "return 1 // 0", METHOD, "1\n", "1\n")
    assert kit.case()["stderr"].splitlines()[1] == '  File "p.py", line 5, in f'


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("x = 1", "no class Solution"),
        ("class Solution:\n def g(self): pass", "method f (it has: g)"),
    ],
)
def test_what_is_missing_is_named(kit, source, why):
    kit.problem(source, METHOD, "1\n", "1\n")
    case = kit.case()
    assert case["verdict"] == "CE"
    assert why in case["message"]


def test_the_number_of_arguments_comes_from_the_cases(kit):
    source = "class Solution:\n def f(self, a, b): return (b, {'k': a[0], 'j': 0})"
    kit.problem(
        source, METHOD, '[1]\n"金"\n\n[2]\n3\n', '["金",{"j":0,"k":1}]\n[3, {"j":0,"k":2}]\n'
    )
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize(
    ("text", "answer", "why"),
    [
        ("1\na=2\n", "1\n2\n", "line 2, is not JSON"),
        ("1\n", "True\n", "a.out, line 1, is not JSON"),
        ("1\n", "1\n2\n", "1 calls but 2 answers"),
        ("\n", "\n", "0 lines"),
    ],
)
def test_a_broken_case_is_the_judges_error(kit, text, answer, why):
    kit.problem(HEAD + "return x", METHOD, text, answer)
    case = kit.case()
    assert case["verdict"] == "JE"
    assert why in case["message"]
