"""Ordinary generators from end to end, as if on machines of several sizes."""

import pytest

from judge_io.stress import cores

ECHO = "print(open(0).read(), end='')"


@pytest.mark.parametrize("count", [2, 8])
def test_a_generator_with_few_small_inputs_passes_a_right_solution(kit, monkeypatch, count):
    monkeypatch.setattr(cores, "core_count", lambda: count)
    monkeypatch.setattr(cores, "WORTHWHILE_SECONDS", 0)
    rules = "def generate(rng):\n n = rng.size(1, 3)\n return n, rng.numbers(n, 0, 9)"
    kit.problem(ECHO, rules=rules, answer="1 2\n")
    kit.write("solutions/reference/p.py", f"{ECHO}  # the reference")
    assert kit.json("stress", "p", "--seed", 0, "--seconds", 3)["verdict"] == "AC"
