"""Linked lists, trees and graphs, to and from the flat form of checking/values.py.

Nothing here recurses along a structure, so depth is no limit.
"""

import json
import sys

if False:
    from typing import Any

TAG = "\0"


class Cycle(Exception):
    pass


class Builder:
    """Builds one call's arguments, of the solution's own helper classes where it has them."""

    def __init__(self, scope: "dict[str, Any]") -> None:
        self.scope = scope
        self.nodes = {}  # type: dict[str, Any]

    def make(self, name: str, *values: "Any") -> "Any":
        try:
            return self.scope[name](*values)
        except (KeyError, TypeError):  # the solution uses the name for something else
            return getattr(sys.modules["lintcode"], name)(*values)

    def node(self, name: str, value: "Any") -> "Any":
        node = self.make(name, value)
        self.nodes.setdefault(repr(value), node)
        return node

    def linked_list(self, values: "list[Any]") -> "Any":
        nodes = [self.node("ListNode", value) for value in values]
        for node, after in zip(nodes, nodes[1:] + [None]):
            node.next = after
        return nodes[0] if nodes else None

    def tree(self, values: "list[Any]") -> "Any":
        nodes = [None if value is None else self.node("TreeNode", value) for value in values]
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None

    def graph(self, rows: "list[list[Any]]", built_as: str) -> "Any":
        name = built_as.replace("List[", "").rstrip("]")
        nodes = [self.node(name, row[0]) for row in rows]
        by_label = {row[0]: node for row, node in zip(rows, nodes)}
        for row, node in zip(rows, nodes):
            node.neighbors = [by_label[label] for label in row[1:]]
        return nodes if name != built_as else nodes[0] if nodes else None

    def build(self, fields: "dict[str, Any]") -> "Any":
        if TAG not in fields:
            return fields
        kind, items, built_as = fields[TAG]
        if kind == "node":  # one of an earlier argument's, or else a new one
            found = self.nodes.get(repr(items[0]))
            return self.make(built_as, items[0]) if found is None else found
        if kind == "graph":
            return self.graph(items, built_as)
        if kind in ("Interval", "Point"):
            return self.make(kind, *items)
        return (
            set(items)
            if kind == "set"
            else (self.tree if kind == "TreeNode" else self.linked_list)(items)
        )


def load(line: str, scope: "dict[str, Any]") -> "Any":
    return json.loads(line, object_hook=Builder(scope).build)


def list_values(node: "Any") -> "list[Any]":
    values, seen = [], set()
    while node is not None:
        if id(node) in seen:
            raise Cycle("a linked list with a cycle")
        seen.add(id(node))
        values.append(node.val)
        node = node.next
    return values


def refuse_cycle(root: "Any") -> None:
    """Two parents may share a subtree. Only a node below itself is a cycle."""
    is_open, stack = {}, [(root, True)]  # type: dict[int, bool], list[tuple[Any, bool]]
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
    refuse_cycle(root)
    nodes = [root]
    for node in nodes:
        if node is not None:
            nodes += [node.left, node.right]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def graph_rows(start: "Any") -> "list[list[Any]]":
    nodes, seen = [start], {id(start)}
    for node in nodes:
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                nodes.append(other)
    return [[node.label] + [other.label for other in node.neighbors] for node in nodes]


def flatten(value: "Any", is_whole_result: bool) -> "dict[str, Any]":
    """A class is known by its attributes, since the solution may have defined its own."""

    def has(*names: str) -> bool:
        return all(hasattr(value, name) for name in names)

    if has("val", "left", "right"):
        return {TAG: ["TreeNode", level_order(value)]}
    if has("val", "next"):
        return {TAG: ["ListNode", list_values(value)]}
    if has("label", "neighbors"):  # pages give a list of graph nodes by their labels
        return {TAG: ["graph", graph_rows(value)] if is_whole_result else ["node", [value.label]]}
    if has("start", "end"):
        return {TAG: ["Interval", [value.start, value.end]]}
    if has("x", "y"):
        return {TAG: ["Point", [value.x, value.y]]}
    raise TypeError


def dump(result: "Any") -> str:
    """JSON or, for what has no notation, a description in angle brackets."""
    try:
        return json.dumps(result, default=lambda value: flatten(value, value is result))
    except Cycle as cycle:
        return "<{}>".format(cycle)
    except (TypeError, ValueError, AttributeError, RecursionError):
        return "<{} {}>".format(type(result).__name__, " ".join(ascii(result).split()))
