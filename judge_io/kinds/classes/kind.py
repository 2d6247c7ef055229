"""What the two kinds of class problem share: the driver, and the steps in reading a case."""

import json
from pathlib import Path
from typing import Any, ClassVar

from judge_io.errors import JudgeError, UsageError
from judge_io.kinds.classes.in_child import driver
from judge_io.kinds.classes.notation import Entry
from judge_io.kinds.classes.reading import Call, answer_of, errors_in, input_of, typed
from judge_io.kinds.classes.samples import Sample
from judge_io.kinds.classes.types.base import Context, Leeway
from judge_io.kinds.classes.types.shapes import HELPERS
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.problems.signature import parse_signature
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding
from judge_io.running.runnable import Program


class ClassKind:
    output_growth = 10  # the driver's JSON for a pair is far longer than its notation
    may_share_process = True
    has_fresh_instances: ClassVar[bool]  # one for each call

    def __init__(self, problem: Problem) -> None:
        if unknown := set(problem.helpers) - HELPERS.keys():
            wanted = f"a list of {', '.join(HELPERS)}, not {min(unknown)!r}"
            raise JudgeError(f"{problem.folder}/problem.toml: helpers must be {wanted}")
        helpers = [HELPERS[name] for name in problem.helpers]
        signatures = filter(None, map(parse_signature, problem.signatures))
        self.problem = problem
        self.declared = {driver.plain_name(each.name): typed(each) for each in signatures}
        self.as_argument, self.as_result = Context(helpers, True), Context(helpers, False)
        self.leeway = Leeway(problem.tolerance, problem.profile.float_tolerance, problem.any_order)

    def program(self, file: Path, preparer: Preparer) -> Program:
        problem = self.problem
        if file.suffix != ".py":
            raise UsageError(f"{problem.id} calls a Python method, so {file} must be a .py file")
        program = preparer.prepare(file, modules=["lintcode"])
        settings = {
            "class": problem.class_name,
            "fresh instance": self.has_fresh_instances,
            "in place": problem.in_place,
            "modules": problem.profile.modules_in_scope,
            "either case": problem.profile.snake_or_camel_case,
        }
        command = (*program.python, driver.__file__, str(program.copy), json.dumps(settings))
        return program._replace(command=command, has_main=True)

    def layout_fault(self, output: bytes) -> Finding | None:
        return None

    def read(self, case: Case, needs_answer: bool) -> tuple[Case, list[Call], list[Any] | None]:
        """The case as rules.py gets it, its calls, and the values in its answer."""
        sample = input_of(case)
        with errors_in(case.where):
            calls = self.calls_in(sample)
        if not sample.is_json_lines:  # so that rules.py need know only one form
            case = case._replace(input=b"".join(map(self.written, calls)))
        try:
            entries, where = answer_of(case, sample)
            with errors_in(where):
                return case, calls, None if entries is None else self.results_due(entries, calls)
        except JudgeError:
            if needs_answer:
                raise
            return case, calls, None  # a `check` may give the answer any meaning

    def calls_in(self, sample: Sample) -> list[Call]:
        raise NotImplementedError

    def results_due(self, entries: list[Entry], calls: list[Call]) -> list[Any]:
        raise NotImplementedError

    def written(self, call: Call) -> bytes:
        """As a case's file has it."""
        raise NotImplementedError
