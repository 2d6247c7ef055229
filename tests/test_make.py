"""The Makefile, and what `make test` says of a submission."""

import shutil
import subprocess
import sys

from tests.project import ROOT


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_make_alone_lists_the_targets():
    listing = run("make", "-C", ROOT).stdout
    assert all(f"make {target} " in listing for target in ("judge", "test", "stress", "prove"))


def test_an_old_python_is_refused_plainly(kit):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, kit.root)
    result = run("make", "judge", "PYTHON=false")
    assert result.returncode
    assert "needs Python 3.11 or later" in result.stderr
    assert not (kit.root / ".venv").exists()


def test_pytest_ends_by_saying_what_is_ready(kit):
    for name in ("conftest.py", "project.py", "test_cases.py"):
        kit.write(f"tests/{name}", (ROOT / "tests" / name).read_bytes())
    kit.problem("print(3)")
    kit.command("new", "q")
    result = run(sys.executable, "-m", "pytest", "-q", "-o", f"pythonpath=. '{ROOT}'", "--color=no")
    assert result.returncode == 1
    assert result.stdout.splitlines()[-2:] == [
        "solutions/p.py: ready to submit: all 1 cases passed",
        "solutions/q.py: NOT ready to submit: 1 of 1 cases failed",
    ]
