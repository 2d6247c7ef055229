"""What the pipeline needs from a kind of problem. kinds/ has those that there are.

An output is always the bytes that a run printed. Only its trial looks into them.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Protocol, Self, TypeVar

from judge_io.problems.cases import Case
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run
from judge_io.running.runnable import Program


class Trial(Protocol):
    """One case, parsed: it gives an input and judges an output. It never changes."""

    @property
    def case(self) -> Case:
        """With its input as rules.py gets it."""

    @property
    def stdin(self) -> bytes: ...

    @property
    def answer(self) -> bytes | None:
        """As rules.py gets it."""

    def answered_by(self, output: bytes) -> Self:
        """The same trial, with a reference's output as its answer."""

    def failure(self, run: Run) -> Finding | None:
        """What is wrong with the way the run ended."""

    def compare(self, output: bytes) -> Finding | None:
        """What is wrong with an output, by the answer."""

    def for_rules(self, output: bytes) -> bytes: ...


class SecondChance(NamedTuple):
    """A case much like one that failed."""

    case: Case
    meaning: str  # what it shows if the solution passes it
    verdict: Verdict | None = None  # what the failure then becomes


class Evidence(NamedTuple):
    """A trial and an output, written as people read them."""

    input: bytes
    answer: bytes | None
    output: bytes
    input_line: int | None = None  # the one that gave the fault, if that is plain
    output_line: int | None = None


class Drafts(NamedTuple):
    """The source code of two guesses at a `generate`."""

    tight: str  # keeps all that the samples have in common
    loose: str  # keeps little but the types


OwnTrial = TypeVar("OwnTrial", bound=Trial)


class Kind(Protocol[OwnTrial]):
    output_growth: int  # a right output is at most this many times the size of its answer
    takes_arguments: bool  # a tuple from `generate` is a call's arguments, and not lines
    may_share_process: bool  # with other cases; then each line of stdin gets one of output

    def program(self, file: Path, preparer: Preparer) -> Program: ...

    def parse(self, case: Case, needs_answer: bool) -> OwnTrial:
        """Raises JudgeError if the input cannot be read, or an answer that is needed cannot."""

    def layout_fault(self, output: bytes) -> Finding | None:
        """What the judge would object to, and `for_rules` hides."""

    def from_values(self, text: bytes) -> bytes:
        """A tuple from `generate`, written with no knowledge of types, as a case has it."""

    def drafts(self) -> Drafts | None:
        """Generators that are guessed from the samples, if any can be."""

    def traits_broken_by(self, text: bytes) -> list[str]:
        """What all the samples have, and this input has not."""

    # The rest is for telling the user, and plays no part in a pass.

    def example_generator(self) -> str: ...

    def answer_file(self, trial: OwnTrial) -> bytes | None: ...

    def parts(self, trial: OwnTrial, output: bytes) -> Iterator[tuple[OwnTrial, bytes]]:
        """The parts that can be checked apart, numbered as Finding.line numbers them."""

    def evidence(self, trial: OwnTrial, output: bytes, line: int | None) -> Evidence:
        """`line` is a finding's. With None it is all of the trial."""

    def second_chances(self, trial: OwnTrial, finding: Finding) -> Iterator[SecondChance]: ...

    def picture(self, trial: OwnTrial, output: bytes) -> str:
        """For `show`, where rules.py draws nothing. It may be empty."""
