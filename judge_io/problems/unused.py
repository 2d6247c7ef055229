"""Remarks on files and functions that a user has added, and that would be silently ignored."""

import ast
import difflib
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from judge_io.languages import is_refused, refusal_of
from judge_io.problems.answers import written_by_sources
from judge_io.problems.names import INPUT, read_name, read_names
from judge_io.problems.problem import Problem
from judge_io.results import JudgeError

FUNCTIONS = {"generate", "check", "validate", "shrink", "draw"}  # those that rules.py may define
# How alike two words must be. Less would find more misspellings, but take more helpers for them.
NEAR = 0.75


def is_like(function: str, ours: str) -> bool:
    """Is a word in the function's name a misspelling of `ours`, or an abbreviation of it?"""
    words = function.lower().split("_")
    is_short_for_it = any(len(word) >= 3 and ours.startswith(word) for word in words)
    return is_short_for_it or bool(difflib.get_close_matches(ours, words, cutoff=NEAR))


def misnamed_functions(rules: Path) -> Iterator[str]:
    """A remark on each function that nothing calls, and whose name is like one of FUNCTIONS."""
    tree = ast.parse(rules.read_bytes())
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for name, ours in sorted(product(defined - used - FUNCTIONS, FUNCTIONS - defined - used)):
        if is_like(name, ours):
            yield f"{name} in {os.path.relpath(rules)} is never called: did you mean {ours}?"


def own_outputs(problem: Problem, folder: Path) -> Iterator[str]:
    """A remark on each file that looks like a case's answer, but is written by a source."""
    if not (written := written_by_sources(folder)):
        return  # the usual case, which need not pay for a second search for the cases
    unanswered = {read_name(case.path).key for case in problem.own_cases() if not case.answer_path}
    for path, (_, key, role) in read_names(written).items():
        if key in unanswered and role != INPUT:
            yield f"{path} is no answer, since a source writes it. Put the true answer in {key}.txt"


def unused_in(problem: Problem) -> Iterator[str]:
    """A remark on each thing that the user may take to be in use, and that is not."""
    yield from map(refusal_of, filter(is_refused, problem.all_references))
    # An error in the rules or the cases is reported later, when they are used.
    with suppress(OSError, SyntaxError, ValueError):
        if problem.rules_file:
            yield from misnamed_functions(problem.rules_file)
    with suppress(OSError, JudgeError):
        if problem.lone_file:
            yield from own_outputs(problem, problem.lone_file.parent)
