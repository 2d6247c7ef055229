"""Cases whose inputs lie in one folder and whose answers lie in another, as in in/ and out/."""

import os
from itertools import islice
from pathlib import Path

from judge_io.problems.cases import names_under
from judge_io.problems.names import (
    ANSWER,
    INPUT,
    OUTPUT,
    Names,
    is_data,
    keys_of_inputs,
    may_be_a_case,
    read_name,
    read_names,
)
from judge_io.results import JudgeError

PLAIN_SUFFIXES = ("", ".txt", ".a")  # of an answer in out/, where a 1.log is none
# Of another folder's entries. More would find deeper cases, but it may be the top of a huge tree.
MOST_LOOKED_AT = 200


def role_of(folder: Path) -> str | None:
    """A folder such as in/, Inputs/ or expected_output/ has the role of a file of that name."""
    singular = folder.name.lower()
    if singular != ANSWER:
        singular = singular.removesuffix("s")
    name = read_name(Path(singular))
    return name.role if name.key == ANSWER and folder.is_dir() else None


def may_answer(folder: Path, keys: set[str]) -> bool:
    """Does the folder have an answer for one of the keys, and no inputs of its own?"""
    names = read_names(islice(folder.rglob("[!.]*"), MOST_LOOKED_AT))
    return not keys_of_inputs(names) and any(
        name.key in keys and (name.role or path.suffix in PLAIN_SUFFIXES) and is_data(path)
        for path, name in names.items()
    )


def answer_folders(inputs: Path) -> list[Path]:
    """The folders beside a folder of inputs that may hold its answers, whatever they are called.

    There are none if it has its answers within. One named as ans/ is wins over all the others.
    """
    if role_of(inputs) != INPUT:
        return []
    names = read_names(inputs.rglob("[!.]*"))
    own_answers = {name.key for name in names.values() if name.role in (OUTPUT, ANSWER)}
    if own_answers & keys_of_inputs(names):
        return []
    keys = {name.key for path, name in names.items() if may_be_a_case(path)}
    others = sorted(set(inputs.parent.glob("[!.]*/")) - {inputs})
    filled = [folder for folder in others if may_answer(folder, keys)]
    named = [folder for folder in others if role_of(folder) in (OUTPUT, ANSWER)]
    return [folder for folder in filled if role_of(folder) == ANSWER] or filled or named[:1]


def answers_for(folder: Path) -> Path | None:
    """The folder of answers for in/, for a folder such as in/large/, or for `.` within one."""
    folder = Path(os.path.abspath(folder))
    for inputs in (folder, *folder.parents):
        below = folder.relative_to(inputs)
        if found := [each for each in answer_folders(inputs) if (each / below).is_dir()]:
            if found[1:] or not role_of(found[0]):
                raise JudgeError(
                    f"{' or '.join(map(str, found))} may hold the answers to {inputs.name}:"
                    f" rename the right folder to {ANSWER}, and move any other away"
                )
            return found[0] / below
    return None


def inputs_within(folder: Path) -> Path:
    """If the folder holds only an inputs folder and its answers, however deep, return the first.

    Otherwise return the folder itself.
    """
    rest = [
        path
        for path in folder.glob("[!.]*")
        if (path.is_dir() or may_be_a_case(path))
        and (role_of(path) not in (OUTPUT, ANSWER) or any(path.glob("*.in")))
    ]
    if len(rest) == 1 and answer_folders(inputs := inputs_within(rest[0])):
        return inputs
    return folder


def names_between(inputs: Path, answers: Path) -> Names:
    """The names of the files in both folders. A file takes its role from its folder."""
    names = {
        path: name._replace(role=INPUT)
        for path, name in names_under(inputs).items()
        if may_be_a_case(path)
    }
    for path, name in names_under(answers).items():
        has_twin = inputs / path.relative_to(answers) in names
        is_plain = not name.role and path.suffix in PLAIN_SUFFIXES and may_be_a_case(path)
        names[path] = name._replace(role=OUTPUT) if has_twin or is_plain else name
    return names


def names_around(folder: Path) -> Names:
    """The names of the files that a folder's cases are made of, wherever its answers lie."""
    inputs = inputs_within(folder)
    answers = answers_for(inputs)
    return names_between(inputs, answers) if answers else names_under(inputs)
