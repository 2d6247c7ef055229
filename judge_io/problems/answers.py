"""Making sure that an answer file which lies beside a program is the true answer."""

import filecmp
import re
from collections.abc import Iterable
from pathlib import Path

from judge_io.files import size_of
from judge_io.languages import is_source
from judge_io.problems.cases import NAMING, CaseFile
from judge_io.problems.names import ANSWER, INPUT, OUTPUT, Names, read_name
from judge_io.problems.paired_folders import role_of
from judge_io.results import JudgeError
from judge_io.text import as_text

# A quoted name that an output stream is opened on, or that a mode such as "w" follows.
WRITTEN = re.compile(
    r"""(?:ofstream\s+\w+|\.open|Writer|PrintStream)\s*[({]\s*"([^"\n]+)"
    | (?: "([^"\n]+)" | '([^'"\n]+)' ) (?=[^"'\n;]{0,20}["'][wa][bt+]*["'])""",
    re.VERBOSE,
)
REDIRECTED = re.compile(r"(?<![2&])> *([\w./-]+)")  # as in `./main < in > out`
QUOTED_WORD = re.compile(r"""["'](\w+)["']""")
ANY_ANSWER = "an answer. If it is, name it for its input, as out2.txt is for in2.txt"
WORD = re.compile(r"[^\W\d_]+|[1-9]\d*")


def written_by_sources(folder: Path) -> set[Path]:
    """The files that the folder's sources and scripts open for writing, if only in a comment."""
    written = set()
    for script in filter(Path.is_file, [*folder.glob("*.sh"), *folder.glob("[Mm]akefile")]):
        written |= {folder / name for name in REDIRECTED.findall(as_text(script.read_bytes()))}
    for source in filter(Path.is_file, filter(is_source, folder.iterdir())):
        text = as_text(source.read_bytes())
        for name in map("".join, WRITTEN.findall(text)):
            starts = QUOTED_WORD.findall(text) if name.startswith(".") else [""]  # TASK ".out"
            written |= {folder / (start + name) for start in starts}
    return written


def without_own_outputs(names: Names, folder: Path) -> Names:
    """Leave out what a source in the folder writes. A generator's file is still an input."""
    written = written_by_sources(folder)
    return {path: name for path, name in names.items() if path not in written or name.role == INPUT}


def fits(path: Path, case: CaseFile) -> bool:
    """Does the file's name have the case's own words and numbers, as ok_01.txt does for in1?"""
    wanted = set(WORD.findall(read_name(case.path).key.lower())) - {ANSWER}
    return wanted <= set(WORD.findall(path.name.lower()))


def looks_like_an_answer(path: Path) -> bool:
    """Is the file named as an answer, or does it lie in a folder that is? Polygon writes 01.a."""
    roles = {read_name(path).role, role_of(path.parent)}
    return bool(roles & {OUTPUT, ANSWER}) or path.suffix == ".a"


def refuse_strays(strays: Iterable[Path], cases: list[CaseFile]) -> None:
    """Raise JudgeError for a text file that is part of no case, and may be a true answer.

    A file is harmless if it is empty, or agrees with each answer that it might replace.
    """
    for path in filter(size_of, strays):
        if not cases and looks_like_an_answer(path):
            raise JudgeError(f"{path} is an answer with no input: {NAMING}")
        fitting = [each for each in cases if fits(path, each)]
        for case in fitting or cases:
            if not case.answer_path or not filecmp.cmp(path, case.answer_path, shallow=False):
                raise JudgeError(
                    f"{path} may be {rename_advice(case) if fitting else ANY_ANSWER}."
                    " If it is an input, call it NAME.in. If it is neither, move it away"
                )


def rename_advice(case: CaseFile) -> str:
    name = read_name(case.path).key
    if case.answer_path:
        name = f"{case.answer_path.name}, over that file"
    return f"the answer to {case.path.name}. If it is, rename it to {name}"
