"""Design problems. A case's calls share one instance, and only some of them give a result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from judge_io.encoding import as_bytes, as_text
from judge_io.excerpts import clip
from judge_io.kinds.classes.calls import CallsTrial
from judge_io.kinds.classes.in_child.driver import plain_name
from judge_io.kinds.classes.kind import ClassKind
from judge_io.kinds.classes.notation import Entry, NotationError
from judge_io.kinds.classes.reading import Call, Method, read_call, read_value
from judge_io.kinds.classes.samples import Sample
from judge_io.kinds.classes.types.declared import UNKNOWN
from judge_io.kinds.classes.types.values import notation
from judge_io.problems.cases import Case
from judge_io.problems.signature import CONSTRUCTOR
from judge_io.results import Finding, Verdict
from judge_io.trial import Drafts, Evidence, SecondChance

SCALAR_TYPES = ("int", "str", "bool")


def name_in_a_case(method: Method, class_name: str) -> str:
    return class_name if method.name == CONSTRUCTOR else method.name


def written(call: Call, class_name: str) -> bytes:
    name = name_in_a_case(call.method, class_name)
    return as_bytes(f"{name}({', '.join(map(notation, call.arguments))})\n")


def as_one_list(results: list[Any]) -> bytes:
    return as_bytes(f"{notation(results)}\n")


@dataclass(frozen=True)
class DesignTrial(CallsTrial):
    class_name: str
    is_one_list: bool  # as written, the answer might instead be a single result that is a list

    def answered_by(self, output: bytes) -> Self:
        return replace(super().answered_by(output), is_one_list=False)

    def listed(self, results: list[Any]) -> list[Any]:
        return [result for result in results if result is not None]

    def label(self, at: int) -> str:
        call = as_text(written(self.calls[at], self.class_name)).rstrip()
        return f"call {at + 1}, {clip(call, 60)}"

    def compare(self, output: bytes) -> Finding | None:
        assert self.due is not None
        results = self.results_in(output)
        places, due = self._pair_up(results, self.due)
        for at, wanted in zip(places, due, strict=False):
            if finding := self.fault(at, results[at], wanted):
                return finding
        if len(places) > len(due):
            at = places[len(due)]
            message = f"expected no more results, returned {clip(notation(results[at]))}"
            return self.at_call(at, Verdict.WA, message)
        if len(places) < len(due):
            return Finding(Verdict.WA, f"expected {len(due)} results, and got {len(places)}")
        return None

    def _pair_up(self, results: list[Any], due: list[Any]) -> tuple[list[int], list[Any]]:
        """The calls whose results the answer lists, and what those should be."""
        methods = [call.method for call in self.calls]
        given = [at for at, result in enumerate(results) if result is not None]
        if self.is_one_list and len(given) == 1 and isinstance(results[given[0]], list):
            is_nested = len(due) == 1 and isinstance(due[0], list)
            if not is_nested and methods[given[0]].result.name not in SCALAR_TYPES:
                return given, [due]
        answering = {methods[at].name for at in given}
        answering |= {method.name for method in methods if method.gives_result}
        owed = [at for at in range(len(results)) if methods[at].name in answering]
        readings = [given, owed]
        if None in due:  # so it keeps a place for each call, with or without the constructor
            has_constructor = methods[0].name == CONSTRUCTOR
            if not has_constructor and len(due) == len(methods) + 1 and due[0] is None:
                due = due[1:]
            every = list(range(len(results)))
            readings = [every, every[1:] if has_constructor else every, owed]
        for places in readings:
            if len(places) == len(due):
                return places, due
        return given, self.listed(due)


class DesignKind(ClassKind):
    has_fresh_instances = takes_arguments = False

    @property
    def _class_name(self) -> str:
        return str(self.problem.class_name)

    def parse(self, case: Case, needs_answer: bool) -> DesignTrial:
        case, calls, values = self.read(case, needs_answer)
        if values and len(values) == 1 and isinstance(values[0], list):
            return DesignTrial(case, calls, self.leeway, values[0], self._class_name, True)
        return DesignTrial(case, calls, self.leeway, values, self._class_name, False)

    def calls_in(self, sample: Sample) -> list[Call]:
        calls = [self._call(entry) for entry in sample.inputs]
        constructor = self.declared.get(plain_name(CONSTRUCTOR))
        if constructor and constructor.parameters and calls[0].method.name != CONSTRUCTOR:
            wanted = self._outline(constructor)
            raise NotationError(sample.inputs[0].line, f"expected {wanted} as the first call")
        return calls

    def results_due(self, entries: list[Entry], calls: list[Call]) -> list[Any]:
        return [read_value(entry, UNKNOWN, self.as_result) for entry in entries]

    def written(self, call: Call) -> bytes:
        return written(call, self._class_name)

    def from_values(self, text: bytes) -> bytes:
        return text

    def drafts(self) -> Drafts | None:
        return None  # which calls are legal depends on those before

    def traits_broken_by(self, text: bytes) -> list[str]:
        return []

    def example_generator(self) -> str:
        def call(method: Method) -> str:
            name = name_in_a_case(method, self._class_name)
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

    def answer_file(self, trial: DesignTrial) -> bytes | None:
        return trial.case.answer if trial.due is None else as_one_list(trial.due)

    def parts(self, trial: DesignTrial, output: bytes) -> Iterator[tuple[DesignTrial, bytes]]:
        return iter(())

    def evidence(self, trial: DesignTrial, output: bytes, line: int | None) -> Evidence:
        results = trial.results_in(output)
        got = as_one_list(results if None in (trial.due or ()) else trial.listed(results))
        return Evidence(trial.case.input, self.answer_file(trial), got, input_line=line)

    def second_chances(self, trial: DesignTrial, finding: Finding) -> Iterator[SecondChance]:
        return iter(())

    def picture(self, trial: DesignTrial, output: bytes) -> str:
        return ""

    def _outline(self, method: Method) -> str:
        name = name_in_a_case(method, self._class_name)
        return f"{name}({', '.join(method.parameters)})"

    def _call(self, entry: Entry) -> Call:
        if entry.arguments is None or entry.name is None:
            examples = ", ".join(map(self._outline, self.declared.values())) or "put(2, 1)"
            raise NotationError(
                entry.line,
                f"expected one call a line. Write out the calls that the page implies: {examples}",
            )
        name = CONSTRUCTOR if entry.name == self._class_name else entry.name
        method = self.declared.get(plain_name(name), Method(name, {}))
        if self.declared and name != CONSTRUCTOR and plain_name(name) not in self.declared:
            methods = self.declared.values()
            known = ", ".join(name_in_a_case(each, self._class_name) for each in methods)
            raise NotationError(entry.line, f"expected a call of one of {known}, and found {name}")
        if len(entry.arguments) < len(method.parameters):
            raise NotationError(entry.line, f"expected the arguments of {self._outline(method)}")
        return read_call(method, entry.arguments, self.as_argument)
