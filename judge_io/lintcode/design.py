"""Design problems. A case's calls share one instance, and only some of them give a result."""

from collections.abc import Sequence
from typing import Any

from judge_io.checking.trial import Evidence
from judge_io.lintcode.annotations import UNKNOWN
from judge_io.lintcode.calls import CallsTrial, ClassKind
from judge_io.lintcode.in_child.driver import plain_name
from judge_io.lintcode.notation import Entry, NotationError
from judge_io.lintcode.samples import Call, Method, Sample, read_call, read_value
from judge_io.lintcode.types import Leeway, notation, one_a_line
from judge_io.problems.cases import Case
from judge_io.problems.signature import CONSTRUCTOR
from judge_io.text import as_bytes, as_text, clip, line_at

SCALAR_TYPES = ("int", "str", "bool")


class DesignTrial(CallsTrial):
    def __init__(
        self, case: Case, calls: list[Call], leeway: Leeway, expected: list[Any] | None
    ) -> None:
        self._is_one_list = False
        match expected:
            case [list(results)]:  # as a page writes an answer, and not one result a line
                self._is_one_list = True
                expected = results
        super().__init__(case, calls, leeway, expected)

    def answer_file(self) -> bytes | None:
        return self.case.answer if self.expected is None else one_a_line([self.expected])

    def evidence(self, output: bytes, line: int | None) -> Evidence:
        results = self.results_in(output)
        if None not in (self.expected or ()):  # show nulls only if the answer does
            results = self.listed(results)
        return Evidence(self.case.input, self.answer_file(), one_a_line([results]), input_line=line)

    def listed(self, results: list[Any]) -> list[Any]:
        return [result for result in results if result is not None]

    def label(self, at: int) -> str:
        call = as_text(line_at(self.case.input, at)).rstrip()
        return f"call {at + 1}, {clip(call, 60)}"

    def pair_up(self, results: list[Any], expected: list[Any]) -> tuple[Sequence[int], list[Any]]:
        """Return the indexes of the calls that the answer covers, and their expected results.

        Pages write a design's answer in several forms, and older templates do not say which
        methods return a result. So the first form that has the right length is taken:

        1. Only one call returned a value, a list, and the answer is that list with no outer [].
        2. An answer with a null covers every call, as on LeetCode. The constructor may be left out
           of either the calls or the answer.
        3. An answer with no null covers the calls that returned a value, as on LintCode.
        4. The answer covers the calls that should have returned a value. This form serves to name
           a call that wrongly returned None.
        """
        methods = [call.method for call in self.calls]
        returned = [at for at, result in enumerate(results) if result is not None]
        if self._is_one_list and len(returned) == 1 and isinstance(results[returned[0]], list):
            is_nested = len(expected) == 1 and isinstance(expected[0], list)
            if not is_nested and methods[returned[0]].result.name not in SCALAR_TYPES:
                return returned, [expected]
        every_call = range(len(results))
        forms: list[Sequence[int]] = [returned]
        if None in expected:
            forms = [every_call]
            if methods[0].name == CONSTRUCTOR:
                forms.append(every_call[1:])
            elif len(expected) == len(methods) + 1 and expected[0] is None:
                expected = expected[1:]  # only the answer has the constructor
        with_results = {methods[at].name for at in returned}
        with_results |= {method.name for method in methods if method.gives_result}
        forms.append([at for at in every_call if methods[at].name in with_results])
        for places in forms:
            if len(places) == len(expected):
                return places, expected
        return returned, self.listed(expected)


class DesignKind(ClassKind):
    trial_class = DesignTrial

    def calls_in(self, sample: Sample) -> list[Call]:
        calls = [self._call(entry) for entry in sample.inputs]
        constructor = self.method_named(CONSTRUCTOR)
        if constructor.parameters and calls[0].method.name != CONSTRUCTOR:
            wanted = self._outline(constructor)
            raise NotationError(sample.inputs[0].line, f"expected {wanted} as the first call")
        return calls

    def expected_results(self, entries: list[Entry], calls: list[Call]) -> list[Any]:
        return [read_value(entry, UNKNOWN, self.as_result) for entry in entries]

    def write_call(self, call: Call) -> bytes:
        arguments = ", ".join(map(notation, call.arguments))
        return as_bytes(f"{self._name_in_a_case(call.method)}({arguments})\n")

    def example_generator(self) -> str:
        def call(method: Method) -> str:
            name = self._name_in_a_case(method)
            numbers = ", ".join(["{rng.number(1, 9)}"] * len(method.parameters))
            return f'f"{name}({numbers})"' if numbers else f'"{name}()"'

        methods = [each for each in self.declared.values() if each.name != CONSTRUCTOR]
        choices = ", ".join(map(call, methods)) or '"size()"'
        return (
            "def generate(rng):\n"
            f"    calls = [{call(self.method_named(CONSTRUCTOR))}]\n"
            "    for _ in range(rng.size(1, 10_000)):\n"
            f"        calls.append(rng.choice([{choices}]))\n"
            "    return tuple(calls)\n"
        )

    def _name_in_a_case(self, method: Method) -> str:
        return str(self.problem.class_name) if method.name == CONSTRUCTOR else method.name

    def _outline(self, method: Method) -> str:
        return f"{self._name_in_a_case(method)}({', '.join(method.parameters)})"

    def _call(self, entry: Entry) -> Call:
        if entry.arguments is None or entry.name is None:
            examples = ", ".join(map(self._outline, self.declared.values())) or "put(2, 1)"
            raise NotationError(
                entry.line,
                f"expected one call a line. Write out the calls that the page implies: {examples}",
            )
        name = CONSTRUCTOR if entry.name == self.problem.class_name else entry.name
        method = self.method_named(name)
        if self.declared and name != CONSTRUCTOR and plain_name(name) not in self.declared:
            known = ", ".join(map(self._name_in_a_case, self.declared.values()))
            raise NotationError(entry.line, f"expected a call of one of {known}, and found {name}")
        if len(entry.arguments) < len(method.parameters):
            raise NotationError(entry.line, f"expected the arguments of {self._outline(method)}")
        return read_call(method, entry.arguments, self.as_argument)
