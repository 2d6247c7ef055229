import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge_io.checking import text
from judge_io.checking.text import TextComparison
from judge_io.text import excerpt
from tests.properties import QUICK

TEXTS = st.lists(st.sampled_from([b"a", b"b", b" ", b"\t", b"\n", b"\n"]), max_size=9).map(b"".join)


def verdict(output, answer, **settings):
    finding = TextComparison(**settings).compare(output.encode(), answer.encode())
    return finding.verdict if finding else "AC"


@pytest.mark.parametrize(
    ("output", "due"),
    [
        ("1 2\n3\n", "AC"),
        ("1 2 \r\n3", "AC"),
        ("1 2\n3\n\n", "AC"),
        ("1 2 3\n", "PE"),
        ("1  2\n3\n", "PE"),
        ("\n1 2\n3\n", "PE"),
        ("12\n3\n", "WA"),
        ("1\xa02\n3\n", "WA"),
        ("1 2\n3\n\x1a", "WA"),
        ("1 2\n", "WA"),
        ("1 2\n3\n4\n", "WA"),
        ("", "WA"),
    ],
)
def test_a_text_gets_its_verdict_against_the_answer(output, due):
    assert verdict(output, "1 2\n3\n") == due


@pytest.mark.parametrize(
    ("output", "answer", "due"),
    [
        ("x=0.0009\n", "x=0\n", "AC"),
        ("1000.9\n", "1e3\n", "AC"),
        ("1001.1\n", "1000\n", "WA"),
        ("2000150 0.5\n", "2000000 0.5\n", "WA"),
        ("+07 -0 0.5001\n", "7 0 0.5\n", "AC"),
        ("-7\n", "7\n", "WA"),
        ("y=0\n", "x=0\n", "WA"),
        ("nan\n", "1\n", "WA"),
        ("1\n", "nan\n", "WA"),
        ("2e999\n", "1e999\n", "WA"),
        ("1.0\n", "1\n2\n", "WA"),
        ("1.0 2.0\n", "1\n2\n", "PE"),
    ],
)
def test_numbers_in_a_text_match_within_the_tolerance(output, answer, due):
    assert verdict(output, answer, tolerance=1e-3) == due


@pytest.mark.parametrize(
    ("output", "due"),
    [
        ("b\na\na\n", "AC"),
        ("b\nb\na\n", "WA"),
        ("b\na\n", "WA"),
        ("b \na\na\n", "PE"),
        ("b\na\na", "PE"),
    ],
)
def test_lines_match_in_any_order(output, due):
    assert verdict(output, "a\na\nb\n", any_order=True, exact_layout=True) == due


def test_near_ties_that_sort_differently_still_pair_up():
    assert verdict("1.0001 5\n1 9\n", "1 5\n1.0001 9\n", any_order=True, tolerance=1e-3) == "AC"


@QUICK
@given(TEXTS, TEXTS, st.booleans(), st.sampled_from([None, 0.1]), st.integers(1, 4))
def test_agrees_with_a_plain_comparison(output, answer, is_exact, tolerance, chunk):
    def lines(data):
        return data if is_exact else [line.rstrip() for line in data.rstrip().split(b"\n")]

    for other in (answer, output + answer.translate(None, b"ab")):
        due = "WA" if output.split() != other.split() else "PE"
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(text, "CHUNK", chunk)
            got = verdict(
                output.decode(), other.decode(), exact_layout=is_exact, tolerance=tolerance
            )
        assert got == ("AC" if lines(output) == lines(other) else due)


def test_the_message_shows_the_difference_in_a_long_line():
    message = (
        TextComparison().compare(b"a\n" + b"x" * 500 + b"7\n", b"a\n" + b"x" * 500 + b"8\n").message
    )
    assert message.startswith("line 2: ")
    assert "x8'" in message
    assert "x7'" in message


def test_a_long_text_is_never_split_whole():
    answer = (b"1" * 19 + b"\n") * 400_000
    output = answer[:-2] + b"3\n"
    tracemalloc.start()
    finding = TextComparison().compare(output, answer)
    shown = excerpt(output, finding.line)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (finding.line, shown[-3:]) == (399_999, "13\n")
    assert peak < len(answer)
