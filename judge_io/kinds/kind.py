"""What the judge needs from a kind of problem: standard input, a method or a design."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from judge_io.problems.cases import Case
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Program, Run


class Variant(NamedTuple):
    """A case much like one that failed. If the solution passes it, that explains the failure."""

    case: Case
    explanation: str
    verdict: Verdict | None = None  # what the failure then becomes


class Evidence(NamedTuple):
    """A case and an output, written as people read them."""

    input: bytes
    answer: bytes | None
    output: bytes
    input_line: int | None = None  # the line to mark, if the fault has one
    output_line: int | None = None


class Drafts(NamedTuple):
    """The source code of two guesses at a `generate`."""

    tight: str  # keeps all that the samples have in common
    loose: str  # keeps little but the types
    traits_broken_by: Callable[[bytes], list[str]]  # how an input differs from all the samples


class Trial(ABC):
    """A parsed case. It gives a solution its input, and judges the bytes that the run printed."""

    case: Case  # with its input written as rules.py gets it
    stdin: bytes
    answer: bytes | None  # written as rules.py gets it
    output_growth = 1  # a right output is at most this many times the size of the answer
    driver_seconds = 0.0  # the most CPU time that a driver may need for the case

    @abstractmethod
    def answered_by(self, output: bytes) -> "Trial":
        """Return the same trial, with a reference's output as the answer that it lacks."""

    @abstractmethod
    def compare(self, output: bytes) -> Finding | None:
        """Compare an output with the answer."""

    @abstractmethod
    def for_rules(self, output: bytes) -> bytes:
        """Write an output as rules.py gets it."""

    @abstractmethod
    def evidence(self, output: bytes, line: int | None) -> Evidence:
        """What to show of a failure at this line. With None, all of the case and the output."""

    @property
    def right_output(self) -> bytes | None:
        """The answer, unless it is plainly not something that a solution could give."""
        return self.answer

    def failure(self, run: Run) -> Finding | None:
        """What is wrong with the way that the run ended."""
        return run.failure()

    def layout_fault(self, output: bytes) -> Finding | None:
        """A fault that the judge would see, but that `for_rules` hides from a `check`."""
        return None

    def answer_file(self) -> bytes | None:
        """The answer, as it is saved beside a case."""
        return self.answer

    def parts(self, output: bytes) -> Iterable[tuple["Trial", bytes]]:
        """The calls that can be checked one by one, each with its output."""
        return ()

    def variants(self, finding: Finding) -> Iterable[Variant]:
        return ()

    def picture(self, output: bytes) -> str:
        """A picture for `show`, where rules.py draws none."""
        return ""


class Kind(ABC):
    takes_arguments = False  # a tuple from `generate` is a call's arguments, and not lines
    may_share_process = False  # the judge may run several cases in one process
    blind_spot: str | None = None  # what the judge tests in this problem, and we cannot

    @abstractmethod
    def parse(self, case: Case, needs_answer: bool) -> Trial:
        """Raise JudgeError if the input cannot be read, or if an answer that is needed cannot."""

    @abstractmethod
    def example_generator(self) -> str:
        """The source code of a `generate`, for the user to start from."""

    def prepare(self, file: Path, preparer: Preparer) -> Program:
        return preparer.prepare(file)

    def with_types(self, text: bytes) -> bytes:
        """Rewrite the text of a tuple from `generate`, which knows no types, as a case has it."""
        return text

    def learnt_from_cases(self) -> str:
        """What the cases have told it about how to read an input."""
        return ""

    def drafts(self) -> Drafts | None:
        """Generators that are guessed from the samples, if any can be."""
        return None
