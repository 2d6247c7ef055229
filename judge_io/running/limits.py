"""A program, its limits, and the verdict on how a run ended. The output is judged elsewhere."""

import os
import re
import signal
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from judge_io.languages import NO_LANGUAGE, Language
from judge_io.results import Finding, Usage, Verdict
from judge_io.text import MB, as_text

OUTPUT_ALLOWANCE = 4 * MB  # on top of twice the case's own size
FOLDER_PREFIX = "judge-io-scratch-"
TRACEBACK_BYTES = 1 << 16
STACK_DUMP = b"Fatal Python error: Aborted\n"  # how `-X faulthandler` starts, on SIGABRT
# One huge allocation fails before any of it is resident, so only the error message shows an MLE.
OUT_OF_MEMORY = re.compile(
    rb"^(MemoryError\b.*|(\s*what\(\)|libc\+\+abi.*):\s+std::bad_alloc)\s*\Z", re.MULTILINE
)
THREAD_CRASH = re.compile(rb"(?m)^Exception in thread .*\nTraceback")
DRIVERS_TIME = re.compile(rb"\0the driver's seconds: (\d+\.\d+)\0")  # at the end of stderr
UNCAUGHT = re.compile(rb"(?:throwing an instance of '|uncaught exception of type )(\w+(?:::\w+)*)")
LAST_FRAME = re.compile(
    rb'.*\n  File ("[^"\n]*", line \d+)[^\n]*\n(?: [^\n]*\n)*([\w.]+)', re.DOTALL
)
# C buffers its output, unless that goes to a terminal. This script runs a command on a terminal.
ON_A_TERMINAL = """
import contextlib, os, subprocess, sys, tty
ours, theirs = os.openpty()
tty.setraw(theirs)
child = subprocess.Popen(sys.argv[1:], stdout=theirs)
os.close(theirs)
with contextlib.suppress(OSError):  # which is how Linux says that the other end has closed
    while data := os.read(ours, 1 << 16):
        os.write(1, data)
child.wait()
"""


class Program(NamedTuple):
    """A file that is ready to run."""

    command: tuple[str, ...]
    python: tuple[str, ...] = ()  # for Python, how `command` starts: the interpreter and its flags
    source: bytes = b""  # exactly what is judged; empty for an executable
    copy: Path | None = None  # where that source is kept
    language: Language = NO_LANGUAGE
    has_main: bool = False  # the script can be loaded once, and its main() called for each input
    warnings: str = ""  # the compiler's
    serious_warning: Finding | None = None  # the first warning that means a wrong result
    build_key: bytes | None = None  # a digest of all that the build depends on, if that is known

    def unbuffered(self) -> "Program":
        """The same program, made to lose no output when it crashes or is killed."""
        if not self.python:
            return self._replace(command=(sys.executable, "-I", "-c", ON_A_TERMINAL, *self.command))
        return self._replace(command=(*self.python, "-u", *self.command[len(self.python) :]))


def without_folders(errors: bytes) -> bytes:
    """Make messages about a source's temporary copy seem to be about the user's own file."""
    folder = re.escape(os.fsencode(os.path.join(tempfile.gettempdir(), FOLDER_PREFIX)))
    return re.sub(folder + rb"\w+/\w+/", b"", errors)  # a cached build names an earlier copy


class Limits(NamedTuple):
    cpu_seconds: float
    memory_mb: float
    output_bytes: int
    driver_seconds: float = 0  # more CPU time, for LintCode's driver to build and print values


class Run(NamedTuple):
    """How one run of a program ended, and what it printed."""

    limits: Limits
    usage: Usage
    exit_code: int  # minus the signal's number, if one killed it
    output: bytes
    errors: bytes
    flooded: bool  # printed more than the limit
    overdue: bool  # stopped for passing the limit on the wall clock
    ignored_input: bool = False  # the run is known to have read none of its input

    def failure(self) -> Finding | None:
        """The first broken limit or else the crash, since a broken limit can cause a crash."""
        limits = self.limits
        usage = self.usage
        last_errors = self.errors[-500:]
        if self.flooded or self.exit_code == -signal.SIGXFSZ:
            return Finding(Verdict.OLE, f"printed over {limits.output_bytes / MB:.1f} MB")
        if usage.memory_mb > limits.memory_mb:
            return Finding(Verdict.MLE, f"used over {limits.memory_mb:g} MB")
        if self.exit_code and OUT_OF_MEMORY.search(last_errors):
            return Finding(Verdict.MLE, "asked for more memory than there is")
        if usage.cpu_seconds > limits.cpu_seconds:
            return Finding(Verdict.TLE, f"used over {limits.cpu_seconds:g} s of CPU")
        if self.overdue:
            waited = f"{usage.wall_seconds:.1f} s on the wall clock"
            return Finding(Verdict.TLE, f"still running after {waited}: asleep or blocked?")
        if self.exit_code < 0:
            number = -self.exit_code
            name = next((known.name for known in signal.Signals if known == number), number)
            thrown = UNCAUGHT.search(last_errors)
            cause = f", after an uncaught {as_text(thrown[1])}" if thrown else ""
            return Finding(Verdict.RE, f"killed by signal {name}{cause}", cause=str(name))
        if self.exit_code:
            frame = self._last_frame()
            raised = as_text(frame[2]) if frame else ""
            ending = f", after {raised}" if raised else ""
            return Finding(Verdict.RE, f"exited with {self.exit_code}{ending}", cause=raised)
        return None

    def thread_crash(self) -> Finding | None:
        """Python exits with 0 after a thread's crash, so only standard error shows one."""
        if not THREAD_CRASH.search(self.errors):
            return None
        frame = self._last_frame()
        raised = as_text(frame[2]) if frame else ""
        return Finding(Verdict.RE, "one of its threads crashed", cause=raised)

    def without_drivers_time(self, limits: Limits) -> "Run":
        """Take off the CPU time that LintCode's driver reports as its own, and apply `limits`."""
        said = DRIVERS_TIME.search(self.errors, len(self.errors) - 10_000)
        if not said:
            return self._replace(limits=limits)
        usage = self.usage._replace(cpu_seconds=max(0, self.usage.cpu_seconds - float(said[1])))
        errors = self.errors[: said.start()] + self.errors[said.end() :]
        return self._replace(limits=limits, usage=usage, errors=errors)

    @property
    def own_errors(self) -> bytes:
        """Standard error, without what Python prints when one of our limits stops it."""
        if self.flooded:  # The refused write raises, and the kill may cut its traceback short.
            return self.errors.rsplit(b"Traceback (most recent call last)", 1)[0]
        return self.errors.rsplit(STACK_DUMP, 1)[0]

    def _last_frame(self) -> re.Match[bytes] | None:
        return LAST_FRAME.match(self.errors[-TRACEBACK_BYTES:])

    def crash(self) -> str:
        """What tells one RE from another: the exit code, and a traceback's exception and line."""
        frame = self._last_frame()
        return f"{self.exit_code} {as_text(b' '.join(frame.groups())) if frame else ''}"
