"""The child process that runs a generator, and writes what it gives as the text of an input."""

import contextlib
import copy
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, MappingView
from itertools import chain
from pathlib import Path
from types import GeneratorType
from typing import Any, Self

from judge_io.languages import PYTHON, language_of
from judge_io.running.serving import BadResult, serve
from judge_io.running.warm_worker import Script
from judge_io.stress.recipes import Shape, small_recipe
from judge_io.stress.rng import BinaryTree, Rng, Rows, TooManyDraws
from judge_io.stress.tape import Tape
from judge_io.text import MAX_FILE_MB, MB, as_bytes

SEEDS_FOR_EXAMPLES = 64
Values = tuple[Any, ...]
EMPTY_LIST = (
    "returned an empty list as item {}, which could be a blank line or no line."
    ' Return "" for a blank line, or spread a list of rows, as in (m, *rows, k) or `yield from`'
)


def snapshot_of(line: Any) -> Any:
    """The generator may go on to change a list, or what an iterator would give."""
    if isinstance(line, tuple | int | str):  # the commonest, and they cannot change
        return line
    is_a_view = isinstance(line, Iterator | MappingView)
    return tuple(line) if is_a_view else copy.copy(line)


class Yielded(tuple[Any, ...]):
    """The lines that `generate` has yielded."""

    places: list[int]  # in its code, of the `yield` that gave each

    @classmethod
    def by(cls, lines: Any) -> Self:
        given = [(snapshot_of(line), lines.gi_frame.f_lasti) for line in lines]
        yielded = cls(line for line, _ in given)
        yielded.places = [place for _, place in given]
        return yielded


def by_place(values: Values) -> Iterator[tuple[object, Any]]:
    places = getattr(values, "places", None) or [(at, len(values)) for at in range(len(values))]
    return zip(places, values, strict=True)


