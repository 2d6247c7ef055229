"""The values in a case, and their types: how each is read, written and compared with a result."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from types import NoneType
from typing import Any, ClassVar, NamedTuple

from judge_io.checking.leeway import is_near, unpaired
from judge_io.lintcode.in_child.structures import TAG
from judge_io.lintcode.notation import A_VALUE, Braces, Chain, Parens, Word
from judge_io.problems.problem import DEEP
from judge_io.text import as_text


@dataclass(frozen=True)
class Structure:
    """A value that JSON lacks, such as a tree. Its items lie flat, so depth needs no recursion."""

    type: "StructureType"
    items: list[Any]


def tagged(value: Structure) -> dict[str, Any]:
    return {TAG: [value.type.tag, value.type.name, value.items]}


def untagged(fields: dict[str, Any]) -> Any:
    if TAG not in fields:
        return fields
    tag, name, items = fields[TAG]
    return Structure(NodeByValue(name) if tag == NodeByValue.tag else HELPERS[name], items)


from_json = json.JSONDecoder(object_hook=untagged).decode
to_json = json.JSONEncoder(default=tagged).encode
canonical = json.JSONEncoder(sort_keys=True, default=tagged).encode  # true, 1 and 1.0 all differ
compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def result_in(line: bytes) -> Any:
    """The value in a line that the driver printed."""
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
    if type(value) is int:  # the commonest, and far quicker this way
        return str(value)
    if isinstance(value, Structure):
        return value.type.write(value.items)
    try:
        return compact(value).encode(errors="backslashreplace").decode()  # half a surrogate pair
    except TypeError:  # it holds a Structure
        if isinstance(value, list):
            return f"[{joined(value)}]"
        fields = (f"{compact(key)}:{notation(item)}" for key, item in value.items())
        return "{" + ",".join(fields) + "}"


def joined(values: list[Any]) -> str:
    return ",".join(map(notation, values))


def json_or_notation(value: Any) -> str:
    """Write a value for rules.py, which can then read any plain result with json.loads."""
    try:
        return json.dumps(value)
    except TypeError:
        return notation(value)


def sort_key(value: Any, is_deep: bool = False) -> tuple[int, Any]:
    """A key that sorts any values. Numbers go by size, so that near ones are neighbours."""
    if is_number(value) and value == value:  # NaN has no place among them
        return 0, value
    if isinstance(value, Structure):
        return 1, [sort_key(item) for item in value.items]
    if isinstance(value, list):
        keys = [sort_key(item, is_deep) for item in value]
        return 1, sorted(keys) if is_deep else keys
    return 2, canonical(value)


class WrongType(Exception):
    """A form cannot be a value of its declared type. The message says what was expected."""


class Context(NamedTuple):
    """What a type needs to know, to read a form."""

    helpers: "Sequence[Type]"  # the classes that the template describes
    is_argument: bool


class Leeway(NamedTuple):
    """How far a result may differ from the answer."""

    tolerance: float | None = None  # the problem's own
    float_tolerance: float | None = None  # the judge's
    any_order: bool | str = False  # or DEEP

    @property
    def within(self) -> "Leeway":
        """The leeway for the items of a list: only "deep" frees their own order."""
        return self._replace(any_order=False) if self.any_order is True else self

    @property
    def in_order(self) -> "Leeway":
        """The leeway for the items of a structure, whose order always counts."""
        return self._replace(any_order=False)


@dataclass(frozen=True)
class Type:
    """A type in a signature. This base class reads plain JSON values, and lists of them."""

    name: str = ""
    # The forms that are values already.
    ready_forms: ClassVar[frozenset[type]] = frozenset({int, float, str, bool, NoneType})

    @property
    def member(self) -> "Type":
        return self

    def read(self, form: Any, context: Context) -> Any:
        """Turn a form from notation.py into a value, or raise WrongType."""
        if isinstance(form, list):
            return self.read_each(form, context)
        if isinstance(form, dict):
            return {key: self.read(item, context) for key, item in form.items()}
        if isinstance(form, Parens):
            return self.read_each(form.items, context)
        if isinstance(form, Chain | Braces):
            raise WrongType(f"a value of the type {self.name}")
        if isinstance(form, Word):
            raise WrongType(f'{A_VALUE}: a word needs quotes, as in "{form.text}"')
        return form

    def read_each(self, forms: list[Any], context: Context) -> list[Any]:
        if self.ready_forms.issuperset(map(type, forms)):  # spare a long list a call for each
            return forms
        return [self.read(form, context) for form in forms]

    def returned(self, result: Any) -> Any:
        """The value that a method's result means, such as an empty tree for None."""
        return result

    def same(self, got: Any, expected: Any, leeway: Leeway) -> bool:
        if isinstance(expected, Structure):
            return expected.type.matches(got, expected.items, leeway.in_order)
        if isinstance(got, Structure):
            return got.type.matches_plain_value(got.items, expected, leeway.in_order)
        if is_number(got) and is_number(expected):
            return self.same_number(got, expected, leeway)
        if isinstance(got, list) and isinstance(expected, list):
            if len(got) != len(expected):
                return False
            if leeway.any_order:
                return not any(self.odd_items(got, expected, leeway))
            return all(map(self.member.same, got, expected, repeat(leeway)))
        if isinstance(got, dict) and isinstance(expected, dict):
            same_values = (self.same(got[key], expected[key], leeway.within) for key in expected)
            return got.keys() == expected.keys() and all(same_values)
        return type(got) is type(expected) and got == expected

    def same_number(self, got: float, expected: float, leeway: Leeway) -> bool:
        """Compare numbers. The judge's own tolerance needs a float in the answer or the type."""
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
        """The items that are extra and those that are missing, whatever their order."""
        key = partial(sort_key, is_deep=leeway.any_order == DEEP)
        return unpaired(got, expected, key, partial(self.member.same, leeway=leeway.within))


