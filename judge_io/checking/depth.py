"""How far a reference can go. It has no process or clock: reference.py tells it what happened.

A reference that fails is out of its depth if the input may be too large for it, and else broken.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from judge_io.problems.cases import Case
from judge_io.problems.sizes import Sizes, covers, repeats_in
from judge_io.results import Finding, Verdict

STRIKES = 4  # it is not asked about an input that is as large as so many on which it struggled
PATIENCE_GROWTH = 4
LONGEST_WITNESS = 100_000  # bytes
OVERLOADS = ("RecursionError", "OverflowError", "signed integer overflow")
REFUSALS = ("AssertionError", "SIGABRT")  # how `assert n <= 20` ends a run


class Crash(NamedTuple):
    case: Case
    failure: Finding
    message: str


class Depth:
    def __init__(self) -> None:
        self.is_tried = False  # on the samples
        self.needs_forks = False  # it does not suit a worker that runs input after input
        self._witnesses: dict[Sizes, Case] = {}  # the largest inputs that it has answered
        self._crashes: list[Crash] = []  # those that are excused so far
        self.smallest: Case | None = None  # one of the smallest inputs that it has answered
        self.begin(inf, inf)

    def begin(self, patience: float, seconds: float) -> None:
        """Start a stage, in which it has `patience` seconds for an input and `seconds` in all."""
        self.patience, self.seconds_left = patience, seconds
        self._strikes: list[Sizes] = []

    def reaches(self, sizes: Sizes | None) -> bool:
        if not sizes or not self._strikes:
            return True
        return sum(covers(sizes, strike) for strike in self._strikes) < STRIKES

    def note_answered(self, cases: Iterable[Case]) -> None:
        for sizes, case in {case.sizes: case for case in cases}.items():
            self.smallest = self.smallest or (case if sizes == () else None)
            # With n and m for each of many cases, the largest of each may come from different ones.
            if not sizes or repeats_in(sizes) > 1:
                continue
            if not any(covers(other, sizes) for other in self._witnesses):
                for smaller in [other for other in self._witnesses if covers(sizes, other)]:
                    del self._witnesses[smaller]
                is_short = len(case.input) <= LONGEST_WITNESS
                self._witnesses[sizes] = case if is_short else case._replace(input=b"")

    def note_slow(self, sizes: Sizes | None, was_stopped: bool, most_patience: float) -> None:
        if not sizes:  # so its size is not the cause
            self.begin(min(most_patience, self.patience * PATIENCE_GROWTH), self.seconds_left)
        elif self.reaches(sizes):
            self._strikes += [sizes] * (STRIKES if was_stopped else 1)

    def excuses(self, case: Case, failure: Finding, message: str) -> bool:
        """Note a failure, and say whether the input may be too large for it."""
        is_overloaded = failure.verdict is not Verdict.RE or failure.cause in OVERLOADS
        if case.sizes is None:  # a stored case, whose size nobody knows
            return is_overloaded or failure.cause in REFUSALS
        if not case.sizes:  # one of the smallest, or from a generator that draws no size
            return False
        self._strikes.append(case.sizes)
        if not is_overloaded:
            self._crashes.append(Crash(case, failure, message))
        return True

    def take_unexcused(self) -> list[tuple[Crash, Case]]:
        """Each crash for which it has answered an input at least as large, with that input."""
        found = []
        for crash in list(self._crashes):
            larger = (at for at in self._witnesses if covers(at, crash.case.sizes or ()))
            if sizes := next(larger, None):
                self._crashes.remove(crash)
                found.append((crash, self._witnesses[sizes]))
        return found
