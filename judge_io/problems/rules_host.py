"""Runs a problem's rules.py apart from the harness, where a crash or a hang can be contained."""

import itertools
import marshal
import os
import random
import runpy
import sys
import traceback
from typing import Any

MAX_CANDIDATES = 500


def call(rules: dict[str, Any], name: str, arguments: tuple[Any, ...]) -> list[str] | str | None:
    if name == "load":
        rules.update(runpy.run_path(arguments[0], run_name="rules"))
        return [key for key, value in rules.items() if callable(value)]
    if name == "generate":
        random.seed(arguments[0])  # for a generator that uses the module in place of its argument
        arguments = (random.Random(arguments[0]),)
    result = rules[name](*arguments)
    if name == "shrink":
        return [as_text(text) for text in itertools.islice(result, MAX_CANDIDATES)]
    if name in ("validate", "check") and result is None:
        return None
    return as_text(result)


def as_text(result: object) -> str:
    if not isinstance(result, str) or not result:
        raise TypeError(
            f"it returned {result!r:.60}, not text (from check or validate, None passes)"
        )
    return str(result)


def describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename.endswith("rules.py")]
    return (f"line {lines[-1]}: " if lines else "") + f"{type(error).__name__}: {error}"


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The rules may print or read without touching the conversation or the report.
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.dont_write_bytecode = True
    rules: dict[str, Any] = {}
    while True:
        name, arguments = marshal.load(requests)
        try:
            replies.write(marshal.dumps((None, call(rules, name, arguments))))
        except BaseException as error:
            replies.write(marshal.dumps((describe(error), None)))
        replies.flush()


if __name__ == "__main__":
    main()
