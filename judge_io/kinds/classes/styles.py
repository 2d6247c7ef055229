"""The two styles of class problem: one method, or a design whose calls share an instance."""

import contextlib
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from judge_io.errors import JudgeError, UsageError
from judge_io.excerpts import clip
from judge_io.kinds.classes.in_child.driver import plain_name
from judge_io.kinds.classes.notation import Entry, NotationError
from judge_io.kinds.classes.reading import Call, CaseReader
from judge_io.kinds.classes.samples import Sample
from judge_io.kinds.classes.writing import notation
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import Problem
from judge_io.problems.signature import CONSTRUCTOR, Signature


class Answer(NamedTuple):
    results: list[Any]
    is_one_list: bool = False  # as written, it might instead be a single result that is a list


class Style(Protocol):
    calls_are_independent: bool

    def calls(self, sample: Sample) -> list[Call]: ...

    def answer(self, entries: list[Entry], calls: list[Call], is_json: bool) -> Answer: ...

    def result_type(self, call: Call) -> str: ...

    def listed(self, results: list[Any]) -> list[Any]:
        """The results that an answer lists."""

    def pair_up(
        self, calls: list[Call], got: list[Any], due: Answer
    ) -> tuple[list[int], list[Any]]:
        """The calls whose results count, and what they should be."""

    def written(self, call: Call) -> str:
        """As a case's file has it."""

    def written_answer(self, results: list[Any]) -> str: ...

    def label(self, at: int, call: Call) -> str: ...


class OneMethod:
    calls_are_independent = True

    def __init__(self, problem: Problem, method: str, reader: CaseReader) -> None:
        self._problem, self._method, self._reader = problem, method, reader

    def calls(self, sample: Sample) -> list[Call]:
        declared = self._reader.declared.get(plain_name(self._method))
        # Files of JSON lines keep their plain meaning, whatever the submission says.
        signature = declared or (not sample.is_json_lines and self._from_submission)
        signature = (signature or Signature("", {}))._replace(name=self._method)
        count = self._problem.arguments or len(signature.parameters) or self._count_from_cases
        entries, calls = sample.inputs, []
        for start in range(0, len(entries), count):
            group = entries[start : start + count]
            if len(group) < count or (start and group[0].line == entries[start - 1].last_line):
                names = f" ({', '.join(signature.parameters)})" if signature.parameters else ""
                cause = f"expected {count} to a call{names}, with each call on a new line"
                raise NotationError(group[0].line, f"there are {len(entries)} values: {cause}")
            calls.append(self._reader.call(signature, group, sample.is_json_lines))
        return calls

    def answer(self, entries: list[Entry], calls: list[Call], is_json: bool) -> Answer:
        if len(entries) != len(calls):
            cause = f"there are {len(calls)} calls but {len(entries)} answers"
            raise NotationError(entries[-1].line if entries else 1, f"{cause}: expected one a call")
        declared = self.result_type(calls[0])
        return Answer([self._reader.value(entry, declared, is_json, False) for entry in entries])

    def result_type(self, call: Call) -> str:
        if self._problem.in_place:
            return next(iter(call.signature.parameters.values()), "")
        return call.signature.returns

    def listed(self, results: list[Any]) -> list[Any]:
        return results

    def pair_up(
        self, calls: list[Call], got: list[Any], due: Answer
    ) -> tuple[list[int], list[Any]]:
        return list(range(len(got))), due.results

    def written(self, call: Call) -> str:
        return self.written_answer(call.arguments)

    def written_answer(self, results: list[Any]) -> str:
        return "".join(f"{notation(result)}\n" for result in results)

    def label(self, at: int, call: Call) -> str:
        return f"call {at + 1}"

    @cached_property
    def _from_submission(self) -> Signature | None:
        """Where problem.toml gives no signature, the user's own file may."""
        from judge_io.kinds.classes.template import read_template

        try:
            return read_template(self._problem.submission, self._method).signatures[0]
        except (UsageError, JudgeError):
            return None

    @cached_property
    def _count_from_cases(self) -> int:
        """How many arguments a call takes, as the first case with an answer shows."""
        with contextlib.suppress(JudgeError):  # a broken case is reported when its turn comes
            for file in cases_in(self._problem.cases_folder):
                with contextlib.suppress(JudgeError):
                    case = file.read()
                    sample = self._reader.input_of(case)
                    if answers := self._reader.answer_of(case, sample)[0].outputs or sample.outputs:
                        return max(1, len(sample.inputs) // len(answers))
        return 1


class Design:
    calls_are_independent = False

    def __init__(self, class_name: str, reader: CaseReader) -> None:
        self._class_name, self._reader = class_name, reader

    def calls(self, sample: Sample) -> list[Call]:
        calls = [self._call(entry) for entry in sample.inputs]
        constructor = self._reader.declared.get(plain_name(CONSTRUCTOR))
        if constructor and constructor.parameters and calls[0].signature.name != CONSTRUCTOR:
            wanted = f"{self._class_name}({', '.join(constructor.parameters)})"
            raise NotationError(sample.inputs[0].line, f"expected {wanted} as the first call")
        return calls

    def answer(self, entries: list[Entry], calls: list[Call], is_json: bool) -> Answer:
        values = [self._reader.value(entry, "", is_json, False) for entry in entries]
        is_one_list = len(values) == 1 and isinstance(values[0], list)
        return Answer(self.listed(values[0] if is_one_list else values), is_one_list)

    def result_type(self, call: Call) -> str:
        return call.signature.returns

    def listed(self, results: list[Any]) -> list[Any]:
        return [result for result in results if result is not None]

    def pair_up(
        self, calls: list[Call], got: list[Any], due: Answer
    ) -> tuple[list[int], list[Any]]:
        places = [at for at, result in enumerate(got) if result is not None]
        if due.is_one_list and len(places) == 1 and isinstance(got[places[0]], list):
            is_nested = len(due.results) == 1 and isinstance(due.results[0], list)
            if not is_nested and self.result_type(calls[places[0]]) not in ("int", "str", "bool"):
                return places, [due.results]
        # If results are missing, blame the calls that should have given one.
        answering = {calls[at].signature.name for at in places}
        answering |= {
            call.signature.name for call in calls if call.signature.returns not in ("", "None")
        }
        owing = [at for at in range(len(got)) if calls[at].signature.name in answering]
        return owing if len(places) < len(due.results) == len(owing) else places, due.results

    def written(self, call: Call) -> str:
        name = self._class_name if call.signature.name == CONSTRUCTOR else call.signature.name
        return f"{name}({', '.join(map(notation, call.arguments))})\n"

    def written_answer(self, results: list[Any]) -> str:
        return f"{notation(self.listed(results))}\n"

    def label(self, at: int, call: Call) -> str:
        return f"call {at + 1}, {clip(self.written(call).rstrip(), 60)}"

    def _call(self, entry: Entry) -> Call:
        if entry.arguments is None or entry.name is None:
            raise NotationError(entry.line, "expected one call a line, such as put(2, 1)")
        name = CONSTRUCTOR if entry.name == self._class_name else entry.name
        declared = self._reader.declared
        signature = declared.get(plain_name(name), Signature(name, {}))
        if declared and name != CONSTRUCTOR and plain_name(name) not in declared:
            known = ", ".join(each.name for each in declared.values())
            known = known.replace(CONSTRUCTOR, self._class_name)
            raise NotationError(entry.line, f"expected a call of one of {known}, and found {name}")
        if len(entry.arguments) < len(signature.parameters):
            raise NotationError(entry.line, f"expected the arguments of {signature}")
        return self._reader.call(signature, entry.arguments, is_json=False)
