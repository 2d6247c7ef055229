import pytest

from judge_io.checking.text import compare_text


@pytest.mark.parametrize(
    ("output", "verdict"),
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
def test_verdict(output, verdict):
    assert compare_text(output, "1 2\n3\n").verdict == verdict


def test_the_message_shows_the_difference_in_a_long_line():
    message = compare_text("a\n" + "x" * 500 + "7\n", "a\n" + "x" * 500 + "8\n").message
    assert message.startswith("line 2: ")
    assert "x8'" in message
    assert "x7'" in message
