"""Which of the cases near a lone file are its own."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from judge_io.languages import is_source
from judge_io.problems.cases import (
    INPUT,
    MOST_LOOKED_AT,
    PLAIN_SUFFIXES,
    ROLES,
    STRESS_NAME,
    CaseFile,
    answers_beside,
    cases_among,
    cases_around,
    files_under,
    input_keys,
    is_data,
    may_be_data,
    parse_name,
    refuse_rivals,
    role_of,
    with_the_inputs,
)
from judge_io.running.runner import size_of

CASE_FOLDERS = ("test", "tests", "testcases", "data")
TOOLS = {*ROLES, "test", "gen", "sample"}  # a source of such a name is no problem's solution
NUMBERED = re.compile(r"\d{3,}([a-z](?![a-z]))?")  # 1 to 99 count cases, and not problems
LETTERED = re.compile(r"[a-hj-r](?![a-z])")  # i1 is an input, s1 a sample and t1 a test
PREFIX = re.compile(
    r"^(uva|lintcode|p)?[-_ ]*0*(?=[1-9]\d\d)"
    rf"|^(input|in|sample|test)([-_. ]+(?=[a-z])|(?={LETTERED.pattern}))"
)
WORD_END = re.compile(r"(?<=[^\W\d_])(?![^\W\d_])|(?<=\d)(?!\d)|(?<=[\W_])")


class Nearby(NamedTuple):
    own: list[CaseFile]
    # What looks like a case, and is not clearly another problem's. It is looked for when asked.
    unused: Iterator[Path]
    others: list[Path]  # every input or folder of inputs that is not its own


def plain(name: str) -> str:
    return PREFIX.sub("", name.lower())


def names_of(source: Path) -> set[str]:
    """What its cases' names may start with: 562 for 562dp.py, and 1850a or a for 1850A.py."""
    stem = plain(source.stem)
    if number := NUMBERED.match(stem):
        return {number[0], number[1] or number[0]}
    return {stem[0] if re.match(r"[a-z][-_. ]", stem) else stem}


def owner(case: CaseFile, names: set[str]) -> str:
    """The longest of the names that a case's starts with, or ""."""
    name = plain(case.name)
    return max(
        {name[: end.start()] for end in WORD_END.finditer(name)} & names, key=len, default=""
    )


def holds_inputs(folder: Path) -> bool:
    if folder.name not in CASE_FOLDERS and role_of(folder) != INPUT:
        return False
    if role_of(inputs := with_the_inputs(folder)) == INPUT:
        return bool(answers_beside(inputs))
    return INPUT in (parse_name(path)[2] for _, path in files_under(folder, "", set()))


def may_be_a_case(path: Path) -> bool:
    is_polygons = path.suffix == ".a" and path.stem.isdecimal()  # its inputs have no suffix
    has_a_role = parse_name(path)[2] and may_be_data(path)
    return is_polygons or bool(has_a_role and is_data(path))


def may_hold_cases(folder: Path) -> bool:
    """Not if it has a source, since it is then another problem's."""
    inner = list(islice(chain(folder.glob("[!.]*"), folder.glob("[!.]*/[!.]*")), MOST_LOOKED_AT))
    has_cases = INPUT in map(role_of, (folder, *inner)) or any(map(may_be_a_case, inner))
    return has_cases and not any(map(is_source, inner))


def find_near(file: Path, entries: list[Path]) -> tuple[list[CaseFile], list[CaseFile], list[Path]]:
    """The cases in the usual folders, those beside the file, and what only looks like cases."""
    folders = [path for path in entries if path.is_dir() and not (path / "conftest.py").exists()]
    usual = list(filter(holds_inputs, folders))
    named = [path for path in folders if path.name.lower() in names_of(file)]
    usual += [path for path in named if path not in usual and may_hold_cases(path)]
    used = {*usual, *chain.from_iterable(map(answers_beside, usual))}
    loose = list(filter(may_be_a_case, entries))
    inputs = input_keys(loose)
    strays = [path for path in loose if parse_name(path)[1] not in inputs or path.suffix == ".a"]
    beside = cases_among((("", path) for path in sorted(set(loose) - set(strays))), {})
    strays += [path for path in folders if path not in used and may_hold_cases(path)]
    return [case for folder in usual for case in cases_around(folder)], beside, strays


def namesakes(cases: list[CaseFile], entries: list[Path]) -> Iterator[Path]:
    """What may be their answers under a name that we do not know, such as 2.res or slow.txt."""
    stems = {case.path.stem for case in cases}
    suffixes = PLAIN_SUFFIXES if {case.path for case in cases} & set(entries) else ()
    paths = (path for case in cases for path in (case.path, case.answer_path) if path)
    used = {Path(os.path.abspath(each)) for path in paths for each in (path, *path.parents)}
    for entry in (each for each in entries if Path(os.path.abspath(each)) not in used):
        files = [entry, *islice(entry.glob("[!.]*"), MOST_LOOKED_AT)]
        alike = [path for path in files if path.stem in stems]
        alike += [entry] if entry.suffix in suffixes else []
        if any(map(is_data, filter(may_be_data, alike))) and not any(map(is_source, files)):
            yield entry


def cases_near(file: Path) -> Nearby:
    entries, mine = sorted(file.parent.glob("[!.]*")), names_of(file)
    in_folders, beside, strays = find_near(file, entries)
    theirs = set().union(*map(names_of, filter(is_source, entries))) - TOOLS - mine
    owners = {case: owner(case, mine | theirs) for case in in_folders + beside}
    saved = {case for case in beside if STRESS_NAME.fullmatch(case.name) and owners[case]}
    pool = in_folders or [case for case in beside if case not in saved]

    # It takes all, unless there is a sign of another problem, such as B to an A, or 101 to a 100.
    forms = [form for form in (NUMBERED, LETTERED) if any(map(form.fullmatch, mine))]
    rivals = {name for name in theirs if any(form.fullmatch(name) for form in forms)}
    own = [case for case in pool if owners[case] in mine]
    names = [plain(case.name) for case in pool if owners[case] not in mine]
    signs = (
        any(owners[case] in theirs for case in pool),
        any(form.match(name) for form in forms for name in names),
        not in_folders and any(map(NUMBERED.fullmatch, rivals)),  # one input.txt for an archive
    )
    taken = dict.fromkeys(own if any(signs) else pool)
    for case in (each for each in beside if owners[each] in mine):
        if case in saved or (case.answer_path and size_of(case.path)):
            taken[case] = None

    # The rest are listed, unless they are plainly such a problem's.
    others = sorted((case for case in owners if case not in taken), key=owners.__getitem__)
    unused = [case.path for case in others if owners[case] not in rivals] + strays
    known = {*unused, *(path for case in others for path in (case.path, case.answer_path))}
    alike = (path for path in namesakes(list(taken), entries) if path not in known)
    refuse_rivals([case for case in beside if case in taken], entries)
    stray_folders = list(filter(Path.is_dir, strays))
    return Nearby(list(taken), chain(unused, alike), [case.path for case in others] + stray_folders)
