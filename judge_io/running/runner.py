"""Running one command under limits."""

import errno
import math
import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from judge_io.files import read_part, size_of
from judge_io.results import JudgeError, Usage, Verdict
from judge_io.running.child_process import ChildProcess
from judge_io.running.limits import FOLDER_PREFIX, Limits, Run
from judge_io.running.warm_worker import OUTSIDE_SIGNALS, UNREPEATABLE
from judge_io.text import MB

LAUNCHER = Path(__file__).with_name("launcher.py")
TICK_SECONDS = 0.02
STACK_DUMP_SECONDS = 0.5
STALL_SECONDS = 0.5  # a run that sleeps for longer, and more than it computes, has stalled
SPARE_DISK_BYTES = 1 << 16
MACHINE_MEMORY = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
MAX_STACK_BYTES = MACHINE_MEMORY // 2  # Linux refuses a thread whose stack is larger than memory


class Runner:
    """Owns a temporary folder and the launcher. The streams are files, so no pipe can block."""

    def __init__(self, reads: Path | None = None) -> None:
        self.on_close = ExitStack()
        temporary = tempfile.TemporaryDirectory(prefix=FOLDER_PREFIX)
        self.folder = Path(self.on_close.enter_context(temporary))
        self._stdin, self._stdout, self._stderr, self._work = (
            self.folder / name for name in ("stdin", "stdout", "stderr", "work")
        )
        self._work.mkdir()
        # The log of the files that the user's tools have read. Several runners may share one.
        self.reads = reads or self.folder / "reads"
        self._launcher = ChildProcess(["-I", "-S", str(LAUNCHER)])
        self.on_close.callback(self._launcher.close)
        self.seconds_used = 0.0  # CPU time and sleep, of all runs so far

    def close(self) -> None:
        self.on_close.close()

    def write(self, path: Path, data: bytes) -> None:
        """Write a file within the temporary folder."""
        try:
            path.write_bytes(data)
        except OSError as error:
            raise self.unusable(error.strerror) from None

    def unusable(self, cause: str | None) -> JudgeError:
        where = self.folder.parent
        return JudgeError(f"the temporary folder {where}: {cause}. Set TMPDIR to another")

    def note_disturbance(self) -> None:
        """The machine may have had a part in a result, so nothing more may be remembered."""
        with self.reads.open("ab") as log:
            log.write(UNREPEATABLE + b"\0")

    def run(
        self,
        command: Sequence[str],
        stdin: bytes,
        limits: Limits,
        tick: float = TICK_SECONDS,
        dumps_stack: bool = False,
    ) -> Run:
        """Run a command. With `dumps_stack`, it gets SIGABRT before it is killed for a TLE.

        A run that stalls, or that is killed from outside, gets a second try.
        """
        run = self._run_once(command, stdin, limits, tick, dumps_stack)
        failure = run.failure()
        is_killed = failure and failure.verdict is Verdict.RE and -run.exit_code in OUTSIDE_SIGNALS
        if not (run.overdue or is_killed):
            return run
        self.note_disturbance()
        return self._run_once(command, stdin, limits, tick, dumps_stack)

    def _run_once(
        self, command: Sequence[str], stdin: bytes, limits: Limits, tick: float, dumps_stack: bool
    ) -> Run:
        self._reset(stdin)
        # The kernel's limits lie past ours, and hold even while the harness is suspended. Its
        # count of CPU time is by ticks, and can run ahead of the time that it reports.
        stack = min(math.ceil(limits.memory_mb + 1) * MB, MAX_STACK_BYTES)
        backstops = [math.ceil(1.5 * limits.cpu_seconds) + 1, limits.output_bytes + 1, stack]
        self._launcher.send((list(command), str(self.folder), backstops))
        seen, overdue = self._watch(limits, tick, dumps_stack)
        try:
            not_started, exit_code, cpu, wall, memory = self._launcher.receive()
        except EOFError:
            raise JudgeError("the process that launches solutions has died") from None
        self.seconds_used += cpu
        self._require_room()
        if not_started:
            raise self._cannot_start(command[0], not_started[0])
        return Run(
            limits,
            Usage(max(cpu, seen.cpu_seconds), wall, max(memory, seen.memory_mb)),
            exit_code,
            read_part(self._stdout, limits.output_bytes),
            read_part(self._stderr, -limits.output_bytes),
            self._flooded(limits),
            overdue,
            not stdin.isspace() and is_unread(self._stdin),
        )

    def _reset(self, stdin: bytes) -> None:
        """Give the run its input, and nothing that an earlier run left."""
        if os.listdir(self._work):
            shutil.rmtree(self._work)
            self._work.mkdir()
        # Unlink, since ext4 flushes to disk a file that is truncated and then written again.
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.unlink(missing_ok=True)
        self.write(self._stdin, stdin)
        os.utime(self._stdin, (0, 0))  # for is_unread

    def _require_room(self) -> None:
        """Raise JudgeError if the disk is full, since a run loses output and may not notice."""
        disk = os.statvfs(self.folder)
        if disk.f_bavail * disk.f_frsize < SPARE_DISK_BYTES:  # some file systems always say 0
            self.write(self.folder / "probe", bytes(SPARE_DISK_BYTES))

    def _cannot_start(self, executable: str, number: int) -> JudgeError:
        if number == errno.EACCES and Path(executable).is_relative_to(self.folder.parent):
            return self.unusable("programs may not run from it (noexec)")
        return JudgeError(f"cannot run {executable}: {os.strerror(number)}")

    def _flooded(self, limits: Limits) -> bool:
        streams = (self._stdout, self._stderr)
        return any(size_of(stream) > limits.output_bytes for stream in streams)

    def _watch(self, limits: Limits, tick: float, dumps_stack: bool) -> tuple[Usage, bool]:
        """Wait for the run to end. Return the usage at which it was stopped, and if it was late."""
        start = time.monotonic()
        if self._launcher.has_reply(tick):
            return Usage(), False
        from judge_io.running.watching import Snapshot, WallClock  # psutil is slow to import

        seen, overdue, clock = Usage(), False, WallClock(limits, start)
        while True:
            snapshot = Snapshot(self._launcher.process.pid, limits.memory_mb)
            cpu, memory = snapshot.cpu_seconds, snapshot.memory_mb
            overdue = overdue or clock.is_overdue(time.monotonic(), cpu, snapshot.is_awake)
            is_late = overdue or cpu > limits.cpu_seconds
            if is_late or memory > limits.memory_mb or self._flooded(limits):
                seen = Usage(max(cpu, seen.cpu_seconds), 0, max(memory, seen.memory_mb))
                if is_late and dumps_stack:
                    snapshot.send(signal.SIGABRT)
                    self._launcher.has_reply(STACK_DUMP_SECONDS)
                snapshot.send(signal.SIGKILL)
            if self._launcher.has_reply(tick):
                self.seconds_used += clock.asleep
                if clock.asleep > max(cpu, STALL_SECONDS):
                    self.note_disturbance()
                return seen, overdue


def is_unread(path: Path) -> bool:
    """On Linux any read moves the access time from 0. An offset would miss mmap and /dev/stdin."""
    if sys.platform != "linux" or not size_of(path) or path.stat().st_atime:
        return False
    read_part(path, 1)  # a file system that keeps no access times does not show this read either
    return bool(path.stat().st_atime)
