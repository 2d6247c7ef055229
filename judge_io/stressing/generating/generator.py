"""Choosing a problem's generator, and drawing from it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge_io.errors import CompileError, JudgeError, UsageError
from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.problems.host import Host
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import MAX_FILE_MB, undo_editor
from judge_io.programs.preparing import Preparer
from judge_io.stressing.generating.levels import level_of
from judge_io.trial import Kind
from judge_io.units import MB

DRAFT = "the draft of generate"


class Source(NamedTuple):
    path: str
    form: str  # "function", "script" or "program"
    content: bytes | list[str]  # a function's source, or else a command

    @property
    def is_draft(self) -> bool:
        return self.path == DRAFT


class Drawn(NamedTuple):
    seed: int
    case: Case
    is_sized: bool  # `rng.size` had a part in it

    @property
    def level(self) -> int:
        return level_of(self.seed) if self.is_sized else 0


class Record(NamedTuple):
    """An input, with the draws that made it."""

    text: bytes
    draws: list[int]
    simplest: list[int]  # what each draw could at best have been


def own_source(judge: Judge) -> Source | None:
    path = judge.rules.path
    if not path or not judge.rules.has("generate"):
        return None
    return Source(str(path), "function", path.read_bytes())


def drafted_source(judge: Judge) -> Source:
    if draft := judge.kind.draft():
        return Source(DRAFT, "function", draft.encode())
    wanted = "--generator FILE, a program that takes a seed as its argument and prints an input"
    if judge.rules.path:
        example = judge.kind.example_generator()
        wanted = (
            f"a generate(rng) function in {judge.rules.path}, such as\n\n{example}\nor {wanted}"
        )
    raise JudgeError(f"stress needs {wanted}")


def file_source(judge: Judge, file: Path) -> Source:
    if file.suffix == ".py" and file.is_file():
        return Source(str(file), "script", [str(file)])
    try:  # it is not submitted, so no judge's flags apply
        program = Preparer(Problem(file.stem), judge.python, judge.runner).prepare(file)
    except CompileError as error:
        raise UsageError(f"the generator {file}: {error}") from None
    return Source(str(file), "program", list(program.command))


class Generator(Host):
    """One that is taped is slower, and can replay."""

    def __init__(self, source: Source, kind: Kind[Any], is_taped: bool = False) -> None:
        settings = (*source, kind.takes_arguments, is_taped)
        super().__init__("judge_io.stressing.generating.generator_host", settings, source.path)
        self._source, self._kind = source, kind

    def describe(self, name: str) -> str:
        is_in_rules = self._source.form == "function" and not self._source.is_draft
        return f"generate in {self._source.path}" if is_in_rules else self._source.path

    def draw_some(self, seeds: Sequence[int], shape: str | None = None) -> list[Drawn]:
        """For the first seeds, one at least. With a shape, they are of full size."""
        made = self.call_some("draw", [(seed, shape) for seed in seeds])
        return [
            Drawn(seed, Case(f"stress-{seed}", self._tidy(text, is_values)), is_sized)
            for seed, (text, is_values, is_sized) in zip(seeds, made, strict=False)
        ]

    def replay(self, seed: int, edited: list[int] | None) -> Record | None:
        """With no edited draws, those of the seed. None if the generator cannot take them."""
        made = self.call("replay", seed, edited)
        if not made or not made[0]:
            return None
        text, is_values, draws, simplest = made
        return Record(self._tidy(text, is_values), draws, simplest)

    def _tidy(self, text: bytes, is_values: bool) -> bytes:
        if not text:
            raise JudgeError(f"{self.describe('draw')} gave an empty input")
        if len(text) > MAX_FILE_MB * MB:
            raise JudgeError(
                f"{self.describe('draw')} gave over {MAX_FILE_MB} MB. At full size every rng.size"
                " is at its highest at once: does the statement limit their total?"
            )
        return self._kind.from_values(text) if is_values else undo_editor(text)
