"""A problem's folder and its problem.toml."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from judge_io.errors import JudgeError
from judge_io.problems.textfile import read_tidy

MAX_LIMIT = 1_000_000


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


KEYS: dict[str, tuple[Callable[[object], bool], str]] = {
    "title": (is_text, "text in quotes"),
    "url": (is_text, "text in quotes"),
    "language": (is_text, "text in quotes"),
    "time_limit": (is_limit, f"a number of seconds over 0, up to {MAX_LIMIT}"),
    "memory_limit": (is_limit, f"a number of MB over 0, up to {MAX_LIMIT}"),
    "source_limit": (is_count, "a whole number of bytes over 0"),
    "python": (is_version, 'a version in quotes, such as "3.5.1"'),
    "method": (is_name, 'a name in quotes, such as "getSteps"'),
    "arguments": (is_count, "a whole number over 0"),
}


@dataclass(frozen=True)
class Problem:
    folder: Path
    title: str = ""
    url: str = ""
    language: str = "Python 3"
    time_limit: float = 1
    memory_limit: float = 256
    source_limit: int | None = None
    python: str | None = None
    method: str | None = None
    arguments: int | None = None

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def root(self) -> Path:
        return self.folder.parent.parent

    @property
    def submission(self) -> Path:
        found = self._sources_in("solutions")
        return found[0] if found else self.root / "solutions" / f"{self.id}.py"

    @property
    def references(self) -> list[Path]:
        return self._sources_in("solutions/reference")

    def _sources_in(self, folder: str) -> list[Path]:
        paths = (self.root / folder / f"{self.id}{suffix}" for suffix in (".py", ".cpp"))
        return [path for path in paths if path.is_file()]


def load_problem(folder: Path) -> Problem:
    path = folder / "problem.toml"
    try:
        settings = tomllib.loads(read_tidy(path))
    except tomllib.TOMLDecodeError as error:
        raise JudgeError(f"{path}: {error}") from None
    for key, value in settings.items():
        if key not in KEYS:
            raise JudgeError(f"{path}: unknown key {key!r}; the keys are {', '.join(KEYS)}")
        is_valid, wanted = KEYS[key]
        if not is_valid(value):
            raise JudgeError(f"{path}: {key} must be {wanted}, not {value!r}")
    return Problem(folder, **settings)
