"""Judging a file on one case: parse, validate, run, check. Every command comes here."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from judge_io.builds import Builds, Programs
from judge_io.checking.checkers import Checker, ProgramChecker, RulesChecker
from judge_io.kinds.kind import Kind, Trial
from judge_io.kinds.standard_input import StandardInput
from judge_io.languages import PYTHON, language_of
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.problems.rules import Rules
from judge_io.problems.textfile import undo_editor
from judge_io.programs.preparing import OWN, Interpreter
from judge_io.results import (
    CompileError,
    Finding,
    IllegalInput,
    JudgeError,
    NothingToCompare,
    ReferenceFailed,
    Subject,
    UsageError,
    Verdict,
)
from judge_io.running.limits import Limits, Run
from judge_io.text import MB, as_text, excerpt

REFERENCE_SLACK = 10  # the reference may be slow, so long as it is right
REFERENCE_MEMORY_MB = 2048
QUICK_SECONDS = 1  # for the reference, where its answer can be done without
SAMPLES_TRIED = 3


class Attempt(NamedTuple):
    """One run of a solution on one case, and the first fault that was found in it."""

    trial: Trial
    run: Run
    finding: Finding | None

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict if self.finding else Verdict.AC


def kind_of(problem: Problem) -> Kind:
    """LintCode's modules are imported late, since other problems need not wait for them."""
    if problem.method:
        from judge_io.lintcode.method import MethodKind

        return MethodKind(problem, problem.method)
    if problem.class_name:
        from judge_io.lintcode.design import DesignKind

        return DesignKind(problem)
    return StandardInput(problem)


@contextmanager
def refusing_deep_values() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise JudgeError("a value is nested too deeply to judge") from None


