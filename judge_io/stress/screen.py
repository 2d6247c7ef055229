"""Screening many inputs quickly, in warm workers. Only a fresh process gives a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from pathlib import Path

from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.problems.cases import Case
from judge_io.results import CompileError, Finding, JudgeError, UsageError, Verdict
from judge_io.running.warm import STOPPED, WarmRuns, run_warm
from judge_io.running.warm_worker import CPU_SHARE, CRASHED, FINE
from judge_io.stress.generator import Source

DOES_NOT_REPEAT = (
    "this failure does not repeat: run again in the same way, the solution passes. So it depends"
    " on chance, such as a random hash base, the order of a set, or memory that was never set"
)


class Mark(Enum):
    """What screening suggests about an input."""

    RIGHT = auto()
    WRONG = auto()  # a wrong output, or a crash
    UNSURE = auto()  # it came near a limit, or could not be screened
    ILLEGAL = auto()  # it cannot be read, `validate` refuses it, or the reference crashes
    TOO_LARGE = auto()  # for the reference


class Isolation(IntEnum):
    """How far one input's run is kept from the next. More is slower."""

    SAME_PROCESS = 0
    FORK = 1
    FRESH_PROCESS = 2


@dataclass
class Plan:
    """What to stress, and how. A search adjusts the last two to suit the programs."""

    file: Path
    source: Source
    isolation: Isolation = Isolation.SAME_PROCESS
    reference_seconds: float = 0.02  # an input that takes the reference longer is too large


@dataclass
class Screening:
    """The marks of the first inputs of a batch, one at least. Places count from its start."""

    marks: list[Mark]
    trials: dict[int, Trial] = field(default_factory=dict)  # by place, while they seem legal
    slow_places: list[int] = field(default_factory=list)  # where the reference took too long
    runs: WarmRuns | None = None  # the solution's, on those trials

    def rule_out(self, at: int, mark: Mark) -> None:
        self.marks[at] = mark
        del self.trials[at]

    def end_after(self, count: int) -> None:
        """Leave for the next batch all but so many trials, as a worker got no further."""
        unreached = list(self.trials)[count:]
        if unreached:
            del self.marks[unreached[0] :]
        for at in unreached:
            del self.trials[at]


