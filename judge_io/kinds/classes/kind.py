"""The class kind: a driver calls the solution's methods, and the results come back as values."""

import json
from pathlib import Path

from judge_io.checking.values import ValueComparison
from judge_io.errors import JudgeError, UsageError
from judge_io.kinds.classes.calls_trial import CallsTrial
from judge_io.kinds.classes.in_child import driver
from judge_io.kinds.classes.reading import CaseReader, errors_in
from judge_io.kinds.classes.styles import Design, OneMethod, Style
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.programs.preparing import Preparer
from judge_io.running.runnable import Program
from judge_io.trial import Trial


class ClassKind:
    def __init__(self, problem: Problem, class_name: str) -> None:
        self._problem, self._reader = problem, CaseReader(problem)
        self._style: Style
        if problem.method:
            self._style = OneMethod(problem, problem.method, self._reader)
        else:
            self._style = Design(class_name, self._reader)
        floats_only = problem.tolerance is None
        tolerance = problem.profile.float_tolerance if floats_only else problem.tolerance
        self._comparison = ValueComparison(tolerance, floats_only, problem.any_order)

    def program(self, file: Path, preparer: Preparer) -> Program:
        problem = self._problem
        if file.suffix != ".py":
            raise UsageError(f"{problem.id} calls a Python method, so {file} must be a .py file")
        program = preparer.prepare(file, modules=["lintcode"])
        settings = {
            "class": problem.class_name,
            "fresh instance": self._style.calls_are_independent,
            "in place": problem.in_place,
            "modules": problem.profile.modules_in_scope,
            "either case": problem.profile.snake_or_camel_case,
        }
        command = (*program.python, driver.__file__, str(program.copy), json.dumps(settings))
        return program._replace(command=command, has_main=True)

    def parse(self, case: Case, needs_answer: bool) -> Trial:
        sample = self._reader.input_of(case)
        with errors_in(case.where):
            calls = self._style.calls(sample)
        trial = CallsTrial(case, calls, self._style, self._comparison)
        if not sample.is_json_lines:  # so that rules.py need know only one form
            trial.text = b"".join(trial.droppable(is_validated=False))
        try:
            if case.answer is not None or sample.outputs is not None:
                answer, where = self._reader.answer_of(case, sample)
                with errors_in(where):
                    trial.expected = self._style.answer(
                        answer.outputs or [], calls, answer.is_json_lines
                    )
        except JudgeError:
            if needs_answer:
                raise
            trial.expected = case.answer  # a `check` may give it any meaning
        return trial
