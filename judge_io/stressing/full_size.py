"""The solution alone, on inputs as large as the statement allows."""

from collections.abc import Iterator

from judge_io.judge import Attempt, Judge
from judge_io.problems.textfile import MAX_FILE_MB
from judge_io.stressing.generating.generator import Generator
from judge_io.stressing.generating.levels import SHAPES
from judge_io.stressing.lane import Plan
from judge_io.units import MB


def at_full_size(judge: Judge, plan: Plan, generator: Generator, seed: int) -> Iterator[Attempt]:
    """One attempt for each shape that gives another input. A draft knows no limits, so has none."""
    if plan.source.is_draft:
        return
    seen = set()
    for shape in SHAPES:
        (drawn,) = generator.draw_some([seed], shape)
        if drawn.is_sized and hash(drawn.case.input) not in seen:
            seen.add(hash(drawn.case.input))
            case = drawn.case._replace(name=f"full-size-{shape}")
            # With no answer to go by, any output that could be stored as one is allowed.
            yield judge.unchecked(plan.file, case, MAX_FILE_MB * MB)
