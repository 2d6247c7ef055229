"""Screening many inputs quickly, in warm workers. Only a fresh process gives a verdict."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from pathlib import Path

from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.problems.cases import Case
from judge_io.problems.sizes import Sizes
from judge_io.results import (
    CompileError,
    Finding,
    JudgeError,
    UsageError,
    UserCodeOverLimit,
    Verdict,
)
from judge_io.running.warm import WarmRun, run_warm
from judge_io.running.warm_worker import CRASHED, FINE
from judge_io.stress.generator import Source
from judge_io.stress.policy import Drawn
from judge_io.text import MAX_FILE_MB, MB


class Mark(Enum):
    """What screening suggests about an input."""

    RIGHT = auto()
    WRONG = auto()  # a wrong output, or a crash
    UNSURE = auto()  # it came near a limit, or has not been screened


class Isolation(IntEnum):
    """How far one input's run is kept from the next. More is slower."""

    SAME_PROCESS = 0
    FORK = 1
    FRESH_PROCESS = 2


@dataclass
class Plan:
    """What to stress, and how. A search adjusts the rest to suit the solution."""

    file: Path
    source: Source
    isolation: Isolation = Isolation.SAME_PROCESS
    asks_sanitizers: bool = True  # unless the cases have given a doubt already
    # Where an output differed from that of a reference which the sanitizers then faulted.
    unsound_sizes: list[Sizes] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Supplied:
    """A generated input, with all that can be known of it without the solution."""

    drawn: Drawn
    case: Case
    trial: Trial | None = None  # None where a tool failed on it: judging it afresh will say why
    is_beyond: bool = False  # too large for every reference
    is_checked: bool = False  # an output can be checked, and not only the limits


class Screen:
    def __init__(self, judge: Judge, plan: Plan) -> None:
        self._judge, self._plan, self._file = judge, plan, plan.file
        self._runs: dict[Supplied, WarmRun] = {}  # the solution's, in the last batch

    def supply(self, batch: list[Supplied], may_be_illegal: bool) -> list[Supplied]:
        """Read, validate and answer the inputs."""
        judge, can_check = self._judge, self._judge.can_check
        trials: dict[Supplied, Trial] = {}
        for each in batch:
            try:  # noqa: SIM105 - it is for every input, and `suppress` is slow
                trials[each] = judge.kind.parse(each.case, True)
            except (JudgeError, RecursionError):
                pass
        if judge.rules.has("validate"):
            texts = [(each.case.input,) for each in trials.values()]
            said = judge.rules.call_all("validate", texts)
            if said and isinstance(said[-1], UserCodeOverLimit) and batch[0].drawn.step:
                said[-1] = None  # it cannot reach this size, which says nothing against the input
            pairs = zip(trials.items(), said, strict=False)
            trials = dict(pair for pair, complaint in pairs if complaint is None)
        answered = None
        if judge.needs_references:
            answered = judge.references.answer_each([*trials.values()], may_be_illegal)
        for each, trial in trials.items():
            each.trial = answered.get(trial, trial) if answered else trial
            each.is_beyond = answered is not None and trial not in answered
            each.is_checked = judge.checker.works_alone if each.is_beyond else can_check
        return batch

    def mark(self, batch: list[Supplied]) -> list[Mark]:
        """Screen the first of a batch, one at least."""
        self._runs = {}
        if self._plan.isolation is Isolation.FRESH_PROCESS:
            return [Mark.UNSURE] * len(batch)
        asked = [each for each in batch if each.trial]
        try:
            self._runs = dict(zip(asked, self._run_solution(asked), strict=False))
        except (JudgeError, CompileError, UsageError):  # a fresh run will say why
            return [Mark.UNSURE]
        marks, checked, outputs, right = {}, [], [], Mark.RIGHT
        for each, (output, ending) in self._runs.items():
            if ending != FINE:
                marks[each] = Mark.WRONG if ending == CRASHED else Mark.UNSURE
            elif each.is_checked and each.trial:
                checked.append(each)
                outputs.append((each.trial, output))
            else:
                marks[each] = right
        for each, is_right in zip(checked, self._judge.checker.accepts_each(outputs), strict=False):
            marks[each] = right if is_right else Mark.WRONG
        unmarked = next((each for each in asked if each not in marks), None)
        screened = batch[: batch.index(unmarked)] if unmarked else batch
        return [marks.get(each, Mark.UNSURE) for each in screened]

    def run_afresh(self, supplied: Supplied) -> Attempt:
        judge, trial = self._judge, supplied.trial
        judge.prepare()
        if not trial:
            trial = judge.parse(supplied.case)
            judge.validate(trial)
            supplied.trial = trial = judge.find_answer(trial)
            supplied.is_checked = judge.can_check
        # With no answer to go by, any output that could be stored as one is allowed.
        return judge.run(trial, MAX_FILE_MB * MB if trial.answer is None else 0)

    def check_afresh(self, supplied: Supplied, attempt: Attempt) -> Attempt:
        """Check an output, if it can be. No failure rests on an answer from a worker or a cache."""
        judge = self._judge
        if not supplied.is_checked or attempt.verdict not in (Verdict.AC, Verdict.OLE):
            return attempt
        if supplied.is_beyond:
            finding = attempt.finding or judge.checker.check(attempt.trial, attempt.run.output)
            return attempt._replace(finding=finding)
        checked = judge.check(attempt)
        if not checked.finding or attempt.trial.answer is None:
            return checked
        checked = judge.check(attempt._replace(trial=judge.parse(supplied.case)))
        supplied.trial = checked.trial
        return checked

    def failure_by_chance(self, suspect: Supplied, passed: Attempt) -> Attempt | None:
        """Replay the batch as far as an input that was marked wrong, and then passed afresh.

        If it is right this time, the solution fails by chance. If not, the worker is to blame.
        """
        finding = self._finding_in(self._runs[suspect], suspect)
        ran = [*self._runs][: [*self._runs].index(suspect) + 1]
        again = self._run_solution(ran, length=10) if finding else []
        if not finding or len(again) < len(ran) or self._finding_in(again[-1], suspect):
            return None
        run = passed.run._replace(output=self._runs[suspect][0], errors=b"")
        return passed._replace(finding=finding, run=run)

    def is_to_blame(self, suspect: Supplied) -> bool:
        """Was a false alarm the fault of the solution's worker, and not of the reference's?"""
        return bool(self._finding_in(self._runs[suspect], suspect))

    def _finding_in(self, run: WarmRun, supplied: Supplied) -> Finding | None:
        output, ending = run
        if ending == CRASHED:
            return Finding(Verdict.RE, "it crashed")
        if not supplied.is_checked or not supplied.trial:
            return None
        try:
            return self._judge.checker.check(supplied.trial, output)
        except JudgeError as error:
            return Finding(Verdict.WA, str(error))

    def _run_solution(self, asked: list[Supplied], length: int = 1) -> list[WarmRun]:
        builds, inputs = self._judge.builds, [each.trial.stdin for each in asked if each.trial]
        program = builds.prepare(self._file, self._judge.sanitizes)
        forks = self._plan.isolation >= Isolation.FORK
        return run_warm(builds.runner, program, inputs, builds.limits(), forks, length)