def without_numpy(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def as_argument(value: Any) -> str:
    if type(value := without_numpy(value)) is int:  # the commonest, and far quicker this way
        return str(value)
    if isinstance(value, BinaryTree):
        nodes = ["#" if node is None else as_argument(node) for node in value.level_order]
        return "{" + ",".join(nodes) + "}"
    if isinstance(value, set | frozenset | range):
        value = list(value)
    try:
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    except TypeError:
        if isinstance(value, dict):  # such as a graph, with a set of neighbours for each label
            items = (f"{as_argument(str(key))}:{as_argument(item)}" for key, item in value.items())
            return "{" + ",".join(items) + "}"
        if not isinstance(value, list | tuple):
            raise
        return "[" + ",".join(map(as_argument, value)) + "]"


def as_arguments(values: Values) -> str:
    return "".join([f"{as_argument(value)}\n" for value in values])


def has_rows(item: Any) -> bool | None:
    """True for a list of lists, and False for a flat list. None for an empty one, or no list."""
    item = without_numpy(item)
    if isinstance(item, Rows):
        return True
    if isinstance(item, list | tuple) and item:
        return isinstance(without_numpy(item[0]), list | tuple)
    return None


def lines_for(item: Any) -> str:
    if type(item) is tuple and item and type(item[0]) is int:  # the commonest, as for an edge
        return " ".join(map(str, item)) + "\n"
    item = without_numpy(item)
    if isinstance(item, int | float | str):
        return f"{item}\n"
    if isinstance(item, BinaryTree):
        return as_arguments((item,))
    if not has_rows(item):
        return " ".join(map(str, item)) + "\n"
    if any(map(has_rows, item)):  # a list of tables, in which an empty one has no line
        item = [table for table in item if without_numpy(table) not in ([], ())]
    return "".join(map(lines_for, item))


def as_lines(values: Values, other_results: Callable[[], list[Values]]) -> str:
    """Each item is a line, but a list of rows has a line for each.

    An empty list could be either, so it is read as its place is in the generator's other results.
    """
    lines, kinds = [], dict[object, set[bool | None]]()
    for at, (place, item) in enumerate(by_place(values)):
        if type(item := without_numpy(item)) in (list, tuple) and not item:
            if not kinds:
                for its_place, each in chain(*map(by_place, other_results())):
                    kinds.setdefault(its_place, set()).add(has_rows(each))
            alike = kinds.get(place, set()) - {None} or set().union(*kinds.values()) - {None}
            if len(alike) != 1:
                raise BadResult(EMPTY_LIST.format(at + 1))
            if alike == {True}:
                continue
        lines.append(lines_for(item))
    return "".join(lines)


def module_rng() -> Rng:
    """Make the `random` module's own generator an Rng, so that one seeding serves both."""
    rng: Rng = random.seed.__self__  # type: ignore[attr-defined]
    rng.__class__ = Rng
    for name in random.__all__:  # they were bound before the tape was installed
        if hasattr(rng, name):
            setattr(random, name, getattr(rng, name))
    return rng


class UsersImports:
    """Forgets the user's own modules between inputs, and with them any state that they keep."""

    def __init__(self) -> None:
        self._libraries, self._path = {*sys.modules, "rules"}, list(sys.path)

    def forget(self) -> None:
        sys.path[:] = self._path
        for name in sys.modules.keys() - self._libraries:
            spec = getattr(sys.modules[name], "__spec__", None)
            is_standard = name.partition(".")[0] in sys.stdlib_module_names
            if is_standard or not spec or "-packages" in repr(spec):  # NumPy can load only once
                self._libraries.add(name)
            else:
                del sys.modules[name]


class Function:
    """Calls `generate`. If it keeps state, its file is loaded again for each input."""

    def __init__(self, path: str, source: bytes, rng: Rng, gives_lines: bool) -> None:
        self._gives_lines = gives_lines
        self._code = compile(source, path, "exec", dont_inherit=True)
        self._rng, self._imports, self._keeps_state = rng, UsersImports(), False
        self._load()
        with contextlib.suppress(Exception, TooManyDraws):  # it will come again, at its own seed
            self._keeps_state = self._result_of_seed_0() != self._result_of_seed_0()

    def __call__(self, _seed: int) -> str | Values:
        if self._keeps_state:
            self._load()
        result = self._generate(self._rng)
        if self._gives_lines and isinstance(result, GeneratorType | list):
            result = tuple(result) if isinstance(result, list) else Yielded.by(result)
        if not isinstance(result, str | tuple) or not result:
            raise BadResult(f"returned {result!r:.60}, not text or a tuple such as (n, a) or (a,)")
        return result

    def _load(self) -> None:
        self._imports.forget()
        module = sys.modules["rules"] = type(sys)("rules")
        module.__file__ = self._code.co_filename
        exec(self._code, vars(module))
        self._generate = module.generate

    def _result_of_seed_0(self) -> str:
        self._rng.begin(*small_recipe(0))
        return repr(self(0))


class Command:
    """Runs a Python script in this process, or any other program in its own, for what it prints."""

    def __init__(self, command: list[str]) -> None:
        self._command, self._imports = command, UsersImports()
        is_script = language_of(Path(command[0])) == PYTHON
        self._script = Script(command, has_main=False) if is_script else None
        with tempfile.TemporaryFile() as file:
            self._printed = os.dup(file.fileno())

    def __call__(self, seed: int) -> bytes:
        os.ftruncate(self._printed, 0)
        os.lseek(self._printed, 0, os.SEEK_SET)
        os.dup2(self._printed, 1)  # the script may have closed it
        failure = self._run([*self._command, str(seed)])
        size = os.fstat(self._printed).st_size
        if failure is not None and size <= MAX_FILE_MB * MB:  # past that, its size is the cause
            raise failure
        return os.pread(self._printed, size, 0)

    def _run(self, arguments: list[str]) -> BaseException | None:
        if self._script:
            self._imports.forget()
            sys.argv = arguments
            return self._script.run()
        status = subprocess.call(arguments)
        return BadResult(f"exited with {status}") if status else None


class LoadedGenerator:
    """Its public methods answer the requests of generator.py."""

    def __init__(self, path: str, content: Any, gives_arguments: bool, is_taped: bool) -> None:
        """`content` is the source of a file that has `generate`, or else a command."""
        self._tape, self._gives_arguments = Tape(), gives_arguments
        if is_taped:
            self._tape.install()
        self._rng = module_rng()
        self._rng.begin(*small_recipe(0))  # for what is drawn as the file loads
        self._make: Callable[[int], bytes | str | Values]
        if isinstance(content, bytes):
            self._make = Function(path, content, self._rng, not gives_arguments)
        else:
            self._make = Command(content)
        self._examples: list[Values] = []

    def draw(self, seed: int, scale: float, shape: Values | None) -> tuple[bytes, bool, Values]:
        """The input, whether it was a tuple, and the rest of a Drawn's fields.

        The input is empty if it takes too many draws.
        """
        self._rng.begin(seed, scale, Shape(*shape) if shape else None)
        try:
            result = self._make(seed)
        except TooManyDraws:
            return b"", False, self._rng.measures()
        measures = self._rng.measures()  # first, as an empty list makes it draw other inputs
        return self._as_input(result), isinstance(result, tuple), measures

    def replay(
        self, edited: list[int] | None, seed: int, scale: float, shape: Values | None
    ) -> tuple[bytes, bool, list[int], list[int]] | None:
        """The input and its draws, or None if the generator cannot take the edited ones."""
        tape = self._tape
        tape.begin(edited)
        self._rng.begin(seed, scale, Shape(*shape) if shape else None)
        try:
            result = self._make(seed)
            draws, simplest = tape.draws, tape.simplest
            if edited is None:  # a fault may need the repeat that chance gave
                tape.keeps_wide_draws_distinct = not tape.has_wide_repeat
            return self._as_input(result), isinstance(result, tuple), draws, simplest
        except (Exception, SystemExit, TooManyDraws):
            return None

    def _as_input(self, result: bytes | str | Values) -> bytes:
        if isinstance(result, tuple) and self._gives_arguments:
            result = as_arguments(result)
        elif isinstance(result, tuple):
            result = as_lines(result, self._other_results)
        text = result if isinstance(result, bytes) else as_bytes(result)
        if len(text) > MAX_FILE_MB * MB:
            raise BadResult(f"gave over {MAX_FILE_MB} MB, the limit for an input")
        if not text:
            raise BadResult("gave nothing: a program must print its input to standard output")
        return text

    def _other_results(self) -> list[Values]:
        if self._examples:
            return self._examples
        for seed in range(SEEDS_FOR_EXAMPLES):
            self._tape.begin(None)
            self._rng.begin(*small_recipe(seed))
            with contextlib.suppress(Exception, TooManyDraws):
                if isinstance(result := self._make(seed), tuple):
                    self._examples.append(result)
        return self._examples


def main() -> None:
    serve(LoadedGenerator)
