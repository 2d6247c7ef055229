"""A method's name, parameters and types, as `signatures` in problem.toml gives them."""

import ast
import re
from typing import NamedTuple

CONSTRUCTOR = "__init__"
TYPE = re.compile(r"[A-Za-z_][\w.]*+(?:(?:\[|\]*+(?:, | \| ))[A-Za-z_][\w.]*+)*+\]*+")


class Signature(NamedTuple):
    name: str
    parameters: dict[str, str]  # each parameter's type as written, or "" if that is not known
    returns: str = ""

    def __str__(self) -> str:
        parts = (f"{name}: {kind}" if kind else name for name, kind in self.parameters.items())
        call = f"{self.name}({', '.join(parts)})"
        return f"{call} -> {self.returns}" if self.returns else call


def type_as_written(annotation: ast.expr | None) -> str:
    """An annotation's text without any quotes, or "" if it is prose and not a type."""
    text = ast.unparse(annotation).replace("'", "").replace(", ...", "") if annotation else ""
    return text if TYPE.fullmatch(text) else ""


def signature_of(function: ast.FunctionDef) -> Signature:
    """Read a function's signature. A parameter with a default is the user's own, so is left out."""
    arguments = [*function.args.posonlyargs, *function.args.args]
    required = arguments[: len(arguments) - len(function.args.defaults)]
    types = {
        each.arg: type_as_written(each.annotation)
        for each in required
        if each.arg not in ("self", "cls")
    }
    return Signature(function.name, types, type_as_written(function.returns))


def parse_signature(text: str) -> Signature | None:
    try:
        (function,) = ast.parse(f"def {text}: pass").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return signature_of(function) if isinstance(function, ast.FunctionDef) else None
