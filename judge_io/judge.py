"""Judging a file on a case: parse, validate, run, check. Commands and pytest all come here."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from judge_io.checking.checkers import Checker, checker_for
from judge_io.encoding import as_text
from judge_io.errors import (
    CompileError,
    IllegalInput,
    JudgeError,
    NothingToCompare,
    ReferenceFailed,
    RulesRaised,
    UsageError,
)
from judge_io.excerpts import excerpt
from judge_io.kinds.choosing import kind_of
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.problems.rules import Rules
from judge_io.programs import sanitizers
from judge_io.programs.compiling import COMPILERS
from judge_io.programs.interpreter import OWN, Interpreter
from judge_io.programs.preparing import Preparer
from judge_io.programs.python_stack import without_stack
from judge_io.results import Finding, Subject, Verdict
from judge_io.running.limits import OUTPUT_ALLOWANCE, Limits, Run
from judge_io.running.runnable import Program
from judge_io.running.runner import Runner
from judge_io.trial import Trial

REFERENCE_SLACK = 10  # the reference may be slow, so long as it is right
REFERENCE_MEMORY_MB = 2048
TOO_DEEP = "a value is nested too deeply to judge"


class Attempt(NamedTuple):
    """How far judging a case got. explaining.py turns one into a result for the user."""

    name: str
    finding: Finding | None
    trial: Trial | None = None  # None if the case could not be read
    run: Run | None = None  # None if the solution never ran
    error: JudgeError | None = None  # the cause of a JE

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict if self.finding else Verdict.AC

    def stopped_by(self, error: JudgeError) -> "Attempt":
        return self._replace(finding=Finding(Verdict.JE, str(error)), error=error)


class Judge:
    """The judge of one problem. Use it in a `with`, which ends its processes and files."""

    def __init__(self, problem: Problem, python: Interpreter = OWN, sanitize: bool = False) -> None:
        self.problem, self.python, self._sanitize = problem, python, sanitize
        self.kind = kind_of(problem)
        self.rules = Rules(problem.rules_file)
        self.runner = Runner()
        self._programs: dict[tuple[Path, bool], Program | CompileError] = {}
        self._references: dict[Path, Path | None] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.rules.close()
        finally:
            self.runner.close()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has its own processes. It runs the programs compiled so far, so close it first."""
        return Judge, (self.problem, self.python, self._sanitize), {"_programs": {**self._programs}}

    @cached_property
    def checker(self) -> Checker:
        return checker_for(self.rules, self.kind.layout_fault)

    def subject(self, file: Path) -> Subject:
        taken, *others = self.problem.submissions
        passed_over = tuple(others) if file == taken else ()
        return Subject(
            self.problem.id, file, self.python.version, passed_over, self.sanitizes(file)
        )

    def sanitizes(self, file: Path) -> bool:
        return self._sanitize and file.suffix in COMPILERS

    def program(self, file: Path, is_sanitized: bool = False) -> Program:
        """The file, checked and compiled once. Raises CompileError if the judge would refuse it."""
        if (file, is_sanitized) not in self._programs:
            preparer = Preparer(self.problem, self.python, self.runner, is_sanitized)
            try:
                self._programs[file, is_sanitized] = self.kind.program(file, preparer)
            except CompileError as error:
                self._programs[file, is_sanitized] = error
        program = self._programs[file, is_sanitized]
        if isinstance(program, CompileError):
            raise program
        return program

    def reference_for(self, file: Path) -> Path | None:
        if file not in self._references:  # it is asked for often, and looks at the disk
            others = (other for other in self.problem.references if not other.samefile(file))
            self._references[file] = next(others, None)
        return self._references[file]

    def can_check(self, file: Path) -> bool:
        """An input that comes with no answer."""
        return not self.checker.needs_answer or bool(self.reference_for(file))

    def limits(self, trial: Trial | None = None) -> Limits:
        size = 0
        if trial:
            size = len(trial.stdin) + self.kind.output_growth * len(trial.answer or b"")
        problem = self.problem
        return Limits(problem.time_limit, problem.memory_limit, OUTPUT_ALLOWANCE + 2 * size)

    def reference_limits(self, trial: Trial | None = None) -> Limits:
        cpu, memory, output = self.limits(trial)
        return Limits(
            cpu * REFERENCE_SLACK, max(memory, REFERENCE_MEMORY_MB), output * REFERENCE_SLACK
        )

    def attempt(self, file: Path, case: Case | CaseFile) -> Attempt:
        return self.checked(file, self.unchecked(file, case))

    def unchecked(self, file: Path, case: Case | CaseFile, output_bytes: int = 0) -> Attempt:
        """The run alone, which waits for no reference. `output_bytes` can raise that limit."""
        attempt = Attempt(case.name, None)
        try:
            program = self.program(file)
            trial = self.parse(case)
            attempt = attempt._replace(trial=trial)
            self.validate(trial)
            limits = self.limits(trial)
            limits = limits._replace(output_bytes=max(limits.output_bytes, output_bytes))
            run = self.run(program, trial.stdin, limits)
            attempt = Attempt(case.name, trial.failure(run), trial, run)
            return self.sanitized(file, attempt) if self.sanitizes(file) else attempt
        except CompileError as error:
            return Attempt(file.name, Finding(Verdict.CE, str(error)))
        except JudgeError as error:
            return attempt.stopped_by(error)
        except RecursionError:
            return attempt.stopped_by(JudgeError(TOO_DEEP))

    def sanitized(self, file: Path, attempt: Attempt) -> Attempt:
        """As RE if the sanitizers find a fault. Its time and memory stay the plain run's."""
        assert attempt.trial and attempt.run
        if attempt.verdict in (Verdict.MLE, Verdict.OLE):
            return attempt
        try:
            program = self.program(file, is_sanitized=True)
        except CompileError as error:
            raise JudgeError(f"this compiler's sanitizers may not be installed: {error}") from None
        limits = sanitizers.roomy(attempt.run.limits, attempt.verdict)
        run = self.run(program, attempt.trial.stdin, limits)
        finding = sanitizers.fault_in(run, program, attempt.verdict)
        return attempt._replace(finding=finding or attempt.finding)

    def checked(self, file: Path, attempt: Attempt) -> Attempt:
        """The attempt with its output checked, if its run ended well."""
        _, finding, trial, run, _ = attempt
        if not trial or not run:
            return attempt
        try:
            self._require_a_standard(trial, file, finding)
            if finding and finding.verdict is not Verdict.OLE:
                return attempt
            trial = self.with_answer(trial, file)
            # How much output is too much depends on the answer.
            if finding and self.limits(trial).output_bytes > run.limits.output_bytes:
                run = self.run(self.program(file), trial.stdin, self.limits(trial))
                finding = trial.failure(run)
            finding = finding or self._check(trial, run.output, file)
            return Attempt(attempt.name, finding, trial, run)
        except JudgeError as error:
            return attempt.stopped_by(error)
        except RecursionError:
            return attempt.stopped_by(JudgeError(TOO_DEEP))

    def answered(self, file: Path, attempt: Attempt) -> Attempt:
        """A failed attempt with the answer that it did not wait for."""
        try:
            return attempt._replace(trial=attempt.trial and self.with_answer(attempt.trial, file))
        except JudgeError as error:
            return attempt.stopped_by(error)

    def parse(self, stored: Case | CaseFile) -> Trial:
        case = stored.read() if isinstance(stored, CaseFile) else stored
        # `new` leaves an answer file of no bytes, for the user to fill in.
        if case.answer == b"" and self.problem.folder and not case.is_from_stress:
            case = case._replace(answer=None)
        trial: Trial = self.kind.parse(case, self.checker.needs_answer)
        return trial

    def validate(self, trial: Trial) -> None:
        if not self.rules.has("validate"):
            return
        if complaint := self.rules.call("validate", trial.case.input):
            raise IllegalInput(f"{trial.case.name} is not a legal input: {as_text(complaint)}")

    def run(self, program: Program, stdin: bytes, limits: Limits) -> Run:
        run = self.runner.run(program.command, stdin, limits, has_last_words=bool(program.python))
        return run._replace(errors=program.without_folder(run.errors)) if run.errors else run

    def with_answer(self, trial: Trial, file: Path) -> Trial:
        """From the reference, if the case has none and the checker would read one."""
        if trial.answer is None and self.checker.reads_answer:
            return self._ask_reference(trial, file)
        return trial

    def _require_a_standard(self, trial: Trial, file: Path, failure: Finding | None) -> None:
        if trial.answer is not None or not self.checker.needs_answer:
            return
        case = trial.case
        ending = f". The run itself got {failure.verdict}: {failure.message}" if failure else ""
        if case.file and case.file.answer_path:
            raise NothingToCompare(
                f"the answer to {case.name} is empty: paste it into {case.where_answer}"
                f" (one blank line, if it really is empty){ending}"
            )
        if not self.reference_for(file):
            raise NothingToCompare(
                f"nothing to compare with: {case.name} has no answer file, and there is no"
                f" check in rules.py and no other solution in solutions/reference/{ending}"
            )

    def _ask_reference(self, trial: Trial, file: Path) -> Trial:
        reference = self.reference_for(file)
        if not reference:
            return trial
        try:
            run = self.run(self.program(reference), trial.stdin, self.reference_limits(trial))
            failure = trial.failure(run)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {reference} cannot run: {error}") from None
        if failure:
            cause = f"{failure.message}\n{excerpt(without_stack(run.errors), -1)}".rstrip()
            message = f"the reference {reference} failed on {trial.case.name}: {cause}"
            is_overloaded = failure.verdict is not Verdict.RE or "RecursionError" in run.crash()
            raise ReferenceFailed(message, is_overloaded)
        return trial.answered_by(run.output)

    def _check(self, trial: Trial, output: bytes, file: Path) -> Finding | None:
        try:
            finding = self.checker.check(trial, output)
        except RulesRaised as error:  # the output's fault, if a right one can be read
            answer = trial.answer
            if answer is None:
                answer = self._ask_reference(trial, file).answer
            if answer is None or self.rules.call("check", trial.case.input, answer, answer):
                raise
            return Finding(Verdict.WA, f"the output cannot be read, though the answer can: {error}")
        if finding and finding.line is None:
            return finding._replace(line=self.checker.first_wrong(self.kind.parts(trial, output)))
        return finding
