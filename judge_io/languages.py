"""The languages that a file may be in. Nothing else tells one by a file's suffix."""

from pathlib import Path
from typing import NamedTuple

from judge_io.results import UsageError


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...] = ()
    compiler: str = ""
    variable: str = ""  # of the environment; it names another compiler
    has_sanitizers: bool = False


PYTHON = Language("Python", (".py",))
CPP = Language("C++", (".cpp", ".cc", ".cxx"), "g++", "CXX", has_sanitizers=True)
C = Language("C", (".c",), "gcc", "CC", has_sanitizers=True)
JAVA = Language("Java", (".java",))  # it is known only so that it can be refused by name
NO_LANGUAGE = Language("an executable")
BY_SUFFIX = {suffix: each for each in (PYTHON, CPP, C, JAVA) for suffix in each.suffixes}


def is_source(file: Path) -> bool:
    return file.suffix in BY_SUFFIX


def is_refused(file: Path) -> bool:
    return BY_SUFFIX.get(file.suffix) == JAVA


def refusal_of(file: Path) -> str:
    return f"{file} is in {JAVA.name}, which is not supported: use Python, C++ or C"


def language_of(file: Path) -> Language:
    """Raise UsageError for a language that we know and cannot run."""
    if is_refused(file):
        raise UsageError(refusal_of(file))
    return BY_SUFFIX.get(file.suffix, NO_LANGUAGE)
