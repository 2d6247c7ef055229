"""What a source uses that an older Python lacks. The vermin package finds most, but not all."""

import ast
import re
from collections.abc import Iterator
from itertools import product

import vermin

from judge_io.programs.eager_annotations import evaluate_annotations

Feature = tuple[int, str, str]  # a line, what it uses, and the Python that brought that in
COMMA_NEXT = re.compile(rb"(?:[\s)\\]|#[^\n]*+)*+,")
INDEXED_TYPE = re.compile(r"builtin generic type annotation \((\S+)\[")
# vermin knows a method only where it can tell the receiver's type. These are new in every type.
NEW_METHODS = {"bit_count": "3.10", "removeprefix": "3.9", "removesuffix": "3.9", "isascii": "3.7"}
# These functions took exactly two numbers before that version.
ONLY_TWO_UNTIL = {"math.gcd": "3.9", "math.hypot": "3.8"}
PLAIN_TYPES = {"None", "bool", "int", "float", "str", "bytes", "list", "tuple", "set", "dict"}


def found_by_vermin(tree: ast.AST, text: str) -> Iterator[Feature]:
    """The features that vermin finds. It gives their lines only in its text output."""
    config = vermin.Config()
    config.set_format(vermin.formats.from_name("parsable"))
    config.set_eval_annotations(True)  # take_annotations has removed the unevaluated ones
    visitor = vermin.SourceVisitor(config, path="", source=text)
    visitor.set_no_lines(set())  # the judge will not honour "# novermin"
    visitor.tour(tree)
    visitor.minimum_versions()  # this call completes the output
    for row in visitor.output_text().splitlines():
        _, line, _, _, needed, feature = row.split(":", 5)
        if re.fullmatch(r"3\.\d+", needed):
            yield int(line or 1), feature, needed


def is_bare_starred_tuple(node: ast.AST | None) -> bool:
    """Is the node a tuple such as `1, *rest`, which has a star and no parentheses?"""
    match node:
        case ast.Tuple(items) if any(isinstance(item, ast.Starred) for item in items):
            return (node.lineno, node.col_offset) == (items[0].lineno, items[0].col_offset)
    return False


def newer_punctuation(tree: ast.AST, text: str) -> Iterator[Feature]:
    """Newer syntax that shows in the punctuation alone, such as `1_000` and `def f(*args,)`."""
    lines = text.encode().split(b"\n")  # the tree's columns count UTF-8 bytes
    for node in ast.walk(tree):
        match node:
            case ast.Constant(number) if type(number) in (int, float, complex):
                if b"_" in lines[node.lineno - 1][node.col_offset : node.end_col_offset]:
                    yield node.lineno, "an underscore in a number", "3.6"
            case ast.arguments():
                parts = (node.vararg, node.kwarg, *node.kwonlyargs, *node.kw_defaults)
                ends = [(each.end_lineno or 1, each.end_col_offset or 0) for each in parts if each]
                if ends:
                    line, column = max(ends)
                    if COMMA_NEXT.match(b"\n".join(lines[line - 1 :]), column):
                        yield line, "a closing comma after * or ** parameters", "3.6"
            case ast.Return(value) | ast.Yield(value) if is_bare_starred_tuple(value):
                yield node.lineno, "* after return or yield, without parentheses,", "3.8"
            case ast.For(iter=value) if is_bare_starred_tuple(value):
                yield node.lineno, "* after for ... in, without parentheses,", "3.9"
            case ast.Subscript(slice=value) if is_bare_starred_tuple(value):
                yield node.lineno, "* in an index, without parentheses,", "3.11"


def names_bound(tree: ast.AST) -> set[str]:
    """Every name and attribute that the file itself defines, in any scope."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
                | ast.arg(arg=name)
                | ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
            ):
                names.add(name)
    return names


def imports_in(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """Each imported name, and the dotted name that it stands for, such as ("*", "math.*")."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                yield alias.asname or alias.name, module + alias.name


