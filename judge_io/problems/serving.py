"""The child's side of host.py.

A request names a function and gives a list of calls. The reply has the results of as many as
fit in a batch, and then the error that stopped it, if one did.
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

from judge_io.units import MAX_FILE_MB, MB

BATCH_SECONDS, BATCH_BYTES = 0.5, 1 << 22


def describe(error: BaseException, path: str) -> str:
    """Name an exception and its line in the user's file."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, ModuleNotFoundError) and error.name:
        import shlex

        install = shlex.join([sys.executable, "-m", "pip", "install", error.name.partition(".")[0]])
        text += f". It runs on judge-io's own Python, so install a package with: {install}"
    return f"line {lines[-1]}: {text}" if lines else text


def answer(
    function: Callable[..., object], calls: list[tuple[object, ...]], patience: float
) -> tuple[list[object], BaseException | None]:
    results, size, deadline = [], 0, time.monotonic() + BATCH_SECONDS
    try:
        for arguments in calls:
            results.append(result := function(*arguments))
            if len(results) == 1:  # should a later call hang, send back those before it
                signal.setitimer(signal.ITIMER_REAL, patience)
            size += size_of(result)
            if size > BATCH_BYTES or time.monotonic() > deadline:
                break
    except BaseException as error:
        return results, error
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return results, None


def size_of(result: object) -> int:
    """Of its text, which comes first if it is a tuple."""
    text = result[0] if isinstance(result, tuple) else result
    return len(text) if isinstance(text, bytes) else 0


def flush_what_was_printed() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with contextlib.suppress(OSError, ValueError):  # it is full, or the user's code closed it
            stream.flush()


def serve(load: Callable[..., object]) -> None:
    """Answer requests on standard input.

    The first builds an object with `load`, from the path of the user's file and other settings.
    The rest call that object's methods.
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
        name, calls, patience = marshal.loads(marshal.load(requests))
        start = sum(os.times()[:4])
        if name == "load":
            path = calls[0][0]
            sys.path.insert(0, os.path.dirname(os.path.abspath(path)))  # for files beside it
            loaded, error = answer(load, calls, patience)
            results: list[object] = [True] * len(loaded)
        else:
            results, error = answer(getattr(loaded[0], name), calls, patience)
        flush_what_was_printed()
        cause = describe(error, path) if error else None
        reply: Any = results, cause, sum(os.times()[:4]) - start
        replies.write(marshal.dumps(marshal.dumps(reply)))
        replies.flush()
