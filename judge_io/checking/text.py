"""Comparing a program's output with the answer."""

import itertools
from collections.abc import Sequence

from judge_io.problems.textfile import tidy
from judge_io.results import Finding, Verdict, clip

QUOTED_COLUMNS = 60


def quote(line: str | None, column: int) -> str:
    if line is None:
        return "the end of the output"
    start = max(0, column - QUOTED_COLUMNS // 2)
    return repr(("..." if start else "") + clip(line[start:], QUOTED_COLUMNS))


def first_difference(ours: Sequence[str], theirs: Sequence[str]) -> int:
    pairs = enumerate(itertools.zip_longest(ours, theirs))
    return next(index for index, (one, other) in pairs if one != other)


def compare_text(output: str, answer: str) -> Finding:
    """Line by line. Trailing space cannot count, since an answer file's own cannot be trusted."""
    output, answer = tidy(output).rstrip("\n"), answer.rstrip("\n")
    if output == answer:
        return Finding(Verdict.AC)
    came, due = output.split("\n") if output else [], answer.split("\n") if answer else []
    index = first_difference(came, due)
    got, wanted = (lines[index] if index < len(lines) else None for lines in (came, due))
    column = first_difference(got, wanted) if got and wanted else 0
    message = f"line {index + 1}: expected {quote(wanted, column)}, got {quote(got, column)}"
    if tokens(output) == tokens(answer):
        return Finding(Verdict.PE, f"the right tokens, laid out wrongly: {message}", index)
    return Finding(Verdict.WA, message, index)


def tokens(text: str) -> list[bytes]:
    return text.encode(errors="surrogateescape").split()  # as bytes, only ASCII space divides
