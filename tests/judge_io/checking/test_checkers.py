"""`--checker`: a program in testlib's convention."""

import shlex

import pytest

from judge_io.checking import checkers
from judge_io.stress import shrinking

HEAD = "import sys\ntext, output, answer = (open(path).read() for path in sys.argv[1:])\n"
DIVISOR = "sys.exit(not output.strip().isdigit() or int(text) % int(output) > 0)"


def judge(kit, body, printed="3", answer="2"):
    kit.write("test/a.in", "6")
    if answer:
        kit.write("test/a.ans", answer)
    kit.write("check.py", HEAD + body)
    result = kit.json("run", kit.write("sol.py", f"print({printed})"), "--checker", "check.py")
    return result["problems"][0]["cases"][0]


@pytest.mark.parametrize(
    ("status", "verdict"), [(1, "WA"), (2, "PE"), (3, "JE"), (4, "PE"), (7, "JE"), (8, "WA")]
)
def test_its_exit_status_is_the_verdict(kit, status, verdict):
    case = judge(
        kit, f"print(text.strip(), output.strip(), answer, file=sys.stderr); exit({status})"
    )
    assert (case["verdict"], case["message"].endswith("6 3 2")) == (verdict, True)


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("(", "SyntaxError"),
        ("while True: pass", "of CPU"),
        ("print('NO')", "accepts any output"),
    ],
)
def test_one_that_fails_hangs_or_cannot_reject_is_je(kit, monkeypatch, body, why):
    monkeypatch.setattr(
        checkers, "CHECKER_LIMITS", checkers.CHECKER_LIMITS._replace(cpu_seconds=0.4)
    )
    case = judge(kit, body)
    assert (case["verdict"], why in case["message"]) == ("JE", True)


@pytest.mark.parametrize(
    ("body", "printed", "verdict"),
    [
        (DIVISOR, "3", "AC"),
        (DIVISOR, "4", "WA"),
        ("sys.exit(output != answer)", "3", "JE"),
        ("sys.exit(output != answer)", "end=''", "JE"),
    ],
)
def test_with_no_answer_only_one_that_reads_none_gives_a_verdict(kit, body, printed, verdict):
    assert judge(kit, body, printed, answer=None)["verdict"] == verdict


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
