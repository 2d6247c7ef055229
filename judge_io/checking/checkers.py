"""The ways of checking an output: against the answer, with `check`, or with a program."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from judge_io.checking.trial import Trial
from judge_io.problems.rules import Rules
from judge_io.results import (
    Finding,
    JudgeError,
    NothingToCompare,
    UserCodeOverLimit,
    UserCodeRaised,
    Verdict,
)
from judge_io.running.host import TOOL_LIMITS
from judge_io.running.limits import Program
from judge_io.running.runner import Runner, is_unread
from judge_io.text import excerpt

Outputs = Sequence[tuple[Trial, bytes]]
TESTLIB_VERDICTS = {1: "WA", 2: "PE", 3: "JE", 4: "PE", 7: "JE", 8: "WA"}  # by exit status
PYTHON_CRASH = re.compile(rb'(?m)^  File ".*", line \d+')  # a crash exits with 1, as WA does
NONSENSE = b"this is nonsense, 12345\n"
LAST_WORD = re.compile(rb"(?<!\w)\w++(?=\W*+\Z)")
OVERLOAD = re.compile(r"RecursionError|MemoryError")


def made_up_answers(output: bytes) -> list[bytes | None]:
    """No answer, nonsense, and the output with a small or a large number as its last word."""
    return [None, NONSENSE, *(LAST_WORD.sub(number, output) for number in (b"0", b"1", b"9" * 18))]


class Checker:
    """This base class compares an output with the answer."""

    needs_answer = True  # a case must have an answer, and one that the harness can parse
    reads_answer = True  # the checker may use an answer, so a reference is worth running
    works_alone = False  # the checker gives a verdict on a case that has no answer
    is_trusted = True  # the checker is known to reject wrong outputs

    def try_on(self, samples: Sequence[Trial]) -> None:
        """Raise JudgeError unless the checker tells the samples' answers from wrong outputs."""

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        return trial.compare(output)

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        """Check many outputs. The list may end early, after an output that is not accepted."""
        accepted: list[bool] = []
        try:
            accepted.extend(not self.check(trial, output) for trial, output in outputs)
        except JudgeError:  # the error is reported when that output is judged on its own
            accepted.append(False)
        return accepted


class UsersChecker(Checker, ABC):
    """A checker that the user wrote. It is not trusted until it has rejected some wrong outputs."""

    needs_answer = False
    works_alone = True
    is_trusted = False
    name: str
    convention: str  # a message that tells the user how a checker must give its verdict

    @abstractmethod
    def _ask(self, text: bytes, output: bytes, answer: bytes | None) -> Finding | None:
        """Run the checker once. Raise UserCodeRaised if it crashes."""

    def try_on(self, samples: Sequence[Trial]) -> None:
        known = [(each.case, right) for each in samples if (right := each.right_output) is not None]
        for case, right in known:
            if complaint := self._complaint(case.input, right, right):
                cause = f"does not accept the answer to {case.name}, which is right: {complaint}"
                raise JudgeError(f"{self.name} {cause}\n{self.convention}")
        if known:
            # Only an answer that is not blank shows whether an empty output is rejected.
            case, right = max(known, key=lambda pair: bool(pair[1].strip()))
            self._require_rejections(case.input, right)
            self.works_alone = not self._depends_on_answer(case.input, right)

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        text, printed, answer = check_arguments(trial, output)
        if answer is None and self._depends_on_answer(text, printed):
            raise NothingToCompare(
                f"{self.name} reads the answer, and {trial.case.name} has none:"
                " add its answer file, or a reference"
            )
        try:
            finding = self._ask(text, printed, answer)
        except UserCodeRaised as crash:
            if OVERLOAD.search(str(crash)):
                raise UserCodeOverLimit(str(crash)) from None
            # A crash rejects the output only if the checker is known to work on this input.
            right = trial.right_output
            is_broken = not self.is_trusted or "NameError" in str(crash)
            if is_broken or (right is not None and self._complaint(text, right, right)):
                raise
            return Finding(Verdict.WA, f"{crash}\nIt accepts a right output, so that counts as WA.")
        if not finding and not self.is_trusted:
            self._require_rejections(text, answer)
        return finding or trial.layout_fault(output)

    def _complaint(self, text: bytes, output: bytes, answer: bytes | None) -> str | None:
        """The checker's verdict against an output, or its crash. None if it accepts the output."""
        try:
            finding = self._ask(text, output, answer)
        except JudgeError as error:
            return str(error)
        return finding.message if finding else None

    def _depends_on_answer(self, text: bytes, output: bytes) -> bool:
        """Is the output accepted when it equals the answer, but rejected with some other answer?"""
        if not self.reads_answer or self._complaint(text, output, output) or self._ignored_answer():
            return False
        return any(self._complaint(text, output, answer) for answer in made_up_answers(output))

    def _ignored_answer(self) -> bool:
        """Is the checker's last run known not to have read the answer?"""
        return False

    def _require_rejections(self, text: bytes, answer: bytes | None) -> None:
        """Trust the checker if it rejects nonsense and an empty output. Raise JudgeError if not."""
        wrong = {NONSENSE: "nonsense"}
        if answer is None or answer.strip():  # otherwise an empty output is right
            wrong[b""] = "an empty output"
        for output, description in wrong.items():
            if not self._complaint(text, output, answer):
                cause = f"does not seem to reject wrong outputs: it accepts {description}"
                raise JudgeError(f"{self.name} {cause}. {self.convention}")
        self.is_trusted = True


