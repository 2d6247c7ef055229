from contextlib import nullcontext

import pytest

from judge_io.programs.python_check import check_python
from judge_io.results import CompileError
from tests.project import ROOT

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
    "a = m = 7; x = pow(a, -1, m)",
    "x = pow(int(input()), -2, 10**9 + 7)",
    "x = pow(3, -1, mod=7)",
    "def f(a: int | None): pass",
    "async def f() -> int | None: pass",
    "from typing import List; Both = List[int] | None",
    "def f(a: A | B): pass",
    "isinstance(1, int | float)",
    "Number = int | float",
    "from math import *; isqrt(4)",
    "from math import *; from functools import *; cache(abs)",
    "import math; math.gcd(1, 2, 3)",
    "from math import gcd as g; g(1, 2, 3)",
    "from math import *; gcd(1, 2, 3)",
    "int(input()).bit_count()",
    "import math; math.hypot(1, 2, 3)",
    "reversed({1: 2})",
    "int(input()).to_bytes(2)",
    "int.from_bytes(b'a')",
    "input().removeprefix('a')",
    "try: import dataclasses\nexcept (EOFError, ValueError): pass",
    "try: x = f'{1}'\nexcept Exception: pass",
    "import math\nwhile 1:\n try: print(math.isqrt(int(input())))\n except: break",
    "import math\ntry: print(math.isqrt(int(input())))\nexcept Exception: done = True",
    "import math\ntry: print(math.isqrt(4))\nexcept: pass",
    "import math\ntry: x = math.isqrt(4)\nexcept (EOFError, AttributeError): exit()",
    "import math, contextlib\nwith contextlib.suppress(Exception): print(math.isqrt(4))",
    "if input(): import dataclasses",
]
ALLOWED = [
    "import math\ntry: x = math.isqrt(4)\nexcept: x = 2",
    "import math\ndef f():\n try: return math.isqrt(4)\n except Exception: return 2",
    "import sys\ntry: sys.set_int_max_str_digits(0)\nexcept: pass",
    "try: import dataclasses\nexcept: pass",
    "try: import not_installed\nexcept ImportError: not_installed = None",
    "try: from functools import cache\nexcept ImportError: cache = abs\n@cache\ndef f(): pass",
    "import math\ntry: x = math.isqrt(4)\nexcept AttributeError: x = 2",
    "import math\nx = math.isqrt(4) if hasattr(math, 'isqrt') else 2",
    "import math\nif not hasattr(math, 'isqrt'): math.isqrt = abs\nmath.isqrt(4)",
    "import math, sys\nif sys.version_info >= (3, 8): math.isqrt(4)",
    "import math, sys\nNEW = sys.version_info >= (3, 9)\nx = NEW and math.gcd(1, 2, 3)",
    "import math, sys\ndef f():\n if sys.version_info < (3, 8): return 2\n return math.isqrt(4)",
    "def f(): return dict[1], set[2]\ndict = set = {}",
    "from math import *\ndef isqrt(n): return floor(sqrt(n))\nisqrt(gcd(4, 8))",
    "import math; math.gcd(*[1, 2])",
    "import math; math.hypot(1, 2)",
    "def f(ordered): reversed(ordered.items())",
    "def f(a):\n with (a): pass",
    "from collections import OrderedDict; d = OrderedDict(); reversed(d)",
    "int(input()).to_bytes(2, 'big'), int(input()).to_bytes(2, byteorder='big')",
    "class A:\n def bit_count(self): pass\nA().bit_count()",
    "def gcd(a, b, c): pass\ngcd(1, 2, 3)",
    "a = m = 7; x = pow(a, m - 2, m), pow(a, -1)",
    "def f(a, e, m): return pow(a, -e, m) if e < 0 else 1",
    "def pow(a, b, c): pass\npow(input(), -1, 7)",
    "import sys\nif sys.version_info >= (3, 10): x = pow(input(), -1, 7), int | None",
    "a = b = 1; x = a | b, isinstance(a | b, int), set() | set()",
    "def f(set, int=1 | 2): return set | int",
    "def f(a: 'int | None'): pass",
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
def test_source_that_the_judge_would_refuse_is_ce_with_its_line(line):
    line_of_fault = 2 + line.partition("math.isqrt")[0].count("\n") * ("math.isqrt" in line)
    with pytest.raises(CompileError, match=rf"^a\.py, line {line_of_fault}: "):
        check_python(f"pass\n{line}\n".encode(), "a.py", "3.5.1")


@pytest.mark.parametrize("line", ALLOWED)
def test_source_that_the_judge_would_run_is_allowed(line):
    assert check_python(b"\xef\xbb\xbfpass\r\n" + line.encode(), "a.py", "3.5.1") is None


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("judge_io/**/in_child/*.py")), ids=lambda f: f.name
)
def test_what_runs_beside_a_solution_keeps_to_the_oldest_python(file):
    assert check_python(file.read_bytes(), file.name, "3.5.1") is None


@pytest.mark.parametrize(
    "line", ["def f[T](x): pass", "type A = int", "try: pass\nexcept A, B: pass"]
)
def test_syntax_that_only_the_local_python_may_know_is_ce(line):
    with pytest.raises(CompileError, match="SyntaxError"):
        check_python(line.encode(), "a.py", "3.6")


def test_a_newer_judge_allows_more():
    assert check_python(b"def f(*a,): return f'{1_0}'", "a.py", "3.6") is None


@pytest.mark.parametrize("annotation", ["list[int]", "int | None", "A | B", "typing.Literal[1]"])
@pytest.mark.parametrize(
    ("source", "is_evaluated"),
    [
        ("x: {} = 1", True),
        ("def f():\n class A:\n  x: {}", True),
        ("def f():\n def g(*a: {}): pass", True),
        ("# from __future__ import annotations\nasync def f() -> {}: pass", True),
        ("def f():\n x: {} = 1", False),
        ("async def f(self):\n self.x: (\n{}) = 1", False),
        ("from __future__ import annotations\nx: {0} = 1\ndef f(a: {0}) -> {0}: pass", False),
    ],
)
def test_a_new_annotation_is_refused_only_where_it_is_evaluated(annotation, source, is_evaluated):
    source = f"{source.format(annotation)}\nimport typing".encode()
    with pytest.raises(CompileError, match="needs Python") if is_evaluated else nullcontext():
        check_python(source, "a.py", "3.7")


def test_the_value_beside_an_annotation_is_always_evaluated():
    with pytest.raises(CompileError, match="line 3"):
        check_python(
            b"from __future__ import annotations\ndef f():\n x: A = list[int]()", "a", "3.7"
        )


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("import os\nif os.environ.get('NEVER_SET'): import not_installed", "AC"),
        ("def debug():\n from not_installed.pretty import show", "AC"),
        ("def debug():\n from . import sibling", "AC"),
        ("if not input(): import rich", "AC"),
        ("if input(): import not_installed", "RE"),
        ("import not_installed", "CE"),
        ("import rich", "CE"),
    ],
)
def test_an_import_that_the_judge_may_never_reach_is_left_to_the_run(kit, source, verdict):
    kit.problem(f"{source}\nprint(3)", 'judge = "uva"')
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    "source",
    [
        "def main():\n import rich.text\n print(3)\nmain()",
        "try: from rich import print\nexcept ImportError: print = abs\nprint(3)",
    ],
)
def test_a_package_that_is_installed_here_never_makes_a_file_pass(kit, source):
    kit.problem(source)
    assert kit.case()["verdict"] in ("RE", "WA")
