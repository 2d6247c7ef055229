"""Calling a user's functions in a process of their own, where a crash or a hang is contained."""

import contextlib
import os
import signal
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from judge_io.results import JudgeError, UserCodeHung, UserCodeRaised
from judge_io.running.child_process import ChildProcess, start_module
from judge_io.text import excerpt

SECONDS_PER_CALL = 10.0
PRINTED_BYTES_SHOWN = 2000
Calls = Sequence[tuple[object, ...]]


class Host:
    """Calls a user's functions in a child that runs `module`. It starts when first needed."""

    def __init__(self, module: str, settings: tuple[object, ...], where: str) -> None:
        self._module, self._settings, self._where = module, settings, where
        self._child: ChildProcess | None = None
        self._hung: dict[str, JudgeError] = {}
        self.cpu_seconds = 0.0  # of all calls so far

    def call(self, name: str, *arguments: object) -> Any:
        return self.call_some(name, [arguments])[0]

    def call_some(self, name: str, calls: Calls) -> list[Any]:
        """Make as many calls as fit in a batch. Raise JudgeError if the first one fails."""
        if self._child is None:
            self._start()
        assert self._child
        return self._ask(self._child, name, calls)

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
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.process.pid, signal.SIGKILL)
            self._child.close()
            self._printed.close()
            self._child = None

    def describe(self, name: str) -> str:
        """What to call a function in a message."""
        return self._where

    def _start(self) -> None:
        self._printed = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - close() closes it
        self._child = start_module(self._module, self._printed)
        try:
            self._ask(self._child, "load", [self._settings])
        except JudgeError:
            self.close()
            raise

    def _ask(self, child: ChildProcess, name: str, calls: Calls) -> list[Any]:
        if name in self._hung:  # do not wait for it again on every case
            raise self._hung[name]
        where = self._where if name == "load" else self.describe(name)
        if self._printed.tell():
            self._printed.truncate(self._printed.seek(0))
        child.send((name, calls, SECONDS_PER_CALL / 5))
        if not child.has_reply(SECONDS_PER_CALL):
            self.close()
            self._hung[name] = UserCodeHung(f"{where} did not finish in {SECONDS_PER_CALL:g} s")
            raise self._hung[name]
        try:
            results, error, cpu_seconds = child.receive()
        except EOFError:
            self.close()
            if len(calls) > 1:  # find out which call did it
                return self.call_some(name, calls[: len(calls) // 2])
            raise JudgeError(f"{where} ended its own process") from None
        self.cpu_seconds += cpu_seconds
        if not results:
            raise UserCodeRaised(f"{where} crashed: {error}{self._last_printed()}")
        return list(results)

    def _last_printed(self) -> str:
        self._printed.seek(max(0, self._printed.tell() - PRINTED_BYTES_SHOWN))
        printed = self._printed.read()
        return f"\nIt printed:\n{excerpt(printed, -1).rstrip()}" if printed.strip() else ""


class Rules(Host):
    """The optional functions in a problem's rules.py."""

    def __init__(self, path: Path | None) -> None:
        super().__init__("judge_io.problems.rules_host", (str(path),), str(path))
        self.path = path

    def has(self, name: str) -> bool:
        return name in self._names

    @property
    def check_reads_answer(self) -> bool:
        return bool(self.call("reads_answer"))

    def describe(self, name: str) -> str:
        return f"{name} in {self.path}"

    @cached_property
    def _names(self) -> list[str]:
        return list(self.call("names")) if self.path and self.path.is_file() else []
