"""What to change in problem.toml, where a failure looks like the problem's and not the code's."""

import re
from typing import Any

from judge_io.kinds.classes.types.base import Leeway, Type
from judge_io.kinds.classes.types.declared import UNKNOWN
from judge_io.kinds.classes.types.shapes import Unwritable, has_shape
from judge_io.kinds.classes.types.values import Shaped

NEAR_MISS = 0.01
ORDER = "; the items are right, so if their order is free, set any_order = true in problem.toml"
ROUNDING = "; if the answer is rounded, raise tolerance in problem.toml"
TYPES = "; if a value is of the wrong type, such as a node or a list, declare it in problem.toml"
WRONG_TYPE = re.compile(
    rb"AttributeError: '(int|list|dict)' object has no attribute|TypeError: .*\b(Interval|Point)\b"
)


def for_crash(errors: bytes) -> str:
    return TYPES if WRONG_TYPE.match(errors.rstrip().rpartition(b"\n")[2]) else ""


def for_result(declared: Type, got: Any, due: Any, leeway: Leeway) -> str:
    if declared.same(got, due, leeway._replace(any_order=True)):
        return ORDER
    has_tolerance = leeway.tolerance or leeway.float_tolerance
    if has_tolerance and declared.same(
        got, due, leeway._replace(tolerance=None, float_tolerance=NEAR_MISS)
    ):
        return ROUNDING
    is_helper = isinstance(got, Shaped) and not has_shape(got, Unwritable)
    return TYPES if is_helper and declared == UNKNOWN and not isinstance(due, Shaped) else ""
