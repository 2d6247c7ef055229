"""Runs a generator: a `generate` function, a Python script, or any other program."""

import os
import random
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from judge_io.encoding import as_bytes
from judge_io.problems.serving import serve
from judge_io.running.warm_worker import Script
from judge_io.stressing.generating.rng import Rng
from judge_io.stressing.generating.spelling import as_arguments, as_lines
from judge_io.stressing.generating.tape import Overrun, Tape

Made = tuple[bytes, bool]  # an input, and whether it came as values


def module_rng() -> Rng:
    """The module's own generator, so that one seeding serves code that uses either."""
    rng: Rng = random.seed.__self__  # type: ignore[attr-defined]
    rng.__class__ = Rng
    for name in random.__all__:  # they were bound before the tape was installed
        if hasattr(rng, name):
            setattr(random, name, getattr(rng, name))
    return rng


def generate_in(source: bytes, path: str) -> Any:
    module = sys.modules["rules"] = type(sys)("rules")
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module.generate


def from_function(
    generate: Callable[[Rng], object], rng: Rng, gives_arguments: bool, _seed: int
) -> Made:
    result = generate(rng)
    if isinstance(result, tuple):
        return as_bytes(as_arguments(result) if gives_arguments else as_lines(result)), True
    if not isinstance(result, str) or not result:
        raise TypeError(f"it returned {result!r:.60}, not text or a tuple such as (n, a) or (a,)")
    return as_bytes(result), False


def from_script(script: Script, printed: int, seed: int) -> Made:
    """Standard output is the file `printed`, so that every way of printing reaches it."""
    sys.argv = [script.path, str(seed)]
    os.ftruncate(printed, 0)
    os.lseek(printed, 0, os.SEEK_SET)
    os.dup2(printed, 1)  # the script may have closed it
    if (failure := script.run()) is not None:
        raise failure
    return os.pread(printed, os.fstat(printed).st_size, 0), False


def from_program(command: list[str], seed: int) -> Made:
    import subprocess

    run = subprocess.run([*command, str(seed)], capture_output=True, check=False)
    if run.returncode:
        said = run.stderr.decode(errors="replace").strip()[-300:]
        raise RuntimeError(f"it exited with {run.returncode}. {said}")
    return run.stdout, False


class LoadedGenerator:
    def __init__(
        self, path: str, form: str, content: Any, gives_arguments: bool, is_taped: bool
    ) -> None:
        """`content` is the source of a function, or else a command."""
        self._tape = Tape()
        if is_taped:
            self._tape.install()
        self._rng = module_rng()
        self._rng.begin(0, None)  # for what is drawn as the file loads
        self._make: Callable[[int], Made]
        if form == "function":
            generate = generate_in(content, path)
            self._make = partial(from_function, generate, self._rng, gives_arguments)
        elif form == "script":
            import tempfile

            with tempfile.TemporaryFile() as file:
                printed = os.dup(file.fileno())
            sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
            self._make = partial(from_script, Script(content, has_main=False), printed)
        else:
            self._make = partial(from_program, content)

    def draw(self, seed: int, shape: str | None = None) -> tuple[bytes, bool, bool]:
        self._rng.begin(seed, shape)
        text, is_values = self._make(seed)
        return text, is_values, self._rng.is_sized

    def replay(
        self, seed: int, edited: list[int] | None
    ) -> tuple[bytes, bool, list[int], list[int]] | None:
        """The input and its record, or None if the generator cannot take those draws."""
        self._tape.begin(edited)
        try:
            text, is_values, _ = self.draw(seed)
        except (Exception, SystemExit, Overrun):
            return None
        return text, is_values, self._tape.draws, self._tape.simplest


if __name__ == "__main__":
    own_module = sys.modules[__name__]  # kept alive while scripts take its place
    serve(LoadedGenerator)
