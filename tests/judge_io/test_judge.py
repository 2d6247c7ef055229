"""What an answer is judged by, and that nothing passes with nothing compared."""

import pytest

from judge_io.problems import rules

CHECK = "def check(text, output, answer):\n    "
FAULTS = {
    "no cases": ({"text": None, "answer": None}, "no cases"),
    "no answer": ({"answer": None}, "nothing to compare with"),
    "an empty answer": ({"answer": ""}, "is empty"),
    "an answer with no input": ({"text": None}, "a.out has no a.in"),
    "a crashing checker": ({"rules": CHECK + "1 / 0"}, "line 2: ZeroDivisionError"),
    "an exiting checker": ({"rules": CHECK + "exit(0)"}, "SystemExit"),
    "a vanishing checker": ({"rules": CHECK + "import os; os._exit(0)"}, "ended its own process"),
    "a checker that returns False": ({"rules": CHECK + "return False"}, "returned False"),
    "rules that do not load": ({"rules": "def check(:"}, "SyntaxError"),
    "an illegal input": ({"rules": "def validate(text): return 'too small'"}, "too small"),
}


@pytest.mark.parametrize(("parts", "why"), FAULTS.values(), ids=FAULTS)
def test_the_problems_fault_is_je(kit, parts, why):
    kit.problem("print(3)", **parts)
    case = kit.case()
    assert case["verdict"] == "JE"
    assert why in case["message"]


def test_a_hanging_checker_is_je(kit, monkeypatch):
    monkeypatch.setattr(rules, "SECONDS_PER_CALL", 1)
    kit.problem("print(3)", rules=CHECK + "while True: pass")
    case = kit.case()
    assert case["verdict"] == "JE"
    assert "did not finish" in case["message"]


@pytest.mark.parametrize(("said", "verdict"), [(None, "AC"), ("odd", "WA"), ("PE: gap", "PE")])
def test_the_checker_decides(kit, said, verdict):
    kit.problem("print(4)", rules=CHECK + f"print('noise'); return {said!r}")
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    ("reference", "verdict"), [("print(3)", "AC"), ("print(4)", "WA"), ("1 / 0", "JE"), ("(", "JE")]
)
def test_the_reference_answers_an_input_with_no_answer(kit, reference, verdict):
    kit.problem("print(3)")
    kit.write("solutions/reference/p.py", reference)
    assert kit.case("--input", kit.write("mine.txt", "2 1"))["verdict"] == verdict


def test_the_reference_is_not_its_own_witness(kit):
    kit.problem("", answer=None)
    assert kit.case(kit.write("solutions/reference/p.py", "print(3)"))["verdict"] == "JE"


def test_the_first_failure_is_the_verdict_unless_there_is_a_je(kit):
    kit.problem("print(3 // int(input()))", text="3\n")
    kit.write("fixtures/p/cases/b.in", "0")
    kit.write("fixtures/p/cases/b.ans", "0")
    assert kit.json("run")["verdict"] == "WA"
    kit.write("fixtures/p/cases/c.in", "1")
    assert kit.json("run")["verdict"] == "JE"
