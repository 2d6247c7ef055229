"""Linked lists, trees and graphs: building them from JSON, and flattening them again.

In JSON a structure is {TAG: [tag, the name of its class, a flat list of items]}, as in types.py.
Nothing here recurses along a structure, so a structure may have any depth.
"""

import gc
import json
import sys

if False:
    from typing import Any

TAG = "\0"
# A tree with a cycle would be walked for ever, but the check for a cycle is slow. So it is made
# only after this many nodes, which is more than most problems allow.
NODES_BEFORE_CYCLE_CHECK = 150000


class Cycle(Exception):
    pass


class Builder:
    """Builds one call's arguments. It uses the solution's own helper classes, if there are any."""

    def __init__(self, scope: "dict[str, Any]") -> None:
        self.scope = scope
        self.nodes = []  # type: list[Any]

    def make(self, name: str, *values: "Any") -> "Any":
        try:
            return self.scope[name](*values)
        except (KeyError, TypeError):  # the solution uses the name for something else
            return getattr(sys.modules["lintcode"], name)(*values)

    def node(self, name: str, value: "Any") -> "Any":
        node = self.make(name, value)
        self.nodes.append(node)
        return node

    def linked_list(self, name: str, values: "list[Any]") -> "Any":
        nodes = [self.node(name, value) for value in values]
        for node, after in zip(nodes, nodes[1:] + [None]):
            node.next = after
        return nodes[0] if nodes else None

    def tree(self, name: str, values: "list[Any]") -> "Any":
        nodes = [None if value is None else self.node(name, value) for value in values]
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left = next(children, None)
                node.right = next(children, None)
                for child in (node.left, node.right):
                    if hasattr(child, "parent"):
                        child.parent = node
        return nodes[0] if nodes else None

    def all_nodes(self, name: str, rows: "list[list[Any]]") -> "list[Any]":
        nodes = [self.node(name, row[0]) for row in rows]
        by_label = {row[0]: node for row, node in zip(rows, nodes)}
        for row, node in zip(rows, nodes):
            node.neighbors = [by_label[label] for label in row[1:]]
        return nodes

    def graph(self, name: str, rows: "list[list[Any]]") -> "Any":
        return self.all_nodes(name, rows)[0] if rows else None

    def node_by_value(self, name: str, items: "list[Any]") -> "Any":
        """The node of an earlier argument that has this value, or else a new node."""
        wanted = repr(items[0])
        for node in self.nodes:
            if repr(node.label if hasattr(node, "label") else node.val) == wanted:
                return node
        return self.make(name, items[0])

    def build(self, fields: "dict[str, Any]") -> "Any":
        if TAG not in fields:
            return fields
        tag, name, items = fields[TAG]
        if tag == "set":
            return set(items)
        if tag == "pair":
            return self.make(name, *items)
        return getattr(self, tag)(name, items)  # any other tag names one of the methods above


def load(line: str, scope: "dict[str, Any]") -> "Any":
    restore = gc.enable if gc.isenabled() else gc.disable
    gc.disable()  # the collector would scan the nodes again and again as they are built
    call = json.loads(line, object_hook=Builder(scope).build)
    restore()
    return call


def list_values(node: "Any") -> "list[Any]":
    """A linked list's values. Brent's method finds a cycle without storing the nodes seen."""
    values = []
    landmark = None
    next_move = 1
    while node is not None:
        if node is landmark:
            raise Cycle("a linked list with a cycle")
        values.append(node.val)
        if len(values) == next_move:
            landmark = node
            next_move *= 2
        node = node.next
    return values


def refuse_cycle(root: "Any") -> None:
    """Raise Cycle if a node is below itself. Two parents may share a subtree."""
    is_open = {}  # type: dict[int, bool]  # is the node on the path from the root?
    stack = [(root, True)]
    while stack:
        node, entering = stack.pop()
        if not entering:
            is_open[id(node)] = False
        elif is_open.get(id(node)):
            raise Cycle("a tree with a cycle")
        elif node is not None and id(node) not in is_open:
            is_open[id(node)] = True
            stack += [(node, False), (node.left, True), (node.right, True)]


def level_order(root: "Any") -> "list[Any]":
    nodes = [root]
    for node in nodes:
        if node is not None:
            nodes += [node.left, node.right]
            if len(nodes) == 2 * NODES_BEFORE_CYCLE_CHECK + 1:
                refuse_cycle(root)
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def graph_rows(start: "Any") -> "list[list[Any]]":
    nodes = [start]
    seen = {id(start)}
    for node in nodes:
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                nodes.append(other)
    return [[node.label] + [other.label for other in node.neighbors] for node in nodes]


def flatten(value: "Any", is_whole_result: bool) -> "tuple[str, str, list[Any]]":
    """A structure's tag, class and items. Attributes decide, since the class may be the user's."""

    def has(*names: str) -> bool:
        return all(hasattr(value, name) for name in names)

    if has("val", "left", "right"):
        return "tree", "TreeNode", level_order(value)
    if has("val", "next"):
        return "linked_list", "ListNode", list_values(value)
    if has("label", "neighbors"):
        if is_whole_result:
            return "graph", "UndirectedGraphNode", graph_rows(value)
        return "node_by_value", "UndirectedGraphNode", [value.label]  # pages list nodes by label
    if has("start", "end"):
        return "pair", "Interval", [value.start, value.end]
    if has("x", "y"):
        return "pair", "Point", [value.x, value.y]
    raise TypeError


def dump(result: "Any") -> str:
    """Write a result as JSON or, if it has no notation, as a description in angle brackets."""
    try:
        return json.dumps(result, default=lambda value: {TAG: flatten(value, value is result)})
    except Cycle as cycle:
        return "<{}>".format(cycle)
    except (TypeError, ValueError, AttributeError, RecursionError):
        return "<{} {}>".format(type(result).__name__, " ".join(ascii(result).split()))
