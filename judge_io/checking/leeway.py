"""`tolerance` and `any_order`, for text and for values alike."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

Item = TypeVar("Item")
MAX_PAIRED_BY_SEARCH = 300


def is_near(got: float, due: float, tolerance: float) -> bool:
    """Absolute or relative. NaN is near nothing, and an infinity only to itself."""
    try:
        error, allowed = abs(got - due), tolerance * max(1, abs(due))
        # The slack is for rounding: 0.10001 - 0.1 comes out a little over 1e-5.
        return got == due or (math.isfinite(due) and error <= allowed * (1 + 1e-9))
    except OverflowError:  # an int too large for a float
        return got == due


def unpaired(
    got: list[Item], due: list[Item], key: Callable[[Item], Any], same: Callable[[Item, Item], bool]
) -> tuple[list[Item], list[Item]]:
    """The items of `got` that have no partner in `due`, and those of `due` that have none."""
    got, due = sorted(got, key=key, reverse=True), sorted(due, key=key, reverse=True)
    extra, missing = [], []
    while got and due:
        if same(got[-1], due[-1]):
            del got[-1], due[-1]
        elif key(got[-1]) < key(due[-1]):
            extra.append(got.pop())
        else:
            missing.append(due.pop())
    extra += reversed(got)
    missing += reversed(due)
    if max(len(extra), len(missing)) > MAX_PAIRED_BY_SEARCH:
        return extra, missing
    # Near ties may sort either way, so look for partners among the few that are left.
    lonely = []
    for item in extra:
        at = next((at for at, wanted in enumerate(missing) if same(item, wanted)), None)
        if at is None:
            lonely.append(item)
        else:
            del missing[at]
    return lonely, missing
