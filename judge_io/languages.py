"""The table of languages, and which of them a file is in, by its suffix."""

from pathlib import Path
from typing import NamedTuple

from judge_io.results import UsageError


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...] = ()
    compiler: str = ""
    variable: str = ""  # the environment variable that can name another compiler
    has_sanitizers: bool = False


PYTHON = Language("Python", (".py",))
CPP = Language("C++", (".cpp", ".cc", ".cxx"), "g++", "CXX", has_sanitizers=True)
C = Language("C", (".c",), "gcc", "CC", has_sanitizers=True)
JAVA = Language("Java", (".java",))  # listed only so that a message can refuse it by name
NO_LANGUAGE = Language("an executable")
BY_SUFFIX = {suffix: each for each in (PYTHON, CPP, C, JAVA) for suffix in each.suffixes}


def is_source(file: Path) -> bool:
    return file.suffix in BY_SUFFIX


def is_refused(file: Path) -> bool:
    return BY_SUFFIX.get(file.suffix) == JAVA


def refusal_of(file: Path) -> str:
    return f"{file} is in {JAVA.name}, which is not supported: use Python, C++ or C"


def language_of(file: Path) -> Language:
    """The file's language. Raise UsageError for a language that is listed but not supported."""
    if is_refused(file):
        raise UsageError(refusal_of(file))
    return BY_SUFFIX.get(file.suffix, NO_LANGUAGE)
