"""Runs one program on a batch of inputs, quickly and roughly. It keeps to Python 3.5.1.

Standard input holds the batch. Each input's output goes to standard output, followed by a byte that
says how it ended, and the separator. The worker is itself an ordinary run, under the runner's
limits, so if it dies the first input without a separator is the suspect.
"""

import atexit
import builtins
import io
import marshal
import os
import resource
import sys
import time

if False:
    from typing import Any, Generator

FINE, CRASHED, NEAR_LIMIT, BATCH_END = b".", b"!", b"~", b"end"
BATCH_OUTPUT_BYTES, FLOOD_BYTES = 1 << 20, 1 << 22
PYC_HEADER_BYTES = 16
MEASURING_SECONDS = 0.0002  # no limit can be neared in less, so quicker runs are measured together
MAXRSS_PER_MB = 1 << 20 if sys.platform == "darwin" else 1 << 10
CPU_SHARE, MEMORY_SHARE = 0.5, 0.9  # of a limit; an input that uses more is judged afresh
READING_EVENTS = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
UNTRACEABLE_EVENTS = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
UNTRACEABLE_EVENTS |= {"socket.connect", "ctypes.dlsym"}
UNREPEATABLE = b"?"  # in the log of reads: a result may rest on more than the logged files
OUTSIDE_SIGNALS = (1, 2, 9, 15)  # HUP, INT, KILL and TERM, which no crash sends


def note_reads(log: str) -> None:
    """From now on, add to a log the path of each file and folder that this process reads."""
    descriptor, noted = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), set()
    standard = os.path.dirname(os.__file__)

    def hook(event: str, arguments: "tuple[Any, ...]") -> None:
        if event in UNTRACEABLE_EVENTS:
            os.write(descriptor, UNREPEATABLE + b"\0")
        if event not in READING_EVENTS or isinstance(arguments[0], int):
            return
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            return
        path = os.path.abspath(os.fsdecode(arguments[0] or "."))
        if path not in noted and (not path.startswith(standard) or "-packages" in path):
            noted.add(path)
            os.write(descriptor, os.fsencode(path) + b"\0")

    def stat(path: "Any", *more: "Any", **named: "Any") -> "Any":
        hook("os.listdir", (path,))
        return real_stat(path, *more, **named)

    real_stat, os.stat = os.stat, stat  # it has no event, and os.path.exists goes through it
    if hasattr(sys, "addaudithook"):  # since Python 3.8
        sys.addaudithook(hook)
    else:
        os.write(descriptor, UNREPEATABLE + b"\0")


def scratch_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("stdin")
    descriptor = os.open("stdin", os.O_RDWR | os.O_CREAT)
    os.unlink("stdin")
    return descriptor


