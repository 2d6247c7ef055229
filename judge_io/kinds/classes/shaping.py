"""Settling what a form means, by the declared type: [1,3] may be a list, an Interval or a Point."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge_io.checking.values import Structure
from judge_io.excerpts import clip
from judge_io.kinds.classes.notation import NotationError, tree
from judge_io.kinds.classes.writing import notation
from judge_io.problems.problem import HELPER_CLASSES

GRAPH_NODES = ("UndirectedGraphNode", "DirectedGraphNode")
OPTIONAL = re.compile(r"(?:typing\.)?Optional\[(.*)\]|(.*) \| None")
COLLECTION = re.compile(r"(?:typing\.)?(list|set)(?:\[(.*)\])?", re.IGNORECASE)
NOT_PLAIN_JSON = re.compile("|".join(HELPER_CLASSES) + r"|(?i:\bset\b|list\[list\[str)")
FORMS = {
    "ListNode": "a linked list such as 1->2->null",
    "TreeNode": "a tree such as {1,#,2}",
    "Interval": "an interval such as (1,3)",
    "Point": "a point such as [4,6]",
    **dict.fromkeys(GRAPH_NODES, "a graph such as {1,2#2,1}"),
}
UNKNOWN = ("", "object", "Any")


def is_scalar(value: Any) -> bool:
    return isinstance(value, int | float | str)


def kind_of(value: Any) -> str | None:
    return value.kind if isinstance(value, Structure) else None


class Shaper(NamedTuple):
    helpers: Sequence[str]  # the classes that the template describes
    line: int
    is_argument: bool

    def shape(self, value: Any, declared: str) -> Any:
        if optional := OPTIONAL.fullmatch(declared):
            declared = optional[1] or optional[2]
        if declared in ("ListNode", "TreeNode", *GRAPH_NODES) and is_scalar(value):
            return Structure("node", [value], declared)
        if declared in GRAPH_NODES:
            return self._graph(value, declared, declared)
        if declared in HELPER_CLASSES:
            return self._helper(value, declared)
        if collection := COLLECTION.fullmatch(declared):
            return self._collection(value, collection[1].lower(), collection[2] or "")
        return self._as_written(value, declared)

    def _refuse(self, value: Any, wanted: str) -> NotationError:
        return NotationError(self.line, f"expected {wanted}, and found {clip(notation(value), 40)}")

    def _helper(self, value: Any, name: str) -> Any:
        items = value.items if kind_of(value) == "tuple" else value
        if kind_of(value) == name or (value is None and name != "TreeNode"):
            return value
        if name == "TreeNode" and (value in (None, {}) or isinstance(value, list)):
            return tree(value or [], self.line)
        if name == "ListNode" and (value == {} or isinstance(value, list)):
            return Structure(name, value) if value else None
        if name in ("Interval", "Point") and isinstance(items, list):
            if len(items) == 2 and all(map(is_scalar, items)):
                return Structure(name, items)
            if not any(map(is_scalar, items)):  # a template's words rarely give the depth
                return [self._helper(item, name) for item in items]
        raise self._refuse(value, FORMS[name])

    def _graph(self, value: Any, name: str, built_as: str) -> Structure:
        if value not in (None, {}, []) and kind_of(value) not in ("graph", "TreeNode"):
            raise self._refuse(value, FORMS[name])
        # A graph of one node has no #, so it was read as a tree.
        rows = [] if not value else value.items if value.kind == "graph" else [value.items]
        labels = Counter(row[0] for row in rows if row)
        if sum(labels.values()) != len(rows) or any(labels[x] != 1 for row in rows for x in row):
            raise self._refuse(value, "a graph that gives each node's neighbours once")
        return Structure("graph", rows, built_as if self.is_argument else "")

    def _collection(self, value: Any, collection: str, member: str) -> Any:
        if member in GRAPH_NODES and not (value and isinstance(value, list)):
            return self._graph(value, member, f"List[{member}]") if self.is_argument else value
        if member == "str" and isinstance(value, str):  # a row of a grid
            return list(value)
        if kind_of(value) == "tuple" or (collection == "set" and kind_of(value) == "TreeNode"):
            value = value.items
        if isinstance(value, list):
            items = [self.shape(item, member) for item in value]
            is_set = collection == "set" and self.is_argument and all(map(is_scalar, items))
            return Structure("set", items) if is_set else items
        if value is not None:
            raise self._refuse(value, "a list such as [1,2]")
        return None

    def _as_written(self, value: Any, declared: str) -> Any:
        """With no helper class declared, a form must speak for itself."""
        kind, is_unknown = kind_of(value), declared in UNKNOWN
        graphs = [name for name in self.helpers if name in GRAPH_NODES]
        if isinstance(value, list):
            return [self._as_written(item, declared) for item in value]
        if isinstance(value, dict):
            if not value and is_unknown and ("TreeNode" in self.helpers or graphs):
                return Structure("TreeNode", [])
            return {key: self._as_written(item, declared) for key, item in value.items()}
        if kind == "tuple":
            items = self._as_written(value.items, declared)
            if not self.is_argument:
                return Structure(kind, items)
            is_pair = is_unknown and len(items) == 2 and all(type(x) in (int, float) for x in items)
            name = "Point" if "Point" in self.helpers else "Interval"
            return Structure(name, items) if is_pair else items
        if kind and not is_unknown:
            raise self._refuse(value, f"a value of the type {declared}")
        if kind == "graph" or (kind == "TreeNode" and graphs and "TreeNode" not in self.helpers):
            name = graphs[0] if graphs else GRAPH_NODES[0]
            if self.is_argument:
                cause = f"is this graph one {name} or a List[{name}]? Say which in `signatures`"
                raise NotationError(self.line, f"{cause} in problem.toml")
            return self._graph(value, name, name)
        return value
