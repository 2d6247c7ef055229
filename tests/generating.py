"""A running generator, with no kit round it."""

from contextlib import closing, contextmanager

from judge_io.judge import Judge
from judge_io.problems.problem import Problem
from judge_io.stress.generator import Generator, Source


@contextmanager
def generator_of(code, is_taped=False):
    source = Source("rules.py", code.encode())
    with Judge(Problem("p")) as judge, closing(Generator(source, judge, is_taped)) as generator:
        yield generator
