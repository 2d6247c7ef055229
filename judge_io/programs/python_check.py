"""What a judge would refuse in a Python source before it runs."""

import ast
import importlib.util
import sys
import warnings
from collections.abc import Collection, Iterator

from judge_io.errors import CompileError
from judge_io.programs.interpreter import minor_version
from judge_io.programs.python_guards import Guards
from judge_io.programs.python_removals import modules_since_removed

MAX_COMPLAINTS = 5
Complaint = tuple[int, str]  # a line, and what is wrong there


def foreign_imports(tree: ast.AST, guards: Guards, modules: Collection[str]) -> Iterator[Complaint]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = ["." * node.level + (node.module or "")]
        else:
            continue
        for name in names if node.lineno not in guards.lines else ():
            if name.partition(".")[0] not in sys.stdlib_module_names and name not in modules:
                yield node.lineno, f"{name} is not in the standard library"


def too_new(tree: ast.AST, text: str, guards: Guards, judges_python: str) -> Iterator[Complaint]:
    from judge_io.programs.python_features import features_needed  # vermin is slow to import

    for line, feature, needed in features_needed(tree, text, guards):
        if minor_version(needed) > minor_version(judges_python):
            yield line, f"{feature} needs Python {needed}, and the judge has {judges_python}"


def check_python(
    source: bytes, name: str, judges_python: str | None, modules: Collection[str] = ()
) -> None:
    """Raise CompileError, with the lines, if that version of Python could not run the source."""
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, name, "exec", dont_inherit=True)
            text = importlib.util.decode_source(source)
            tree = ast.parse(text)
            guards = Guards(tree)
            if judges_python:  # the run will fail, and say why
                modules = [*modules, *modules_since_removed(judges_python)]
            complaints = set(foreign_imports(tree, guards, modules))
            if judges_python:
                complaints.update(too_new(tree, text, guards, judges_python))
        except (SyntaxError, ValueError) as error:
            line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
            raise CompileError(f"{name}, line {line}: {type(error).__name__}: {cause}") from None
        except (RecursionError, MemoryError):
            raise CompileError(f"{name} is nested too deeply to check") from None
    if complaints:
        first = sorted(complaints)[:MAX_COMPLAINTS]
        raise CompileError("\n".join(f"{name}, line {line}: {what}" for line, what in first))
