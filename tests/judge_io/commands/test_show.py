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
def test_it_draws_the_first_case_or_all_those_chosen(kit, options, drawn):
    kit.problem("print(3)", rules="def check(*_): pass")
    kit.write("fixtures/p/cases/b.in", "1")
    assert kit.command("show", "p", *options)[1].count("input:") == drawn