class Screen:
    def __init__(self, judge: Judge, plan: Plan) -> None:
        self._judge, self._plan, self._file = judge, plan, plan.file

    def mark(self, cases: Sequence[Case]) -> Screening:
        screening = Screening([Mark.UNSURE] * len(cases))
        try:
            self._parse_and_validate(cases, screening)
            self._run_reference(screening)
            if screening.trials and self._plan.isolation is not Isolation.FRESH_PROCESS:
                self._run_and_check_solution(screening)
        except (JudgeError, CompileError, UsageError, RecursionError):  # a fresh run will say why
            return Screening([Mark.UNSURE])
        return screening

    def judge_afresh(self, case: Case) -> Attempt:
        """Judge an input for real or, with nothing to check its output by, the run alone."""
        judge, file = self._judge, self._file
        judge.prepare(file)
        trial = judge.parse(case)
        judge.validate(trial)
        attempt = judge.run(file, trial)
        if attempt.finding and self._plan.source.is_draft:
            # If the reference fails too, the input is taken to be illegal.
            attempt = attempt._replace(trial=judge.find_answer(file, trial))
        return judge.check(file, attempt) if judge.can_check(file) else attempt

    def failure_by_chance(self, screening: Screening, at: int, passed: Attempt) -> Attempt | None:
        """Replay the batch of an input that was marked wrong, and then passed afresh.

        If it is right this time, the solution fails by chance. If not, the worker is to blame.
        """
        if not screening.runs or at not in screening.trials:
            return None
        place = list(screening.trials).index(at)
        inputs = [trial.stdin for trial in screening.trials.values()][: place + 1]
        again = self._run_solution(inputs, patience=10)
        finding = self._finding_in(screening.runs, place, passed.trial)
        if not finding or len(again.outputs) <= place:
            return None
        if self._finding_in(again, place, passed.trial):
            return None
        finding = finding._replace(message=f"{finding.message}; {DOES_NOT_REPEAT}")
        run = passed.run._replace(output=screening.runs.outputs[place], errors=b"")
        return passed._replace(finding=finding, run=run)

    def _finding_in(self, runs: WarmRuns, place: int, trial: Trial) -> Finding | None:
        if runs.endings[place] == CRASHED:
            return Finding(Verdict.RE, "it crashed")
        if not self._judge.can_check(self._file):
            return None
        try:
            return self._judge.checker.check(trial, runs.outputs[place])
        except JudgeError as error:
            return Finding(Verdict.WA, str(error))

    def _parse_and_validate(self, cases: Sequence[Case], screening: Screening) -> None:
        judge = self._judge
        for at, case in enumerate(cases):
            try:
                screening.trials[at] = judge.kind.parse(case, True)
            except JudgeError:
                screening.marks[at] = Mark.ILLEGAL
        if judge.rules.has("validate"):
            texts = [(trial.case.input,) for trial in screening.trials.values()]
            complaints = judge.rules.call_all("validate", texts)
            screening.end_after(len(complaints))
            for at, complaint in zip(list(screening.trials), complaints, strict=True):
                if complaint is not None:
                    screening.rule_out(at, Mark.ILLEGAL)

    def _run_reference(self, screening: Screening) -> None:
        """Run the reference first, since the solution need not run where the reference cannot."""
        judge, trials = self._judge, screening.trials
        reference = judge.reference_for(self._file)
        if not reference or not judge.checker.reads_answer or not trials:
            return
        cpu_seconds = self._plan.reference_seconds / CPU_SHARE
        limits = judge.reference_limits()._replace(cpu_seconds=cpu_seconds)
        inputs = [trial.stdin for trial in trials.values()]
        program = judge.prepare(reference, judge.sanitizes(reference))
        runs = run_warm(judge.runner, program, inputs, limits, self._forks)
        screening.end_after(len(runs.outputs))
        for place, (at, output, ending) in enumerate(zip(list(trials), *runs, strict=True)):
            if ending == STOPPED:
                screening.slow_places.append(at)
                screening.rule_out(at, Mark.TOO_LARGE)
            elif ending == CRASHED:
                screening.rule_out(at, Mark.ILLEGAL)
            else:
                if ending != FINE and place:  # the first input pays for the imports
                    screening.slow_places.append(at)
                try:
                    trials[at] = trials[at].answered_by(output)
                except JudgeError:
                    screening.rule_out(at, Mark.ILLEGAL)

    def _run_and_check_solution(self, screening: Screening) -> None:
        inputs = [trial.stdin for trial in screening.trials.values()]
        runs = screening.runs = self._run_solution(inputs)
        screening.end_after(len(runs.outputs))
        places, outputs = [], []
        for (at, trial), output, ending in zip(screening.trials.items(), *runs, strict=True):
            if ending == FINE:
                places.append(at)
                outputs.append((trial, output))
            elif ending == CRASHED:
                screening.marks[at] = Mark.WRONG
        accepted = [True] * len(outputs)
        if self._judge.can_check(self._file):
            accepted = self._judge.checker.accepts_each(outputs)
        right, wrong = Mark.RIGHT, Mark.WRONG
        for at, is_right in zip(places, accepted, strict=False):
            screening.marks[at] = right if is_right else wrong
        if len(accepted) < len(places):
            del screening.marks[places[len(accepted)] :]

    def _run_solution(self, inputs: list[bytes], patience: int = 1) -> WarmRuns:
        judge = self._judge
        program = judge.prepare(self._file, judge.sanitizes(self._file))
        return run_warm(judge.runner, program, inputs, judge.limits(), self._forks, patience)

    @property
    def _forks(self) -> bool:
        return self._plan.isolation >= Isolation.FORK
