"""Calling a user's functions in a process of their own, where a crash or a hang is contained."""

import fcntl
import os
import signal
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from judge_io.results import JudgeError, UserCodeOverLimit, UserCodeRaised
from judge_io.running.child_process import ChildProcess, start_module
from judge_io.running.limits import Limits
from judge_io.running.runner import Runner
from judge_io.text import MAX_FILE_MB, MB, excerpt

TOOL_LIMITS = Limits(cpu_seconds=10, memory_mb=1024, output_bytes=MAX_FILE_MB * MB)  # for one call
TICK_SECONDS = 0.1
PRINTED_BYTES_SHOWN = 2000
Calls = Sequence[tuple[object, ...]]


class Host:
    """Calls a user's functions in a child that runs `module`. The first call starts the child.

    serving.py is the child's side.
    """

    advice = ""  # added to the message when a call exceeds a limit

    def __init__(self, module: str, runner: Runner, path: str, *settings: object) -> None:
        """The child loads the user's file at `path`, with the settings."""
        self._module = module
        self._runner = runner
        self._where = path
        self._settings = (str(runner.reads), path, *settings)
        self._child: ChildProcess | None = None
        runner.on_close.callback(self.close)
        self._over_limit: dict[str, JudgeError] = {}
        self.cpu_seconds = 0.0  # of all calls so far

    def call(self, name: str, *arguments: object) -> Any:
        return self.call_some(name, [arguments])[0]

    def call_some(self, name: str, calls: Calls) -> list[Any]:
        """Make as many calls as fit in a batch. Raise JudgeError if the first one fails."""
        return self._ask(self._child or self._start(), name, calls)

    def call_all(self, name: str, calls: Calls) -> list[Any]:
        """Make every call. If one fails, its JudgeError is the last item of the results."""
        results: list[Any] = []
        try:
            while len(results) < len(calls):
                results += self.call_some(name, calls[len(results) :])
        except JudgeError as error:
            results.append(error)
        return results

    def close(self) -> None:
        if self._child:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.process.pid, signal.SIGKILL)
            self._child.close()
            self._printed.close()
            os.close(self._lifeline)
            self._child = None

    def describe(self, name: str) -> str:
        """What to call a function in a message."""
        return self._where

    def _start(self) -> ChildProcess:
        self._printed = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - close() closes it
        childs_end, self._lifeline = os.pipe()
        self._child = start_module(self._module, stderr=self._printed, pass_fds=[childs_end])
        self._childs_cpu_seconds = 0.0  # of this child, as of its last reply
        # However the harness dies, the pipe closes. Linux then ends the child's group with SIGIO.
        with suppress(OSError):
            fcntl.fcntl(childs_end, fcntl.F_SETOWN, -self._child.process.pid)
            fcntl.fcntl(childs_end, fcntl.F_SETFL, os.O_ASYNC)
        os.close(childs_end)
        try:
            self._ask(self._child, "load", [self._settings])
        except JudgeError:
            self.close()
            raise
        return self._child

    def _ask(self, child: ChildProcess, name: str, calls: Calls) -> list[Any]:
        if name in self._over_limit:  # do not wait for the same function again on every case
            raise self._over_limit[name]
        where = self._where if name == "load" else self.describe(name)
        if self._printed.tell():
            self._printed.truncate(self._printed.seek(0))
        # A batch is cut short well within the limit, so that its first results are not lost.
        child.send((name, calls, TOOL_LIMITS.cpu_seconds / 5))
        if limit := self._wait_within_limits(child):
            self.close()
            self._over_limit[name] = UserCodeOverLimit(f"{where} {limit}{self.advice}")
            raise self._over_limit[name]
        try:
            results, error, cpu_seconds = child.receive()
        except EOFError:
            self.close()
            if len(calls) > 1:  # halve the batch, to find the call that ended the process
                return self.call_some(name, calls[: len(calls) // 2])
            raise JudgeError(f"{where} ended its own process") from None
        self.cpu_seconds += cpu_seconds - self._childs_cpu_seconds
        self._childs_cpu_seconds = cpu_seconds
        if not results:
            raise UserCodeRaised(f"{where} {error}{self._last_printed()}")
        # A slow call was cut short, and may have left the child's state half changed.
        if error and "KeyboardInterrupt" in error:
            self.close()
        return list(results)

    def _wait_within_limits(self, child: ChildProcess) -> str | None:
        """Wait for a reply, or say which limit was exceeded. A wait for a core does not count."""
        if child.has_reply(TICK_SECONDS):
            return None
        from judge_io.running.watching import Snapshot, WallClock  # psutil is slow to import

        limits = TOOL_LIMITS
        clock = WallClock(limits, time.monotonic())
        while not child.has_reply(TICK_SECONDS / 4):
            snapshot = Snapshot(child.process.pid, limits.memory_mb, counts_parent=True)
            cpu_seconds = snapshot.cpu_seconds - self._childs_cpu_seconds
            if snapshot.memory_mb > limits.memory_mb:
                return f"used over {limits.memory_mb:g} MB"
            if cpu_seconds > limits.cpu_seconds:
                return f"did not finish in {limits.cpu_seconds:g} s of CPU"
            if clock.is_overdue(time.monotonic(), cpu_seconds, snapshot.is_awake):
                self._runner.note_disturbance()
                return "did not finish: is it asleep or blocked?"
        return None

    def _last_printed(self) -> str:
        self._printed.seek(max(0, self._printed.tell() - PRINTED_BYTES_SHOWN))
        printed = self._printed.read()
        return f"\nIt printed:\n{excerpt(printed, -1).rstrip()}" if printed.strip() else ""
