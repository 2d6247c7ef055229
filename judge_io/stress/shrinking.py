"""Making a failing input smaller, while it fails in the same way."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from typing import TypeVar

from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.problems.textfile import undo_editor
from judge_io.results import JudgeError, Verdict
from judge_io.stress.edits import shrink_draws
from judge_io.stress.generator import Generator, Record
from judge_io.stress.screen import Isolation, Mark, Plan, Screen
from judge_io.text import MB

SHRINK_SECONDS = 10
RULES_SECONDS = 7  # of those, kept for a `shrink` in rules.py
FURTHER_SECONDS = 2  # of searching for a shorter failure, where the draws cannot be edited
FIRST_BATCH, GROWTH, MAX_BATCH, BATCH_BYTES = 48, 4, 5000, 4 * MB
# Screening would spend the whole limit on each such input, and so would judging it afresh.
SLOW_TO_SEE = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
Tag = TypeVar("Tag")


class TimeUp(Exception):
    pass


def fault_of(attempt: Attempt) -> tuple[Verdict, str]:
    """What a smaller input must keep: the verdict and, for RE, the exception and its line."""
    if attempt.finding and attempt.verdict is Verdict.RE:
        return Verdict.RE, attempt.finding.site or attempt.run.crash()
    return attempt.verdict, ""


class Shrinker:
    """Its `seed`, `case` and `attempt` are always those of the smallest failure so far."""

    def __init__(self, judge: Judge, plan: Plan, seed: int, text: bytes, attempt: Attempt) -> None:
        self.seed, self.case, self.attempt = seed, Case(f"stress-{seed}", text), attempt
        self.seed_repeats = True  # a generator may seed itself, as from the clock
        self._judge, self._source = judge, plan.source
        if attempt.verdict in SLOW_TO_SEE:
            plan = replace(plan, isolation=Isolation.FRESH_PROCESS)
        self._screen = Screen(judge, plan)
        self._tried = {hash(text)}
        self._deadline = time.monotonic() + SHRINK_SECONDS

    def run(self) -> None:
        rules, last_deadline = self._judge.rules, self._deadline
        if rules.has("shrink"):
            self._deadline -= RULES_SECONDS
        generator = Generator(self._source, self._judge.kind, is_taped=True)
        with closing(generator), suppress(TimeUp):
            self._shrink_by_generator(generator)
        self._deadline = last_deadline
        with suppress(TimeUp):
            while rules.has("shrink") and self._first_that_fails(self._candidates_from_rules()):
                pass

    def _shrink_by_generator(self, generator: Generator) -> None:
        def replay(draws: list[int]) -> Record | None:
            self._require_time()
            return generator.replay(self.seed, draws)

        record = generator.replay(self.seed, None)
        if record and record.text != self.case.input:
            self.seed_repeats = False
            record = self._first_that_fails(self._other_records(generator))
        if record and record.draws:
            shrink_draws(record, replay, self._first_that_fails)
        elif not self._source.is_function or not self.seed_repeats:  # it does not use `random`
            self._search_further(generator)

    def _require_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeUp

    def _candidates_from_rules(self) -> Iterator[tuple[bytes, bool]]:
        for text in self._judge.rules.call("shrink", self.attempt.trial.case.input):
            yield undo_editor(text), True

    def _other_records(self, generator: Generator) -> Iterator[tuple[bytes, Record]]:
        """Where the failure's own draws cannot be had again, another failure's will do."""
        deadline = time.monotonic() + FURTHER_SECONDS
        while time.monotonic() < deadline:
            record = generator.replay(self.seed, None)
            if not record or not record.draws:
                return
            yield record.text, record

    def _search_further(self, generator: Generator) -> None:
        self._deadline, seed = time.monotonic() + FURTHER_SECONDS, self.seed + 1
        while True:  # until TimeUp
            drawn = generator.draw_some(range(seed, seed + MAX_BATCH))
            shorter = [each for each in drawn if 0 < len(each.text) < len(self.case.input)]
            shorter.sort(key=lambda each: len(each.text))
            if found := self._first_that_fails((each.text, each) for each in shorter):
                self.seed, self.case = found.seed, found.case
            seed += len(drawn)

    def _first_that_fails(self, candidates: Iterable[tuple[bytes, Tag]]) -> Tag | None:
        """Move to the first candidate that has the same fault, and return what came with it."""
        remaining, size = iter(candidates), FIRST_BATCH
        while True:
            self._require_time()
            batch: dict[bytes, Tag] = {}
            size = min(size, MAX_BATCH, BATCH_BYTES // (len(self.case.input) + 1) + 1)
            for text, tag in remaining:
                if hash(text) not in self._tried:
                    batch.setdefault(text, tag)
                if len(batch) == size:
                    break
            if not batch:
                return None
            if self._move_to_first([Case(self.case.name, text) for text in batch]):
                return batch[self.case.input]
            size *= GROWTH

    def _move_to_first(self, cases: list[Case]) -> bool:
        while cases:
            self._require_time()
            marks = self._screen.mark(cases).marks
            for case, mark in zip(cases, marks, strict=False):
                self._tried.add(hash(case.input))
                if mark in (Mark.WRONG, Mark.UNSURE) and self._move_if_same_fault(case):
                    return True
            cases = cases[len(marks) :]
        return False

    def _move_if_same_fault(self, case: Case) -> bool:
        self._require_time()
        try:
            attempt = self._screen.judge_afresh(case)
        except JudgeError:  # such as an input that `validate` refuses
            return False
        if fault_of(attempt) != fault_of(self.attempt):
            return False
        self.case, self.attempt = case, attempt
        return True
