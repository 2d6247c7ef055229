"""Runs a problem's rules.py apart from the harness, where a crash or a hang can be contained.

A request names a function and gives a list of calls. The reply has the results of as many as
fit in a batch, and then the error that stopped it, if one did.
"""

import dis
import itertools
import marshal
import os
import random
import runpy
import signal
import sys
import time
import traceback
from collections.abc import Callable
from types import FunctionType
from typing import Any

MAX_CANDIDATES = 500
BATCH_SECONDS, BATCH_BYTES = 0.5, 1 << 22
# The module's own generator, so that one seeding serves rules that use either.
RNG: random.Random = random.random.__self__  # type: ignore[attr-defined]


def reads_answer(check: object) -> bool:
    """Does it use its third argument? If not, nobody need wait for the reference."""
    if not isinstance(check, FunctionType) or check.__code__.co_argcount < 3:
        return True
    name = check.__code__.co_varnames[2]
    operands = (instruction.argval for instruction in dis.get_instructions(check))
    return any(name in (each if isinstance(each, tuple) else (each,)) for each in operands)


def as_bytes(result: object) -> bytes:
    if not isinstance(result, str) or not result:
        raise TypeError(
            f"it returned {result!r:.60}, not text (from check or validate, None passes)"
        )
    return result.encode(errors="surrogateescape")


def adapted(rules: dict[str, Any], name: str) -> Callable[..., Any]:
    """The named function, as it looks from the harness, which deals in bytes and seeds."""

    def load(path: str) -> list[str]:
        rules.update(runpy.run_path(path, run_name="rules"))
        names = [key for key, value in rules.items() if callable(value)]
        return [*names, "check of the answer"] if reads_answer(rules.get("check")) else names

    def generate(seed: int) -> bytes:
        RNG.seed(seed)
        return as_bytes(rules[name](RNG))

    def on_texts(*texts: bytes | None) -> list[bytes] | bytes | None:
        result = rules[name](
            *[None if t is None else t.decode("utf-8", "surrogateescape") for t in texts]
        )
        if name == "shrink":
            return [as_bytes(text) for text in itertools.islice(result, MAX_CANDIDATES)]
        return None if result is None and name != "draw" else as_bytes(result)

    return load if name == "load" else generate if name == "generate" else on_texts


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename.endswith("rules.py")]
    return (f"line {lines[-1]}: " if lines else "") + f"{type(error).__name__}: {error}"


def answer(
    function: Callable[..., Any], calls: list[tuple[Any, ...]], patience: float
) -> tuple[list[Any], str | None]:
    results, size, deadline = [], 0, time.monotonic() + BATCH_SECONDS
    try:
        for arguments in calls:
            results.append(result := function(*arguments))
            if len(results) == 1:  # should a later call hang, send back those before it
                signal.setitimer(signal.ITIMER_REAL, patience)
            size += len(result or "")
            if size > BATCH_BYTES or time.monotonic() > deadline:
                break
    except BaseException as error:
        return results, describe(error)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return results, None


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The rules may print or read without touching the conversation or the report.
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    sys.dont_write_bytecode = True
    sys.set_int_max_str_digits(0)
    rules: dict[str, Any] = {}
    while True:
        name, calls, patience = marshal.loads(marshal.load(requests))
        reply = answer(adapted(rules, name), calls, patience)
        replies.write(marshal.dumps(marshal.dumps(reply)))
        replies.flush()


if __name__ == "__main__":
    main()
