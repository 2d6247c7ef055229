import re

import pytest

from tests.project import ROOT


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


def test_the_example_in_the_docs(kit):
    """Do as the page says: write each file that it shows, and run each command."""
    page = (ROOT / "docs/adding-a-problem.md").read_text().split("\n## ")[1]
    blocks = re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL)
    commands = []
    for name, language, text in blocks:
        if language != "sh":
            kit.write(name, text)
            continue
        for line in text.splitlines():
            commands.append(line.split()[1])
            assert kit.command(*line.split()[1:])[0] == 0, line
    assert commands == ["new", "run", "stress"]
