"""The two ways of checking: against the answer, or with the problem's own `check`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from judge_io.excerpts import excerpt
from judge_io.problems.rules import Rules
from judge_io.results import Finding, Verdict
from judge_io.trial import Trial

LayoutFault = Callable[[bytes], Finding | None]


class Checker(Protocol):
    needs_answer: bool  # it cannot work without one
    reads_answer: bool  # it is worth running the reference to get one

    def check(self, trial: Trial, output: bytes) -> Finding | None: ...

    def accepts_each(self, attempts: Sequence[tuple[Trial, bytes]]) -> list[bool]:
        """Faster than `check`, for many. It may stop short after one that it does not accept."""

    def first_wrong(self, parts: Iterable[tuple[Trial, bytes]]) -> int | None:
        """For a finding that does not say where."""


class ByAnswer:
    needs_answer = reads_answer = True

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        return trial.compare(output)

    def accepts_each(self, attempts: Sequence[tuple[Trial, bytes]]) -> list[bool]:
        return [not trial.compare(output) for trial, output in attempts]

    def first_wrong(self, parts: Iterable[tuple[Trial, bytes]]) -> int | None:
        return None  # a comparison says where, if there is a place


def check_arguments(trial: Trial, output: bytes) -> tuple[bytes, bytes, bytes | None]:
    return trial.case.input, trial.for_rules(output), trial.answer


class ByRules:
    needs_answer = False

    def __init__(self, rules: Rules, layout_fault: LayoutFault) -> None:
        self._rules, self._layout_fault = rules, layout_fault
        self.reads_answer = rules.check_reads_answer

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        complaint = self._rules.call("check", *check_arguments(trial, output))
        if complaint is None:
            return self._layout_fault(output)
        verdict = Verdict.PE if complaint.startswith(b"PE: ") else Verdict.WA
        return Finding(verdict, excerpt(complaint.removeprefix(b"PE: ")).rstrip("\n"))

    def accepts_each(self, attempts: Sequence[tuple[Trial, bytes]]) -> list[bool]:
        pairs = zip(self._complaints(attempts), attempts, strict=False)
        return [said is None and not self._layout_fault(output) for said, (_, output) in pairs]

    def first_wrong(self, parts: Iterable[tuple[Trial, bytes]]) -> int | None:
        complaints = self._complaints(parts)
        return next((at for at, said in enumerate(complaints) if isinstance(said, bytes)), None)

    def _complaints(self, attempts: Iterable[tuple[Trial, bytes]]) -> list[object]:
        return self._rules.call_all("check", [check_arguments(*each) for each in attempts])


def checker_for(rules: Rules, layout_fault: LayoutFault) -> Checker:
    return ByRules(rules, layout_fault) if rules.has("check") else ByAnswer()
