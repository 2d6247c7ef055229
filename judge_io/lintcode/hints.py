"""Advice for a failure that seems to come from the settings or the case, and not the algorithm."""

import re
from collections.abc import Iterator
from itertools import permutations, repeat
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
    is_structure,
    notation,
)
from judge_io.problems.problem import DEEP
from judge_io.text import EXCERPT_COLUMNS, as_text, clip

NEAR_MISS = 0.01
MAX_REORDERED = 3  # arguments
TYPES = "if a value is of the wrong type, such as a node or a list, declare it in problem.toml"
ANY_ORDER = (
    "only the order differs. If every order is right, set any_order = {} in problem.toml."
    " If only some are, as for a topological sort, write a check in rules.py"
)
# By the name of a method that takes nodes.
UNSUPPORTED = {
    "cycle": CYCLE,
    "clone|copy": "telling a copy from the original is not supported: returning the input passes",
}
NOT_A_LIST = re.compile(r"<(\w*(iterator|set)|generator|map|filter|zip|range|reversed|dict_\w+) ")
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


def for_crash(errors: bytes) -> str | None:
    last_line = as_text(errors.rstrip().rpartition(b"\n")[2])
    for pattern, hint in CRASHES.items():
        if found := re.match(pattern, last_line):
            return found.expand(hint)
    return None


def odd_item(declared: Type, got: list[Any], expected: list[Any], leeway: Leeway) -> str:
    extra, missing = declared.odd_items(got, expected, leeway)
    complaints = [f"{clip(notation(item), 60)} is extra" for item in extra[:1]]
    complaints += [f"{clip(notation(item), 60)} is missing" for item in missing[:1]]
    return f"in any order, {' and '.join(complaints)}"


def first_difference(declared: Type, got: Any, expected: Any, leeway: Leeway) -> Iterator[str]:
    """Where two long values first differ, since their starts may look the same."""
    ours, theirs = (getattr(each, "items", each) for each in (got, expected))
    if type(ours) is not type(theirs) or not isinstance(ours, list | str):
        return
    same = map(declared.member.same, ours, theirs, repeat(leeway))
    at = next((at for at, is_same in enumerate(same) if not is_same), min(len(ours), len(theirs)))
    wanted, given = (
        clip(notation(each[at]), 60) if each[at:] else "no more" for each in (theirs, ours)
    )
    if ours[at:] or theirs[at:]:
        yield f"they first differ at index {at}: expected {wanted}, returned {given}"
    if ours[at:] and theirs[at:] and len(notation(theirs[at])) > 60:
        inner = first_difference(declared.member, ours[at], theirs[at], leeway)
        yield from (f"within that, {each}" for each in inner)


def for_result(declared: Type, got: Any, expected: Any, leeway: Leeway) -> Iterator[str]:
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
    """Say so if an answer such as `5` could mean either that node or a list of one node."""
    is_longer_list = is_structure(got, LinkedList) and len(got.items) > 1
    if not is_longer_list or not is_structure(expected, NodeByValue):
        return None
    if node_values(call.arguments)[repr(expected.items[0])] == 1 and got not in call.arguments:
        return None
    value = notation(expected)
    return (
        f"the answer {value} can be read in two ways. Write {value}->null for a list of one"
        f" node, or {clip(notation(got))} for that node with those after it"
    )


def other_readings(call: Call) -> Iterator[tuple[list[Any], str]]:
    """Other arguments that the case may have meant, each with advice on how to write them."""
    arguments = call.arguments
    for at, argument in enumerate(arguments):
        helper = is_structure(argument, NodeByValue) and HELPERS[argument.type.name]
        if isinstance(helper, LinkedList):
            own_list = Structure(helper, argument.items)
            yield (
                [*arguments[:at], own_list, *arguments[at + 1 :]],
                f"{notation(argument)} is a node of an earlier list:"
                f" write {notation(own_list)} for a list of its own",
            )
    if call.is_named and not call.method.parameters and len(arguments) <= MAX_REORDERED:
        for order in list(permutations(arguments))[1:]:
            yield (
                list(order),
                "the values were passed as they stand: to match them by name, add a line such as"
                ' signatures = ["f(a, b)"] to problem.toml',
            )
