"""The child's side of host.py: it loads a user's file and calls its functions.

A request names a function and gives a list of calls. The reply has the results of as many calls as
fit in a batch, any error that stopped the batch, and the CPU time used so far.
"""

import marshal
import os
import resource
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from judge_io.running.warm_worker import note_reads
from judge_io.text import MAX_FILE_MB, MB, clip

# A batch ends at either limit. Larger batches save round trips, but the harness waits longer.
BATCH_SECONDS = 0.5
BATCH_BYTES = 4 * MB


class BadResult(Exception):
    """A user's function returned something unusable. The message follows the function's name."""


def describe(error: BaseException, path: str) -> str:
    """Say what went wrong, and at which line of the user's file or of a file beside it."""
    import traceback

    if isinstance(error, BadResult):
        return str(error)
    folder = os.path.dirname(os.path.abspath(path))
    frames = traceback.extract_tb(error.__traceback__)
    own = [at for at in frames if at.filename == path or os.path.dirname(at.filename) == folder]
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, ModuleNotFoundError) and error.name:
        import shlex

        install = shlex.join([sys.executable, "-m", "pip", "install", error.name.partition(".")[0]])
        text += f". It runs on judge-io's own Python, so install a package with: {install}"
    if not own:
        return f"crashed: {text}"
    last = own[-1]
    file = "" if last.filename == path else f"{os.path.basename(last.filename)}, "
    return f"crashed: {file}line {last.lineno}: {text}\n  {clip(last.line or '')}".rstrip()


def make_calls(
    function: Callable[..., object], calls: list[tuple[object, ...]], later_seconds: float
) -> tuple[list[object], BaseException | None]:
    """Make one batch of calls. Those after the first are interrupted after `later_seconds`."""
    results = []
    size = 0
    deadline = time.monotonic() + BATCH_SECONDS
    try:
        for arguments in calls:
            result = function(*arguments)
            results.append(result)
            if len(results) == 1:  # if a later call hangs, the earlier results are still sent
                signal.setitimer(signal.ITIMER_REAL, later_seconds)
            size += text_length(result)
            if size > BATCH_BYTES or time.monotonic() > deadline:
                break
    except BaseException as error:
        return results, error
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return results, None


def text_length(result: object) -> int:
    """The length of a result's text. If the result is a tuple, the text is its first item."""
    text = result[0] if isinstance(result, tuple) else result
    return len(text) if isinstance(text, bytes) else 0


def flush_what_was_printed() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError):  # the stream is full, or was closed
            stream.flush()


def serve(load: Callable[..., object]) -> None:
    """Answer requests on standard input.

    The first request, "load", names the log of the files that the user's code reads. It also gives
    the path of the user's file and other settings, from which `load` builds an object. Later
    requests call that object's methods.
    """
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    # The user's code may now read or print without touching the requests or the replies.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(ValueError):  # the limit is lower already
        resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE_MB * MB + 1,) * 2)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    sys.dont_write_bytecode = True
    loaded: list[object] = []
    while True:
        name, calls, later_seconds = marshal.loads(marshal.load(requests))
        if name == "load":
            ((log, path, *settings),) = calls
            note_reads(log)
            sys.path.insert(0, os.path.dirname(os.path.abspath(path)))  # for files beside it
            loaded, error = make_calls(load, [(path, *settings)], later_seconds)
            results: list[object] = [True] * len(loaded)
        else:
            results, error = make_calls(getattr(loaded[0], name), calls, later_seconds)
        flush_what_was_printed()
        cause = describe(error, path) if error else None
        reply: Any = results, cause, sum(os.times()[:4])
        replies.write(marshal.dumps(marshal.dumps(reply)))
        replies.flush()
