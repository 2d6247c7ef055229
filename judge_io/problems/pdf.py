"""Reading the sample in a UVa statement's PDF, with its blank lines and spaces.

A PDF has no blank lines, only gaps. So each character is put on a typewriter's grid by its
position. The measures, in points, are those of UVa's two later layouts. Any other is refused.
"""

import ctypes
import re
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from judge_io.results import UnreadablePage

MAX_PAGES = 20
MAX_OFF_GRID = 0.2  # of a step. Less would refuse more good pages, and more would misread some.
HEADINGS = ["sampleinput", "sampleoutput"]
RUNNING_HEAD = "UniversidaddeValladolid"
TYPEWRITER = re.compile(rb"CMTT10|LMMono10")
# A column's width, a line's height, and the gaps between baselines below and above a heading.
A4_MEASURES = 5.727, 13.55, 20.2, 28.2
TALL_MEASURES = 5.2303, 11.955, 18.4, 27.9
TALL_PAGE_WIDTH = 473
# These are for A4 alone, since a tall page has no page breaks.
BELOW_RUNNING_HEAD = 38.3
LOWEST_BASELINE = 95.4
APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"  # how TeX prints the apostrophe of ASCII


class Row(NamedTuple):
    """The characters on one baseline."""

    x: float  # of the first character
    y: float  # up from the foot of the page
    characters: list[tuple[float, str]]  # each with its x, from the left
    is_typewritten: bool

    @property
    def text(self) -> str:
        return "".join(character for _, character in self.characters)


def rows_of(page: pypdfium2.PdfPage) -> Iterator[Row]:
    text = page.get_textpage()
    x, y = ctypes.c_double(), ctypes.c_double()
    font = ctypes.create_string_buffer(128)
    by_baseline: dict[float, list[tuple[float, str, bytes]]] = {}
    for at in range(text.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(text, at)).replace(APOSTROPHE, "'")
        if not character.isspace():
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
            by_baseline.setdefault(round(y.value, 1), []).append((x.value, character, font.value))
    for baseline, found in sorted(by_baseline.items(), reverse=True):
        is_typewritten = all(TYPEWRITER.search(name) for _, _, name in found)
        characters = [each[:2] for each in sorted(found)]
        yield Row(characters[0][0], baseline, characters, is_typewritten)


def steps(distance: float, step: float) -> int:
    """How many columns or lines a distance is."""
    count = round(distance / step)
    if count < 0 or abs(distance / step - count) > MAX_OFF_GRID:
        raise UnreadablePage("its sample does not lie on a typewriter's grid")
    return count


def line_of(row: Row, margin: float, column: float) -> str:
    if not row.is_typewritten or not (row.text.isascii() and row.text.isprintable()):
        raise UnreadablePage("its sample is not all plain text in UVa's typewriter font")
    line = ""
    for x, character in row.characters:
        line = line.ljust(steps(x - margin, column)) + character
    return line + "\n"


def read_sample(data: bytes) -> tuple[str, str]:
    """Return the input and the output, or raise UnreadablePage."""
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise UnreadablePage(f"it has over {MAX_PAGES} pages")
            rows = [row for page in document for row in rows_of(page)]
            is_tall = all(round(page.get_width()) == TALL_PAGE_WIDTH for page in document)
    except pypdfium2.PdfiumError as error:
        raise UnreadablePage(f"it is damaged or locked ({error})") from None
    column, height, below_heading, above_heading = TALL_MEASURES if is_tall else A4_MEASURES
    texts = [row.text.lower() for row in rows]
    if [text for text in texts if text in HEADINGS] != HEADINGS:
        raise UnreadablePage('it does not have one "Sample Input" and then one "Sample Output"')
    first, *rest = rows[texts.index(HEADINGS[0]) :]
    parts = [""]  # the input, and then the output
    margin = first.x
    next_y = first.y - below_heading  # the next row's baseline, if no blank line comes first
    is_at_top = False  # of a page after the first
    may_have_lost_a_line = False  # the page before had room for a blank line at its foot
    for row in rest:
        if row.text.startswith(RUNNING_HEAD):
            is_at_top = True
            may_have_lost_a_line = next_y > LOWEST_BASELINE - 1
            margin = row.x
            next_y = row.y - BELOW_RUNNING_HEAD
            continue
        if row.text.lower() in HEADINGS:
            blank_lines = 0 if is_at_top else steps(next_y + height - above_heading - row.y, height)
            parts = [parts[0] + "\n" * blank_lines, ""]
            margin = row.x
            next_y = row.y - below_heading
        elif is_at_top and may_have_lost_a_line:
            raise UnreadablePage("its sample may have a blank line at the foot of a page")
        else:
            line = line_of(row, margin, column)
            parts[-1] += "\n" * steps(next_y - row.y, height) + line
            next_y = row.y - height
        is_at_top = False
    return parts[0], parts[1]
