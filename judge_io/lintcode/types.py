"""The values in a case, and their types: how each is read, written and compared with a result.

A form is a value's bare syntax, as notation.py parses it. A type turns a form into a value, which
is either one of JSON's or a Structure. The driver (in_child/driver.py) calls the solution, and
values pass to and from the driver as JSON.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from types import NoneType
from typing import Any, ClassVar, NamedTuple

from judge_io.checking.leeway import is_near, unpaired
from judge_io.lintcode.in_child.structures import TAG
from judge_io.lintcode.notation import A_VALUE, Braces, Chain, Parens, Word
from judge_io.problems.problem import DEEP
from judge_io.text import EXCERPT_COLUMNS, as_bytes, as_text, clip


@dataclass(frozen=True)
class Structure:
    """A value that JSON lacks, such as a tree. A flat list holds a structure of any depth."""

    type: "StructureType"
    items: list[Any]


def tagged(value: Structure) -> dict[str, Any]:
    """Write a structure as a JSON object that has the single key TAG."""
    return {TAG: [value.type.tag, value.type.name, value.items]}


def untagged(fields: dict[str, Any]) -> Any:
    """Undo `tagged`. Any other JSON object is left as it is."""
    if TAG not in fields:
        return fields
    tag, name, items = fields[TAG]
    return Structure(NodeByValue(name) if tag == NodeByValue.tag else HELPERS[name], items)


from_json = json.JSONDecoder(object_hook=untagged).decode
to_json = json.JSONEncoder(default=tagged).encode
canonical = json.JSONEncoder(sort_keys=True, default=tagged).encode  # true, 1 and 1.0 all differ
compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def result_in(line: bytes) -> Any:
    """The value in a line that the driver printed. A line that is not JSON becomes Unwritable."""
    try:
        return from_json(as_text(line))
    except (ValueError, TypeError, KeyError, RecursionError):
        return Structure(Unwritable(), [as_text(line).rstrip("\n")])


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def is_scalar(value: Any) -> bool:
    return isinstance(value, int | float | str)


def notation(value: Any) -> str:
    """Write a value as LintCode does, so that it can be pasted into the site's test box."""
    if type(value) is int:  # the commonest value, for which str is far quicker than the encoder
        return str(value)
    if isinstance(value, Structure):
        return value.type.write(value.items)
    try:
        # UTF-8 cannot hold half a surrogate pair, so that is escaped.
        return compact(value).encode(errors="backslashreplace").decode()
    except TypeError:  # a list or a dictionary that holds a Structure
        if isinstance(value, list):
            return f"[{joined(value)}]"
        fields = (f"{compact(key)}:{notation(item)}" for key, item in value.items())
        return "{" + ",".join(fields) + "}"


def brief(value: Any, columns: int = EXCERPT_COLUMNS) -> str:
    """The start of a value's notation, for a message."""
    return clip(notation(value), columns)


def joined(values: list[Any]) -> str:
    return ",".join(map(notation, values))


def one_a_line(values: Iterable[Any], write: Callable[[Any], str] = notation) -> bytes:
    return as_bytes("".join(f"{write(value)}\n" for value in values))


def json_or_notation(value: Any) -> str:
    """Write a value for rules.py, which can then read any plain result with json.loads."""
    try:
        return json.dumps(value)
    except TypeError:
        return notation(value)


def sort_key(value: Any, is_deep: bool = False) -> tuple[int, Any]:
    """A key that sorts values of any types. Numbers go by size, so near ones are neighbours.

    With `is_deep`, the order of the items within a list makes no difference to the list's key.
    """
    if is_number(value) and value == value:  # NaN cannot be sorted among numbers
        return 0, value
    match value:
        case Structure(items=items):
            return sort_key(items)
        case list():
            keys = [sort_key(item, is_deep) for item in value]
            return 1, sorted(keys) if is_deep else keys
    return 2, canonical(value)


class WrongType(Exception):
    """A form cannot be a value of its declared type. The message says what was expected."""


class Context(NamedTuple):
    """What a type needs to know when it reads a form."""

    helpers: "Sequence[Type]"  # the classes that the template describes
    is_argument: bool  # or else the form is an expected result


class Leeway(NamedTuple):
    """How far a result may differ from the answer."""

    tolerance: float | None = None  # from problem.toml or --tolerance
    float_tolerance: float | None = None  # the judge's default, which applies only to floats
    any_order: bool | str = False  # or DEEP

    @property
    def for_items(self) -> "Leeway":
        """The leeway for the items of a list. Only "deep" lets an inner list be in any order."""
        return self._replace(any_order=False) if self.any_order is True else self

    @property
    def in_order(self) -> "Leeway":
        """The leeway for the items of a structure, whose order always counts."""
        return self._replace(any_order=False)


