"""Making a failing input smaller, while it fails in the same way.

Most shrinking edits the random draws that made the input. An edit takes a record and a place in
its draws, and gives lists of draws to try, the boldest first.
"""

import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import TypeVar

from judge_io.judge import Attempt, Judge
from judge_io.problems.textfile import undo_editor
from judge_io.results import JudgeError, Verdict
from judge_io.stress.answers import Allowance, Answerer
from judge_io.stress.generator import Generator, Record, Source
from judge_io.stress.outcome import Found, Test
from judge_io.stress.recipes import Drawn, small_recipe
from judge_io.stress.screen import Mark, Screen
from judge_io.text import MB

SHRINK_SECONDS = 10
RULES_SECONDS = 7  # of those, kept for a `shrink` in rules.py
BATCH_SECONDS = 0.5  # of the references' time, before the solution sees their answers
FURTHER_SECONDS = 2  # of searching for a shorter failure, where the draws cannot be edited
REFERENCE_SECONDS, LONGEST_SHRUNK = 1, MB  # for one input
FIRST_BATCH, GROWTH, MAX_BATCH, BATCH_BYTES = 48, 4, 5000, 4 * MB
SLOW_TO_SEE = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
NOT_SHRUNK = "It could not be shrunk: no smaller input was found with the same fault."
OWN_SEED = "The generator takes its chance from elsewhere, so --seed will not draw this again."
Tag = TypeVar("Tag")
Draws = list[int]
Edit = Callable[[Record, int], Iterator[Draws]]
Replay = Callable[[Draws], Record | None]
Candidate = tuple[bytes, tuple[Record, int]]  # an input, its record, and the place of its edit
ITEM_WIDTHS = (1, 2, 3)  # draws
WIDEST_ODD_ITEM = 10
STEPS = 16
HIGHEST = 1 << 64


