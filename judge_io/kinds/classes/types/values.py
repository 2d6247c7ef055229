"""Values: JSON's, and those that have a shape that JSON lacks."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from judge_io.kinds.classes.in_child.structures import TAG

if TYPE_CHECKING:
    from judge_io.kinds.classes.types.shapes import Shape


@dataclass(frozen=True)
class Shaped:
    """Such as a tree. Its items are laid out flat, so that its depth costs no recursion."""

    type: "Shape"
    items: list[Any]


def tagged(value: Shaped) -> dict[str, Any]:
    return {TAG: [value.type.tag, value.type.name, value.items]}


to_json = json.JSONEncoder(default=tagged).encode
canonical = json.JSONEncoder(sort_keys=True, default=tagged).encode  # true, 1 and 1.0 all differ
compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def is_scalar(value: Any) -> bool:
    return isinstance(value, int | float | str)


def notation(value: Any) -> str:
    """As LintCode writes it, so that it can be pasted into the site's test box."""
    if isinstance(value, Shaped):
        return value.type.write(value.items)
    try:
        return compact(value).encode(errors="backslashreplace").decode()  # half a surrogate pair
    except TypeError:  # something in it has a shape
        if isinstance(value, list):
            return f"[{joined(value)}]"
        fields = (f"{compact(key)}:{notation(item)}" for key, item in value.items())
        return "{" + ",".join(fields) + "}"


def joined(values: list[Any]) -> str:
    return ",".join(map(notation, values))


def json_or_notation(value: Any) -> str:
    """For rules.py, which can then read any plain result with json.loads."""
    try:
        return json.dumps(value)
    except TypeError:
        return notation(value)


def sort_key(value: Any, is_deep: bool = False) -> tuple[int, Any]:
    """Numbers in order of size, so that near ones meet."""
    if is_number(value) and value == value:  # NaN has no place among them
        return 0, value
    if isinstance(value, Shaped):
        return 1, [sort_key(item) for item in value.items]
    if isinstance(value, list):
        keys = [sort_key(item, is_deep) for item in value]
        return 1, sorted(keys) if is_deep else keys
    return 2, canonical(value)
