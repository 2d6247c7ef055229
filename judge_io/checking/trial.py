"""A parsed case, as the judge and the checkers see it. Each kind of problem has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run


class Variant(NamedTuple):
    """A case much like one that failed. If the solution passes the variant, that explains why."""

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
    """A parsed case. It gives a solution its input, and judges the bytes that a run printed."""

    case: Case  # the input is in the form that rules.py gets
    stdin: bytes
    answer: bytes | None  # in the form that rules.py gets
    output_growth = 1  # a right output is at most this many times the size of the answer
    driver_seconds = 0.0  # the most CPU time that LintCode's driver may need for the case

    @abstractmethod
    def answered_by(self, output: bytes) -> "Trial":
        """Return a copy of the trial, with a reference's output as its answer."""

    @abstractmethod
    def compare(self, output: bytes) -> Finding | None:
        """Compare an output with the answer."""

    @abstractmethod
    def for_rules(self, output: bytes) -> bytes:
        """Put an output in the form that rules.py gets."""

    @abstractmethod
    def evidence(self, output: bytes, line: int | None) -> Evidence:
        """What to show of a failure at this line. With no line, show the whole case and output."""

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
        """The answer, in the form in which it is saved to a file."""
        return self.answer

    def parts(self, output: bytes) -> Iterable[tuple["Trial", bytes]]:
        """The calls that can be checked one by one, each with its output."""
        return ()

    def variants(self, finding: Finding) -> Iterable[Variant]:
        """Cases to try after this trial has failed with the finding."""
        return ()

    def picture(self, output: bytes) -> str:
        """A picture for `show`, to use if rules.py has no `draw`."""
        return ""
