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
    kept = "PATH", "HOME", "TMPDIR", "XDG_CACHE_HOME"
    env = {name: os.environ[name] for name in kept if name in os.environ}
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


def make_test(kit, *variables):
    """The status and the lines of `make test`, in a copy of the project with the kit's files."""
    for name in ("tests", "solutions", "fixtures"):
        shutil.copytree(
            ROOT / name, kit.root / name, dirs_exist_ok=True, copy_function=keep_the_kits
        )
    for name in ("pyproject.toml", "Makefile"):
        shutil.copy(ROOT / name, kit.root)
    kit.write("bin/python", f'#!/bin/sh\nexec "{sys.executable}" "$@"').chmod(0o755)
    result = run("make", "test", "--old-file=.venv/has-test", "BIN=bin", *variables)
    lines = [line for line in result.stdout.splitlines() if not line.startswith("make")]
    return bool(result.returncode), lines


def keep_the_kits(source, target):
    is_unneeded = "/cases/" in source and "/sample" not in source
    if not Path(target).exists() and not is_unneeded:
        shutil.copy(source, target)


def test_a_right_attempt_of_the_users_own_is_ready(kit):
    source = (ROOT / "solutions/uva10181.py").read_text().replace("unpack_weights", "my_weights")
    kit.write("solutions/uva10181.py", source + "#" * 9000)
    rules = (ROOT / "fixtures/uva10181/rules.py").read_text()
    few_inputs = "def generate(rng): return as_batch([GOAL] * rng.size(1, 3))"
    kit.write("fixtures/uva10181/rules.py", f"{rules}\n{few_inputs}")
    has_failed, lines = make_test(kit, "PROBLEM=uva10181")
    assert not has_failed
    assert lines[-1].startswith("solutions/uva10181.py: ready to submit: ")


@pytest.mark.skipif(not is_ours("lintcode1749"), reason="the submission is the user's own")
def test_a_file_of_ours_that_cannot_be_pasted_is_not_ready_and_comes_last(kit):
    kit.write("solutions/lintcode1749.py", submission("lintcode1749").read_bytes() + b"#" * 9000)
    kit.write("fixtures/lintcode1749/rules.py", "")
    kit.write(
        "fixtures/uva10181/rules.py",
        (ROOT / "fixtures/uva10181/rules.py").read_text() + "del generate",
    )
    for name in ("lintcode1749.py", "lintcode1749.pruned.py"):
        kit.write(
            f"solutions/reference/{name}", submission("lintcode1749").read_bytes() + b"#" * 9000
        )
    has_failed, (*_, passes, fails) = make_test(kit)
    assert (has_failed, passes.startswith("solutions/uva10181.py: passes so far")) == (True, True)
    assert "lintcode1749.py: NOT ready to submit: test_pasting.py failed" in fails


def test_make_test_ends_with_the_answer_that_copy_gives(kit):
    kit.problem("input(); print(3)")
    has_failed, lines = make_test(kit, "PROBLEM=p")
    assert (has_failed, lines[-1]) == (False, kit.command("copy", "p")[2].splitlines()[-1])


@pytest.mark.parametrize("problem", [["PROBLEM=p"], []])
def test_make_test_checks_the_file_that_is_named(kit, problem):
    kit.problem("input(); print(3)")
    kit.write("my/p.py", "input(); print(4)")
    has_failed, lines = make_test(kit, *problem, "FILE=my/p.py")
    assert (has_failed, lines[-1]) == (True, "my/p.py: NOT ready to submit: WA on a")


def test_the_users_wrong_solutions_are_tried(kit):
    kit.problem("print(3)")
    kit.write("fixtures/p/wrong/wa_passes.py", "print(3)")
    has_failed, lines = make_test(kit, "PROBLEM=p")
    assert (has_failed, "NOT ready to submit: " in lines[-1], "wa_passes" in lines[-1]) == (
        True,
        True,
        True,
    )


@pytest.mark.parametrize("words", ["test-all FILE=a.py", "lint PROBLEM=p", "judge PAGE=-"])
def test_a_target_refuses_a_variable_that_it_would_ignore(words):
    result = run("make", "-n", "-C", ROOT, *words.split())
    assert (result.returncode, " takes no " in result.stderr) == (2, True)
