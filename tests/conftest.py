"""Miniature kits for the harness's tests."""

import io
import json
import textwrap

import pytest

from judge_io import cli
from judge_io.running import cores
from judge_io.stress import driver, ladder, screen, shrinking, small
from judge_io.stress.answers import Allowance
from judge_io.stress.recipes import RANDOM
from tests.project import is_ours, is_test_of_our_solution, problem_of

SHORT_LADDER = {"MIDDLE_SCALES": [], "LOWERED_TO": [], "SHAPES": [RANDOM]}
WHOLE_LADDER = {name: getattr(ladder, name) for name in SHORT_LADDER}


class Kit:
    """A temporary kit, and the command line run inside it."""

    def __init__(self, root, capsys, monkeypatch):
        self.root, self.capsys, self.monkeypatch = root, capsys, monkeypatch

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
        return path

    def problem(self, solution, toml="", text="1 2\n", answer="3\n", rules=None):
        """The problem `p`, with the one case `a`."""
        self.write("fixtures/p/problem.toml", toml)
        self.write("solutions/p.py", solution)
        for name, content in (("cases/a.in", text), ("cases/a.out", answer), ("rules.py", rules)):
            if content is not None:
                self.write(f"fixtures/p/{name}", content)

    def reference(self, source):
        """The reference of `p`. Its comment keeps it from being a copy of the solution."""
        return self.write("solutions/reference/p.py", f"{textwrap.dedent(source)}\n# the reference")

    def paste(self, template, text, answer, *options):
        """The problem `p`, as a user starts it from a LintCode page."""
        status, _, errors = self.command("new", "p", self.write("template.py", template), *options)
        assert status == 0, errors
        self.write("fixtures/p/cases/sample.in", text.encode())
        self.write("fixtures/p/cases/sample.out", answer.encode())

    def add_setting(self, line):
        with (self.root / "fixtures/p/problem.toml").open("a") as file:
            file.write(f"\n{line}\n")

    def type(self, text):
        self.monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))

    def command(self, *arguments):
        status = cli.main([str(argument) for argument in arguments])
        return status, *self.capsys.readouterr()

    def json(self, *arguments):
        status, out, _ = self.command(*arguments, "--json")
        result = json.loads(out)
        assert status == {"AC": 0, "JE": 2}.get(result["verdict"], 1)
        return result

    def case(self, *arguments):
        """What `run p` says of its first case."""
        return self.json("run", "p", *arguments)["problems"][0]["cases"][0]


@pytest.fixture
def shipped_kit(tmp_path, monkeypatch, capsys):
    """A kit with every setting as users have it."""
    root = tmp_path / "my 题目"  # every test gets a space and Chinese in its path
    root.mkdir()
    monkeypatch.chdir(root)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Kit(root, capsys, monkeypatch)


@pytest.fixture
def kit(shipped_kit, monkeypatch):
    """A kit that is quick: it has one core, 150 small inputs, one large one and short waits."""
    for name, shorter in SHORT_LADDER.items():
        monkeypatch.setattr(ladder, name, shorter)
    monkeypatch.setattr(cores, "core_count", lambda: 1)  # the tests have the cores already
    monkeypatch.setattr(screen, "WARM_SECONDS", 0.3)
    monkeypatch.setattr(driver, "BRUTE_FORCE", Allowance(0.4, 0.5, 5))
    for budget in ("BUDGET", "LOOSE_BUDGET"):
        monkeypatch.setattr(small, budget, getattr(small, budget)._replace(inputs=150))
    return shipped_kit


@pytest.fixture
def middle_sizes(kit, monkeypatch):
    monkeypatch.setattr(ladder, "MIDDLE_SCALES", WHOLE_LADDER["MIDDLE_SCALES"])
    monkeypatch.setattr(ladder, "SHAPES", WHOLE_LADDER["SHAPES"][:6])


@pytest.fixture
def every_shape(kit, monkeypatch):
    for name in ("SHAPES", "LOWERED_TO"):
        monkeypatch.setattr(ladder, name, WHOLE_LADDER[name])


@pytest.fixture
def no_shrinking(monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)


def pytest_collection_modifyitems(items):
    for item in filter(is_test_of_our_solution, items):
        if not is_ours(problem_of(item)):
            item.add_marker(pytest.mark.skip(reason="the submission is the user's own"))
