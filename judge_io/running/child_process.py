"""A long-lived child Python that answers one request at a time.

Each message is marshalled twice, since marshal reads one string from a pipe far faster than it
reads a list of strings.
"""

import contextlib
import marshal
import os
import select
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any, cast

PACKAGE = Path(__file__).resolve().parent.parent
# The folder above the package is on sys.path only for one import. Otherwise a user's random.py in
# that folder would hide the standard module.
CALL_MAIN = (
    "import sys; sys.path.insert(0, {folder!r}); import judge_io; del sys.path[0];"
    " from {module} import {function}; {function}()"
)


def write_message(pipe: IO[bytes], message: Any) -> None:
    pipe.write(marshal.dumps(marshal.dumps(message)))
    pipe.flush()


def read_message(pipe: IO[bytes]) -> Any:
    """Raise EOFError if the other end is closed."""
    return marshal.loads(marshal.load(pipe))


def exit_when_asked() -> None:
    """Make SIGTERM raise SystemExit, so that a child process tidies up as it ends."""

    def ask_again(lost: "sys.UnraisableHookArgs") -> None:
        """Send the signal again if SystemExit was raised in a `__del__`, where Python drops it."""
        if lost.exc_type is SystemExit:
            threading.Timer(0.01, os.kill, (os.getpid(), signal.SIGTERM)).start()
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = ask_again
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())


class ChildProcess:
    def __init__(self, arguments: list[str], **options: Any) -> None:
        # The child has a session of its own, so Ctrl-C reaches only the harness, which tidies up.
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            **options,
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)

    def send(self, request: Any) -> None:
        with contextlib.suppress(BrokenPipeError):  # receive() reports a dead child
            write_message(self._requests, request)

    def has_reply(self, seconds: float) -> bool:
        return bool(select.select([self._replies], [], [], seconds)[0])

    def receive(self) -> Any:
        """Return the reply. Raise EOFError if the child has died."""
        return read_message(self._replies)

    def stop_and_read(self) -> bytes:
        """Ask the child to end, and return all that it has written."""
        self.process.terminate()
        return self._replies.read()

    def close(self) -> None:
        """Ask the child to end, and wait until it has."""
        self.process.terminate()
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        self._replies.close()
        self.process.wait()


def start_module(module: str, function: str = "main", **options: Any) -> ChildProcess:
    """Call a function in one of the harness's modules, in a process of its own."""
    # -I would ignore PYTHONHASHSEED, which makes a set's order repeat, so isolate by hand.
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    code = CALL_MAIN.format(folder=str(PACKAGE.parent), module=module, function=function)
    arguments = ["-P", "-X", "utf8", "-X", "int_max_str_digits=0", "-c", code]
    return ChildProcess(arguments, env=kept | {"PYTHONHASHSEED": "0"}, **options)
