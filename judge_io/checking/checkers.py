"""The ways of checking an output: against the answer, with `check`, or with a program."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from judge_io.kinds.kind import Trial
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
from judge_io.text import as_text, clip, excerpt

Outputs = Sequence[tuple[Trial, bytes]]
TESTLIB_VERDICTS = {1: "WA", 2: "PE", 3: "JE", 4: "PE", 7: "JE", 8: "WA"}  # by exit status
PYTHON_CRASH = re.compile(rb'(?m)^  File ".*", line \d+')  # Python then exits with 1, as for WA
NONSENSE = b"this is nonsense, 12345\n"
LAST_WORD = re.compile(rb"(?<!\w)\w++(?=\W*+\Z)")
# A crash that comes of reading an output, unlike an `assert` or a `raise` that judges one.
ACCIDENTS = r"(Value|Index|Key|Type|Attribute|Division|Decode)Error|StopIteration|SIGSEGV|std::"
ACCIDENT = re.compile(rf"(?s) crashed(?!.*\braise ).*({ACCIDENTS})")
OVERLOAD = re.compile(r"RecursionError|MemoryError")


def near_misses(output: bytes) -> list[bytes]:
    """Outputs of the same form, with another last word. They are mostly wrong, but may be right."""
    last = LAST_WORD.search(output)
    following = int(last[0][-9:]) + 1 if last and last[0].isdigit() else 0
    others = {LAST_WORD.sub(b"%d" % number, output) for number in (0, 1, 99, following)}
    return sorted(others - {output})


class Checker:
    """This base class compares an output with the answer."""

    needs_answer = True  # it compares, so an answer must be one that the harness can read
    reads_answer = True  # it is worth running the reference to get one
    works_alone = False  # it gives a verdict where there is no answer
    is_trusted = True

    def try_on(self, samples: Sequence[Trial]) -> None:
        """Raise JudgeError unless it tells the samples' answers from wrong outputs."""

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        return trial.compare(output)

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        """Check many outputs. The list may end early, after one that is not accepted."""
        accepted: list[bool] = []
        try:
            accepted.extend(not self.check(trial, output) for trial, output in outputs)
        except JudgeError:  # judging that one afresh will say why
            accepted.append(False)
        return accepted


class UsersChecker(Checker, ABC):
    """A checker that the user wrote. It is trusted once it has told right from wrong."""

    needs_answer, works_alone, is_trusted = False, True, False
    name: str
    convention: str  # how it must give its verdict

    @abstractmethod
    def _ask(self, text: bytes, output: bytes, answer: bytes | None) -> Finding | None:
        """Its own verdict. Raise UserCodeRaised if it crashes."""

    def try_on(self, samples: Sequence[Trial]) -> None:
        pairs = ((each.case, each.right_output) for each in samples)
        known = [(case, right) for case, right in pairs if right is not None]
        for case, right in known:
            if complaint := self._complaint(case.input, right, right):
                cause = f"does not accept the answer to {case.name}, which is right: {complaint}"
                raise JudgeError(f"{self.name} {cause}\n{self.convention}")
        if known:
            case, right = max(known, key=lambda pair: bool(pair[1].strip()))
            self._require_rejections(case.input, right, right)
            self.works_alone = not self._goes_by_the_answer(case.input, right)

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        text, printed, answer = check_arguments(trial, output)
        if answer is None and self._goes_by_the_answer(text, printed):
            raise NothingToCompare(
                f"{self.name} reads the answer, and {trial.case.name} has none:"
                " add its answer file, or a reference"
            )
        try:
            finding = self._ask(text, printed, answer)
        except UserCodeRaised as crash:
            if OVERLOAD.search(str(crash)):
                raise UserCodeOverLimit(str(crash)) from None
            right = trial.right_output
            is_broken = not self.is_trusted or "NameError" in str(crash)
            if is_broken or (right is not None and self._complaint(text, right, right)):
                raise
            return Finding(Verdict.WA, f"{crash}\nIt accepts a right output, so that counts as WA.")
        if not finding and not self.is_trusted:
            self._require_rejections(text, printed, answer)
        return finding or trial.layout_fault(output)

    def _complaint(self, text: bytes, output: bytes, answer: bytes | None) -> str | None:
        """Why it does not accept an output, be that a verdict or a crash. None if it does."""
        try:
            finding = self._ask(text, output, answer)
        except JudgeError as error:
            return str(error)
        return finding.message if finding else None

    def _goes_by_the_answer(self, text: bytes, output: bytes) -> bool:
        """Does it accept an output that is the answer too, but not with another answer or none?"""
        if not self.reads_answer or self._complaint(text, output, output) or self._left_it_unread():
            return False
        others = (None, NONSENSE, *near_misses(output))
        return any(self._complaint(text, output, answer) for answer in others)

    def _left_it_unread(self) -> bool:
        """Is its last run known not to have read the answer?"""
        return False

    def _require_rejections(self, text: bytes, right: bytes, answer: bytes | None) -> None:
        wrong = [NONSENSE] if answer is not None and not answer.strip() else [NONSENSE, b""]
        said = {each: self._complaint(text, each, answer) for each in wrong + near_misses(right)}
        # To accept a near miss, and to refuse the rest only by crashing, is to reject nothing.
        has_judged = any(each and not ACCIDENT.search(each) for each in said.values())
        for output in wrong if has_judged else said:
            if not said[output]:
                shown = repr(clip(as_text(output).strip(), 40)) if output else "an empty output"
                cause = f"does not seem to reject wrong outputs: it accepts {shown}"
                raise JudgeError(f"{self.name} {cause}. {self.convention}")
        self.is_trusted = True


def check_arguments(trial: Trial, output: bytes) -> tuple[bytes, bytes, bytes | None]:
    return trial.case.input, trial.for_rules(output), trial.answer


class RulesChecker(UsersChecker):
    """Calls `check` in rules.py."""

    convention = "It must return None for a right output, and a message for every other"

    def __init__(self, rules: Rules) -> None:
        self._rules, self.reads_answer = rules, rules.check_reads_answer
        self.name = rules.describe("check")

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        finding = super().check(trial, output)
        if not finding or not (parts := list(trial.parts(output))):
            return finding
        complaints = enumerate(self._complaints(parts))
        return finding._replace(line=next((at for at, said in complaints if said), None))

    def accepts_each(self, outputs: Outputs) -> list[bool]:
        if self.reads_answer and any(trial.answer is None for trial, _ in outputs):
            return super().accepts_each(outputs)  # each verdict may turn on the missing answer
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
        self.name, self._program, self._runner = f"the checker {name}", program, runner

    def _ask(self, text: bytes, output: bytes, answer: bytes | None) -> Finding | None:
        paths = [self._runner.folder / name for name in ("input", "output", "answer")]
        for path, data in zip(paths, (text, output, answer or b""), strict=True):
            path.unlink(missing_ok=True)  # writing over a file is far slower on ext4
            self._runner.write(path, data)
            os.utime(path, (0, 0))  # for is_unread
        run = self._runner.run([*self._program.command, *map(str, paths)], b"", TOOL_LIMITS)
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

    def _left_it_unread(self) -> bool:
        return is_unread(self._runner.folder / "answer")
