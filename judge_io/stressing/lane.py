"""One core's share of a stress. Its thread mostly waits, while child processes do the work."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge_io.errors import IllegalInput, JudgeError, ReferenceFailed
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.stressing.generating.generator import Drawn, Generator, Source
from judge_io.stressing.generating.levels import MAX_LEVEL, level_of
from judge_io.stressing.screen import Caution, Look, Screen, Sight

SMALLEST_WINDOW, WINDOW_GROWTH = 16, 4
PATIENCE_GROWTH = 4


@dataclass
class Plan:
    """What the lanes share."""

    file: Path
    source: Source
    caution: Caution = field(default_factory=Caution)
    top_level: int = MAX_LEVEL  # seeds above it are passed over, as too large for the reference


@dataclass
class Batch:
    first_seed: int
    next_seed: int  # the first that is not dealt with, which is the failure's if there is one
    passed: int = 0
    hashes: set[int] = field(default_factory=set)  # of the inputs that passed
    failure: Attempt | None = None
    case: Case | None = None  # the one that failed, if it could be drawn
    repeats: bool = True  # the failure came in a fresh process
    passed_over: int = 0
    excuse: JudgeError | None = None  # for one of those


class Lane:
    def __init__(self, judge: Judge, plan: Plan) -> None:
        self._judge, self._plan = judge, plan
        self._screen = Screen(judge, plan.file, plan.caution)
        self._generator = Generator(plan.source, judge.kind)
        self._unsampled = 0
        self._has_seen_illegal = False

    def go_through(self, seeds: range, deadline: float, samples: int = 1) -> Batch:
        """The first few inputs that look right are judged afresh too, as samples."""
        batch, self._unsampled = Batch(seeds.start, seeds.start), samples
        while not batch.failure and batch.next_seed < seeds.stop:
            admitted = self._admitted(range(batch.next_seed, seeds.stop))
            if not admitted:
                batch.next_seed = seeds.stop
                break
            batch.next_seed = admitted[0]
            try:
                drawn = self._generator.draw_some(admitted)
            except JudgeError as error:
                batch.failure = Attempt(f"stress-{admitted[0]}", None).stopped_by(error)
                break
            self._judge_drawn(drawn, batch, deadline)
            if time.monotonic() > deadline:
                break
        batch.passed_over = batch.next_seed - batch.first_seed - batch.passed
        return batch

    def interrupt(self) -> None:
        self._judge.runner.interrupt()
        self._judge.rules.interrupt()
        self._generator.interrupt()

    def close(self) -> None:
        self._generator.close()

    def _admitted(self, seeds: range) -> Sequence[int]:
        top = self._plan.top_level
        return seeds if top == MAX_LEVEL else [seed for seed in seeds if level_of(seed) <= top]

    def _judge_drawn(self, drawn: list[Drawn], batch: Batch, deadline: float) -> None:
        """Stops early if the top level changes, so that the rest are chosen again."""
        start, window, top = 0, len(drawn), self._plan.top_level
        while start < len(drawn) and top == self._plan.top_level:
            in_view = drawn[start : start + window]
            sight = self._screen.look_at([each.case for each in in_view])
            for at in sight.slow:
                if sight.caution.quick_seconds == self._plan.caution.quick_seconds:
                    self._note_slow(in_view[at].level)
            for at, look in enumerate(sight.looks):
                each = in_view[at]
                is_settled = look is Look.RIGHT and not self._unsampled
                if is_settled or self._passes(each, sight, at, batch):
                    batch.passed += 1
                    batch.hashes.add(hash(each.case.input))
                elif batch.failure:
                    batch.next_seed, batch.case = each.seed, each.case
                    return
                start += 1
                batch.next_seed = each.seed + 1
                if not is_settled and self._should_stop(sight, look, top, deadline):
                    break
            if time.monotonic() > deadline:
                return
            window = max(SMALLEST_WINDOW, WINDOW_GROWTH * len(sight.looks))

    def _should_stop(self, sight: Sight, look: Look, top: int, deadline: float) -> bool:
        """Past the deadline, what has been screened still counts, but doubts take too long."""
        is_late = look is Look.DOUBTFUL and time.monotonic() > deadline
        is_outdated = look is Look.ILLEGAL and top != self._plan.top_level
        return is_late or is_outdated or sight.caution.level != self._plan.caution.level

    def _note_slow(self, level: int) -> None:
        plan = self._plan
        if level:
            plan.top_level = min(plan.top_level, level - 1)
        elif plan.caution.quick_seconds < self._judge.reference_limits().cpu_seconds:
            # It is slow on the least of inputs, so that says nothing of their size.
            plan.caution.quick_seconds *= PATIENCE_GROWTH
            plan.top_level = MAX_LEVEL

    def _passes(self, drawn: Drawn, sight: Sight, at: int, batch: Batch) -> bool:
        """If not, it has been passed over, or else the batch has its failure."""
        look, is_draft = sight.looks[at], self._plan.source.is_draft
        if look is Look.TOO_LARGE and (is_draft or drawn.level):
            return False
        if look is Look.ILLEGAL and self._has_seen_illegal:
            return False
        attempt = self._screen.afresh(drawn.case)
        if is_draft and attempt.finding and not attempt.error:
            attempt = self._judge.answered(self._plan.file, attempt)  # or else it does not count
        if self._is_excused(drawn, attempt.error):
            batch.excuse = attempt.error
            return False
        if attempt.finding:
            batch.failure = attempt
        elif look is Look.RIGHT:
            self._unsampled -= 1
        elif look in (Look.WRONG, Look.ILLEGAL):
            batch.failure = self._screen.false_alarm(sight, at, attempt)
            batch.repeats = not batch.failure
        return not batch.failure

    def _is_excused(self, drawn: Drawn, error: JudgeError | None) -> bool:
        """Is it no error that this input cannot be judged?"""
        if self._plan.source.is_draft and isinstance(error, ReferenceFailed | IllegalInput):
            self._has_seen_illegal = True  # so screening can be trusted to tell
            return True
        if drawn.is_sized and isinstance(error, ReferenceFailed) and error.is_overloaded:
            self._note_slow(drawn.level)
            return True
        return False
