"""Running one command under limits. It judges how the run ended, never what it printed."""

import contextlib
import math
import os
import re
import shutil
import signal
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge_io.child_process import Helper
from judge_io.errors import JudgeError
from judge_io.problems.textfile import MB
from judge_io.results import Finding, Usage, Verdict

TICK_SECONDS = 0.02
KEPT_BYTES = 1 << 16  # of standard error, and of a flood
# One request that the machine cannot meet fails before any of it is resident.
OUT_OF_MEMORY = re.compile(r"^(MemoryError\b.*|\s*what\(\):\s+std::bad_alloc)\s*\Z", re.MULTILINE)


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float
    memory_mb: float
    output_bytes: int

    @property
    def wall_seconds(self) -> float:
        return 2 * self.cpu_seconds + 1


@dataclass(frozen=True)
class Run:
    limits: Limits
    usage: Usage
    exit_code: int  # minus the signal's number, if one killed it
    output: str
    errors: str
    flooded: bool
    stopped: bool  # by the harness, for passing a limit

    def failure(self) -> Finding | None:
        """The one order of verdicts, short of the answer: a broken limit explains a crash."""
        limits, usage = self.limits, self.usage
        if self.flooded or self.exit_code == -signal.SIGXFSZ:
            return Finding(Verdict.OLE, f"printed over {limits.output_bytes / MB:.1f} MB")
        if usage.memory_mb > limits.memory_mb:
            return Finding(Verdict.MLE, f"used over {limits.memory_mb:g} MB")
        if self.exit_code and OUT_OF_MEMORY.search(self.errors[-500:]):
            return Finding(Verdict.MLE, "asked for more memory than there is")
        if usage.cpu_seconds > limits.cpu_seconds:
            return Finding(Verdict.TLE, f"used over {limits.cpu_seconds:g} s of CPU")
        if self.stopped:
            waited = f"{limits.wall_seconds:g} s on the wall clock"
            return Finding(Verdict.TLE, f"still running after {waited}: asleep or blocked?")
        if self.exit_code < 0:
            number = -self.exit_code
            name = next((known.name for known in signal.Signals if known == number), number)
            return Finding(Verdict.RE, f"killed by signal {name}")
        if self.exit_code:
            return Finding(Verdict.RE, f"exited with {self.exit_code}")
        return None


class Runner:
    """Owns a temporary folder and the launcher. The streams are files, so no pipe can block."""

    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="judge-io-")
        self.folder = Path(self._temporary.name)
        self._launcher = Helper("running/launcher.py", "-S")
        self._stdin, self._stdout, self._stderr, self._work = (
            self.folder / name for name in ("stdin", "stdout", "stderr", "work")
        )
        self._work.mkdir()
        self._source_folders = re.compile(re.escape(str(self.folder)) + r"/source-\w+/")

    def close(self) -> None:
        self._launcher.process.terminate()
        self._launcher.close()
        self._temporary.cleanup()

    def run(self, command: Sequence[str], text: str, limits: Limits) -> Run:
        self._reset(text)
        # The kernel's limits lie just past ours, and hold even while the harness is suspended.
        backstops = math.ceil(limits.cpu_seconds) + 1, limits.output_bytes + 1
        self._launcher.send((list(command), str(self.folder), *backstops))
        seen = self._watch(limits)
        try:
            exit_code, cpu, wall, memory = self._launcher.receive()
        except EOFError:
            raise JudgeError("the process that launches solutions has died") from None
        flooded = self._flooded(limits)
        errors = read_part(self._stderr, -KEPT_BYTES)
        return Run(
            limits,
            Usage(max(cpu, seen.cpu_seconds), wall, max(memory, seen.memory_mb)),
            exit_code,
            read_part(self._stdout, KEPT_BYTES if flooded else limits.output_bytes),
            self._source_folders.sub("", errors),
            flooded,
            stopped=seen != Usage(),
        )

    def _reset(self, text: str) -> None:
        """Give the run its input, and nothing that an earlier run left."""
        if os.listdir(self._work):
            shutil.rmtree(self._work)
            self._work.mkdir()
        # Unlink, since ext4 flushes to disk a file that is truncated and then written again.
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.unlink(missing_ok=True)
        self._stdin.write_bytes(text.encode(errors="surrogateescape"))

    def _flooded(self, limits: Limits) -> bool:
        streams = (self._stdout, self._stderr)
        return any(size_of(stream) > limits.output_bytes for stream in streams)

    def _watch(self, limits: Limits) -> Usage:
        """Wait for the run to end. If it had to be stopped, return the usage seen then."""
        start, seen = time.monotonic(), Usage()
        while not self._launcher.has_reply(TICK_SECONDS):
            import psutil  # slow to import, and a quick run never gets here

            cpu = memory = 0.0
            processes = psutil.Process(self._launcher.process.pid).children(recursive=True)
            for process in processes:
                with contextlib.suppress(psutil.Error):
                    cpu += sum(process.cpu_times()[:4])  # its own and its reaped children's
                    memory += process.memory_info().rss / MB
            wall = time.monotonic() - start
            over = cpu > limits.cpu_seconds or memory > limits.memory_mb
            if processes and (over or wall > limits.wall_seconds or self._flooded(limits)):
                seen = Usage(max(cpu, seen.cpu_seconds), wall, max(memory, seen.memory_mb))
                for process in processes:
                    with contextlib.suppress(psutil.Error):
                        process.kill()
        return seen


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:  # the run has not opened it yet
        return 0


def read_part(path: Path, count: int) -> str:
    """The first `count` bytes, or the last if it is negative. Invalid UTF-8 stays distinct."""
    size = size_of(path)
    if not size:
        return ""
    with path.open("rb") as file:
        file.seek(max(0, size + count) if count < 0 else 0)
        return file.read(min(size, abs(count))).decode(errors="surrogateescape")
