"""Reading a case's files as forms, and the forms as values of their declared types."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge_io.lintcode.annotations import STR, UNKNOWN, parse_type
from judge_io.lintcode.in_child.driver import plain_name
from judge_io.lintcode.notation import Entry, NotationError
from judge_io.lintcode.samples import INPUT, OUTPUT, Sample, read_sample
from judge_io.lintcode.types import (
    Context,
    LinkedList,
    NodeByValue,
    Tree,
    Type,
    WrongType,
    is_number,
    is_structure,
)
from judge_io.problems.cases import Case
from judge_io.problems.signature import Signature
from judge_io.problems.textfile import utf8
from judge_io.results import JudgeError
from judge_io.text import clip


class Method(NamedTuple):
    name: str
    parameters: dict[str, Type]
    result: Type = UNKNOWN
    gives_result: bool = False  # the signature says that it returns something


def with_types(signature: Signature) -> Method:
    parameters = {name: parse_type(text) for name, text in signature.parameters.items()}
    gives_result = signature.returns not in ("", "None")
    return Method(signature.name, parameters, parse_type(signature.returns), gives_result)


class Call(NamedTuple):
    method: Method
    arguments: list[Any]
    is_named: bool  # the case gives names to its values


@contextlib.contextmanager
def errors_in(where: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise JudgeError(f"{where}, line {error.line}: {error}") from None


def input_of(case: Case) -> Sample:
    with errors_in(case.where):
        sample = read_sample(utf8(case.input, case.where), INPUT)
    if not sample.inputs:
        raise JudgeError(f"{case.where} has no values: paste the sample's input into it")
    return sample


def contents(entries: list[Entry]) -> list[Any]:
    """The entries without their line numbers, so that two lists can be compared."""
    return [
        each.form if each.arguments is None else (each.name, contents(each.arguments))
        for each in entries
    ]


def answer_of(case: Case, sample: Sample) -> tuple[list[Entry] | None, str]:
    """The answer's entries and the name of their file, which may be the input's file."""
    if case.answer is None:
        return sample.outputs, case.where
    with errors_in(case.where_answer):
        answer = read_sample(utf8(case.answer, case.where_answer), OUTPUT)
    pairs = ("Input", answer.inputs, sample.inputs), ("Output", answer.outputs, sample.outputs)
    for label, here, there in pairs:
        if here and there and contents(here) != contents(there):
            raise JudgeError(
                f"{case.where_answer}, line {here[0].line}: this {label} differs from that in"
                f" {case.where}. A whole sample goes in the .in file alone"
            )
    return answer.outputs or [], case.where_answer


def read_value(entry: Entry, declared: Type, context: Context) -> Any:
    if entry.arguments is not None:
        raise NotationError(
            entry.line,
            f"expected a value, and found a call of {entry.name}."
            " If the calls share one instance, delete `method` from problem.toml",
        )
    if declared == STR and is_number(entry.form):
        return entry.text  # as it is written, which the number may not show
    try:
        return declared.read(entry.form, context)
    except WrongType as wanted:
        raise NotationError(
            entry.line, f"found {clip(entry.text, 40)!r}, and expected {wanted}"
        ) from None


def in_parameter_order(entries: list[Entry], parameters: Sequence[str]) -> list[Entry]:
    """Put each named entry at its parameter, and fill the other places in order."""
    if not any(entry.name for entry in entries):
        return entries
    bound: dict[int, Entry] = {}
    rest = list(entries)
    for spelling in (str, plain_name):
        for at, parameter in enumerate(parameters[: len(entries)]):
            fits = [
                each for each in rest if each.name and spelling(each.name) == spelling(parameter)
            ]
            if at not in bound and len(fits) == 1:
                bound[at] = fits[0]
                rest.remove(fits[0])
    return [bound[at] if at in bound else rest.pop(0) for at in range(len(entries))]


def node_values(arguments: list[Any]) -> Counter[str]:
    """How many of the arguments' nodes have each value."""
    linked = (
        each for each in arguments if is_structure(each, LinkedList) or is_structure(each, Tree)
    )
    return Counter(repr(item) for each in linked for item in each.items)


def read_call(method: Method, entries: list[Entry], context: Context) -> Call:
    types = iter(method.parameters.values())
    entries = in_parameter_order(entries, list(method.parameters))
    arguments = [read_value(entry, next(types, UNKNOWN), context) for entry in entries]
    for entry, argument in zip(entries, arguments, strict=True):
        if is_structure(argument, NodeByValue) and node_values(arguments)[repr(entry.form)] > 1:
            cause = f"expected one node with the value {entry.text}, and found more"
            raise NotationError(entry.line, cause)
    return Call(method, arguments, any(entry.name for entry in entries))
