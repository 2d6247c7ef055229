"""Calls a method of `Solution` once for each line of standard input, a JSON list of arguments.

It runs on the judge's Python, so it keeps to 3.5.1. Standard output carries one line for each
result and nothing else; whatever the solution prints goes to standard error.
"""

import json
import os
import sys

MISSING = "!missing "  # no JSON value starts like this


def as_line(result: object) -> str:
    try:
        return json.dumps(result)
    except (TypeError, ValueError, RecursionError):
        return "<{} {}>".format(type(result).__name__, " ".join(ascii(result).split()))


def what_is_missing(solution: object, method: str) -> str:
    if not isinstance(solution, type):
        return "there is no class Solution"
    if not callable(getattr(solution, method, None)):
        others = ", ".join(name for name in dir(solution) if not name.startswith("_"))
        return "Solution has no method {} (it has: {})".format(method, others or "none")
    return ""


def main(path: str, method: str) -> None:
    calls = sys.stdin.buffer.readlines()
    results = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    os.dup2(2, 1)
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    try:
        with open(path, "rb") as file:
            exec(compile(file.read(), path, "exec"), vars(module))
        missing = what_is_missing(getattr(module, "Solution", None), method)
        if missing:
            print(MISSING + missing, file=results)
            return
        for call in calls:
            arguments = json.loads(call.decode())
            print(as_line(getattr(module.Solution(), method)(*arguments)), file=results)
    except BaseException as error:  # SystemExit too: a method must return its answer
        import traceback

        sys.stdout.flush()
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
