"""The other types that a signature can declare, and how its text becomes one."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge_io.checking.leeway import is_near
from judge_io.kinds.classes.notation import Braces, Chain, Parens, Word
from judge_io.kinds.classes.types.base import Context, Misfit, Type
from judge_io.kinds.classes.types.shapes import (
    HELPERS,
    AllNodes,
    Graph,
    LinkedList,
    Pair,
    Shape,
    Tree,
)
from judge_io.kinds.classes.types.values import Shaped, is_number, is_scalar


def of_shape(shape: type[Shape], helpers: Iterable[Type]) -> list[Shape]:
    return [helper for helper in helpers if isinstance(helper, shape)]


class Unknown(Type):
    """A form must speak for itself, with the help of the classes that the template describes."""

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, Parens):
            return self._in_parens(self.read_each(form.items, context), context)
        if not isinstance(form, Chain | Braces) and form != {}:
            return super().read(form, context)
        candidates = [*context.helpers, *HELPERS.values()]
        trees, graphs = of_shape(Tree, context.helpers), of_shape(Graph, context.helpers)
        if isinstance(form, Chain):
            return of_shape(LinkedList, candidates)[0].read(form, context)
        if not form and not trees and not graphs:
            return form
        if not form or (len(form.rows) == 1 and (trees or not graphs)):
            return of_shape(Tree, candidates)[0].read(form, context)
        graph = of_shape(Graph, candidates)[0]
        if context.is_argument:
            raise Misfit(
                f"to know if this is one {graph.name} or a List[{graph.name}]."
                " Say which in `signatures` in problem.toml"
            )
        return graph.read(form, context)

    def _in_parens(self, items: list[Any], context: Context) -> Any:
        if not context.is_argument:
            return Shaped(Pair(), items)
        if len(items) == 2 and all(map(is_number, items)):
            pairs = of_shape(Pair, [*reversed(context.helpers), *HELPERS.values()])
            return Shaped(pairs[0], items)
        return items


class Number(Type):
    own_forms = frozenset({int, float, bool})

    def read(self, form: Any, context: Context) -> Any:
        if context.is_argument and isinstance(form, str):
            raise Misfit(f"a number, since `signatures` in problem.toml says {self.name}")
        return super().read(form, context)


class Whole(Number):
    def is_float_for(self, got: float, due: float, tolerance: float) -> bool:
        return False


class Real(Number):
    def is_float_for(self, got: float, due: float, tolerance: float) -> bool:
        return is_near(got, due, tolerance)


class Text(Type):
    """Pages often leave out a string's quotes."""

    own_forms = frozenset({str})

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, Word):
            return form.text
        if context.is_argument and isinstance(form, int | float):
            raise Misfit("a string in quotes, since `signatures` in problem.toml says str")
        return super().read(form, context)


UNKNOWN, TEXT = Unknown(), Text("str")
NAMED = {
    "object": UNKNOWN,
    "Any": UNKNOWN,
    "int": Whole("int"),
    "float": Real("float"),
    "str": TEXT,
}


@dataclass(frozen=True)
class ListOf(Type):
    of: Type = UNKNOWN
    own_forms = frozenset()

    @property
    def member(self) -> Type:
        return self.of

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(self.of, Graph) and not (form and isinstance(form, list)):
            if context.is_argument or isinstance(form, Braces):
                return Shaped(AllNodes(self.of.name), self.of.items_in(form, context))
            return form
        if self.of == TEXT and isinstance(form, str):  # a row of a grid
            return list(form)
        items = form.items if isinstance(form, Parens) else form
        if isinstance(items, list):
            return self.of.read_each(items, context)
        if form is None or (is_scalar(form) and not context.is_argument):  # such as -1 for none
            return form
        raise Misfit("a list such as [1,2]")


class Members(Shape):
    tag = "set"


class SetOf(ListOf):
    def read(self, form: Any, context: Context) -> Any:
        is_in_braces = isinstance(form, Braces) and len(form.rows) == 1
        items = super().read(form.rows[0] if is_in_braces else form, context)
        if context.is_argument and isinstance(items, list) and all(map(is_scalar, items)):
            return Shaped(Members(), items)
        return items


COLLECTIONS = {"list": ListOf, "set": SetOf}


def only_number_in(container: str, arguments: ast.expr) -> Type | None:
    """Tuple[int, int] and Dict[str, int] need only the type int, which stands for its items too."""
    parts = arguments.elts if isinstance(arguments, ast.Tuple) else [arguments]
    if container.lower() in ("dict", "mapping"):
        parts = parts[1:]
    members = {type_of(part) for part in parts if not isinstance(part, ast.Constant)}
    only = members.pop() if len(members) == 1 else None
    return only if isinstance(only, Number) else None


def type_of(annotation: ast.expr) -> Type:
    """Every type takes null, so an optional one needs no type of its own."""
    match annotation:
        case (
            ast.BinOp(left=inner, right=ast.Constant(value=None))
            | ast.BinOp(left=ast.Constant(value=None), right=inner)
        ):
            return type_of(inner)
        case ast.Subscript(value=ast.Name(id=name) | ast.Attribute(attr=name), slice=inner):
            if name == "Optional":
                return type_of(inner)
            if name.lower() in COLLECTIONS:
                return COLLECTIONS[name.lower()](name, type_of(inner))
            if number := only_number_in(name, inner):
                return number
        case ast.Name(id=name) | ast.Attribute(attr=name):
            if name.lower() in COLLECTIONS:
                return COLLECTIONS[name.lower()](name)
            return (NAMED | HELPERS).get(name, Type(name))
    return Type(ast.unparse(annotation))


def parse_type(text: str) -> Type:
    return type_of(ast.parse(text, mode="eval").body) if text else UNKNOWN


def innermost(declared: Type) -> Type:
    return innermost(declared.of) if isinstance(declared, ListOf) else declared


def type_shown_by(values: list[Any]) -> Type:
    """Only a shape shows one."""
    if shaped := [value for value in values if isinstance(value, Shaped)]:
        return shaped[0].type
    items = [item for value in values if isinstance(value, list) for item in value]
    member = type_shown_by(items) if items else UNKNOWN
    return UNKNOWN if member == UNKNOWN else ListOf("List", member)