class Script:
    """A Python file, compiled once, and run in fresh globals on real descriptors."""

    raw_stdin = io.FileIO  # type: type[io.FileIO]

    def __init__(self, arguments: "list[str]", has_main: bool) -> None:
        sys.argv, self.path = arguments, arguments[0]
        with open(self.path, "rb") as file:
            if self.path.endswith(".pyc"):
                self.code = marshal.loads(file.read()[PYC_HEADER_BYTES:])
            else:
                self.code = compile(file.read(), self.path, "exec", dont_inherit=True)
        self.loaded = {"__name__": "loaded", "__file__": self.path}  # type: dict[str, Any]
        if has_main:
            exec(self.code, self.loaded)
        self.streams = (None, None, sys.stderr)  # type: tuple[Any, Any, Any]
        self.process = os.getpid()
        self.recursion_limit = sys.getrecursionlimit()
        self.digit_limit = getattr(sys, "get_int_max_str_digits", int)()

    def restore_settings(self) -> None:
        """Undo a raised limit, which must not help the solution with the next input."""
        sys.setrecursionlimit(self.recursion_limit)
        if self.digit_limit:
            sys.set_int_max_str_digits(self.digit_limit)
        if "threading" in sys.modules:
            sys.modules["threading"].stack_size(0)
        if "decimal" in sys.modules:
            decimal = sys.modules["decimal"]
            decimal.setcontext(decimal.DefaultContext.copy())

    def attach_streams(self) -> None:
        """Set sys.stdin and sys.stdout. Making them is slow, so unharmed ones are used again."""
        stdin, stdout, sys.stderr = self.streams
        if stdin is None:
            reader = io.BufferedReader(self.raw_stdin(0, closefd=False))
            stdin = io.TextIOWrapper(reader, "utf-8", "surrogateescape", newline="\n")
            vars(stdin)["mode"] = "r"  # as `open` sets it; templates for fast input look at it
            stdout = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
            self.streams = stdin, stdout, sys.stderr
            vars(sys).update(__stdin__=stdin, __stdout__=stdout)
        sys.stdin, sys.stdout = stdin, stdout

    def empty_streams(self) -> None:
        stdin, stdout, stderr = self.streams
        for stream in (sys.stdout, stdout, stderr):
            try:
                stream.flush()
            except (ValueError, OSError, AttributeError):  # closed or detached
                self.streams = None, None, stderr
        if sys.stdin is not stdin or sys.stdout is not stdout:
            self.streams = None, None, stderr  # a wrapper will close what it wraps
        sys.stdin = sys.stdout = None
        try:  # or what it has read ahead would be taken for the next input
            stdin.seek(0, os.SEEK_END)
        except (ValueError, OSError):
            self.streams = None, None, stderr

    def run(self) -> "BaseException | None":
        """Run the script once, and return the exception that it failed with, if any."""
        self.attach_streams()
        module = sys.modules["__main__"] = type(sys)("__main__")
        module.__file__ = self.path
        failure = None  # type: BaseException | None
        try:
            if "main" in self.loaded:
                self.loaded["main"]()
            else:
                exec(self.code, vars(module))
        except SystemExit as stop:
            is_fine = stop.code is None or (isinstance(stop.code, int) and not stop.code)
            failure = None if is_fine else stop
        except KeyboardInterrupt:  # it comes from outside, and is no fault of the script's
            raise
        except BaseException as error:
            failure = error
        # From here on, what the interpreter does as it ends.
        threading = sys.modules.get("threading")
        if threading:
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        atexit._run_exitfuncs()
        self.empty_streams()
        if os.getpid() != self.process:  # a fork is about to end, and freeing a table is slow
            self.kept = [
                value for value in vars(module).values() if isinstance(value, (list, dict))
            ]
        vars(module).clear()
        self.restore_settings()
        return failure


def usage_so_far() -> "tuple[float, float]":
    """The CPU seconds of all runs, and the peak MB of any."""
    own, children = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(own[:2] + children[:2]), max(own.ru_maxrss, children.ru_maxrss) / MAXRSS_PER_MB


def feed(
    inputs: "list[bytes]", cpu_limit: float, memory_limit: float, seconds: float, separator: bytes
) -> "Generator[None, bool, None]":
    """Put each input on standard input, wait to be sent whether its run ended well, and report.

    After the last input, or after so many seconds, it ends the worker.
    """
    stdin, stdout, stderr = scratch_file(), os.dup(1), os.dup(2)
    start = last_measured = time.monotonic()
    cpu, length, is_done, slowest = usage_so_far()[0], 0, False, (0.0, 0)
    for at, data in enumerate(inputs):
        os.pwrite(stdin, data, 0)
        if len(data) < length:
            os.ftruncate(stdin, len(data))
        length = len(data)
        os.lseek(stdin, 0, os.SEEK_SET)
        os.dup2(stdin, 0)  # a solution may have closed or moved it
        ending = FINE if (yield) else CRASHED
        now = time.monotonic()
        if now - last_measured > MEASURING_SECONDS:
            cpu_before = cpu
            cpu, memory = usage_so_far()
            slowest = max(slowest, (cpu - cpu_before, at))
            printed = os.lseek(stdout, 0, os.SEEK_CUR) + os.lseek(stderr, 0, os.SEEK_CUR)
            is_large = memory > MEMORY_SHARE * memory_limit
            is_slow = cpu - cpu_before > CPU_SHARE * cpu_limit
            if ending == FINE and (is_large or is_slow or printed >= FLOOD_BYTES):
                ending = NEAR_LIMIT
            # A peak of memory stays on a process's record, so the next input needs a new worker.
            is_done = is_large or printed > BATCH_OUTPUT_BYTES or now - start > seconds
            last_measured = now
        os.write(stdout, ending + separator)
        if is_done:
            break
    os.write(stdout, BATCH_END + b"%d" % slowest[1])
    os._exit(0)