PLAIN = Type()


class StructureType(Type):
    """The type of a Structure. `name` is the helper class that the driver builds."""

    ready_forms = frozenset()
    tag: ClassVar[str]  # which of the builders in in_child/structures.py makes it
    words: ClassVar[str] = ""  # a pattern for what a template calls one, beside its name

    def write(self, items: list[Any]) -> str:
        return f"[{joined(items)}]"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        """Is a result the structure of this type that has these items?"""
        return is_structure(got, type(self)) and PLAIN.same(got.items, items, leeway)

    def matches_plain_value(self, items: list[Any], expected: Any, leeway: Leeway) -> bool:
        """Is a result of this type right, where the answer is a plain value?"""
        return False


def is_structure(value: Any, *structures: type[StructureType]) -> bool:
    return isinstance(value, Structure) and isinstance(value.type, structures)


class Unwritable(StructureType):
    """A result that has no notation. The one item describes it."""

    tag = "unwritable"

    def write(self, items: list[Any]) -> str:
        return str(items[0])


class NodeByValue(StructureType):
    """One node, given by the value or label that is the one item."""

    tag = "node_by_value"

    def write(self, items: list[Any]) -> str:
        return notation(items[0])

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        if is_structure(got, Linked):  # it stands for its head, its root or its first node
            values = [row[0] for row in got.items] if is_structure(got, Graph) else got.items
            return PLAIN.same(values[:1], items, leeway)
        return super().matches(got, items, leeway)

    def matches_plain_value(self, items: list[Any], expected: Any, leeway: Leeway) -> bool:
        return PLAIN.same(items[0], expected, leeway)


class Linked(StructureType):
    """A structure of nodes that point to each other."""

    def read(self, form: Any, context: Context) -> Any:
        if is_scalar(form):
            return Structure(NodeByValue(self.name), [form])
        return Structure(self, self.items_in(form, context))

    def items_in(self, form: Any, context: Context) -> list[Any]:
        raise NotImplementedError

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        return not items if got is None else super().matches(got, items, leeway)


