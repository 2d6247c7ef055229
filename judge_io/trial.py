"""What the pipeline needs from a kind of problem. kinds/ has the two that there are."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from judge_io.problems.cases import Case
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding
from judge_io.running.limits import Run
from judge_io.running.runnable import Program

Reply = Any  # what a solution gave, or should give, in a form that only its kind looks into


class Trial(Protocol):
    """One case, parsed."""

    case: Case
    text: bytes  # the input, as rules.py gets it
    stdin: bytes
    expected: Reply | None
    size: int  # of the input and the expected output, in bytes

    def failure(self, run: Run) -> Finding | None:
        """What is wrong with the way the run ended."""

    def reply(self, output: bytes) -> Reply:
        """What a run gave, or as much of it as can be read."""

    def expect(self, output: bytes) -> None:
        """Take a reference's output as the answer."""

    def compare(self, got: Reply) -> Finding | None:
        """What is wrong with a reply, by the answer."""

    def layout_fault(self, got: Reply) -> Finding | None:
        """What the judge would object to, and `for_rules` hides."""

    def for_rules(self, reply: Reply) -> bytes: ...

    def as_answer_file(self, reply: Reply) -> bytes: ...

    def parts(self, got: Reply) -> "list[tuple[Trial, Reply]]":
        """The parts that can be checked apart, numbered as Finding.line numbers them."""

    def evidence(self, got: Reply, line: int | None) -> tuple[str, str | None, str]:
        """Excerpts of the input, of the answer if there is one, and of the reply."""

    def second_chances(self, finding: Finding) -> Iterator[tuple[Case, str]]:
        """Cases much like this one, each with what it would show if the solution passed it."""

    def droppable(self, is_validated: bool) -> list[bytes]:
        """The input in pieces, any of which shrinking may try to leave out."""

    def picture(self, got: Reply) -> str:
        """For `show`, where rules.py draws nothing."""


class Kind(Protocol):
    def program(self, file: Path, preparer: Preparer) -> Program: ...

    def parse(self, case: Case, needs_answer: bool) -> Trial:
        """Raises JudgeError if the input cannot be read, or an answer that is needed cannot."""
