"""Calling the optional functions in a problem's rules.py."""

import contextlib
import os
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judge_io.child_process import ChildProcess
from judge_io.errors import JudgeError, RulesRaised

HOST = Path(__file__).with_name("rules_host.py")
SECONDS_PER_CALL = 10.0


class Rules:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._host: ChildProcess | None = None
        self._names: list[str] | None = None if path and path.is_file() else []
        self._hung: dict[str, JudgeError] = {}
        self._interrupted = False

    def has(self, name: str) -> bool:
        if self._names is None:
            self._start()
        return name in (self._names or [])

    @property
    def check_reads_answer(self) -> bool:
        return self.has("check of the answer")

    def call(self, name: str, *arguments: object) -> Any:
        return self.call_some(name, [arguments])[0]

    def call_some(self, name: str, calls: Sequence[tuple[object, ...]]) -> list[Any]:
        """The results of the first calls: one at least, or else the first one's JudgeError."""
        if self._host is None:
            self._start()
        return self._ask(name, calls)

    def call_all(self, name: str, calls: Sequence[tuple[object, ...]]) -> list[Any]:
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
        if self._host:
            self._host.close()
            self._host = None

    def _kill(self) -> None:
        if host := self._host:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(host.process.pid, signal.SIGKILL)

    def _start(self) -> None:
        self.close()
        self._host = ChildProcess(HOST)
        try:
            (self._names,) = self._ask("load", [(str(self.path),)])
        except JudgeError:
            self.close()
            raise

    def _ask(self, name: str, calls: Sequence[tuple[object, ...]]) -> list[Any]:
        assert self._host
        if self._interrupted:
            raise JudgeError("interrupted")
        if name in self._hung:  # do not wait for it again on every case
            raise self._hung[name]
        where = str(self.path) if name == "load" else f"{name} in {self.path}"
        self._host.send((name, calls, SECONDS_PER_CALL / 5))
        if not self._host.has_reply(SECONDS_PER_CALL):
            self.close()
            self._hung[name] = JudgeError(f"{where} did not finish in {SECONDS_PER_CALL:g} s")
            raise self._hung[name]
        try:
            results, error = self._host.receive()
        except EOFError:
            self.close()
            if len(calls) > 1:  # find out which call did it
                return self.call_some(name, calls[: len(calls) // 2])
            raise JudgeError(f"{where} ended its own process") from None
        if not results:
            raise RulesRaised(f"{where} crashed: {error}")
        return list(results)
