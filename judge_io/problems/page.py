"""Cutting the samples out of a problem's page: a PDF, or its text."""

import re
from collections.abc import Callable
from pathlib import Path

from judge_io.problems.textfile import read_exactly, undo_editor, utf8
from judge_io.results import JudgeError, UnreadablePage
from judge_io.text import MB

Samples = list[tuple[str, str]]  # each one's input and answer
MAX_PAGE_MB = 10
HEADING = re.compile(
    r"(?im)^[#* \t]*+(sample input|sample output|output for (?:the )?sample input)[ \t\d#:*]*+$\n"
)
RUNNING_HEAD_OR_FENCE = re.compile(r"(?m)^(Universidad de Valladolid OJ:|```).*\n")
LATER_SECTION = re.compile(r"(?im)^[#* ]*+(note|hint|explanation|source|problem ?setter)s?\b.*")


def without_outer_blank_lines(text: str) -> str:
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return text[start : text.find("\n", len(text.rstrip())) + 1]


def samples_under_headings(text: str) -> Samples:
    """Cut out what stands under each heading. Blank lines next to one are the page's own."""
    _, *pieces = HEADING.split(RUNNING_HEAD_OR_FENCE.sub("", text))
    are_inputs = [heading.lower() == "sample input" for heading in pieces[0::2]]
    if not pieces or are_inputs != [True, False] * (len(pieces) // 4):
        raise UnreadablePage('it does not have "Sample Input" and "Sample Output" in turn')
    bodies = list(map(without_outer_blank_lines, pieces[1::2]))
    if later := LATER_SECTION.search(bodies[-1]):
        raise UnreadablePage(f"its sample may end before {later[0][:40]!r}, or after it")
    return list(zip(bodies[0::2], bodies[1::2], strict=True))


def read_samples(path: Path, samples_in_text: Callable[[str], Samples]) -> Samples:
    """Read the samples in a PDF or a text, or raise UnreadablePage."""
    try:
        data = read_exactly(path)
        if len(data) > MAX_PAGE_MB * MB:
            raise UnreadablePage(f"it is over the limit of {MAX_PAGE_MB} MB for a page")
        text = None if data.startswith(b"%PDF-") else utf8(undo_editor(data), "it")
    except JudgeError as error:
        raise UnreadablePage(str(error)) from None
    if text is None:
        from judge_io.problems import pdf  # pypdfium2 is slow to import

        samples = [pdf.read_sample(data)]
    else:
        samples = samples_in_text(text.replace("\N{NO-BREAK SPACE}", " "))
    if not all(part.strip() for sample in samples for part in sample):
        raise UnreadablePage("a sample's input or output is empty, or is a picture")
    return samples
