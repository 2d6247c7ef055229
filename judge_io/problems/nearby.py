"""Which of the cases near a lone file are its own."""

import re
from pathlib import Path
from typing import NamedTuple

from judge_io.languages import is_source
from judge_io.problems.cases import (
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

CASE_FOLDERS = ("test", "tests", "testcases", "data", "in")
JUDGES_PREFIX = re.compile(r"^(uva|lintcode|p)?[-_ ]*0*(?=[1-9]\d\d)")
NUMBERED = re.compile(r"\d{3,}([a-z](?![a-z]))?")  # 1 to 99 count cases, and not problems
LETTERED = re.compile(r"[a-hj-z](?![a-z])")  # i1 is an input
WORD_END = re.compile(r"(?<=[a-z])(?![a-z])|(?<=\d)(?!\d)|$")


class Nearby(NamedTuple):
    own: list[CaseFile]
    unused: list[Path]  # what looks like a case, and is not clearly another source's
    others: list[Path]  # every input or folder of inputs that is not its own


def plain(name: str) -> str:
    return JUDGES_PREFIX.sub("", name.lower())


def problem_of(source: Path) -> str:
    """The name that its cases would start with: 562 for 562dp.py, but 1850a for 1850A.py."""
    number = NUMBERED.match(plain(source.stem))
    return number[0] if number else plain(source.stem)


def owner(case: CaseFile, problems: set[str]) -> str:
    """The longest of the problems that a case's name starts with, or ""."""
    name = plain(case.name)
    starts = {name[: end.start()] for end in WORD_END.finditer(name)}
    return max(starts & problems, key=len, default="")


def holds_inputs(folder: Path) -> bool:
    if folder.name == "in":
        return folder.with_name("out").is_dir()
    roles = (parse_name(path)[2] for _, path in files_under(folder, "", set()))
    return not (folder / "conftest.py").exists() and INPUT in roles  # pytest's are not ours


def may_be_a_case(path: Path) -> bool:
    return bool(parse_name(path)[2]) and not NOT_A_CASE.fullmatch(path.name) and is_data(path)


def cases_near(file: Path) -> Nearby:
    entries = sorted(file.parent.glob("[!.]*"))
    folders = [path for path in entries if path.name in CASE_FOLDERS and path.is_dir()]
    in_folders = [case for folder in filter(holds_inputs, folders) for case in cases_in(folder)]
    loose = list(filter(may_be_a_case, entries))
    inputs = {key for _, key, role in map(parse_name, loose) if role == INPUT}
    strays = [path for path in loose if parse_name(path)[1] not in inputs]
    beside = cases_among(("", path) for path in loose if path not in strays)
    for folder in (path for path in entries if path.is_dir() and path not in folders):
        inner = list(folder.glob("[!.]*"))
        is_of_cases = any(parse_name(path)[2] == INPUT for path in filter(may_be_a_case, inner))
        strays += [folder] if is_of_cases and not any(map(is_source, inner)) else []

    mine = problem_of(file)
    problems = {mine, *map(problem_of, filter(is_source, entries))} - ({*ROLES} - {mine})
    owners = {case: owner(case, problems) for case in in_folders + beside}
    saved = [case for case in beside if STRESS_NAME.fullmatch(case.name) and owners[case]]
    pool = in_folders or [case for case in beside if case not in saved]
    is_a_count = mine.isdecimal() and not NUMBERED.match(mine) and problems == {mine}
    own = [case for case in pool if owners[case] == mine or is_a_count]
    names = [plain(case.name) for case in pool]
    names += [] if in_folders else list(filter(NUMBERED.fullmatch, problems - {mine}))
    forms = [form for form in (NUMBERED, LETTERED) if form.fullmatch(mine)]
    has_rivals = any(form.match(name) for form in forms for name in names)
    if not own and not has_rivals and not any(map(owners.get, pool)):
        own = pool
    own = own + [case for case in saved if owners[case] == mine]
    unused = [case.path for case, its in owners.items() if case not in own and its in ("", mine)]
    others = [case.path for case in owners if case not in own] + [*filter(Path.is_dir, strays)]
    return Nearby(own, unused + strays, others)
