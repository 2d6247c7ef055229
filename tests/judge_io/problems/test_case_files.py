"""Files as people save them."""

import os

import pytest

SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines at the end": lambda text: text + "\n \n",
    "no final newline": lambda text: text[:-1],
    "Ctrl-Z": lambda text: text + "\x1a",
}
ECHO = "import sys\nprint(repr(sys.stdin.buffer.read()))\nprint('end')"


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_the_solution_sees_a_clean_file(kit, save):
    files = ("time_limit = 2\n", "\n1\n2\n", "b'\\n1\\n2\\n'\nend\n")
    kit.problem(ECHO, *(save(text).encode() for text in files))
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize("name", ["problem.toml", "cases/a.in", "cases/a.out"])
@pytest.mark.parametrize(
    ("encoding", "why"), [("utf-16", "is UTF-16"), ("utf-16-le", "is UTF-16"), ("gbk", "not UTF-8")]
)
def test_another_encoding_is_named(kit, name, encoding, why):
    kit.problem("print(3)")
    kit.write(f"fixtures/p/{name}", "# 金\n".encode(encoding))
    case = kit.case()
    assert case["verdict"] == "JE"
    assert name in case["message"]
    assert why in case["message"]


def test_an_oversize_case_is_refused_before_any_case_runs(kit):
    kit.problem("print(3)")
    os.truncate(kit.write("fixtures/p/cases/z.in", ""), (64 << 20) + 1)
    assert "z.in is over the limit of 64 MB" in kit.case()["message"]


def test_cases_run_samples_first_then_in_natural_order(kit):
    kit.problem("print(3)", text=None, answer=None, rules="def check(*_): pass")
    for name in ("10", "2", "sample", "._2"):
        kit.write(f"fixtures/p/cases/{name}.in", "1")
    cases = kit.json("run")["problems"][0]["cases"]
    assert [case["name"] for case in cases] == ["sample", "2", "10"]
