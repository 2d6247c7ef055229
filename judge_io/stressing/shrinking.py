"""Making a failing input smaller, while it fails in the same way."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.problems.textfile import undo_editor
from judge_io.results import Verdict
from judge_io.stressing import edits
from judge_io.stressing.generating.generator import Generator, Record
from judge_io.stressing.lane import Plan
from judge_io.stressing.screen import UNSCREENED, Look, Screen
from judge_io.units import MB

SHRINK_SECONDS, FURTHER_SECONDS = 10, 2
OWN_WAY_SECONDS = 7  # of those, kept for a `shrink` in rules.py
FIRST_BATCH, GROWTH, MAX_BATCH, BATCH_BYTES = 48, 4, 5000, 4 * MB
# Screening would spend the whole limit on each such input, and so would judging it afresh.
SLOW_TO_SEE = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
Tag = TypeVar("Tag")


def fault_of(attempt: Attempt) -> tuple[Verdict, str]:
    if attempt.finding and attempt.run and attempt.verdict is Verdict.RE:
        return Verdict.RE, attempt.finding.site or attempt.run.crash()
    return attempt.verdict, ""


def complexity(record: Record) -> tuple[int, int, list[tuple[int, bool]]]:
    pairs = zip(record.draws, record.simplest, strict=True)
    return (
        len(record.text),
        len(record.draws),
        [(abs(draw - best), draw < 0) for draw, best in pairs],
    )


class Shrinker:
    """`case` and `attempt` are always those of the smallest failure so far."""

    def __init__(self, judge: Judge, plan: Plan, seed: int, case: Case, attempt: Attempt) -> None:
        self.seed, self.case, self.attempt = seed, case, attempt
        self.seed_repeats = True  # a generator may seed itself, as from the clock
        self._judge, self._plan = judge, plan
        caution = plan.caution
        if attempt.verdict in SLOW_TO_SEE:
            caution = replace(caution, level=UNSCREENED)
        self._screen = Screen(judge, plan.file, caution)
        self._tried = {hash(case.input)}
        self._deadline = time.monotonic() + SHRINK_SECONDS

    def run(self) -> None:
        has_own_way = self._judge.rules.has("shrink")
        if has_own_way:
            self._deadline -= OWN_WAY_SECONDS
        with closing(Generator(self._plan.source, self._judge.kind, is_taped=True)) as generator:
            record = generator.replay(self.seed, None)
            if record and record.text != self.case.input:
                self.seed_repeats = False
                record = self._take_first(self._fresh_records(generator))
            if record and record.draws:
                self._shrink_draws(generator, record)
            elif self._plan.source.form != "function":  # its chance is not Python's `random`
                self._search_further(generator)
        if has_own_way:
            self._deadline += OWN_WAY_SECONDS
            while self._take_first((text, True) for text in self._own_candidates()):
                pass

    @property
    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _own_candidates(self) -> Iterator[bytes]:
        assert self.attempt.trial
        return map(undo_editor, self._judge.rules.call("shrink", self.attempt.trial.case.input))

    def _fresh_records(self, generator: Generator) -> Iterator[tuple[bytes, Record]]:
        """Where the failure's own draws cannot be had again, another failure's will do."""
        deadline = time.monotonic() + FURTHER_SECONDS
        while time.monotonic() < deadline:
            record = generator.replay(self.seed, None)
            if not record or not record.draws:
                return
            yield record.text, record

    def _search_further(self, generator: Generator) -> None:
        self._deadline, seed = time.monotonic() + FURTHER_SECONDS, self.seed + 1
        while self._has_time:
            drawn = generator.draw_some(range(seed, seed + MAX_BATCH))
            shorter = [each for each in drawn if len(each.case.input) < len(self.case.input)]
            shorter.sort(key=lambda each: len(each.case.input))
            if found := self._take_first((each.case.input, each) for each in shorter):
                self.seed, self.case = found.seed, found.case
                self.attempt = self.attempt._replace(name=found.case.name)
            seed += len(drawn)

    def _shrink_draws(self, generator: Generator, record: Record) -> None:
        def with_fewer_items(record: Record, at: int) -> Iterator[edits.Draws]:
            """A count is a draw whose lowering changes the number of draws."""
            if 0 < record.draws[at] - record.simplest[at] <= len(record.draws):
                probe = generator.replay(
                    self.seed, edits.replaced(record.draws, at, record.draws[at] - 1)
                )
                change = len(record.draws) - len(probe.draws) if probe else -1
                if change:
                    yield from edits.with_fewer_items(record, at, change)

        before = None
        while record != before and self._has_time:
            before = record
            for edit in (with_fewer_items, *edits.VALUE_EDITS):
                at = 0
                while found := self._take_first(self._simpler(generator, record, edit, at)):
                    record, at = found

    def _simpler(
        self, generator: Generator, record: Record, edit: edits.Edit, start: int
    ) -> Iterator[tuple[bytes, tuple[Record, int]]]:
        bound = complexity(record)
        for at in range(start, len(record.draws)):
            for draws in edit(record, at):
                if not self._has_time:
                    return
                edited = generator.replay(self.seed, draws) if draws != record.draws else None
                if edited and len(edited.text) <= len(record.text) and complexity(edited) < bound:
                    yield edited.text, (edited, at)
            if not self._has_time:
                return

    def _take_first(self, candidates: Iterable[tuple[bytes, Tag]]) -> Tag | None:
        """Move to the first candidate that has the same fault, and return what came with it."""
        remaining, size = iter(candidates), FIRST_BATCH
        while self._has_time:
            batch: dict[bytes, Tag] = {}
            size = min(size, MAX_BATCH, BATCH_BYTES // (len(self.case.input) + 1) + 1)
            for text, tag in remaining:
                if hash(text) not in self._tried:
                    batch.setdefault(text, tag)
                if len(batch) == size:
                    break
            if not batch:
                break
            if self._move_to_first([Case(self.case.name, text) for text in batch]):
                return batch[self.case.input]
            size *= GROWTH
        return None

    def _move_to_first(self, cases: list[Case]) -> bool:
        while cases and self._has_time:
            looks = self._screen.look_at(cases).looks
            for case, look in zip(cases, looks, strict=False):
                self._tried.add(hash(case.input))
                if look in (Look.WRONG, Look.DOUBTFUL) and self._has_time:
                    attempt = self._screen.afresh(case)
                    if fault_of(attempt) == fault_of(self.attempt):
                        self.case, self.attempt = case, attempt
                        return True
            cases = cases[len(looks) :]
        return False
