from hypothesis import given
from hypothesis import strategies as st

from judge_io.text import EXCERPT_COLUMNS, EXCERPT_LINES, as_bytes, excerpt
from tests.properties import QUICK


@QUICK
@given(st.integers(1, 30_000), st.data())
def test_an_excerpt_shows_the_line_asked_for_and_counts_the_rest(count, data):
    around = data.draw(st.integers(-1, count - 1))
    lines = excerpt("".join(f"{n}\n" for n in range(count)).encode(), around).splitlines()
    shown = [int(line) for line in lines if line.isdigit()]
    assert around % count in shown
    assert shown == list(range(shown[0], shown[0] + min(count, EXCERPT_LINES)))
    assert not shown[0] or lines[0] == f"... from line {shown[0] + 1}:"
    assert shown[-1] == count - 1 or lines[-1].startswith(
        f"... {count - 1 - shown[-1]:,} more line"
    )


@QUICK
@given(st.binary(max_size=EXCERPT_LINES))
def test_a_short_text_is_shown_whole(data):
    assert as_bytes(excerpt(data)) == data


def test_a_long_line_is_cut():
    assert excerpt("金".encode() * 9999 + b"\n") == "金" * EXCERPT_COLUMNS + "...\n"