def nearer(value: int, simplest: int) -> list[int]:
    """Values between the two, from the simplest on. Trying them again and again is a bisection."""
    distance, sign = abs(value - simplest), 1 if value > simplest else -1
    powers = [1 << bits for bits in range(min(distance.bit_length(), 64))]
    steps = {0, 3, *powers, *(distance - power for power in powers)}
    steps |= {distance * step // STEPS for step in range(STEPS)}
    return [simplest + sign * step for step in sorted(steps) if step < distance]


def replaced(draws: Draws, at: int, value: int) -> Draws:
    return [*draws[:at], value, *draws[at + 1 :]]


def without(draws: Draws, starts: range, length: int) -> Draws:
    kept = list(draws)
    for start in reversed(starts):
        del kept[start : start + length]
    return kept


def with_fewer_items(record: Record, at: int, draws_an_item: int) -> Iterator[Draws]:
    """Lower the count that is at this place, and drop the draws of the items that go."""
    draws, count, fewest = record.draws, record.draws[at], record.simplest[at]
    for lower in nearer(count, fewest):  # the last items
        yield replaced(draws, at, lower)
    for lower in range(fewest, min(count, fewest + 3)):  # all but a few, which may start anywhere
        for end in range(at + 2, len(draws)):
            yield [*draws[:at], lower, *draws[end:]]
    cut, array_lengths = count - fewest, set()
    if draws_an_item > 1:
        array_lengths = {max(1, count), max(1, (len(draws) - at - 1) // draws_an_item)}
    while cut:  # a stretch in the middle
        lowered = replaced(draws, at, count - cut)
        widths = range(1, WIDEST_ODD_ITEM + 1) if cut == 1 else ITEM_WIDTHS
        for start in range(at + 1, len(draws), max(1, cut // 2)):
            for length in {cut * width for width in (*widths, draws_an_item) if width > 0}:
                yield lowered[:start] + lowered[start + length :]
            if cut == 1 and WIDEST_ODD_ITEM <= draws[start] < len(draws):  # a count and its items
                yield lowered[:start] + lowered[start + 1 + draws[start] :]
            for length in array_lengths:  # the same stretch of each of several arrays
                yield without(lowered, range(start, start + length * draws_an_item, length), cut)
        cut //= 2


def with_a_simple_stretch(record: Record, at: int) -> Iterator[Draws]:
    length = len(record.draws) - at
    while length > 1:
        yield record.draws[:at] + record.simplest[at : at + length] + record.draws[at + length :]
        length //= 2


def with_equal_draws_lowered(record: Record, at: int) -> Iterator[Draws]:
    value = record.draws[at]
    if record.draws.index(value) == at and value in record.draws[at + 1 :]:
        for lower in nearer(value, record.simplest[at]):
            yield [lower if draw == value else draw for draw in record.draws]


def with_one_draw_lowered(record: Record, at: int) -> Iterator[Draws]:
    value = record.draws[at]
    for lower in nearer(value, record.simplest[at]):
        yield replaced(record.draws, at, lower)
    if value < 0:
        yield replaced(record.draws, at, -value)


def with_later_draws_shifted(record: Record, at: int) -> Iterator[Draws]:
    """Lower a draw and all later ones alike, for a fault that depends on their differences."""
    value, later = record.draws[at], record.draws[at + 1 :]
    if later:
        for lower in nearer(value, record.simplest[at]):
            yield [*record.draws[:at], lower, *(draw + lower - value for draw in later)]


def with_one_draw_highest(record: Record, at: int) -> Iterator[Draws]:
    """Raise a draw, since under `if rng.random() < p` a high one leaves something out."""
    yield replaced(record.draws, at, HIGHEST)


VALUE_EDITS: tuple[Edit, ...] = (
    with_a_simple_stretch,
    with_equal_draws_lowered,
    with_later_draws_shifted,
    with_one_draw_lowered,
    with_one_draw_highest,
)


def complexity(record: Record) -> tuple[int, int, list[tuple[int, bool]]]:
    pairs = zip(record.draws, record.simplest, strict=True)
    distances = [(abs(draw - best), draw < 0) for draw, best in pairs]
    return len(record.text), len(record.draws), distances


def simpler_candidates(
    record: Record, edit: Edit, start: int, replay: Replay
) -> Iterator[Candidate]:
    bound = complexity(record)
    for at in range(start, len(record.draws)):
        for draws in edit(record, at):
            edited = replay(draws) if draws != record.draws else None
            if edited and len(edited.text) <= len(record.text) and complexity(edited) < bound:
                yield edited.text, (edited, at)


def shrink_draws(
    record: Record,
    replay: Replay,
    first_that_fails: Callable[[Iterable[Candidate]], tuple[Record, int] | None],
) -> Record:
    """Make each kind of edit in turn, until none gives a simpler input that still fails."""

    def with_a_lower_count(record: Record, at: int) -> Iterator[Draws]:
        """A count is a draw whose lowering changes the number of draws."""
        if 0 < record.draws[at] - record.simplest[at] <= len(record.draws):
            lowered = replay(replaced(record.draws, at, record.draws[at] - 1))
            draws_an_item = len(record.draws) - len(lowered.draws) if lowered else -1
            if draws_an_item:
                yield from with_fewer_items(record, at, draws_an_item)

    before = None
    while record != before:
        before = record
        for edit in (with_a_lower_count, *VALUE_EDITS):
            at = 0
            while found := first_that_fails(simpler_candidates(record, edit, at, replay)):
                record, at = found
    return record


class TimeUp(Exception):
    pass


def fault_of(attempt: Attempt) -> tuple[Verdict, object]:
    """What a smaller input must keep: the verdict and, for RE, the exception and its line."""
    if attempt.finding and attempt.verdict is Verdict.RE:
        return Verdict.RE, attempt.finding.source_line or attempt.run.crash()
    return attempt.verdict, attempt.finding and attempt.finding.cause


def is_worth_shrinking(found: Found) -> bool:
    """Of a large input, only a wrong output is: a crash has its line, and a limit needs size."""
    drawn = found.test.drawn
    is_wrong_output = found.attempt.verdict not in (*SLOW_TO_SEE, Verdict.RE)
    return not drawn.recipe.shape or (is_wrong_output and len(drawn.text) <= LONGEST_SHRUNK)


class Shrinker:
    """`found` is always the smallest failure so far."""

    def __init__(self, judge: Judge, source: Source, found: Found) -> None:
        self._judge, self._source, self.found = judge, source, found
        self._screen = Screen(judge)
        self.seed_repeats = True  # a generator may seed itself, as from the clock
        self.was_interrupted = False
        self._answerer = Answerer(judge, may_be_illegal=True)
        is_large = self.drawn.recipe.shape
        self._tried, self._batch_size = {hash(self.drawn.text)}, 1 if is_large else FIRST_BATCH
        self._deadline = time.monotonic() + SHRINK_SECONDS * (0.5 if is_large else 1)

    @property
    def drawn(self) -> Drawn:
        return self.found.test.drawn

    def run(self) -> list[str]:
        """Shrink for as long as it may, and return remarks on how that went."""
        before, remarks = self.drawn.text, []
        try:
            self._shrink()
            if self.drawn.text == before:
                remarks.append(NOT_SHRUNK)
        except JudgeError as error:  # the failure is still worth keeping as it is
            remarks.append(f"Shrinking stopped: {error}")
        except KeyboardInterrupt:
            remarks.append("Shrinking was interrupted.")
            self.was_interrupted = True
        return remarks if self.seed_repeats else [*remarks, OWN_SEED]

    def _shrink(self) -> None:
        rules, last_deadline = self._judge.rules, self._deadline
        if rules.has("shrink"):
            self._deadline -= RULES_SECONDS
        with suppress(TimeUp):
            self._shrink_by_generator(Generator(self._source, self._judge, True))
        self._deadline = last_deadline
        with suppress(TimeUp):
            while rules.has("shrink") and self._first_that_fails(self._candidates_from_rules()):
                pass

    def _shrink_by_generator(self, generator: Generator) -> None:
        def replay(draws: list[int]) -> Record | None:
            self._require_time()
            return generator.replay(self.drawn.recipe, draws)

        record = generator.replay(self.drawn.recipe, None)
        if record and record.text != self.drawn.text:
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
        for text in self._judge.rules.call("shrink", self.found.attempt.trial.case.input):
            yield undo_editor(text), True

    def _other_records(self, generator: Generator) -> Iterator[tuple[bytes, Record]]:
        """Where the failure's own draws cannot be had again, another failure's will do."""
        deadline = time.monotonic() + FURTHER_SECONDS
        while time.monotonic() < deadline:
            record = generator.replay(self.drawn.recipe, None)
            if not record or not record.draws:
                return
            yield record.text, record

    def _search_further(self, generator: Generator) -> None:
        self._deadline = time.monotonic() + FURTHER_SECONDS
        for seed in itertools.count(self.drawn.recipe.seed + 1, FIRST_BATCH):  # until TimeUp
            drawn = generator.draw(list(map(small_recipe, range(seed, seed + FIRST_BATCH))))
            shorter = [each for each in drawn if 0 < len(each.text) < len(self.drawn.text)]
            shorter.sort(key=lambda each: len(each.text))
            if shortest := self._first_that_fails((each.text, each) for each in shorter):
                self.found.test.drawn = shortest

    def _first_that_fails(self, candidates: Iterable[tuple[bytes, Tag]]) -> Tag | None:
        """Move to the first candidate that has the same fault, and return what came with it."""
        remaining, size = iter(candidates), FIRST_BATCH
        while True:
            self._require_time()
            batch: dict[bytes, Tag] = {}
            most = min(MAX_BATCH, self._batch_size, BATCH_BYTES // (len(self.drawn.text) + 1) + 1)
            for text, tag in remaining:
                if hash(text) not in self._tried:
                    batch.setdefault(text, tag)
                if len(batch) >= min(size, most):
                    break
            if not batch:
                return None
            if self._move_to_first(list(batch)):
                return batch[self.drawn.text]
            self._tried.update(map(hash, batch))
            size *= GROWTH

    def _move_to_first(self, texts: list[bytes]) -> bool:
        # Only the references that answered the failure are asked, as the others may be slow.
        able, start = self.found.test.answered_by, time.monotonic()
        allowances = [
            Allowance(REFERENCE_SECONDS, REFERENCE_SECONDS, inf if index in able else 0)
            for index in range(max(able, default=-1) + 1)
        ]
        inputs = [Drawn(self.drawn.recipe, text) for text in texts]
        tests = self._answerer.tests_for(inputs, allowances)
        self._batch_size = int(len(texts) * BATCH_SECONDS / (time.monotonic() - start)) + 1
        waiting = [each for each in tests if each.answered_by or not able]
        while waiting:
            # Screening would spend the whole limit on such a failure, and a fresh run again.
            is_slow = self.found.attempt.verdict in SLOW_TO_SEE
            marks, _ = self._screen.mark(waiting[:1] if is_slow else waiting)
            for test, mark in zip(waiting, marks, strict=False):
                self._tried.add(hash(test.drawn.text))
                if mark is not Mark.RIGHT and self._move_if_same_fault(test):
                    return True
            self._require_time()
            waiting = waiting[len(marks) :]
        return False

    def _move_if_same_fault(self, test: Test) -> bool:
        self._require_time()
        try:
            attempt = self._screen.check_afresh(test, self._screen.run_afresh(test))
        except JudgeError:  # such as a reference that overflows
            return False
        if fault_of(attempt) != fault_of(self.found.attempt):
            return False
        self.found = Found(test, attempt)
        return True
