"""What a judge would refuse in a Python source before it runs."""

import ast
import importlib.util
import re
import sys
import warnings
from collections.abc import Iterator

import vermin

from judge_io.errors import CompileError
from judge_io.programs.interpreter import minor_version

Feature = tuple[int, str, str]  # a line, what it uses, and the Python that brought that in
MAX_COMPLAINTS = 5
COMMA_NEXT = re.compile(rb"(?:[\s)\\]|#[^\n]*+)*+,")


def foreign_imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = ["." * node.level + (node.module or "")]
        else:
            continue
        for name in names:
            if name.partition(".")[0] not in sys.stdlib_module_names:
                yield node.lineno, f"{name} is not in the standard library"


def found_by_vermin(text: str) -> Iterator[Feature]:
    config = vermin.Config()
    config.set_format(vermin.formats.from_name("parsable"))
    config.set_parse_comments(False)  # the judge will not honour "# novermin"
    # Python evaluates `def f(a: list[int])`, unless this import tells it not to.
    config.set_eval_annotations("from __future__ import annotations" not in text)
    for row in vermin.visit(text, config, path="").output_text().splitlines():
        _, line, _, _, needed, feature = row.split(":", 5)
        if re.fullmatch(r"3\.\d+", needed):
            yield int(line or 1), feature, needed


def is_bare_starred_tuple(node: ast.AST | None) -> bool:
    return (
        isinstance(node, ast.Tuple)
        and any(isinstance(item, ast.Starred) for item in node.elts)
        and (node.lineno, node.col_offset) == (node.elts[0].lineno, node.elts[0].col_offset)
    )


def missed_by_vermin(tree: ast.AST, text: str) -> Iterator[Feature]:
    """Newer syntax that shows in the punctuation alone, such as `1_000` and `def f(*args,)`."""
    lines = text.encode().split(b"\n")  # the tree's columns count UTF-8 bytes
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) in (int, float, complex):
            if b"_" in lines[node.lineno - 1][node.col_offset : node.end_col_offset]:
                yield node.lineno, "an underscore in a number", "3.6"
        elif isinstance(node, ast.arguments) and (node.vararg or node.kwarg or node.kwonlyargs):
            parts = (node.vararg, node.kwarg, *node.kwonlyargs, *node.kw_defaults)
            line, column = max((p.end_lineno or 1, p.end_col_offset or 0) for p in parts if p)
            if COMMA_NEXT.match(b"\n".join(lines[line - 1 :]), column):
                yield line, "a closing comma after * or ** parameters", "3.6"
        elif isinstance(node, ast.Return | ast.Yield) and is_bare_starred_tuple(node.value):
            yield node.lineno, "* after return or yield, without parentheses,", "3.8"
        elif isinstance(node, ast.For) and is_bare_starred_tuple(node.iter):
            yield node.lineno, "* after for ... in, without parentheses,", "3.9"
        elif isinstance(node, ast.Subscript) and is_bare_starred_tuple(node.slice):
            yield node.lineno, "* in an index, without parentheses,", "3.11"


def check_python(source: bytes, name: str, judges_python: str) -> None:
    """Raise CompileError, with the lines, if that version of Python could not run the source."""
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, name, "exec", dont_inherit=True)
            text = importlib.util.decode_source(source)
            tree = ast.parse(text)
            features = [*found_by_vermin(text), *missed_by_vermin(tree, text)]
        except (SyntaxError, ValueError) as error:
            line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
            raise CompileError(f"{name}, line {line}: {type(error).__name__}: {cause}") from None
        except (RecursionError, MemoryError):
            raise CompileError(f"{name} is nested too deeply to check") from None
    complaints = {
        (line, f"{feature} needs Python {needed}, and the judge has {judges_python}")
        for line, feature, needed in features
        if minor_version(needed) > minor_version(judges_python)
    }
    complaints.update(foreign_imports(tree))
    if complaints:
        first = sorted(complaints)[:MAX_COMPLAINTS]
        raise CompileError("\n".join(f"{name}, line {line}: {what}" for line, what in first))
