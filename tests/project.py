"""The project's own problems and files, as the tests reach them."""

import runpy
from pathlib import Path
from types import SimpleNamespace

from judge_io.errors import JudgeError
from judge_io.problems.cases import cases_in
from judge_io.problems.finding import problem_folders

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = problem_folders(ROOT)


def load(path):
    """The names that a Python file of the project defines."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / path)))


def case_names(folder):
    """A broken folder has one name, so that it gets a failing test and not none."""
    try:
        return [case.name for case in cases_in(folder / "cases")]
    except JudgeError:
        return ["cases"]
