"""Reading a case's files as values, and giving each value its declared type."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge_io.checking.values import Structure
from judge_io.errors import JudgeError
from judge_io.kinds.classes.in_child.driver import plain_name
from judge_io.kinds.classes.notation import Entry, NotationError
from judge_io.kinds.classes.samples import INPUT, OUTPUT, Sample, read_sample
from judge_io.kinds.classes.shaping import NOT_PLAIN_JSON, Shaper
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.problems.signature import Signature, parse_signature
from judge_io.problems.textfile import utf8


class Call(NamedTuple):
    signature: Signature
    arguments: list[Any]


@contextlib.contextmanager
def errors_in(where: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise JudgeError(f"{where}, line {error.line}: {error}") from None


def contents(entries: list[Entry]) -> list[Any]:
    """What the entries say, wherever they stand."""
    return [
        each.value if each.arguments is None else (each.name, contents(each.arguments))
        for each in entries
    ]


def in_parameter_order(entries: list[Entry], parameters: Sequence[str]) -> list[Entry]:
    """By name if every name fits, and otherwise as they stand."""
    if all(entry.name for entry in entries) and len(entries) == len(parameters):
        for spelling in (str, plain_name):
            named = {spelling(entry.name or ""): entry for entry in entries}
            if sorted(named) == sorted(map(spelling, parameters)):
                return [named[spelling(parameter)] for parameter in parameters]
    return entries


def refuse_ambiguous_node(values: list[Any], line: int) -> None:
    """A node that is given by its value must be the only one that has it."""
    structures = [value for value in values if isinstance(value, Structure)]
    wanted = [each.items[0] for each in structures if each.kind == "node"]
    linked = (each for each in structures if wanted and each.kind in ("ListNode", "TreeNode"))
    counts = Counter(repr(item) for each in linked for item in each.items)
    for value in wanted:
        if counts[repr(value)] > 1:
            raise NotationError(line, f"expected one node with the value {value}, and found more")


class CaseReader:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        signatures = filter(None, map(parse_signature, problem.signatures))
        self.declared = {plain_name(signature.name): signature for signature in signatures}

    def input_of(self, case: Case) -> Sample:
        with errors_in(case.where):
            sample = read_sample(utf8(case.input, case.where), INPUT)
        if not sample.inputs:
            raise JudgeError(f"{case.where} has no values: paste the sample's input into it")
        return sample

    def answer_of(self, case: Case, sample: Sample) -> tuple[Sample, str]:
        """What holds the answer, and its file. That is the input's, if it has a whole sample."""
        if case.answer is None:
            return sample, case.where
        with errors_in(case.where_answer):
            answer = read_sample(utf8(case.answer, case.where_answer), OUTPUT)
        pairs = ("Input", answer.inputs, sample.inputs), ("Output", answer.outputs, sample.outputs)
        for label, here, there in pairs:
            if here and there and contents(here) != contents(there):
                raise JudgeError(
                    f"{case.where_answer}, line {here[0].line}: this {label} differs from that in"
                    f" {case.where}. A whole sample goes in the .in file alone"
                )
        return answer, case.where_answer

    def value(self, entry: Entry, declared: str, is_json: bool, is_argument: bool) -> Any:
        if entry.arguments is not None:
            raise NotationError(entry.line, f"expected a value, and found a call of {entry.name}")
        if is_json and not self._problem.helpers and not NOT_PLAIN_JSON.search(declared):
            return entry.value
        return Shaper(self._problem.helpers, entry.line, is_argument).shape(entry.value, declared)

    def call(self, signature: Signature, entries: list[Entry], is_json: bool) -> Call:
        types = iter(signature.parameters.values())
        entries = in_parameter_order(entries, list(signature.parameters))
        values = [self.value(entry, next(types, ""), is_json, True) for entry in entries]
        refuse_ambiguous_node(values, entries[0].line if entries else 1)
        return Call(signature, values)
