"""The checks from end to end, on several cores."""

import random

import psutil
import pytest

from judge_io.running import cores

ECHO = "print(input())"
ANY_NUMBER = "def generate(rng): return (rng.getrandbits(60),)"


@pytest.fixture(autouse=True)
def three_cores(kit, monkeypatch, no_shrinking):
    monkeypatch.setattr(cores, "core_count", lambda: 3)
    before = psutil.Process().children(recursive=True)
    yield
    assert set(psutil.Process().children(recursive=True)) <= set(before)


def stress(kit, solution, *options, rules=ANY_NUMBER, toml=""):
    kit.problem(solution, toml, "3", rules=rules)
    kit.reference(ECHO)
    return kit.json("stress", "p", "--seed", 0, *options)


def test_the_lowest_failing_seed_is_reported_whichever_core_meets_it(kit):
    unlucky = [str(random.Random(seed).getrandbits(60)) for seed in (900, 400)]
    result = stress(kit, f"n = input(); print(0 if n in {unlucky} else n)", "--seconds", 1000)
    assert (result["verdict"], result["seed"], result["passed"]) == ("WA", 400, 400)


def test_the_counts_of_every_core_are_added_up(kit):
    log = kit.root / "log"
    solution = (
        f"import os; print(n := input()); print(n, os.getppid(), file=open({str(log)!r}, 'a'))"
    )
    result = stress(kit, solution, "--count", 900)
    inputs, launchers = zip(*map(str.split, log.read_text().splitlines()), strict=True)
    assert (result["different"], result["passed"], len(set(inputs))) == (900, 900, 900)
    assert len(set(launchers)) == 4


def test_a_tle_that_does_not_come_again_with_the_other_cores_idle_is_none(kit):
    once = str(kit.root / "once")
    is_slow = f"n == '99' and not os.path.exists({once!r})"
    solution = (
        f"import os\nprint(n := input())\nif {is_slow}:\n os.mkdir({once!r})\n while True: pass"
    )
    rules = "def generate(rng): return (rng.size(1, 99),)"
    result = stress(kit, solution, "--count", 9, rules=rules, toml="time_limit = 0.3")
    assert (result["verdict"], (kit.root / "once").exists()) == ("AC", True)


def test_what_another_core_has_read_keeps_a_pass_from_being_stale(kit):
    late = "int(open('data.txt').read()) if n == 9999 else n"
    kit.write("data.txt", "9999")
    kit.problem("print(int(input()) % 10**4)", text="3")
    kit.write("fixtures/p/rules.py", f"def generate(rng): n = rng.size(1, 9999); return ({late},)")
    kit.reference(ECHO)
    kit.monkeypatch.setattr("judge_io.stress.ladder.MIDDLE_SCALES", [9])
    assert kit.command("copy", "p")[0] == 0
    kit.write("data.txt", "10000")
    assert kit.command("copy", "p")[0] == 1
