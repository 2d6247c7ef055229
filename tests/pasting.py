"""The strictest reading of both judges, which the project's own files keep to."""

from judge_io.programs.preparing import size_as_sent
from judge_io.programs.python_check import check_python
from tests.project import ROOT


def assert_can_be_pasted(name):
    source = (ROOT / "solutions" / name).read_bytes()
    check_python(source, name, "3.5.1")
    assert source.isascii()
    assert size_as_sent(source) <= 10_000
