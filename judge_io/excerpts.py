"""Showing a little of a text that may be huge. Cases and outputs are bytes until they get here."""

MB = 1 << 20
EXCERPT_LINES = 12
EXCERPT_COLUMNS = 200
LONGEST_CHARACTER = 4  # bytes


def as_text(data: bytes) -> str:
    """Bytes that are not UTF-8 stay distinct, and `as_bytes` gives them back."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def clip(line: str, columns: int = EXCERPT_COLUMNS) -> str:
    return line if len(line) <= columns else line[:columns] + "..."


def start_of_line(data: bytes, line: int) -> int:
    """The offset of a line, counted from 0, without splitting the text."""
    at = 0
    while at < len(data) and (passed := data.count(b"\n", at, at + (1 << 16))) < line:
        at, line = at + (1 << 16), line - passed
    for _ in range(line):
        at = data.find(b"\n", at) + 1 or len(data)
    return at


def excerpt(data: bytes, around: int = 0) -> str:
    """A few lines near line `around`, or the last few if that is negative."""
    count = data.count(b"\n") + (data[-1:] not in (b"", b"\n"))
    latest = max(0, count - EXCERPT_LINES)
    first = latest if around < 0 else min(latest, max(0, around - EXCERPT_LINES // 2))
    shown, at = [f"... from line {first + 1}:\n"] if first else [], start_of_line(data, first)
    for _ in range(min(count, EXCERPT_LINES)):
        end = data.find(b"\n", at) + 1 or len(data)
        line = data[at : min(end, at + LONGEST_CHARACTER * (EXCERPT_COLUMNS + 1))]
        shown.append(clip(as_text(line).removesuffix("\n")) + "\n" * (data[end - 1] == ord("\n")))
        at = end
    if first < latest:
        shown.append(f"... {latest - first} more lines\n")
    return "".join(shown)
