"""The two ways of checking: against the answer, or with the problem's own `check`."""

from collections.abc import Sequence
from typing import Protocol

from judge_io.excerpts import excerpt
from judge_io.problems.rules import Rules
from judge_io.results import Finding, Verdict
from judge_io.trial import Reply, Trial

Attempts = Sequence[tuple[Trial, Reply]]


class Checker(Protocol):
    needs_answer: bool  # it cannot work without one
    reads_answer: bool  # it is worth running the reference to get one

    def check(self, trial: Trial, got: Reply) -> Finding | None: ...

    def accepts_each(self, attempts: Attempts) -> list[bool]:
        """Faster than `check`, for many. It may stop short after one that it does not accept."""

    def first_wrong_part(self, trial: Trial, got: Reply) -> int | None:
        """For a finding that does not say where."""


class ByAnswer:
    needs_answer = reads_answer = True

    def check(self, trial: Trial, got: Reply) -> Finding | None:
        return trial.compare(got)

    def accepts_each(self, attempts: Attempts) -> list[bool]:
        return [not trial.compare(got) for trial, got in attempts]

    def first_wrong_part(self, trial: Trial, got: Reply) -> int | None:
        return None  # a comparison says where, if there is a place


def check_arguments(trial: Trial, got: Reply) -> tuple[bytes, bytes, bytes | None]:
    answer = None if trial.expected is None else trial.for_rules(trial.expected)
    return trial.text, trial.for_rules(got), answer


class ByRules:
    needs_answer = False

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.reads_answer = rules.check_reads_answer

    def check(self, trial: Trial, got: Reply) -> Finding | None:
        complaint = self._rules.call("check", *check_arguments(trial, got))
        if complaint is None:
            return trial.layout_fault(got)
        verdict = Verdict.PE if complaint.startswith(b"PE: ") else Verdict.WA
        return Finding(verdict, excerpt(complaint.removeprefix(b"PE: ")).rstrip("\n"))

    def accepts_each(self, attempts: Attempts) -> list[bool]:
        complaints = self._complaints(attempts)
        pairs = zip(complaints, attempts, strict=False)
        return [said is None and not trial.layout_fault(got) for said, (trial, got) in pairs]

    def first_wrong_part(self, trial: Trial, got: Reply) -> int | None:
        complaints = self._complaints(trial.parts(got))
        return next((at for at, said in enumerate(complaints) if isinstance(said, bytes)), None)

    def _complaints(self, attempts: Attempts) -> list[object]:
        return self._rules.call_all("check", [check_arguments(*each) for each in attempts])


def checker_for(rules: Rules) -> Checker:
    return ByRules(rules) if rules.has("check") else ByAnswer()
