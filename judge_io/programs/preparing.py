"""Turning a solution's file into a command, or refusing it as the judge would."""

import codecs
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge_io.files import read_part
from judge_io.languages import NO_LANGUAGE, PYTHON, language_of
from judge_io.problems.judges import JudgeProfile, minor_version
from judge_io.problems.problem import Problem
from judge_io.programs.compiling import compile_c, run_compiler
from judge_io.results import CompileError, UsageError
from judge_io.running.limits import Program
from judge_io.running.runner import Runner
from judge_io.text import MB

MAX_SOURCE_BYTES = MB
DIGIT_LIMIT_SINCE = (3, 11)  # on int(text); older versions gained it only in late patches
DEFERRED_ANNOTATIONS_SINCE = (3, 14)
EAGER_ANNOTATIONS = str(Path(__file__).with_name("eager_annotations.py"))
# These two scripts run on the interpreter that the user chose, so they suit any Python 3.
COMPILE_ONLY = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
PROBE = "import sys; print('%d.%d.%d' % sys.version_info[:3]); print(sys.executable)"
PROBE_SECONDS = 30  # enough for an emulated Python to start, and a short wait for one that hangs
VENV_HOME = re.compile(rb"(?m)^home *= *(.*\S)")


class Interpreter(NamedTuple):
    executable: str
    version: str


OWN = Interpreter(sys.executable, "{}.{}.{}".format(*sys.version_info))


def probe(executable: str) -> Interpreter | None:
    """Ask a Python for its version and its real path. Return None if it does not answer."""
    try:
        answer = subprocess.check_output(
            [executable, "-I", "-c", PROBE],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=PROBE_SECONDS,
        )
        version, path = os.fsdecode(answer).splitlines()
        minor_version(version)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return Interpreter(path, version)


def find_interpreter(name: str | None) -> Interpreter:
    """The Python that --python names, or else the one that judge-io runs on."""
    if name is None:
        return OWN
    path = shutil.which(name)
    real = probe(path) if path else None
    if not path or not real:
        raise UsageError(f"--python {name}: not a Python of version 3.4 or later that runs here")
    # Skip a shim such as pyenv's, whose time would count in every case. But keep a wrapper without
    # which the real executable does not run, such as an emulator.
    if probe(real.executable) == real:
        return real
    return Interpreter(os.path.abspath(path), real.version)


def size_as_sent(source: bytes) -> int:
    """The size of a pasted source, which a browser sends with CRLF line ends."""
    return len(source.removeprefix(codecs.BOM_UTF8)) + source.count(b"\n") - source.count(b"\r\n")


def read_source(file: Path, limit: int) -> bytes:
    """Raise CompileError if the source is over the limit, or is not text."""
    source = read_part(file, limit + MAX_SOURCE_BYTES)  # a huge file is not read whole
    unread = file.stat().st_size - len(source)
    if (size := size_as_sent(source) + unread) > limit:
        raise CompileError(
            f"{file.name} has {size} bytes, and the limit is {limit}"
            " (a line end counts as two, as a browser sends it)"
        )
    if b"\0" in source:
        raise CompileError(f"{file.name} is UTF-16 or binary: save it as UTF-8")
    return source


def python_flags(problem: Problem) -> tuple[str, ...]:
    # -I keeps out the user's environment and sibling files. -S would also take away exit().
    # A Python that does not know an -X option ignores it.
    flags = ("-I", "-X", "utf8", "-X", "faulthandler")
    if problem.may_predate(DIGIT_LIMIT_SINCE):
        return *flags, "-X", "int_max_str_digits=0"
    return flags


