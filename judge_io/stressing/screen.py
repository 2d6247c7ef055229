"""Screening inputs in warm workers. It gives no verdict: what looks wrong is judged afresh."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path

from judge_io.errors import CompileError, JudgeError, UsageError
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict
from judge_io.running.warm import BATCH_SECONDS, STOPPED, WarmRuns, run_warm
from judge_io.running.warm_worker import CPU_SHARE, CRASHED, FINE
from judge_io.trial import Trial

REUSING, FORKING, UNSCREENED = range(3)
QUICK_SECONDS = 0.02
NO_REPEAT = (
    "this failure does not repeat: run again in the same way, the solution passes. So it depends"
    " on chance, such as a random hash base, the order of a set, or memory that was never set"
)


class Look(Enum):
    RIGHT = auto()
    WRONG = auto()  # or it crashed
    DOUBTFUL = auto()  # it came near a limit, or could not be screened
    ILLEGAL = auto()  # it cannot be read, `validate` refuses it, or the reference crashes
    TOO_LARGE = auto()  # for the reference


@dataclass
class Caution:
    """What all the lanes have learned about the programs."""

    level: int = REUSING  # it rises for those that do not suit a warm worker
    quick_seconds: float = QUICK_SECONDS  # of the reference's CPU, for one input


@dataclass
class Sight:
    """What screening saw of the first cases, one at least."""

    looks: list[Look]
    caution: Caution  # as it stood at the time
    slow: list[int] = field(default_factory=list)  # where the reference was not quick
    trials: dict[int, Trial] = field(default_factory=dict)  # those that are still in the running
    runs: WarmRuns | None = None  # the solution's, on those trials

    def drop(self, at: int, look: Look) -> None:
        self.looks[at] = look
        del self.trials[at]

    def keep(self, count: int) -> None:
        """A worker got through only so many of the trials."""
        unreached = list(self.trials)[count:]
        if unreached:
            del self.looks[unreached[0] :]
        for at in unreached:
            del self.trials[at]


class Screen:
    def __init__(self, judge: Judge, file: Path, caution: Caution) -> None:
        self._judge, self._file, self._caution = judge, file, caution

    def afresh(self, case: Case) -> Attempt:
        """With nothing to check an output by, the run alone is judged."""
        judge, file = self._judge, self._file
        return judge.attempt(file, case) if judge.can_check(file) else judge.unchecked(file, case)

    def look_at(self, cases: Sequence[Case]) -> Sight:
        sight = Sight([Look.DOUBTFUL] * len(cases), replace(self._caution))
        try:
            self._parse(cases, sight)
            self._ask_reference(sight)
            if sight.trials and sight.caution.level != UNSCREENED:
                self._try_solution(sight)
        except (JudgeError, CompileError, UsageError, RecursionError):  # a fresh run will say why
            return Sight([Look.DOUBTFUL], sight.caution)
        return sight

    def false_alarm(self, sight: Sight, at: int, passed: Attempt) -> Attempt | None:
        """For an input that looked wrong and passed afresh: its failure, if that was a real one.

        What a worker's leftover state causes comes again when the batch is replayed.
        """
        if sight.runs and at in sight.trials and passed.trial and passed.run:
            place = list(sight.trials).index(at)
            inputs = [trial.stdin for trial in sight.trials.values()][: place + 1]
            again = self._run_solution(inputs, sight.caution.level, seconds=10 * BATCH_SECONDS)
            before = self._finding(sight.runs, place, passed.trial)
            if (
                before
                and len(again.marks) > place
                and not self._finding(again, place, passed.trial)
            ):
                finding = before._replace(message=f"{before.message}; {NO_REPEAT}")
                run = passed.run._replace(output=sight.runs.outputs[place], errors=b"")
                return passed._replace(finding=finding, run=run)
        self._caution.level = max(self._caution.level, min(sight.caution.level + 1, UNSCREENED))
        return None

    def _finding(self, runs: WarmRuns, place: int, trial: Trial) -> Finding | None:
        if runs.marks[place] == CRASHED:
            return Finding(Verdict.RE, "it crashed")
        if not self._judge.can_check(self._file):
            return None
        try:
            return self._judge.checker.check(trial, runs.outputs[place])
        except JudgeError as error:
            return Finding(Verdict.WA, str(error))

    def _parse(self, cases: Sequence[Case], sight: Sight) -> None:
        judge = self._judge
        for at, case in enumerate(cases):
            try:
                sight.trials[at] = judge.kind.parse(case, needs_answer=True)
            except JudgeError:
                sight.looks[at] = Look.ILLEGAL
        if judge.rules.has("validate"):
            texts = [(trial.case.input,) for trial in sight.trials.values()]
            complaints = judge.rules.call_all("validate", texts)
            sight.keep(len(complaints))
            for at, complaint in zip(list(sight.trials), complaints, strict=True):
                if complaint is not None:
                    sight.drop(at, Look.ILLEGAL)

    def _ask_reference(self, sight: Sight) -> None:
        """Before the solution, which need not run where the reference cannot."""
        judge, reference = self._judge, self._judge.reference_for(self._file)
        if not reference or not judge.checker.reads_answer or not sight.trials:
            return
        limits = judge.reference_limits()._replace(
            cpu_seconds=sight.caution.quick_seconds / CPU_SHARE
        )
        inputs = [trial.stdin for trial in sight.trials.values()]
        runs = run_warm(
            judge.runner, judge.program(reference), inputs, limits, sight.caution.level >= FORKING
        )
        sight.keep(len(runs.marks))
        for place, (at, output, mark) in enumerate(zip(list(sight.trials), *runs, strict=True)):
            if mark == STOPPED:
                sight.slow.append(at)
                sight.drop(at, Look.TOO_LARGE)
            elif mark == CRASHED:
                sight.drop(at, Look.ILLEGAL)
            else:
                if mark != FINE and place:  # the first input pays for the imports
                    sight.slow.append(at)
                try:
                    sight.trials[at] = sight.trials[at].answered_by(output)
                except JudgeError:
                    sight.drop(at, Look.ILLEGAL)

    def _try_solution(self, sight: Sight) -> None:
        inputs = [trial.stdin for trial in sight.trials.values()]
        sight.runs = self._run_solution(inputs, sight.caution.level, BATCH_SECONDS)
        sight.keep(len(sight.runs.marks))
        places, attempts = [], []
        for (at, trial), output, mark in zip(sight.trials.items(), *sight.runs, strict=True):
            if mark == FINE:
                places.append(at)
                attempts.append((trial, output))
            elif mark == CRASHED:
                sight.looks[at] = Look.WRONG
        accepted = [True] * len(attempts)
        if self._judge.can_check(self._file):
            accepted = self._judge.checker.accepts_each(attempts)
        right, wrong = Look.RIGHT, Look.WRONG
        for at, is_right in zip(places, accepted, strict=False):
            sight.looks[at] = right if is_right else wrong
        if len(accepted) < len(places):
            del sight.looks[places[len(accepted)] :]

    def _run_solution(self, inputs: list[bytes], level: int, seconds: float) -> WarmRuns:
        judge = self._judge
        program = judge.program(self._file, judge.sanitizes(self._file))
        return run_warm(judge.runner, program, inputs, judge.limits(), level >= FORKING, seconds)
