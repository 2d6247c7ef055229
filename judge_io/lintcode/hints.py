"""Advice for a failure that seems to come from the settings or the case, and not the algorithm."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations, repeat, takewhile
from typing import Any

from judge_io.lintcode.annotations import UNKNOWN
from judge_io.lintcode.notation import CYCLE
from judge_io.lintcode.samples import Call, node_values
from judge_io.lintcode.types import (
    HELPERS,
    Leeway,
    LinkedList,
    NodeByValue,
    Structure,
    Type,
    Unwritable,
    brief,
    is_structure,
    notation,
)
from judge_io.problems.problem import DEEP
from judge_io.text import EXCERPT_COLUMNS, as_text

NEAR_MISS = 0.01  # an error this small may come of an answer that is rounded to two places
MAX_REORDERED = 3  # arguments. Each order costs a run, and four have 24 orders.
ITEM_COLUMNS = 60
TYPES = "if a value is of the wrong type, such as a node or a list, declare it in problem.toml"
ANY_ORDER = (
    "only the order differs. If every order is right, set any_order = {} in problem.toml."
    " If only some are, as for a topological sort, write a check in rules.py"
)
# A pattern for the name of a method that takes nodes, and what the harness cannot test in it.
UNSUPPORTED = {
    "cycle": CYCLE,
    "clone|copy": "telling a copy from the original is not supported: returning the input passes",
}
NOT_A_LIST = re.compile(r"<(\w*(iterator|set)|generator|map|filter|zip|range|reversed|dict_\w+) ")
# A pattern for the last line of a traceback, and the advice for it.
CRASHES = {
    r"AttributeError: '(int|list|dict)' object has no attribute": TYPES,
    rf"TypeError: .*\b({'|'.join(HELPERS)})\b": TYPES,
    r"NameError: name '(List|Set|Dict|Tuple|Optional|Union|Any|Deque)'": (
        r"the judge may not have it in scope: add `from typing import \1`"
    ),
    r"TypeError: 'str' object does not support item assignment": (
        "if the page means a list of characters, declare the parameter in problem.toml as"
        " List[str], or as List[List[str]] for a grid"
    ),
}


def unsupported(method_name: str) -> str | None:
    for pattern, limit in UNSUPPORTED.items():
        if re.search(pattern, method_name, re.IGNORECASE):
            return limit
    return None


def for_crash(errors: bytes) -> Iterator[str]:
    """Advice on a crash, from its standard error. There is at most one piece."""
    last_line = as_text(errors.rstrip().rpartition(b"\n")[2])
    for pattern, hint in CRASHES.items():
        if found := re.match(pattern, last_line):
            yield found.expand(hint)
            return


def odd_item(declared: Type, got: list[Any], expected: list[Any], leeway: Leeway) -> str:
    extra, missing = declared.odd_items(got, expected, leeway)
    complaints = [f"{brief(item, ITEM_COLUMNS)} is extra" for item in extra[:1]]
    complaints += [f"{brief(item, ITEM_COLUMNS)} is missing" for item in missing[:1]]
    return f"in any order, {' and '.join(complaints)}"


def first_difference(declared: Type, got: Any, expected: Any, leeway: Leeway) -> Iterator[str]:
    """Say where two long values first differ, since the parts that are shown may be the same."""
    got = getattr(got, "items", got)  # a Structure is compared by its items
    expected = getattr(expected, "items", expected)
    if type(got) is not type(expected) or not isinstance(got, list | str):
        return
    are_same = map(declared.member.same, got, expected, repeat(leeway))
    at = sum(takewhile(bool, are_same))
    if got[at:] or expected[at:]:
        wanted, given = (
            brief(each[at], ITEM_COLUMNS) if each[at:] else "no more" for each in (expected, got)
        )
        yield f"they first differ at index {at}: expected {wanted}, returned {given}"
    if got[at:] and expected[at:] and len(notation(expected[at])) > ITEM_COLUMNS:
        for remark in first_difference(declared.member, got[at], expected[at], leeway):
            yield f"within that, {remark}"


def for_result(declared: Type, got: Any, expected: Any, leeway: Leeway) -> Iterator[str]:
    """Advice on a wrong result: where it differs, and any setting that would make it right."""

    def passes_with(**changes: Any) -> bool:
        return declared.same(got, expected, leeway._replace(**changes))

    if leeway.any_order and isinstance(got, list) and isinstance(expected, list):
        yield odd_item(declared, got, expected, leeway)
    elif len(notation(expected)) > EXCERPT_COLUMNS:
        yield from first_difference(declared, got, expected, leeway)
    if passes_with(any_order=True):
        yield ANY_ORDER.format("true")
    elif passes_with(any_order=DEEP):
        yield ANY_ORDER.format(f'"{DEEP}"')
    elif got != expected and passes_with(tolerance=NEAR_MISS):
        yield "if the answer is rounded, raise tolerance in problem.toml"
    elif isinstance(expected, str) and got == list(expected):
        yield "if the page means a string, declare the parameter in problem.toml as str"
    elif is_structure(got, Unwritable):
        if NOT_A_LIST.match(notation(got)):
            yield "the answer is a list, and not an iterator or a set: return list(...) of it"
    elif isinstance(got, Structure) and declared == UNKNOWN and not isinstance(expected, Structure):
        yield TYPES


def ambiguity(call: Call, got: Any, expected: Any) -> str | None:
    """A message, if the verdict depends on whether an answer `5` is a node or a one-node list."""
    is_longer_list = is_structure(got, LinkedList) and len(got.items) > 1
    if not is_longer_list or not is_structure(expected, NodeByValue):
        return None
    if node_values(call.arguments)[repr(expected.items[0])] == 1 and got not in call.arguments:
        return None
    value = notation(expected)
    return (
        f"the answer {value} can be read in two ways. Write {value}->null for a list of one"
        f" node, or {brief(got)} for that node with those after it"
    )


def other_readings(call: Call) -> Iterator[tuple[Sequence[Any], str]]:
    """Other arguments that the case may have meant, each with advice on how to write the case."""
    arguments = call.arguments
    for at, argument in enumerate(arguments):
        helper = is_structure(argument, NodeByValue) and HELPERS[argument.type.name]
        if isinstance(helper, LinkedList):
            own_list = Structure(helper, argument.items)
            changed = arguments.copy()
            changed[at] = own_list
            yield (
                changed,
                f"{notation(argument)} is a node of an earlier list:"
                f" write {notation(own_list)} for a list of its own",
            )
    if call.is_named and not call.method.parameters and len(arguments) <= MAX_REORDERED:
        _, *other_orders = permutations(arguments)
        for order in other_orders:
            yield (
                order,
                "the values were passed as they stand: to match them by name, add a line such as"
                ' signatures = ["f(a, b)"] to problem.toml',
            )
