"""What to change in problem.toml, where a failure looks like the problem's and not the code's."""

import re
from typing import Any

from judge_io.checking.values import Structure, ValueComparison
from judge_io.kinds.classes.shaping import UNKNOWN

NEAR_MISS = 0.01
ORDER = "; the items are right, so if their order is free, set any_order = true in problem.toml"
ROUNDING = "; if the answer is rounded, raise tolerance in problem.toml"
TYPES = "; if a value is of the wrong type, such as a node or a list, declare it in problem.toml"
WRONG_TYPE = re.compile(
    rb"AttributeError: '(int|list|dict)' object has no attribute|TypeError: .*\b(Interval|Point)\b"
)


def for_crash(errors: bytes) -> str:
    return TYPES if WRONG_TYPE.match(errors.rstrip().rpartition(b"\n")[2]) else ""


def for_result(comparison: ValueComparison, got: Any, wanted: Any, declared: str) -> str:
    if comparison._replace(any_order=True).accepts(got, wanted):
        return ORDER
    rough = comparison._replace(tolerance=NEAR_MISS, floats_only=True)
    if comparison.tolerance and rough.accepts(got, wanted):
        return ROUNDING
    is_structure = isinstance(got, Structure) and got.kind != "unwritable"
    return (
        TYPES if is_structure and declared in UNKNOWN and not isinstance(wanted, Structure) else ""
    )
