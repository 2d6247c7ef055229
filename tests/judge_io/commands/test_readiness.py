"""The three answers that `copy` and `make test` end with."""

import random

import pytest

from judge_io.commands import copy as readiness
from judge_io.stress import shrinking
from judge_io.stress.policy import Policy
from judge_io.stress.session import SHORT_BUDGET

ANY_NUMBER = "def generate(rng): return str(rng.randrange(10**9))"
ECHO = "print(input())"
METHOD = "class Solution:\n {}\n def f(self, a):\n  {}"


@pytest.fixture(autouse=True)
def no_time_to_spare(monkeypatch):
    """As on a machine so slow that only the count keeps a search going."""
    monkeypatch.setattr(readiness, "SHORT_BUDGET", SHORT_BUDGET._replace(seconds=0))
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)


def answer(kit):
    status, out, errors = kit.command("copy", "p")
    line = errors.splitlines()[-1].removeprefix("solutions/p.py: ")
    assert bool(status) == (not out) == line.startswith("NOT ready to submit: ")
    return line


def set_up(kit, solution=ECHO, rules=ANY_NUMBER, reference=ECHO):
    kit.problem(solution, rules=rules, text="3")
    kit.write("solutions/reference/p.py", reference)


def wrong_at(seed):
    return f"n = input()\nprint(0 if n == '{random.Random(seed).randrange(10**9)}' else n)"


def test_ready_rests_on_100_different_inputs(kit):
    set_up(kit, wrong_at(99))
    assert answer(kit).startswith(
        "NOT ready to submit: 1 case passed, but a generated input got WA"
    )
    set_up(kit)
    assert answer(kit) == "ready to submit: 1 case passed; 100 inputs passed (100 different)"


def test_stress_stays_past_its_seconds_for_them_on_a_busy_machine(kit, monkeypatch):
    monkeypatch.setattr(Policy, "seconds_left", 0)
    set_up(kit, wrong_at(99))
    assert kit.json("stress", "p", "--seed", 0, "--seconds", 9)["seed"] == 99


def test_start_up_is_outside_the_seconds(kit):
    once = str(kit.root / "once")
    slow_start = (
        f"import os, time\nif not os.path.exists({once!r}): os.mkdir({once!r}); time.sleep(1.1)"
    )
    set_up(kit, wrong_at(7), reference=f"{slow_start}\n{ECHO}")
    assert kit.json("stress", "p", "--seed", 0, "--seconds", 1)["seed"] == 7


@pytest.mark.parametrize("draw", ["rng.choice('abcde')", "(rng.size(1, 5),)"])
def test_or_on_all_that_the_generator_gives(kit, draw):
    set_up(kit, rules=f"def generate(rng): return {draw}")
    line = answer(kit)
    assert line.startswith("ready") and "(5 different, and then only repeats" in line


def test_the_reference_is_given_longer_where_the_small_inputs_are_too_few(kit):
    slow = "from time import process_time as now\nend = now() + 0.03 * (n == '9')\n"
    slow += "while now() < end: pass"
    set_up(
        kit,
        rules="def generate(rng): return (rng.size(1, 9),)",
        reference=f"print(n := input())\n{slow}",
    )
    assert "(9 different, and then only repeats" in answer(kit)


def test_a_reference_too_slow_for_that_is_a_doubt(kit, monkeypatch):
    monkeypatch.setattr(
        readiness, "SHORT_BUDGET", SHORT_BUDGET._replace(seconds=0, max_cpu_seconds=0.01)
    )
    set_up(kit, reference="import time\ntime.sleep(0.05)\n" + ECHO)
    assert answer(kit).startswith("not known to be ready: 1 case passed, but only ")


@pytest.mark.parametrize(
    ("body", "start"),
    [
        ("return min(a)", "ready to submit: 1 case passed; 100 inputs passed"),
        ("return a[1]", "not known to be ready: 1 case passed, but a drafted input got WA"),
        ("return abs(min(a))", "not known to be ready: 1 case passed, but if a may have values"),
    ],
)
def test_a_method_with_a_reference_gets_the_drafts(kit, body, start):
    kit.paste(METHOD.format("", body), "[5,1,7]", "1")
    kit.write("solutions/reference/p.py", METHOD.format("", "return min(a)"))
    line = answer(kit)
    assert line.startswith(start)
    assert "brute force" not in line


def test_with_nothing_more_to_try_it_says_what_to_add(kit):
    kit.problem("print(3)")
    assert "write generate in fixtures/p/rules.py and a brute force in" in answer(kit)


def test_state_leaks_even_from_a_lone_case(kit):
    kit.paste(METHOD.format("res = []", "self.res += a; return self.res"), "[1]", "[1]")
    assert answer(kit) == "NOT ready to submit: WA on sample again"


def test_state_leaks_between_a_designs_cases(kit):
    source = """
        class Store:
            items = {}
            def __init__(self): pass
            def put(self, key): self.items[key] = 1
            def has(self, key): return key in self.items
    """
    kit.paste(source, "has(1)", "[false]")
    kit.write("fixtures/p/cases/b.in", "Input: put(1)\nhas(1)\nOutput: [true]")
    assert "state leaked" in kit.json("run", "p")["problems"][0]["cases"][-1]["message"]
    kit.write("solutions/p.py", source.replace("pass", "self.items = {}"))
    assert answer(kit).startswith("ready")


def test_state_that_only_different_inputs_show_is_found(kit):
    memo = "return self.memo.setdefault(len(a), sum(a))"
    kit.paste(METHOD.format("memo = {}", memo), "[1]", "1")
    kit.write("solutions/reference/p.py", METHOD.format("", "return sum(a)"))
    kit.write("fixtures/p/rules.py", "def generate(rng): return (rng.numbers(2, 0, 99),)")
    result = kit.json("stress", "p", "--count", 20)
    assert (result["verdict"], "state leaked" in result["message"]) == ("WA", True)
