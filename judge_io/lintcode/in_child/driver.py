"""The driver: a script that loads a solution's class and calls its methods.

Its arguments are the solution's path, and settings in JSON. Each line of standard input is a call,
[name, arguments], or is empty to start another case. Standard output carries one line for each
result, so whatever the solution prints goes to standard error.
"""

import io
import json
import marshal
import os
import sys
import time

if False:
    from typing import Any

MISSING = "!missing "  # starts the line that reports a missing class or method; it is not JSON
OWN_TIME = "\0the driver's seconds: {:f}\0"  # running/limits.py takes them off the run's time
PYC_HEADER_BYTES = 16
ESCAPED_TAG = '{"\\u0000":'  # how a structure starts in JSON: see TAG in structures.py
COMPILED = {}  # type: dict[str, Any]  # so that a warm worker compiles each file once


def run_file(path: str, name: str, scope: "dict[str, Any]") -> "dict[str, Any]":
    """Run a file as the module `name`, with `scope` among its globals, and return the globals."""
    if path not in COMPILED:
        with open(path, "rb") as file:
            if path.endswith(".pyc"):
                COMPILED[path] = marshal.loads(file.read()[PYC_HEADER_BYTES:])
            else:
                COMPILED[path] = compile(file.read(), path, "exec")
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(scope, __file__=path)
    exec(COMPILED[path], vars(module))
    return vars(module)


def load_sibling(name: str) -> "Any":
    """Import a module from this script's folder, which -I keeps off the path."""
    if name not in sys.modules:
        run_file(os.path.join(os.path.dirname(__file__), name + ".py"), name, {})
    return sys.modules[name]


def plain_name(name: str) -> str:
    """A spelling that is the same for getSteps, get_steps and "get steps"."""
    return "".join(filter(str.isalnum, name)).lower()


def find_method(owner: type, name: str, either_case: bool) -> str:
    if callable(getattr(owner, name, None)):
        return name
    names = [each for each in dir(owner) if each[:2] != "__" and callable(getattr(owner, each))]
    for each in names:
        if either_case and plain_name(each) == plain_name(name):
            return each
    others = ", ".join(names) or "none"
    raise LookupError("{} has no method {} (it has: {})".format(owner.__name__, name, others))


def as_line(result: object) -> str:
    try:
        return json.dumps(result)
    except (TypeError, ValueError, RecursionError):
        return str(load_sibling("structures").dump(result))


class Stopwatch:
    """Adds up the CPU time of the solution's own code."""

    seconds = 0.0

    def call(self, function: "Any", *arguments: "Any") -> "Any":
        start = time.process_time()
        try:
            return function(*arguments)
        finally:
            self.seconds += time.process_time() - start


def make_calls(path: str, settings: "dict[str, Any]", results: "Any", stopwatch: Stopwatch) -> None:
    scope = {name: each for name, each in vars(load_sibling("lintcode")).items() if name[0] != "_"}
    scope.update({name: __import__(name) for name in settings["modules"]})
    # The calls are read after the solution has loaded, so that a warm worker can load it once.
    calls = sys.stdin
    sys.stdin = io.StringIO()
    scope = stopwatch.call(run_file, path, "solution", scope)
    sys.stdin = calls
    owner = scope.get(settings["class"])
    instance = None
    for line in calls.buffer.read().decode().splitlines():
        if not line:
            instance = None
            continue
        if ESCAPED_TAG in line:
            name, arguments = load_sibling("structures").load(line, scope)
        else:
            name, arguments = json.loads(line)
        try:
            if not isinstance(owner, type):
                raise LookupError("there is no class " + settings["class"])
            name = find_method(owner, name, settings["either case"])
        except LookupError as missing:
            print(MISSING + str(missing), file=results)
            return
        if name == "__init__":
            instance = stopwatch.call(owner, *arguments)
            result = None
        else:
            if instance is None or settings["fresh instance"]:
                instance = stopwatch.call(owner)
            result = stopwatch.call(getattr(instance, name), *arguments)
        if settings["in place"]:
            if result is not None and result is not arguments[0]:
                print("(what it returned is ignored: problem.toml has in_place)", file=sys.stderr)
            result = arguments[0]
        print(as_line(result), file=results)


def main() -> None:
    start = time.process_time()
    stopwatch = Stopwatch()
    with open(os.dup(1), "w", buffering=1, encoding="utf-8") as results:
        os.dup2(2, 1)
        try:
            make_calls(sys.argv[1], json.loads(sys.argv[2]), results, stopwatch)
        except BaseException as error:  # SystemExit too: a method must return its answer
            import traceback

            sys.stdout.flush()
            frames = error.__traceback__
            while frames and frames.tb_frame.f_globals is globals():  # hide the driver's frames
                frames = frames.tb_next
            traceback.print_exception(type(error), error, frames)
            sys.exit(1)
        finally:
            own_seconds = time.process_time() - start - stopwatch.seconds
            os.write(2, OWN_TIME.format(max(0.0, own_seconds)).encode())


if __name__ == "__main__":
    main()
