"""The classes that a template expects the judge to provide."""

import ast
import builtins
import re
import typing

DESCRIBED = re.compile(r"(?m)^[# \t]*class ([A-Z]\w*)(?:\(\w*\))?:")


def defined_in(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
                names.add(name)
            case ast.ImportFrom() if node.module != "lintcode":
                names.update(alias.asname or alias.name for alias in node.names)
    return names


def classes_expected(tree: ast.Module, owner: ast.ClassDef, text: str) -> list[str]:
    """Those that are described above the class, imported, inherited or named as a type."""
    names = DESCRIBED.findall("\n".join(text.split("\n")[: owner.lineno]))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "lintcode":
            names += [alias.name for alias in node.names]
    types = [node.annotation for node in ast.walk(owner) if isinstance(node, ast.arg)]
    for expression in filter(None, [*owner.bases, *types]):
        names += [node.id for node in ast.walk(expression) if isinstance(node, ast.Name)]
    known = defined_in(tree) | vars(builtins).keys() | vars(typing).keys()
    # A Solution in a comment is an earlier attempt.
    return [
        name
        for name in names
        if name[0].isupper() and name not in known and not name.startswith("Solution")
    ]
