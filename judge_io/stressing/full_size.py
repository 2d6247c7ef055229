"""The solution alone, on inputs as large as the statement allows."""

from collections.abc import Iterator

from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.problems.textfile import MAX_FILE_MB
from judge_io.stressing.generating.generator import Generator
from judge_io.stressing.generating.levels import SHAPES
from judge_io.stressing.lane import Plan
from judge_io.units import MB


def at_full_size(judge: Judge, plan: Plan, generator: Generator, seed: int) -> Iterator[Attempt]:
    """One attempt for each shape that gives another input. A draft knows no limits, so has none."""
    seen = set()
    for shape in () if plan.source.is_draft or plan.source.form != "function" else SHAPES:
        ((text, is_sized),) = generator.draw_some([seed], shape)
        if is_sized and hash(text) not in seen:
            seen.add(hash(text))
            # With no answer to go by, any output that could be stored as one is allowed.
            yield judge.unchecked(plan.file, Case(f"full-size-{shape}", text), MAX_FILE_MB * MB)
