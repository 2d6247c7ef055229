"""The solution gets the case's bytes, and is held to the judge's layout."""

import shlex

import pytest

UVA = 'judge = "uva"'


@pytest.mark.parametrize(
    ("text", "solution", "answer", "verdict"),
    [
        (b"2\n([])\n\n", "print([input() for _ in range(int(input()))])", "['([])', '']", "AC"),
        (b"a \n", "print(len(input()))", "2", "AC"),
        (b"1 2 3 \n", "print(sum(map(int, input().split(' '))))", "6", "RE"),
        (b"\xe9\n", "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())", b"\xe9", "AC"),
    ],
)
def test_white_space_and_odd_bytes_are_data(kit, text, solution, answer, verdict):
    kit.problem(solution, text=text, answer=answer)
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    ("text", "answer", "where"),
    [
        (b"1\n2 \n", b"3\n", "a.in, line 2"),
        (b"1\n2\n\n", b"3\n", "a.in, line 3"),
        (b"\n1\n2\n", b"3\n", "a.in, line 1"),
        (b"1\n2\n", b"3\n\n", "a.out, line 2"),
        (b"1\n2 \n", b"4\n", None),
    ],
)
def test_a_slip_in_pasting_is_named_if_it_explains_the_failure(kit, text, answer, where):
    kit.problem(
        "print(sum(int(n) for line in open(0) for n in line.split(' ')))", UVA, text, answer
    )
    case = kit.case()
    assert case["verdict"] != "AC"
    assert ("the solution may be at fault" in case["message"]) == bool(where)
    assert (
        f"{where}: are they a slip" in case["message"] if where else "slip" not in case["message"]
    )


@pytest.mark.parametrize(("answer", "verdict"), [(b"1\r2\r", "JE"), (b"1\r3\r", "RE")])
def test_lines_that_end_in_a_bare_cr_are_named_if_they_explain_the_failure(kit, answer, verdict):
    kit.problem("print(int(input()))\nprint(input())", text=b"1\r2\r", answer=answer)
    case = kit.case()
    assert (case["verdict"], "bare CR" in case["message"]) == (verdict, verdict == "JE")


@pytest.mark.parametrize(
    ("printed", "shown"),
    [("3 \n", "3·↵"), ("3\n\n", "1 | 3↵\n    > 2 | ↵"), ("3", "has no newline")],
)
def test_on_uva_layout_counts_and_is_shown(kit, printed, shown):
    kit.problem(f"print(end={printed!r})")
    assert kit.case()["verdict"] == "AC"
    kit.add_setting(UVA)
    out = kit.command("run")[1]
    assert "PE p: " in out
    assert shown in out


def test_tolerance_and_any_order_come_from_problem_toml(kit):
    kit.problem("print('b 2.001\\na 1')", "tolerance = 0.01", answer="a 1\nb 2")
    assert kit.case()["verdict"] == "WA"
    kit.add_setting("any_order = true")
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize("answer", ["3", "3\n"])
@pytest.mark.parametrize(("source", "verdict"), [("print(3)", "AC"), ("print(3, end='')", "PE")])
def test_on_uva_the_last_newline_is_needed_however_the_answer_was_saved(
    kit, answer, source, verdict
):
    kit.problem(source, 'judge = "UVa"', answer=answer)
    assert kit.case()["verdict"] == verdict


def test_the_first_wrong_line_is_marked_and_the_input_is_shown_near_it(kit):
    text = "".join(f"{n} 0\n" for n in range(1, 41))
    source = "for n in range(1, 41): print(-n if n == 30 else n)"
    kit.problem(source, text=text, answer="".join(f"{n}\n" for n in range(1, 41)))
    out = kit.command("run", "p")[1]
    lines = [line.strip() for line in out.splitlines() if line.startswith("    >")]
    assert lines == ["> 30 | 30", "> 30 | -30"]
    assert "  30 | 30 0" in out
    command = shlex.split(out.partition("To see all that it printed: ")[2].splitlines()[0])
    assert "\n1\n2\n" in kit.command(*command[1:])[1]
