"""The leeway that `tolerance` and `any_order` allow, for text and for values alike."""

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Item = TypeVar("Item")
MAX_PAIRED_BY_SEARCH = 300  # the search takes quadratic time, so more would be a wait


def is_near(got: float, expected: float, tolerance: float) -> bool:
    """Is the absolute or relative error within the tolerance? NaN is near to no number."""
    if got == expected:
        return True
    try:
        # The last factor is for rounding: 0.10001 - 0.1 comes out a little over 1e-5.
        allowed = tolerance * max(1, abs(expected)) * (1 + 1e-9)
        return math.isfinite(expected) and abs(got - expected) <= allowed
    except OverflowError:  # an int too large for a float
        return False


def unpaired(
    got: Iterable[Item],
    expected: Iterable[Item],
    key: Callable[[Item], Any],
    same: Callable[[Item, Item], bool],
) -> tuple[list[Item], list[Item]]:
    """Pair the items up in any order, and return the extra ones and the missing ones."""
    got = sorted(got, key=key, reverse=True)
    expected = sorted(expected, key=key, reverse=True)
    extra = []
    missing = []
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
        for at, wanted in enumerate(missing):
            if same(item, wanted):
                del missing[at]
                break
        else:
            still_extra.append(item)
    return still_extra, missing
