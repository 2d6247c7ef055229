"""A `check` in rules.py and a checker program, which are tried alike before they are trusted."""

import shlex

import pytest

from judge_io.checking import checkers
from judge_io.running import host
from judge_io.stress import shrinking
from tests.platforms import needs_compiler, needs_linux

HEAD = "import sys\ntext, output, answer = (open(path).read() for path in sys.argv[1:])\n"
DIVISOR = "sys.exit(not output.strip().isdigit() or int(text) % int(output) > 0)"
# The bodies below are written for `check`, in which a message rejects.
ANY_DIVISOR = "return 'no' if int(output) < 2 or int(text) % int(output) else None"
ZIPS = "return 'no' if any(a != b for a, b in zip(output.split(), answer.split())) else None"
VALIDATES_AND_ZIPS = f"assert len(output.split()) == 1; answer = answer or ''; {ZIPS}"


@pytest.fixture(params=["check", "a program"])
def judge(request, kit):
    """Judge a solution for "print a divisor of 6", whose sample's answer is 2."""

    def judge(body, printed="3", answer="2", toml="", case="a"):
        function = f"def check(text, output, answer):\n {body}\n"
        is_program = request.param == "a program"
        solution, rules = f"input(); print({printed})", None if is_program else function
        kit.problem(solution, toml, "6", answer, rules)
        kit.write("check.py", f"{function}{HEAD}sys.exit(check(text, output, answer))")
        return kit.case("--input", case, *(["--checker", "check.py"] if is_program else []))

    return judge


@pytest.mark.parametrize(
    "body",
    [
        ANY_DIVISOR,
        "assert int(output) > 0 and int(text) % int(output) == 0",
        "rest = int(text) % int(output)\n if rest: raise ValueError(rest)",
    ],
)
@pytest.mark.parametrize(
    ("printed", "verdict"), [("3", "AC"), ("4", "WA"), ("'three'", "WA"), ("end=''", "WA")]
)
def test_once_a_checker_has_accepted_a_right_answer_its_crash_is_a_rejection(
    judge, body, printed, verdict
):
    assert judge(body, printed)["verdict"] == verdict


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("(", "SyntaxError"),
        ("return 'no' if output != text else None", "does not accept the answer to a"),
        ("return None if output == '3\\n' else 'no'", "does not accept the answer to a"),
        ("print('WA')", "it accepts nonsense"),
        (ZIPS, "it accepts an empty output"),
    ],
)
def test_a_checker_that_cannot_tell_right_from_wrong_is_je(judge, body, why):
    case = judge(body)
    assert (case["verdict"], why in case["message"]) == ("JE", True)


@pytest.mark.parametrize(("printed", "verdict"), [("3", "AC"), ("6", "WA")])
def test_a_checker_may_accept_nearly_any_number(judge, printed, verdict):
    any_other_number = "return 'it is in the list' if int(output) == int(text) else None"
    assert judge(any_other_number, printed)["verdict"] == verdict


def test_a_checker_that_hangs_is_je(judge, monkeypatch):
    for module in (checkers, host):
        monkeypatch.setattr(module, "TOOL_LIMITS", host.TOOL_LIMITS._replace(cpu_seconds=0.4))
    case = judge("while True: pass")
    assert (case["verdict"], "of CPU" in case["message"]) == ("JE", True)


def test_a_checker_may_accept_an_empty_output_where_that_is_the_answer(judge):
    assert judge("assert output.split() == answer.split()", "", "\n")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("body", "printed", "verdict"),
    [
        (ANY_DIVISOR, "3", "AC"),
        (ANY_DIVISOR, "4", "WA"),
        (ANY_DIVISOR, "'three'", "JE"),
        ("return None if output == answer else 'no'", "3", "JE"),
        ("return None if output == answer else 'no'", "end=''", "JE"),
        ("assert all(6 % int(each) == 0 for each in output.split())", "end=''", "JE"),
        (VALIDATES_AND_ZIPS, "3", "JE"),
    ],
)
def test_with_no_sample_and_no_answer_only_a_sure_verdict_is_given(judge, body, printed, verdict):
    assert judge(body, printed, answer=None)["verdict"] == verdict


def test_with_no_sample_a_checker_is_tried_on_the_references_answer(judge, kit):
    kit.reference("print(2)")
    assert judge(ANY_DIVISOR, "'three'", answer=None)["verdict"] == "WA"
    assert judge("return 'no'", answer=None)["verdict"] == "JE"


def test_a_checker_that_reads_the_answer_is_je_on_a_case_that_has_none(judge, kit):
    case = judge(VALIDATES_AND_ZIPS, case=kit.write("mine.in", "9"))
    assert (case["verdict"], "reads the answer" in case["message"]) == ("JE", True)


