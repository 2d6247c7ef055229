"""Runs one program on a batch of inputs, quickly and roughly. It keeps to Python 3.5.1.

Standard input holds the batch. Each input's output goes to standard output, followed by a mark
and the separator. The worker is itself an ordinary run, under the runner's limits, so if
it dies the first input without a separator is the suspect.
"""

import atexit
import marshal
import os
import resource
import signal
import sys
import time

if False:
    from typing import Any, Callable  # noqa: F401

FINE, CRASHED, HEAVY, RESTING = b".", b"!", b"~", b"resting"
BATCH_OUTPUT_BYTES, FLOOD_BYTES = 1 << 20, 1 << 22
SCHEDULING_SECONDS = 0.5
MAXRSS_PER_MB = 1 << 20 if sys.platform == "darwin" else 1 << 10
CPU_SHARE, MEMORY_SHARE = 0.5, 0.9  # of a limit; an input that uses more is judged afresh


def scratch_file() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("stdin")
    descriptor = os.open("stdin", os.O_RDWR | os.O_CREAT)
    os.unlink("stdin")
    return descriptor


class Script:
    """A Python file, compiled once, and run in fresh globals on real descriptors."""

    def __init__(self, arguments: "list[str]", has_main: bool) -> None:
        sys.argv, self.path = arguments, arguments[0]
        with open(self.path, "rb") as file:
            self.code = compile(file.read(), self.path, "exec", dont_inherit=True)
        self.loaded = {"__name__": "loaded", "__file__": self.path}  # type: dict[str, Any]
        if has_main:
            exec(self.code, self.loaded)
        self.streams = (None, None, sys.stderr)  # type: tuple[Any, Any, Any]
        self.recursion_limit = sys.getrecursionlimit()
        self.digit_limit = getattr(sys, "get_int_max_str_digits", int)()

    def restore_settings(self) -> None:
        """What a solution raises for one input must not help it with the next."""
        sys.setrecursionlimit(self.recursion_limit)
        if self.digit_limit:
            sys.set_int_max_str_digits(self.digit_limit)
        if "threading" in sys.modules:
            sys.modules["threading"].stack_size(0)
        if "decimal" in sys.modules:
            decimal = sys.modules["decimal"]
            decimal.setcontext(decimal.DefaultContext.copy())

    def attach_streams(self) -> None:
        """Making a stream costs more than a small solution does, so keep those left unharmed."""
        stdin, stdout, sys.stderr = self.streams
        if stdin is None:
            stdin = open(0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False)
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
        """What it failed with, if it did."""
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
        except BaseException as error:
            failure = error
        # From here on, what the interpreter does as it ends.
        threading = sys.modules.get("threading")
        for thread in threading.enumerate() if threading else ():
            if threading and not thread.daemon and thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        self.empty_streams()
        vars(module).clear()
        self.restore_settings()
        return failure


def in_child(start: "Callable[[], int]") -> "Callable[[], tuple[bool, float, int]]":
    def run() -> "tuple[bool, float, int]":
        _, status, usage = os.wait4(start(), 0)
        return not status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss

    return run


def way_to_run(
    mode: str, command: "list[str]", has_main: bool
) -> "Callable[[], tuple[bool, float, int]]":
    """A function that runs the program once: did it end well, its CPU time, and its memory."""
    if mode == "spawn":
        ignored = signal.SIGPIPE, signal.SIGXFSZ  # by Python, and that would be inherited
        environment = dict(os.environb)
        return in_child(lambda: os.posix_spawn(command[0], command, environment, setsigdef=ignored))
    script, worker, spent = Script(command, has_main), os.getpid(), [time.process_time()]

    def fork() -> int:
        child = os.fork()
        if not child:
            os._exit(0 if script.run() is None else 1)
        return child

    def run_here() -> "tuple[bool, float, int]":
        is_fine = script.run() is None
        if os.getpid() != worker:  # the solution forked, and this is its child
            os._exit(0)
        usage = resource.getrusage(resource.RUSAGE_SELF)
        before, spent[0] = spent[0], usage.ru_utime + usage.ru_stime
        return is_fine, spent[0] - before, usage.ru_maxrss

    return in_child(fork) if mode == "fork" else run_here


def main() -> None:
    job, inputs = marshal.loads(sys.stdin.buffer.read())
    mode, command, has_main, cpu_limit, memory_limit, batch_seconds, separator = job
    run = way_to_run(mode, command, has_main)
    stdin, stdout, stderr = scratch_file(), os.dup(1), os.dup(2)
    start = now = time.monotonic()
    length = 0
    for data in inputs:
        os.pwrite(stdin, data, 0)
        if len(data) < length:
            os.ftruncate(stdin, len(data))
        length = len(data)
        os.lseek(stdin, 0, os.SEEK_SET)
        os.dup2(stdin, 0)  # a solution may have closed or moved them
        os.dup2(stdout, 1)
        is_fine, cpu, memory = run()
        before, now = now, time.monotonic()
        is_large = memory > MEMORY_SHARE * memory_limit * MAXRSS_PER_MB
        is_slow = cpu > CPU_SHARE * cpu_limit or now - before > cpu_limit + SCHEDULING_SECONDS
        printed = os.lseek(stdout, 0, os.SEEK_CUR) + os.lseek(stderr, 0, os.SEEK_CUR)
        mark = HEAVY if is_large or is_slow or printed >= FLOOD_BYTES else FINE
        os.write(stdout, (mark if is_fine else CRASHED) + separator)
        # A peak of memory stays on a process's record, so the next input needs a new worker.
        if is_large or printed > BATCH_OUTPUT_BYTES or now - start > batch_seconds:
            break
    os.write(stdout, RESTING)
    os._exit(0)


if __name__ == "__main__":
    own_module = sys.modules[__name__]  # kept alive while solutions take its place
    main()