@dataclass(frozen=True)
class Type:
    """A type in a signature. This base class reads plain JSON values, and lists of them."""

    name: str = ""
    # Forms of these classes are values already, so `read` would return them unchanged.
    ready_forms: ClassVar[frozenset[type]] = frozenset({int, float, str, bool, NoneType})

    @property
    def member(self) -> "Type":
        """The type of the items, if the value is a list."""
        return self

    def read(self, form: Any, context: Context) -> Any:
        """Turn a form from notation.py into a value, or raise WrongType."""
        match form:
            case list(items) | Parens(items):
                return self.read_each(items, context)
            case dict():
                return {key: self.read(item, context) for key, item in form.items()}
            case Chain() | Braces():
                raise WrongType(f"a value of the type {self.name}")
            case Word(text):
                raise WrongType(f'{A_VALUE}: a word needs quotes, as in "{text}"')
        return form

    def read_each(self, forms: list[Any], context: Context) -> list[Any]:
        if self.ready_forms.issuperset(map(type, forms)):  # far quicker, for a long list
            return forms
        return [self.read(form, context) for form in forms]

    def returned(self, result: Any) -> Any:
        """The value that a method's result means, such as an empty tree for None."""
        return result

    def same(self, got: Any, expected: Any, leeway: Leeway) -> bool:
        """Is the result `got` right, where the answer is `expected`?"""
        if is_number(got) and is_number(expected):
            return self.same_number(got, expected, leeway)
        match got, expected:
            case _, Structure(structure, items):
                return structure.matches(got, items, leeway.in_order)
            case Structure(Pair(), plain) | Structure(NodeByValue(), [plain]), _:
                # An answer may give a pair as a list, and a node as its value.
                return PLAIN.same(plain, expected, leeway.in_order)
            case list(), list():
                if len(got) != len(expected):
                    return False
                if leeway.any_order:
                    return not any(self.odd_items(got, expected, leeway))
                return all(map(self.member.same, got, expected, repeat(leeway)))
            case dict(), dict() if got.keys() == expected.keys():
                return all(self.same(got[key], expected[key], leeway.for_items) for key in got)
        return type(got) is type(expected) and got == expected

    def same_number(self, got: float, expected: float, leeway: Leeway) -> bool:
        """Compare numbers. The judge's default tolerance applies only where a float is expected."""
        tolerance = leeway.float_tolerance if leeway.tolerance is None else leeway.tolerance
        if tolerance is None or type(got) is type(expected) is int:
            return type(got) is type(expected) and repr(got) == repr(expected)
        if leeway.tolerance is None and type(expected) is int and self.name != "float":
            return got == expected and self.name != "int"  # 3.0 will do for 3, but is no int
        are_both_nan = got != got and expected != expected
        return are_both_nan or is_near(got, expected, tolerance)

    def odd_items(
        self, got: list[Any], expected: list[Any], leeway: Leeway
    ) -> tuple[list[Any], list[Any]]:
        """The extra items and the missing items, when the lists are compared in any order."""
        key = partial(sort_key, is_deep=leeway.any_order == DEEP)
        return unpaired(got, expected, key, partial(self.member.same, leeway=leeway.for_items))


PLAIN = Type()


class StructureType(Type):
    """The type of a Structure. `name` is the helper class that the driver builds."""

    ready_forms = frozenset()
    tag: ClassVar[str]  # names the code in in_child/structures.py that builds such a value
    words: ClassVar[str] = ""  # a pattern for the words that describe such a value in a template

    def write(self, items: list[Any]) -> str:
        return f"[{joined(items)}]"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        """Is the result `got` right, where the answer is a structure of this type with `items`?"""
        return is_structure(got, type(self)) and PLAIN.same(got.items, items, leeway)


def is_structure(value: Any, *structures: type[StructureType]) -> bool:
    return isinstance(value, Structure) and isinstance(value.type, structures)


class Unwritable(StructureType):
    """A result that has no notation, such as an iterator. The only item is a description of it."""

    tag = "unwritable"

    def write(self, items: list[Any]) -> str:
        return str(items[0])


class NodeByValue(StructureType):
    """A single node, which a case names by its value or label. That value is the only item."""

    tag = "node_by_value"

    def write(self, items: list[Any]) -> str:
        return notation(items[0])

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        # A returned node arrives with all the nodes that it leads to, and is the first of them.
        match got:
            case Structure(Graph(), [[first, *_], *_]) | Structure(Linked(), [first, *_]):
                return PLAIN.same([first], items, leeway)
        return super().matches(got, items, leeway)


class Linked(StructureType):
    """A structure of nodes that point to each other."""

    def read(self, form: Any, context: Context) -> Any:
        if is_scalar(form):
            return Structure(NodeByValue(self.name), [form])
        return Structure(self, self.items_in(form, context))

    def items_in(self, form: Any, context: Context) -> list[Any]:
        """The items of the structure that a form describes. Raise WrongType if there is none."""
        raise NotImplementedError

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        return not items if got is None else super().matches(got, items, leeway)


