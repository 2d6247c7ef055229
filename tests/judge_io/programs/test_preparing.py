import platform
import sys
import venv

import pytest

from tests.platforms import needs_compiler, needs_gcc


@pytest.mark.parametrize(
    ("source", "toml", "why"),
    [
        ("print(3)\n", "source_limit = 9", "has 10 bytes, and the limit is 9"),
        ("\nprint(f'{3}')", 'python = "3.5.1"', "p.py, line 2: "),
        ("print(3)".encode("utf-16"), "", "UTF-16"),
    ],
)
def test_a_source_that_the_judge_would_refuse_is_ce_before_it_runs(kit, source, toml, why):
    kit.problem(source, toml)
    case = kit.case()
    assert (case["verdict"], case["cpu_seconds"]) == ("CE", None)
    assert why in case["message"]


@pytest.mark.parametrize(
    "source",
    [
        "print(__import__('three').N)",
        "import os\nexec(open(os.path.dirname(__file__) + '/three.py').read())",
    ],
)
def test_a_sibling_is_out_of_reach(kit, source):
    kit.problem(source)
    kit.write("solutions/three.py", "N = 3")
    assert kit.case()["verdict"] == "RE"


@needs_compiler
@pytest.mark.parametrize(("body", "verdict"), [('puts("3");', "AC"), ("oops", "CE")])
def test_a_cpp_file_is_compiled_and_judged(kit, body, verdict):
    kit.problem("")
    file = kit.write("a b.cpp", f"#include <cstdio>\nint main() {{ {body} }}")
    case = kit.case(file)
    assert case["verdict"] == verdict
    assert verdict == "AC" or "a b.cpp:2" in case["message"]


def test_an_executable_is_judged_as_it_is(kit):
    kit.problem("")
    kit.write("sum", "#!/bin/sh\nread a b; echo $((a + b))").chmod(0o755)
    assert kit.case("sum")["verdict"] == "AC"


def test_another_python_is_resolved_once_and_reported(kit):
    kit.problem("print(3)")
    shim = kit.write("shim", f'#!/bin/sh\necho >> "{kit.root}/log"\nexec "{sys.executable}" "$@"')
    shim.chmod(0o755)
    (problem,) = kit.json("run", "--python", shim)["problems"]
    assert (problem["verdict"], problem["python"]) == ("AC", platform.python_version())
    assert (kit.root / "log").read_text() == "\n"


UVA = 'judge = "uva"'
PUTS = 'puts("3"); return 0;'
COMPILED = {
    "the macro": (
        "a.cpp",
        "",
        '\n#ifndef ONLINE_JUDGE\nfreopen("x", "w", stdout);\n#endif\n',
        "",
        "AC",
    ),
    "gets": ("a.cpp", "", "char line[9]; gets(line);", UVA, "AC"),
    "a global named size": (
        "a.cpp",
        "#include <array>\nusing namespace std; int data, size;",
        "size = data;",
        UVA,
        "AC",
    ),
    "std::gcd": ("a.cpp", "#include <numeric>", "std::gcd(1, 2);", UVA, "CE"),
    "a signed char": ("a.cpp", "volatile char c = -1;", "if (c > 0) return 1;", "", "AC"),
    "C": ("a.c", "#include <math.h>\nvolatile double new = 2;", "new = cos(new);", UVA, "AC"),
    "C99 on UVa": ("a.c", "", "for (int i = 0; i < 1; i++);", UVA, "CE"),
    "deep recursion": (
        "a.cpp",
        "int f(int n) { volatile char a[200]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }",
        "f(200000);",
        "",
        "AC",
    ),
    "endless recursion": (
        "a.cpp",
        "int f(int n) { volatile char a[200]; a[0] = 1; return n ? f(n + 1) + a[0] : 0; }",
        "f(1);",
        "memory_limit = 32",
        "MLE",
    ),
}


@needs_gcc
@pytest.mark.parametrize(
    ("name", "top", "body", "toml", "verdict"), COMPILED.values(), ids=COMPILED
)
def test_compiled_as_the_judge_compiles(kit, name, top, body, toml, verdict):
    kit.problem("", toml)
    file = kit.write(name, f"#include <stdio.h>\n{top}\nint main() {{ {body} {PUTS} }}")
    assert kit.case(file)["verdict"] == verdict


@pytest.mark.parametrize(
    ("source", "toml", "verdict"),
    [
        ("print(f'{3}')", UVA, "AC"),
        ("print(x := 3)", UVA, "CE"),
        ("print(x := 3)", 'judge = "lintcode"', "AC"),
        ("print(x := 3)", UVA + '\npython = "3.8"', "AC"),
        ("print(len(str(10**5000)) - 4998)", UVA, "AC"),
        ("print(len(str(10**5000)) - 4998)", 'judge = "lintcode"', "AC"),
        ("print(len(str(10**5000)) - 4998)", 'python = "3.11"', "RE"),
        ("\ufeffprint(3)\r\n".encode(), "source_limit = 10", "AC"),
    ],
)
def test_python_as_the_judge_has_it(kit, source, toml, verdict):
    kit.problem(source, toml)
    assert kit.case()["verdict"] == verdict


def test_the_word_of_an_interpreter_as_old_as_the_judges_stands(kit):
    kit.problem("import math\nprint(3) or (lambda: math.isqrt(9))", UVA)
    says_old = 'case "$3" in *version_info*) echo 3.6.0; echo "$0"; exit;; esac'
    old = kit.write("old", f'#!/bin/sh\n{says_old}\nexec "{sys.executable}" "$@"')
    old.chmod(0o755)
    assert kit.case()["verdict"] == "CE"
    assert kit.case("--python", old)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("def f(a: List[int]): pass", "RE"),
        ("class Node:\n def less(self, other: Node): pass", "RE"),
        ("def f():\n def g() -> Tree: pass\nf()", "RE"),
        ("x: List[int] = []", "RE"),
        ("def f():\n x: List[int] = []\nf()", "AC"),
        ("class Node:\n def less(self, other: 'Node', *rest: int): 'Its docstring.'", "AC"),
        ("from __future__ import annotations\ndef f(a: List[int]): pass", "AC"),
    ],
)
def test_annotations_are_evaluated_as_on_the_judges_python(kit, source, verdict):
    kit.problem(f"{source}\nprint(3)", 'python = "3.8"')
    assert kit.case()["verdict"] == verdict
    kit.write("solutions/p.py", f"{source}\nclass Solution:\n def f(self, x): return 3")
    kit.write("fixtures/p/problem.toml", 'judge = "lintcode"\nmethod = "f"')
    kit.write("fixtures/p/cases/a.in", "1")
    assert kit.case()["verdict"] == verdict


def test_from_a_venv_of_copies_the_empty_environment_has_the_real_home(kit):
    venv.create(kit.root / "copies", symlinks=False)
    home = (kit.root / "copies/pyvenv.cfg").read_text().splitlines()[0]
    kit.problem("import sys; print(open(sys.prefix + '/pyvenv.cfg').readline(), end='')")
    assert kit.case("--python", kit.root / "copies/bin/python")["got"] == f"{home}\n"
