"""A class problem's case, parsed. A reply is a list with the result of each call."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from judge_io.checking.values import Structure, ValueComparison, from_json, to_json
from judge_io.errors import CompileError, JudgeError
from judge_io.excerpts import as_bytes, as_text, clip, excerpt
from judge_io.kinds.classes import hints
from judge_io.kinds.classes.drawing import drawn
from judge_io.kinds.classes.in_child.driver import MISSING
from judge_io.kinds.classes.reading import Call
from judge_io.kinds.classes.styles import Answer, Style
from judge_io.kinds.classes.writing import json_or_notation, notation
from judge_io.problems.cases import Case
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run
from judge_io.trial import Trial

CALLS_DRAWN = 3
TAGGED_GROWTH = 8  # the driver's JSON for a structure is at most this many times its notation
WHOLE_NUMBERS = re.compile(r"([Ll]ist\[)*int\]*")
LEAK = "it is right when called alone, so state leaked from an earlier call"


def result_in(line: bytes) -> Any:
    try:
        return from_json(as_text(line))
    except (ValueError, TypeError, RecursionError):
        return Structure("unwritable", [as_text(line).rstrip("\n")])


class CallsTrial:
    def __init__(
        self, case: Case, calls: list[Call], style: Style, comparison: ValueComparison
    ) -> None:
        self.case, self._calls, self._style, self._comparison = case, calls, style, comparison
        self.text = case.input
        requests = ([call.signature.name, call.arguments] for call in calls)
        self.stdin = "".join(f"{to_json(request)}\n" for request in requests).encode()
        self.expected: Answer | bytes | None = None  # bytes, if it is for rules.py alone to read
        self.size = len(self.stdin) + TAGGED_GROWTH * len(case.answer or b"")

    def failure(self, run: Run) -> Finding | None:
        failure, returned, made = run.failure(), run.output.count(b"\n"), len(self._calls)
        last_line = run.output[run.output.rfind(b"\n", 0, -1) + 1 :]
        if last_line.startswith(MISSING.encode()):
            raise CompileError(as_text(last_line).removeprefix(MISSING).strip())
        if returned < made:
            failure = failure or Finding(Verdict.RE, "the process ended before the method returned")
            hint = hints.for_crash(run.errors)
            return self._at_call(returned, failure.verdict, failure.message + hint)
        if returned > made:
            return failure or Finding(Verdict.RE, "the method returned more than once: a fork?")
        return failure

    def reply(self, output: bytes) -> list[Any]:
        results = [result_in(line) for line in islice(io.BytesIO(output), len(self._calls))]
        if (
            self._style.calls_are_independent
            and self._style.result_type(self._calls[0]) == "TreeNode"
        ):
            return [Structure("TreeNode", []) if each is None else each for each in results]
        return results

    def expect(self, output: bytes) -> None:
        self.expected = Answer(self._style.listed(self.reply(output)))
        self.size += len(output)
        for result in self.expected.results:
            if isinstance(result, Structure) and result.kind == "unwritable":
                raise JudgeError(f"the reference returned {clip(notation(result))}")

    def compare(self, got: list[Any]) -> Finding | None:
        assert isinstance(self.expected, Answer)
        places, due = self._style.pair_up(self._calls, got, self.expected)
        for at, wanted in zip(places, due, strict=False):
            if fault := self._fault(self._calls[at], got[at], wanted):
                return self._at_call(at, Verdict.WA, fault)
        if len(places) > len(due):
            at = places[len(due)]
            message = f"expected no more results, returned {clip(notation(got[at]))}"
            return self._at_call(at, Verdict.WA, message)
        if len(places) < len(due):
            return Finding(Verdict.WA, f"expected {len(due)} results, and got {len(places)}")
        return None

    def layout_fault(self, got: list[Any]) -> Finding | None:
        return None

    def for_rules(self, reply: Answer | list[Any] | bytes) -> bytes:
        if isinstance(reply, bytes):
            return reply
        results = reply.results if isinstance(reply, Answer) else self._style.listed(reply)
        return as_bytes("".join(f"{json_or_notation(result)}\n" for result in results))

    def as_answer_file(self, reply: Answer | list[Any] | bytes) -> bytes:
        if isinstance(reply, bytes):
            return reply
        results = reply.results if isinstance(reply, Answer) else reply
        return as_bytes(self._style.written_answer(results))

    def parts(self, got: list[Any]) -> list[tuple[Trial, list[Any]]]:
        if not self._style.calls_are_independent or isinstance(self.expected, bytes):
            return []
        return [(self._alone(at), [result]) for at, result in enumerate(got)]

    def evidence(self, got: list[Any], line: int | None) -> tuple[str, str | None, str]:
        if line is not None and self._style.calls_are_independent:  # show the failed call alone
            return self._alone(line).evidence(got[line : line + 1], None)
        expected = None if self.expected is None else excerpt(self.as_answer_file(self.expected))
        return excerpt(self.text, line or 0), expected, excerpt(self.as_answer_file(got))

    def second_chances(self, finding: Finding) -> Iterator[tuple[Case, str]]:
        if finding.line and finding.verdict is Verdict.WA and self._style.calls_are_independent:
            alone = self._alone(finding.line)
            answer = None if alone.expected is None else alone.as_answer_file(alone.expected)
            yield alone.case._replace(answer=answer), LEAK

    def droppable(self, is_validated: bool) -> list[bytes]:
        return [as_bytes(self._style.written(call)) for call in self._calls]

    def picture(self, got: list[Any]) -> str:
        if not self._style.calls_are_independent:
            return f"input:\n{excerpt(self.text)}\noutput:\n{excerpt(self.as_answer_file(got))}"
        parts = []
        for at, call in enumerate(self._calls[:CALLS_DRAWN]):
            parts += ["input:", *map(drawn, call.arguments), "", "output:"]
            parts += [*map(drawn, got[at : at + 1]), ""]
        if len(self._calls) > CALLS_DRAWN:
            parts.append(f"Not drawn: {len(self._calls) - CALLS_DRAWN} more calls.")
        return "\n".join(parts)

    def _at_call(self, at: int, verdict: Verdict, message: str) -> Finding:
        return Finding(verdict, f"{self._style.label(at, self._calls[at])}: {message}", at)

    def _alone(self, at: int) -> "CallsTrial":
        call = self._calls[at]
        case = Case(self.case.name, as_bytes(self._style.written(call)))
        alone = CallsTrial(case, [call], self._style, self._comparison)
        if isinstance(self.expected, Answer):
            alone.expected = Answer(self.expected.results[at : at + 1])
        return alone

    def _fault(self, call: Call, got: Any, wanted: Any) -> str | None:
        comparison, declared = self._comparison, self._style.result_type(call)
        is_whole = WHOLE_NUMBERS.fullmatch(declared)
        if comparison.floats_only and is_whole and not isinstance(wanted, float):
            comparison = comparison._replace(tolerance=None)  # 3.0 is no int
        if comparison.accepts(got, wanted):
            return None
        hint = hints.for_result(comparison, got, wanted, declared)
        return f"expected {clip(notation(wanted))}, returned {clip(notation(got))}{hint}"