class Preparer:
    """Checks and compiles files for one problem."""

    def __init__(
        self, problem: Problem, python: Interpreter, runner: Runner, flags: Sequence[str] = ()
    ) -> None:
        self._problem = problem
        self._python = python
        self._runner = runner
        self._flags = flags  # for C and C++, after the judge's flags

    def prepare(self, file: Path, modules: Collection[str] = ()) -> Program:
        """Check and compile a solution. The judge provides `modules` beside the standard ones."""
        program = self._copy(file, self._problem.source_limit or MAX_SOURCE_BYTES)
        if not (copy := program.copy):
            return program
        if program.language.compiler:
            return compile_c(program, self._problem.profile, self._runner, self._flags)
        python = (self._python_without_packages(), *python_flags(self._problem))
        script = str(copy)
        if self._python != OWN:
            run_compiler([*python, "-c", COMPILE_ONLY, script], self._runner)
        self._check_python(program.source, copy.name, modules)
        if self._must_evaluate_annotations():
            script = str(copy.with_suffix(".pyc"))
            run_compiler([*python, EAGER_ANNOTATIONS, str(copy), script], self._runner)
        return program._replace(command=(*python, script), python=python)

    def _copy(self, file: Path, limit: int) -> Program:
        """Copy a source into an empty folder, as on the judge. An executable is not copied."""
        if not file.is_file():
            raise UsageError(f"no file {file}")
        language = language_of(file)
        if language == NO_LANGUAGE:
            if not os.access(file, os.X_OK):
                raise UsageError(f"{file} is not Python (.py), C++ (.cpp), C (.c) or an executable")
            return Program((os.path.abspath(file),))
        source = read_source(file, limit)
        copy = Path(tempfile.mkdtemp(dir=self._runner.folder), file.name)
        self._runner.write(copy, source)
        return Program(command=(), source=source, copy=copy, language=language)

    def _python_without_packages(self) -> str:
        """The Python of an empty virtual environment: the judge has only the standard library."""
        real = Path(self._python.executable).resolve()
        link = Path(tempfile.mkdtemp(dir=self._runner.folder), "bin", "python")
        link.parent.mkdir()
        home = os.fsencode(real.parent)
        with suppress(OSError):  # a Python in a venv finds its standard library by this setting
            if found := VENV_HOME.search((real.parent.parent / "pyvenv.cfg").read_bytes()):
                home = found[1]
        settings = b"home = %s\ninclude-system-site-packages = false\n" % home
        self._runner.write(link.parent.with_name("pyvenv.cfg"), settings)
        link.symlink_to(real)
        return str(link)

    def _must_evaluate_annotations(self) -> bool:
        is_deferred_here = minor_version(self._python.version) >= DEFERRED_ANNOTATIONS_SINCE
        return is_deferred_here and self._problem.may_predate(DEFERRED_ANNOTATIONS_SINCE)

    def _check_python(self, source: bytes, name: str, modules: Collection[str]) -> None:
        """Raise CompileError if the source needs more than the judge's Python has."""
        from judge_io.programs.python_check import check_python

        local = self._python.version
        judges = self._problem.python
        if judges and minor_version(local) <= minor_version(judges):
            judges = None  # whatever runs here runs on the judge too
        # The harness cannot parse syntax that is newer than its own Python.
        if minor_version(judges or local) <= sys.version_info[:2]:
            check_python(source, name, judges, modules)


class ToolPreparer(Preparer):
    """Prepares a file that is never submitted. No judge's rules apply, and it may import others."""

    def prepare(self, file: Path, modules: Collection[str] = ()) -> Program:
        if language_of(file) == PYTHON and file.is_file():
            python = (sys.executable, "-E", "-B", "-X", "utf8", "-X", "int_max_str_digits=0")
            return Program((*python, os.path.abspath(file)), python, language=PYTHON)
        try:
            program = self._copy(file, MAX_SOURCE_BYTES)
            if not program.copy:
                return program
            # With -I, an executable called `set` or `map` in that folder would hide the header.
            folder = os.path.abspath(file.parent)
            flags = ["-iquote", folder, "-idirafter", folder, *self._flags]
            return compile_c(program, JudgeProfile(), self._runner, flags)
        except CompileError as error:
            raise UsageError(f"{file}: {error}") from None