def ends_well(child: int) -> bool:
    """Wait for a child. If it is killed from outside, so is the worker, to get a second try."""
    status = os.waitpid(child, 0)[1]
    if os.WTERMSIG(status) in OUTSIDE_SIGNALS:
        os.kill(os.getpid(), os.WTERMSIG(status))
    return status == 0


def spawn_for_each(command: "list[str]", batch: "Generator[None, bool, None]") -> None:
    import signal  # it is a third of a worker's start

    ignored = signal.SIGPIPE, signal.SIGXFSZ  # by Python, and that would be inherited
    environment = dict(os.environb)
    while True:
        batch.send(ends_well(os.posix_spawn(command[0], command, environment, setsigdef=ignored)))


def fork_for_each(batch: "Generator[None, bool, None]") -> None:
    """Give each remaining input a fork of this process. Only the forks return."""
    for child in iter(os.fork, 0):
        batch.send(ends_well(child))


class SlowStart:
    """Pays only once for what a script does before it reads its input, such as building a table.

    If that took over so many seconds, the worker forks for each input at the script's first read.
    """

    def __init__(
        self, script: Script, batch: "Generator[None, bool, None]", seconds: float
    ) -> None:
        self.batch, self.seconds, self.is_over = batch, seconds, False
        self.begin_run()
        before_reading = self.before_reading

        def watched(function: "Any", is_method: bool = False) -> "Any":
            def call(*arguments: "Any", **named: "Any") -> "Any":
                if not self.is_over and (is_method or arguments[:1] in [(0,), ("/dev/stdin",)]):
                    before_reading()
                return function(*arguments, **named)

            return call

        reads = {name: watched(getattr(io.FileIO, name), True) for name in ("readinto", "readall")}
        script.raw_stdin = type("FileIO", (io.FileIO,), reads)
        builtins.open, os.read, os.fstat = map(watched, (builtins.open, os.read, os.fstat))

    def begin_run(self) -> None:
        self.started, self.modules = time.process_time(), len(sys.modules)

    def before_reading(self) -> None:
        # A module is imported only once in a worker. So if this run imported any, time the next.
        self.is_over = len(sys.modules) == self.modules
        is_slow = time.process_time() - self.started > self.seconds
        has_threads = "threading" in sys.modules and sys.modules["threading"].active_count() > 1
        if self.is_over and is_slow and not has_threads:
            fork_for_each(self.batch)


def main() -> None:
    mode, command, has_main, log, slow_start_seconds, job = marshal.loads(sys.stdin.buffer.read())
    batch = feed(*job)
    next(batch)
    if mode == "spawn":
        spawn_for_each(command, batch)
    if log:
        note_reads(log)
    if not sys.flags.isolated:  # as Python would, for a reference that imports a file beside it
        sys.path[0] = os.path.dirname(command[0])
    script, stdout = Script(command, has_main), os.dup(1)
    start = SlowStart(script, batch, slow_start_seconds)
    if mode == "fork":
        start.is_over = True
        fork_for_each(batch)
    while True:
        is_fine = script.run() is None
        if os.getpid() != script.process:
            os._exit(not is_fine)
        batch.send(is_fine)
        os.dup2(stdout, 1)  # a solution may have closed or moved it
        if not start.is_over:
            start.begin_run()


if __name__ == "__main__":
    own_module = sys.modules[__name__]  # kept alive while solutions take its place
    main()
