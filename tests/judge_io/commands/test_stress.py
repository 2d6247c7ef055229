import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from judge_io.stress import shrinking
from tests.project import ROOT

GENERATE = "def generate(rng): return ''.join(f'{rng.randint(1, 9)}\\n' for _ in range(6))\n"
VALIDATE = "def validate(text): return None if len(text.split()) >= 2 else 'too short'\n"
SUM = "print(sum(map(int, open(0))))"
MISSES_7 = "print(sum(n for n in map(int, open(0)) if n != 7))"


def set_up(kit, solution, rules=GENERATE, reference=SUM, answer="3"):
    kit.problem(solution, rules=rules, text="1\n2\n", answer=answer)
    kit.reference(reference)


def test_a_right_solution_passes_and_nothing_is_saved(kit):
    set_up(kit, SUM)
    result = kit.json("stress", "p", "--count", 3)
    assert (result["verdict"], result["passed"], result["saved"]) == ("AC", 3, None)
    assert kit.json("stress", "p", "--seconds", 0.1)["passed"] >= 1


def test_a_failure_is_shrunk_to_a_legal_input_saved_and_repeatable(kit):
    set_up(kit, MISSES_7, GENERATE + VALIDATE)
    first = kit.json("stress", "p", "--seed", 1)
    assert first["verdict"] == "WA"
    assert sorted(first["input"].split()) == [*"111117"]
    assert kit.json(*shlex.split(first["repeat"])[1:])["verdict"] == "WA"
    again = kit.json("stress", "p", "--seed", first["seed"], "--count", 1)
    assert again["input"] == first["input"]
    assert again["saved"] == first["saved"]
    assert len(list(kit.root.glob("fixtures/p/cases/stress-*"))) == 2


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


def test_a_bundled_problems_failure_is_saved_in_the_current_folder(kit, monkeypatch):
    monkeypatch.setattr(shrinking, "RULES_SECONDS", shrinking.SHRINK_SECONDS)
    wrong = ROOT / "fixtures/lintcode1749/wrong/wa_two_directions.py"
    status, out, _ = kit.command("stress", "lintcode1749", wrong, "--seed", 1)
    (saved,) = kit.root.glob("lintcode1749-stress-*.in")
    assert status == 1
    assert saved.with_suffix(".out").read_text() == "1\n"
    assert f"--input {saved.name}" in out


def test_shrinking_keeps_the_exception_and_its_line(kit):
    rules = "def generate(rng): return '0\\n5\\n6'\ndef shrink(text): return ['0', 'x', '0\\n5']"
    solution = "a = input()\nb = int(input())\nprint(b // int(a))"
    set_up(kit, solution, rules, reference="print(0)", answer="0")
    result = kit.json("stress", "p")
    assert (result["verdict"], result["input"]) == ("RE", "0\n5\n")


def test_an_answer_from_a_reference_since_mended_is_explained(kit):
    set_up(kit, SUM, reference=MISSES_7)
    saved = kit.json("stress", "p", "--seed", 1)["saved"]
    assert "out of date" not in kit.case("--input", saved)["message"]
    kit.reference(SUM)
    assert f"{saved[:-3]}.out was saved from the reference" in kit.case("--input", saved)["message"]


@pytest.mark.parametrize("toml", ["", 'judge = "uva"'])
def test_an_empty_answer_is_an_answer(kit, toml):
    set_up(kit, "", reference="input()", answer=None)
    kit.add_setting(toml)
    assert kit.json("stress", "p", "--count", 9)["verdict"] == "AC"
    result = kit.json("stress", "p", kit.write("mine.py", "print(1)"))
    assert result["verdict"] == "WA"
    assert kit.case("--input", result["saved"])["verdict"] == "AC"


@pytest.mark.parametrize(
    "first", [[], [str(Path(sys.executable).parent)]], ids=["plain", "activated"]
)
def test_the_repeat_command_works_as_printed_with_the_same_limits(kit, monkeypatch, first):
    monkeypatch.setenv("PATH", os.pathsep.join([*first, os.defpath]))
    set_up(kit, "x = b'x' * (60 << 20)\n" + SUM)
    repeat = kit.json("stress", "p", "--memory-limit", 40)["repeat"]
    assert b"MLE p: 0 of 1" in subprocess.run(repeat, shell=True, capture_output=True).stdout


def test_a_class_problem_is_shrunk_and_saved_in_lintcodes_notation(kit):
    source = "class Solution:\n def f(self, head, k): return {}"
    kit.paste(source.format("head if k < 9 else None"), "1->null, 1", "1->null")
    kit.reference(source.format("head"))
    calls = "''.join(f'k = {rng.randint(1, 9)}, head = 4->5\\n' for _ in range(rng.randint(1, 3)))"
    kit.write("fixtures/p/rules.py", f"def generate(rng): return {calls}")
    saved = Path(kit.json("stress", "p", "--seed", 1)["saved"])
    assert saved.read_text() == "4->5->null\n9\n"
    assert saved.with_suffix(".out").read_text() == "4->5->null\n"


def test_the_first_500_candidates_are_tried(kit):
    rules = "def generate(rng): return '999'\ndef shrink(text): return map(str, range(int(text)))"
    set_up(kit, "print(min(int(input()), 498))", rules)
    assert kit.json("stress", "p")["input"] == "499\n"


@pytest.mark.parametrize(("text", "times"), [("[1, 2]", 1), ("[1, 2]\n[3]", 2)])
def test_the_whole_input_is_shown_only_if_it_has_more_than_the_failed_call(kit, text, times):
    source = "class Solution:\n def f(self, a): return {}"
    kit.paste(source.format(0), "[1]", "1")
    kit.reference(source.format(1))
    kit.write("fixtures/p/rules.py", f"def generate(rng): return {text!r}")
    assert kit.command("stress", "p")[1].count("input:") == times


def test_a_reference_that_is_overloaded_by_an_input_with_no_size_is_je_with_advice(kit):
    set_up(
        kit, SUM, reference="f = lambda n: f(n) if n > 30 else n\nprint(f(sum(map(int, open(0)))))"
    )
    result = kit.json("stress", "p", "--seed", 0, "--count", 9)
    assert (result["verdict"], "with rng.size" in result["message"]) == ("JE", True)
