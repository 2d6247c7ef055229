"""Comparing what a method returned with the answer.

A value is JSON's, or a Structure, or a list that holds some.
"""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge_io.checking.leeway import is_near, unpaired

TAG = "\0"  # the key that marks a structure in JSON; in_child/structures.py has it too
PAIRS = ("Interval", "Point", "tuple")


@dataclass(frozen=True)
class Structure:
    """Something that JSON lacks, laid out flat so that its depth costs no recursion.

    kind                        items
    ListNode                    the values, from the head
    TreeNode                    the values in level order, with None for a missing child
    graph                       for each node, its label and then its neighbours' labels
    Interval, Point, tuple, set the members
    node                        the value or label that stands for one node
    unwritable                  a description of a result that has no notation
    """

    kind: str
    items: list[Any]
    built_as: str = ""  # for an argument that is a graph or a node: its type


def tagged(value: Structure) -> dict[str, Any]:
    return {TAG: [value.kind, value.items, value.built_as]}


def untagged(fields: dict[str, Any]) -> Any:
    return Structure(*fields[TAG]) if TAG in fields else fields


canonical = json.JSONEncoder(sort_keys=True, default=tagged).encode  # true, 1 and 1.0 all differ
to_json = json.JSONEncoder(default=tagged).encode
from_json = json.JSONDecoder(object_hook=untagged).decode


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def sort_key(value: Any) -> tuple[int, Any]:
    """Numbers in order of size, so that near ones meet."""
    if is_number(value) and value == value:
        return 0, value
    items = value.items if isinstance(value, Structure) else value
    return (1, [*map(sort_key, items)]) if isinstance(items, list) else (2, canonical(value))


def sorted_graph(rows: list[list[Any]]) -> list[list[Any]]:
    return sorted(([row[0], *sorted(row[1:], key=sort_key)] for row in rows), key=sort_key)


class ValueComparison(NamedTuple):
    tolerance: float | None = None
    floats_only: bool = False  # the tolerance is the judge's own
    any_order: bool = False

    def accepts(self, got: Any, due: Any) -> bool:
        if canonical(got) == canonical(due):
            return True
        if self.any_order and isinstance(got, list) and isinstance(due, list):
            return len(got) == len(due) and not unpaired(got, due, sort_key, self._same)
        return self._same(got, due)

    def _same(self, got: Any, due: Any) -> bool:
        if isinstance(got, Structure) or isinstance(due, Structure):
            return self._same_structure(got, due)
        if self.tolerance is not None and is_number(got) and is_number(due):
            if type(got) is type(due) is int:
                return got == due
            return is_near(got, due, self.tolerance) or (got != got and due != due)
        if isinstance(got, list) and isinstance(due, list):
            return len(got) == len(due) and all(map(self._same, got, due))
        if isinstance(got, dict) and isinstance(due, dict):
            return got.keys() == due.keys() and all(self._same(got[key], due[key]) for key in due)
        return type(got) is type(due) and repr(got) == repr(due)

    def _same_structure(self, got: Any, due: Any) -> bool:
        kind, kind_due = (getattr(each, "kind", None) for each in (got, due))
        if got is None:
            return kind_due in ("TreeNode", "graph") and not due.items
        if kind_due == "node":  # the page gives a node by its value
            if kind not in ("ListNode", "TreeNode", "graph", "node") or not got.items:
                return False
            return self._same(got.items[0][0] if kind == "graph" else got.items[0], due.items[0])
        # Where no type is declared, a pair in the answer or a graph node's label does not show one.
        if kind_due == "tuple" and (kind in PAIRS or kind is None):
            return self._same(got.items if kind else got, due.items)
        if kind_due is None and kind in (*PAIRS, "node"):
            return self._same(got.items[0] if kind == "node" else got.items, due)
        if kind == kind_due == "graph":
            return self._same(sorted_graph(got.items), sorted_graph(due.items))
        return kind == kind_due and self._same(got.items, due.items)
