import pytest

from judge_io.errors import CompileError
from judge_io.programs.python_check import check_python

REFUSED = [
    "x = (",
    "return 1",
    "import numpy",
    "from sibling import solve",
    "from . import solve",
    "x = f'{1}'",
    "x: int = 1",
    "(x := 1)",
    "x = 1_000",
    "x = '金', 0x_ff",
    "x = 1_0.5",
    "def f(*args,): pass",
    "def f(**options, # a comment\n): pass",
    "def f(*, a=(1),): pass",
    "f = lambda *args,: 0",
    "def f(a, /): pass",
    "def f(a: list[int]): pass",
    "import math; math.isqrt(4)",
    "from functools import cache",
    "import dataclasses",
    "x = 'ab'.removeprefix('a')",
    "x = f'{1}'  # novermin",
    "with (open('a') as a, open('b') as b): pass",
    "def f(x): return 1, *x",
    "def f(x): yield 1, *x",
    "x = {}; x[*x]",
    "for x in *'ab', *'cd': pass",
    "x = pow(3, -1, 7)",
]
ALLOWED = [
    "def f(a, b,): pass",
    "def f(*args): return 1, 2",
    "def f(x): return (1, *x)",
    "def f(*args,\n      key=(1,)): pass",
    "print(*[1], **{},)",
    "x_1 = '1_000'  # 1_000",
    "f = [lambda *args: 0,]",
    "def f(a: 'list[int]') -> int: pass",
    "from typing import List",
    "import os.path, collections.abc",
    "import re; re.compile('\\d')",
]


@pytest.mark.parametrize("line", REFUSED)
def test_refused_with_its_line(line):
    with pytest.raises(CompileError, match=r"^a\.py, line 2: "):
        check_python(f"pass\n{line}\n".encode(), "a.py", "3.5.1")


@pytest.mark.parametrize("line", ALLOWED)
def test_allowed(line):
    assert check_python(b"\xef\xbb\xbfpass\r\n" + line.encode(), "a.py", "3.5.1") is None


def test_a_newer_judge_allows_more():
    assert check_python(b"def f(*a,): return f'{1_0}'", "a.py", "3.6") is None
