"""Choosing a generator, and drawing inputs from it. generator_host.py runs it."""

import os
import shlex
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from judge_io.judge import Judge
from judge_io.problems.textfile import undo_editor
from judge_io.results import JudgeError, UsageError, UserCodeOverLimit
from judge_io.running.host import Host
from judge_io.stress.policy import Drawn, Policy
from judge_io.stress.rng import Step

TIGHT_DRAFT, LOOSE_DRAFT = "the draft of generate", "the loose draft of generate"
SEEDS_FOR_VARIETY, FEWEST_SEEDS, FEWEST_CHANGES = 200, 20, 5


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


class Effort(NamedTuple):
    """What went into an input of the ladder."""

    numbers: int = 0
    is_cut: bool = False  # a size that came again was at its lowest
    shape: str = ""  # it is "random" if the generator could not keep to another
    seconds: float = 0


class Record(NamedTuple):
    """A generated input, with the random draws that made it."""

    text: bytes
    draws: list[int]
    simplest: list[int]  # what each draw could at best have been


def default_source(judge: Judge) -> Source | None:
    """The problem's own `generate`, or else a draft of one, if either can be had."""
    if judge.rules.path and judge.rules.has("generate"):
        return Source(str(judge.rules.path), judge.rules.path.read_bytes())
    drafts = judge.kind.drafts()
    return Source(TIGHT_DRAFT, drafts.tight.encode()) if drafts else None


def file_source(judge: Judge, option: str) -> Source:
    """The option is a file's name, which may be followed by arguments as in a shell."""
    try:
        name, *arguments = [option] if os.path.isfile(option) else shlex.split(option)
    except ValueError:
        raise UsageError(f"--generator {option!r} is not a file and its arguments") from None
    program = judge.builds.prepare_tool(Path(name))
    # A Python script runs within the host, where its draws can be recorded.
    return Source(name, [name if program.python else program.command[0], *arguments])


class Generator(Host):
    """A running generator. With `is_taped` it is slower, and can `replay`."""

    def __init__(self, source: Source, judge: Judge, is_taped: bool = False) -> None:
        kind = judge.kind
        settings = (*source, kind.takes_arguments, is_taped)
        super().__init__("judge_io.stress.generator_host", judge.builds.runner, *settings)
        self._source, self._kind = source, kind
        if not source.is_function:
            self.advice = ". Its last argument is the seed, and not a size"
        self._first: list[Drawn] = []

    def describe(self, name: str) -> str:
        is_in_rules = self._source.is_function and not self._source.is_draft
        return f"generate in {self._source.name}" if is_in_rules else self._source.name

    def draw_some(self, seeds: Sequence[int]) -> list[Drawn]:
        """The inputs of the first seeds: one at least, if there are any."""
        made = self.call_some("draw", [(seed,) for seed in seeds]) if seeds else []
        drawn = [
            Drawn(seed, self._tidy(text, is_tuple), sizes)
            for seed, (text, is_tuple, sizes, _) in zip(seeds, made, strict=False)
        ]
        self._first = self._first or drawn[:1]
        return drawn

    def require_use_of_the_seed(self, different: int, policy: Policy) -> None:
        """After a search, raise JudgeError if seed after seed gives the same input."""
        repeats = policy.repeats
        if different > max(1, min(repeats, SEEDS_FOR_VARIETY)):
            return
        (first,) = self._first or self.draw_some([0])
        again = self.draw_some(range(first.seed, first.seed + SEEDS_FOR_VARIETY))
        is_known_constant = different == 1 and repeats >= FEWEST_SEEDS
        if len(again) < FEWEST_SEEDS and not is_known_constant:  # too slow or too large to tell
            return
        changes = sum(before.text != after.text for before, after in pairwise(again))
        is_constant = not changes and different == 1
        goes_by_the_clock = {first, again[0]} != set(self.draw_some([first.seed]))
        if changes < FEWEST_CHANGES and (is_constant or goes_by_the_clock):
            habit = "may go by the clock" if goes_by_the_clock else "always gives the same input"
            raise JudgeError(
                f"the generator ignores its seed, and {habit}."
                " Draw from rng, or from the seed, which is a program's last argument"
            )

    def draw_step(self, seed: int, step: Step) -> tuple[Drawn, Effort]:
        """An input of the ladder. It is empty if it is too large for its rung."""
        start = self.cpu_seconds
        if not (made := self._call_within_limits("draw", seed, tuple(step))):
            return Drawn(seed, b"", (), step), Effort(step.most_numbers)
        text, is_tuple, sizes, counts = made
        effort = Effort(*counts)._replace(seconds=self.cpu_seconds - start)
        return Drawn(seed, self._tidy(text, is_tuple), sizes, step), effort

    def widest_seeds(self, seed: int, shape: str) -> list[int]:
        return self._call_within_limits("widest_seeds", seed, shape) or [seed]

    def replay(self, drawn: Drawn, edited: list[int] | None) -> Record | None:
        """The input from edited draws, or else from its own. None if they make no input."""
        made = self.call("replay", drawn.seed, drawn.step and tuple(drawn.step), edited)
        if not made:
            return None
        text, is_tuple, draws, simplest = made
        return Record(self._tidy(text, is_tuple), draws, simplest)

    def _call_within_limits(self, name: str, *arguments: object) -> Any:
        """None if the call passes a limit. That is forgotten, as another shape may be quick."""
        with suppress(UserCodeOverLimit):
            return self.call(name, *arguments)
        self._over_limit.clear()
        return None

    def _tidy(self, text: bytes, is_tuple: bool) -> bytes:
        return self._kind.with_types(text) if is_tuple and text else undo_editor(text)
