"""A case, and how a folder's files are paired into cases, read and saved."""

import contextlib
import itertools
import os
import re
from pathlib import Path
from typing import NamedTuple

from judge_io.files import size_of
from judge_io.problems.names import (
    ANSWER,
    INPUT,
    OUTPUT,
    Names,
    keys_of_inputs,
    may_be_a_case,
    read_names,
)
from judge_io.problems.textfile import read_saved, refuse_oversize
from judge_io.results import JudgeError

# In a Kattis package these folders test the validators, and hold no cases.
VALIDATOR_TESTS = re.compile(r"data/(in)?valid_(input|output|answer)s?")
NAMING = "name a case NAME.in and NAME.out, or move the file away if it is none"
# What `stress` calls a case that it saves. Beside a lone file, that file's name comes first.
STRESS_NAME = re.compile(r"(.*[-/])?(stress--?\d+|(middle|full)-size(-[a-z]+)+)(-\d+)*")


class Case(NamedTuple):
    name: str
    input: bytes
    answer: bytes | None = None
    file: "CaseFile | None" = None

    @property
    def is_from_stress(self) -> bool:
        return bool(STRESS_NAME.fullmatch(self.name))

    @property
    def where(self) -> str:
        return str(self.file.path) if self.file else f"the input of {self.name}"

    @property
    def where_answer(self) -> str:
        path = self.file and self.file.answer_path
        return str(path) if path else f"the answer to {self.name}"


class CaseFile(NamedTuple):
    """A case on disk. It is read when its turn comes, so only one is in memory at a time."""

    name: str
    path: Path
    answer_path: Path | None
    typed: bytes | None = None  # standard input, which can be read only once

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.typed is None else len(self.typed)

    def read(self) -> Case:
        answer = read_saved(self.answer_path) if self.answer_path else None
        text = read_saved(self.path) if self.typed is None else self.typed
        return Case(self.name, text, answer, self)


def names_under(folder: Path, prefix: str = "", above: frozenset[Path] = frozenset()) -> Names:
    """The names of the files in and below a folder, each after the subfolders that lead to it.

    Hidden files are left out. `above` holds the folders that lead here, to which a link may return.
    """
    if folder.resolve() in above:
        return {}
    try:
        entries = [folder / name for name in os.listdir(folder) if not name.startswith(".")]
    except OSError as error:
        raise JudgeError(f"no cases: cannot read {folder}: {error.strerror}") from None
    names: Names = {}
    for path, name in read_names(entries).items():
        if not path.is_dir():
            names[path] = name._replace(case=prefix + name.case, key=prefix + name.key)
        elif not VALIDATOR_TESTS.fullmatch(f"{folder.name}/{path.name}"):
            names |= names_under(path, f"{prefix}{path.name}/", above | {folder.resolve()})
    return names


def natural_order(case: CaseFile) -> tuple[bool, str]:
    """A key that sorts samples first, and then by name, with 2 before 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(20), case.name)
    return not case.name.startswith("sample"), padded


def pair_up(names: Names) -> list[CaseFile]:
    """Make cases of the files. Raise JudgeError for any that may be a case and has no place."""
    files_by_key: dict[str, dict[str, Path]] = {}
    for path, (_, key, role) in names.items():
        if role:
            first = files_by_key.setdefault(key, {}).setdefault(role, path)
            if first != path:
                raise JudgeError(f"{path} and {first.name} are the same case: rename one")
        elif may_be_a_case(path):
            raise JudgeError(f"{path} would not be judged: {NAMING}")
    cases = []
    for files in files_by_key.values():
        answer = files.get(ANSWER) or files.get(OUTPUT)
        if INPUT not in files:
            raise JudgeError(f"{answer} is an answer with no input: {NAMING}")
        for path in filter(None, (files[INPUT], answer)):
            refuse_oversize(path, size_of(path))
        cases.append(CaseFile(names[files[INPUT]].case, files[INPUT], answer))
    return sorted(cases, key=natural_order)


def files_of_cases(names: Names) -> Names:
    """Only the inputs and their answers."""
    keys = keys_of_inputs(names)
    return {path: name for path, name in names.items() if name.role and name.key in keys}


def cases_in(folder: Path, names: Names | None = None) -> list[CaseFile]:
    """The cases in and below a folder, or those that `names` gives. There must be some."""
    if cases := pair_up(names_under(folder) if names is None else names):
        return cases
    raise JudgeError(f"no cases: {folder} holds no NAME.in file")


def save_case(case: Case, folder: Path) -> Path:
    """Write the whole case or nothing, and return its input's path.

    No file is overwritten, and a case that the folder has already is not saved again.
    """
    folder.mkdir(exist_ok=True)
    names = read_names(folder.iterdir())
    with contextlib.suppress(JudgeError, OSError):  # at worst, the case is then saved twice
        for stored in pair_up(files_of_cases(names)):
            if stored.size == len(case.input) and stored.read()[1:3] == (case.input, case.answer):
                return stored.path
    taken = {name.case for name in names.values() if name.role}
    name, copies = case.name, itertools.count(2)
    while name in taken:
        name = f"{case.name}-{next(copies)}"
    with contextlib.ExitStack() as undo:
        for suffix, data in ((INPUT, case.input), (OUTPUT, case.answer)):
            if data is not None:
                with (folder / f"{name}.{suffix}").open("xb") as file:
                    undo.callback(os.unlink, file.name)
                    file.write(data)
        undo.pop_all()
    return folder / f"{name}.{INPUT}"
