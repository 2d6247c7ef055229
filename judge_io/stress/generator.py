"""Choosing a generator, and drawing inputs from it. generator_host.py runs it."""

import ast
import importlib.util
import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from judge_io.judge import Judge
from judge_io.problems.textfile import undo_editor
from judge_io.results import JudgeError, UsageError, UserCodeOverLimit
from judge_io.running.host import Host
from judge_io.stress.recipes import Drawn, Place, Recipe, small_recipe

TIGHT_DRAFT, LOOSE_DRAFT = "the draft of generate", "the loose draft of generate"
# A rung ends once its inputs have cost so many numbers. So where inputs are cheap it has many,
# and where they are large it has one.
SMALL_RUNG_COST, LARGE_RUNG_COST = 500_000, 20_000
# A generator that uses its seed gives a new input at least so often, in so many seeds in a row.
FEWEST_CHANGES, SEEDS_FOR_VARIETY, FEWEST_SEEDS = 5, 200, 20


class Source(NamedTuple):
    """Where generated inputs come from."""

    name: str  # a file's path, or the name of a draft
    content: bytes | list[str]  # source code that defines `generate`, or else a command

    @property
    def is_function(self) -> bool:
        return isinstance(self.content, bytes)

    @property
    def is_draft(self) -> bool:
        return self.name in (TIGHT_DRAFT, LOOSE_DRAFT)

    @property
    def text(self) -> str:
        return importlib.util.decode_source(self.content) if isinstance(self.content, bytes) else ""

    def names_of_sizes(self) -> dict[Place, str]:
        """The variable that each call of `size` is assigned to, or else the call's own text."""
        calls, variables = [], dict[ast.AST, ast.AST]()
        for node in ast.walk(ast.parse(self.text)):
            match node:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    variables |= zip(values, targets, strict=False)
                case ast.Assign([target, *_], value) | ast.NamedExpr(target, value):
                    variables[value] = target
                case ast.Call(ast.Attribute(_, "size")):
                    calls.append(node)
        return {(at.lineno, at.col_offset): ast.unparse(variables.get(at, at)) for at in calls}


class Record(NamedTuple):
    """A generated input, with the random draws that made it."""

    text: bytes
    draws: list[int]
    simplest: list[int]  # what each draw could at best have been


def command_in(option: str) -> list[str]:
    """--generator takes a file's name, which may be followed by arguments as in a shell."""
    with suppress(ValueError):
        if words := [option] if os.path.isfile(option) else shlex.split(option):
            return words
    raise UsageError(f"--generator {option!r} is not a file and its arguments")


def source_for(judge: Judge, option: str | None) -> Source | None:
    """The generator that an option names, or else the problem's `generate`, or else a draft."""
    if option:
        name, *arguments = command_in(option)
        program = judge.builds.prepare_tool(Path(name))
        # A Python script runs within the host, where its draws can be recorded.
        return Source(name, [name if program.python else program.command[0], *arguments])
    if judge.rules.path and judge.rules.has("generate"):
        return Source(str(judge.rules.path), judge.rules.path.read_bytes())
    drafts = judge.kind.drafts()
    return Source(TIGHT_DRAFT, drafts.tight.encode()) if drafts else None


def as_arguments(recipe: Recipe) -> tuple[Any, ...]:
    """Only plain tuples can be sent to the host."""
    seed, scale, shape = recipe
    return seed, scale, shape and tuple(shape)


class Generator(Host):
    """A running generator. With `is_taped` it is slower, and can `replay`."""

    def __init__(self, source: Source, judge: Judge, is_taped: bool = False) -> None:
        settings = (*source, judge.kind.takes_arguments, is_taped)
        super().__init__("judge_io.stress.generator_host", judge.builds.runner, *settings)
        self._source, self._kind = source, judge.kind
        if not source.is_function:
            self.advice = ". Its last argument is the seed, and not a size"

    def describe(self, name: str) -> str:
        is_in_rules = self._source.is_function and not self._source.is_draft
        return f"generate in {self._source.name}" if is_in_rules else self._source.name

    def draw(self, recipes: list[Recipe]) -> Iterator[Drawn]:
        while recipes:
            made = self.call_some("draw", list(map(as_arguments, recipes)))
            for recipe, (text, is_tuple, measures) in zip(recipes, made, strict=False):
                yield Drawn(recipe, self._tidy(text, is_tuple), *measures)
            recipes = recipes[len(made) :]

    def draw_small(self, rung: list[Recipe], seconds: float = inf) -> list[Drawn]:
        """The first inputs of a small rung. Only a very slow generator runs out of the seconds."""
        inputs, cost, deadline = [], 0, self.cpu_seconds + seconds
        for drawn in self.draw(rung):
            inputs.append(drawn)
            cost += drawn.cost
            if cost >= SMALL_RUNG_COST or self.cpu_seconds > deadline:
                break
        return inputs

    def draw_large(self, rung: list[Recipe]) -> list[Drawn]:
        """The first inputs of a large rung. An input that is too slow to draw is empty."""
        inputs, cost = [], 0
        for recipe in rung:
            drawn = Drawn(recipe, b"", numbers=LARGE_RUNG_COST)
            with suppress(UserCodeOverLimit):
                (drawn,) = self.draw([recipe])
            self._over_limit.clear()  # another shape may be quick
            inputs.append(drawn)
            cost += drawn.cost
            if cost >= LARGE_RUNG_COST:
                break
        return inputs

    def require_use_of_the_seed(self) -> None:
        """Raise JudgeError if seed after seed gives the same input."""
        inputs = self.draw_small(list(map(small_recipe, range(SEEDS_FOR_VARIETY))), seconds=1)
        changes = sum(before.text != after.text for before, after in pairwise(inputs))
        if len(inputs) >= FEWEST_SEEDS and changes < FEWEST_CHANGES:
            raise JudgeError(
                "the generator ignores its seed: it gives the same input again and again, or goes"
                " by the clock. Draw from rng, or from the seed, which is a program's last argument"
            )

    def replay(self, recipe: Recipe, edited: list[int] | None) -> Record | None:
        """The input from edited draws, or else from its own. None if they make no input."""
        if not (made := self.call("replay", edited, *as_arguments(recipe))):
            return None
        text, is_tuple, draws, simplest = made
        return Record(self._tidy(text, is_tuple), draws, simplest)

    def _tidy(self, text: bytes, is_tuple: bool) -> bytes:
        return self._kind.with_types(text) if is_tuple and text else undo_editor(text)
