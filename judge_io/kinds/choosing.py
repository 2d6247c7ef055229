"""The one place that asks which kind a problem is."""

from typing import Any

from judge_io.kinds.standard_input import StandardInput
from judge_io.problems.problem import Problem
from judge_io.trial import Kind


def kind_of(problem: Problem) -> Kind[Any]:
    """Class problems are imported late, since the others need not load all that."""
    if problem.method:
        from judge_io.kinds.classes.method import MethodKind

        return MethodKind(problem, problem.method)
    if problem.class_name:
        from judge_io.kinds.classes.design import DesignKind

        return DesignKind(problem)
    return StandardInput(problem)
