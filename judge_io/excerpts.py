"""Showing a little of a text that may be huge."""

from judge_io.encoding import as_text
from judge_io.lines import count_lines, end_of_line, start_of_line

EXCERPT_LINES = 12
EXCERPT_COLUMNS = 200
LONGEST_CHARACTER = 4  # bytes


def clip(line: str, columns: int = EXCERPT_COLUMNS) -> str:
    return line if len(line) <= columns else line[:columns] + "..."


def excerpt(data: bytes, around: int = 0) -> str:
    """A few lines near line `around`, or the last few if that is negative."""
    count = count_lines(data)
    latest = max(0, count - EXCERPT_LINES)
    first = latest if around < 0 else min(latest, max(0, around - EXCERPT_LINES // 2))
    shown = [f"... from line {first + 1}:\n"] if first else []
    at = start_of_line(data, first)
    for _ in range(min(count, EXCERPT_LINES)):
        end = end_of_line(data, at)
        line = data[at : min(end, at + LONGEST_CHARACTER * (EXCERPT_COLUMNS + 1))]
        ending = "\n" if data.endswith(b"\n", at, end) else ""
        shown.append(clip(as_text(line).removesuffix("\n")) + ending)
        at = end
    if first < latest:
        shown.append(f"... {latest - first} more lines\n")
    return "".join(shown)