def newer_calls(tree: ast.AST, bound: set[str]) -> Iterator[Feature]:
    """What vermin misses: names from `import *`, NEW_METHODS and ONLY_TWO_UNTIL."""
    imports = list(imports_in(tree))
    # By dotted name, the first Python 2 and the first Python 3 that have that member.
    members = vermin.MOD_MEM_REQS(vermin.Config())

    def meanings(node: ast.AST) -> list[str]:
        """The dotted names that an expression may stand for."""
        match node:
            case ast.Attribute(owner, name):
                return [f"{each}.{name}" for each in meanings(owner)]
            case ast.Name(name) if name not in bound:
                named = [dotted for each, dotted in imports if each == name]
                return named or [dotted[:-1] + name for each, dotted in imports if each == "*"]
        return []

    for node in ast.walk(tree):
        match node:
            case ast.Name():
                known = [(members[name][1], name) for name in meanings(node) if name in members]
                if known and all(version for version, _ in known):
                    version, name = min(known)
                    yield node.lineno, f"'{name}' member", "{}.{}".format(*version)
            case ast.Attribute(_, name) if name in NEW_METHODS and name not in bound:
                yield node.lineno, f"'{name}' member", NEW_METHODS[name]
            case ast.Call(function, arguments):
                count = sum(not isinstance(argument, ast.Starred) for argument in arguments)
                # Fewer than two is certain only if no argument is starred.
                if count > 2 or count == len(arguments) < 2:
                    for name in ONLY_TWO_UNTIL.keys() & meanings(function):
                        yield node.lineno, f"'{name}()' of {count} numbers", ONLY_TWO_UNTIL[name]


def take_annotations(tree: ast.Module) -> set[ast.AST]:
    """Remove the annotations from the tree, and return their nodes.

    Each annotation that Python evaluates stays in the tree, as a statement.
    """
    evaluate_annotations(tree)
    taken: set[ast.AST] = set()
    for node, field in product(ast.walk(tree), ("annotation", "returns")):
        if annotation := getattr(node, field, None):
            taken.update(ast.walk(annotation))
            setattr(node, field, ast.copy_location(ast.Constant(None), annotation))
    return taken


def newer_operands(tree: ast.AST, bound: set[str], annotations: set[ast.AST]) -> Iterator[Feature]:
    """Old functions and operators, used in a newer way, as in pow(a, -1, m)."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("reversed"), [ast.Dict() | ast.DictComp()]):
                yield node.lineno, "'reversed()' of a dictionary", "3.8"
            case ast.Call(ast.Name("pow"), [_, ast.UnaryOp(ast.USub(), ast.Constant()), _]):
                if "pow" not in bound:
                    yield node.lineno, "modular inverse pow()", "3.8"
            case ast.Call(ast.Attribute(_, "to_bytes" | "from_bytes" as name), [] | [_], named):
                has_order = any(each.arg in ("byteorder", None) for each in named)
                is_spread = any(isinstance(each, ast.Starred) for each in node.args)
                if name not in bound and not has_order and not is_spread:
                    yield node.lineno, f"'{name}()' with no byte order", "3.11"
            case ast.BinOp(left, ast.BitOr(), right):
                sides = {ast.unparse(left), ast.unparse(right)}
                if node in annotations or sides & (PLAIN_TYPES - bound):
                    yield node.lineno, "a union of types with |", "3.10"


def features_needed(tree: ast.Module, text: str) -> Iterator[Feature]:
    """Each use of something that not every Python 3 has. The tree is changed along the way."""
    bound = names_bound(tree)
    annotations = take_annotations(tree)
    for line, feature, needed in found_by_vermin(tree, text):
        # `list[int]` is new, unless `list` is a variable of the file's own.
        indexed = INDEXED_TYPE.match(feature)
        if not indexed or indexed[1] not in bound:
            yield line, feature, needed
    yield from newer_punctuation(tree, text)
    yield from newer_calls(tree, bound)
    yield from newer_operands(tree, bound, annotations)
