"""Going through seeds in batches, on every core, as far as the lowest that fails."""

import math
import os
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

from judge_io.judge import Judge
from judge_io.stressing.lane import Batch, Lane, Plan

FIRST_FRESH = 3  # inputs that are judged for real before any other is tried
FIRST_BATCH, GROWTH, MAX_BATCH = 32, 16, 50_000
BATCH_SECONDS = 1.0
PROGRESS_SECONDS = 0.1
MAX_HASHES = 1_000_000
ShowProgress = Callable[[float, str], None]


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Search:
    def __init__(self, first_seed: int, count: int | None, seconds: float | None) -> None:
        self._first = self._next = first_seed
        self._end = first_seed + count if count else math.inf
        self._start, self._seconds = time.monotonic(), seconds or math.inf
        self._size = FIRST_BATCH
        self._finished: dict[int, Batch] = {}
        self._so_far = Batch(first_seed, first_seed)  # all seeds from the first, without a gap

    def run(self, judge: Judge, plan: Plan, show_progress: ShowProgress) -> Batch:
        with closing(Lane(judge, plan)) as lane:
            self._record(lane.go_through(self._take(FIRST_FRESH), math.inf, FIRST_FRESH))
            self._run_on_every_core(judge, plan, show_progress)
            # A failure stands even if the time ran out on lower seeds, so finish those.
            while not self._so_far.failure and self._has_failure():
                gap = range(self._so_far.next_seed, min(self._finished))
                self._record(lane.go_through(gap, math.inf))
        for batch in self._finished.values() if not self._so_far.failure else ():
            self._count(batch)
        return self._so_far

    def _run_on_every_core(self, judge: Judge, plan: Plan, show_progress: ShowProgress) -> None:
        cores, idle = core_count(), list[Lane]()
        running: dict[Future[Batch], tuple[Lane, float]] = {}
        # On the way out the lanes are interrupted, then their threads joined, then they are closed.
        with ExitStack() as opened, ThreadPoolExecutor(cores) as threads, ExitStack() as interrupts:
            while not self._so_far.failure:
                while len(running) < cores and self._has_more():
                    if not idle:
                        twin = opened.enter_context(judge.twin())
                        idle.append(opened.enter_context(closing(Lane(twin, plan))))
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
                    self._resize(future.result(), time.monotonic() - started)
                show_progress(self._share_done(), f"{self._so_far.passed} inputs passed")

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
        so_far = self._so_far
        while not so_far.failure and (following := self._finished.pop(so_far.next_seed, None)):
            self._count(following)
            so_far.next_seed, so_far.failure = following.next_seed, following.failure
            so_far.case, so_far.repeats = following.case, following.repeats

    def _count(self, batch: Batch) -> None:
        so_far = self._so_far
        so_far.passed += batch.passed
        so_far.passed_over += batch.passed_over
        so_far.excuse = so_far.excuse or batch.excuse
        if len(so_far.hashes) < MAX_HASHES:
            so_far.hashes |= batch.hashes

    def _resize(self, batch: Batch, seconds: float) -> None:
        wanted = min(BATCH_SECONDS, self._deadline - time.monotonic())
        size = (batch.next_seed - batch.first_seed) * min(wanted / seconds, GROWTH)
        self._size = max(1, int(min(size, MAX_BATCH)))

    def _share_done(self) -> float:
        by_time = (time.monotonic() - self._start) / self._seconds
        return max(by_time, (self._so_far.next_seed - self._first) / (self._end - self._first))
