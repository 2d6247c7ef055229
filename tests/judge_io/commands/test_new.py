import re

import pytest

from judge_io.problems.problem import load_problem


@pytest.mark.parametrize(
    ("options", "solution"),
    [
        ([], "print(int(input()) + int(input()))"),
        (["--method", "add"], "class Solution:\n def add(self, a, b): return a + b"),
    ],
)
def test_a_new_problem_passes_once_it_has_a_sample_and_a_solution(kit, options, solution):
    assert kit.command("new", "p", *options)[0] == 0
    assert kit.case()["verdict"] == "JE"
    kit.write("fixtures/p/cases/sample.in", "1\n2\n")
    kit.write("fixtures/p/cases/sample.out", "3\n")
    assert kit.case()["verdict"] == "RE"
    kit.write("solutions/p.py", solution)
    assert kit.case()["verdict"] == "AC"


def test_nothing_is_overwritten(kit):
    mine = kit.write("solutions/p.py", "mine")
    assert "kept    solutions/p.py" in kit.command("new", "p")[1]
    toml = kit.write("fixtures/p/problem.toml", "# mine")
    assert kit.command("new", "p")[0] == 2
    assert (mine.read_text(), toml.read_text()) == ("mine", "# mine")


@pytest.mark.parametrize("arguments", [["../p"], ["a b"], [""], ["p", "--method", "class"]])
def test_a_bad_name_creates_nothing(kit, arguments):
    assert kit.command("new", *arguments)[0] == 2
    assert not list(kit.root.iterdir())


@pytest.mark.parametrize(
    ("arguments", "time_limit", "language"),
    [
        (["uva673"], 3, "PYTH3 3.5.1"),
        (["lintcode1", "--method", "f"], 1, "Python3"),
        (["mine", "--judge", "UVa"], 3, "PYTH3 3.5.1"),
        (["hdu6171"], 1, "Python 3"),
    ],
)
def test_the_judge_comes_from_the_id_or_the_option(kit, arguments, time_limit, language):
    kit.command("new", *arguments)
    problem = load_problem(kit.root / "fixtures" / arguments[0])
    assert (problem.time_limit, problem.language) == (time_limit, language)


@pytest.mark.parametrize(
    ("body", "verdict"), [("print(3)", "AC"), ("print(4)", "WA"), ("print('word')", "WA")]
)
def test_the_examples_in_rules_work_once_uncommented(kit, body, verdict):
    kit.command("new", "p")
    rules = kit.root / "fixtures/p/rules.py"
    rules.write_text(re.sub(r"(?m)^# ?", "", rules.read_text()))
    kit.write("fixtures/p/cases/sample.in", "6")
    kit.write("fixtures/p/cases/sample.out", "2")
    kit.write("solutions/p.py", body)
    assert kit.case()["verdict"] == verdict
    assert "6 -> [" in kit.command("show", "p")[1]


def test_so_do_the_settings_in_problem_toml(kit):
    kit.command("new", "p")
    toml = kit.root / "fixtures/p/problem.toml"
    toml.write_text(re.sub(r"(?m)^# (\w+ =)", r"\1", toml.read_text()))
    assert load_problem(toml.parent).tolerance == 1e-6
