"""Reading a sample as its page prints it: finding its values, and giving them their types."""

import contextlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from judge_io.lintcode.annotations import STR, UNKNOWN, parse_type
from judge_io.lintcode.in_child.driver import plain_name
from judge_io.lintcode.notation import CALL, CYCLE, STRING, Entry, NotationError, Parser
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
from judge_io.results import JudgeError, UnreadablePage
from judge_io.text import clip

# The roles that a section of a sample can have.
INPUT = "input"
OUTPUT = "output"
PROSE = "prose"
# Patterns for the labels that start a section.
INPUTS = "input|输入"
OUTPUTS = "output|输出"
HEADINGS = "example|sample|样例|示例"
ROLES = {INPUT: f"{INPUTS}|{HEADINGS}", OUTPUT: OUTPUTS}
LABELS = rf"{INPUTS}|{OUTPUTS}|expla\w*tion|解释|解析|说明|note|{HEADINGS}"
BULLET = r"^[ \t]*+(?:[-*>#\u2022]++|\d++[.)])[ \t]*+"
# Quoted strings are matched too, so that a label within a string is skipped.
LABEL = re.compile(
    rf"""{STRING}|(?:{BULLET})?\**(?<!\w)(?:(?:{HEADINGS})[ \t]?\d*[ \t]?)?(?P<label>{LABELS})
    (?:{HEADINGS})?[ \t]?\#?\d*\**[ \t]*(?:[:\uff1a]\**|$)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# A label in a spelling that LABEL does not know, or in the middle of a line.
STRAY_LABEL = r"(?im)^[^\w\n]*+(?:{0})|(?:{0})[^\n:\uff1a=]{{0,12}}[:\uff1a=]"
NO_PROSE = re.compile(r"[-0-9,#{}>\[\]nul\n]*+")  # only numbers, trees and lists
CYCLE_WORDS = re.compile(r"(?i)\btail connects to\b")
# On a whole page, the first line of prose or markup after an example's output.
END_OF_OUTPUT = re.compile(r"(?im)^[ \t]*+(```|\*\*|#+ |(?!(true|false|null|none|or)\b)[^\W\d])")
# A drawn tree: a line of numbers, then a line of slashes, and more lines of either.
DRAWING = re.compile(r"^[ \t\d-]*+\n[ \t]*+[/\\][ \t/\\]*+$(?:\n[ \t\d/\\-]*+$)*+", re.MULTILINE)


class Sample(NamedTuple):
    inputs: list[Entry]
    outputs: list[Entry] | None  # None if nothing is labelled as output
    is_json_lines: bool = False


def json_lines(text: str) -> list[Entry] | None:
    """The entries, if each line that is not blank is one JSON value."""
    try:
        return [
            Entry(at, at, None, json.loads(line), line.strip())
            for at, line in enumerate(text.split("\n"), 1)
            if line.strip()
        ]
    except (ValueError, RecursionError):
        return None


def sections(text: str, role: str) -> Iterator[tuple[str, str, int]]:
    """Split a text at its labels. Yield each section's role, its text and its first line's number.

    Any text before the first label has the given role.
    """
    start = 0
    line = 1
    for match in LABEL.finditer(text):
        if not match["label"]:
            continue
        # In an explanation, a label that does not start its line is just a word in a sentence.
        at = match.start()
        if role == PROSE and text[text.rfind("\n", 0, at) + 1 : at].strip():
            continue
        yield role, text[start:at], line
        line += text.count("\n", start, match.end())
        start = match.end()
        label = match["label"].lower()
        role = next((each for each in ROLES if re.fullmatch(ROLES[each], label)), PROSE)
    yield role, text[start:], line


def refuse_hidden_example(prose: str, first_line: int) -> None:
    """Raise NotationError if an explanation, which is skipped, seems to hold another example."""
    start = re.search(STRAY_LABEL.format(INPUTS), prose)
    if start and re.search(STRAY_LABEL.format(OUTPUTS), prose[start.end() :]):
        raise NotationError(
            first_line + prose.count("\n", 0, start.start()),
            "expected an explanation, and found what looks like another example:"
            ' start its lines with "Input:" and "Output:", or delete it',
        )


def without_illustration(text: str, first_line: int) -> str:
    """Blank out a drawing below a tree's notation. Refuse a drawing that has no notation above."""
    drawing = DRAWING.search(text)
    if not drawing:
        return text
    before = text[: drawing.start()]
    if "{" not in before and "[" not in before:
        line = first_line + before.count("\n")
        raise NotationError(line, "expected a tree in level order, such as {1,#,2}, not a drawing")
    return before + "\n" * drawing[0].count("\n") + text[drawing.end() :]


def read_sample(text: str, role: str) -> Sample:
    """Find the inputs and outputs in a text. Whatever has no label takes `role`."""
    if (entries := json_lines(text)) is not None:
        return Sample(entries, None, True) if role == INPUT else Sample([], entries, True)
    if role == INPUT and NO_PROSE.fullmatch(text):  # the search for labels is slow on a long tree
        return Sample(Parser(text).entries(), None)
    found: dict[str, list[Entry]] = {}
    for part, body, line in sections(text, role):
        if part == PROSE:
            refuse_hidden_example(body, line)
        elif CYCLE_WORDS.search(body):
            raise NotationError(line, f"expected a list that ends: {CYCLE}")
        else:
            parser = Parser(without_illustration(body, line), line)
            found.setdefault(part, []).extend(parser.entries())
    return Sample(found.get(INPUT, []), found.get(OUTPUT))


def examples_on_page(page: str, warn: Callable[[str], None]) -> list[tuple[str, str]]:
    """Return the input and the output of each example in a page's text. Warn of any left out."""
    examples = []
    text = ""  # an input that is waiting for its output
    follows_directly = False  # the section before was an output, with no gap or prose after it
    # The closing empty input brings a warning if the page's last input has no output.
    for role, section, _ in [*sections(page, PROSE), (INPUT, "", 0)]:
        body = re.sub(r"\A(\s|```.*)*+", "", section)
        later_text = END_OF_OUTPUT.search(body, 1)
        try:
            if role == PROSE:
                refuse_hidden_example(body, 1)
            elif role == INPUT:
                if text:
                    warn(f'Left out {clip(text, 40)!r}: no "Output:" follows it')
                text = re.sub(r"(?m)^[ \t]*+```.*", "", body).strip()
                # The call may continue the example before, so skipping only the call is unsafe.
                if follows_directly and CALL.match(text):
                    raise UnreadablePage(f"{clip(text, 40)!r} may share the instance before it")
            else:
                answer = body[: later_text.start() if later_text else None].strip()
                if not (read_sample(text, INPUT).inputs and read_sample(answer, OUTPUT).outputs):
                    raise NotationError(1, 'expected a value after both "Input:" and "Output:"')
                examples.append((text + "\n", answer + "\n"))
                text = ""
                refuse_hidden_example(body.removeprefix(answer), 1)
        except NotationError as error:
            warn(f"Left out {clip(text or body.strip(), 40)!r}: {error}")
            text = ""
        follows_directly = role == OUTPUT and not later_text and "\n\n" not in body
    if not examples:
        raise UnreadablePage('it has no example with "Input:" and "Output:" that can be read')
    return list(dict.fromkeys(examples))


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
    """Turn a NotationError into a JudgeError that names the file and the line."""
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
    """The answer's entries, if any, and the name of the file that holds them.

    That file is the input's if a whole sample was pasted there.
    """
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
        return entry.text  # since the number has lost the last 0 of 1.10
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
    for spelling in (str, plain_name):  # exact names first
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
    linked = (each for each in arguments if is_structure(each, LinkedList, Tree))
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
