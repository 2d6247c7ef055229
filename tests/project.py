"""The project's own problems and files, as the tests reach them."""

import ast
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

from judge_io.problems.cases import cases_in
from judge_io.problems.problem import Problem, problem_folders
from judge_io.stress.rng import Rng, Step

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = problem_folders(ROOT)
OUR_FUNCTIONS = {
    "uva10181": {"unpack_weights", "moves_from", "search", "answer"},
    "lintcode1749": {"can_sort", "meet_halfway", "fewest_steps"},
}


def load(path, in_scope=None):
    """The names that a Python file of the project defines."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / path), in_scope))


def started(seed, shape=None, **more):
    """The `rng` that a generator gets for a seed."""
    rng = Rng()
    rng.begin(seed, shape and Step(shape, **more))
    return rng


def submission(name):
    return Problem(name, ROOT / "fixtures" / name).submission


def is_ours(name):
    """A user may put an attempt in its place. That answers to the cases, and to nothing else."""
    try:
        tree = ast.parse(submission(name).read_bytes())
    except (OSError, SyntaxError, ValueError):
        return False
    return OUR_FUNCTIONS[name] <= {getattr(node, "name", None) for node in tree.body}


def bundled_cases(name):
    """Without those that a user has added."""
    files = cases_in(ROOT / "fixtures" / name / "cases")
    return [file.read() for file in files if re.match(r"\d\d-|sample", file.name)]
