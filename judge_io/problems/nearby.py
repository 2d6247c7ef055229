"""The cases of a lone file, which is a solution that is judged where it lies.

Whatever looks like a case or an answer there is judged, is plainly another problem's, or stops the
run with JE. The exception is a scratch input, which has no answer: it is left out if the file's
cases are in a folder, or are named for the file.
"""

import re
import shlex
from itertools import chain, islice
from pathlib import Path

from judge_io.files import size_of
from judge_io.languages import is_source
from judge_io.problems.answers import looks_like_an_answer, refuse_strays, without_own_outputs
from judge_io.problems.cases import (
    STRESS_NAME,
    CaseFile,
    cases_in,
    files_of_cases,
    names_under,
    pair_up,
)
from judge_io.problems.names import (
    INPUT,
    ROLES,
    is_data,
    keys_of_inputs,
    read_names,
)
from judge_io.problems.paired_folders import (
    MOST_LOOKED_AT,
    answer_folders,
    inputs_within,
    names_around,
    role_of,
)
from judge_io.results import JudgeError

CASE_FOLDERS = ("test", "tests", "testcases", "data", "sample", "samples")
TOOLS = {*ROLES, "test", "gen", "sample"}  # a source of such a name is no problem's solution
# The two ways to label a contest's or an archive's problems.
NUMBERED = re.compile(r"\d{3,}([a-z](?![a-z]))?")  # 1 to 99 count cases, and not problems
LETTERED = re.compile(r"[a-hj-r](?![a-z])")  # i1 is an input, s1 a sample and t1 a test
# What may stand before a problem's label, as in uva100 or input_A.
PREFIX = re.compile(
    r"^(uva|lintcode|p)?[-_ ]*0*(?=[1-9]\d\d)"
    rf"|^(input|in|sample|test)([-_. ]+(?=[a-z])|(?={LETTERED.pattern}))"
)
WORD_END = re.compile(r"(?<=[^\W\d_])(?![^\W\d_])|(?<=\d)(?!\d)|(?<=[\W_])")


def without_prefix(name: str) -> str:
    return PREFIX.sub("", name.lower())


def labels_of(source: Path) -> set[str]:
    """What a source's cases may be named for: 562 for 562dp.py, and 1850a or a for 1850A.py."""
    stem = without_prefix(source.stem)
    if number := NUMBERED.match(stem):
        return {number[0], number[1] or number[0]}
    return {stem[0] if re.match(r"[a-z][-_. ]", stem) else stem}


def label_in(name: str, labels: set[str]) -> str:
    """The longest of the labels that the name starts with, as whole words, or else ""."""
    name = without_prefix(name)
    starts = {name[: end.start()] for end in WORD_END.finditer(name)}
    return max(starts & labels, key=len, default="")


class Owners:
    """Tells a lone file's cases from those of the sources beside it, by their names."""

    def __init__(self, file: Path, entries: list[Path]) -> None:
        self.mine = labels_of(file)
        self._theirs = set().union(*map(labels_of, filter(is_source, entries))) - TOOLS - self.mine
        self._forms = [form for form in (NUMBERED, LETTERED) if any(map(form.fullmatch, self.mine))]
        # The other problems of the file's contest or archive, such as B to its A.
        self.rivals = {
            name for name in self._theirs for form in self._forms if form.fullmatch(name)
        }
        # The file has a number, and so has another source: one input.txt serves them all.
        self.is_archive = any(map(NUMBERED.fullmatch, self.rivals))

    def label_of(self, name: str) -> str:
        return label_in(name, self.mine | self._theirs)

    def was_saved_for_a_source(self, name: str) -> bool:
        return bool(STRESS_NAME.fullmatch(name) and self.label_of(name))

    def is_anothers(self, name: str) -> bool:
        """Is the name plainly another source's? A2.in is not: it may be for A2.py or for A.py."""
        return self.label_of(name) in self._theirs and not label_in(name, self.mine)

    def own_among(self, cases: list[CaseFile], is_shared: bool = False) -> list[CaseFile]:
        """All the cases, unless one seems to be another problem's, as B1 does beside A.py.

        Then only those that are named for the file are its own.
        """
        named = []
        for case in cases:
            if (label := self.label_of(case.name)) in self.mine:
                named.append(case)
            elif label or any(form.match(without_prefix(case.name)) for form in self._forms):
                is_shared = True
        return named if is_shared or (named and self.rivals) else cases


