"""Calling the user's functions in a process of their own, where a crash or a hang is contained."""

import contextlib
import os
import signal
from collections.abc import Sequence
from typing import Any

from judge_io.child_process import ChildProcess
from judge_io.errors import JudgeError, RulesRaised
from judge_io.problems.finding import PACKAGE

SECONDS_PER_CALL = 10.0
Calls = Sequence[tuple[object, ...]]


def environment() -> dict[str, str]:
    """As isolated as -I, which would ignore the hash seed that makes a set's order repeat."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PYTHONHASHSEED": "0", "PYTHONPATH": str(PACKAGE.parent)}


class Host:
    """It runs `module`, which calls serving.serve. The process starts when it is first needed."""

    def __init__(self, module: str, settings: tuple[object, ...], where: str) -> None:
        self._module, self._settings, self._where = module, settings, where
        self._child: ChildProcess | None = None
        self._hung: dict[str, JudgeError] = {}
        self._interrupted = False

    def call(self, name: str, *arguments: object) -> Any:
        return self.call_some(name, [arguments])[0]

    def call_some(self, name: str, calls: Calls) -> list[Any]:
        """The results of the first calls: one at least, or else the first one's JudgeError."""
        if self._child is None:
            self._start()
        return self._ask(name, calls)

    def call_all(self, name: str, calls: Calls) -> list[Any]:
        """Each call's result, as far as the first that fails, which gives its JudgeError."""
        results: list[Any] = []
        try:
            while len(results) < len(calls):
                results += self.call_some(name, calls[len(results) :])
        except JudgeError as error:
            results.append(error)
        return results

    def interrupt(self) -> None:
        """From any thread: make the call in hand, and all later ones, fail at once."""
        self._interrupted = True
        self._kill()

    def close(self) -> None:
        self._kill()
        if self._child:
            self._child.close()
            self._child = None

    def describe(self, name: str) -> str:
        """What to call a function in a message."""
        return self._where

    def _kill(self) -> None:
        if child := self._child:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child.process.pid, signal.SIGKILL)

    def _start(self) -> None:
        self._child = ChildProcess(["-P", "-s", "-X", "utf8", "-m", self._module], environment())
        try:
            self._ask("load", [self._settings])
        except JudgeError:
            self.close()
            raise

    def _ask(self, name: str, calls: Calls) -> list[Any]:
        assert self._child
        if self._interrupted:
            raise JudgeError("interrupted")
        if name in self._hung:  # do not wait for it again on every case
            raise self._hung[name]
        where = self._where if name == "load" else self.describe(name)
        self._child.send((name, calls, SECONDS_PER_CALL / 5))
        if not self._child.has_reply(SECONDS_PER_CALL):
            self.close()
            self._hung[name] = JudgeError(f"{where} did not finish in {SECONDS_PER_CALL:g} s")
            raise self._hung[name]
        try:
            results, error = self._child.receive()
        except EOFError:
            self.close()
            if len(calls) > 1:  # find out which call did it
                return self.call_some(name, calls[: len(calls) // 2])
            raise JudgeError(f"{where} ended its own process") from None
        if not results:
            raise RulesRaised(f"{where} crashed: {error}")
        return list(results)
