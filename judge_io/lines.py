"""Finding lines in a text that may be huge, without splitting it. Lines count from 0."""

STRIDE = 1 << 16


def count_lines(data: bytes) -> int:
    is_unended = bool(data) and not data.endswith(b"\n")
    return data.count(b"\n") + is_unended


def end_of_line(data: bytes, at: int) -> int:
    """The offset just past the line that holds offset `at`."""
    newline = data.find(b"\n", at)
    return len(data) if newline < 0 else newline + 1


def start_of_line(data: bytes, line: int) -> int:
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
