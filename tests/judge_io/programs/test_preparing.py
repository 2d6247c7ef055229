import platform
import shutil
import sys

import pytest

needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


@pytest.mark.parametrize(
    ("source", "toml", "why"),
    [
        ("print(3)\n", "source_limit = 8", "has 9 bytes, and the limit is 8"),
        ("\nprint(f'{3}')", 'python = "3.5.1"', "p.py, line 2: "),
        ("print(3)".encode("utf-16"), "", "UTF-16"),
    ],
)
def test_refused_before_it_runs(kit, source, toml, why):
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


@needs_cpp
@pytest.mark.parametrize(("body", "verdict"), [('puts("3");', "AC"), ("oops", "CE")])
def test_cpp(kit, body, verdict):
    kit.problem("")
    file = kit.write("a b.cpp", f"#include <cstdio>\nint main() {{ {body} }}")
    case = kit.case(file)
    assert case["verdict"] == verdict
    assert verdict == "AC" or "a b.cpp:2" in case["message"]


def test_an_executable(kit):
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
