"""Writing values in LintCode's notation, so that they can be pasted into its test box."""

import json
from typing import Any

from judge_io.checking.values import Structure

compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def notation(value: Any) -> str:
    try:
        text = compact(value)
    except TypeError:  # there is a Structure in it
        if isinstance(value, list):
            return f"[{joined(value)}]"
        if isinstance(value, dict):
            return "{" + ",".join(f"{compact(k)}:{notation(v)}" for k, v in value.items()) + "}"
        return structure_notation(value)
    return text.encode(errors="backslashreplace").decode()  # half a surrogate pair


def joined(values: list[Any]) -> str:
    return ",".join(map(notation, values))


def structure_notation(value: Structure) -> str:
    items = value.items
    match value.kind:
        case "ListNode":
            return "->".join([*map(notation, items), "null"])
        case "TreeNode":
            return "{" + ",".join("#" if item is None else notation(item) for item in items) + "}"
        case "graph":
            return "{" + "#".join(map(joined, items)) + "}"
        case "Interval" | "tuple":
            return f"({joined(items)})"
        case "node":
            return notation(items[0])
        case "unwritable":
            return str(items[0])
    return f"[{joined(items)}]"


def json_or_notation(value: Any) -> str:
    """For rules.py, which can then read any plain result with json.loads."""
    try:
        return json.dumps(value)
    except TypeError:
        return notation(value)
