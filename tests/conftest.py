"""Miniature kits for the harness's tests, and the closing line about each submission."""

import json
import textwrap
from collections import defaultdict

import pytest

from judge_io import cli
from tests.project import FOLDERS, case_names


class Kit:
    """A temporary kit, and the command line run inside it."""

    def __init__(self, root, capsys):
        self.root, self.capsys = root, capsys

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
def kit(tmp_path, monkeypatch, capsys):
    root = tmp_path / "my 题目"  # every test gets a space and Chinese in its path
    root.mkdir()
    monkeypatch.chdir(root)
    return Kit(root, capsys)


def pytest_itemcollected(item):
    if item.path.name == "test_cases.py":
        item.user_properties.append(("case of", item.callspec.params["folder"].name))
    elif item.path.parent.name == "solutions":
        item.user_properties.append(("test of", item.path.stem.removeprefix("test_")))


def readiness(folder, outcomes):
    cases, total = outcomes["case of", folder.name], len(case_names(folder))
    if failed := sum(outcome != "passed" for outcome in cases):
        return f"NOT ready to submit: {failed} of {total} cases failed"
    if len(cases) < total:
        return f"not known to be ready: only {len(cases)} of {total} cases ran"
    if failed := sum(outcome != "passed" for outcome in outcomes["test of", folder.name]):
        return f"NOT ready to submit: it passes every case, but fails {failed} other tests"
    return f"ready to submit: all {total} cases passed"


@pytest.hookimpl(trylast=True)
def pytest_unconfigure(config):
    """After pytest's own last line, so that these are the last thing on the screen."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if not reporter or not reporter.stats:
        return
    outcomes = defaultdict(list)
    for outcome in ("passed", "failed", "error"):
        for report in reporter.stats.get(outcome, []):
            for key in getattr(report, "user_properties", []):
                outcomes[key].append(outcome)
    for folder in FOLDERS:
        line = readiness(folder, outcomes)
        ready = line.startswith("ready")
        reporter.write_line(f"solutions/{folder.name}.py: {line}", green=ready, red=not ready)
