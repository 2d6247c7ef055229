"""The types of LintCode's helper classes, and the table of those classes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, ClassVar

from judge_io.kinds.classes.notation import Braces, Chain, Parens
from judge_io.kinds.classes.types.base import Context, Leeway, Misfit, Type
from judge_io.kinds.classes.types.values import Shaped, is_scalar, joined, notation, sort_key

PLAIN = Type()


class Shape(Type):
    """The type of a Shaped value. `name` is the class that the child builds."""

    own_forms = frozenset()
    tag: ClassVar[str]  # which of the builders in in_child/structures.py makes it
    words: ClassVar[str] = ""  # a pattern for what a template calls one, beside its name
    prose: ClassVar[str] = ""  # words that show it even where the template defines no class

    def write(self, items: list[Any]) -> str:
        return f"[{joined(items)}]"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        return has_shape(got, type(self)) and PLAIN.same(got.items, items, leeway)

    def passes_for_plain(self, items: list[Any], due: Any, leeway: Leeway) -> bool:
        """Is a result of this shape right, where the answer shows no shape?"""
        return False


def has_shape(value: Any, shape: type[Shape]) -> bool:
    return isinstance(value, Shaped) and isinstance(value.type, shape)


class Unwritable(Shape):
    """A result that has no notation. The one item describes it."""

    tag = "unwritable"

    def write(self, items: list[Any]) -> str:
        return str(items[0])


class NodeByValue(Shape):
    """One node, given by the value or label that is the one item."""

    tag = "node"

    def write(self, items: list[Any]) -> str:
        return notation(items[0])

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        if has_shape(got, Linked):
            return PLAIN.same(got.type.values(got.items)[:1], items, leeway)
        return super().matches(got, items, leeway)

    def passes_for_plain(self, items: list[Any], due: Any, leeway: Leeway) -> bool:
        return PLAIN.same(items[0], due, leeway)


class Linked(Shape):
    """Nodes that point to each other."""

    def read(self, form: Any, context: Context) -> Any:
        if is_scalar(form):
            return Shaped(NodeByValue(self.name), [form])
        return Shaped(self, self.items_in(form, context))

    def items_in(self, form: Any, context: Context) -> list[Any]:
        raise NotImplementedError

    def values(self, items: list[Any]) -> list[Any]:
        """Those of its nodes, starting with the one that stands for the whole."""
        return items

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        return not items if got is None else super().matches(got, items, leeway)


class LinkedList(Linked):
    """The items are the values, from the head. The empty one is None."""

    tag, words, prose = "list", "list ?node|head|linked list", "linked[ -]list"

    def read(self, form: Any, context: Context) -> Any:
        return None if form in (None, [], {}) else super().read(form, context)

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if not isinstance(form, Chain | list):
            raise Misfit("a linked list such as 1->2->null")
        return list(PLAIN.read(form.items if isinstance(form, Chain) else form, context))

    def write(self, items: list[Any]) -> str:
        return "->".join([*map(notation, items), "null"])


class Tree(Linked):
    """The items are the values in level order, with None for a missing child."""

    tag, prose = "tree", r"binary (search )?tree|\bBST\b|\broot\b.*\btree\b"
    words = "tree ?node|root|tree|bst|lca|ancestor|successor|predecessor"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if isinstance(form, Braces) and len(form.rows) == 1:
            form = form.rows[0]
        if not isinstance(form, list) and form not in (None, {}):
            raise Misfit("a tree such as {1,#,2}")
        values = list(PLAIN.read(form or [], context))
        while values and values[-1] is None:
            values.pop()
        places = 1
        for value in values:
            if not places:
                raise Misfit("a tree in level order, in which each node has a parent")
            places += -1 if value is None else 1
        return values

    def returned(self, result: Any) -> Any:
        return Shaped(self, []) if result is None else result

    def write(self, items: list[Any]) -> str:
        return "{" + ",".join("#" if item is None else notation(item) for item in items) + "}"


class Graph(Linked):
    """Each item is a node's label and then its neighbours' labels. The first node stands for it."""

    tag, words = "graph", r"\w*graph ?node|graph|root|tree"

    def items_in(self, form: Any, context: Context) -> list[Any]:
        if not isinstance(form, Braces) and form not in (None, {}, []):
            raise Misfit("a graph such as {1,2#2,1}")
        rows = list(PLAIN.read(form.rows if form else [], context))
        if not all(is_scalar(label) for row in rows for label in row):
            raise Misfit("a graph such as {1,2#2,1}")
        labels = Counter(row[0] for row in rows)
        if any(labels[label] != 1 for row in rows for label in row):
            raise Misfit("a graph that gives each node's neighbours once")
        return rows

    def values(self, items: list[Any]) -> list[Any]:
        return [row[0] for row in items]

    def write(self, items: list[Any]) -> str:
        return "{" + "#".join(map(joined, items)) + "}"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        def in_order(rows: list[list[Any]]) -> list[list[Any]]:
            return sorted(([row[0], *sorted(row[1:], key=sort_key)] for row in rows), key=sort_key)

        if has_shape(got, Graph):
            got = Shaped(got.type, in_order(got.items))
        return super().matches(got, in_order(items), leeway)


class AllNodes(Graph):
    """A graph that is passed as the list of its nodes."""

    tag = "nodes"


@dataclass(frozen=True)
class Pair(Shape):
    """With no name, it is round brackets in an answer, which any pair or list may match."""

    brackets: str = "()"
    tag = "pair"

    def read(self, form: Any, context: Context) -> Any:
        if form is None:
            return None
        items = form.items if isinstance(form, Parens) else form
        if isinstance(items, list) and len(items) == 2 and all(map(is_scalar, items)):
            return Shaped(self, items)
        if isinstance(items, list) and not any(map(is_scalar, items)):
            return [self.read(item, context) for item in items]  # words rarely give the depth
        raise Misfit(f"a pair for {self.name}, such as {self.write([1, 3])}")

    def write(self, items: list[Any]) -> str:
        return f"{self.brackets[0]}{joined(items)}{self.brackets[1]}"

    def matches(self, got: Any, items: list[Any], leeway: Leeway) -> bool:
        if not self.name:
            return PLAIN.same(got, items, leeway)
        return super().matches(got, items, leeway) and got.type == self

    def passes_for_plain(self, items: list[Any], due: Any, leeway: Leeway) -> bool:
        return PLAIN.same(items, due, leeway)


# Each has its class in in_child/lintcode.py. The first of a shape is the usual one.
HELPERS: dict[str, Shape] = {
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
