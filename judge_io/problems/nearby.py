"""Which of the cases near a lone file are its own."""

import re
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from judge_io.languages import is_source
from judge_io.problems.cases import (
    ANSWER_FOLDERS,
    INPUT,
    NOT_A_CASE,
    ROLES,
    STRESS_NAME,
    CaseFile,
    cases_among,
    cases_in,
    files_under,
    is_data,
    parse_name,
)

CASE_FOLDERS = ("test", "tests", "testcases", "data", *ANSWER_FOLDERS)
TOOLS = {*ROLES, "test", "gen", "sample"}  # a source of such a name is no problem's solution
NUMBERED = re.compile(r"\d{3,}([a-z](?![a-z]))?")  # 1 to 99 count cases, and not problems
LETTERED = re.compile(r"[a-hj-r](?![a-z])")  # i1 is an input, s1 a sample and t1 a test
PREFIX = re.compile(
    rf"^(uva|lintcode|p)?[-_ ]*0*(?=[1-9]\d\d)|^(input|in|sample|test)[-_. ]*(?={LETTERED.pattern})"
)
WORD_END = re.compile(r"(?<=[a-z])(?![a-z])|(?<=\d)(?!\d)|$")
MOST_LOOKED_AT = 200  # files in another folder, which may be the top of a huge tree


class Nearby(NamedTuple):
    own: list[CaseFile]
    unused: list[Path]  # what looks like a case, and is not clearly another problem's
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
    if folder.name in ANSWER_FOLDERS:
        return folder.with_name(ANSWER_FOLDERS[folder.name]).is_dir()
    return INPUT in (parse_name(path)[2] for _, path in files_under(folder, "", set()))


def may_be_a_case(path: Path) -> bool:
    is_polygons = path.suffix == ".a" and path.stem.isdecimal()  # its inputs have no suffix
    has_a_role = parse_name(path)[2] and not NOT_A_CASE.fullmatch(path.name)
    return is_polygons or bool(has_a_role and is_data(path))


def may_hold_cases(folder: Path) -> bool:
    """Not if it has a source, since it is then another problem's."""
    inner = list(islice(chain(folder.glob("[!.]*"), folder.glob("[!.]*/[!.]*")), MOST_LOOKED_AT))
    return not any(map(is_source, inner)) and any(map(may_be_a_case, inner))


def cases_near(file: Path) -> Nearby:
    entries, mine = sorted(file.parent.glob("[!.]*")), names_of(file)
    folders = [path for path in entries if path.is_dir() and not (path / "conftest.py").exists()]
    usual = [path for path in folders if path.name in CASE_FOLDERS and holds_inputs(path)]
    usual += [path for path in folders if path.name.lower() in mine and may_hold_cases(path)]
    in_folders = [case for folder in dict.fromkeys(usual) for case in cases_in(folder)]
    used = {name for path in usual for name in (path.name, ANSWER_FOLDERS.get(path.name))}
    other_folders = [path for path in folders if path.name not in used and may_hold_cases(path)]
    loose = list(filter(may_be_a_case, entries))
    inputs = {key for _, key, role in map(parse_name, loose) if role == INPUT}
    orphans = [path for path in loose if parse_name(path)[1] not in inputs or path.suffix == ".a"]
    beside = cases_among(("", path) for path in loose if path not in orphans)

    theirs = set().union(*map(names_of, filter(is_source, entries))) - TOOLS - mine
    owners = {case: owner(case, mine | theirs) for case in in_folders + beside}
    saved = [case for case in beside if STRESS_NAME.fullmatch(case.name) and owners[case]]
    pool = in_folders or [case for case in beside if case not in saved]
    forms = [form for form in (NUMBERED, LETTERED) if any(map(form.fullmatch, mine))]
    names = [plain(case.name) for case in pool]
    names += [] if in_folders else list(filter(NUMBERED.fullmatch, theirs))
    has_rivals = any(form.match(name) for form in forms for name in names)
    is_a_count = (
        file.stem.isdecimal() and not forms and not theirs
    )  # as 2.py is, with 1.in and 2.in
    own = [case for case in pool if owners[case] in mine]
    if is_a_count or not (has_rivals or any(map(owners.get, pool))):
        own = pool
    named = (case for case in beside if owners[case] in mine and case not in own)
    own = own + [case for case in named if case.answer_path or case in saved]

    others = [case for case in owners if case not in own]
    rivals = {name for name in theirs if any(form.fullmatch(name) for form in forms)}
    unused = [case.path for case in others if owners[case] not in rivals]
    unused += orphans + other_folders
    return Nearby(own, unused, [case.path for case in others] + other_folders)
