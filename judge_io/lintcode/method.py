"""Problems with one method. Each call has an instance of its own, and one result."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from judge_io.checking.trial import Evidence, Trial, Variant
from judge_io.kinds.kind import Drafts
from judge_io.lintcode import drafting, hints
from judge_io.lintcode.annotations import UNKNOWN, innermost, type_shown_by
from judge_io.lintcode.calls import CallsTrial, ClassKind
from judge_io.lintcode.drawing import draw_value
from judge_io.lintcode.notation import Entry, NotationError
from judge_io.lintcode.samples import (
    INPUT,
    Call,
    Method,
    Sample,
    answer_of,
    input_of,
    read_call,
    read_sample,
    read_value,
)
from judge_io.lintcode.types import (
    Graph,
    Linked,
    StructureType,
    Type,
    is_scalar,
    one_a_line,
)
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.results import Finding, JudgeError, UsageError, Verdict
from judge_io.text import as_text, counted, line_at

CALLS_DRAWN = 3
# A generator is drafted from this many calls, in cases of under this size. More would slow the
# start of a command, and hardly change the draft.
MAX_SAMPLES = 50
MAX_SAMPLE_BYTES = 10_000
LEAK = "it is right when called alone, so state leaked from an earlier call"


class MethodTrial(CallsTrial):
    def results_in(self, output: bytes) -> list[Any]:
        return list(map(self.calls[0].method.result.returned, super().results_in(output)))

    def layout_fault(self, output: bytes) -> Finding | None:
        """Refuse labels in place of a graph's nodes, since the two look the same to rules.py."""
        if not isinstance(self.calls[0].method.result.member, Graph):
            return None
        for at, result in enumerate(self.results_in(output)):
            if isinstance(result, list) and any(map(is_scalar, result)):
                return self.at_call(at, Verdict.WA, "expected the nodes, and not their labels")
        return None

    def alone(self, at: int) -> "MethodTrial":
        """A trial of just one of the calls."""
        call = self.calls[at]
        expected = None if self.expected is None else self.expected[at : at + 1]
        answer = one_a_line(expected) if expected else None
        case = Case(self.case.name, one_a_line(call.arguments), answer)
        return MethodTrial(case, [call], self.leeway, expected)

    def answer_file(self) -> bytes | None:
        return self.case.answer if self.expected is None else one_a_line(self.expected)

    def parts(self, output: bytes) -> Iterator[tuple[Trial, bytes]]:
        # An answer that only a `check` can read cannot be divided among the calls.
        if self.expected is not None or self.answer is None:
            for at, line in zip(range(len(self.calls)), io.BytesIO(output), strict=False):
                yield self.alone(at), line

    def evidence(self, output: bytes, line: int | None) -> Evidence:
        trial = self
        if line is not None:
            trial = self.alone(line)
            output = line_at(output, line)
        got = one_a_line(trial.results_in(output))
        return Evidence(trial.case.input, trial.answer_file(), got)

    def variants(self, finding: Finding) -> Iterator[Variant]:
        if finding.line is None:
            return
        alone = self.alone(finding.line)
        if finding.line and finding.verdict in (Verdict.WA, Verdict.RE):
            yield Variant(alone.case, LEAK)
        for arguments, spelling in hints.other_readings(alone.calls[0]):
            why = f"the input can be read in two ways, and the other passes. Here {spelling}"
            yield Variant(alone.case._replace(input=one_a_line(arguments)), why, Verdict.JE)

    def picture(self, output: bytes) -> str:
        results = self.results_in(output)
        values = []
        for at, call in enumerate(self.calls[:CALLS_DRAWN]):
            values += call.arguments + results[at : at + 1]  # a call that crashed has no result
        return "\n\n".join(filter(None, map(draw_value, values)))


