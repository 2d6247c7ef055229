"""The user gives the statement's limits once."""

import shlex
from pathlib import Path

import pytest

ARRAY = "def generate(rng):\n n = rng.size(1, 20_000)\n return n, rng.numbers(n, 0, 10**9)"
READ = "input(); a = [*map(int, input().split())]\n"
FAST = READ + "print(max(a) - min(a))"
QUADRATIC = READ + "print(max(x - y for x in a for y in a))"
FACTORIAL = READ + "from itertools import *\nprint(max(p[0] - p[-1] for p in permutations(a)))"
HEIGHT = """class Solution:
    def f(self, root): return 1 + max(self.f(root.left), self.f(root.right)) if root else 0"""


def stress(kit, solution, reference, *options, rules=ARRAY):
    kit.problem(solution, rules=rules, answer=None)
    if reference:
        kit.reference(reference)
    return kit.json("stress", "p", "--seed", 0, *options)


def test_sizes_grow_only_as_far_as_the_reference_can_go(kit):
    result = stress(kit, FAST, FACTORIAL, "--count", 150)
    assert result["verdict"] == "AC"
    assert 75 <= result["passed"] < 150
    assert result["passed"] + result["passed_over"] == 150


BURN = (
    "\nimport time\nend = time.process_time() + 0.03\nwhile {} and time.process_time() < end: pass"
)


def test_a_reference_that_is_slow_on_every_input_does_not_keep_sizes_tiny(kit):
    result = stress(
        kit, FAST, FAST + BURN.format("True"), "--seed", 1, "--count", 16, "--time-limit", 5
    )
    assert (result["passed"], result["passed_over"]) == (16, 0)


def test_sizes_grow_no_further_than_the_reference_can_recurse(kit):
    shallow = "f = lambda n: n and f(n - 1)\nf(len(a) * 50)\nprint(max(a) - min(a))"
    result = stress(kit, FAST, READ + shallow, "--count", 150, "--time-limit", 5)
    assert (result["verdict"], result["passed_over"] > 0) == ("AC", True)


def test_a_fault_that_needs_a_longer_input_is_reached(kit):
    result = stress(kit, FAST.replace("max(a)", "max(a[:40])"), FAST, "--count", 5000)
    assert result["input"].startswith("41\n")


def test_a_quadratic_solution_gets_tle_and_the_input_stays_out_of_the_cases(kit):
    result = stress(kit, QUADRATIC, QUADRATIC, "--count", 4, "--time-limit", 0.2)
    assert (result["verdict"], Path(result["saved"]).parent) == ("TLE", kit.root)
    assert kit.json(*shlex.split(result["repeat"])[1:])["verdict"] == "TLE"


@pytest.mark.usefixtures("middle_sizes")
def test_recursion_on_a_path_gets_re(kit):
    kit.paste(HEIGHT, "{1}", "1")
    kit.reference(HEIGHT)
    kit.write(
        "fixtures/p/rules.py",
        "def generate(rng): return (rng.binary_tree(range(rng.size(0, 5000))),)",
    )
    result = kit.json("stress", "p", "--seed", 0, "--count", 4)
    assert (result["verdict"], result["passed"]) == ("RE", 4)


@pytest.mark.parametrize(
    ("solution", "verdict"),
    [(FAST, "JE"), (READ + "a[1]", "RE"), (READ + "assert len(a) < 9999", "RE")],
)
def test_with_nothing_to_compare_with_only_crashes_and_limits_are_tried(kit, solution, verdict):
    result = stress(kit, solution, None, "--count", 50, "--time-limit", 5)
    assert result["verdict"] == verdict
    assert ("no output was checked" in result["message"]) == (verdict == "JE")


def test_a_list_stands_for_a_linked_list_that_only_the_sample_shows(kit):
    source = "class Solution:\n def f(self, x): return {}"
    kit.paste(source.format("x.val"), "1->null", "1")
    kit.reference(source.format("(x.next or x).val"))
    kit.write(
        "fixtures/p/rules.py", "def generate(rng): return (rng.numbers(rng.size(1, 9), 0, 9),)"
    )
    assert kit.json("stress", "p", "--seed", 0)["input"] in ("0->1->null\n", "1->0->null\n")


def test_a_reference_that_recurses_for_ever_on_the_smallest_inputs_is_je(kit):
    endless = f"{FAST}\nf = lambda: f()\nif a[0] % 3 == 1: f()"
    result = stress(kit, FAST, endless, "--count", 99)
    assert (result["verdict"], "RecursionError" in result["message"]) == ("JE", True)
