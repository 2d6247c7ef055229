"""The child's side of host.py.

A request names a function and gives a list of calls. The reply has the results of as many as
fit in a batch, and then the error that stopped it, if one did.
"""

import marshal
import os
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

BATCH_SECONDS, BATCH_BYTES = 0.5, 1 << 22


def describe(error: BaseException, path: str) -> str:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    return (f"line {lines[-1]}: " if lines else "") + f"{type(error).__name__}: {error}"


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


def serve(load: Callable[..., object]) -> None:
    """The first request gives `load` the user's path, and more. It returns whom to ask the rest."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The user's code may print or read without touching the conversation or the report.
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    sys.dont_write_bytecode = True
    sys.set_int_max_str_digits(0)
    servant, path = None, ""
    while True:
        name, calls, patience = marshal.loads(marshal.load(requests))
        if name == "load":
            path = calls[0][0]
            loaded, error = answer(load, calls, patience)
            servant = loaded[0] if loaded else None
            results: list[object] = [True] * len(loaded)
        else:
            results, error = answer(getattr(servant, name), calls, patience)
        reply: Any = results, describe(error, path) if error else None
        replies.write(marshal.dumps(marshal.dumps(reply)))
        replies.flush()
