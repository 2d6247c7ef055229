"""Making a failing input smaller, while it fails in the same way."""

import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.problems.textfile import undo_editor
from judge_io.results import CaseResult, Verdict
from judge_io.stressing.screen import UNSCREENED, Caution, Screen
from judge_io.units import MB

SHRINK_SECONDS = 10
FIRST_BATCH, GROWTH, BATCH_BYTES = 16, 4, 4 * MB
# Screening would spend the whole limit on each such input, and so would judging it afresh.
SLOW_TO_SEE = (Verdict.TLE, Verdict.MLE, Verdict.OLE)


def without_chunks(units: list[bytes]) -> Iterator[bytes]:
    """The text less one half, then less one quarter, and so on down to one unit."""
    size = len(units) // 2
    while size:
        for start in range(0, len(units), size):
            yield b"".join(units[:start] + units[start + size :])
        size //= 2


def candidates(judge: Judge, case: Case) -> Iterator[bytes]:
    has_shrink = judge.rules.has("shrink")
    trial = judge.kind.parse(case, needs_answer=False)
    yield from without_chunks(
        judge.kind.droppable(trial, judge.rules.has("validate") and not has_shrink)
    )
    if has_shrink:
        yield from map(undo_editor, judge.rules.call("shrink", trial.case.input))


def shrunk(
    judge: Judge, file: Path, caution: Caution, case: Case, result: CaseResult
) -> Iterator[tuple[Case, CaseResult]]:
    """Ever smaller failures. An illegal input gets JE, so it is passed by."""

    def is_same_fault(other: CaseResult) -> bool:
        return (other.verdict, other.crash) == (result.verdict, result.crash)

    screen = Screen(judge, file, Caution(UNSCREENED) if result.verdict in SLOW_TO_SEE else caution)
    deadline, tried = time.monotonic() + SHRINK_SECONDS, {hash(case.input)}
    texts, size = candidates(judge, case), FIRST_BATCH
    while time.monotonic() < deadline:
        size = min(size, BATCH_BYTES // (len(case.input) + 1) + 1)
        batch = dict.fromkeys(islice((text for text in texts if hash(text) not in tried), size))
        if not batch:
            return
        cases = [Case(case.name, text) for text in batch]
        passed, failure = screen.first(cases, is_same_fault, deadline)
        tried.update(hash(each.input) for each in cases[: passed + 1])
        size *= GROWTH
        if failure:
            case = cases[passed]
            yield case, failure
            texts, size = candidates(judge, case), FIRST_BATCH
