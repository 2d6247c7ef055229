"""The leeway that `tolerance` and `any_order` allow, for text and for values alike."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

Item = TypeVar("Item")
MAX_PAIRED_BY_SEARCH = 300


def is_near(got: float, expected: float, tolerance: float) -> bool:
    """Is the absolute or relative error within the tolerance? NaN is near to no number."""
    try:
        error, allowed = abs(got - expected), tolerance * max(1, abs(expected))
        # The slack is for rounding: 0.10001 - 0.1 comes out a little over 1e-5.
        return got == expected or (math.isfinite(expected) and error <= allowed * (1 + 1e-9))
    except OverflowError:  # an int too large for a float
        return got == expected


def unpaired(
    got: list[Item],
    expected: list[Item],
    key: Callable[[Item], Any],
    same: Callable[[Item, Item], bool],
) -> tuple[list[Item], list[Item]]:
    """Pair the items up in any order, and return the extra ones and the missing ones."""
    got, expected = sorted(got, key=key, reverse=True), sorted(expected, key=key, reverse=True)
    extra, missing = [], []
    while got and expected:
        if same(got[-1], expected[-1]):
            del got[-1], expected[-1]
        elif key(got[-1]) < key(expected[-1]):
            extra.append(got.pop())
        else:
            missing.append(expected.pop())
    extra += reversed(got)
    missing += reversed(expected)
    if max(len(extra), len(missing)) > MAX_PAIRED_BY_SEARCH:
        return extra, missing
    # Near ties may sort either way, so look for partners among the few that are left.
    still_extra = []
    for item in extra:
        at = next((at for at, wanted in enumerate(missing) if same(item, wanted)), None)
        if at is None:
            still_extra.append(item)
        else:
            del missing[at]
    return still_extra, missing
