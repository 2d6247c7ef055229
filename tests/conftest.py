"""Miniature kits for the harness's tests, and the closing line about each submission."""

import io
import json
import textwrap
from collections import Counter

import pytest

from judge_io import cli
from judge_io.reporting.notices import COLOURS
from judge_io.reporting.terminal import escaped
from judge_io.results import Answer
from judge_io.running import warm
from judge_io.stress import cores, ladder, session, shrinking, supply
from judge_io.stress.ladder import REACHES
from judge_io.text import counted
from tests.project import FOLDERS, ROOT, is_ours, submission

WIDEST_SEEDS = supply.Supply.widest_seeds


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
def kit(tmp_path, monkeypatch, capsys):
    root = tmp_path / "my 题目"  # every test gets a space and Chinese in its path
    root.mkdir()
    monkeypatch.chdir(root)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cores, "core_count", lambda: 1)  # the tests have the cores already
    monkeypatch.setattr(warm, "BATCH_SECONDS", 0.3)  # an input that hangs costs this much more
    # These two are slow, so a test that needs them asks for `middle_sizes` or `scouting`.
    monkeypatch.setattr(ladder, "REACHES", [])
    monkeypatch.setattr(supply.Supply, "widest_seeds", lambda _, seed, shape: [seed])
    monkeypatch.setattr(supply, "LARGE_INPUT_SECONDS", 0.5)
    monkeypatch.setattr(supply, "LADDER_SECONDS", 1)
    for budget in ("STEADY", "LOOSE"):
        monkeypatch.setattr(session, budget, getattr(session, budget)._replace(seeds=300))
    return Kit(root, capsys, monkeypatch)


@pytest.fixture
def middle_sizes(kit, monkeypatch):
    monkeypatch.setattr(ladder, "REACHES", REACHES)


@pytest.fixture
def scouting(kit, monkeypatch):
    monkeypatch.setattr(supply.Supply, "widest_seeds", WIDEST_SEEDS)


@pytest.fixture
def no_shrinking(monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)


def pytest_addoption(parser):
    parser.addoption("--problem", metavar="ID", help="run only what bears on this submission")


def chosen_folders(config):
    name = config.getoption("problem")
    folders = [folder for folder in FOLDERS if name in (None, folder.name)]
    if name and not folders:
        known = ", ".join(folder.name for folder in FOLDERS)
        raise pytest.UsageError(f"no problem {name!r}; the problems are {known}")
    return folders


def problem_of(item):
    """The problem that a test is about, if it is about one."""
    params = item.callspec.params if hasattr(item, "callspec") else {}
    if item.path.name == "test_readiness.py" and "folder" in params:
        return params["folder"].name
    if item.path.name == "test_wrong.py" and "file" in params:
        return params["file"].parent.parent.name
    return item.path.parent.name if is_test_of_our_solution(item) else None


def is_test_of_our_solution(item):
    return item.path.parent.parent == ROOT / "tests/solutions"


def pytest_collection_modifyitems(config, items):
    for item in items:
        item.user_properties.append(("problem", problem_of(item)))
        if is_test_of_our_solution(item):
            item.user_properties.append(("is of our solution", True))
            if not is_ours(problem_of(item)):
                item.add_marker(pytest.mark.skip(reason="the submission is the user's own"))
    if config.getoption("problem"):
        (folder,) = chosen_folders(config)
        items[:] = [item for item in items if problem_of(item) == folder.name]


def checks_and_answer(name, reports):
    """What the three checks printed about a problem's submission, and the closing line."""
    checks, line, failed = "", f"{Answer.NOT_KNOWN}: it was not judged", Counter()
    for report in reports:
        properties = dict(getattr(report, "user_properties", []))
        if properties.get("problem") != name:
            continue
        checks, line = properties.get("checks", checks), properties.get("readiness", line)
        if report.failed:
            failed["is of our solution" in properties] += 1
    if line.startswith(Answer.NOT_READY) or not failed:
        return checks, line
    where = f"tests/solutions/{name}" if failed[True] else f"fixtures/{name}/wrong"
    count = counted(failed[True] or failed[False], "test")
    return checks, f"{Answer.NOT_READY}: {count} of {where} failed, as shown above"


@pytest.hookimpl(trylast=True)
def pytest_unconfigure(config):
    """After pytest's own last line, so that these are the last thing on the screen."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if not reporter or not reporter.stats:
        return
    reports = [
        each for key in ("passed", "failed", "error") for each in reporter.stats.get(key, [])
    ]
    for folder in chosen_folders(config):
        checks, line = checks_and_answer(folder.name, reports)
        file = submission(folder.name).relative_to(ROOT)
        reporter.write(f"\n{checks}")
        reporter.write_line(escaped(f"{file}: {line}"), **{COLOURS[line.partition(":")[0]]: True})
