"""A file, ready to run."""

from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    command: tuple[str, ...]
    python: tuple[str, ...] = ()  # for Python, how `command` starts: the interpreter and its flags
    source: bytes = b""  # exactly what is judged; empty for an executable
    copy: Path | None = None  # where that source is kept
    has_main: bool = False  # the script can be loaded once, and its main() called for each input
    warnings: str = ""  # the compiler's

    def unbuffered(self) -> "Program":
        if not self.python:
            return self
        return self._replace(command=(*self.python, "-u", *self.command[len(self.python) :]))

    def without_folder(self, errors: bytes) -> bytes:
        """Messages that name the copy, as if they named the user's file."""
        return errors.replace(bytes(self.copy.parent) + b"/", b"") if self.copy else errors
