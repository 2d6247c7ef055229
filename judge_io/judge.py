"""Judging a file on one case: parse, validate, run, check. Every command comes here."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from judge_io.builds import Builds, Programs
from judge_io.checking.checkers import Checker, ProgramChecker, RulesChecker
from judge_io.checking.trial import Trial
from judge_io.kinds.kind import Kind
from judge_io.kinds.standard_input import StandardInput
from judge_io.languages import PYTHON, is_refused, language_of
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.problems.rules import Rules
from judge_io.problems.textfile import undo_editor
from judge_io.programs.preparing import OWN, Interpreter
from judge_io.reference import LARGE_INPUT_SECONDS, SAMPLE_SECONDS, Reference, References
from judge_io.results import (
    Finding,
    IllegalInput,
    JudgeError,
    NoSanitizers,
    NothingToCompare,
    OutOfDepth,
    ReferenceFailed,
    Subject,
    UsageError,
    Verdict,
)
from judge_io.running.limits import Program, Run
from judge_io.running.runner import Runner
from judge_io.text import MB, as_text

SAMPLES_TRIED = 3
OTHER_OUTPUT = "a wrong output with the sanitizers"
UNSET_MEMORY = "They fill new memory with a pattern, so it may read memory that it never set"
NO_SANITIZERS = "a reference that the sanitizers could not try"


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


def without_white_space(source: Path) -> bytes:
    return b"".join(undo_editor(source.read_bytes()).split())


@contextmanager
def refusing_deep_values() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise JudgeError("a value is nested too deeply to judge") from None


class Judge:
    """The judge of one file on one problem. Use it in a `with`, which ends its processes and files.

    Each step raises JudgeError where the problem or the machine is at fault, and CompileError
    where the judge would refuse the file.
    """

    def __init__(
        self,
        problem: Problem,
        file: Path | None = None,
        python: Interpreter = OWN,
        sanitize: bool = False,
        programs: Programs | None = None,
        reads: Path | None = None,
    ) -> None:
        """`programs` and `reads` are what a copy shares with its original."""
        self.problem, self.python, self.sanitize = problem, python, sanitize
        self.file = file or problem.submission
        self.started_at = time.time_ns()  # before any of the user's files is read
        self.kind = kind_of(problem)
        self.builds = Builds(problem, self.kind, python, programs or {}, Runner(reads))
        self.rules = Rules(problem.rules_file, self.builds.runner)
        self._is_a_copy = reads is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.builds.runner.close()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has its own processes, but runs this judge's builds. So close the copy first."""
        shared = self.builds.done.copy(), self.builds.runner.reads
        return Judge, (self.problem, self.file, self.python, self.sanitize, *shared)

    @property
    def fingerprint(self) -> tuple[bytes, bytes | None]:
        """Exactly what is being judged. The file itself may have been saved again since."""
        program = self.prepare()
        return program.source or self.file.read_bytes(), program.build_key

    def prepare(self) -> Program:
        """Check and compile the file."""
        return self.builds.prepare(self.file)

    # The four steps.

    def judge_case(self, case: Case | CaseFile) -> Attempt:
        self.prepare()  # CE comes before all else
        trial = self.parse(case)
        self.validate(trial)
        attempt = self.run(trial)
        # Stress saves a crash or a broken limit even with no answer. Such a case tests the limits.
        is_for_limits = bool(trial.case.file and trial.case.is_from_stress and trial.answer is None)
        try:
            return self.check(attempt, LARGE_INPUT_SECONDS if is_for_limits else 0)
        except JudgeError as error:  # what the run printed is still worth showing
            has_no_answer = isinstance(error, NothingToCompare | OutOfDepth)
            if is_for_limits and has_no_answer and (attempt.finding or self.samples):
                return attempt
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
    def run(self, trial: Trial, output_bytes: int = 0) -> Attempt:
        """Run the solution, and find a crash or a broken limit. `output_bytes` allows more."""
        limits = self.builds.limits(trial)
        limits = limits._replace(output_bytes=max(limits.output_bytes, output_bytes))
        run = self.builds.run(self.prepare(), trial.stdin, limits)
        attempt = Attempt(trial, run, trial.failure(run))
        if trial.answer is None and not attempt.finding:  # no WA would show a thread's crash
            attempt = attempt._replace(finding=run.thread_crash())
        return self.run_sanitized(attempt) if self.sanitizes else attempt

    @refusing_deep_values()
    def check(
        self, attempt: Attempt, reference_seconds: float = 0, references: References | None = None
    ) -> Attempt:
        """Check the output. A run that has failed already does not wait for the references."""
        self._require_something_to_compare(attempt)
        if attempt.verdict not in (Verdict.AC, Verdict.OLE):
            return attempt
        asked, run, failure = attempt
        trial, answerer = asked, None
        if asked.answer is None and self.checker.reads_answer:
            references = references or self.references
            if references.each:
                trial, answerer = references.answered(asked, reference_seconds)
        if failure and self.builds.limits(trial).output_bytes > run.limits.output_bytes:
            _, run, failure = self.run(trial)  # how much is too much depends on the answer
        finding = failure or self._check_output(trial, run.output)
        if not finding or failure or not references or not answerer:
            return Attempt(trial, run, finding)
        if references.have_sanitizers:
            try:
                trial, answerer = references.answered(asked, reference_seconds, is_sanitized=True)
            except NoSanitizers as doubt:
                message = f"{finding.message}\nBut {doubt}"
                finding = Finding(Verdict.JE, message, finding.line, NO_SANITIZERS)
                return Attempt(trial, run, finding)
            finding = self._check_output(trial, run.output)
        if finding and len(self.references.each) > 1:
            remark = f"; the answer is that of {answerer.name}"
            finding = finding._replace(message=finding.message + remark)
        return Attempt(trial, run, finding)

    # The sanitizers.

    def run_sanitized(self, attempt: Attempt) -> Attempt:
        """Run again with the sanitizers. A fault is RE. Time and memory stay the first run's."""
        if attempt.verdict in (Verdict.MLE, Verdict.OLE):
            return attempt
        trial, plain, failure = attempt
        run, finding = self.builds.run_sanitized(
            self.file, trial.stdin, plain.limits, attempt.verdict
        )
        if not finding and not failure and run.output != plain.output:
            known = trial if trial.answer is not None else trial.answered_by(plain.output)
            is_wrong = self.checker.check(known, run.output)
            if is_wrong and not self.checker.check(known, plain.output):
                message = f"{OTHER_OUTPUT}: {is_wrong.message}. {UNSET_MEMORY}"
                finding = Finding(Verdict.RE, message, cause=OTHER_OUTPUT)
        return attempt._replace(finding=finding or failure)

    def ask_sanitizers(self, attempt: Attempt) -> Finding | None:
        """What the sanitizers find in a run that ended well, or else a serious compiler warning.

        The finding is JE if the sanitizers did not finish.
        """
        if not (program := self.prepare()).language.has_sanitizers:
            return None
        try:
            return (
                self.run_sanitized(attempt._replace(finding=None)).finding
                or program.serious_warning
            )
        except JudgeError as error:
            return program.serious_warning or Finding(Verdict.JE, str(error))

    @property
    def sanitizes(self) -> bool:
        return self.sanitize and language_of(self.file).has_sanitizers

    @property
    def subject(self) -> Subject:
        taken, *others = self.problem.submissions
        not_taken = tuple(others) if self.file == taken else ()
        python = self.python.version, language_of(self.file) == PYTHON
        return Subject(self.problem.id, self.file, *python, not_taken, self.sanitizes)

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
        with suppress(JudgeError, UsageError):  # a faulty case is reported when it is judged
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

    @property
    def can_check(self) -> bool:
        """Can an output be checked when its case has no answer file?"""
        return self._tried_checker.works_alone or bool(self.references.each)

    @cached_property
    def references(self) -> References:
        """The first reference and the further ones. A copy of the judged file is left out."""
        own = without_white_space(self.file)

        def unlike(paths: list[Path]) -> list[Path]:
            return [path for path in paths if without_white_space(path) != own]

        paths = unlike(self.problem.references)[:1] + unlike(self.problem.further_references)
        usable = [path for path in paths if not is_refused(path)] or paths
        samples = sorted(self.samples, key=lambda each: len(each.stdin))
        each = [Reference(path, self.builds, samples, self.sanitize) for path in usable]
        return References(each, self._tried_checker, samples, self._is_a_copy)

    def _require_something_to_compare(self, attempt: Attempt) -> None:
        case, failure = attempt.trial.case, attempt.finding
        if attempt.trial.answer is not None or not self.checker.needs_answer:
            return
        ending = f". The run itself got {failure.verdict}: {failure.message}" if failure else ""
        if case.file and case.file.answer_path:
            raise NothingToCompare(
                f"the answer to {case.name} is empty: paste it into {case.where_answer}"
                f" (one blank line, if it really is empty){ending}"
            )
        if not self.references.each:
            cause = f"{case.name} has no answer file, and there is no reference or checker"
            raise NothingToCompare(f"nothing to compare with: {cause}{ending}")

    def _check_output(self, trial: Trial, output: bytes) -> Finding | None:
        checker = self._tried_checker
        if not checker.is_trusted:  # there is no sample, so this input must serve as one
            known, references = trial, self.references
            with suppress(ReferenceFailed):
                if trial.answer is None and references.each:
                    known, _ = references.answered(trial, SAMPLE_SECONDS)
                checker.try_on([known])
        return checker.check(trial, output)
