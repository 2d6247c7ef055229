"""Comparing printed text with the answer. Either may be huge, so neither is split all at once."""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import chain, compress, count, starmap, zip_longest
from typing import NamedTuple

from judge_io.checking.leeway import is_near, unpaired
from judge_io.results import Finding, Verdict
from judge_io.text import as_text, clip, line_at

QUOTED_COLUMNS = 60
CHUNK = 1 << 18  # bytes. Smaller chunks cost more calls, and larger ones more memory.
NUMBER = re.compile(rb"([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)")
WHOLE = re.compile(rb"[-+]?\d+")
SPACE = re.compile(rb"\s")
NEWLINE = re.compile(rb"\n")


def chunks(data: bytes, boundary: re.Pattern[bytes], at: int = 0) -> Iterator[bytes]:
    """Cut the data into pieces of about CHUNK bytes, each ending at a boundary."""
    while at < len(data):
        found = boundary.search(data, at + CHUNK)
        end = found.end() if found else len(data)
        yield data[at:end]
        at = end


def tokens(data: bytes, at: int = 0) -> Iterator[bytes]:
    return chain.from_iterable(map(bytes.split, chunks(data, SPACE, at)))


def with_newlines(data: bytes) -> bytes:
    """Turn each CRLF and each bare CR into LF."""
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def without_trailing_space(data: bytes) -> bytes:
    """Drop spaces at the ends of lines, and blank lines at the end. The last line is ended."""
    if b"\r" in data:
        data = with_newlines(data)
    if b" \n" in data or b"\t\n" in data:
        tidy = BytesIO()
        for chunk in chunks(data, NEWLINE):
            tidy.write(b"\n".join([line.rstrip(b" \t") for line in chunk.split(b"\n")]))
        data = tidy.getvalue()
    if data.endswith(b"\n") and data[-2:-1] not in b"\n":  # rstrip would copy it for nothing
        return data
    data = data.rstrip(b" \t\n")
    return data and data + b"\n"


def first_difference(ours: bytes, theirs: bytes) -> int:
    """The offset of the first byte that differs, or 0 if the two are equal."""
    starts = range(0, max(len(ours), len(theirs)), CHUNK)
    at = next((at for at in starts if ours[at : at + CHUNK] != theirs[at : at + CHUNK]), 0)
    pairs = zip_longest(ours[at : at + CHUNK], theirs[at : at + CHUNK])
    return next(compress(count(at), starmap(operator.ne, pairs)), at)


def first_mismatch(
    ours: Iterable[bytes], theirs: Iterable[bytes], same: Callable[[bytes, bytes], bool]
) -> int | None:
    """The index of the first pair of items that are not the same, if there is one."""
    pairs = enumerate(zip_longest(ours, theirs, fillvalue=b""))
    return next((at for at, (one, other) in pairs if one != other and not same(one, other)), None)


def quote(line: bytes, column: int = 0) -> str:
    """Quote the part of a line that lies around a column."""
    if not line:
        return "the end of the output"
    start = max(0, column - QUOTED_COLUMNS // 2)
    part = as_text(line[start : start + 8 * QUOTED_COLUMNS]).removesuffix("\n")
    return repr(("..." if start else "") + clip(part, QUOTED_COLUMNS))


def describe(got: bytes, wanted: bytes) -> str:
    if got + b"\n" == wanted:
        return "the last line has no newline"
    column = first_difference(got, wanted)
    return f"expected {quote(wanted, column)}, got {quote(got, column)}"


def by_numbers(line: bytes) -> tuple[list[bytes], list[float]]:
    """A key that sorts lines by the text between their numbers, and then by the numbers."""
    parts = NUMBER.split(line)
    return parts[0::2], [float(number) for number in parts[1::2]]


def is_same_number(got: bytes, expected: bytes, tolerance: float) -> bool:
    if got == expected:
        return True
    if WHOLE.fullmatch(got) and WHOLE.fullmatch(expected):
        return sign_and_digits(got) == sign_and_digits(expected)
    # Past a float's range all numbers would be equal.
    return math.isfinite(float(expected)) and is_near(float(got), float(expected), tolerance)


def sign_and_digits(number: bytes) -> tuple[bool, bytes]:
    """A whole number's sign and digits. int() would take quadratic time on a long one."""
    digits = number.lstrip(b"+-0")
    return bool(digits) and number.startswith(b"-"), digits


class TextComparison(NamedTuple):
    exact_layout: bool = False
    tolerance: float | None = None
    any_order: bool = False

    def compare(self, output: bytes, answer: bytes) -> Finding | None:
        if output == answer:
            return None
        if not self.exact_layout:
            output = without_trailing_space(output)
            answer = without_trailing_space(answer)
            if output == answer:
                return None
        compare = self._in_any_order if self.any_order else self._in_order
        return compare(output, answer)

    def _same(self, got: bytes, wanted: bytes) -> bool:
        if got == wanted or self.tolerance is None:
            return got == wanted
        parts = NUMBER.split(got)  # text and numbers by turns
        parts_expected = NUMBER.split(wanted)
        if parts[0::2] != parts_expected[0::2]:
            return False
        numbers = zip(parts[1::2], parts_expected[1::2], strict=True)
        return all(is_same_number(*pair, self.tolerance) for pair in numbers)

    def _in_order(self, output: bytes, answer: bytes) -> Finding | None:
        line: int | None
        if self.tolerance is None:
            start = output.rfind(b"\n", 0, first_difference(output, answer)) + 1
            line = output.count(b"\n", 0, start)
            pairs = zip_longest(tokens(output, start), tokens(answer, start))
            right_tokens = all(starmap(operator.eq, pairs))
        else:
            line = first_mismatch(BytesIO(output), BytesIO(answer), self._same)
            if line is None:
                return None
            right_tokens = first_mismatch(tokens(output), tokens(answer), self._same) is None
        message = f"line {line + 1}: {describe(line_at(output, line), line_at(answer, line))}"
        return wa_or_pe(right_tokens, message, line)

    def _in_any_order(self, output: bytes, answer: bytes) -> Finding | None:
        def squeezed(data: bytes) -> Iterator[bytes]:
            return filter(None, (b" ".join(line.split()) for line in BytesIO(data)))

        complaint = self._odd_line(BytesIO(output), BytesIO(answer))
        if not complaint:
            return None
        wrong_words = self._odd_line(squeezed(output), squeezed(answer))
        return wa_or_pe(not wrong_words, f"in any order: {wrong_words or complaint}", None)

    def _odd_line(self, lines: Iterable[bytes], lines_expected: Iterable[bytes]) -> str | None:
        """Name a line that is extra or missing, if there is one."""
        got = Counter(lines)
        expected = Counter(lines_expected)
        extra = list(got - expected)
        missing = list(expected - got)
        if self.tolerance is not None and extra and missing:
            extra, missing = unpaired(got.elements(), expected.elements(), by_numbers, self._same)
        if extra and missing and extra[0] + b"\n" in missing:
            return "the last line has no newline"
        if extra:
            return f"the line {quote(extra[0])} is not expected"
        return f"the line {quote(missing[0])} is missing" if missing else None


def wa_or_pe(right_tokens: bool, message: str, line: int | None) -> Finding:
    if right_tokens:
        return Finding(Verdict.PE, f"the right tokens, laid out wrongly: {message}", line)
    return Finding(Verdict.WA, message, line)
