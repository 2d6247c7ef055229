"""The project's own problems and files, as the tests reach them."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from judge_io.problems.cases import cases_in
from judge_io.problems.problem import Problem, problem_folders
from judge_io.stress.recipes import FULL_SIZE, SHAPES, Recipe, small_recipe
from judge_io.stress.rng import Rng

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = problem_folders(ROOT)
SHAPES_BY_NAME = {shape.name: shape for shape in SHAPES}
OUR_FUNCTIONS = {
    "uva10181": {"unpack_weights", "moves_from", "search", "answer"},
    "lintcode1749": {"can_sort", "meet_halfway", "fewest_steps"},
}


def load(path, in_scope=None):
    """The names that a Python file of the project defines."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / path), in_scope))


def started(seed, shape=None, **changes):
    """The `rng` that a generator gets for a seed: of a small input, or of a shape at full size."""
    rng, recipe = Rng(), small_recipe(seed)
    if shape:
        recipe = Recipe(seed, FULL_SIZE, SHAPES_BY_NAME[shape]._replace(**changes))
    rng.begin(*recipe)
    return rng


def is_test_of_our_solution(item):
    return item.path.parent.parent == ROOT / "tests/solutions"


def problem_of(item):
    """The ID of the problem that a test is about, if it is about one."""
    if item.path.name == "test_wrong.py" and isinstance(file := item.callspec.params["file"], Path):
        return file.parent.parent.name
    return item.path.parent.name if is_test_of_our_solution(item) else None


def submission(name):
    return Problem(name, ROOT / "fixtures" / name).submission


@cache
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
