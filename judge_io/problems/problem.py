"""Finding a problem's folder, and reading its problem.toml."""

import glob
import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge_io.languages import BY_SUFFIX, is_source
from judge_io.problems.cases import CaseFile, cases_in
from judge_io.problems.chosen import find_cases
from judge_io.problems.judges import JUDGES, JudgeProfile, minor_version
from judge_io.problems.nearby import cases_near
from judge_io.problems.signature import parse_signature
from judge_io.problems.textfile import read_saved, utf8
from judge_io.results import JudgeError, UsageError
from judge_io.running.child_process import PACKAGE

# A wheel carries the problems inside the package; a clone has them beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
MAX_LIMIT = 1_000_000
STUB_LINE = b'raise NotImplementedError("print the answer to "'  # `new` writes this
DEEP = "deep"  # the value of any_order that lets inner lists be in any order too
Test = Callable[[object], object]


def is_text(value: object) -> bool:
    return isinstance(value, str)


def is_limit(value: object) -> bool:
    return isinstance(value, int | float) and value is not True and 0 < value <= MAX_LIMIT


def is_count(value: object) -> bool:
    return type(value) is int and value > 0


def is_name(value: object) -> bool:
    return isinstance(value, str) and value.isidentifier()


def is_version(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"3\.[0-9]+(\.[0-9]+)?", value))


def is_tolerance(value: object) -> bool:
    """A tolerance must be under 1, or 0 would match every number."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1


def is_judge(value: object) -> bool:
    return isinstance(value, str) and value.lower() in JUDGES


def list_of(test: Callable[[str], object]) -> Test:
    return lambda items: isinstance(items, list) and all(is_text(x) and test(x) for x in items)


# Each key of problem.toml, with a test of its value and the words for what the value must be.
KEYS: dict[str, tuple[Test, str]] = {
    "title": (is_text, "text in quotes"),
    "url": (is_text, "text in quotes"),
    "language": (is_text, "text in quotes"),
    "time_limit": (is_limit, f"a number of seconds over 0, up to {MAX_LIMIT}"),
    "memory_limit": (is_limit, f"a number of MB over 0, up to {MAX_LIMIT}"),
    "source_limit": (is_count, "a whole number of bytes over 0"),
    "python": (is_version, 'a version in quotes, such as "3.5.1"'),
    "judge": (is_judge, " or ".join(f'"{name}"' for name in JUDGES)),
    "tolerance": (is_tolerance, "at least 0 and under 1, such as 1e-6"),
    "any_order": (
        lambda value: isinstance(value, bool) or value == DEEP,
        f'true, false or "{DEEP}"',
    ),
    "class": (is_name, 'a name in quotes, such as "LRUCache"'),
    "method": (is_name, 'a name in quotes, such as "getSteps"'),
    "arguments": (is_count, "a whole number over 0"),
    "signatures": (list_of(parse_signature), 'a list such as ["depth(root: TreeNode) -> int"]'),
    "helpers": (list_of(is_name), "a list of the names of classes"),
    "in_place": (lambda value: isinstance(value, bool), "true or false"),
    "promise": (is_text, "text in quotes"),
    "checker": (is_text, 'a path in quotes, such as "check.cpp"'),
}


def is_stub(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1000)
    return not start.strip() or STUB_LINE in start


def judge_named_by(name: str) -> str | None:
    return next((judge for judge in JUDGES if name.lower().startswith(judge)), None)


@dataclass(frozen=True)
class Problem:
    id: str
    folder: Path | None = None  # None for a file that is judged on the cases beside it
    profile: JudgeProfile = field(default_factory=JudgeProfile)
    title: str = ""
    url: str = ""
    promise: str = ""  # what the statement promises of an input, and `validate` cannot test
    language: str = JudgeProfile().language
    time_limit: float = JudgeProfile().time_limit
    memory_limit: float = JudgeProfile().memory_limit
    source_limit: int | None = None
    python: str | None = None
    tolerance: float | None = None
    any_order: bool | str = False
    class_name: str | None = None
    method: str | None = None
    arguments: int | None = None
    signatures: Sequence[str] = ()
    helpers: Sequence[str] = ()
    in_place: bool = False
    reference: Path | None = None  # from --reference, in place of the files in solutions/reference/
    checker: Path | None = None  # a program in testlib's convention
    lone_file: Path | None = None  # a file given with no PROBLEM, whose nearby cases count

    @property
    def root(self) -> Path:
        """The kit that holds the problem."""
        return self.folder.parent.parent if self.folder else Path.cwd()

    @property
    def cases_folder(self) -> Path:
        return self.root / "fixtures" / self.id / "cases"

    def own_cases(self) -> list[CaseFile]:
        cases = cases_in(self.cases_folder) if self.folder else []
        if self.lone_file:
            cases += cases_near(self.lone_file, needs_some=not cases)
        return cases

    def cases(self, chosen: Sequence[Path] = ()) -> list[CaseFile]:
        """The cases in the chosen files, folders and names. With none chosen, all the cases."""
        if cases := find_cases(self.own_cases, chosen):
            return cases
        raise UsageError("no cases: put NAME.in and NAME.out beside the file, or in test/ or data/")

    @property
    def rules_file(self) -> Path | None:
        return self.folder and self.folder / "rules.py"

    @property
    def submissions(self) -> list[Path]:
        """The problem's files in solutions/, the one to judge first.

        A file that is empty, or still as `new` wrote it, counts only if there is no other.
        """
        found = self._sources_in("solutions")
        written = [path for path in found if not is_stub(path)]
        return written or found[:1] or [self.root / "solutions" / f"{self.id}.py"]

    @property
    def submission(self) -> Path:
        return self.submissions[0]

    @property
    def references(self) -> list[Path]:
        if self.reference:
            return [self.reference]
        return self._sources_in("solutions/reference")

    @property
    def further_references(self) -> list[Path]:
        """The references that are named ID.NAME.ext."""
        if self.reference or not self.folder:
            return []
        found = self.root.glob(f"solutions/reference/{glob.escape(self.id)}.*.*")
        return sorted(filter(is_source, found))

    @property
    def all_references(self) -> list[Path]:
        return self.references + self.further_references

    def is_thin_margin(self, cpu_seconds: float) -> bool:
        return cpu_seconds > self.time_limit / 2

    def may_predate(self, version: tuple[int, int]) -> bool:
        """May the judge's Python be older than this version?"""
        return minor_version(self.python) < version if self.python else self.profile.python_unknown

    def _sources_in(self, folder: str) -> list[Path]:
        if not self.folder:  # a file with no problem folder is in no kit
            return []
        paths = (self.root / folder / f"{self.id}{suffix}" for suffix in BY_SUFFIX)
        return [path for path in paths if path.is_file()]