class LinkedList(Linked):
    """A linked list. Its items are the values from the head on, and an empty list is None."""

    tag, words = "linked_list", "list ?node|head|linked list"

    def read(self, form: Any, context: Context) -> Any:
        return None if form in (None, [], {}) else super().read(form, context)

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if not isinstance(form, Chain | list):
            raise WrongType("a linked list such as 1->2->null")
        return list(PLAIN.read(form.items if isinstance(form, Chain) else form, context))

    def write(self, items: list[Any]) -> str:
        return "->".join([*map(notation, items), "null"])


class Tree(Linked):
    """A binary tree. Its items are the values in level order, with None for a missing child."""

    tag, words = "tree", "tree ?node|root|tree|bst|lca|ancestor|successor|predecessor"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if isinstance(form, Braces) and len(form.rows) == 1:
            form = form.rows[0]
        if not isinstance(form, list) and form not in (None, {}):
            raise WrongType("a tree such as {1,#,2}")
        values = list(PLAIN.read(form or [], context))
        while values and values[-1] is None:
            values.pop()
        places = 1
        for value in values:
            if not places:
                raise WrongType("a tree in level order, in which each node has a parent")
            places += -1 if value is None else 1
        return values

    def returned(self, result: Any) -> Any:
        return Structure(self, []) if result is None else result

    def write(self, items: list[Any]) -> str:
        if {int, NoneType}.issuperset(map(type, items)):  # the commonest, and far quicker this way
            return "{" + compact(items)[1:-1].replace("null", "#") + "}"
        return "{" + ",".join("#" if item is None else notation(item) for item in items) + "}"


def label_of(key: str) -> int | str:
    """A dictionary's keys have become text on their way here."""
    return int(key) if key.removeprefix("-").isdecimal() else key


class Graph(Linked):
    """A graph, passed as its first node. Each item is a node's label, then its neighbours'."""

    tag, words = "graph", r"\w*graph ?node|graph|root|tree"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if isinstance(form, dict) and all(isinstance(each, list) for each in form.values()):
            form = Braces([[label_of(key), *neighbours] for key, neighbours in form.items()])
        if not isinstance(form, Braces) and form not in (None, []):
            raise WrongType("a graph such as {1,2#2,1}")
        rows = list(PLAIN.read(form.rows if form else [], context))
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
    """An Interval or a Point. One with no name is `(1,3)` in an answer, and matches any pair."""

    brackets: str = "()"
    tag = "pair"

    def read(self, form: Any, context: Context) -> Any:
        if form is None:
            return None
        items = form.items if isinstance(form, Parens) else form
        if isinstance(items, list) and len(items) == 2 and all(map(is_scalar, items)):
            return Structure(self, items)
        if isinstance(items, list) and not any(map(is_scalar, items)):
            return [self.read(item, context) for item in items]  # words rarely give the depth
        raise WrongType(f"a pair for {self.name}, such as {self.write([1, 3])}")

    def write(self, items: list[Any]) -> str:
        return f"{self.brackets[0]}{joined(items)}{self.brackets[1]}"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        if not self.name:
            return PLAIN.same(got, items, leeway)
        return super().matches(got, items, leeway) and got.type == self

    def matches_plain_value(self, items: list[Any], expected: Any, leeway: Leeway) -> bool:
        return PLAIN.same(items, expected, leeway)


# Each has its class in in_child/lintcode.py. The first of each type is the usual one.
HELPERS: dict[str, StructureType] = {
    helper.name: helper
    for helper in (
        LinkedList("ListNode"),
        Tree("TreeNode"),
        Tree("ParentTreeNode"),
        Pair("Interval", "()"),
        Pair("Point", "[]"),
        Graph("UndirectedGraphNode"),
        Graph("DirectedGraphNode"),
    )
}