class MethodKind(ClassKind):
    trial_class = MethodTrial
    takes_arguments = True

    def __init__(self, problem: Problem, name: str) -> None:
        super().__init__(problem)
        method = self.method_named(name)._replace(name=name)
        if problem.in_place:  # the result is the first argument, as the method leaves it
            method = method._replace(result=next(iter(method.parameters.values()), UNKNOWN))
        self.method = method
        if any(isinstance(each, Linked) for each in method.parameters.values()):
            self.untestable = hints.unsupported(name)

    def calls_in(self, sample: Sample) -> list[Call]:
        method = self.method
        count = self.problem.arguments or len(method.parameters) or self._count_from_cases
        entries = sample.inputs
        calls = []
        for start in range(0, len(entries), count):
            group = entries[start : start + count]
            line = group[0].line
            if len(group) < count or (start and line == entries[start - 1].last_line):
                names = f" ({', '.join(method.parameters)})" if method.parameters else ""
                cause = f"expected {count} to a call{names}, with each call on a new line"
                raise NotationError(line, f"found {counted(len(entries), 'value')}: {cause}")
            calls.append(read_call(method, group, self.as_argument))
        return calls

    def expected_results(self, entries: list[Entry], calls: list[Call]) -> list[Any]:
        if len(entries) != len(calls):
            cause = f"found {counted(len(calls), 'call')} but {counted(len(entries), 'answer')}"
            raise NotationError(entries[-1].line if entries else 1, f"{cause}: expected one a call")
        return [read_value(entry, self.method.result, self.as_result) for entry in entries]

    def write_call(self, call: Call) -> bytes:
        return one_a_line(call.arguments)

    def with_types(self, text: bytes) -> bytes:
        """Rewrite a list as a linked list or a pair, where the signature or a sample has one."""
        if not (method := self._with_structures):
            return text
        with suppress(NotationError):  # the error is reported when the input is judged
            entries = read_sample(as_text(text), INPUT).inputs
            return self.write_call(read_call(method, entries, self.as_argument))
        return text

    def learnt_from_cases(self) -> str:
        return repr((self._with_structures, self._count_from_cases))

    def drafts(self) -> Drafts | None:
        parameters = self._sampled_parameters
        samples = self._samples

        def traits_broken_by(text: bytes) -> list[str]:
            (call,) = self.parse(Case("drafted", text), needs_answer=False).calls
            return drafting.traits_broken_by(call.arguments, parameters, samples)

        sources = drafting.draft(parameters, samples)
        return Drafts(*sources, traits_broken_by) if sources else None

    def example_generator(self) -> str:
        sources = drafting.draft(self._sampled_parameters, [])
        return sources[0] if sources else drafting.EXAMPLE

    @cached_property
    def _samples(self) -> list[list[Any]]:
        """The arguments of the first calls in the smaller cases."""
        calls: list[Call] = []
        with suppress(JudgeError, UsageError):
            for file in self.problem.cases():
                if file.size < MAX_SAMPLE_BYTES:
                    with suppress(JudgeError):
                        calls += self.parse(file.read(), needs_answer=False).calls
        return [call.arguments for call in calls[:MAX_SAMPLES]]

    @property
    def _sampled_parameters(self) -> dict[str, Type]:
        """The declared parameters, with gaps in their number and types filled from the samples."""
        parameters = dict(self.method.parameters)
        for at, values in enumerate(zip(*self._samples, strict=True)):
            name = list(parameters)[at] if at < len(parameters) else f"argument_{at + 1}"
            if parameters.get(name, UNKNOWN) == UNKNOWN:
                parameters[name] = type_shown_by(list(values))
        return parameters

    @cached_property
    def _with_structures(self) -> Method | None:
        """The method with its sampled parameters, or None if no parameter holds a structure."""
        parameters = self._sampled_parameters
        has_a_structure = any(
            isinstance(innermost(each), StructureType) for each in parameters.values()
        )
        return self.method._replace(parameters=parameters) if has_a_structure else None

    @cached_property
    def _count_from_cases(self) -> int:
        """How many arguments a call takes, as the first case with an answer shows."""
        with suppress(JudgeError, UsageError):  # a bad case is reported when it is judged
            for file in self.problem.cases():
                with suppress(JudgeError):
                    case = file.read()
                    sample = input_of(case)
                    if answers := answer_of(case, sample)[0] or sample.outputs:
                        return max(1, len(sample.inputs) // len(answers))
        return 1
