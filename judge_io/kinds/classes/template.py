"""Reading the template that a LintCode page gives, or a solution written in it."""

import ast
import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge_io.errors import UsageError
from judge_io.kinds.classes.descriptions import described, helpers_in, says_no_result
from judge_io.kinds.classes.in_child.driver import plain_name
from judge_io.kinds.classes.types.shapes import HELPERS
from judge_io.problems.signature import CONSTRUCTOR, Signature, signature_of
from judge_io.problems.textfile import read_exactly, undo_editor, utf8

MAX_TEMPLATE_BYTES = 100_000
MAX_EMPTY_BODIES = 100
EMPTY_BODY = re.compile(r"expected an indented block after function definition on line (\d+)")


class Template(NamedTuple):
    source: bytes  # as it was saved, or else with `pass` in each empty body
    class_name: str
    method: str | None  # None for a design problem
    signatures: list[Signature]
    helpers: list[str]
    in_place: bool


class Method(NamedTuple):
    node: ast.FunctionDef
    notes: str  # the docstring or comments that go with it


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def with_pass(text: str, def_line: int, next_line: int) -> str:
    """Fill an empty body, below any comment that it has."""
    lines = io.StringIO(text).readlines()
    outer = indent_of(lines[def_line - 1])
    inside = (at for at in range(def_line, next_line) if lines[at].strip())
    last = max((at for at in inside if indent_of(lines[at]) > outer), default=def_line - 1)
    is_comment = lines[last].lstrip().startswith("#")
    lines.insert(last + 1, f"{indent_of(lines[last]) if is_comment else outer + '    '}pass\n")
    return "".join(lines)


def parsed(text: str, path: Path) -> tuple[ast.Module, str]:
    for added in range(MAX_EMPTY_BODIES):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(text), text
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", repr(error))
            if not (empty := EMPTY_BODY.match(cause)):
                raise UsageError(f"{path}, line {line - added}, is not Python: {cause}") from None
            text = with_pass(text, int(empty[1]), line)
    raise UsageError(f"{path} has over {MAX_EMPTY_BODIES} empty methods")


def methods_of(owner: ast.ClassDef, lines: list[str]) -> Iterator[Method]:
    start = owner.lineno
    for node in owner.body:
        if isinstance(node, ast.FunctionDef):
            above = "\n".join(lines[start : node.lineno - 1])
            yield Method(node, f"{above}\n{ast.get_docstring(node) or ''}")
            start = node.end_lineno or start


def names_used(nodes: list[ast.stmt], but: ast.AST) -> set[str]:
    parts = (part for node in nodes if node is not but for part in ast.walk(node))
    return {getattr(part, "attr", "") or getattr(part, "id", "") for part in parts}


def judged_class(tree: ast.Module, path: Path) -> ast.ClassDef:
    """Solution, or else the one class that is not there to serve another."""
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    if "Solution" in classes:
        return classes["Solution"]
    all_classes: list[ast.stmt] = list(classes.values())
    outermost = [
        node
        for name, node in classes.items()
        if name not in HELPERS and name not in names_used(all_classes, but=node)
    ]
    if len(outermost) != 1:
        found = ", ".join(node.name for node in outermost) or "none"
        raise UsageError(
            f"{path} should have class Solution, or one class to design; it has {found}"
        )
    return outermost[0]


def judged_methods(owner: ast.ClassDef, methods: list[Method], path: Path) -> list[Method]:
    """One method of Solution's, or else all the public ones of a design."""
    public = [each for each in methods if not each.node.name.startswith("_")]
    constructors = [each for each in methods if each.node.name == CONSTRUCTOR]
    if not public:
        raise UsageError(f"{path}: class {owner.name} has no method to call")
    bodies: list[ast.stmt] = [each.node for each in methods]
    entries = [each for each in public if each.node.name not in names_used(bodies, each.node)]
    documented = [each for each in public if "@param" in each.notes or "@return" in each.notes]
    chosen = [each for each in entries if each in documented] or documented or entries
    chosen = list({plain_name(each.node.name): each for each in chosen}.values())
    takes_arguments = any(signature_of(each.node).parameters for each in constructors)
    if owner.name != "Solution" or takes_arguments or (constructors and len(chosen) > 1):
        return [*constructors, *public]
    if len(chosen) != 1:
        names = ", ".join(each.node.name for each in chosen or public)
        raise UsageError(f"{path}: which of {names} is the problem's? Name it with --method")
    return chosen


def returns_a_result(node: ast.AST, first_parameter: str) -> bool:
    if isinstance(node, ast.Return):
        return node.value is not None and ast.unparse(node.value) not in ("None", first_parameter)
    inner = (
        child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.FunctionDef)
    )
    return any(returns_a_result(child, first_parameter) for child in inner)


def is_in_place(method: Method) -> bool:
    """Some templates say "@return: nothing" by mistake, so an annotation or the code overrules."""
    signature = signature_of(method.node)
    if signature.returns or not signature.parameters:
        return signature.returns == "None"
    first = next(iter(signature.parameters))
    return says_no_result(method.notes) and not returns_a_result(method.node, first)


def read_template(path: Path, method: str | None = None) -> Template:
    """Raises UsageError or JudgeError, with the file and the cause."""
    saved = read_exactly(path)
    if len(saved) > MAX_TEMPLATE_BYTES:
        raise UsageError(f"{path} is over the limit of {MAX_TEMPLATE_BYTES} bytes for a template")
    pasted = utf8(undo_editor(saved), str(path))
    tree, text = parsed(pasted, path)
    owner = judged_class(tree, path)
    methods = list(methods_of(owner, text.split("\n")))
    if method:
        chosen = [each for each in methods if plain_name(each.node.name) == plain_name(method)][-1:]
        if not chosen:
            raise UsageError(f"{path}: class {owner.name} has no method {method}")
    else:
        chosen = judged_methods(owner, methods, path)
        if owner.name == "Solution" and len(chosen) == 1:
            method = chosen[0].node.name
    helpers = helpers_in(text)
    signatures = [described(signature_of(each.node), each.notes, helpers) for each in chosen]
    source = saved if text == pasted else text.encode()
    in_place = bool(method) and is_in_place(chosen[0])
    return Template(source, owner.name, method, signatures, helpers, in_place)
