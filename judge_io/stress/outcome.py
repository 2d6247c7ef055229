"""How a search ended, and what it measured."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from judge_io.problems.cases import Case
from judge_io.problems.sizes import largest_of
from judge_io.results import CaseResult, Finding
from judge_io.stress.policy import Drawn
from judge_io.text import counted

AS_ZEROS = re.sub(rb"\d", b"0", re.sub(rb"[^\d.]", b" ", bytes(range(256))))  # for translate
CHARACTERS_A_NUMBER = 30  # with more, an input is mostly text
SHORT_INPUT = 100  # bytes
A_HANDFUL = 10  # of numbers; how many there are then says nothing of the input's size


class Stop(Enum):
    """Why a search has ended."""

    FAILURE = auto()
    NO_GENERATOR = auto()
    NO_REFERENCE = auto()  # and the generator is a draft, so a crash would show nothing
    # Among small inputs.
    COUNT = auto()
    TIME = auto()
    REPEATS = auto()  # the sizes that a reference can take give nothing new
    TOO_FEW = auto()  # the time ran out before there were enough for a pass
    # On the ladder.
    TOP = auto()
    NO_TOP = auto()  # the generator could give no input of full size, or none of one kind
    NO_SIZE = auto()
    NO_LIMITS = auto()  # the generator is a draft or a program


class Failure(NamedTuple):
    result: CaseResult
    drawn: Drawn | None = None  # the input, if one had a part in it
    case: Case | None = None  # that input as it is to be saved, if it is worth saving
    seed_repeats: bool = False  # its seed alone makes it fail again
    is_unvouched: bool = False  # it rests on a reference that the sanitizers could not try
    if_legal: str = ""  # for a draft's input: what the statement must allow, for it to count
    is_loose: bool = False  # from the loose draft


class Suspicion(NamedTuple):
    """What the sanitizers found in a run that passed. The verdict is JE if they did not finish."""

    name: str
    finding: Finding


@dataclass
class Outcome:
    stop: Stop
    passed: int = 0
    checksums: set[int] = field(default_factory=set)  # of the different inputs that passed
    skipped: int = 0  # as beyond the references or, from a draft, as illegal
    farthest: Drawn | None = None  # the largest input whose output was checked
    checked_sizes: dict[int, int] = field(default_factory=dict)  # the largest, by place
    failure: Failure | None = None
    suspicion: Suspicion | None = None
    was_interrupted: bool = False
    # On the ladder's top.
    longest: Drawn | None = None
    top_sizes: dict[int, int] = field(default_factory=dict)
    seconds: list[float] = field(default_factory=list)  # the CPU time on each input
    lost_shapes: list[str] = field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        """Count another search of small inputs as part of this one."""
        self.passed += other.passed
        self.skipped += other.skipped
        self.checksums |= other.checksums
        self.farthest = max(self.farthest, other.farthest, key=bulk_of)
        raise_to(self.checked_sizes, other.checked_sizes)


def raise_to(largest: dict[int, int], sizes: dict[int, int]) -> None:
    largest |= {place: max(size, largest.get(place, size)) for place, size in sizes.items()}


def bulk_of(drawn: Drawn | None) -> tuple[int, int, int]:
    """A key that sorts inputs from the smallest. Among short ones, a size says more than length."""
    if not drawn:
        return -1, 0, 0
    largest_size = max(largest_of(drawn.sizes).values(), default=0)
    return max(len(drawn.text), SHORT_INPUT), largest_size, len(drawn.text)


def extent_of(drawn: Drawn) -> str:
    _, largest_size, length = bulk_of(drawn)
    digits = drawn.text.translate(AS_ZEROS)
    numbers = digits.count(b" 0") + digits.startswith(b"0")
    if length > CHARACTERS_A_NUMBER * numbers:
        return counted(length, "character")
    if numbers <= A_HANDFUL and largest_size > numbers:
        return f"a size of {largest_size:,}"
    return counted(numbers, "number")
