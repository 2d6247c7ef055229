"""Miniature kits for the harness's tests, and the closing line about each submission."""

import io
import json
import textwrap
from collections import defaultdict

import pytest

from judge_io import cli
from judge_io.stressing import seeds
from tests.project import FOLDERS, ROOT, case_names, is_ours, submission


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
    # The tests have the cores already, and each lane and each batch starts several processes.
    monkeypatch.setattr(seeds, "core_count", lambda: 1)
    monkeypatch.setattr(seeds, "FIRST_BATCH", 100)
    return Kit(root, capsys, monkeypatch)


def pytest_addoption(parser):
    parser.addoption("--problem", metavar="ID", help="run only what bears on this submission")


def chosen_folders(config):
    name = config.getoption("problem")
    folders = [folder for folder in FOLDERS if name in (None, folder.name)]
    if name and not folders:
        known = ", ".join(folder.name for folder in FOLDERS)
        raise pytest.UsageError(f"no problem {name!r}; the problems are {known}")
    return folders


def bearing(item):
    """How a test bears on a submission's being ready, and on which one's."""
    if item.path == ROOT / "tests/test_cases.py":
        return "case of" if item.originalname == "test_case" else "stress of", item.callspec.params[
            "folder"
        ].name
    if item.path.parent.parent == ROOT / "tests/solutions":
        return "test of", item.path.parent.name
    return None, None


def pytest_collection_modifyitems(config, items):
    for item in items:
        how, name = bearing(item)
        item.user_properties.append((str(how), name))
        if how == "test of" and not is_ours(name):
            item.add_marker(pytest.mark.skip(reason="the submission is the user's own"))
    if config.getoption("problem"):
        (folder,) = chosen_folders(config)
        items[:] = [item for item in items if bearing(item)[1] == folder.name]


def readiness(folder, outcomes, bases):
    cases, total = outcomes["case of", folder.name], len(case_names(folder))
    if failed := sum(outcome != "passed" for outcome in cases):
        return f"NOT ready to submit: {failed} of {total} cases failed"
    if len(cases) < total:
        return f"not known to be ready: only {len(cases)} of {total} cases ran"
    if failed := sum(outcome != "passed" for outcome in outcomes["test of", folder.name]):
        return f"NOT ready to submit: it passes every case, but fails {failed} other tests"
    if folder.name in bases:
        return f"ready to submit: all {total} cases passed; {bases[folder.name]}"
    if outcomes["stress of", folder.name]:
        return "NOT ready to submit: it passes each case, but fails beyond them, as shown above"
    return "not known to be ready: nothing was tried beyond the cases"


@pytest.hookimpl(trylast=True)
def pytest_unconfigure(config):
    """After pytest's own last line, so that these are the last thing on the screen."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if not reporter or not reporter.stats:
        return
    outcomes, bases = defaultdict(list), {}
    for outcome in ("passed", "failed", "error"):
        for report in reporter.stats.get(outcome, []):
            properties = dict(getattr(report, "user_properties", []))
            for key in properties.items():
                outcomes[key].append(outcome)
            if "basis" in properties:
                bases[properties["stress of"]] = properties["basis"]
    for folder in chosen_folders(config):
        line = readiness(folder, outcomes, bases)
        ready = line.startswith("ready")
        file = submission(folder.name).relative_to(ROOT)
        reporter.write_line(f"{file}: {line}", green=ready, red=not ready)
