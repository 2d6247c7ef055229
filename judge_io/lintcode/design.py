"""Design problems. A case's calls share one instance, and only some of them give a result."""

from typing import Any

from judge_io.checking.trial import Evidence
from judge_io.lintcode.annotations import UNKNOWN
from judge_io.lintcode.calls import CallsTrial, ClassKind
from judge_io.lintcode.in_child.driver import plain_name
from judge_io.lintcode.notation import Entry, NotationError
from judge_io.lintcode.samples import Call, Method, Sample, read_call, read_value
from judge_io.lintcode.types import Leeway, notation
from judge_io.problems.cases import Case
from judge_io.problems.signature import CONSTRUCTOR
from judge_io.text import as_bytes, as_text, clip, line_at

SCALAR_TYPES = ("int", "str", "bool")


def as_one_list(results: list[Any]) -> bytes:
    return as_bytes(f"{notation(results)}\n")


class DesignTrial(CallsTrial):
    def __init__(
        self, case: Case, calls: list[Call], leeway: Leeway, expected: list[Any] | None
    ) -> None:
        self._is_one_list = False  # as a page writes it, and not one result a line
        if expected and len(expected) == 1 and isinstance(expected[0], list):
            self._is_one_list, expected = True, expected[0]
        super().__init__(case, calls, leeway, expected)

    def answer_file(self) -> bytes | None:
        return self.case.answer if self.expected is None else as_one_list(self.expected)

    def evidence(self, output: bytes, line: int | None) -> Evidence:
        results = self.results_in(output)
        got = as_one_list(results if None in (self.expected or ()) else self.listed(results))
        return Evidence(self.case.input, self.answer_file(), got, input_line=line)

    def listed(self, results: list[Any]) -> list[Any]:
        return [result for result in results if result is not None]

    def label(self, at: int) -> str:
        call = as_text(line_at(self.case.input, at)).rstrip()
        return f"call {at + 1}, {clip(call, 60)}"

    def pair_up(self, results: list[Any], expected: list[Any]) -> tuple[list[int], list[Any]]:
        """Return the calls whose results the answer lists, and what those results should be.

        Pages write a design's answer in several forms, and older templates do not say which
        methods return a result. So the first form that fits the number of results is taken.

        The answer is                 It then lists                     Because
        one list, as the only result  that result alone                 pages drop the outer []
        a list with a null in it      every call, with the constructor  that is LeetCode's form
                                      every call, without it
        a list with no null           the calls that returned a value   that is LintCode's form
        either of those two           the calls that should have        a wrong None is then named
        """
        methods = [call.method for call in self.calls]
        returned = [at for at, result in enumerate(results) if result is not None]
        if self._is_one_list and len(returned) == 1 and isinstance(results[returned[0]], list):
            is_nested = len(expected) == 1 and isinstance(expected[0], list)
            if not is_nested and methods[returned[0]].result.name not in SCALAR_TYPES:
                return returned, [expected]
        forms = [returned]
        if None in expected:
            every_call = list(range(len(results)))
            forms = [every_call]
            if methods[0].name == CONSTRUCTOR:
                forms.append(every_call[1:])
            elif len(expected) == len(methods) + 1 and expected[0] is None:
                expected = expected[1:]  # only the answer has the constructor
        with_results = {methods[at].name for at in returned}
        with_results |= {method.name for method in methods if method.gives_result}
        forms.append([at for at in range(len(results)) if methods[at].name in with_results])
        for places in forms:
            if len(places) == len(expected):
                return places, expected
        return returned, self.listed(expected)


class DesignKind(ClassKind):
    trial_class = DesignTrial

    def calls_in(self, sample: Sample) -> list[Call]:
        calls = [self._call(entry) for entry in sample.inputs]
        constructor = self.declared.get(plain_name(CONSTRUCTOR))
        if constructor and constructor.parameters and calls[0].method.name != CONSTRUCTOR:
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
        constructor = self.declared.get(plain_name(CONSTRUCTOR), Method(CONSTRUCTOR, {}))
        choices = ", ".join(map(call, methods)) or '"size()"'
        return (
            "def generate(rng):\n"
            f"    calls = [{call(constructor)}]\n"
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
        method = self.declared.get(plain_name(name), Method(name, {}))
        if self.declared and name != CONSTRUCTOR and plain_name(name) not in self.declared:
            known = ", ".join(map(self._name_in_a_case, self.declared.values()))
            raise NotationError(entry.line, f"expected a call of one of {known}, and found {name}")
        if len(entry.arguments) < len(method.parameters):
            raise NotationError(entry.line, f"expected the arguments of {self._outline(method)}")
        return read_call(method, entry.arguments, self.as_argument)
