"""Reading the template that a LintCode page gives, or a solution written in it."""

import ast
import builtins
import io
import re
import typing
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge_io.lintcode.descriptions import helpers_in, says_no_result, with_described_types
from judge_io.lintcode.in_child.driver import plain_name
from judge_io.lintcode.types import HELPERS
from judge_io.problems.judges import CLASS_JUDGE, JUDGES, PYTHON_ONLY
from judge_io.problems.signature import CONSTRUCTOR, Signature, signature_of
from judge_io.problems.textfile import read_exactly, undo_editor, utf8
from judge_io.programs.python_check import words_in
from judge_io.results import UsageError

MAX_TEMPLATE_BYTES = 100_000
MAX_EMPTY_BODIES = 100  # each costs one more parse of the file
OWN_CLASS = ("self", "cls", "Solution")  # how a method refers to its own class
# A class's first line, which a template often has in a comment or a docstring.
DESCRIBED = re.compile(r"(?m)^[# \t]*class ([A-Z]\w*)(?:\(\w*\))?:")
PAIRS = (("serialize", "deserialize"), ("encode", "decode"))
EMPTY_BODY = re.compile(r"expected an indented block after function definition on line (\d+)")


class Template(NamedTuple):
    source: bytes  # as it was saved, or else with `pass` in each empty body
    settings: dict[str, object]  # by the keys of problem.toml


class Definition(NamedTuple):
    """A method, as the template has it."""

    name: str
    signature: Signature
    node: ast.FunctionDef
    notes: str  # the docstring or comments that go with the method


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def with_pass(text: str, def_line: int, next_line: int) -> str:
    """Put `pass` in the empty body that lies between two lines, below any comment in that body."""
    lines = io.StringIO(text).readlines()
    outer = indent_of(lines[def_line - 1])
    inside = (at for at in range(def_line, next_line) if lines[at].strip())
    last = max((at for at in inside if indent_of(lines[at]) > outer), default=def_line - 1)
    indent = indent_of(lines[last]) if lines[last].lstrip().startswith("#") else outer + "    "
    lines.insert(last + 1, indent + "pass\n")
    return "".join(lines)


def parse_template(text: str, path: Path) -> tuple[ast.Module, str]:
    """Return the syntax tree, and the text with `pass` in each empty method."""
    for added in range(MAX_EMPTY_BODIES):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(text), text
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            cause = getattr(error, "msg", repr(error))
            if re.search(r"(?m)^(public )?class \w+\s*\{", text):
                raise UsageError(f"{path} is C++ or Java. {PYTHON_ONLY}") from None
            if not (empty := EMPTY_BODY.match(cause)):
                raise UsageError(f"{path}, line {line - added}, is not Python: {cause}") from None
            text = with_pass(text, int(empty[1]), line)
    raise UsageError(f"{path} has over {MAX_EMPTY_BODIES} empty methods")


def methods_of(owner: ast.ClassDef, lines: list[str]) -> Iterator[Definition]:
    start = owner.lineno
    for node in owner.body:
        if isinstance(node, ast.FunctionDef):
            above = "\n".join(lines[start : node.lineno - 1])
            notes = f"{above}\n{ast.get_docstring(node) or ''}"
            yield Definition(node.name, signature_of(node), node, notes)
            start = node.end_lineno or start


def judged_class(tree: ast.Module, path: Path) -> ast.ClassDef:
    """Find Solution, or else the one class that no other class uses."""
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    if "Solution" in classes:
        return classes["Solution"]
    used = {word for name, node in classes.items() for word in words_in(node) - {name}}
    outermost = [node for name, node in classes.items() if name not in used | HELPERS.keys()]
    if len(outermost) != 1:
        found = ", ".join(node.name for node in outermost) or "none"
        raise UsageError(
            f"{path} should have class Solution, or one class to design; it has {found}"
        )
    return outermost[0]


def has_notes(method: Definition) -> bool:
    return "@param" in method.notes or "@return" in method.notes


def calls_made_by(method: Definition) -> set[str]:
    """The other methods of its class that a method calls. The user's own tests do not count."""
    if not method.signature.parameters and method.name.startswith(("test", "main")):
        return set()
    attributes = (part for part in ast.walk(method.node) if isinstance(part, ast.Attribute))
    own = {part.attr for part in attributes if getattr(part.value, "id", "") in OWN_CLASS}
    return own - {method.name}


def entry_points(methods: list[Definition]) -> list[Definition]:
    """The public methods that no other method calls, each with the notes written for it."""
    called = {name for method in methods for name in calls_made_by(method)}
    entries = []
    unclaimed_notes = ""
    for method in methods:
        if method.name.startswith("_") or method.name in called:
            # The user may have put this helper between the template's notes and their method.
            if has_notes(method) and not unclaimed_notes:
                unclaimed_notes = method.notes
        else:
            entries.append(method if has_notes(method) else method._replace(notes=unclaimed_notes))
            unclaimed_notes = ""
    return entries


