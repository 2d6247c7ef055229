"""Cutting the samples out of a problem's page: a PDF, or its text."""

import re
from collections.abc import Callable
from pathlib import Path

from judge_io.problems.textfile import read_exactly, undo_editor, utf8
from judge_io.results import JudgeError, UnreadablePage
from judge_io.text import MB

Samples = list[tuple[str, str]]  # each sample's input and answer
MAX_PAGE_MB = 10
HEADING = re.compile(
    r"(?im)^[#* \t]*+(sample input|sample output|output for (?:the )?sample input)(.*)\n"
)
NUMBERING = re.compile(r"(\s*+#?\d+)?(\*\*)?:?(\*\*)?\s*")  # with a colon or Markdown's bold
RUNNING_HEAD = re.compile(r"(?m)^Universidad de Valladolid OJ:.*\n")
FENCED = re.compile(r"(?s)\A```\w*\n(.*)```\n\Z")
SECTIONS = "note|hint|explanation|example|sample|source|author|problem ?setter"
LABEL_OR_FENCE = re.compile(rf"(?im)^[#* \t]*+(({SECTIONS})s?\b.*|(copy|复制)\s*$|```.*)")
GAP_OR_SENTENCE = re.compile(r"(?m)\n\s*\n.+|\n(?=.*[^\W\d]).*[.\u3002]\s*$")
# A blank line, and then a last line or two that start with two words. The first word is captured.
FOOTER = re.compile(r"\n *+\n[\W\d_]{0,99}+([^\W\d_]++)[^\w\n]++[^\W\d_].*+\n(?:.++\n)?\Z")


def data_in(body: str) -> str:
    """The data under a heading, without the blank lines and any code fence around it."""
    start = body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1
    return FENCED.sub(r"\1", body[start : body.find("\n", len(body.rstrip())) + 1])


def samples_under_headings(text: str) -> Samples:
    """Cut out the text under each heading. The last output runs to the end of the text."""
    before, *pieces = HEADING.split(RUNNING_HEAD.sub("", text))
    headings = pieces[0::3]
    endings = pieces[1::3]  # the rest of each heading's line
    bodies = list(map(data_in, pieces[2::3]))
    are_inputs = [heading.lower() == "sample input" for heading in headings]
    if not headings or are_inputs != [True, False] * (len(headings) // 2):
        raise UnreadablePage('it does not have "Sample Input" and "Sample Output" in turn')
    if before.strip():
        raise UnreadablePage("it starts before the sample, so it may also go on after it")
    numbers = [re.findall(r"\d+", ending) for ending in endings]
    if not all(map(NUMBERING.fullmatch, endings)) or numbers[0::2] != numbers[1::2]:
        raise UnreadablePage("a heading's line has more on it, which may be data")
    inputs = bodies[0::2]
    outputs = bodies[1::2]
    # Nothing shows where an earlier output ends, and an explanation may follow it.
    doubts = [*map(LABEL_OR_FENCE.search, bodies), *map(GAP_OR_SENTENCE.search, outputs[:-1])]
    # A last paragraph that starts with a new word may be a footer, such as the setter's name.
    footer = FOOTER.search(outputs[-1])
    if footer and footer[1] not in outputs[-1][: footer.start()]:
        doubts.append(footer)
    if doubt := next(filter(None, doubts), None):
        raise UnreadablePage(f"{doubt[0].strip()[:40]!r} may be data, or the page's own words")
    return list(zip(inputs, outputs, strict=True))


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