class Judge:
    """The judge of one problem. Use it in a `with`, which ends its processes and files.

    Each step raises JudgeError where the problem or the machine is at fault, and CompileError
    where the judge would refuse the file.
    """

    def __init__(
        self,
        problem: Problem,
        python: Interpreter = OWN,
        sanitize: bool = False,
        programs: Programs | None = None,
    ) -> None:
        self.problem, self.python, self._sanitize = problem, python, sanitize
        self.kind = kind_of(problem)
        self.builds = Builds(problem, self.kind, python, programs or {})
        self.rules = Rules(problem.rules_file)
        self._references: dict[Path, Path | None] = {}  # by the file that is judged
        self._trusted_references: set[Path] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self.builds.runner):
            self.rules.close()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has its own processes. It runs the programs compiled so far, so close it first."""
        known = {
            name: getattr(self, name).copy() for name in ("_references", "_trusted_references")
        }
        return Judge, (self.problem, self.python, self._sanitize, self.builds.done.copy()), known

    # The four steps.

    def judge_case(self, file: Path, case: Case | CaseFile) -> Attempt:
        self.builds.prepare(file)  # CE comes before all else
        trial = self.parse(case)
        self.validate(trial)
        attempt = self.run(file, trial)
        try:
            return self.check(file, attempt)
        except JudgeError as error:  # what the run printed is still worth showing
            return attempt._replace(finding=Finding(Verdict.JE, str(error)))

    @refusing_deep_values()
    def parse(self, stored: Case | CaseFile) -> Trial:
        case = stored.read() if isinstance(stored, CaseFile) else stored
        # An answer file of no bytes has been left to be filled in, as `new` leaves one.
        if case.answer == b"" and not case.is_from_stress:
            case = case._replace(answer=None)
        return self.kind.parse(case, self.checker.needs_answer)

    def validate(self, trial: Trial) -> None:
        if not self.rules.has("validate"):
            return
        if complaint := self.rules.call("validate", trial.case.input):
            raise IllegalInput(f"{trial.case.name} is not a legal input: {as_text(complaint)}")

    @refusing_deep_values()
    def run(self, file: Path, trial: Trial, output_bytes: int = 0) -> Attempt:
        """Run the solution, and find a crash or a broken limit. `output_bytes` can raise one."""
        limits = self.builds.limits(trial)
        limits = limits._replace(output_bytes=max(limits.output_bytes, output_bytes))
        run = self.builds.run(self.builds.prepare(file), trial.stdin, limits)
        attempt = Attempt(trial, run, trial.failure(run))
        return self.run_sanitized(file, attempt) if self.sanitizes(file) else attempt

    @refusing_deep_values()
    def check(self, file: Path, attempt: Attempt, reference_seconds: float = 0) -> Attempt:
        """Check the output. A run that has failed already does not wait for the reference."""
        self._require_something_to_compare(file, attempt)
        if attempt.verdict not in (Verdict.AC, Verdict.OLE):
            return attempt
        trial = self.find_answer(file, attempt.trial, reference_seconds)
        if (
            attempt.finding
            and self.builds.limits(trial).output_bytes > attempt.run.limits.output_bytes
        ):
            attempt = self.run(file, trial)  # how much output is too much depends on the answer
        finding = attempt.finding or self._check_output(file, trial, attempt.run.output)
        return Attempt(trial, attempt.run, finding)

    # Running.

    def run_sanitized(self, file: Path, attempt: Attempt) -> Attempt:
        """Run again with the sanitizers. A fault is RE. Time and memory stay the first run's."""
        if attempt.verdict in (Verdict.MLE, Verdict.OLE):
            return attempt
        trial, plain, failure = attempt
        _, finding = self.builds.run_sanitized(file, trial.stdin, plain.limits, attempt.verdict)
        return attempt._replace(finding=finding or failure)

    def ask_sanitizers(
        self, file: Path, trial: Trial, is_reference: bool = False
    ) -> Finding | None:
        limits = self.reference_limits(trial) if is_reference else self.builds.limits(trial)
        return self.builds.run_sanitized(file, trial.stdin, limits, Verdict.AC, is_reference)[1]

    def sanitizes(self, file: Path) -> bool:
        return self._sanitize and language_of(file).has_sanitizers

    def subject(self, file: Path) -> Subject:
        taken, *others = self.problem.submissions
        not_taken = tuple(others) if file == taken else ()
        python = self.python.version, language_of(file) == PYTHON
        return Subject(self.problem.id, file, *python, not_taken, self.sanitizes(file))

    # Checking.

    @cached_property
    def checker(self) -> Checker:
        if file := self.problem.checker:
            return ProgramChecker(file.name, self.builds.prepare_tool(file), self.builds.runner)
        return RulesChecker(self.rules) if self.rules.has("check") else Checker()

    @cached_property
    def samples(self) -> list[Trial]:
        """A few samples or, with none, other cases with answers, to try the user's tools on."""
        trials: list[Trial] = []
        with suppress(JudgeError, UsageError):  # they are reported in their turn
            for file in sorted(self.problem.cases(), key=lambda each: "sample" not in each.name):
                has_samples = any("sample" in trial.case.name for trial in trials)
                if len(trials) == SAMPLES_TRIED or (has_samples and "sample" not in file.name):
                    break
                with suppress(JudgeError):
                    trial = self.parse(file) if file.size < MB else None
                    if trial and trial.right_output is not None and not trial.case.is_from_stress:
                        trials.append(trial)
        return trials

    @cached_property
    def _tried_checker(self) -> Checker:
        self.checker.try_on(self.samples)
        return self.checker

    def try_tools(self, file: Path) -> None:
        """Raise JudgeError if the checker, or a reference that it needs, fails a sample."""
        reference = self.reference_for(file)
        if self._tried_checker.reads_answer and reference:
            self._try_reference(reference)

    def can_check(self, file: Path) -> bool:
        """Can an output be checked when its case has no answer file?"""
        return self._tried_checker.works_alone or bool(self.reference_for(file))

    def reference_for(self, file: Path) -> Path | None:
        """The first reference that is not the file itself, nor a copy of it."""
        if file not in self._references:
            own, others = undo_editor(file.read_bytes()), self.problem.references
            unlike = (other for other in others if undo_editor(other.read_bytes()) != own)
            self._references[file] = next(unlike, None)
        return self._references[file]

    def reference_limits(self, trial: Trial | None = None) -> Limits:
        cpu, memory, output, driver_seconds = self.builds.limits(trial)
        memory = max(memory, REFERENCE_MEMORY_MB)
        return Limits(cpu * REFERENCE_SLACK, memory, output * REFERENCE_SLACK, driver_seconds)

    def find_answer(self, file: Path, trial: Trial, seconds: float = 0) -> Trial:
        """Ask the reference, if the case has no answer and the checker would read one."""
        return self._with_answer(file, trial, seconds) if self.checker.reads_answer else trial

    def _with_answer(self, file: Path, trial: Trial, seconds: float) -> Trial:
        if trial.answer is not None or not (reference := self.reference_for(file)):
            return trial
        self._try_reference(reference)
        return trial.answered_by(self._run_reference(reference, trial, seconds))

    def _try_reference(self, reference: Path) -> None:
        if reference in self._trusted_references:
            return
        if not reference.read_bytes().strip():
            raise JudgeError(f"the reference {reference} is empty: write it, or delete it")
        for sample in self.samples:
            try:
                output = self._run_reference(reference, sample, QUICK_SECONDS)
            except ReferenceFailed as error:
                if error.is_overloaded:  # a brute force may well be too slow for a sample
                    break
                raise JudgeError(str(error)) from None
            if finding := self._tried_checker.check(sample, output):
                cause = f"gets {finding.verdict} on {sample.case.name}: {finding.message}"
                raise JudgeError(f"the reference {reference} {cause}")
        self._trusted_references.add(reference)

    def _run_reference(self, reference: Path, trial: Trial, seconds: float) -> bytes:
        """Return its output. With no `seconds`, it gets many times the time limit."""
        limits = self.reference_limits(trial)
        limits = limits._replace(cpu_seconds=seconds or limits.cpu_seconds)
        try:
            run = self.builds.run(
                self.builds.prepare(reference, is_reference=True), trial.stdin, limits
            )
            failure = trial.failure(run)
            if self.sanitizes(reference) and not failure:
                failure = self.ask_sanitizers(reference, trial, is_reference=True)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {reference} cannot run: {error}") from None
        if failure:
            cause = f"{failure.message}\n{excerpt(run.own_errors, -1)}".rstrip()
            message = f"the reference {reference} failed on {trial.case.name}: {cause}"
            is_overloaded = failure.verdict is not Verdict.RE or "RecursionError" in run.crash()
            raise ReferenceFailed(message, is_overloaded)
        if run.ignored_input and not run.output:
            raise JudgeError(f"the reference {reference} neither reads its input nor prints")
        return run.output

    def _require_something_to_compare(self, file: Path, attempt: Attempt) -> None:
        case, failure = attempt.trial.case, attempt.finding
        if attempt.trial.answer is not None or not self.checker.needs_answer:
            return
        ending = f". The run itself got {failure.verdict}: {failure.message}" if failure else ""
        if case.file and case.file.answer_path:
            raise NothingToCompare(
                f"the answer to {case.name} is empty: paste it into {case.where_answer}"
                f" (one blank line, if it really is empty){ending}"
            )
        if not self.reference_for(file):
            cause = f"{case.name} has no answer file, and there is no reference or checker"
            raise NothingToCompare(f"nothing to compare with: {cause}{ending}")

    def _check_output(self, file: Path, trial: Trial, output: bytes) -> Finding | None:
        checker = self._tried_checker
        if not checker.is_trusted:  # there is no sample, so this input must serve as one
            with suppress(ReferenceFailed):
                checker.try_on([self._with_answer(file, trial, QUICK_SECONDS)])
        return checker.check(trial, output)
