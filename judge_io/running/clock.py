"""Telling a run that sleeps or is blocked from one that waits for a busy processor."""

from judge_io.running.limits import Limits


class WallClock:
    def __init__(self, limits: Limits, start: float) -> None:
        self._limits = limits
        self._start = self._last_look = self._last_progress = start
        self._cpu_seconds = self.asleep = 0.0

    def is_overdue(self, now: float, cpu_seconds: float, is_awake: bool) -> bool:
        """On macOS every process seems awake, so two of the three tests do not ask."""
        if not is_awake:
            self.asleep += now - self._last_look
        if cpu_seconds != self._cpu_seconds:
            self._last_progress = now
        self._last_look, self._cpu_seconds = now, cpu_seconds
        return (
            cpu_seconds + self.asleep > self._limits.wall_seconds
            or now - self._last_progress > self._limits.wall_seconds
            or now - self._start > self._limits.absolute_seconds
        )