def has_answer(case: CaseFile) -> bool:
    """An answer file of no bytes counts as none."""
    return bool(case.answer_path and size_of(case.answer_path))


def data_in(folder: Path) -> list[Path]:
    """The text files near a folder's top that may be cases.

    A folder that has a source has none, since it is another problem's.
    """
    inner = list(islice(chain(folder.glob("[!.]*"), folder.glob("[!.]*/[!.]*")), MOST_LOOKED_AT))
    if any(map(is_source, inner)):
        return []
    return list(filter(is_data, inner))


def is_case_folder(folder: Path, labels: set[str]) -> bool:
    """Does the folder have inputs, and a usual name for a folder of cases or the file's own?"""
    is_named_for_the_file = folder.name.lower() in labels and data_in(folder)
    if not (folder.name in CASE_FOLDERS or role_of(folder) == INPUT or is_named_for_the_file):
        return False
    if role_of(inputs := inputs_within(folder)) == INPUT:
        return bool(answer_folders(inputs))
    return bool(keys_of_inputs(names_under(folder)))


def cases_under(folders: list[Path]) -> list[CaseFile]:
    return [case for folder in folders for case in cases_in(folder, names_around(folder))]


def may_hold_answers(folder: Path, own: list[CaseFile]) -> bool:
    """Does the folder have a file that is named as an answer, or as one of the own inputs?"""
    stems = {case.path.stem for case in own}
    return any(looks_like_an_answer(path) or path.stem in stems for path in data_in(folder))


def refuse_unjudged(cases: list[CaseFile], file: Path) -> None:
    if paths := [str(case.path) for case in cases[:10]]:
        command = shlex.join(["judge-io", "run", str(file), "--input", paths[0]])
        raise JudgeError(
            f"these would not be judged, as they are not plainly the cases of {file.name}:"
            f" {', '.join(paths)}. Move them away, or choose one, as in: {command}"
        )


def cases_near(file: Path, needs_some: bool = True) -> list[CaseFile]:
    """The file's own cases. Raise JudgeError if a verdict on them would pass over any other."""
    entries = sorted(file.parent.glob("[!.]*"))
    owners = Owners(file, entries)

    # Find the cases. A folder with a conftest.py is pytest's.
    folders = [path for path in entries if path.is_dir() and not (path / "conftest.py").exists()]
    used = [folder for folder in folders if is_case_folder(folder, owners.mine)]
    in_folders = cases_under(used)
    loose = without_own_outputs(read_names(filter(is_data, entries)), file.parent)
    paired = files_of_cases(loose)
    beside = pair_up(paired)

    # Choose the file's own cases. Those that stress saved are chosen apart: they are named for a
    # source, and must not make that source look like another problem.
    saved = [case for case in beside if owners.was_saved_for_a_source(case.name)]
    unsaved = [case for case in beside if case not in saved]
    not_scratch = [case for case in unsaved if has_answer(case) or not in_folders]
    own = owners.own_among(in_folders)
    own += owners.own_among(not_scratch, owners.is_archive)
    own += owners.own_among(saved)

    # Refuse whatever else a verdict might turn on.
    if any(map(role_of, used)):  # folders such as in/, out/ and ans/ are read together
        used += filter(role_of, folders)
    unused = [each for each in folders if each not in used and not owners.is_anothers(each.name)]
    elsewhere = cases_under([folder for folder in unused if may_hold_answers(folder, own)])
    left = [case for case in in_folders + beside + elsewhere if case not in own]
    unclear = [case for case in left if not owners.is_anothers(case.name)]
    refuse_unjudged(list(filter(has_answer, unclear)), file)
    if needs_some and not own:
        refuse_unjudged(unclear or left, file)
    # A source that has no case, such as brute.py, is no other problem, so brute.txt is a stray.
    problems = owners.rivals | {owners.label_of(case.name) for case in left if case not in unclear}
    strays = [path for path in loose.keys() - paired if owners.label_of(path.name) not in problems]
    may_be_answered_by_a_stray = {*unclear, *filter(has_answer, own)}
    refuse_strays(sorted(strays), [case for case in unsaved if case in may_be_answered_by_a_stray])
    return own
