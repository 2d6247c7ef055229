"""A run that never read its input is told so, and no other run is."""

import os

import pytest

from judge_io.running import runner
from tests.platforms import needs_compiler


@pytest.fixture(autouse=True)
def _needs_access_times(tmp_path):
    probe = tmp_path / "probe"
    probe.write_text("1")
    os.utime(probe, (0, 0))
    probe.read_text()
    if os.uname().sysname != "Linux" or not probe.stat().st_atime:
        pytest.skip("this system does not show whether a file was read")


@needs_compiler
def test_a_wrong_answer_after_freopen_names_it(kit):
    kit.problem("")
    source = '#include <stdio.h>\nint main() { freopen("a.in", "r", stdin); return !getchar(); }'
    case = kit.case(kit.write("mine.c", source))
    assert (case["verdict"], case["doubt"]) == ("WA", "")
    assert "never read its standard input" in case["message"]
    assert "freopen" in case["message"]


def test_a_pass_that_opens_the_sample_by_its_path_is_a_doubt(kit):
    sample = str(kit.root / "fixtures/p/cases/a.in")
    kit.problem(f"print(sum(map(int, open({sample!r}).read().split())))")
    case = kit.case()
    assert (case["verdict"], "freopen" in case["doubt"]) == ("AC", True)
    assert "Doubt on a: it never read" in kit.command("run")[1]
    for name in "qrs":  # with so many problems, a plain pass gets no table
        kit.write(f"fixtures/{name}/problem.toml", "")
    assert "Doubt on a: it never read" in kit.command("run")[1]


BLAMELESS = {
    "reads": ("input()", {}),
    "opens /dev/stdin": ("open('/dev/stdin').read()", {}),
    "maps it": ("import mmap\nmmap.mmap(0, 0, prot=mmap.PROT_READ)[0]", {}),
    "seeks back": ("import os\nos.read(0, 1)\nos.lseek(0, 0, 0)", {}),
    "crashes first": ("1 / 0", {}),
    "is stopped first": ("while True: pass", {"toml": "time_limit = 0.1"}),
    "has no input": ("", {"text": ""}),
    "has a blank line": ("", {"text": "\n"}),
    "is a method": ("class Solution:\n def f(self, a): pass", {"toml": "method='f'", "text": "1"}),
    "exits on import": ("exit()\nclass Solution: f = 0", {"toml": "method='f'", "text": "1"}),
}


@pytest.mark.parametrize(("source", "parts"), BLAMELESS.values(), ids=BLAMELESS)
def test_a_run_that_read_or_had_no_chance_to_is_not_blamed(kit, source, parts):
    kit.problem(source, **parts)
    case = kit.case()
    assert case["cpu_seconds"] is not None
    assert "never read" not in case["message"]


def test_nothing_is_said_where_a_read_leaves_no_trace(kit, monkeypatch):
    monkeypatch.setattr(runner, "read_part", lambda *_: b"")
    kit.problem("")
    assert "never read" not in kit.case()["message"]
