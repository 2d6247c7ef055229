"""The short stress that `copy` and `make test` run. It is seeded, and saves nothing."""

from pathlib import Path

from judge_io.judge import Judge
from judge_io.results import StressResult
from judge_io.stressing.generating.generator import own_source
from judge_io.stressing.lane import Plan
from judge_io.stressing.seeds import Search
from judge_io.stressing.stress import stress

FIRST_SEED, COUNT, SECONDS = 0, 2000, 1


def short_stress(judge: Judge, file: Path) -> StressResult | None:
    """None if the problem has no generator of its own: no file is refused on a draft."""
    source = own_source(judge)
    if not source:
        return None
    outcome = stress(judge, Plan(file, source), Search(FIRST_SEED, COUNT, SECONDS), lambda *_: None)
    if outcome.was_interrupted:
        raise KeyboardInterrupt
    return outcome.result
