"""A generator with no kit round it: in a host of its own, or in the test's process."""

from contextlib import contextmanager

from judge_io.judge import Judge
from judge_io.problems.problem import Problem
from judge_io.stress.generator import Generator, Source
from judge_io.stress.recipes import Drawn
from judge_io.stress.rng import Rng, TooManyDraws


@contextmanager
def generator_of(code, is_taped=False):
    with Judge(Problem("p")) as judge:
        yield Generator(Source("rules.py", code.encode()), judge, is_taped)


def drawn_by(generate, recipe):
    """The input's text is the `repr` of what `generate` returns."""
    rng = Rng()
    rng.begin(*recipe)
    try:
        text = repr(generate(rng)).encode()
    except TooManyDraws:
        text = b""
    return Drawn(recipe, text, *rng.measures())
