"""The one place that asks which kind a problem is."""

from judge_io.kinds.standard_input import StandardInput
from judge_io.problems.problem import Problem
from judge_io.trial import Kind


def kind_of(problem: Problem) -> Kind:
    if not problem.class_name:
        return StandardInput(problem)
    from judge_io.kinds.classes.kind import ClassKind  # other problems need not load all that

    return ClassKind(problem, problem.class_name)
