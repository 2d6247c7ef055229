"""What a file's name says about it: whether it is an input or an answer, and of which case."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge_io.problems.textfile import is_text

# A file's role. An OUTPUT is the answer only if there is no ANSWER, as it may be a solution's own.
INPUT, OUTPUT, ANSWER = "in", "out", "ans"
ROLES = {
    "in": INPUT,
    "inp": INPUT,
    "input": INPUT,
    "out": OUTPUT,
    "output": OUTPUT,
    "ans": ANSWER,
    "answer": ANSWER,
    "expected": ANSWER,
}
# Other ways to write a role, and the word that each is read as.
SPELLINGS = {
    r"(?i)expected[-_ ]?(out(put)?)(?![a-z])|out(put)?[-_ .]?expected": "expected",
    r"(?i)(^|(?<=\.))exp(?=\d*(\.txt)?$)": "expected",
    r"(?i)expected[-_ ]?in(put)?(?![a-z])|^i(?=\d+(\.txt)?$)": "in",
    r"(?i)^o(?=\d+(\.txt)?$)": "out",
    r"^(in|input|out|output)(?=[A-Z]\d*(\.txt)?$)": r"\1_",
}
# A case's files differ only in the last word for a role, and in a .txt, which Windows hides.
CASE_FILE = re.compile(
    rf"(?ais)(.*)(?<![a-z])({'|'.join(ROLES)})(?![a-z])([^.~#]*(?:\.\d+|\.dat)*)(?:\.txt)?"
)
# Any other file among cases is refused, so what this list lacks can cause no wrong verdict.
NOT_A_CASE = re.compile(
    r"""(readme|notes?|todo|statement|licen[cs]e|makefile|configure|manifest|requirements)(\.\w+)?
    | cmakelists\.txt
    | .*\.(md|html?|pdf|png|jpe?g|gif|svg|desc|hint|interaction)  # notes and pictures
    | .*\.(in|ans)\.(statement|download)  # what Kattis shows in place of a case
    | .*\.(ya?ml|toml|zip)  # settings and archives
    | .*\.(py|pyc|cpp|cc|cxx|c|java|class|exe|h|hpp|h\.in|sh|js|go|rs|kt|cs|rb|pas)  # programs
    | .*(~|\.bak|\.orig|\.swp|zone\.identifier) | \#.*\# | thumbs\.db | desktop\.ini  # litter
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)


class Name(NamedTuple):
    """How a file's name is read."""

    case: str  # what the case is called, if this file is its input
    key: str  # the same for all the files of one case; it is a name that the answer may have
    role: str | None = None


Names = dict[Path, Name]


def may_be_a_case(path: Path) -> bool:
    """Is the file's name anything but that of a note, a program, a setting or a backup?"""
    return not NOT_A_CASE.fullmatch(path.name)


def is_data(path: Path) -> bool:
    """Is it a text file that may be part of a case?"""
    return may_be_a_case(path) and is_text(path)


def read_name(path: Path, uses_spellings: bool = True) -> Name:
    text = path.name
    if uses_spellings and path.suffix[1:] not in (INPUT, OUTPUT, ANSWER):
        for spelling, word in SPELLINGS.items():
            text = re.sub(spelling, word, text)
    if not (match := CASE_FILE.fullmatch(text)):
        return Name(path.stem, f"{path.stem}.{ANSWER}")
    before, word, after = match.groups()
    role_is_the_suffix = before.endswith(".") and not after
    case = before[:-1] if role_is_the_suffix else path.stem
    return Name(case, before + ANSWER + after, ROLES[word.lower()])


def read_names(paths: Iterable[Path]) -> Names:
    """Read the names of files that lie in one folder.

    Where SPELLINGS would make two inputs one case, as it would input.txt and expected_input.txt,
    the names of that case's files are read as they stand.
    """
    names = {path: read_name(path) for path in sorted(paths)}
    inputs = Counter(
        name.key for path, name in names.items() if name.role == INPUT and path.is_file()
    )
    for path, name in names.items():
        if inputs[name.key] > 1:
            names[path] = read_name(path, uses_spellings=False)
    return names


def keys_of_inputs(names: Names) -> set[str]:
    return {name.key for name in names.values() if name.role == INPUT}
