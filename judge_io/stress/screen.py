"""Trying the solution on many tests. A warm worker finds the suspects, quickly and roughly.

Only a run in a fresh process gives a verdict.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, takewhile, zip_longest
from math import inf

from judge_io.judge import Attempt, Judge
from judge_io.results import (
    Finding,
    JudgeError,
    NothingToCompare,
    ReferenceFailed,
    UserCodeOverLimit,
    Verdict,
)
from judge_io.running.warm import SLOW_START_SECONDS, WarmBatch, WarmRun, run_warm
from judge_io.running.warm_worker import CRASHED, FINE
from judge_io.stress.outcome import Found, Suspicion, Test, ToolFailed
from judge_io.text import MAX_FILE_MB, MB

WARM_SECONDS = 1.0  # for one worker; more would spare starts, and delay the news of a hang
CHECKER_SECONDS = 3  # a checker that takes so long on one input gets no longer input
QUICK_TO_CHECK = 5000  # bytes; a user's checker is timed on each input that is longer


class Mark(Enum):
    """What a warm run suggests about a test."""

    RIGHT = auto()
    WRONG = auto()  # a wrong output, or a crash
    UNSURE = auto()  # the run came near a limit, or the test has not been run or checked


@dataclass
class Tried:
    """How far the solution got through a list of tests."""

    passed: list[Test] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)  # the fresh runs among those
    found: Found | None = None
    overflows_on: Test | None = None  # the sanitizers faulted the reference that answered it


class Screen:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._needs_forks = False  # the solution keeps state in a warm worker
        self._longest_checked = inf

    def cpu_seconds(self) -> float:
        """The time used so far. A run's sleep counts, but waiting for a core does not."""
        judge = self.judge
        return time.process_time() + judge.builds.runner.seconds_used + judge.rules.cpu_seconds

    def try_all(self, tests: list[Test], seconds: float, has_spot_check: bool) -> Tried:
        """Try tests in order, until one fails or the seconds are used.

        A spot check runs the slowest test afresh, which also gives its true time.
        """
        tried, deadline = Tried(), self.cpu_seconds() + seconds
        while len(tried.passed) < len(tests) and not tried.found and self.cpu_seconds() < deadline:
            waiting = tests[len(tried.passed) :]
            marks, batch = self.mark(waiting)
            if has_spot_check and not tried.attempts and marks[batch.slowest] is Mark.RIGHT:
                marks[batch.slowest] = Mark.UNSURE
            for at, (test, mark) in enumerate(zip(waiting, marks, strict=False)):
                may_be_false_alarm = mark is Mark.WRONG and not self._needs_forks
                if mark is not Mark.RIGHT:
                    attempt = self._judge_suspect(test, tests, tried)
                    if may_be_false_alarm and not tried.found:
                        tried.found = self._failure_by_chance(waiting[: at + 1], batch, attempt)
                    if tried.found:
                        break
                    tried.attempts.append(attempt)
                tried.passed.append(test)
                if may_be_false_alarm and self._needs_forks:  # the later marks are false too
                    break
        return tried

    def mark(self, tests: list[Test]) -> tuple[list[Mark], WarmBatch]:
        """Mark the first of the tests, one at least."""
        checker = self.judge.checker
        if not checker.needs_answer:
            tests = list(takewhile(lambda each: len(each.drawn.text) <= QUICK_TO_CHECK, tests))
        if len(tests) < 2:
            return [Mark.UNSURE], WarmBatch([])
        batch = self._run_warm(tests, self.judge.sanitizes, WARM_SECONDS)
        marks, to_check = [Mark.RIGHT] * len(batch.runs), {}
        for at, (test, (output, ending)) in enumerate(zip(tests, batch.runs, strict=False)):
            if ending != FINE:
                marks[at] = Mark.WRONG if ending == CRASHED else Mark.UNSURE
            elif test.is_checked:
                to_check[at] = test.trial, output
        for at, is_right in zip_longest(to_check, checker.accepts_each(list(to_check.values()))):
            if not is_right:
                marks[at] = Mark.UNSURE if is_right is None else Mark.WRONG
        return marks, batch

    def run_afresh(self, test: Test) -> Attempt:
        # With no answer to go by, any output that could be stored as an answer is allowed.
        return self.judge.run(test.trial, MAX_FILE_MB * MB if test.trial.answer is None else 0)

    def check_afresh(self, test: Test, attempt: Attempt) -> Attempt:
        """Check an output, if it can be. No failure rests on an answer from a worker or a cache."""
        judge, length, is_large = self.judge, len(test.drawn.text), test.drawn.recipe.shape
        test.is_checked &= length <= self._longest_checked
        if not test.is_checked or attempt.verdict not in (Verdict.AC, Verdict.OLE):
            return attempt
        references = judge.references.only(test.answered_by)
        deadline = self.cpu_seconds() + CHECKER_SECONDS
        try:
            checked = judge.check(attempt, references=references)
        except (UserCodeOverLimit, NothingToCompare):
            if not is_large:
                raise
            test.is_checked = False
            return attempt
        if is_large and not judge.checker.needs_answer and self.cpu_seconds() > deadline:
            self._longest_checked = length
        if checked.finding and test.answered_by:
            unanswered = attempt._replace(trial=judge.parse(test.trial.case))
            checked = judge.check(unanswered, references=references)
            test.trial = checked.trial
        return checked

    def ask_sanitizers(self, tried: Tried) -> Suspicion | None:
        """Run every test that has passed again, with the sanitizers."""
        judge = self.judge
        if judge.sanitize or not judge.prepare().language.has_sanitizers:
            return None
        for attempt in chain(tried.attempts, self._suspects_under_sanitizers(tried.passed)):
            if finding := judge.ask_sanitizers(attempt):
                return Suspicion(attempt.trial.case.name, finding)
        return None

    def _suspects_under_sanitizers(self, tests: list[Test]) -> Iterator[Attempt]:
        waiting = tests if len(tests) > 1 else []  # a lone test has had its fresh run
        while waiting:
            runs = self._run_warm(waiting, True, WARM_SECONDS).runs
            for test, run in zip(waiting, runs, strict=False):
                if self._fault_in(run, test):
                    yield self.run_afresh(test)
            waiting = waiting[len(runs) :]

    def _judge_suspect(self, test: Test, tests: list[Test], tried: Tried) -> Attempt:
        attempt = self.run_afresh(test)
        try:
            attempt = self.check_afresh(test, attempt)
        except JudgeError as error:
            if not (isinstance(error, ReferenceFailed) and test.drawn.volume):
                raise ToolFailed(str(error), test.drawn) from None
            tried.overflows_on = test
            for other in tests:  # the reference's other answers at this size show nothing
                other.is_checked &= other.drawn.volume < test.drawn.volume
        if attempt.finding:
            tried.found = Found(test, attempt)
        return attempt

    def _failure_by_chance(
        self, ran: list[Test], batch: WarmBatch, passed: Attempt
    ) -> Found | None:
        """The last of these tests was marked wrong, and then passed. Run them all again.

        If the fault comes back, the solution does not suit a worker. If not, it fails by chance.
        """
        test, run = ran[-1], batch.runs[len(ran) - 1]
        if not (finding := self._fault_in(run, test)):  # the remembered answer was at fault
            return None
        for slow_start in (inf, 0):  # a clock chose whether the worker forked, so try both ways
            again = self._run_warm(ran, self.judge.sanitizes, 10 * WARM_SECONDS, slow_start).runs
            if len(again) < len(ran) or self._fault_in(again[-1], test):
                self._needs_forks = True
                return None
        failed_run = passed.run._replace(output=run[0], errors=b"")
        return Found(test, Attempt(passed.trial, failed_run, finding), repeats=False)

    def _fault_in(self, run: WarmRun, test: Test) -> Finding | None:
        output, ending = run
        if ending != FINE:
            return Finding(Verdict.RE, "it crashed")
        try:
            return self.judge.checker.check(test.trial, output) if test.is_checked else None
        except JudgeError as error:
            return Finding(Verdict.WA, str(error))

    def _run_warm(
        self,
        tests: list[Test],
        is_sanitized: bool,
        seconds: float,
        slow_start: float = SLOW_START_SECONDS,
    ) -> WarmBatch:
        builds, inputs = self.judge.builds, [each.trial.stdin for each in tests]
        program = builds.prepare(self.judge.file, is_sanitized)
        settings = self._needs_forks, seconds, False, slow_start
        return run_warm(builds.runner, program, inputs, builds.limits(), *settings)
