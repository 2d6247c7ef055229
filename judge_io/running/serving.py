"""The child's side of host.py: it loads a user's file and calls its functions.

A request names a function and gives a list of calls. The reply has the results of as many as
fit in a batch, the error that stopped it, if one did, and the CPU time used so far.
"""

import contextlib
import marshal
import os
import resource
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

from judge_io.running.warm_worker import note_reads
from judge_io.text import MAX_FILE_MB, MB, clip

BATCH_SECONDS, BATCH_BYTES = 0.5, 1 << 22


class BadResult(Exception):
    """The user's code gave what cannot be used. The message is worded to follow its name."""


def describe(error: BaseException, path: str) -> str:
    """Say what went wrong, with an exception's line in the user's file or one beside it."""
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
    file = "" if own[-1].filename == path else f"{os.path.basename(own[-1].filename)}, "
    return f"crashed: {file}line {own[-1].lineno}: {text}\n  {clip(own[-1].line or '')}".rstrip()


def make_calls(
    function: Callable[..., object], calls: list[tuple[object, ...]], later_seconds: float
) -> tuple[list[object], BaseException | None]:
    results, size, deadline = [], 0, time.monotonic() + BATCH_SECONDS
    try:
        for arguments in calls:
            results.append(result := function(*arguments))
            if len(results) == 1:  # should a later call hang, send back those before it
                signal.setitimer(signal.ITIMER_REAL, later_seconds)
            size += size_of(result)
            if size > BATCH_BYTES or time.monotonic() > deadline:
                break
    except BaseException as error:
        return results, error
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return results, None


def size_of(result: object) -> int:
    """The length of a result's text, which is its first item if it is a tuple."""
    text = result[0] if isinstance(result, tuple) else result
    return len(text) if isinstance(text, bytes) else 0


def flush_what_was_printed() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with contextlib.suppress(OSError, ValueError):  # it is full, or the user's code closed it
            stream.flush()


def serve(load: Callable[..., object]) -> None:
    """Answer requests on standard input.

    The first names the log of what is read, and builds an object with `load`, from the path of
    the user's file and other settings. The rest call that object's methods.
    """
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The user's code may print or read without touching the conversation or the report.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with contextlib.suppress(ValueError):  # the limit is lower already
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
