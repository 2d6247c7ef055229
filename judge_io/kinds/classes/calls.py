"""What a method's trial and a design's share: the driver makes calls, and prints each result."""

import io
import json
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

from judge_io.encoding import as_bytes, as_text
from judge_io.errors import CompileError, JudgeError
from judge_io.excerpts import clip
from judge_io.kinds.classes import hints
from judge_io.kinds.classes.in_child.driver import MISSING
from judge_io.kinds.classes.in_child.structures import TAG
from judge_io.kinds.classes.reading import Call, node_values
from judge_io.kinds.classes.types.base import Leeway
from judge_io.kinds.classes.types.shapes import (
    HELPERS,
    LinkedList,
    NodeByValue,
    Unwritable,
    has_shape,
)
from judge_io.kinds.classes.types.values import (
    Shaped,
    canonical,
    json_or_notation,
    notation,
    to_json,
)
from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run


def untagged(fields: dict[str, Any]) -> Any:
    if TAG not in fields:
        return fields
    tag, name, items = fields[TAG]
    return Shaped(NodeByValue(name) if tag == NodeByValue.tag else HELPERS[name], items)


from_json = json.JSONDecoder(object_hook=untagged).decode


def result_in(line: bytes) -> Any:
    try:
        return from_json(as_text(line))
    except (ValueError, TypeError, KeyError, RecursionError):
        return Shaped(Unwritable(), [as_text(line).rstrip("\n")])


@dataclass(frozen=True)
class CallsTrial:
    case: Case
    calls: list[Call]
    leeway: Leeway
    due: list[Any] | None  # None if there is no answer, or one that only a `check` can read

    @cached_property
    def stdin(self) -> bytes:
        requests = ([call.method.name, call.arguments] for call in self.calls)
        return "".join(f"{to_json(request)}\n" for request in requests).encode()

    @cached_property
    def answer(self) -> bytes | None:
        return self.case.answer if self.due is None else self._one_a_line(self.due)

    def answered_by(self, output: bytes) -> Self:
        results = self.results_in(output)
        for result in results:
            if has_shape(result, Unwritable):
                raise JudgeError(f"the reference returned {clip(notation(result))}")
        return replace(self, due=results)

    def failure(self, run: Run) -> Finding | None:
        failure, returned, made = run.failure(), run.output.count(b"\n"), len(self.calls)
        last_line = run.output[run.output.rfind(b"\n", 0, -1) + 1 :]
        if last_line.startswith(MISSING.encode()):
            raise CompileError(as_text(last_line).removeprefix(MISSING).strip())
        if returned < made:
            failure = failure or Finding(Verdict.RE, "the process ended before the method returned")
            hint = hints.for_crash(run.errors)
            message = f"{failure.message}; {hint}" if hint else failure.message
            return self.at_call(returned, failure.verdict, message)
        if returned > made:
            return failure or Finding(Verdict.RE, "the method returned more than once: a fork?")
        return failure

    def for_rules(self, output: bytes) -> bytes:
        return self._one_a_line(self.results_in(output))

    def results_in(self, output: bytes) -> list[Any]:
        return [result_in(line) for line in islice(io.BytesIO(output), len(self.calls))]

    def listed(self, results: list[Any]) -> list[Any]:
        """The results that rules.py gets."""
        return results

    def label(self, at: int) -> str:
        return f"call {at + 1}"

    def at_call(self, at: int, verdict: Verdict, message: str) -> Finding:
        return Finding(verdict, f"{self.label(at)}: {message}", at)

    def fault(self, at: int, got: Any, due: Any) -> Finding | None:
        """What is wrong with the result of one call."""
        declared = self.calls[at].method.result
        if canonical(got) == canonical(due) or declared.same(got, due, self.leeway):
            return self._doubt(at, got, due)
        message = f"expected {clip(notation(due))}, returned {clip(notation(got))}"
        advice = hints.for_result(declared, got, due, self.leeway)
        return self.at_call(at, Verdict.WA, "; ".join([message, *advice]))

    def _doubt(self, at: int, got: Any, due: Any) -> Finding | None:
        """A bare value may be a list of one node, unless it picks out a node past the head."""
        if not (has_shape(due, NodeByValue) and has_shape(got, LinkedList) and got.items[1:]):
            return None
        arguments = self.calls[at].arguments
        if node_values(arguments)[repr(due.items[0])] == 1 and got not in arguments:
            return None
        value = notation(due)
        message = (
            f"the answer {value} can be read in two ways. Write {value}->null for a list of one"
            f" node, or {clip(notation(got))} for that node with those after it"
        )
        return self.at_call(at, Verdict.JE, message)

    def _one_a_line(self, results: list[Any]) -> bytes:
        return as_bytes("".join(f"{json_or_notation(each)}\n" for each in self.listed(results)))
