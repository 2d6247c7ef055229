"""The search for a failing input: a loop that asks the policy, runs a batch and reports back."""

import time
from collections.abc import Callable
from typing import NamedTuple

from judge_io.explain import explain, explain_error
from judge_io.judge import Attempt, Judge
from judge_io.kinds.kind import Trial
from judge_io.results import (
    CaseResult,
    CompileError,
    IllegalInput,
    JudgeError,
    ReferenceFailed,
    Verdict,
)
from judge_io.stress.generator import LOOSE_DRAFT, Generator, case_of
from judge_io.stress.policy import MIN_DIFFERENT, Drawn, Outcome, Policy
from judge_io.stress.screen import Isolation, Mark, Plan, Screen, Screened


class Failure(NamedTuple):
    drawn: Drawn  # with no text if that had no part in the failure
    cause: Attempt | CaseResult  # an attempt can be shrunk, and a result is final


class Search:
    def __init__(self, judge: Judge, plan: Plan, generator: Generator, policy: Policy) -> None:
        self.judge, self.plan, self.policy = judge, plan, policy
        self.failure: Failure | None = None
        self.first_trials: dict[bytes, Trial] = {}  # the first different ones that passed
        self.skip_reason = ""
        self._generator, self._screen = generator, Screen(judge, plan)
        self._wall, self._cpu = self._read_clocks()

    def run(self, goes_on: Callable[[], bool]) -> None:
        """Search until the policy stops, or `goes_on` is false after a batch."""
        policy = self.policy
        while not policy.stop and not self.failure:
            if policy.wants_more_inputs and self._draw():
                continue
            self._try(policy.batch())
            if not goes_on():
                return

    def _read_clocks(self) -> tuple[float, float]:
        """Wall time and CPU time. A run's sleep counts as CPU, but waiting for a core does not."""
        hosts = self.judge.rules.cpu_seconds + self._generator.cpu_seconds
        return time.monotonic(), time.process_time() + self.judge.builds.runner.seconds_used + hosts

    def _tell_the_time(self) -> None:
        wall, cpu = self._read_clocks()
        self.policy.note_time(wall - self._wall, cpu - self._cpu)
        self._wall, self._cpu = wall, cpu

    def _draw(self) -> bool:
        """Draw some inputs. Return False if the generator fails, so that earlier ones go first."""
        seeds = self.policy.seeds_to_draw()
        try:
            drawn = self._generator.draw_some(seeds)
        except JudgeError as error:
            if self.policy.batch():
                return False
            result = CaseResult(f"stress-{seeds[0]}", Verdict.JE, str(error))
            self._fail(Drawn(seeds[0], b"", is_sized=False), result)
            return True
        self._tell_the_time()
        self.policy.note_drawn(drawn)
        return True

    def _try(self, drawn: list[Drawn]) -> None:
        cases = list(map(case_of, drawn))
        # The first inputs are all judged for real, but a loose draft's may be too large for that.
        if self.policy.has_warmed_up or self.plan.source.name == LOOSE_DRAFT:
            batch = self._screen.mark(cases, self.policy.reference_seconds)
        else:
            batch = list(map(Screened, cases))
        outcomes = self._settle(drawn, batch)
        self._tell_the_time()
        self.policy.note_tried(outcomes)

    def _settle(self, drawn: list[Drawn], batch: list[Screened]) -> list[Outcome]:
        """Take the inputs that are marked right, but for one. Judge the others afresh."""
        outcomes, isolation, needs_spot_check = [], self.plan.isolation, True
        right, passed = Mark.RIGHT, Outcome.PASSED
        for at, each in enumerate(batch):
            is_trusted = each.mark is right and not needs_spot_check
            outcome = passed if is_trusted else self._judge_suspect(drawn[at], batch, at)
            if outcome is passed and len(self.first_trials) < MIN_DIFFERENT:
                self.first_trials[each.case.input] = each.trial
            is_slow_pass = each.is_slow and outcome is passed
            outcomes.append(Outcome.PASSED_SLOWLY if is_slow_pass else outcome)
            if is_trusted:
                continue
            needs_spot_check = needs_spot_check and each.mark is not right
            self._tell_the_time()
            is_late = each.mark is Mark.UNSURE and self.policy.is_out_of_time
            if self.failure or is_late or self.plan.isolation != isolation:
                break
        return outcomes

    def _judge_suspect(self, drawn: Drawn, batch: list[Screened], at: int) -> Outcome:
        suspect, is_draft = batch[at], self.plan.source.is_draft
        if suspect.mark is Mark.TOO_LARGE and (is_draft or drawn.size_class):
            return Outcome.TOO_LARGE
        if suspect.mark is Mark.ILLEGAL and is_draft and self.skip_reason:
            return Outcome.ILLEGAL
        try:
            attempt = self._screen.judge_afresh(suspect.case)
        except CompileError as error:
            result = explain_error(self.judge, self.plan.file, suspect.case, error)
            return self._fail(drawn._replace(text=b""), result)
        except JudgeError as error:
            return self._outcome_of_error(drawn, error)
        if attempt.verdict is Verdict.JE:
            return self._fail(drawn, explain(self.judge, self.plan.file, attempt))
        if attempt.finding:
            return self._fail(drawn, attempt)
        if suspect.mark in (Mark.WRONG, Mark.ILLEGAL):
            if by_chance := self._screen.failure_by_chance(batch[: at + 1], attempt):
                return self._fail(drawn, explain(self.judge, self.plan.file, by_chance))
            self.plan.isolation = Isolation(min(self.plan.isolation + 1, Isolation.FRESH_PROCESS))
        suspect.trial = attempt.trial
        return Outcome.PASSED

    def _outcome_of_error(self, drawn: Drawn, error: JudgeError) -> Outcome:
        """An input that cannot be judged is JE, unless it is a draft's or is only too large."""
        message = self.skip_reason = str(error)
        is_overloaded = isinstance(error, ReferenceFailed) and error.is_overloaded
        is_smallest = not drawn.size_class and not self.plan.source.is_draft
        if is_overloaded and drawn.is_sized and not is_smallest:
            return Outcome.TOO_LARGE
        if self.plan.source.is_draft and isinstance(error, ReferenceFailed | IllegalInput):
            return Outcome.ILLEGAL
        if is_overloaded and not drawn.is_sized:
            message += "\nDraw what costs time with rng.size, and it is kept small."
        return self._fail(drawn, CaseResult(case_of(drawn).name, Verdict.JE, message))

    def _fail(self, drawn: Drawn, cause: Attempt | CaseResult) -> Outcome:
        self.failure = Failure(drawn, cause)
        return Outcome.FAILED
