"""The launcher: a script that starts each run, measures it, and leaves no process behind.

A child's peak memory starts from that of the process that forked it. Forked from pytest,
/bin/true would report hundreds of MB, so runs are forked from this small process.
"""

import ctypes
import marshal
import os
import resource
import signal
import sys
import time

PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36
MAXRSS_PER_MB = 1 << 20 if sys.platform == "darwin" else 1 << 10  # bytes there, KB on Linux
LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
# A leak is no fault, and a failed bounds check aborts or traps, so those need a stack trace too.
SANITIZER_OPTIONS = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1"
WRITE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC


def lower_limit(kind: int, value: int) -> None:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(kind, (value, value))


def allow_stack(size: int) -> None:
    """Set the soft limit on the stack. Threads inherit that limit only if it is finite."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    size = size if hard == resource.RLIM_INFINITY else min(size, hard)
    try:  # noqa: SIM105 - importing contextlib would add to every run's memory
        resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
    except ValueError:  # macOS refuses
        pass


def exec_command(command: list[str], folder: str, limits: list[int], errno_writer: int) -> None:
    """In the forked child: attach the streams, set the kernel's limits, and exec."""
    try:
        os.setsid()
        for stream, name in enumerate(("stdin", "stdout", "stderr")):
            os.dup2(os.open(f"{folder}/{name}", WRITE if stream else os.O_RDONLY, 0o600), stream)
        os.chdir(f"{folder}/work")
        os.putenv("TMPDIR", f"{folder}/work")
        cpu_seconds, output_bytes, stack_bytes = limits
        # No RLIMIT_AS: it counts address space, and so would refuse a large thread stack.
        lower_limit(resource.RLIMIT_CPU, cpu_seconds)
        lower_limit(resource.RLIMIT_FSIZE, output_bytes)
        allow_stack(stack_bytes)
        os.execvp(command[0], command)
    except OSError as error:
        os.write(errno_writer, bytes([error.errno or 0]))
    finally:
        os._exit(127)


def kill(pid: int) -> None:
    try:  # noqa: SIM105
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):  # macOS gives PermissionError for a zombie
        pass


def kill_children() -> None:
    """Kill the children that /proc shows. They include orphans that left the run's group."""
    if sys.platform != "linux":
        return
    for pid in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{pid}/stat", "rb") as stat:
                parent = stat.read().rpartition(b")")[2].split()[1]
        except (OSError, IndexError):
            continue
        if int(parent) == os.getpid():
            kill(int(pid))


def kill_and_reap() -> list[resource.struct_rusage]:
    """Kill and reap every descendant, and return what each used."""
    usages = []
    try:
        while True:
            pid, _, usage = os.wait4(-1, os.WNOHANG)
            if pid:
                usages.append(usage)
            else:
                kill_children()
                time.sleep(0.001)
    except ChildProcessError:
        return usages


def run(
    command: list[str], folder: str, limits: list[int]
) -> tuple[bytes, int, float, float, float]:
    """Return the errno of a failed start, the exit code, CPU and wall seconds, and peak MB."""
    start = time.monotonic()
    errno_reader, errno_writer = os.pipe()  # a successful exec closes it
    pid = os.fork()
    if not pid:
        exec_command(command, folder, limits, errno_writer)
    os.close(errno_writer)
    try:
        _, status, usage = os.wait4(pid, 0)
        wall = time.monotonic() - start
    finally:
        kill(-pid)
    usages = [usage, *kill_and_reap()]
    cpu = sum(each.ru_utime + each.ru_stime for each in usages)
    memory = max(each.ru_maxrss for each in usages) / MAXRSS_PER_MB
    errno = os.read(errno_reader, 1)
    os.close(errno_reader)
    return errno, os.waitstatus_to_exitcode(status), cpu, wall, memory


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # Python ignores the next two signals, and so would every run, since exec leaves an ignored
    # signal ignored. A handled signal goes back to its default.
    signal.signal(signal.SIGPIPE, lambda *_: sys.exit())
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    lower_limit(resource.RLIMIT_CORE, 0)
    for name in os.environ:  # the locale is the judge's, not the shell's
        if name.startswith(("LANG", "LC_")):
            os.unsetenv(name)
    os.putenv("LC_CTYPE", LOCALE)
    os.putenv("ASAN_OPTIONS", SANITIZER_OPTIONS)
    os.putenv("UBSAN_OPTIONS", "print_stacktrace=1")
    if sys.platform == "linux":
        prctl = ctypes.CDLL(None).prctl
        prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))  # adopt a run's orphans, in place of init
        prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGTERM))  # end when the harness ends
    try:
        while True:
            reply = run(*marshal.loads(marshal.load(sys.stdin.buffer)))
            os.write(1, marshal.dumps(marshal.dumps(reply)))
    except EOFError:
        pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        kill_and_reap()


if __name__ == "__main__":
    main()
