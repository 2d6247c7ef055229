"""Watching a run in progress: what its processes use, and whether it is asleep or only waiting."""

import contextlib

import psutil

from judge_io.running.limits import Limits
from judge_io.text import MB

RECOUNTS = 2
BUSY_ALLOWANCE = 5  # a busy machine may stretch a run by this factor
LONGEST_GAP = 0.25  # seconds between two looks; any more means that the harness was paused


class WallClock:
    """Measures how long a run takes. It stands still while the harness is paused, as by Ctrl-Z."""

    def __init__(self, limits: Limits, start: float) -> None:
        # The limit on CPU time and sleep together. Waiting for a busy core does not count.
        self._limit = 2 * limits.cpu_seconds + 1
        self._last_seen = start
        self._cpu_seconds = self._elapsed = self._last_progress = self.asleep = 0.0

    def is_overdue(self, now: float, cpu_seconds: float, is_awake: bool) -> bool:
        """Has the run slept, stalled or crawled too long? On macOS every process seems awake."""
        gap = min(now - self._last_seen, LONGEST_GAP)
        self._elapsed += gap
        if not is_awake:
            self.asleep += gap
        if cpu_seconds != self._cpu_seconds:
            self._last_progress = self._elapsed
        self._last_seen, self._cpu_seconds = now, cpu_seconds
        return (
            cpu_seconds + self.asleep > self._limit
            or self._elapsed - self._last_progress > self._limit
            or self._elapsed > BUSY_ALLOWANCE * self._limit
        )


class Snapshot:
    """The CPU time and memory of all of a run's processes, at one moment."""

    def __init__(self, parent: int, memory_limit: float, counts_parent: bool = False) -> None:
        self._processes: list[psutil.Process] = []
        with contextlib.suppress(psutil.Error):
            self._processes = [psutil.Process(parent)] if counts_parent else []
            self._processes += psutil.Process(parent).children(recursive=True)
        self.cpu_seconds = self.memory_mb = 0.0
        self.is_awake = not self._processes  # is any thread running, or waiting for a processor?
        for process in self._processes:
            with contextlib.suppress(psutil.Error):
                self.cpu_seconds += sum(process.cpu_times()[:4])  # with its reaped children's
                self.memory_mb += process.memory_info().rss / MB
                self.is_awake = self.is_awake or has_running_thread(process)
        # If a process ends during a count, its pages are counted again in the later shares.
        for _ in range(RECOUNTS if len(self._processes) > 1 else 0):
            if self.memory_mb > memory_limit:
                self.memory_mb = sum(map(share_of_memory, self._processes)) / MB

    def send(self, number: int) -> None:
        for process in self._processes:
            with contextlib.suppress(psutil.Error):
                process.send_signal(number)


def has_running_thread(process: psutil.Process) -> bool:
    if process.status() == psutil.STATUS_RUNNING:
        return True
    # On Linux that was the main thread's state alone, and a thread's ID serves as a process's.
    threads = process.threads() if psutil.LINUX else []
    return any(psutil.Process(thread.id).status() == psutil.STATUS_RUNNING for thread in threads)


def share_of_memory(process: psutil.Process) -> int:
    """A process's resident bytes, with shared pages divided among their sharers. It is slow."""
    with contextlib.suppress(psutil.Error):  # it has ended
        try:
            memory = process.memory_full_info()
        except psutil.AccessDenied:  # as on macOS
            return process.memory_info().rss
        return getattr(memory, "pss", memory.uss)  # only Linux has the first
    return 0
