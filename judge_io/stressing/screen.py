"""Screening inputs in warm workers. It gives no verdict: what looks wrong is judged afresh."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge_io.errors import CompileError, JudgeError
from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.results import CaseResult, Verdict
from judge_io.running.warm import run_warm
from judge_io.trial import Trial

REUSING, FORKING, UNSCREENED = range(3)
# Past this share of false alarms, the next way of running is the faster.
BEARABLE_ALARMS = {REUSING: 0.02, FORKING: 0.3}
FIRST_ALARMS = 2
SMALLEST_WINDOW = 16


class Caution:
    """How carefully to screen. It rises for programs that do not suit a warm worker."""

    def __init__(self, level: int = REUSING) -> None:
        self.level, self._screened, self._alarms = level, 0, 0

    def note_false_alarm(self, level: int, screened: int) -> None:
        """`screened` inputs have gone by at that level since the caller's last note."""
        if level == self.level != UNSCREENED:
            self._screened, self._alarms = self._screened + screened, self._alarms + 1
            if self._alarms > max(FIRST_ALARMS, BEARABLE_ALARMS[level] * self._screened):
                self.level, self._screened, self._alarms = level + 1, 0, 0


class Found(NamedTuple):
    passed: int  # how many cases were gone through, short of the one found
    result: CaseResult | None = None


class Screen:
    def __init__(self, judge: Judge, file: Path, caution: Caution) -> None:
        self._judge, self._file, self._caution = judge, file, caution
        self._since_alarm = 0

    def first(
        self,
        cases: Sequence[Case],
        is_wanted: Callable[[CaseResult], bool],
        deadline: float = math.inf,
    ) -> Found:
        """The first case whose real result is a wanted failure."""
        at, window = 0, len(cases)
        while at < len(cases) and time.monotonic() < deadline:
            level = self._caution.level
            looks = self._looks_right(cases[at : at + window], level)
            window = max(SMALLEST_WINDOW, 4 * len(looks))
            for looks_right in looks:
                at, self._since_alarm = at + 1, self._since_alarm + 1
                if looks_right:
                    continue
                result = judged(self._judge, self._file, cases[at - 1])
                if is_wanted(result):
                    return Found(at - 1, result)
                if result.verdict is Verdict.AC:
                    self._caution.note_false_alarm(level, self._since_alarm)
                    self._since_alarm = 0
                if self._caution.level != level or time.monotonic() > deadline:
                    break
        return Found(at)

    def _looks_right(self, cases: Sequence[Case], level: int) -> list[bool]:
        """For the first cases, one at least."""
        if level == UNSCREENED:
            return [False]
        try:
            trials = self._legal_trials(cases)
            legal = [trial for trial in trials if trial]
            verdicts = self._try(legal, forking=level == FORKING) if legal else []
        except (JudgeError, CompileError, RecursionError):
            return [False]
        looks: list[bool] = []
        remaining = verdicts[::-1]
        for trial in trials:
            if trial and not remaining:
                break
            looks.append(remaining.pop() if trial else False)
        return looks

    def _legal_trials(self, cases: Sequence[Case]) -> list[Trial | None]:
        judge, trials = self._judge, list[Trial | None]()
        for case in cases:
            try:
                trials.append(judge.kind.parse(case, needs_answer=True))
            except JudgeError:
                trials.append(None)
        if not judge.rules.has("validate"):
            return trials
        complaints = iter(judge.rules.call_all("validate", [(t.case.input,) for t in trials if t]))
        return [
            trial if trial and next(complaints, "unasked") is None else None for trial in trials
        ]

    def _try(self, trials: list[Trial], forking: bool) -> list[bool]:
        judge, inputs = self._judge, [trial.stdin for trial in trials]
        outputs = run_warm(judge.runner, judge.program(self._file), inputs, judge.limits(), forking)
        if judge.checker.reads_answer and (reference := judge.reference_for(self._file)):
            program, limits = judge.program(reference), judge.reference_limits()
            answers = run_warm(judge.runner, program, inputs[: len(outputs)], limits, forking)
            outputs = outputs[: len(answers)]
            for at, answer in enumerate(answers):
                if answer is None:
                    outputs[at] = None
                elif trials[at].answer is None:
                    trials[at] = trials[at].answered_by(answer)
        pairs = zip(trials, outputs, strict=False)
        attempts = [(trial, output) for trial, output in pairs if output is not None]
        accepted = iter(judge.checker.accepts_each(attempts))
        return [output is not None and next(accepted, False) for output in outputs]
