"""Asking the references. Each gives an answer, or is out of its depth, or is broken."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from judge_io.builds import Builds
from judge_io.checking.checkers import Checker
from judge_io.checking.depth import OVERLOADS, REFUSALS, Depth
from judge_io.kinds.kind import Trial
from judge_io.languages import is_refused, language_of
from judge_io.problems.cases import Case
from judge_io.results import (
    CompileError,
    JudgeError,
    OutOfDepth,
    ReferenceBroken,
    Unvouched,
    UsageError,
    Verdict,
)
from judge_io.running.limits import Limits, Program
from judge_io.running.warm import STOPPED, WarmRun, run_warm
from judge_io.running.warm_worker import CRASHED, FINE, HEAVY
from judge_io.text import MAX_FILE_MB, MB, excerpt

SLACK, MEMORY_MB = 10, 2048  # a reference may be slow, so long as it is right
SAMPLE_SECONDS, LARGE_INPUT_SECONDS = 1, 3  # where its answer can be done without
SIZED_BATCH = 0.25  # of a worker's usual time, as an input that is too large wastes that much
SMALLEST_INPUTS = (
    "It must answer the smallest inputs. If a length or a value is too large for it,"
    " draw that with rng.size, which keeps it small."
)
OVERRUNS = ("SIGSEGV", "SIGBUS")
Outputs = dict[Trial, bytes | None]  # None where a fresh run must say what is wrong


def limits_for(builds: Builds, trial: Trial | None = None, seconds: float = 0) -> Limits:
    """A reference's limits. With no `seconds`, it gets many times the time limit."""
    cpu, memory, _, driver_seconds = builds.limits(trial)
    seconds = seconds or max(cpu * SLACK, LARGE_INPUT_SECONDS)
    return Limits(seconds, max(memory, MEMORY_MB), MAX_FILE_MB * MB, driver_seconds)


class Reference:
    def __init__(self, file: Path, builds: Builds, depth: Depth) -> None:
        self.file, self._builds, self.depth = file, builds, depth
        self.has_sanitizers = not is_refused(file) and language_of(file).has_sanitizers

    def prepare(self, is_sanitized: bool = False) -> Program:
        try:
            return self._builds.prepare(self.file, is_sanitized and self.has_sanitizers, True)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {self.file} cannot run: {error}") from None

    def answer(self, trial: Trial, seconds: float, is_sanitized: bool) -> bytes:
        """Its output, from a fresh process. Raise OutOfDepth or ReferenceBroken if it fails."""
        limits = limits_for(self._builds, trial, seconds)
        run = self._builds.run(self.prepare(), trial.stdin, limits)
        try:
            failure = trial.failure(run)
        except CompileError as error:
            raise JudgeError(f"the reference {self.file} cannot run: {error}") from None
        if is_sanitized and self.has_sanitizers and not failure:
            if slip := self.prepare().slip:
                cause = f"has {slip.cause}, so no verdict rests on it: {slip.message}"
                raise ReferenceBroken(f"the reference {self.file} {cause}", trial.case.input)
            try:
                ran = self._builds.run_sanitized(self.file, trial.stdin, limits, Verdict.AC, True)
            except JudgeError as error:
                raise Unvouched(f"the reference {self.file} may overflow: {error}") from None
            failure = ran[1]
        if failure:
            cause = f"{failure.message}\n{excerpt(run.own_errors, -1)}".rstrip()
            message = f"the reference {self.file} failed on {trial.case.name}: {cause}"
            # A finding that the smallest inputs have too says nothing of this one's size.
            smallest = self.depth.smallest
            is_always = not run.failure() and smallest and not self._passes_sanitizers(smallest)
            failure = run.failure() or failure  # which has the cause
            if not is_always and self.depth.excuses(trial.case, failure, message):
                raise OutOfDepth(message)
            if failure.verdict is not Verdict.RE or failure.cause in (*OVERLOADS, *REFUSALS):
                message += f"\n{SMALLEST_INPUTS}"
            raise ReferenceBroken(message, trial.case.input)
        if run.ignored_input and not run.output:
            raise JudgeError(f"the reference {self.file} neither reads its input nor prints")
        return run.output

    def answer_each(self, trials: list[Trial], is_sanitized: bool, may_be_illegal: bool) -> Outputs:
        """Its outputs, quickly and roughly, from warm workers. Those beyond it are left out."""
        depth, runner, outputs = self.depth, self._builds.runner, Outputs()
        while depth.seconds_left > 0 and (trials := self._within_reach(trials)):
            start, runs = runner.seconds_used, self._run_warm(trials, is_sanitized)
            for trial, (output, ending) in zip(trials, runs, strict=False):
                if ending in (FINE, HEAVY):
                    outputs[trial] = output
                elif may_be_illegal:
                    outputs |= {trial: None} if ending == CRASHED else {}
                elif depth.reaches(trial.case.sizes):
                    try:
                        outputs[trial] = self.answer(trial, 0, is_sanitized)
                        depth.needs_forks |= ending == CRASHED
                    except OutOfDepth:
                        pass
                    except JudgeError:
                        return outputs | {trial: None}
            depth.seconds_left -= runner.seconds_used - start
            trials = trials[len(runs) :]
        depth.note_answered(trial.case for trial, output in outputs.items() if output is not None)
        return outputs

    def require_excuses(self) -> None:
        """Raise ReferenceBroken if it has crashed, and has answered an input at least as large."""
        for crash, witness in self.depth.take_unexcused():
            is_sound = not self.has_sanitizers or crash.failure.cause not in OVERRUNS
            if self.has_sanitizers and witness.input:  # it may have overrun an array with luck
                is_sound = self._passes_sanitizers(witness)
            if is_sound:
                proof = f"It answered {witness.name}, which is as large in every rng.size."
                remedy = "Mend it or, if something else is too large, draw that with rng.size."
                raise ReferenceBroken(f"{crash.message}\n{proof} {remedy}", crash.case.input)

    def _passes_sanitizers(self, case: Case) -> bool:
        limits = limits_for(self._builds)
        with suppress(JudgeError):
            _, finding = self._builds.run_sanitized(self.file, case.input, limits, Verdict.AC, True)
            return not finding
        return False

    def _run_warm(self, trials: list[Trial], is_sanitized: bool) -> list[WarmRun]:
        """Run the first of the trials in one worker, and note those on which it was slow."""
        depth, builds, inputs = self.depth, self._builds, [each.stdin for each in trials]
        limits = limits_for(builds, None, depth.patience + trials[0].driver_seconds)
        length = SIZED_BATCH if any(each.case.sizes for each in trials) else 1
        notes_reads = depth.seconds_left < inf  # only a stage with a budget is remembered
        program = self.prepare(is_sanitized)
        runs = run_warm(
            builds.runner, program, inputs, limits, depth.needs_forks, length, notes_reads
        )
        for at, (_, ending) in enumerate(runs):
            if ending == STOPPED or (ending == HEAVY and at):  # the first pays for the imports
                most_patience = limits_for(builds).cpu_seconds
                depth.note_slow(trials[at].case.sizes, ending == STOPPED, most_patience)
        return runs

    def _within_reach(self, trials: list[Trial]) -> list[Trial]:
        reached = set(filter(self.depth.reaches, {each.case.sizes for each in trials}))
        return [each for each in trials if each.case.sizes in reached]