def check_arguments(trial: Trial, output: bytes) -> tuple[bytes, bytes, bytes | None]:
    return trial.case.input, trial.for_rules(output), trial.answer


class RulesChecker(UsersChecker):
    """Calls `check` in rules.py."""

    convention = "It must return None for a right output, and a message for every other"

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.reads_answer = rules.check_reads_answer
        self.name = rules.describe("check")

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        finding = super().check(trial, output)
        if not finding:
            return None
        if not (parts := list(trial.parts(output))):
            return finding
        # For a method, each call is a part. Show the first call that `check` rejects.
        complaints = enumerate(self._complaints(parts))
        return finding._replace(line=next((at for at, said in complaints if said), None))

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        if self.reads_answer and any(trial.answer is None for trial, _ in outputs):
            return super().accepts_each(outputs)  # each verdict may depend on the missing answer
        pairs = zip(self._complaints(outputs), outputs, strict=False)
        return [said is None and not trial.layout_fault(output) for said, (trial, output) in pairs]

    def _ask(self, text: bytes, output: bytes, answer: bytes | None) -> Finding | None:
        complaint = self._rules.call("check", text, output, answer)
        if complaint is None:
            return None
        verdict = Verdict.PE if complaint.startswith(b"PE: ") else Verdict.WA
        message = excerpt(complaint.removeprefix(b"PE: ")).rstrip("\n")
        return Finding(verdict, message or f"{self.name} rejects it")

    def _complaints(self, outputs: Iterable[tuple[Trial, bytes]]) -> list[object]:
        return self._rules.call_all("check", [check_arguments(*each) for each in outputs])


class ProgramChecker(UsersChecker):
    """Runs a program in testlib's convention: `checker INPUT OUTPUT ANSWER`."""

    convention = (
        "It gets the paths of the input, the output and the answer."
        " It must exit with 0 for a right output and with 1 for every other, whatever it prints"
    )

    def __init__(self, name: str, program: Program, runner: Runner) -> None:
        self.name = f"the checker {name}"
        self._program = program
        self._runner = runner

    def _ask(self, text: bytes, output: bytes, answer: bytes | None) -> Finding | None:
        command = list(self._program.command)
        for name, data in {"input": text, "output": output, "answer": answer or b""}.items():
            path = self._runner.folder / name
            command.append(str(path))
            path.unlink(missing_ok=True)  # writing over a file is far slower on ext4
            self._runner.write(path, data)
            os.utime(path, (0, 0))  # for is_unread
        run = self._runner.run(command, b"", TOOL_LIMITS)
        if not (failure := run.failure()):
            return None
        said = excerpt(run.errors or run.output, -1).strip()
        if failure.verdict is not Verdict.RE:
            raise UserCodeOverLimit(f"{self.name} {failure.message}")
        if PYTHON_CRASH.search(run.errors) or run.exit_code not in TESTLIB_VERDICTS:
            raise UserCodeRaised(f"{self.name} crashed ({failure.message}): {said}")
        verdict = Verdict(TESTLIB_VERDICTS[run.exit_code])
        if verdict is Verdict.JE:
            raise JudgeError(f"{self.name} gave no verdict ({failure.message}): {said}")
        return Finding(verdict, said or f"{self.name} rejects it")

    def _ignored_answer(self) -> bool:
        return is_unread(self._runner.folder / "answer")