def test_a_checker_that_crashes_on_the_cases_own_answer_too_is_je(judge, kit):
    kit.write("mine.out", "3")
    body = f"[0][int(text) // 9]; {ANY_DIVISOR}"
    assert judge(body, case=kit.write("mine.in", "9"))["verdict"] == "JE"


def test_a_checker_that_runs_out_of_stack_is_je(judge):
    body = f"output == '3\\n' and check(text, output, answer); {ANY_DIVISOR}"
    assert judge(body)["verdict"] == "JE"


def test_on_uva_a_missing_last_newline_is_pe_whatever_the_checker_says(judge):
    assert judge(ANY_DIVISOR, "end='3'", toml='judge = "uva"')["verdict"] == "PE"


def judge_by_program(kit, name, source):
    kit.problem("input(); print(3)", text="6", answer="2")
    return kit.case("--checker", kit.write(name, source))


@pytest.mark.parametrize(
    ("status", "verdict"),
    [(1, "WA"), (2, "PE"), (3, "JE"), (4, "PE"), (7, "JE"), (8, "WA"), (255, "WA")],
)
def test_a_programs_exit_status_is_the_verdict(kit, status, verdict):
    body = f"print(text.strip(), output.strip(), answer); exit({status} * (output != answer))"
    case = judge_by_program(kit, "check.py", HEAD + body)
    assert (case["verdict"], "6 3 2" in case["message"]) == (verdict, True)


def test_a_program_that_takes_two_paths_is_je_with_the_convention(kit):
    source = "import sys\nsys.exit(open(sys.argv[1]).read() != open(sys.argv[2]).read())"
    case = judge_by_program(kit, "check.py", source)
    assert case["verdict"] == "JE"
    assert "the paths of the input, the output and the answer" in case["message"]


@needs_compiler
@pytest.mark.parametrize(("divided", "verdict"), [(6, "AC"), (4, "WA")])
def test_a_failed_assert_in_c_is_a_rejection(kit, divided, verdict):
    body = f'int n = 5; fscanf(fopen(v[2], "r"), "%d", &n); assert(n && {divided} % n == 0);'
    source = f"#include <assert.h>\n#include <stdio.h>\nint main(int c, char **v) {{ {body} }}"
    assert judge_by_program(kit, "check.c", source)["verdict"] == verdict


def test_a_stress_folder_with_arguments_and_files_beside(kit, monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)
    monkeypatch.setattr(shrinking, "FURTHER_SECONDS", 0)
    kit.write("tools/lib.py", HEAD)
    kit.write("tools/check.py", "from lib import *\n" + DIVISOR)
    kit.write("tools/gen.py", "import sys\nprint(int(sys.argv[1]) + int(sys.argv[2]))")
    options = "--checker", "tools/check.py", "--generator", "tools/gen.py 50", "--seed", 0
    result = kit.json("stress", kit.write("sol.py", "print(2)"), *options, "--count", 2)
    assert (result["verdict"], result["input"]) == ("WA", "51\n")
    assert kit.json(*shlex.split(result["repeat"])[1:])["verdict"] == "WA"


def test_a_checker_that_rejects_the_second_samples_answer_is_je(judge, kit):
    kit.write("fixtures/p/cases/b.in", "9")
    kit.write("fixtures/p/cases/b.out", "9")
    case = judge("assert int(output) > 1 and 6 % int(output) == 0")
    assert (case["verdict"], "does not accept the answer to b" in case["message"]) == ("JE", True)


def test_a_checker_must_reject_an_empty_output_though_the_first_answer_is_blank(judge, kit):
    kit.write("fixtures/p/cases/0.in", "1")
    kit.write("fixtures/p/cases/0.out", "\n")
    case = judge("assert set(output.split()) <= set(answer.split())", "end=''")
    assert (case["verdict"], "an empty output" in case["message"]) == ("JE", True)


def test_a_checker_that_makes_do_with_a_missing_answer_is_still_found_to_need_it(judge):
    best = "best = int(answer) if (answer or '').strip().isdigit() else 0"
    case = judge(f"{best}; assert best <= int(output) < 7", answer=None)
    assert (case["verdict"], "reads the answer" in case["message"]) == ("JE", True)


def test_a_checker_with_a_misspelt_name_is_at_fault_and_not_the_output(judge):
    assert judge(f"output == '3\\n' and sett(); {ANY_DIVISOR}")["verdict"] == "JE"


@needs_linux
def test_a_program_that_leaves_the_answer_unread_is_spared_the_made_up_ones(kit):
    log = kit.root / "log"
    kit.problem("input(); print(3)", text="6", answer="3")
    source = f"import sys\nprint(open(sys.argv[1]).read(), file=open({str(log)!r}, 'a'))"
    checker = kit.write("check.py", f"{source}\nassert int(open(sys.argv[2]).read()) == 3")
    assert kit.case("--checker", checker, "--input", kit.write("b.in", "9"))["verdict"] == "AC"
    assert log.read_text().count("9") == 2
