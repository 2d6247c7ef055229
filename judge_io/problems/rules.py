"""Calling the optional functions in a problem's rules.py."""

import contextlib
import os
import signal
from pathlib import Path
from typing import Any

from judge_io.child_process import Helper
from judge_io.errors import JudgeError

SECONDS_PER_CALL = 10.0


class Rules:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._host: Helper | None = None
        self._names: list[str] | None = None if path.is_file() else []
        self._hung: dict[str, JudgeError] = {}

    def has(self, name: str) -> bool:
        if self._names is None:
            self._start()
        return name in (self._names or [])

    def call(self, name: str, *arguments: object) -> Any:
        if self._host is None:
            self._start()
        return self._ask(name, *arguments)

    def complaint_about(self, text: str) -> str | None:
        """Why `validate` refuses this input, if it does."""
        return self.call("validate", text) if self.has("validate") else None

    def close(self) -> None:
        if self._host:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._host.process.pid, signal.SIGKILL)
            self._host.close()
            self._host = None

    def _start(self) -> None:
        self.close()
        self._host = Helper("problems/rules_host.py")
        self._names = self._ask("load", str(self.path))

    def _ask(self, name: str, *arguments: object) -> Any:
        assert self._host
        if name in self._hung:  # do not wait for it again on every case
            raise self._hung[name]
        where = str(self.path) if name == "load" else f"{name} in {self.path}"
        self._host.send((name, arguments))
        if not self._host.has_reply(SECONDS_PER_CALL):
            self.close()
            self._hung[name] = JudgeError(f"{where} did not finish in {SECONDS_PER_CALL:g} s")
            raise self._hung[name]
        try:
            error, result = self._host.receive()
        except EOFError:
            self.close()
            raise JudgeError(f"{where} ended its own process") from None
        if error:
            raise JudgeError(f"{where} crashed: {error}")
        return result
