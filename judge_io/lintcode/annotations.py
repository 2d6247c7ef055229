"""The plain types and lists that a signature can declare, and how an annotation becomes a type."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge_io.lintcode.notation import Braces, Chain, Parens, Word
from judge_io.lintcode.types import (
    HELPERS,
    AllNodes,
    Context,
    Graph,
    LinkedList,
    Pair,
    Structure,
    StructureType,
    Tree,
    Type,
    WrongType,
    is_number,
    is_scalar,
)


def of_class(structure: type[StructureType], helpers: Iterable[Type]) -> list[StructureType]:
    return [helper for helper in helpers if isinstance(helper, structure)]


class Unknown(Type):
    """No type is declared, so a value is read by its syntax and the template's helper classes."""

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, Parens):
            return self._in_parens(self.read_each(form.items, context), context)
        if not isinstance(form, Chain | Braces) and form != {}:
            return super().read(form, context)
        candidates = [*context.helpers, *HELPERS.values()]
        trees, graphs = of_class(Tree, context.helpers), of_class(Graph, context.helpers)
        if isinstance(form, Chain):
            return of_class(LinkedList, candidates)[0].read(form, context)
        if not form and not trees and not graphs:
            return form
        if not form or (len(form.rows) == 1 and (trees or not graphs)):
            return of_class(Tree, candidates)[0].read(form, context)
        graph = of_class(Graph, candidates)[0]
        if context.is_argument:
            raise WrongType(
                f"to know if this is one {graph.name} or a List[{graph.name}]."
                " Say which in `signatures` in problem.toml"
            )
        return graph.read(form, context)

    def _in_parens(self, items: list[Any], context: Context) -> Any:
        if not context.is_argument:
            return Structure(Pair(), items)
        if len(items) == 2 and all(map(is_number, items)):
            pairs = of_class(Pair, [*reversed(context.helpers), *HELPERS.values()])
            return Structure(pairs[0], items)
        return items


class Number(Type):
    ready_forms = frozenset({int, float, bool})

    def read(self, form: Any, context: Context) -> Any:
        if context.is_argument and isinstance(form, str):
            raise WrongType(f"a number, since `signatures` in problem.toml says {self.name}")
        return super().read(form, context)


class Str(Type):
    """A string. Pages often leave out its quotes."""

    ready_forms = frozenset({str})

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, Word):
            return form.text
        if context.is_argument and isinstance(form, int | float):
            raise WrongType("a string in quotes, since `signatures` in problem.toml says str")
        return super().read(form, context)


UNKNOWN, STR, INT, FLOAT = Unknown(), Str("str"), Number("int"), Number("float")
NAMED = {"object": UNKNOWN, "Any": UNKNOWN, "int": INT, "float": FLOAT, "str": STR}


@dataclass(frozen=True)
class ListOf(Type):
    of: Type = UNKNOWN
    ready_forms = frozenset()

    @property
    def member(self) -> Type:
        return self.of

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(self.of, Graph) and not (form and isinstance(form, list)):
            if context.is_argument or isinstance(form, Braces):
                return Structure(AllNodes(self.of.name), self.of.items_in(form, context))
            return form
        if self.of == STR and isinstance(form, str):  # a row of a grid
            return list(form)
        items = form.items if isinstance(form, Parens) else form
        if isinstance(items, list):
            return self.of.read_each(items, context)
        if form is None or (is_scalar(form) and not context.is_argument):  # such as -1 for none
            return form
        raise WrongType("a list such as [1,2]")


class SetItems(StructureType):
    tag = "set"


class SetOf(ListOf):
    def read(self, form: Any, context: Context) -> Any:
        is_in_braces = isinstance(form, Braces) and len(form.rows) == 1
        items = super().read(form.rows[0] if is_in_braces else form, context)
        if context.is_argument and isinstance(items, list) and all(map(is_scalar, items)):
            return Structure(SetItems(), items)
        return items


COLLECTIONS = {"list": ListOf, "set": SetOf}


def only_number_in(container: str, arguments: ast.expr) -> Type | None:
    """The type int for Tuple[int, int] or Dict[str, int], as a type also reads items of itself."""
    parts = arguments.elts if isinstance(arguments, ast.Tuple) else [arguments]
    if container.lower() in ("dict", "mapping"):
        parts = parts[1:]
    members = {type_of(part) for part in parts if not isinstance(part, ast.Constant)}
    only = members.pop() if len(members) == 1 else None
    return only if isinstance(only, Number) else None


def type_of(annotation: ast.expr) -> Type:
    """The type that an annotation declares. Every type takes null, so Optional is dropped."""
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
    """The type that some values must have. It is UNKNOWN unless they hold a structure."""
    if structures := [value for value in values if isinstance(value, Structure)]:
        return structures[0].type
    items = [item for value in values if isinstance(value, list) for item in value]
    member = type_shown_by(items) if items else UNKNOWN
    return UNKNOWN if member == UNKNOWN else ListOf("List", member)
