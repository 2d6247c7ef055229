"""What a method and a design share: a case is a list of calls, which in_child/driver.py makes."""

import copy
import io
import json
from abc import abstractmethod
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, Self

from judge_io.checking.trial import Trial
from judge_io.kinds.kind import Kind
from judge_io.languages import PYTHON, language_of
from judge_io.lintcode import hints
from judge_io.lintcode.in_child import driver
from judge_io.lintcode.in_child.driver import MISSING
from judge_io.lintcode.notation import Entry
from judge_io.lintcode.samples import (
    Call,
    Method,
    Sample,
    answer_of,
    errors_in,
    input_of,
    with_types,
)
from judge_io.lintcode.types import (
    HELPERS,
    Context,
    Leeway,
    Unwritable,
    brief,
    canonical,
    is_structure,
    json_or_notation,
    one_a_line,
    result_in,
    to_json,
)
from judge_io.problems.cases import Case
from judge_io.problems.judges import PYTHON_ONLY
from judge_io.problems.problem import Problem
from judge_io.problems.signature import parse_signature
from judge_io.programs.preparing import Preparer
from judge_io.results import CompileError, Finding, JudgeError, UsageError, Verdict
from judge_io.running.limits import Program, Run
from judge_io.text import MB, as_text, counted

# The CPU time that the driver may spend on building and printing values. With less, a large tree
# could be a false TLE. With more, a real TLE is a longer wait.
DRIVER_SECONDS_PER_MB = 2
ENDED_EARLY = Finding(Verdict.RE, "the process ended before the method returned")


class CallsTrial(Trial):
    """The driver gets one call a line, and prints one result a line."""

    output_growth = 10  # the driver's JSON for a pair is far longer than its notation

    def __init__(
        self, case: Case, calls: list[Call], leeway: Leeway, expected: list[Any] | None
    ) -> None:
        """`expected` is None if there is no answer, or one that only a `check` can read."""
        self.case = case
        self.calls = calls
        self.leeway = leeway
        self.expected = expected
        self.stdin = one_a_line(([call.method.name, call.arguments] for call in calls), to_json)
        self.answer = case.answer if expected is None else self._as_rules_get_them(expected)
        size = len(self.stdin) + len(self.answer or b"")
        self.driver_seconds = DRIVER_SECONDS_PER_MB * size / MB

    def answered_by(self, output: bytes) -> Self:
        results = self.results_in(output)
        for result in results:
            if is_structure(result, Unwritable):
                raise JudgeError(f"the reference returned {brief(result)}")
        answered = copy.copy(self)
        answered.expected = results
        answered.answer = self._as_rules_get_them(results)
        return answered

    @property
    def right_output(self) -> bytes | None:
        return None if self.expected is None else self.answer

    def failure(self, run: Run) -> Finding | None:
        last_line = run.output[run.output.rfind(b"\n", 0, -1) + 1 :]
        if last_line.startswith(MISSING.encode()):
            raise CompileError(as_text(last_line).removeprefix(MISSING).strip())
        failure = run.failure()
        returned = run.output.count(b"\n")
        if returned < len(self.calls):
            verdict, message, *_ = failure or ENDED_EARLY
            return self.at_call(returned, verdict, message, *hints.for_crash(run.errors))
        if returned > len(self.calls):
            return failure or Finding(Verdict.RE, "the method returned more than once: a fork?")
        return failure

    def compare(self, output: bytes) -> Finding | None:
        assert self.expected is not None
        results = self.results_in(output)
        places, expected = self.pair_up(results, self.expected)
        for at, wanted in zip(places, expected, strict=False):
            if finding := self.fault(at, results[at], wanted):
                return finding
        if len(places) > len(expected):
            at = places[len(expected)]
            message = f"expected no more results, returned {brief(results[at])}"
            return self.at_call(at, Verdict.WA, message)
        if len(places) < len(expected):
            message = f"expected {counted(len(expected), 'result')}, and got {len(places)}"
            return Finding(Verdict.WA, message)
        return None

    def pair_up(self, results: list[Any], expected: list[Any]) -> tuple[Sequence[int], list[Any]]:
        """Return the indexes of the calls that the answer covers, and their expected results."""
        return range(len(results)), expected

    def for_rules(self, output: bytes) -> bytes:
        return self._as_rules_get_them(self.results_in(output))

    def results_in(self, output: bytes) -> list[Any]:
        return [result_in(line) for line in islice(io.BytesIO(output), len(self.calls))]

    def listed(self, results: list[Any]) -> list[Any]:
        """Leave out the results that an answer does not list."""
        return results

    def label(self, at: int) -> str:
        """What a message calls the call at this index."""
        return f"call {at + 1}"

    def at_call(self, at: int, verdict: Verdict, *remarks: str) -> Finding:
        return Finding(verdict, f"{self.label(at)}: {'; '.join(remarks)}", at)

    def fault(self, at: int, got: Any, expected: Any) -> Finding | None:
        """What is wrong with the result of one call."""
        declared = self.calls[at].method.result
        if canonical(got) == canonical(expected) or declared.same(got, expected, self.leeway):
            ambiguity = hints.ambiguity(self.calls[at], got, expected)
            return self.at_call(at, Verdict.JE, ambiguity) if ambiguity else None
        message = f"expected {brief(expected)}, returned {brief(got)}"
        advice = hints.for_result(declared, got, expected, self.leeway)
        return self.at_call(at, Verdict.WA, message, *advice)

    def _as_rules_get_them(self, results: list[Any]) -> bytes:
        return one_a_line(self.listed(results), json_or_notation)


