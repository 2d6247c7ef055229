"""How a check on generated inputs ended, and what it measured."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from judge_io.checking.trial import Trial
from judge_io.judge import Attempt
from judge_io.problems.cases import Case
from judge_io.results import CaseResult, Finding, JudgeError
from judge_io.stress.recipes import Drawn, Sizes, highest_of, volume_of

FEWEST_FOR_A_PASS = 100  # different small inputs, unless the generator has no more
MOST_COUNTED = 1_000_000  # different inputs; their checksums take memory


class Stop(Enum):
    """Why a check ended, if nothing failed."""

    DONE = auto()
    NO_MORE = auto()  # the generator has no other small input that the references can answer
    SLOW_GENERATOR = auto()
    SLOW_REFERENCE = auto()
    SLOW_SOLUTION = auto()
    TOO_FEW = auto()  # the time ran out before there were enough inputs for a pass
    NO_GENERATOR = auto()
    NO_REFERENCE = auto()  # and the generator is a draft, so a crash would show nothing
    NO_LIMITS = auto()  # the generator is a draft or a program
    NO_SIZE = auto()


@dataclass(slots=True, eq=False)
class Test:
    """A generated input, with all that can be known of it without the solution."""

    drawn: Drawn
    trial: Trial  # with an answer, if a reference gave one
    answered_by: tuple[int, ...] = ()  # the indexes of those references
    is_checked: bool = False  # an output can be checked, and not only the limits


class Found(NamedTuple):
    """A failure as it was found, before it is shrunk and explained."""

    test: Test
    attempt: Attempt
    repeats: bool = True  # it does not come by chance
    is_new: bool = True  # it is not from an earlier command, which has shrunk it already


class Failure(NamedTuple):
    result: CaseResult
    drawn: Drawn | None = None  # the input, if one had a part in the failure
    case: Case | None = None  # that input as it is to be saved, if it is worth saving
    is_costly: bool = False  # among the cases, that input would slow down every later check
    seed_repeats: bool = False  # the seed alone makes the solution fail again
    lacks_sanitizers: bool = False  # it rests on a reference that the sanitizers could not try
    if_legal: str = ""  # for a draft's input: what the statement must allow, for it to count
    is_loose: bool = False  # the input is from the loose draft


class Suspicion(NamedTuple):
    """What the sanitizers found in a run that passed. The verdict is JE if they did not finish."""

    name: str
    finding: Finding


class ToolFailed(JudgeError):
    """`validate`, a reference or a checker failed on a generated input."""

    def __init__(self, message: str, drawn: Drawn | None = None) -> None:
        super().__init__(message)
        self.drawn = drawn


@dataclass
class Outcome:
    """The result of one rung, or the sum of many."""

    stop: Stop = Stop.DONE
    passed: int = 0
    checksums: set[int] = field(default_factory=set)  # of the different inputs that passed
    skipped: int = 0  # as too large for the references or, from a draft, as illegal
    untried: int = 0  # the solution had used up the time for their batch
    seconds_used: float = 0  # of CPU, by the solution and the checker
    limits: Sizes = field(default_factory=dict)  # the highest that each `rng.size` was given
    checked: Sizes | None = None  # the sizes of the largest input whose output was checked
    first_trials: list[Trial] = field(default_factory=list)  # for the search for leaked state
    found: Found | None = None
    failure: Failure | None = None
    suspicion: Suspicion | None = None
    was_interrupted: bool = False
    is_remembered: bool = False
    # At full size.
    top_sizes: Sizes = field(default_factory=dict)
    top_seconds: list[float] = field(default_factory=list)  # on the slowest input of each rung
    has_unchecked_top: bool = False  # some output was not checked
    lost_shapes: list[str] = field(default_factory=list)  # those that the generator cannot give
    is_cut: bool = False

    def add(self, other: "Outcome") -> None:
        self.passed += other.passed
        self.skipped += other.skipped
        self.untried += other.untried
        self.seconds_used += other.seconds_used
        if len(self.checksums) < MOST_COUNTED:
            self.checksums |= other.checksums
        self.limits = highest_of(self.limits, other.limits)
        checked = [each for each in (self.checked, other.checked) if each is not None]
        self.checked = max(checked, key=volume_of, default=None)
        self.first_trials += other.first_trials[: FEWEST_FOR_A_PASS - len(self.first_trials)]
        self.found = other.found
        self.suspicion = self.suspicion or other.suspicion
        self.top_sizes = highest_of(self.top_sizes, other.top_sizes)
        self.top_seconds += other.top_seconds
        self.has_unchecked_top |= other.has_unchecked_top
        self.lost_shapes += other.lost_shapes
        self.is_cut |= other.is_cut
