"""Text that may be huge: sizes, decoding, finding lines, and showing excerpts.

Cases and outputs stay bytes until they are shown. Lines count from 0.
"""

from typing import NamedTuple

MB = 1 << 20
MAX_FILE_MB = 64  # for a case, whether stored or generated
STRIDE = 1 << 16  # bytes whose newlines are counted at once, in the search for a line
EXCERPT_LINES = 12
EXCERPT_COLUMNS = 200
LONGEST_CHARACTER = 4  # bytes


def as_text(data: bytes) -> str:
    """Decode without loss: `as_bytes` gives back even the bytes that are not UTF-8."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def count_lines(data: bytes) -> int:
    is_unended = bool(data) and not data.endswith(b"\n")
    return data.count(b"\n") + is_unended


def end_of_line(data: bytes, at: int) -> int:
    """The offset just past the line that holds offset `at`."""
    newline = data.find(b"\n", at)
    return len(data) if newline < 0 else newline + 1


def start_of_line(data: bytes, line: int) -> int:
    """The offset at which a line starts."""
    at = 0
    while at < len(data) and (passed := data.count(b"\n", at, at + STRIDE)) < line:
        at += STRIDE
        line -= passed
    for _ in range(line):
        at = end_of_line(data, at)
    return at


def line_at(data: bytes, line: int) -> bytes:
    start = start_of_line(data, line)
    return data[start : end_of_line(data, start)]


def clip(line: str, columns: int = EXCERPT_COLUMNS) -> str:
    return line if len(line) <= columns else line[:columns] + "..."


class Excerpt(NamedTuple):
    """A few lines of a text."""

    lines: list[str]  # with their newlines
    first: int  # the first line's number in the whole text
    remaining: int  # how many lines follow the excerpt
    marked: int | None  # the number of the line to point at

    @property
    def total_lines(self) -> int:
        return self.first + len(self.lines) + self.remaining

    @property
    def is_whole(self) -> bool:
        is_clipped = any(len(line.removesuffix("\n")) > EXCERPT_COLUMNS for line in self.lines)
        return not (self.first or self.remaining or is_clipped)

    def __str__(self) -> str:
        before = f"... from line {self.first + 1}:\n" if self.first else ""
        after = f"... {counted(self.remaining, 'more line')}\n" if self.remaining else ""
        return before + "".join(self.lines) + after


def excerpt_around(data: bytes, marked: int | None) -> Excerpt:
    count = count_lines(data)
    latest = max(0, count - EXCERPT_LINES)
    first = min(latest, max(0, (marked or 0) - EXCERPT_LINES // 2))
    lines = []
    at = start_of_line(data, first)
    for _ in range(min(count, EXCERPT_LINES)):
        end = end_of_line(data, at)
        enough = at + LONGEST_CHARACTER * (EXCERPT_COLUMNS + 1)  # a huge line is not all decoded
        line = clip(as_text(data[at : min(end, enough)]).removesuffix("\n"))
        lines.append(line + "\n" if data.endswith(b"\n", at, end) else line)
        at = end
    return Excerpt(lines, first, latest - first, marked)


def excerpt(data: bytes, around: int = 0) -> str:
    """A few lines near line `around`, or the last few if that is negative."""
    return str(excerpt_around(data, count_lines(data) if around < 0 else around))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"
