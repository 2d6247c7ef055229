"""Turning a solution's file into a command, or refusing it as the judge would."""

import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from judge_io.child_process import CHILDREN
from judge_io.errors import CompileError, UsageError
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import MB
from judge_io.programs.interpreter import OWN, Interpreter, minor_version
from judge_io.results import excerpt
from judge_io.running.runner import Limits, Runner

CPP_SUFFIXES = (".cpp", ".cc", ".cxx")
SOURCE_SUFFIXES = (".py", *CPP_SUFFIXES)
MAX_SOURCE_BYTES = MB
COMPILER_LIMITS = Limits(cpu_seconds=60, memory_mb=2048, output_bytes=1024 * MB)
# Run on the chosen interpreter, so it is written for any Python 3.
COMPILE_ONLY = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"


@dataclass(frozen=True)
class Program:
    file: Path
    command: tuple[str, ...]
    source: bytes = b""  # exactly what is judged; empty for an executable


def read_source(file: Path, problem: Problem) -> bytes:
    size, limit = file.stat().st_size, problem.source_limit or MAX_SOURCE_BYTES
    if size > limit:
        raise CompileError(f"{file.name} has {size} bytes, and the limit is {limit}")
    source = file.read_bytes()
    if b"\0" in source:
        raise CompileError(f"{file.name} is UTF-16 or binary: save it as UTF-8")
    return source


def compile_with(command: list[str], runner: Runner) -> None:
    run = runner.run(command, "", COMPILER_LIMITS)
    if failure := run.failure():
        raise CompileError(f"it does not compile ({failure.message})\n{excerpt(run.errors)}")


def python_command(
    copy: Path, problem: Problem, python: Interpreter, runner: Runner
) -> tuple[str, ...]:
    from judge_io.programs.python_check import check_python  # vermin is slow to import

    if python != OWN:
        compile_with([python.executable, "-I", "-c", COMPILE_ONLY, str(copy)], runner)
    judges_python = problem.python or python.version
    # The harness cannot parse syntax newer than itself: there, the interpreter's word stands.
    if min(minor_version(judges_python), minor_version(python.version)) <= sys.version_info[:2]:
        check_python(copy.read_bytes(), copy.name, judges_python)
    # -I keeps out the user's environment and sibling files. -S would also take away exit().
    if problem.method:
        return python.executable, "-I", str(CHILDREN / "kinds/driver.py"), str(copy), problem.method
    return python.executable, "-I", str(copy)


def cpp_command(copy: Path, runner: Runner) -> tuple[str, ...]:
    if not shutil.which("g++"):
        raise UsageError(f"{copy.name} needs g++, which is not installed")
    binary = str(copy.with_suffix(""))
    compile_with(["g++", "-O2", "-o", binary, str(copy)], runner)
    return (binary,)


def prepare(file: Path, problem: Problem, python: Interpreter, runner: Runner) -> Program:
    if not file.is_file():
        raise UsageError(f"no file {file}")
    if problem.method and file.suffix != ".py":
        raise UsageError(f"{problem.id} calls a Python method, so {file} must be a .py file")
    if file.suffix not in SOURCE_SUFFIXES:
        if not os.access(file, os.X_OK):
            raise UsageError(f"{file} is not Python (.py), C++ (.cpp) or an executable")
        return Program(file, (os.path.abspath(file),))
    # The judge gets this one file, so it runs from a folder that holds nothing else.
    source = read_source(file, problem)
    copy = Path(tempfile.mkdtemp(prefix="source-", dir=runner.folder)) / file.name
    copy.write_bytes(source)
    if file.suffix == ".py":
        return Program(file, python_command(copy, problem, python, runner), source)
    return Program(file, cpp_command(copy, runner), source)