def judged_method(owner: ast.ClassDef, methods: list[Definition], path: Path) -> Definition | None:
    """Find the method that the judge calls. Return None for a design problem."""
    public = [each for each in methods if not each.name.startswith("_")]
    constructors = [each for each in methods if each.name == CONSTRUCTOR]
    if not public:
        raise UsageError(f"{path}: class {owner.name} has no method to call")
    is_solution = owner.name == "Solution"
    for pair in PAIRS:
        if is_solution and set(pair) <= {each.name for each in public}:
            raise UsageError(
                f"{path}: a pair such as {' and '.join(pair)} is not supported."
                " To judge one of them alone, name it with --method"
            )
    entries = entry_points(methods) or public
    chosen = list(filter(has_notes, entries)) or entries
    # getSteps and get_steps count as one method.
    chosen = list({plain_name(each.name): each for each in chosen}.values())
    if any(each.signature.parameters for each in constructors):
        return None
    if not is_solution and (constructors or sum(map(has_notes, public)) > 1):
        return None
    if len(chosen) == 1:
        return chosen[0]
    if constructors or not is_solution:
        return None
    names = ", ".join(each.name for each in chosen)
    raise UsageError(f"{path}: which of {names} is the problem's? Name it with --method")


def is_callable_in_design(method: Definition) -> bool:
    """May a case call the method? LintCode's templates name an iterator's next method `_next`."""
    return method.name in (CONSTRUCTOR, "_next") or not method.name.startswith("_")


def named_method(
    owner: ast.ClassDef, methods: list[Definition], name: str, path: Path
) -> Definition:
    for method in reversed([*methods, *entry_points(methods)]):
        if plain_name(method.name) == plain_name(name):
            return method
    raise UsageError(f"{path}: class {owner.name} has no method {name}")


def returns_a_result(node: ast.AST, first_parameter: str) -> bool:
    """Does a function return anything but None or its first parameter? Inner ones do not count."""
    if isinstance(node, ast.Return):
        return node.value is not None and ast.unparse(node.value) not in ("None", first_parameter)
    inner = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.FunctionDef))
    return any(returns_a_result(child, first_parameter) for child in inner)


def is_in_place(method: Definition) -> bool:
    """Is the answer the changed argument? Some templates say "@return: nothing" by mistake."""
    signature = method.signature
    if signature.returns or not signature.parameters:
        return signature.returns == "None"
    first = next(iter(signature.parameters))
    return says_no_result(method.notes) and not returns_a_result(method.node, first)


def read_template(path: Path, name: str | None = None) -> Template:
    """Read a template's file. `name` is the method's, if the user gave it."""
    saved = read_exactly(path)
    if len(saved) > MAX_TEMPLATE_BYTES:
        raise UsageError(f"{path} is over the limit of {MAX_TEMPLATE_BYTES} bytes for a template")
    pasted = utf8(undo_editor(saved), str(path))
    tree, text = parse_template(pasted, path)
    owner = judged_class(tree, path)
    for helper in classes_expected(tree, owner, text):
        if helper not in HELPERS:
            raise UsageError(
                f"{path} needs the judge's class {helper}, and the kit has only"
                f" {', '.join(HELPERS)}. If the method can do without it, delete it"
            )
    methods = list(methods_of(owner, text.split("\n")))
    only = named_method(owner, methods, name, path) if name else judged_method(owner, methods, path)
    chosen = [only] if only else filter(is_callable_in_design, methods)
    helpers = helpers_in(text)
    signatures = [with_described_types(each.signature, each.notes, helpers) for each in chosen]
    settings: dict[str, object] = {"class": owner.name, "signatures": list(map(str, signatures))}
    if only:
        settings["method"] = name or only.name
        settings["in_place"] = is_in_place(only)
        # Never "deep": the templates for permutations say this too, and there inner order counts.
        settings["any_order"] = "we will sort your return value" in only.notes.lower()
        if "float" in signatures[0].returns:
            settings["tolerance"] = JUDGES[CLASS_JUDGE].float_tolerance
    source = saved if text == pasted else text.encode()
    return Template(source, settings | {"helpers": helpers})


def classes_expected(tree: ast.Module, owner: ast.ClassDef, text: str) -> list[str]:
    """The classes that the judge must provide: described, imported, inherited or annotated."""
    names = DESCRIBED.findall("\n".join(text.split("\n")[: owner.lineno]))
    known = {*vars(builtins), *vars(typing)}
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module="lintcode"):
                names += [alias.name for alias in node.names]
            case ast.ImportFrom():
                known.update(alias.asname or alias.name for alias in node.names)
            case ast.ClassDef(name=name) | ast.Name(id=name, ctx=ast.Store()):
                known.add(name)
    types = [node.annotation for node in ast.walk(owner) if isinstance(node, ast.arg)]
    for expression in filter(None, [*owner.bases, *types]):
        names += [node.id for node in ast.walk(expression) if isinstance(node, ast.Name)]
    # A Solution in a comment is an earlier attempt.
    return [
        name
        for name in names
        if name[0].isupper() and name not in known and not name.startswith("Solution")
    ]
