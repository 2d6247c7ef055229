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


def helper_for(structure: type[StructureType], described: Iterable[Type]) -> StructureType:
    """The first of the described helper classes that is such a structure, or else the default."""
    return next(each for each in (*described, *HELPERS.values()) if isinstance(each, structure))


class Unknown(Type):
    """No type is declared, so a value is read by its syntax and the template's helper classes."""

    def read(self, form: Any, context: Context) -> Any:
        match form:
            case Parens(items):
                return self._in_parens(self.read_each(items, context), context)
            case Chain():
                return helper_for(LinkedList, context.helpers).read(form, context)
        if isinstance(form, Braces) or form == {}:
            return self._in_braces(form, context)
        return super().read(form, context)

    def _in_braces(self, form: Any, context: Context) -> Any:
        """Read a tree or a graph. With neither in the template, {} is a dictionary."""
        described = context.helpers
        tree = helper_for(Tree, described)
        graph = helper_for(Graph, described)
        if not form and tree not in described and graph not in described:
            return form
        if not form or (len(form.rows) == 1 and (tree in described or graph not in described)):
            return tree.read(form, context)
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
            return Structure(helper_for(Pair, reversed(context.helpers)), items)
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
        match form:
            case Word(text):
                return text
            case int() | float() if context.is_argument:
                raise WrongType("a string in quotes, since `signatures` in problem.toml says str")
        return super().read(form, context)


UNKNOWN = Unknown()
STR = Str("str")
NAMED = {
    "object": UNKNOWN,
    "Any": UNKNOWN,
    "int": Number("int"),
    "float": Number("float"),
    "str": STR,
    **HELPERS,
}


@dataclass(frozen=True)
class ListOf(Type):
    of: Type = UNKNOWN
    ready_forms = frozenset()

    @property
    def member(self) -> Type:
        return self.of

    def read(self, form: Any, context: Context) -> Any:
        # A list of graph nodes is written as one whole graph.
        if isinstance(self.of, Graph) and not (form and isinstance(form, list)):
            if context.is_argument or isinstance(form, Braces):
                return Structure(AllNodes(self.of.name), self.of.items_in(form, context))
            if form == {}:  # an empty graph
                return form
        match form:
            case str() if self.of == STR:  # a row of a grid
                return list(form)
            case Parens(items) | list(items):
                return self.of.read_each(items, context)
        # In place of a list, an answer may be a number such as -1, for "there is none".
        if form is None or (is_scalar(form) and not context.is_argument):
            return form
        raise WrongType("a list such as [1,2]")


class SetItems(StructureType):
    """The type of a Structure that the solution gets as a set."""

    tag = "set"


class SetOf(ListOf):
    def read(self, form: Any, context: Context) -> Any:
        match form:
            case Braces([row]):  # {1,2}
                form = row
        items = super().read(form, context)
        if context.is_argument and isinstance(items, list) and all(map(is_scalar, items)):
            return Structure(SetItems(), items)
        return items


COLLECTIONS = {"list": ListOf, "set": SetOf}


def only_number_in(container: str, arguments: ast.expr) -> Type | None:
    """The type int for Tuple[int, int] or Dict[str, int], and likewise float.

    That type serves for the whole container, since Type.read goes down into lists and dictionaries.
    """
    parts = arguments.elts if isinstance(arguments, ast.Tuple) else [arguments]
    if container.lower() in ("dict", "mapping"):
        parts = parts[1:]
    members = {type_of(part) for part in parts if not isinstance(part, ast.Constant)}
    only = members.pop() if len(members) == 1 else None
    return only if isinstance(only, Number) else None


def type_of(annotation: ast.expr) -> Type:
    """The type that an annotation declares. Every type accepts null, so Optional is dropped."""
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
            return NAMED.get(name, Type(name))
    return Type(ast.unparse(annotation))


def parse_type(text: str) -> Type:
    return type_of(ast.parse(text, mode="eval").body) if text else UNKNOWN


def innermost(declared: Type) -> Type:
    return innermost(declared.of) if isinstance(declared, ListOf) else declared


def type_shown_by(values: list[Any]) -> Type:
    """The type that sample values show. Only structures show one, so it is often UNKNOWN."""
    if structures := [value for value in values if isinstance(value, Structure)]:
        return structures[0].type
    items = [item for value in values if isinstance(value, list) for item in value]
    member = type_shown_by(items) if items else UNKNOWN
    return UNKNOWN if member == UNKNOWN else ListOf("List", member)
