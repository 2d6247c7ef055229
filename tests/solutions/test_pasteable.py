import pytest

from judge_io.programs.python_check import check_python
from tests.project import ROOT

FILES = [
    f"{folder}{name}.py" for folder in ("", "reference/") for name in ("uva10181", "lintcode1749")
]


@pytest.mark.parametrize("name", FILES)
def test_can_be_pasted_as_it_is(name):
    source = (ROOT / "solutions" / name).read_bytes()
    check_python(source, name, "3.5.1")
    assert source.isascii()
    # A browser sends a pasted text with CRLF line ends.
    assert len(b"\r\n".join(source.splitlines())) + 2 <= 10_000
