import shlex
import shutil

import pytest

from tests.project import ROOT

GENERATE = "def generate(rng): return ''.join(f'{rng.randint(1, 9)}\\n' for _ in range(6))\n"
VALIDATE = "def validate(text): return None if len(text.split()) >= 2 else 'too short'\n"
SUM = "print(sum(map(int, open(0))))"
MISSES_7 = "print(sum(n for n in map(int, open(0)) if n != 7))"


def set_up(kit, solution, rules=GENERATE, reference=SUM):
    kit.problem(solution, rules=rules, text="1\n2\n")
    kit.write("solutions/reference/p.py", reference)


def test_a_right_solution_passes_and_nothing_is_saved(kit):
    set_up(kit, SUM)
    result = kit.json("stress", "p", "--count", 3)
    assert (result["verdict"], result["passed"], result["saved"]) == ("AC", 3, None)
    assert kit.json("stress", "p", "--seconds", 0.1)["passed"] >= 1


def test_a_failure_is_shrunk_to_a_legal_input_saved_and_repeatable(kit):
    set_up(kit, MISSES_7, GENERATE + VALIDATE)
    first = kit.json("stress", "p", "--seed", 1)
    assert first["verdict"] == "WA"
    assert len(first["input"].split()) == 2
    assert "7" in first["input"]
    assert kit.json(*shlex.split(first["repeat"])[1:])["verdict"] == "WA"
    again = kit.json("stress", "p", "--seed", first["seed"], "--count", 1)
    assert again["input"] == first["input"]
    assert again["saved"] != first["saved"]
    assert len(list(kit.root.glob("fixtures/p/cases/stress-*"))) == 4


def test_shrinking_keeps_the_verdict(kit):
    rules = "def generate(rng): return '7\\n8\\n'\ndef shrink(text): return ['0', '7']"
    set_up(kit, "print(1 // int(input()))", rules)
    result = kit.json("stress", "p")
    assert (result["verdict"], result["input"]) == ("WA", "7\n")


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        ({"rules": ""}, "needs a generate"),
        ({"rules": "def generate(rng): 1 / 0"}, "ZeroDivisionError"),
        ({"rules": "def generate(rng): return '1'\n" + VALIDATE}, "too short"),
        ({"reference": "exit(1)"}, "the reference"),
    ],
)
def test_a_broken_problem_is_je(kit, parts, why):
    set_up(kit, SUM, **parts)
    result = kit.json("stress", "p")
    assert (result["verdict"], result.get("saved")) == ("JE", None)
    assert why in result["message"]


def test_a_failure_that_cannot_be_saved_is_still_shown(kit):
    set_up(kit, "print(0)")
    shutil.rmtree(kit.root / "fixtures/p/cases")
    kit.write("fixtures/p/cases", "a file in the folder's place")
    result = kit.json("stress", "p")
    assert (result["verdict"], len(result["input"].split())) == ("WA", 6)
    assert "not saved" in result["message"]


def test_a_bundled_problems_failure_is_saved_in_the_current_folder(kit):
    wrong = ROOT / "fixtures/lintcode1749/wrong/wa_two_directions.py"
    status, out, _ = kit.command("stress", "lintcode1749", wrong, "--seed", 1)
    (saved,) = kit.root.glob("lintcode1749-stress-*.in")
    assert status == 1
    assert saved.with_suffix(".out").read_text() == "1\n"
    assert f"--input {saved.name}" in out
