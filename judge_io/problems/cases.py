"""Finding, reading and saving cases."""

import contextlib
import filecmp
import itertools
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge_io.problems.sizes import Sizes
from judge_io.problems.textfile import STANDARD_INPUT, TYPED, read_saved, refuse_oversize
from judge_io.results import JudgeError, UsageError
from judge_io.running.runner import read_part

INPUT, ANSWERS = "in", ("ans", "out")  # beside a .ans, a .out may be a solution's own output
ROLES = {"in": INPUT, "inp": INPUT, "input": INPUT, "out": "out", "output": "out"}
ROLES |= {"ans": "ans", "answer": "ans", "expected": "ans"}
PLAIN_SUFFIXES = ("", ".txt", ".a")  # for an answer in out/; a 1.log there is none
SPELLINGS = {  # of a role, and the word that each stands for
    r"(?i)expected[-_ ]?(out(put)?)(?![a-z])|out(put)?[-_ .]?expected": "expected",
    r"(?i)(^|(?<=\.))exp(?=\d*(\.txt)?$)": "expected",
    r"(?i)expected[-_ ]?in(put)?(?![a-z])|^i(?=\d+(\.txt)?$)": "in",
    r"(?i)^o(?=\d+(\.txt)?$)": "out",
    r"^(in|input|out|output)(?=[A-Z]\d*(\.txt)?$)": r"\1_",
}
SOUNDS_SURE = re.compile(  # names for a true answer; `bare_name` rules out those inside words
    r"(?i)exp(ect(ed)?)?|correct|right|ok|gold|jury|brute|naive|slow|ref(erence)?|ans(wers?)?"
    r"|std(?!out)|sol(utions?)?(?!.*out)"  # stdout.txt and sol.out are the solution's own
)
NO_PART_OF_A_NAME = re.compile(rf"{SOUNDS_SURE.pattern}|out(puts?)?|txt|[\W_]|(?<!\d)0+")
# A case's files differ only in the last such word, and in a closing .txt, which Windows hides.
CASE_FILE = re.compile(
    rf"(?ais)(.*)(?<![a-z])({'|'.join(ROLES)})(?![a-z])([^.~#]*(?:\.\d+|\.dat)*)(?:\.txt)?"
)
# All else among cases is refused, since it may be a case under a name that we do not know.
NOT_A_CASE = re.compile(
    r"""(readme|notes?|todo|statement|licen[cs]e|makefile|configure|manifest|requirements)(\.\w+)?
    | cmakelists\.txt
    | .*\.(md|html?|pdf|png|jpe?g|gif|svg|desc|hint|interaction)  # notes and pictures
    | .*\.(in|ans)\.(statement|download)  # what Kattis shows in place of a case
    | .*\.(ya?ml|toml|zip|py|pyc|cpp|cc|cxx|c|java|class|exe|h|h\.in|sh)  # settings and programs
    | .*(~|\.bak|\.orig|\.swp) | \#.*\# | thumbs\.db | desktop\.ini  # left by other tools
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
# In a Kattis package these test the validators.
VALIDATOR_TESTS = re.compile(r"data/(in)?valid_(input|output|answer)s?")
COMPILED = (b"\x7fELF", b"\xcf\xfa\xed\xfe")  # how an a.out starts, on Linux and on macOS
MOST_LOOKED_AT = 200  # files in another folder, which may be the top of a huge tree
NAMING = "name a case NAME.in and NAME.out, or move the file away if it is none"
STRESS_NAME = re.compile(r"(.*[-/])?(stress--?\d+|(middle|full)-size-[a-z]+)(-\d+)*")


class Case(NamedTuple):
    name: str
    input: bytes
    answer: bytes | None = None
    file: "CaseFile | None" = None
    sizes: Sizes | None = None  # of a generated input; empty if no size can excuse a reference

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
        if self.typed is not None:
            return Case(self.name, self.typed, None, self)
        answer = read_saved(self.answer_path) if self.answer_path else None
        return Case(self.name, read_saved(self.path), answer, self)


def case_file(name: str, path: Path, roles: dict[str, Path]) -> CaseFile:
    answer = next((roles[role] for role in ANSWERS if roles.get(role, path) != path), None)
    for file in (path, answer):
        if file and file.is_file():
            refuse_oversize(file, file.stat().st_size)
    return CaseFile(name, path, answer)


def parse_name(path: Path) -> tuple[str, str, str | None]:
    """A file's name as a case, the name that it gives to its input, and its role, if any."""
    spelled = path.name
    is_usual = spelled.endswith((".in", ".out", ".ans"))
    for spelling, word in () if is_usual else SPELLINGS.items():
        spelled = re.sub(spelling, word, spelled)
    if not (match := CASE_FILE.fullmatch(spelled)):
        return path.stem, f"{path.stem}.{INPUT}", None
    before, word, after = match.groups()
    name = before[:-1] if before.endswith(".") and not after else path.stem
    return name, before + INPUT + after, ROLES[word.lower()]


def input_keys(paths: Iterable[Path]) -> set[str]:
    """A key for each input among the files. `parse_name` gives its answer the same one."""
    return {key for _, key, role in map(parse_name, paths) if role == INPUT}


def files_under(folder: Path, prefix: str, seen: set[str]) -> Iterator[tuple[str, Path]]:
    """Each file that is not hidden, with the names of the subfolders that lead to it."""
    if (real := os.path.realpath(folder)) in seen:  # a link back up
        return
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
    except OSError as error:
        raise JudgeError(f"no cases: cannot read {folder}: {error.strerror}") from None
    for entry in entries:
        if not entry.is_dir():
            yield prefix, folder / entry.name
        elif not VALIDATOR_TESTS.fullmatch(f"{folder.name}/{entry.name}"):
            yield from files_under(folder / entry.name, f"{prefix}{entry.name}/", seen | {real})


def natural_order(name: str) -> tuple[bool, str]:
    """A key that sorts samples first, and then names, with 2 before 10."""
    return not name.startswith("sample"), re.sub(r"\d+", lambda number: number[0].zfill(20), name)


def cases_among(files: Iterable[tuple[str, Path]], given: dict[Path, str]) -> list[CaseFile]:
    """`given` has the roles of files whose names do not say."""
    found: dict[tuple[str, str], dict[str, Path]] = {}
    for prefix, path in files:
        _, key, role = parse_name(path)
        if role := given.get(path, role):
            if (twin := found.setdefault((prefix, key), {}).setdefault(role, path)) != path:
                raise JudgeError(f"{path} and {twin.name} are the same case: rename one")
        elif may_be_data(path):
            raise JudgeError(f"{path} would not be judged: {NAMING}")
    cases = []
    for (prefix, _), roles in sorted(found.items()):
        if INPUT not in roles:
            raise JudgeError(f"{min(roles.values())} is an answer with no input: {NAMING}")
        cases.append(case_file(prefix + parse_name(roles[INPUT])[0], roles[INPUT], roles))
    return sorted(cases, key=lambda case: natural_order(case.name))


def role_of(folder: Path) -> str | None:
    """A folder such as in/, Inputs/ or expected_output/ has the role of a file of that name."""
    singular = "ans" if folder.name.lower() == "ans" else folder.name.lower().removesuffix("s")
    _, key, role = parse_name(Path(singular))
    return role if key == INPUT and folder.is_dir() else None


def bare_name(path: Path) -> str:
    """What tells one case's answer from another's: 1, for out_01.txt or 1.correct."""
    return NO_PART_OF_A_NAME.sub("", path.name).lower()


def may_be_an_answer(path: Path) -> bool:
    return may_be_data(path) and bool(parse_name(path)[2] or path.suffix in PLAIN_SUFFIXES)


def has_answers(folder: Path, keys: set[str]) -> bool:
    """Does the folder answer one of these inputs, and have none of its own? A build's does not."""
    files = list(itertools.islice(folder.rglob("[!.]*"), MOST_LOOKED_AT))
    answers = (path for path in files if may_be_an_answer(path) and parse_name(path)[1] in keys)
    return any(map(is_data, answers)) and not input_keys(files)


def answers_beside(folder: Path) -> list[Path]:
    """For a folder of inputs with no answers among them, the likeliest folders for those."""
    if role_of(folder) != INPUT:
        return []
    names = {parse_name(path)[1:] for path in folder.rglob("[!.]*")}
    if any((key, INPUT) in names for key, role in names if role in ANSWERS):
        return []
    keys, siblings = {key for key, _ in names}, sorted(folder.parent.glob("*/"))
    named = [path for path in siblings if role_of(path) in ANSWERS]
    sure = [path for path in siblings if SOUNDS_SURE.search(path.name) and not bare_name(path)]
    filled = [path for path in sorted({*named, *sure}) if has_answers(path, keys)]
    return [path for path in filled if role_of(path) == "ans"] or filled or named[:1]


def answers_for(folder: Path) -> Path | None:
    """The folder of answers for in/, for a folder such as in/large/, or for `.` within one."""
    whole = Path(os.path.abspath(folder))
    for inputs in (whole, *whole.parents):
        twins = (answers / whole.relative_to(inputs) for answers in answers_beside(inputs))
        if len(found := list(filter(Path.is_dir, twins))) > 1:
            raise JudgeError(f"{found[0]} and {found[1]} may each hold the answers: move one away")
        if found:
            return found[0]
    return None


def with_the_inputs(folder: Path) -> Path:
    """Its in/, if no case may lie outside that and the answers' folder. Otherwise the folder."""
    inner = [path for path in sorted(folder.glob("[!.]*")) if path.is_dir() or may_be_data(path)]
    if len(inner) == 1 and inner[0].is_dir() and answers_beside(deeper := with_the_inputs(*inner)):
        return deeper
    rest = [path for path in inner if role_of(path) not in ANSWERS or any(path.glob("*.in"))]
    return rest[0] if len(rest) == 1 and answers_beside(rest[0]) else folder


def may_be_data(path: Path) -> bool:
    return not NOT_A_CASE.fullmatch(path.name)


def cases_between(
    inputs: list[tuple[str, Path]], answers: list[tuple[str, Path]]
) -> list[CaseFile]:
    """For in/ and out/. A name that is plain, or is on both sides, takes the role of its side."""
    uses, roles = Counter(prefix + path.name for prefix, path in inputs + answers), {}
    for role, side in ((INPUT, inputs), ("out", answers)):
        for prefix, path in side:
            is_plain = not parse_name(path)[2] and (role == INPUT or path.suffix in PLAIN_SUFFIXES)
            if may_be_data(path) and (is_plain or uses[prefix + path.name] > 1):
                roles[path] = role
    return cases_among(inputs + answers, roles)


def cases_in(folder: Path, answers: Path | None = None) -> list[CaseFile]:
    files = list(files_under(folder, "", set()))
    if answers:
        cases = cases_between(files, list(files_under(answers, "", set())))
    else:
        cases = cases_among(files, {})
    if not cases:
        raise JudgeError(f"no cases: {folder} holds no NAME.in file")
    return cases


def cases_around(folder: Path) -> list[CaseFile]:
    """For a folder that is not a problem's own, whose inputs and answers may lie apart."""
    inputs = with_the_inputs(folder)
    return cases_in(inputs, answers_for(inputs))


def refuse_rivals(cases: list[CaseFile], entries: list[Path]) -> None:
    """Beside a file such as correct_output.txt, an output.txt may be the solution's own."""
    paired = set(itertools.product(input_keys(entries), ROLES.values()))
    sure = [path for path in entries if SOUNDS_SURE.search(path.name) and may_be_data(path)]
    rivals: dict[str, list[Path]] = {}
    for path in sure:
        if parse_name(path)[1:] not in paired and is_data(path):
            rivals.setdefault(bare_name(path), []).append(path)
    for answer in filter(None, (case.answer_path for case in cases)):
        _, key, role = parse_name(answer)
        for rival in rivals.get(bare_name(answer), []) if role == "out" else ():
            if not filecmp.cmp(answer, rival, shallow=False):
                safe = CASE_FILE.sub(r"\1ans\3", key) + (".txt" if answer.suffix == ".txt" else "")
                remedy = f"give the right one the name {safe}, or move the other away"
                raise JudgeError(f"{answer} and {rival.name} may each be the answer: {remedy}")


def case_at(path: Path) -> CaseFile:
    (name, key, _), entries = parse_name(path), sorted(path.parent.iterdir())
    keys = (key, f"{name}.{INPUT}")  # input.txt may have input.out
    mates = [file for file in reversed(entries) if parse_name(file)[1] in keys]
    outputs = [file.name for file in mates if parse_name(file)[1:] == (key, "out")]
    if len(outputs) > 1 and key != f"{name}.{INPUT}":  # for NAME.in, NAME.out comes first
        raise JudgeError(f"{' and '.join(outputs)} may each be the answer to {path}: rename one")
    roles = {role: file for file in mates if (role := parse_name(file)[2]) and is_data(file)}
    case = case_file(name, path, roles)
    refuse_rivals([case], entries)
    if not case.answer_path and (answers := answers_for(path.parent)):
        twins = [("", file) for file in sorted(answers.iterdir()) if parse_name(file)[1] == key]
        return next(iter(cases_between([("", path)], twins)), case)
    return case


def is_data(path: Path) -> bool:
    """Is it neither a folder nor a compiled program?"""
    return not path.is_dir() and read_part(path, 4) not in COMPILED


def with_distinct_names(cases: list[CaseFile]) -> list[CaseFile]:
    """Where two folders use one name, each such case is called by its path."""
    uses = Counter(case.name for case in set(cases))
    return [
        case._replace(name=os.path.relpath(case.path)) if uses[case.name] > 1 else case
        for case in cases
    ]


def find_cases(own: Callable[[], list[CaseFile]], chosen: Sequence[Path]) -> list[CaseFile]:
    """The chosen files, folders and names of cases or, with none chosen, all of `own`."""
    if not chosen:
        return with_distinct_names(own())
    cases = []
    for path in chosen:
        if path == TYPED:
            cases.append(CaseFile("stdin", STANDARD_INPUT, None, read_saved(TYPED)))
            continue
        if path.exists():
            cases += cases_around(path) if path.is_dir() else [case_at(path)]
            continue
        named = [case for case in own() if case.name == str(path)]
        if not named:
            raise UsageError(f"no file {path}, and no case of that name")
        cases += named
    return with_distinct_names(cases)


def already_saved(case: Case, folder: Path) -> Path | None:
    for path in sorted(folder.glob("*.in")):
        if path.is_file() and path.stat().st_size == len(case.input):
            with contextlib.suppress(JudgeError):
                stored = case_at(path).read()
                if (stored.input, stored.answer) == (case.input, case.answer):
                    return path
    return None


def save_case(case: Case, folder: Path) -> Path:
    """Write the whole case or nothing, under a name that no file has. Return the input's path."""
    folder.mkdir(exist_ok=True)
    if earlier := already_saved(case, folder):
        return earlier
    taken = {name for name, _, role in map(parse_name, folder.iterdir()) if role}
    names = itertools.chain([case.name], (f"{case.name}-{copy}" for copy in itertools.count(2)))
    name = next(name for name in names if name not in taken)
    written = []
    try:
        for path, data in (
            (folder / f"{name}.in", case.input),
            (folder / f"{name}.out", case.answer),
        ):
            if data is not None:
                with path.open("xb") as file:
                    written.append(path)
                    file.write(data)
    except BaseException:
        for path in written:
            path.unlink()
        raise
    return written[0]
