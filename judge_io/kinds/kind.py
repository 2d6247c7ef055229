"""What the judge needs from a kind of problem: standard input, a method or a design."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from judge_io.checking.trial import Trial
from judge_io.problems.cases import Case
from judge_io.programs.preparing import Preparer
from judge_io.running.limits import Program


class Drafts(NamedTuple):
    """The source code of two guesses at a `generate`, made from a method's samples."""

    tight: str  # keeps all that the samples have in common
    loose: str  # keeps little but the types
    traits_broken_by: Callable[[bytes], list[str]]  # how an input differs from all the samples


class Kind(ABC):
    takes_arguments = False  # a tuple from `generate` is a call's arguments, and not lines
    may_share_process = False  # the judge may run several cases in one process
    untestable: str | None = None  # a warning, if the judge tests something that the harness cannot

    @abstractmethod
    def parse(self, case: Case, needs_answer: bool) -> Trial:
        """Raise JudgeError if the input cannot be read, or if an answer that is needed cannot."""

    @abstractmethod
    def example_generator(self) -> str:
        """The source code of a `generate`, for the user to start from."""

    def prepare(self, file: Path, preparer: Preparer) -> Program:
        return preparer.prepare(file)

    def with_types(self, text: bytes) -> bytes:
        """Rewrite the arguments that `generate` returned, in the notation of their types."""
        return text

    def learnt_from_cases(self) -> str:
        """What the stored cases have shown about how to read an input, for use in a cache key."""
        return ""

    def drafts(self) -> Drafts | None:
        """Generators that are guessed from the samples, or None if no guess can be made."""
        return None