class LinkedList(Linked):
    """A linked list. Its items are the values from the head on, and an empty list is None."""

    tag = "linked_list"
    words = "list ?node|head|linked list"

    def read(self, form: Any, context: Context) -> Any:
        return None if form in (None, [], {}) else super().read(form, context)

    def items_in(self, form: Any, context: Context) -> list[Any]:
        match form:
            case Chain(items) | list(items):
                return PLAIN.read_each(items, context)
        raise WrongType("a linked list such as 1->2->null")

    def write(self, items: list[Any]) -> str:
        return "->".join([*map(notation, items), "null"])


class Tree(Linked):
    """A binary tree. Its items are the values in level order, with None for a missing child."""

    tag = "tree"
    words = "tree ?node|root|tree|bst|lca|ancestor|successor|predecessor"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        match form or []:  # null and {} are the empty tree
            case Braces([row]) | list(row):
                values = list(PLAIN.read_each(row, context))
            case _:
                raise WrongType("a tree such as {1,#,2}")
        while values and values[-1] is None:
            values.pop()
        vacancies = 1  # each value fills one, and a node opens two more for its children
        for value in values:
            if not vacancies:
                raise WrongType("a tree in level order, in which each node has a parent")
            vacancies += -1 if value is None else 1
        return values

    def returned(self, result: Any) -> Any:
        return Structure(self, []) if result is None else result

    def write(self, items: list[Any]) -> str:
        if {int, NoneType}.issuperset(map(type, items)):  # far quicker, for the usual tree
            return "{" + compact(items)[1:-1].replace("null", "#") + "}"
        return "{" + ",".join("#" if item is None else notation(item) for item in items) + "}"


def label_of(key: str) -> int | str:
    """A node's label, from a key of a JSON object. JSON has turned any number into a string."""
    return int(key) if key.removeprefix("-").isdecimal() else key


class Graph(Linked):
    """A graph, passed as its first node. An item is a list: a node's label, then its neighbours."""

    tag = "graph"
    words = r"\w*graph ?node|graph|root|tree"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if isinstance(form, dict) and all(isinstance(each, list) for each in form.values()):
            form = Braces([[label_of(key), *neighbours] for key, neighbours in form.items()])
        if not isinstance(form, Braces) and form not in (None, []):
            raise WrongType("a graph such as {1,2#2,1}")
        rows = PLAIN.read_each(form.rows if form else [], context)
        if not all(is_scalar(label) for row in rows for label in row):
            raise WrongType("a graph such as {1,2#2,1}")
        labels = Counter(row[0] for row in rows)
        if any(labels[label] != 1 for row in rows for label in row):
            raise WrongType("a graph that gives each node's neighbours once")
        return rows

    def write(self, items: list[Any]) -> str:
        return "{" + "#".join(map(joined, items)) + "}"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        def in_order(rows: list[list[Any]]) -> list[list[Any]]:
            return sorted(([row[0], *sorted(row[1:], key=sort_key)] for row in rows), key=sort_key)

        if is_structure(got, Graph):
            got = Structure(got.type, in_order(got.items))
        return super().matches(got, in_order(items), leeway)


class AllNodes(Graph):
    """A graph that is passed as the list of its nodes."""

    tag = "all_nodes"


@dataclass(frozen=True)
class Pair(StructureType):
    """An Interval or a Point.

    A nameless Pair comes from `(1,3)` in an answer of unknown type. Any pair or list matches it.
    """

    brackets: str = "()"
    tag = "pair"

    def read(self, form: Any, context: Context) -> Any:
        match form:
            case None:
                return None
            case Parens(items) | list(items):
                if len(items) == 2 and all(map(is_scalar, items)):
                    return Structure(self, items)
                # A template that says "intervals" rarely says how deeply they are nested.
                if not any(map(is_scalar, items)):
                    return self.read_each(items, context)
        raise WrongType(f"a pair for {self.name}, such as {self.write([1, 3])}")

    def write(self, items: list[Any]) -> str:
        return f"{self.brackets[0]}{joined(items)}{self.brackets[1]}"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        if not self.name:
            return PLAIN.same(got, items, leeway)
        return super().matches(got, items, leeway) and got.type == self


# LintCode's helper classes, which in_child/lintcode.py defines. Where two have the same type, the
# first is the default.
HELPERS: dict[str, StructureType] = {
    helper.name: helper
    for helper in (
        LinkedList("ListNode"),
        Tree("TreeNode"),
        Tree("ParentTreeNode"),
        Pair("Interval"),
        Pair("Point", "[]"),
        Graph("UndirectedGraphNode"),
        Graph("DirectedGraphNode"),
    )
}
