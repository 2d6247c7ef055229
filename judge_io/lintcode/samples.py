"""Finding the values in a case's file: JSON lines, or a sample as its page prints it."""

import json
import re
from typing import NamedTuple

from judge_io.lintcode.notation import CALL, CYCLE, STRING, Entry, NotationError, Parser
from judge_io.results import UnreadablePage

INPUT, OUTPUT, PROSE = "input", "output", "prose"
INPUTS, OUTPUTS, HEADINGS = "input|输入", "output|输出", "example|sample|样例|示例"
ROLES = {INPUT: f"{INPUTS}|{HEADINGS}", OUTPUT: OUTPUTS}
LABELS = rf"{INPUTS}|{OUTPUTS}|expla\w*tion|解释|解析|说明|note|{HEADINGS}"
BULLET = r"^[ \t]*+(?:[-*>#\u2022]++|\d++[.)])[ \t]*+"
# Strings are matched so that no label is found within one.
LABEL = re.compile(
    rf"""{STRING}|(?:{BULLET})?\**(?<!\w)(?:(?:{HEADINGS})[ \t]?\d*[ \t]?)?(?P<label>{LABELS})
    (?:{HEADINGS})?[ \t]?\#?\d*\**[ \t]*(?:[:\uff1a]\**|$)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# A label in a spelling that LABEL does not know, or in the middle of a line.
STRAY_LABEL = r"(?im)^[^\w\n]*+(?:{0})|(?:{0})[^\n:\uff1a=]{{0,12}}[:\uff1a=]"
CYCLE_WORDS = re.compile(r"(?i)\btail connects to\b")
# On a whole page, the first line of prose or markup after an example's output.
END_OF_OUTPUT = re.compile(r"(?im)^[ \t]*+(?:```|\*\*|#+ |(?!(?:true|false|null|none)\b)[^\W\d])")
FIRST_EXAMPLE = re.compile(rf"(?im)^[#* \t]*+(?:{HEADINGS})s?[ \t\d*:\uff1a]*+$")
# A line of numbers, then one of slashes, and more of either.
DRAWING = re.compile(r"^[ \t\d-]*+\n[ \t]*+[/\\][ \t/\\]*+$(?:\n[ \t\d/\\-]*+$)*+", re.MULTILINE)


class Sample(NamedTuple):
    inputs: list[Entry]
    outputs: list[Entry] | None  # None if nothing is labelled as output
    is_json_lines: bool = False


def json_lines(text: str) -> list[Entry] | None:
    try:
        lines = enumerate(text.split("\n"), 1)
        return [
            Entry(at, at, None, json.loads(line), line.strip())
            for at, line in lines
            if line.strip()
        ]
    except (ValueError, RecursionError):
        return None


def sections(text: str, role: str) -> list[tuple[str, int, int]]:
    """The role, start and end of each stretch between labels."""
    found, start = [], 0
    for match in LABEL.finditer(text):
        if not match["label"]:
            continue
        # An explanation may use these words in a sentence.
        if role == PROSE and text[text.rfind("\n", 0, match.start()) + 1 : match.start()].strip():
            continue
        found.append((role, start, match.start()))
        label, start = match["label"].lower(), match.end()
        role = next((each for each in ROLES if re.fullmatch(ROLES[each], label)), PROSE)
    return [*found, (role, start, len(text))]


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
    """Blank out a drawing that follows a tree. One that stands in for the tree is refused."""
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
    found: dict[str, list[Entry]] = {}
    line, counted = 1, 0
    for part, start, end in sections(text, role):
        line, counted = line + text.count("\n", counted, start), start
        if part == PROSE:
            refuse_hidden_example(text[start:end], line)
        elif CYCLE_WORDS.search(text, start, end):
            raise NotationError(line, f"expected a list that ends: {CYCLE}")
        else:
            parser = Parser(without_illustration(text[start:end], line), line)
            found.setdefault(part, []).extend(parser.entries())
    return Sample(found.get(INPUT, []), found.get(OUTPUT))


def examples_on_page(page: str) -> list[tuple[str, str]]:
    """Return the input and the output of each example in a whole page's text."""
    heading = FIRST_EXAMPLE.search(page)
    page = page[heading.start() :] if heading else page
    examples, text, follows_directly = [], "", False
    for role, start, end in sections(page, PROSE):
        body = re.sub(r"\A(\s|```.*)*+", "", page[start:end])
        later_text = END_OF_OUTPUT.search(body, 1)
        try:
            if role == PROSE:
                refuse_hidden_example(body, 1)
            elif role == INPUT:
                text = re.sub(r"(?m)^[ \t]*+```.*", "", body).strip() + "\n"
                if follows_directly and CALL.match(text):
                    raise NotationError(1, "the calls may share the instance of the one before")
            else:
                answer = body[: later_text.start() if later_text else None].strip() + "\n"
                read_sample(text, INPUT)  # both must be in the notation
                read_sample(answer, OUTPUT)
                examples.append((text, answer))
                text = ""
        except NotationError as error:
            raise UnreadablePage(f"in example {len(examples) + 1}, {error}") from None
        follows_directly = role == OUTPUT and not later_text and "\n\n" not in body
    if not examples:
        raise UnreadablePage('it has no example with "Input:" and "Output:"')
    return list(dict.fromkeys(examples))
