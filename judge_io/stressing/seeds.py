"""Going through seeds in batches, on every core, as far as the lowest that fails."""

import math
import os
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

from judge_io.judge import Judge
from judge_io.stressing.lane import Batch, Lane
from judge_io.stressing.screen import UNSCREENED, Caution

FIRST_FRESH = 3  # inputs that are judged for real before any is screened
FIRST_BATCH, GROWTH, MAX_BATCH = 32, 8, 50_000
BATCH_SECONDS = 1.0
PROGRESS_SECONDS = 0.1


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Search:
    """Input number n comes from seed `first_seed + n`, so one seed repeats one input."""

    def __init__(self, first_seed: int, count: int | None, seconds: float | None) -> None:
        self._first = self._next = first_seed
        self._end = first_seed + count if count else math.inf
        self._start, self._seconds = time.monotonic(), seconds or math.inf
        self._size = FIRST_BATCH
        self._finished: dict[int, Batch] = {}
        self.so_far = Batch(first_seed, 0)  # all seeds from the first, without a gap

    def run(
        self,
        judge: Judge,
        file: Path,
        caution: Caution,
        show_progress: Callable[[float, str], None],
    ) -> Batch:
        seeds = self._take(FIRST_FRESH)
        self._record(Lane(judge, file, Caution(UNSCREENED)).go_through(seeds, self._deadline))
        cores, idle = core_count(), list[Lane]()
        running: dict[Future[Batch], tuple[Lane, float]] = {}
        # On the way out the lanes are interrupted, then their threads joined, then they are closed.
        with ExitStack() as judges, ThreadPoolExecutor(cores) as threads, ExitStack() as interrupts:
            while not self.so_far.failure:
                while len(running) < cores and self._has_more():
                    if not idle:
                        idle.append(Lane(judges.enter_context(judge.twin()), file, caution))
                        interrupts.callback(idle[0].interrupt)
                    lane = idle.pop()
                    future = threads.submit(lane.go_through, self._take(self._size), self._deadline)
                    running[future] = lane, time.monotonic()
                if not running:
                    break
                for future in wait(running, PROGRESS_SECONDS, FIRST_COMPLETED).done:
                    lane, started = running.pop(future)
                    idle.append(lane)
                    self._record(future.result())
                    self._resize(future.result().passed, time.monotonic() - started)
                show_progress(self._share_done(), f"{self.so_far.passed} inputs passed")
        # A failure stands even if the time ran out on lower seeds, so finish those.
        while not self.so_far.failure and self._has_failure():
            gap = range(self._first + self.so_far.passed, min(self._finished))
            self._record(Lane(judge, file, caution).go_through(gap, math.inf))
        return self.so_far

    @property
    def _deadline(self) -> float:
        return self._start + self._seconds

    def _has_failure(self) -> bool:
        return any(batch.failure for batch in self._finished.values())

    def _has_more(self) -> bool:
        is_in_time = time.monotonic() < self._deadline
        return self._next < self._end and is_in_time and not self._has_failure()

    def _take(self, size: int) -> range:
        seeds = range(self._next, int(min(self._next + size, self._end)))
        self._next = seeds.stop
        return seeds

    def _record(self, batch: Batch) -> None:
        self._finished[batch.first_seed] = batch
        while not self.so_far.failure and (
            following := self._finished.pop(self._first + self.so_far.passed, None)
        ):
            passed = self.so_far.passed + following.passed
            self.so_far = following._replace(first_seed=self._first, passed=passed)

    def _resize(self, passed: int, seconds: float) -> None:
        wanted = min(BATCH_SECONDS, self._deadline - time.monotonic())
        self._size = max(1, int(min(passed * min(wanted / seconds, GROWTH), MAX_BATCH)))

    def _share_done(self) -> float:
        by_time = (time.monotonic() - self._start) / self._seconds
        return max(by_time, self.so_far.passed / (self._end - self._first))
