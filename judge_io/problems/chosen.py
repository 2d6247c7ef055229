"""The cases that the user chose with --input."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from judge_io.problems.answers import fits, refuse_strays, without_own_outputs
from judge_io.problems.cases import CaseFile, cases_in, files_of_cases, pair_up
from judge_io.problems.names import ANSWER, INPUT, OUTPUT, is_data, read_names
from judge_io.problems.paired_folders import answers_for, names_around, names_between
from judge_io.problems.textfile import STANDARD_INPUT, TYPED, is_text, read_saved
from judge_io.results import UsageError


def case_at(path: Path) -> CaseFile:
    """The case whose input is this file, whatever the file is called."""
    names = read_names({path, *path.parent.iterdir()})
    if answers := answers_for(path.parent):
        names |= names_between(path.parent, answers)
    own = names[path] = names[path]._replace(role=INPUT)
    names = without_own_outputs(names, path.parent)
    files = {path: own}
    for file, name in names.items():
        has_its_name = name.key in (own.key, f"{own.case}.{ANSWER}")  # input.txt may have input.out
        if has_its_name and name.role in (OUTPUT, ANSWER) and is_text(file):
            files[file] = name._replace(key=own.key)
    (case,) = pair_up(files)
    if not answers and case.answer_path and files[case.answer_path].role == OUTPUT:
        strays = sorted(names.keys() - files_of_cases(names | files))
        refuse_strays((file for file in strays if fits(file, case) and is_data(file)), [case])
    return case


def cases_chosen_by(path: Path, own: Callable[[], list[CaseFile]]) -> list[CaseFile]:
    """`path` is a file, a folder, standard input, or the name of one of the problem's own cases."""
    if path == TYPED:
        return [CaseFile("stdin", STANDARD_INPUT, None, read_saved(TYPED))]
    if path.is_dir():
        return cases_in(path, without_own_outputs(names_around(path), path))
    if path.exists():
        return [case_at(path)]
    if named := [case for case in own() if case.name == str(path)]:
        return named
    raise UsageError(f"no file {path}, and no case of that name")


def find_cases(own: Callable[[], list[CaseFile]], chosen: Sequence[Path]) -> list[CaseFile]:
    """The chosen cases or, with none chosen, all that `own` returns.

    Cases that have the same name are called by their paths.
    """
    cases = [case for path in chosen for case in cases_chosen_by(path, own)] or own()
    uses = Counter(case.name for case in set(cases))
    return [
        case._replace(name=os.path.relpath(case.path)) if uses[case.name] > 1 else case
        for case in cases
    ]
