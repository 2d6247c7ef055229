"""Calling the functions in a problem's rules.py. rules_host.py is the child that runs them."""

from functools import cached_property
from pathlib import Path

from judge_io.running.host import Host
from judge_io.running.runner import Runner


class Rules(Host):
    """The optional functions in a problem's rules.py."""

    def __init__(self, path: Path | None, runner: Runner) -> None:
        super().__init__("judge_io.problems.rules_host", runner, str(path))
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
