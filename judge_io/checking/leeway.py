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
) -> list[Item]:
    """Items of `got` that have no partner in `due`, which is as long."""
    pairs = zip(sorted(got, key=key), sorted(due, key=key), strict=True)
    odd = [pair for pair in pairs if not same(*pair)]
    # Near ties may sort either way, so look for partners among the few that are left.
    spare = [wanted for _, wanted in odd] if len(odd) <= MAX_PAIRED_BY_SEARCH else []
    lonely = []
    for item, _ in odd:
        at = next((at for at, wanted in enumerate(spare) if same(item, wanted)), None)
        if at is None:
            lonely.append(item)
        else:
            del spare[at]
    return lonely
