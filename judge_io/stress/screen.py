"""Screening many inputs quickly, in warm workers. Only a fresh process gives a verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import TypeVar

from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.problems.cases import Case
from judge_io.results import CompileError, Finding, JudgeError, UsageError, Verdict
from judge_io.running.warm import STOPPED, WarmRun, run_warm
from judge_io.running.warm_worker import CPU_SHARE, CRASHED, FINE
from judge_io.stress.generator import Source

Result = TypeVar("Result")
DOES_NOT_REPEAT = (
    "this failure does not repeat: run again in the same way, the solution passes. So it depends"
    " on chance, such as a random hash base, the order of a set, or memory that was never set"
)


class Mark(Enum):
    """What screening suggests about an input."""

    RIGHT = auto()
    WRONG = auto()  # a wrong output, or a crash
    UNSURE = auto()  # it came near a limit, or has not been screened
    ILLEGAL = auto()  # it cannot be read, `validate` refuses it, or the reference crashes
    TOO_LARGE = auto()  # for the reference


class Isolation(IntEnum):
    """How far one input's run is kept from the next. More is slower."""

    SAME_PROCESS = 0
    FORK = 1
    FRESH_PROCESS = 2


@dataclass
class Plan:
    """What to stress, and how. A search adjusts the isolation to suit the solution."""

    file: Path
    source: Source
    isolation: Isolation = Isolation.SAME_PROCESS


@dataclass(slots=True, eq=False)
class Screened:
    """One input, and all that screening has found out about it."""

    case: Case
    mark: Mark = Mark.UNSURE
    trial: Trial = field(init=False)  # once the input has been read
    is_slow: bool = False  # for the reference
    run: WarmRun | None = None  # the solution's


def undecided(batch: list[Screened]) -> list[Screened]:
    unsure = Mark.UNSURE
    return [each for each in batch if each.mark is unsure]


def answered(
    batch: list[Screened], asked: list[Screened], results: Sequence[Result]
) -> Iterable[tuple[Screened, Result]]:
    """Pair inputs with their results. Where a worker got no further, the batch ends too."""
    if len(results) < len(asked):
        del batch[batch.index(asked[len(results)]) :]
    return zip(asked, results, strict=False)


class Screen:
    def __init__(self, judge: Judge, plan: Plan) -> None:
        self._judge, self._plan, self._file = judge, plan, plan.file

    def mark(self, cases: Sequence[Case], reference_seconds: float) -> list[Screened]:
        """Screen the first of the cases, one at least."""
        batch = list(map(Screened, cases))
        try:
            self._parse_and_validate(batch)
            self._run_reference(batch, reference_seconds)
            if self._plan.isolation is not Isolation.FRESH_PROCESS:
                self._run_and_check_solution(batch)
        except (JudgeError, CompileError, UsageError, RecursionError):  # a fresh run will say why
            return [Screened(cases[0])]
        return batch

    def judge_afresh(self, case: Case) -> Attempt:
        """Judge an input for real or, with nothing to check its output by, the run alone."""
        judge, file = self._judge, self._file
        judge.builds.prepare(file)
        trial = judge.parse(case)
        judge.validate(trial)
        attempt = judge.run(file, trial)
        if attempt.finding and self._plan.source.is_draft:
            # If the reference fails too, the input is taken to be illegal.
            attempt = attempt._replace(trial=judge.find_answer(file, trial))
        return judge.check(file, attempt) if judge.can_check(file) else attempt

    def failure_by_chance(self, so_far: list[Screened], passed: Attempt) -> Attempt | None:
        """Replay a batch as far as an input that was marked wrong, and then passed afresh.

        If it is right this time, the solution fails by chance. If not, the worker is to blame.
        """
        if not (first_run := so_far[-1].run):
            return None
        ran = [each for each in so_far if each.run]
        again = self._run_solution(ran, patience=10)
        finding = self._finding_in(first_run, passed.trial)
        if not finding or len(again) < len(ran) or self._finding_in(again[-1], passed.trial):
            return None
        finding = finding._replace(message=f"{finding.message}; {DOES_NOT_REPEAT}")
        run = passed.run._replace(output=first_run[0], errors=b"")
        return passed._replace(finding=finding, run=run)

    def _finding_in(self, run: WarmRun, trial: Trial) -> Finding | None:
        output, ending = run
        if ending == CRASHED:
            return Finding(Verdict.RE, "it crashed")
        if not self._judge.can_check(self._file):
            return None
        try:
            return self._judge.checker.check(trial, output)
        except JudgeError as error:
            return Finding(Verdict.WA, str(error))

    def _parse_and_validate(self, batch: list[Screened]) -> None:
        judge = self._judge
        for each in batch:
            try:
                each.trial = judge.kind.parse(each.case, True)
            except JudgeError:
                each.mark = Mark.ILLEGAL
        if judge.rules.has("validate"):
            asked = undecided(batch)
            said = judge.rules.call_all("validate", [(each.trial.case.input,) for each in asked])
            for each, complaint in answered(batch, asked, said):
                if complaint is not None:
                    each.mark = Mark.ILLEGAL

    def _run_reference(self, batch: list[Screened], seconds: float) -> None:
        """Run the reference first, since the solution need not run where the reference cannot."""
        judge, asked = self._judge, undecided(batch)
        reference = judge.reference_for(self._file)
        if not reference or not judge.checker.reads_answer:
            return
        limits = judge.reference_limits()._replace(cpu_seconds=seconds / CPU_SHARE)
        inputs = [each.trial.stdin for each in asked]
        program = judge.builds.prepare(reference, judge.sanitizes(reference), is_reference=True)
        runs = run_warm(judge.builds.runner, program, inputs, limits, self._forks)
        for each, (output, ending) in answered(batch, asked, runs):
            if ending == STOPPED:
                each.mark, each.is_slow = Mark.TOO_LARGE, True
            elif ending == CRASHED:
                each.mark = Mark.ILLEGAL
            else:
                each.is_slow = ending != FINE and each is not asked[0]  # that pays for the imports
                try:
                    each.trial = each.trial.answered_by(output)
                except JudgeError:
                    each.mark = Mark.ILLEGAL

    def _run_and_check_solution(self, batch: list[Screened]) -> None:
        asked, finished, outputs = undecided(batch), [], []
        for each, run in answered(batch, asked, self._run_solution(asked)):
            output, ending = each.run = run
            if ending == FINE:
                finished.append(each)
                outputs.append((each.trial, output))
            elif ending == CRASHED:
                each.mark = Mark.WRONG
        accepted = [True] * len(outputs)
        if self._judge.can_check(self._file):
            accepted = self._judge.checker.accepts_each(outputs)
        right, wrong = Mark.RIGHT, Mark.WRONG
        for each, is_right in answered(batch, finished, accepted):
            each.mark = right if is_right else wrong

    def _run_solution(self, asked: list[Screened], patience: int = 1) -> list[WarmRun]:
        judge, inputs = self._judge, [each.trial.stdin for each in asked]
        program = judge.builds.prepare(self._file, judge.sanitizes(self._file))
        return run_warm(
            judge.builds.runner, program, inputs, judge.builds.limits(), self._forks, patience
        )

    @property
    def _forks(self) -> bool:
        return self._plan.isolation >= Isolation.FORK
