"""The ways of checking an output: against the answer, or with the problem's own `check`."""

from collections.abc import Iterable, Sequence

from judge_io.kinds.kind import Trial
from judge_io.problems.rules import Rules
from judge_io.results import Finding, Verdict
from judge_io.text import excerpt

Outputs = Sequence[tuple[Trial, bytes]]


class Checker:
    """This base class compares an output with the answer."""

    needs_answer = True  # it cannot work without one
    reads_answer = True  # it is worth running the reference to get one

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        return trial.compare(output)

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        """Check many outputs. The list may end early, after one that is not accepted."""
        return [not self.check(trial, output) for trial, output in outputs]


class RulesChecker(Checker):
    """Calls `check` in rules.py."""

    needs_answer = False

    def __init__(self, rules: Rules) -> None:
        self._rules, self.reads_answer = rules, rules.check_reads_answer

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        complaint = self._rules.call("check", *check_arguments(trial, output))
        if complaint is None:
            return trial.layout_fault(output)
        verdict = Verdict.PE if complaint.startswith(b"PE: ") else Verdict.WA
        message = excerpt(complaint.removeprefix(b"PE: ")).rstrip("\n")
        complaints = enumerate(self._complaints(trial.parts(output)))
        first_wrong_call = next((at for at, said in complaints if isinstance(said, bytes)), None)
        return Finding(verdict, message, first_wrong_call)

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        pairs = zip(self._complaints(outputs), outputs, strict=False)
        return [said is None and not trial.layout_fault(output) for said, (trial, output) in pairs]

    def _complaints(self, outputs: Iterable[tuple[Trial, bytes]]) -> list[object]:
        return self._rules.call_all("check", [check_arguments(*each) for each in outputs])


def check_arguments(trial: Trial, output: bytes) -> tuple[bytes, bytes, bytes | None]:
    return trial.case.input, trial.for_rules(output), trial.answer
