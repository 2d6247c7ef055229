"""Remembering inputs and their answers between commands, so that they are never stale.

An entry's key has all that is known to matter before the user's tools run. What they read as they
run, such as imports and data, is logged, and the entry holds a digest of each such file.
"""

import contextlib
import hashlib
import importlib.util
import os
import re
import resource
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from judge_io import cache
from judge_io.judge import Judge
from judge_io.languages import PYTHON, language_of
from judge_io.reference import Reference
from judge_io.running.child_process import PACKAGE
from judge_io.running.limits import FOLDER_PREFIX
from judge_io.running.warm_worker import UNREPEATABLE

SHELF = "inputs"
QUOTED_WORD = re.compile(rb"""["'](\w+)["']""")
# What C or C++ reads is not logged. It runs in an empty folder, so any data has a whole path.
OPENS_A_FILE = re.compile(rb'"/(?!dev/)\w|\b(system|popen)\s*\(\s*(?!"pause")')
OWN_HEADER = re.compile(rb'include[\s(]*"')
NO_PART_OF_IT = re.compile(r"[.#].*|.*~|__pycache__")  # among a folder's files
LONGEST_SOURCE = 1 << 20
Value = TypeVar("Value")


def files_behind(path: str) -> list[Path]:
    """The user's files that a logged path stands for."""
    temporary = os.path.join(tempfile.gettempdir(), FOLDER_PREFIX)
    if path.startswith(("/dev/", "/proc/", temporary, f"{PACKAGE}/")):
        return []
    with contextlib.suppress(ValueError):  # Python may read a module's .pyc and not its source
        return [Path(path), Path(importlib.util.source_from_cache(path))]
    return [Path(path)]


def digest_of(path: Path) -> bytes:
    """A digest of a folder's names, or of a file and the environment variables that it names."""
    try:
        if path.is_dir():
            names = sorted(name for name in os.listdir(path) if not NO_PART_OF_IT.fullmatch(name))
            return ascii(names).encode()
        data = path.read_bytes() if path.is_file() else b"no file"
    except OSError:
        return b"unreadable"
    named = sorted(os.environb.keys() & set(QUOTED_WORD.findall(data[:LONGEST_SOURCE])))
    return hashlib.sha256(data + repr([os.environb[name] for name in named]).encode()).digest()


def key_of(judge: Judge, references: Sequence[Reference]) -> list[object] | None:
    """All that a problem's answers depend on, beside what is logged. None if that is not known."""
    kit = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))))
    problem = replace(judge.problem, lone_file=None)
    settings = problem, judge.sanitize, judge.kind.learnt_from_cases()
    pythons = sys.version, judge.python.version, os.path.realpath(judge.python.executable)
    # A tool may open a relative path, and may run out of memory under `ulimit`.
    ulimits = resource.RLIMIT_AS, resource.RLIMIT_DATA, resource.RLIMIT_STACK, resource.RLIMIT_CPU
    shell = os.getcwd(), list(map(resource.getrlimit, ulimits))
    key: list[object] = [kit.digest(), settings, pythons, shell]
    key += [(sample.stdin, sample.answer) for sample in judge.samples]
    for reference in references:
        key.append(reference.file.resolve())
        if language_of(reference.file) != PYTHON:
            program, folder = reference.prepare(), reference.file.parent
            headers = folder.rglob("*.h*") if OWN_HEADER.search(program.source) else ()
            texts = [program.source, *(path.read_bytes() for path in headers if path.is_file())]
            if not program.build_key or any(map(OPENS_A_FILE.search, texts)):
                return None
            key.append(program.build_key)
    return key


class Memory:
    """A problem's entries on one subject, such as its generator."""

    def __init__(
        self,
        judge: Judge,
        subject: object,
        references: Sequence[Reference] = (),
        files: Sequence[Path] = (),
    ) -> None:
        key = key_of(judge, references)
        self._key = key and hashlib.sha256(repr((key, subject)).encode()).digest()
        self._log, self._started_at = judge.builds.runner.reads, judge.started_at
        problem = judge.problem
        known = problem.rules_file, problem.checker, *(each.file for each in references), *files
        self._read = {path.absolute() for path in known if path}
        self._digests: dict[Path, bytes] = {}

    def load(self, name: object) -> Any:
        """The value, or None if there is none that is sure to hold."""
        found = self._key and cache.load(SHELF, self._key + repr(name).encode())
        if not found or any(self._digest_of(path) != known for path, known in found[0].items()):
            return None
        if new := found[0].keys() - self._read:  # what is built on this entry depends on them too
            self._read |= new
            with self._log.open("ab") as log:
                log.write(b"".join(os.fsencode(path) + b"\0" for path in new))
        return found[1]

    def store(self, name: object, value: object) -> None:
        if not self._key:
            return
        logged = self._log.read_bytes().split(b"\0")[:-1] if self._log.exists() else []
        self._read.update(*map(files_behind, map(os.fsdecode, set(logged))))
        digests = {path: self._digest_of(path) for path in self._read}
        if UNREPEATABLE not in logged and not any(map(self._has_just_changed, self._read)):
            cache.store(SHELF, self._key + repr(name).encode(), (digests, value))

    def recall(self, name: object, make: Callable[[], Value]) -> Value:
        """The value that is remembered under a name. If there is none, make it and remember it."""
        name = repr(name)  # `make` may change a part of the name
        if not (entry := self.load(name)):
            entry = [make()]
            self.store(name, entry)
        value: Value = entry[0]
        return value

    def _digest_of(self, path: Path) -> bytes:
        if path not in self._digests:
            self._digests[path] = digest_of(path)
        return self._digests[path]

    def _has_just_changed(self, path: Path) -> bool:
        """If so, the tools may have read it as it was before."""
        return os.path.isfile(path) and path.stat().st_ctime_ns >= self._started_at
