import pytest

from tests.project import ROOT


def test_show_draws_a_bundled_problem_from_anywhere(kit):
    status, out, _ = kit.command("show", "uva10181", ROOT / "solutions/reference/uva10181.py")
    assert status == 0
    assert "Board 1: 9 moves" in out
    assert "Board 2: not solvable" in out


def test_a_tree_is_drawn_as_a_tree(kit):
    kit.paste(
        "class Solution:\n def f(self, root): return root.right", "{3,9,20,#,#,15,7}", "{20,15,7}"
    )
    status, out, _ = kit.command("show", "p")
    assert status == 0
    assert "{3,9,20,#,#,15,7}\n 3___\n/    \\\n9   20\n   /  \\\n  15  7\n" in out


@pytest.mark.parametrize(("options", "drawn"), [([], 1), (["--input", "fixtures/p/cases"], 2)])
def test_show_draws_the_first_case_or_all_those_chosen(kit, options, drawn):
    kit.problem("print(3)", rules="def check(*_): pass")
    kit.write("fixtures/p/cases/b.in", "1")
    assert kit.command("show", "p", *options)[1].count("input:") == drawn


@pytest.mark.parametrize("options", [[], ["--input", "-"]])
def test_any_input_needs_no_folder_and_no_answer_and_all_is_shown(kit, options):
    source = "import sys\nfor n in range(int(input())): print(n); print(-n, file=sys.stderr)"
    kit.type("\ufeff30000\r\n")
    status, out, _ = kit.command("show", kit.write("main.py", source), *options)
    assert status == 0
    for sign in (1, -1):
        assert "".join(f"{sign * n}\n" for n in range(30_000)) in out


@pytest.mark.parametrize("subject", [["p"], ["template.py", "--judge", "LintCode"]])
def test_a_method_takes_the_pages_notation_and_what_it_prints_is_shown(kit, subject):
    kit.paste("class Solution:\n def f(self, head, k): print('k is', k); return head.next", "", "")
    kit.type("k = 2, head = 1->5->null")
    status, out, _ = kit.command("show", *subject, "--input", "-")
    assert status == 0
    assert "output:\n5->null\nstderr:\nk is 2\n" in out


def test_what_was_printed_before_a_time_out_is_shown(kit):
    kit.problem("print('so far')\nwhile True: pass", "time_limit = 0.2")
    status, out, _ = kit.command("show", "p")
    assert (status, "output:\nso far\n" in out, "Fatal" in out) == (1, True, False)


def test_an_illegal_input_is_run_and_then_called_illegal(kit):
    kit.problem("print(42)", rules="def validate(text): return 'too small'")
    status, out, _ = kit.command("show", "p")
    assert (status, "output:\n42\n" in out, "too small" in out) == (2, True, True)


def test_on_an_input_too_large_for_the_reference_the_time_is_shown_with_no_verdict(kit):
    kit.problem("input(); print(3)", "time_limit = 0.3")
    burn = "import time\nwhile n == '9' and time.process_time() < 1: pass"
    kit.reference(f"n = input()\n{burn}\nprint(3)")
    status, out, _ = kit.command("show", "p", "--input", kit.write("large.in", "9"))
    assert (status, "AC" in out) == (0, False)
    assert out.index("output:\n3\n") < out.index("It ran in") < out.index("too large for the ref")