class References:
    """A file's references, in order. The first that can answer an input does."""

    def __init__(
        self, each: list[Reference], checker: Checker, samples: Sequence[Trial], is_sanitized: bool
    ) -> None:
        self.each, self._checker, self._samples = each, checker, samples
        self._is_sanitized = is_sanitized
        self.last_to_answer = Path()
        self.have_sanitizers = any(reference.has_sanitizers for reference in each)

    def try_on_the_samples(self) -> None:
        """Raise JudgeError if one gets a sample wrong. It may well be too slow for them."""
        for reference in (each for each in self.each if not each.depth.is_tried):
            if not reference.file.read_bytes().strip():
                raise JudgeError(f"the reference {reference.file} is empty: write it, or delete it")
            with suppress(OutOfDepth):
                for sample in sorted(self._samples, key=lambda each: len(each.stdin)):
                    output = reference.answer(sample, SAMPLE_SECONDS, self._is_sanitized)
                    if finding := self._checker.check(sample, output):
                        cause = f"gets {finding.verdict} on {sample.case.name}: {finding.message}"
                        raise JudgeError(f"the reference {reference.file} {cause}")
            reference.depth.is_tried = True

    def answered(self, trial: Trial, seconds: float = 0, is_sanitized: bool = False) -> Trial:
        """The trial with a fresh answer. Raise OutOfDepth if no reference can give one."""
        self.try_on_the_samples()
        is_sanitized, sizes = is_sanitized or self._is_sanitized, trial.case.sizes
        able = [each for each in self.each if each.depth.reaches(sizes)] or self.each
        outputs, excuses = [], []
        for reference in able:
            is_dispensable = sizes != () and reference is not able[-1]
            allowed = seconds or (LARGE_INPUT_SECONDS if is_dispensable else 0)
            try:
                outputs.append((reference.file, reference.answer(trial, allowed, is_sanitized)))
            except (OutOfDepth, Unvouched) as excuse:
                excuses.append(excuse)
        if not outputs:
            raise min(excuses, key=lambda each: isinstance(each, OutOfDepth))
        (first, answer), *others = outputs
        answered, self.last_to_answer = trial.answered_by(answer), first
        for other, output in others:
            if output != answer and (finding := self._checker.check(answered, output)):
                if self.have_sanitizers and not is_sanitized:  # one may be out of its depth
                    return self.answered(trial, seconds, is_sanitized=True)
                cause = f"by the first, the second gets {finding.verdict}: {finding.message}"
                message = f"the references {first} and {other} disagree on {trial.case.name}"
                raise ReferenceBroken(f"{message}: {cause}", trial.case.input)
        return answered

    def answer_each(self, trials: list[Trial], may_be_illegal: bool) -> dict[Trial, Trial | None]:
        """Each trial that one can reach, with its answer. None leaves it to `answered`."""
        self.try_on_the_samples()
        answered: dict[Trial, Trial | None] = {}
        for reference in self.each:
            outputs = reference.answer_each(trials, self._is_sanitized, may_be_illegal)
            for trial, output in outputs.items():
                try:
                    if output is None:
                        answered[trial] = None
                    elif trial not in answered:
                        answered[trial] = trial.answered_by(output)
                    elif (first := answered[trial]) and self._disputes(first, output):
                        answered[trial] = None
                except JudgeError:
                    answered[trial] = None
        return answered

    def _disputes(self, answered: Trial, output: bytes) -> bool:
        is_the_same = answered.for_rules(output) == answered.answer
        return not is_the_same and bool(self._checker.check(answered, output))
