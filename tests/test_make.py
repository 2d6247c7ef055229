"""The Makefile, and what `make test` says of a submission."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.project import ROOT, is_ours, submission


def run(*command):
    """Without what the make that runs these tests hands down."""
    env = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def test_make_alone_lists_the_targets():
    listing = run("make", "-C", ROOT).stdout
    assert all(f"make {target} " in listing for target in ("judge", "test", "stress", "prove"))
    assert (
        listing.index("make copy") < listing.index("For changing the kit") < listing.index("lint")
    )


def test_an_old_python_is_refused_plainly(kit):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, kit.root)
    result = run("make", "judge", "PYTHON=false")
    assert result.returncode
    assert "needs Python 3.11 or later" in result.stderr
    assert not (kit.root / ".venv").exists()


def test_a_module_of_the_users_in_the_clone_does_not_hide_a_standard_one(kit):
    shutil.copy(ROOT / "Makefile", kit.root)
    shutil.copytree(ROOT / "judge_io", kit.root / "judge_io")
    for name in ("pyproject.toml", ".venv/has-kit"):
        kit.write(name, "")
    # As in a clone's own .venv, the package is found in the clone, after the standard library.
    start = "import sys; sys.path.insert(0, '.'); import judge_io; del sys.path[0], sys.argv[1:3]"
    code = f"{start}; from judge_io.__main__ import main; sys.exit(main())"
    kit.write(".venv/bin/python", f'#!/bin/sh\nexec "{sys.executable}" -c "{code}" "$@"').chmod(
        0o755
    )
    for name in ("random", "math", "argparse"):
        kit.write(f"{name}.py", "raise SystemExit('the wrong module')")
    kit.problem("", rules="import random\ndef validate(text): random.random()")
    kit.write("my file.py", "print(3)")
    result = run("make", "judge", "PROBLEM=p", "FILE=my file.py")
    assert result.returncode == 0, result.stdout + result.stderr


def ready_lines(kit, *options):
    """What pytest ends with, in a copy of the project that has the kit's files."""
    for name in ("tests", "solutions", "fixtures"):
        shutil.copytree(
            ROOT / name, kit.root / name, dirs_exist_ok=True, copy_function=keep_the_kits
        )
    command = ["-m", "pytest", "-q", "-o", "pythonpath=.", "--color=no", "-m", "not bundled"]
    tests = ["tests/solutions", "tests/fixtures/test_wrong.py"]
    shutil.copy(ROOT / "pyproject.toml", kit.root)
    result = run(sys.executable, *command, *tests, *options)
    return result.returncode, result.stdout.splitlines()[-1]


def keep_the_kits(source, target):
    is_unneeded = "/cases/" in source and "/sample" not in source
    if not Path(target).exists() and not is_unneeded:
        shutil.copy(source, target)


def test_a_right_attempt_of_the_users_own_is_ready(kit):
    source = (ROOT / "solutions/uva10181.py").read_text().replace("unpack_weights", "my_weights")
    kit.write("solutions/uva10181.py", source + "#" * 9000)
    rules = (ROOT / "fixtures/uva10181/rules.py").read_text()
    few_inputs = "def generate(rng): return as_batch([wander(rng, rng.size(1, 3), False)])"
    kit.write("fixtures/uva10181/rules.py", f"{rules}\n{few_inputs}")
    status, line = ready_lines(kit, "--problem", "uva10181")
    assert status == 0
    assert line.startswith("solutions/uva10181.py: ready to submit: ")


@pytest.mark.skipif(not is_ours("lintcode1749"), reason="the submission is the user's own")
def test_a_file_of_ours_that_cannot_be_pasted_is_not_ready(kit):
    kit.write("solutions/lintcode1749.py", submission("lintcode1749").read_bytes() + b"#" * 9000)
    kit.write("fixtures/lintcode1749/rules.py", "")
    kit.write("solutions/reference/lintcode1749.py", submission("lintcode1749").read_bytes())
    status, line = ready_lines(kit, "--problem", "lintcode1749", "-k", "pasted or three_checks")
    assert status == 1
    assert "NOT ready to submit: 1 test of tests/solutions/lintcode1749 failed" in line


@pytest.mark.parametrize(
    ("body", "status", "answer"),
    [("a[0]", 0, "not known to be ready: "), ("0", 1, "NOT ready to submit: WA on sample")],
)
def test_make_test_ends_with_the_answer_that_copy_gives(kit, body, status, answer):
    method = "class Solution:\n def f(self, a): return {}"
    kit.paste(method.format(body), "[3,5,4]", "3")
    kit.reference(method.format("min(a)"))
    copied, _, errors = kit.command("copy", "p")
    assert ready_lines(kit, "--problem", "p") == (copied, errors.splitlines()[-1])
    assert (copied, errors.splitlines()[-1].startswith(f"solutions/p.py: {answer}")) == (
        status,
        True,
    )


def test_the_users_wrong_solutions_are_tried(kit):
    kit.problem("print(3)")
    kit.write("fixtures/p/wrong/wa_passes.py", "print(3)")
    status, line = ready_lines(kit, "--problem", "p")
    assert (status, "NOT ready to submit: 1 test of fixtures/p/wrong failed" in line) == (1, True)
