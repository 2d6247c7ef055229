"""A long-lived child Python that answers one request at a time.

Each message is marshalled twice, since marshal reads one string from a pipe far faster than it
reads a list of them.
"""

import contextlib
import marshal
import select
import subprocess
import sys
from typing import IO, Any, cast


class ChildProcess:
    def __init__(self, arguments: list[str], environment: dict[str, str] | None = None) -> None:
        # In a session of its own, Ctrl-C reaches the harness alone, which then cleans up in order.
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)

    def send(self, request: Any) -> None:
        with contextlib.suppress(BrokenPipeError):  # if it has died, receive() says so
            self._requests.write(marshal.dumps(marshal.dumps(request)))
            self._requests.flush()

    def has_reply(self, seconds: float) -> bool:
        return bool(select.select([self._replies], [], [], seconds)[0])

    def receive(self) -> Any:
        """The reply, or EOFError if the child has died."""
        return marshal.loads(marshal.load(self._replies))

    def close(self) -> None:
        """Wait for the child to end. Its owner has signalled it."""
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        self.process.wait()
        self._replies.close()
