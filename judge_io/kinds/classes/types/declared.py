"""The other types that a signature can declare, and how its text becomes one."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge_io.kinds.classes.notation import Braces, Chain, Parens
from judge_io.kinds.classes.types.base import Context, Leeway, Misfit, Type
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

    def read_parens(self, items: list[Any], context: Context) -> Any:
        if context.is_argument and len(items) == 2 and all(map(is_number, items)):
            pairs = of_shape(Pair, [*reversed(context.helpers), *HELPERS.values()])
            return Shaped(pairs[0], items)
        return super().read_parens(items, context)


class Whole(Type):
    def same_number(self, got: float, due: float, leeway: Leeway) -> bool:
        if type(due) is int:  # 3.0 is no int
            leeway = leeway._replace(float_tolerance=None)
        return super().same_number(got, due, leeway)


UNKNOWN, TEXT = Unknown(), Type("str")
NAMED = {"object": UNKNOWN, "Any": UNKNOWN, "int": Whole("int"), **HELPERS}


@dataclass(frozen=True)
class ListOf(Type):
    of: Type = UNKNOWN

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
            return [self.of.read(item, context) for item in items]
        if form is not None:
            raise Misfit("a list such as [1,2]")
        return None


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


def type_of(annotation: ast.expr) -> Type:
    """Every type takes null, so an optional one needs no type of its own."""
    match annotation:
        case ast.BinOp(left=inner, right=ast.Constant(value=None)):
            return type_of(inner)
        case ast.Subscript(value=ast.Name(id=name) | ast.Attribute(attr=name), slice=inner):
            if name == "Optional":
                return type_of(inner)
            if name.lower() in COLLECTIONS:
                return COLLECTIONS[name.lower()](name, type_of(inner))
        case ast.Name(id=name) | ast.Attribute(attr=name):
            if name.lower() in COLLECTIONS:
                return COLLECTIONS[name.lower()](name)
            return NAMED.get(name, Type(name))
    return Type(ast.unparse(annotation))


def parse_type(text: str) -> Type:
    return type_of(ast.parse(text, mode="eval").body) if text else UNKNOWN
