"""Asking the references for an answer, each in a fresh process."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge_io.builds import Builds
from judge_io.checking.checkers import Checker
from judge_io.checking.trial import Trial
from judge_io.languages import is_refused, language_of
from judge_io.results import (
    CompileError,
    Finding,
    JudgeError,
    NoSanitizers,
    OutOfDepth,
    Overloaded,
    ReferenceFailed,
    UsageError,
    Verdict,
)
from judge_io.running.limits import Limits, Program
from judge_io.text import MAX_FILE_MB, MB, excerpt

SLACK, MEMORY_MB = 10, 2048  # a reference may be slow, so long as it is right
SAMPLE_SECONDS, LARGE_INPUT_SECONDS = 1, 3  # where its answer can be done without
OVERLOADS = ("RecursionError", "OverflowError", "signed integer overflow")
REFUSALS = ("AssertionError", "SIGABRT")  # how `assert n <= 20` ends a run


def limits_for(builds: Builds, trial: Trial | None = None, seconds: float = 0) -> Limits:
    """A reference's limits. With no `seconds`, it gets many times the time limit."""
    cpu, memory, _, driver_seconds = builds.limits(trial)
    seconds = seconds or max(cpu * SLACK, LARGE_INPUT_SECONDS)
    return Limits(seconds, max(memory, MEMORY_MB), MAX_FILE_MB * MB, driver_seconds)


class Reference:
    def __init__(
        self, file: Path, builds: Builds, samples: Sequence[Trial], sanitize: bool
    ) -> None:
        self.file, self._builds, self._samples = file, builds, samples
        self.has_sanitizers = not is_refused(file) and language_of(file).has_sanitizers
        self.is_always_sanitized = sanitize and self.has_sanitizers

    def prepare(self, is_sanitized: bool = False) -> Program:
        try:
            return self._builds.prepare(self.file, is_sanitized, True)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {self.file} cannot run: {error}") from None

    def answer(self, trial: Trial, seconds: float = 0, is_sanitized: bool = False) -> bytes:
        """Return the reference's output, or raise ReferenceFailed."""
        limits = limits_for(self._builds, trial, seconds)
        run = self._builds.run(self.prepare(), trial.stdin, limits)
        try:
            failure = trial.failure(run) or run.thread_crash()
        except CompileError as error:
            raise JudgeError(f"the reference {self.file} cannot run: {error}") from None
        if not failure and (self.is_always_sanitized or (is_sanitized and self.has_sanitizers)):
            if warning := self.prepare().serious_warning:
                cause = f"has {warning.cause}, so no verdict rests on it: {warning.message}"
                raise JudgeError(f"the reference {self.file} {cause}")
            failure = self._ask_sanitizers(trial, limits)
        if not failure:
            if run.ignored_input and not run.output:
                raise JudgeError(f"the reference {self.file} neither reads its input nor prints")
            return run.output
        details = f"{failure.message}\n{excerpt(run.own_errors, -1)}".rstrip()
        message = f"the reference {self.file} failed on {trial.case.name}: {details}"
        # A finding that the smallest sample has too says nothing of this input's size.
        if not run.failure() and not all(map(self.passes_sanitizers, self._samples[:1])):
            raise JudgeError(message)
        failure = run.failure() or failure  # a method's failure lacks the cause
        if failure.verdict is not Verdict.RE or failure.cause in OVERLOADS:
            raise Overloaded(message)
        raise OutOfDepth(message) if failure.cause in REFUSALS else ReferenceFailed(message)

    def passes_sanitizers(self, trial: Trial) -> bool:
        with suppress(NoSanitizers):
            limits = limits_for(self._builds)
            return not (self.has_sanitizers and self._ask_sanitizers(trial, limits))
        return False

    def _ask_sanitizers(self, trial: Trial, limits: Limits) -> Finding | None:
        try:
            return self._builds.run_sanitized(self.file, trial.stdin, limits, Verdict.AC, True)[1]
        except JudgeError as error:
            raise NoSanitizers(f"the reference {self.file} may overflow: {error}") from None


@dataclass
class References:
    """A file's references, in order. The first that can answer an input does."""

    each: list[Reference]
    checker: Checker
    samples: Sequence[Trial]  # the smallest first
    are_tried: bool = False  # on the samples

    @property
    def have_sanitizers(self) -> bool:
        return any(reference.has_sanitizers for reference in self.each)

    def only(self, indexes: Iterable[int]) -> "References":
        """Some of the references, which have answered an input already."""
        return replace(self, each=[self.each[index] for index in indexes], are_tried=True)

    def try_on_the_samples(self) -> None:
        """Raise JudgeError if a reference gets a sample wrong. It may be too slow for them."""
        if self.are_tried:
            return
        for reference in self.each:
            if not reference.file.read_bytes().strip():
                raise JudgeError(f"the reference {reference.file} is empty: write it, or delete it")
            with suppress(OutOfDepth):
                for sample in self.samples:
                    output = reference.answer(sample, SAMPLE_SECONDS)
                    if finding := self.checker.check(sample, output):
                        cause = f"gets {finding.verdict} on {sample.case.name}: {finding.message}"
                        raise JudgeError(f"the reference {reference.file} {cause}")
        self.are_tried = True

    def answered(
        self, trial: Trial, seconds: float = 0, is_sanitized: bool = False
    ) -> tuple[Trial, Path]:
        """The trial with a fresh answer, and the reference that gave it.

        If none can answer, the error of one of them is raised.
        """
        self.try_on_the_samples()
        outputs, errors = {}, []
        for reference in self.each:
            try:
                outputs[reference.file] = reference.answer(trial, seconds, is_sanitized)
            except (ReferenceFailed, NoSanitizers) as error:
                errors.append(error)
        if not outputs:
            raise min(errors, key=lambda each: isinstance(each, OutOfDepth))
        (first, answer), *others = outputs.items()
        answered = trial.answered_by(answer)
        for other, output in others:
            if output != answer and (finding := self.checker.check(answered, output)):
                if self.have_sanitizers and not is_sanitized:  # one may have overflowed
                    return self.answered(trial, seconds, is_sanitized=True)
                cause = f"by the first, the second gets {finding.verdict}: {finding.message}"
                message = f"the references {first} and {other} disagree on {trial.case.name}"
                raise JudgeError(f"{message}: {cause}")
        return answered, first
