"""What a user has put in a problem, and that would otherwise be passed over in silence."""

import ast
import difflib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge_io.languages import is_refused, refusal_of
from judge_io.problems.nearby import cases_near
from judge_io.problems.problem import Problem
from judge_io.results import JudgeError

FUNCTIONS = ("generate", "check", "validate", "shrink", "draw")
HOW_TO_USE = "To judge an input, use run with --input. The answer to NAME.in is NAME.ans."
NEAR, MOST_NAMED = 0.75, 10


def is_like(word: str, ours: str) -> bool:
    is_short_for_it = len(word) >= 3 and ours.startswith(word)
    return is_short_for_it or difflib.SequenceMatcher(None, word, ours).ratio() >= NEAR


def misnamed_functions(rules: Path) -> Iterator[str]:
    """Those whose names are nearly ours, and that nothing in the file uses."""
    tree = ast.parse(rules.read_bytes())
    defined = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    missing = [name for name in FUNCTIONS if name not in {*defined, *used}]
    for name in (each for each in defined if each not in {*used, *FUNCTIONS}):
        words = name.lower().split("_")
        for ours in [each for each in missing if any(is_like(word, each) for word in words)][:1]:
            yield f"{name} in {os.path.relpath(rules)} is never called: did you mean {ours}?"


def unused_in(problem: Problem, uses_nearby_cases: bool) -> Iterator[str]:
    yield from map(refusal_of, filter(is_refused, problem.all_references))
    with suppress(OSError, SyntaxError, ValueError):  # loading the rules will say what is wrong
        yield from misnamed_functions(problem.rules_file) if problem.rules_file else ()
    with suppress(JudgeError):  # and so will reading the cases
        near = cases_near(problem.lone_file) if problem.lone_file and uses_nearby_cases else None
        if near and (near.own or problem.folder) and (unused := list(near.unused)):
            names = [os.path.relpath(path) for path in unused[:MOST_NAMED]]
            more = f" and {len(unused) - len(names)} more" if unused[MOST_NAMED:] else ""
            yield f"Not used: {', '.join(names)}{more}. {HOW_TO_USE}"
