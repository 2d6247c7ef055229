"""What an answer is judged by, and that nothing passes with nothing compared."""

import pytest

from judge_io.running import host

CHECK = "def check(text, output, answer):\n    "
FAULTS = {
    "no cases": ({"text": None, "answer": None}, "no cases"),
    "no answer": ({"answer": None}, "nothing to compare with"),
    "an empty answer": ({"answer": ""}, "is empty"),
    "an answer with no input": ({"text": None}, "a.out is an answer with no input"),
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
    monkeypatch.setattr(host, "TOOL_LIMITS", host.TOOL_LIMITS._replace(cpu_seconds=0.5))
    kit.problem("print(3)", rules=CHECK + "while True: pass")
    case = kit.case()
    assert case["verdict"] == "JE"
    assert "did not finish" in case["message"]


@pytest.mark.parametrize(("said", "verdict"), [(None, "AC"), ("odd", "WA"), ("PE: gap", "PE")])
def test_the_checker_decides(kit, said, verdict):
    body = f"print('noise'); return {{'3': None, '4': {said!r}}}.get(output.strip(), 'no')"
    kit.problem("print(4)", rules=CHECK + body)
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    ("reference", "verdict"),
    [("print(3)", "AC"), ("print(3 + (input() > '2'))", "WA"), ("1 / 0", "JE"), ("(", "JE")],
)
def test_the_reference_answers_an_input_with_no_answer(kit, reference, verdict):
    kit.problem("print(3)")
    kit.reference(reference)
    assert kit.case("--input", kit.write("mine.txt", "2 1"))["verdict"] == verdict


def test_the_reference_is_not_its_own_witness(kit):
    kit.problem("", answer=None)
    assert kit.case(kit.reference("print(3)"))["verdict"] == "JE"


def test_the_first_failure_is_the_verdict_unless_there_is_a_je(kit):
    kit.problem("print(3 // int(input()))", text="3\n")
    kit.write("fixtures/p/cases/b.in", "0")
    kit.write("fixtures/p/cases/b.ans", "0")
    assert kit.json("run")["verdict"] == "WA"
    kit.write("fixtures/p/cases/c.in", "1")
    assert kit.json("run")["verdict"] == "JE"


@pytest.mark.parametrize("printed", ["3", "3\n", "3 \r\n\r\n"])
def test_check_gets_the_output_and_the_answer_treated_alike(kit, printed):
    rules = CHECK + "return None if output == answer else repr((output, answer))"
    kit.problem(f"print(end={printed!r})", answer=printed.encode(), rules=rules)
    assert kit.case()["verdict"] == "AC"


def test_on_uva_a_missing_last_newline_is_pe_under_a_checker_too(kit):
    kit.problem("print(end='3')", 'judge = "uva"', rules=CHECK + "assert int(output) == 3")
    assert kit.case()["verdict"] == "PE"


@pytest.mark.parametrize(("right", "asks"), [("answer", True), ("'3\\n'", False)])
def test_the_reference_is_run_only_for_a_check_that_reads_the_answer(kit, right, asks):
    kit.problem("print(3)", rules=CHECK + f"assert output == {right}")
    kit.reference(f"open({str(kit.root / 'asked')!r}, 'w')\nprint(3)")
    assert kit.case("--input", kit.write("mine.in", "2 1"))["verdict"] == "AC"
    assert (kit.root / "asked").exists() == asks


def test_the_reference_may_be_slower_and_larger_than_the_limits(kit):
    kit.problem("print(3)", "time_limit = 0.2\nmemory_limit = 40", answer=None)
    slow = "import time\nx = b'x' * (50 << 20)\nwhile time.process_time() < 0.25: pass\nprint(3)"
    kit.reference(slow)
    assert kit.case()["verdict"] == "AC"


def test_a_large_answer_raises_the_limit_on_output(kit):
    kit.problem("print('x' * (5 << 20))", answer=b"x" * (5 << 20))
    assert kit.case()["verdict"] == "AC"


def test_a_large_answer_from_the_reference_raises_the_limit_on_output(kit):
    kit.problem("print('x' * (5 << 20))", answer=None)
    kit.reference("print('x' * (5 << 20))")
    assert kit.case()["verdict"] == "AC"


def test_a_failed_run_waits_for_no_reference(kit):
    kit.problem("while True: pass", "time_limit = 0.1", answer=None)
    kit.reference(f"open({str(kit.root / 'asked')!r}, 'w')")
    assert kit.case()["verdict"] == "TLE"
    assert not (kit.root / "asked").exists()


def test_a_case_with_nothing_to_compare_with_shows_the_output(kit):
    kit.problem("print(42)", answer=None)
    case = kit.case()
    assert (case["verdict"], case["got"]) == ("JE", "42\n")


def test_with_no_answer_a_check_that_can_read_the_samples_blames_the_output(kit):
    kit.problem("", rules=CHECK + "print('reading', repr(output)); assert int(output) == 3")
    case = kit.case("--input", kit.write("mine.in", "5"))
    assert (case["verdict"], "It printed:\nreading ''" in case["message"]) == ("WA", True)


def test_an_endless_print_is_ole_with_no_traceback(kit):
    kit.problem("import sys\nprint('mine', file=sys.stderr)\nwhile True: print('x' * 999)")
    case = kit.case()
    assert (case["verdict"], case["stderr"]) == ("OLE", "mine\n")


def test_a_checks_crash_is_named_though_there_is_no_sample_to_try_it_on(kit):
    kit.problem("", text=None, answer=None, rules=CHECK + "int(output)")
    case = kit.case("--input", kit.write("mine.in", "5"))
    assert (case["verdict"], "crashed: line 2: ValueError" in case["message"]) == ("JE", True)


ACCEPTS_ODD = "import sys\nsys.exit(open(sys.argv[2]).read().strip() not in ('3', '5'))"


@pytest.mark.parametrize("command", ["run", "show", "bench", "copy"])
def test_every_command_uses_the_checker_that_problem_toml_names(kit, command):
    kit.problem("input()\nprint(5)", 'checker = "tools/check.py"')
    kit.write("fixtures/p/tools/check.py", ACCEPTS_ODD)
    assert kit.command(command, "p")[0] == 0


def test_a_missing_checker_is_blamed_on_problem_toml_unless_the_option_overrides_it(kit):
    kit.problem("print(5)", 'checker = "check.py"')
    kit.write("check.py", ACCEPTS_ODD)
    case = kit.case()
    assert case["verdict"] == "JE"
    assert "problem.toml: the checker " in case["message"]
    assert kit.case("--checker", "check.py")["verdict"] == "AC"


def test_a_crash_in_a_module_beside_the_rules_names_that_module(kit):
    kit.write("fixtures/p/limits.py", "\n\ndef check(): 1 / 0")
    kit.problem("print(3)", rules="import limits\ndef validate(text): limits.check()")
    assert "crashed: limits.py, line 3: ZeroDivisionError" in kit.case()["message"]
