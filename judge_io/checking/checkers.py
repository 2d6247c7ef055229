"""The ways of checking an output: against the answer, with `check`, or with a program."""

import re
from collections.abc import Iterable, Sequence

from judge_io.kinds.kind import Trial
from judge_io.problems.rules import Rules
from judge_io.results import Finding, JudgeError, NothingToCompare, Verdict
from judge_io.running.limits import Limits, Program
from judge_io.running.runner import Runner
from judge_io.text import MB, excerpt

Outputs = Sequence[tuple[Trial, bytes]]
CHECKER_LIMITS = Limits(cpu_seconds=10, memory_mb=2048, output_bytes=64 * MB)
TESTLIB_VERDICTS = {1: Verdict.WA, 2: Verdict.PE, 4: Verdict.PE, 8: Verdict.WA}  # by exit status
PYTHON_CRASH = re.compile(rb'(?m)^  File ".*", line \d+')  # Python then exits with 1, as for WA
NONSENSE = b"this is nonsense, 12345\n"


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


class ProgramChecker(Checker):
    """Runs a program in testlib's convention: `checker INPUT OUTPUT ANSWER`."""

    needs_answer = False

    def __init__(self, name: str, program: Program, runner: Runner) -> None:
        self._name, self._program, self._runner = name, program, runner
        self._can_reject = False

    def check(self, trial: Trial, output: bytes) -> Finding | None:
        text, printed, answer = check_arguments(trial, output)
        finding = self._run(text, printed, answer or b"")
        # Some checkers never read the answer. Only then is the verdict the same with another.
        if answer is None and bool(finding) != bool(self._run(text, printed, printed or NONSENSE)):
            raise NothingToCompare(
                f"the checker {self._name} reads the answer, and {trial.case.name} has none:"
                " add its answer file, or a reference"
            )
        if not finding and not self._can_reject:
            if not any(self._run(text, wrong, answer or b"") for wrong in (NONSENSE, b"")):
                raise JudgeError(
                    f"the checker {self._name} accepts any output. It must take the paths of the"
                    " input, the output and the answer, and exit with 1 for WA"
                )
            self._can_reject = True
        return finding or trial.layout_fault(output)

    def _run(self, *contents: bytes) -> Finding | None:
        paths = [self._runner.folder / name for name in ("input", "output", "answer")]
        for path, data in zip(paths, contents, strict=True):
            path.unlink(missing_ok=True)  # writing over a file is far slower on ext4
            self._runner.write(path, data)
        run = self._runner.run([*self._program.command, *map(str, paths)], b"", CHECKER_LIMITS)
        if not (failure := run.failure()):
            return None
        said = excerpt(run.errors or run.output, -1).strip()
        is_verdict = failure.verdict is Verdict.RE and not PYTHON_CRASH.search(run.errors)
        if is_verdict and run.exit_code in TESTLIB_VERDICTS:
            return Finding(TESTLIB_VERDICTS[run.exit_code], said or f"{self._name} rejects it")
        raise JudgeError(f"the checker {self._name} failed ({failure.message}): {said}")
