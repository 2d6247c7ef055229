"""Class problems."""

import json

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
def test_a_methods_result_gives_its_verdict(kit, body, verdict, why):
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
        ("1\nthe sum\n", "1\n2\n", "a.in, line 2: expected a value"),
        ("1\n", "yes\n", "a.out, line 1: found 'yes', and expected a value"),
        ("1\n", "1\n2\n", "1 call but 2 answers"),
        ("\n", "\n", "has no values"),
        ('"金"'.encode("gbk"), "1", "a.in, line 1, is not UTF-8"),
        ("[" * 5000, "1", "nested over 100 deep"),
    ],
)
def test_a_broken_case_is_the_judges_error(kit, text, answer, why):
    kit.problem(HEAD + "return x", METHOD, text, answer)
    case = kit.case()
    assert case["verdict"] == "JE"
    assert why in case["message"]


def test_each_call_gets_a_fresh_instance(kit):
    source = HEAD + "self.n = getattr(self, 'n', 0) + x; return self.n"
    kit.problem(source, METHOD, "1\n2\n", "1\n2\n")
    assert kit.case()["verdict"] == "AC"


def test_the_arguments_key_counts_where_no_answer_shows_it(kit):
    rules = "def check(text, output, answer): return None if output == '3\\n7\\n' else output"
    source = "class Solution:\n def f(self, a, b): return a + b"
    kit.problem(source, METHOD + "\narguments = 2", "1\n2\n3\n4\n", None, rules)
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize(("due", "defined"), [("getSteps", "get_steps"), ("get_steps", "getSteps")])
@pytest.mark.parametrize(("judge", "verdict"), [('judge = "lintcode"', "AC"), ("", "CE")])
def test_either_spelling_will_do_on_lintcode(kit, due, defined, judge, verdict):
    source = f"class Solution:\n def {defined}(self, x): return x"
    kit.problem(source, f'method = "{due}"\n{judge}', "1", "1")
    assert kit.case()["verdict"] == verdict


def test_finding_one_wrong_call_under_a_checker_takes_one_more_run(kit):
    log = kit.root / "runs"
    source = f"open({str(log)!r}, 'a').write('.')\n{HEAD}return x + (x == 900)"
    rules = "def check(text, output, answer): return None if text == output else 'differs'"
    kit.problem(source, METHOD, "".join(f"{n}\n" for n in range(1000)), None, rules)
    case = kit.case()
    assert (case["verdict"], case["input"], case["got"]) == ("WA", "900\n", "901\n")
    assert log.read_text() == ".."


def test_an_answer_that_only_a_checker_can_read_reaches_it_whole(kit):
    rules = "def check(text, output, answer): assert int(output) % 2 and 'any odd one' in answer"
    kit.problem(HEAD + "return x", METHOD, "1", "any odd one", rules)
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize("submission", ["class Solution:\n def f(self, a, b): pass", "class ("])
def test_how_a_case_is_read_does_not_depend_on_the_submission(kit, submission):
    kit.problem(submission, METHOD, "b = 1, a = 3", "2")
    file = kit.write("mine.py", "class Solution:\n def f(self, a, b): return a - b")
    case = kit.case(file)
    assert (case["verdict"], "signatures" in case["message"]) == ("JE", True)
    assert (
        kit.case(file, "--input", kit.write("b.in", "Input: a = 3, b = 1\nOutput: 2"))["verdict"]
        == "AC"
    )
    kit.add_setting('signatures = ["f(a, b)"]')
    assert kit.case(file)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [("return len(seen)", "WA"), ("(only,) = seen; return 1", "RE"), ("return 1", "AC")],
)
def test_state_leaks_however_the_calls_are_filed(kit, body, verdict):
    source = f"class Solution:\n def f(self, x, seen=set()):\n  seen.add(x); {body}"
    kit.problem(source, METHOD, "1", "1")
    kit.write("fixtures/p/cases/b.in", "Input: 2\nOutput: 1")
    (problem,) = kit.json("run", "p")["problems"]
    last = problem["cases"][-1]
    assert (problem["verdict"], problem["not_judged"]) == (verdict, 0)
    assert last["name"] == "b" if verdict == "AC" else "state leaked" in last["message"]


@pytest.mark.parametrize(("item", "verdict"), [("node", "AC"), ("node.label", "WA")])
def test_labels_in_place_of_a_graphs_nodes_are_wrong_under_a_check_too(kit, item, verdict):
    nodes = "'List[DirectedGraphNode]'"
    source = f"class Solution:\n def f(self, g: {nodes}) -> {nodes}: return [{item} for node in g]"
    kit.paste(source, "{1,2#2}", "[1,2]")
    kit.write("fixtures/p/rules.py", "def check(_, out, __): assert eval(out) == [1, 2]")
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    ("answer", "change", "said"),
    [
        (list(range(500)), "a[400] = -7", "index 400: expected 400, returned -7"),
        (list(range(500)), "a.pop()", "index 499: expected 499, returned no more"),
        ([[0] * 200] * 3, "a[2][150] = 1", "within that, they first differ at index 150"),
        ("x" * 500, "a = a[:300] + 'y' + a[301:]", 'index 300: expected "x", returned "y"'),
    ],
)
def test_where_long_values_first_differ_is_shown(kit, answer, change, said):
    source = f"class Solution:\n def f(self, a): {change}; return a"
    kit.paste(source, json.dumps(answer), json.dumps(answer))
    assert said in kit.case()["message"]