class ClassKind(Kind):
    """A kind of problem whose solution is a class."""

    may_share_process = True
    trial_class: ClassVar[type[CallsTrial]]

    def __init__(self, problem: Problem) -> None:
        if unknown := set(problem.helpers) - HELPERS.keys():
            wanted = f"a list of {', '.join(HELPERS)}, not {min(unknown)!r}"
            raise JudgeError(f"{problem.folder}/problem.toml: helpers must be {wanted}")
        helpers = [HELPERS[name] for name in problem.helpers]
        signatures = filter(None, map(parse_signature, problem.signatures))
        self.problem = problem
        self.declared = {driver.plain_name(each.name): with_types(each) for each in signatures}
        self.as_argument = Context(helpers, is_argument=True)
        self.as_result = Context(helpers, is_argument=False)
        self.leeway = Leeway(problem.tolerance, problem.profile.float_tolerance, problem.any_order)

    def method_named(self, name: str) -> Method:
        """The method as `signatures` declares it, or else one with no known parameters."""
        return self.declared.get(driver.plain_name(name), Method(name, {}))

    def prepare(self, file: Path, preparer: Preparer) -> Program:
        problem = self.problem
        if language_of(file) != PYTHON:
            raise UsageError(f"{file} is not a .py file. {PYTHON_ONLY}")
        program = preparer.prepare(file, modules=["lintcode"])
        settings = {
            "class": problem.class_name,
            "fresh instance": bool(problem.method),
            "in place": problem.in_place,
            "modules": problem.profile.modules_in_scope,
            "either case": problem.profile.snake_or_camel_case,
        }
        command = (*program.python, driver.__file__, program.command[-1], json.dumps(settings))
        return program._replace(command=command, has_main=True)

    def parse(self, case: Case, needs_answer: bool) -> CallsTrial:
        sample = input_of(case)
        with errors_in(case.where):
            calls = self.calls_in(sample)
        if not sample.is_json_lines:  # rules.py gets every input in one form
            case = case._replace(input=b"".join(map(self.write_call, calls)))
        try:
            entries, where = answer_of(case, sample)
            with errors_in(where):
                expected = None if entries is None else self.expected_results(entries, calls)
        except JudgeError:
            if needs_answer:
                raise
            expected = None  # a `check` may give the answer any meaning
        return self.trial_class(case, calls, self.leeway, expected)

    @abstractmethod
    def calls_in(self, sample: Sample) -> list[Call]: ...

    @abstractmethod
    def expected_results(self, entries: list[Entry], calls: list[Call]) -> list[Any]: ...

    @abstractmethod
    def write_call(self, call: Call) -> bytes:
        """Write a call as a case's file has it."""