def problem_from(name: str, folder: Path | None, settings: dict[str, Any]) -> Problem:
    """Make a problem from the keys of a problem.toml, over the defaults of its judge."""
    profile = JUDGES.get(settings.get("judge", "").lower(), JudgeProfile())
    fields = {key: value for key, value in profile._asdict().items() if key in KEYS}
    fields |= {key: value for key, value in settings.items() if key not in ("judge", "class")}
    class_name = settings.get("class", "Solution" if "method" in settings else None)
    return Problem(name, folder, profile, class_name=class_name, **fields)


def load_problem(folder: Path, **overrides: object) -> Problem:
    path = folder / "problem.toml"
    try:
        settings = tomllib.loads(utf8(read_saved(path), str(path)))
    except tomllib.TOMLDecodeError as error:
        raise JudgeError(f"{path}: {error}") from None
    for key, value in settings.items():
        if key not in KEYS:
            raise JudgeError(f"{path}: unknown key {key!r}; the keys are {', '.join(KEYS)}")
        is_valid, wanted = KEYS[key]
        if not is_valid(value):
            raise JudgeError(f"{path}: {key} must be {wanted}, not {value!r}")
    if settings.get("in_place") and "method" not in settings:
        raise JudgeError(f"{path}: in_place needs a method")
    if settings.get("any_order") == DEEP and not settings.keys() & {"method", "class"}:
        raise JudgeError(
            f'{path}: any_order = "{DEEP}" is for a returned list; for lines, use true'
        )
    if "checker" in settings and "checker" not in overrides:
        settings["checker"] = folder / settings["checker"]
        if not settings["checker"].is_file():
            raise JudgeError(f"{path}: the checker {settings['checker']} is not a file")
    return problem_from(folder.name, folder, settings | overrides)


def problem_folders(root: Path) -> list[Path]:
    """The folders of a kit's problems, even those with no problem.toml.

    Other projects have a fixtures/ too, so a kit must have a solutions/ or some problem.toml.
    """
    if not (root / "solutions").is_dir() and not any(root.glob("fixtures/*/problem.toml")):
        return []
    signs = ("problem.toml", "cases", "rules.py")
    return sorted({path.parent for sign in signs for path in root.glob(f"fixtures/*/{sign}")})


def local_kits() -> list[Path]:
    """The folders at or above the current one that hold a problem, nearest first."""
    here = Path.cwd()
    return [root for root in (here, *here.parents) if problem_folders(root)]


def is_local(root: Path) -> bool:
    """Is this kit the user's own, so that we may write in it?"""
    return root in local_kits() and PACKAGE not in root.parents


def known_problems() -> dict[str, Path]:
    roots = [*local_kits(), BUNDLED]
    return {folder.name: folder for root in reversed(roots) for folder in problem_folders(root)}


def find_folders(name: str | None) -> list[Path]:
    """The named problem's folder or, with no name, those of every problem in the nearest kit."""
    if name is None:
        return problem_folders([*local_kits(), BUNDLED][0])
    known = known_problems()
    if name not in known:
        raise UsageError(f"no problem {name!r}; the problems are {', '.join(sorted(known))}")
    return [known[name]]
