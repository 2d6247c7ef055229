"""A parsed case, as the judge and the checkers see it. Each kind of problem has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run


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
