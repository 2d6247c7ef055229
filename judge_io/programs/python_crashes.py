"""Explaining a Python run that failed: where it was stopped, and what a newer Python removed."""

import re

from judge_io.problems.judges import minor_version
from judge_io.running.limits import STACK_DUMP
from judge_io.text import as_text, clip, line_at

# Modules that a solution might import, by the version of Python that dropped them.
REMOVED_MODULES = {
    "3.10": ("formatter", "parser", "symbol"),
    "3.12": ("asynchat", "asyncore", "distutils", "imp"),
    "3.13": ("audioop", "cgi", "chunk", "crypt", "pipes", "uu"),
}
ABSTRACT_CLASSES = "Callable|Hashable|Iterable|Iterator|(Mutable)?(Mapping|Sequence|Set)|Sized"
# The version that removed something, then patterns for the traceback's last line and the source.
REMOVALS = [
    ("3.8", r"'time'.*'clock'|'clock' from 'time'", ""),
    ("3.9", r"'fractions'.*'gcd'|'gcd' from 'fractions'", ""),
    ("3.9", r"NameError: name 'gcd'", r"from fractions import \*"),
    ("3.9", r"attribute '(tostring|fromstring|isAlive|setcheckinterval|(en|de)codestring)'", ""),
    ("3.10", rf"'({ABSTRACT_CLASSES})' from 'collections'", ""),
    ("3.10", rf"'collections' has no attribute '({ABSTRACT_CLASSES})'", ""),
    ("3.10", r"'float' object cannot be interpreted", r"factorial\(.*[^/]/[^/]"),
    ("3.11", r"Population must be a sequence|global flags not at the start|'getargspec'", ""),
    ("3.12", r"'float' object cannot be interpreted", r"rand(int|range)\(.*\d[e.]\d"),
    *(
        (version, rf"No module named '({'|'.join(names)})'", "")
        for version, names in REMOVED_MODULES.items()
    ),
]
LIMITED_C_RECURSION = ((3, 12), (3, 13))
FRAME = re.compile(rb'^  File "(?:.*/)?(.*)", line (\d+) in (.*)$', re.MULTILINE)
FRAMES_SHOWN = 4


def stopped_at(errors: bytes, name: str, source: bytes) -> list[str]:
    """The file's own lines in a stack dump, the innermost first. A repeated frame is given once."""
    dump = errors.rpartition(STACK_DUMP)[2] if STACK_DUMP in errors else b""
    escaped = name.encode("ascii", "backslashreplace")  # as the dump has it
    places: list[str] = []
    for file, line, function in dict.fromkeys(FRAME.findall(dump)):
        if file == escaped and len(places) < FRAMES_SHOWN:
            code = as_text(line_at(source, int(line) - 1)).strip().removeprefix("\ufeff")
            places.append(f"{name}, line {int(line)}, in {as_text(function)}: {clip(code, 100)}")
    return places


def judge_may_predate(version: str, judges_python: str | None) -> bool:
    return judges_python is None or minor_version(judges_python) < minor_version(version)


def modules_since_removed(judges_python: str) -> list[str]:
    """The modules that the judge's Python has, and that a later one dropped."""
    return [
        name
        for version, names in REMOVED_MODULES.items()
        if judge_may_predate(version, judges_python)
        for name in names
    ]


def what_is_lacking(error: str, source: str, local: str, judges_python: str | None) -> str | None:
    """What the error shows the local Python to lack, if the judge's may still have it."""
    for version, in_error, in_source in REMOVALS:
        is_lost = minor_version(version) <= minor_version(local)
        fits = re.search(in_error, error) and re.search(in_source, source)
        if is_lost and fits and judge_may_predate(version, judges_python):
            return f"this was removed in {version}"
    is_limited = minor_version(local) in LIMITED_C_RECURSION
    fits_recursion = (
        "RecursionError" in error and "setrecursionlimit" in source and "cache" in source
    )
    if is_limited and fits_recursion and judge_may_predate("3.12", judges_python):
        return "it limits recursion through lru_cache, whatever setrecursionlimit says"
    return None


def local_cause(errors: str, source: str, local: str, judges_python: str | None) -> str | None:
    """Explain a crash, if its cause is that the local Python is newer than the judge's may be."""
    last_line = errors.rstrip().rpartition("\n")[2]
    lacking = what_is_lacking(last_line, source, local, judges_python)
    if not lacking:
        return None
    judges = f"has {judges_python}" if judges_python else "may have an older one"
    return (
        f"the local Python, {local}, is the cause: {lacking}, and the judge {judges}."
        " Name an older Python with --python"
    )
