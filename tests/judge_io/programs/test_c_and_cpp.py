"""What a C or C++ solution is told, and which compiler tells it."""

import shutil
from pathlib import Path

import pytest

from judge_io.programs.sanitizers import fault_in
from judge_io.results import Usage, Verdict
from judge_io.running.limits import Limits, Program, Run
from tests.platforms import needs_compiler, needs_gcc

HEAD = '#include <cstdio>\n#include <vector>\nint main() {\nint a, b; scanf("%d %d", &a, &b);\n'
TAIL = '\nputs("3");\n}\n'


def cpp(kit, line, toml=""):
    """Its fifth line is the one given, and the input is 1 2."""
    kit.problem("", toml)
    return kit.write("a.cpp", HEAD + line + TAIL)


@needs_gcc
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("std::vector<int> v(2); v.reserve(9); v[b] = 1;", "an index is out of range"),
        ("a = 2147483647 + a;", "signed integer overflow"),
        ("int *p = new int[2]; p[b] = 1;", "heap-buffer-overflow"),
    ],
)
def test_a_sanitizers_finding_is_re_with_its_cause_and_line(kit, line, cause):
    case = kit.case(cpp(kit, line), "--sanitize")
    assert case["verdict"] == "RE"
    assert case["message"].startswith(cause)
    assert case["message"].endswith(f"a.cpp, line 5: {line}")


@needs_gcc
def test_the_sanitizers_own_memory_and_a_leak_are_no_fault(kit):
    churn = "for (int i = 0; i < 300; i++) std::vector<char>(1 << 20); new int[a];"
    assert kit.case(cpp(kit, churn, "memory_limit = 32"), "--sanitize")["verdict"] == "AC"


@needs_gcc
def test_stress_finds_and_shrinks_what_only_the_sanitizers_see(kit):
    file = cpp(kit, "std::vector<int> v(50); v.reserve(99); v[b] = 1;")
    kit.write("fixtures/p/rules.py", "def generate(rng): return '1', rng.randint(0, 51)")
    kit.write("solutions/reference/p.py", "print(3)")
    result = kit.json("stress", "p", file, "--sanitize", "--seed", 1)
    assert (result["verdict"], result["input"]) == ("RE", "1\n50\n")
    assert result["repeat"].endswith("--sanitize")


@needs_gcc
def test_a_crash_names_its_line_without_the_flag_and_shows_the_warnings(kit):
    case = kit.case(cpp(kit, 'long n; scanf("%d", &n); std::vector<int> v; return v[b];'))
    assert "SIGSEGV" in case["message"]
    assert "a.cpp, line 5" in case["message"]
    assert "a.cpp:5" in case["warnings"]
    assert "%d" in case["warnings"]


@needs_compiler
def test_x86_targets_compile_on_any_machine_and_are_copied_as_written(kit):
    source = (
        '#pragma GCC target("avx2")\n__attribute__((target("bmi"))) void f() {}\n' + HEAD + TAIL
    )
    kit.problem("")
    assert kit.command("copy", "p", kit.write("a.cpp", source))[:2] == (0, source)


def test_cxx_names_the_compiler_and_one_that_lacks_gccs_header_is_je(kit, monkeypatch):
    error = "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found"
    kit.write("my clang", f'#!/bin/sh\necho "{error}" >&2; exit 1').chmod(0o755)
    monkeypatch.setenv("CXX", "'./my clang' -w")
    case = kit.case(cpp(kit, ""))
    assert (case["verdict"], "CXX=g++" in case["message"]) == ("JE", True)


@needs_gcc
@pytest.mark.parametrize(
    ("line", "is_told"), [("for (int i = 0; i < 1; i++);", True), ("oops", False)]
)
def test_c_that_is_only_not_ansi_is_sent_to_cpp(kit, line, is_told):
    kit.problem("", 'judge = "uva"')
    case = kit.case(kit.write("a.c", f"int main() {{ {line} }}"))
    assert (case["verdict"], "takes it as C++11" in case["message"]) == ("CE", is_told)


@needs_compiler
def test_a_stub_is_never_preferred_and_of_two_written_files_the_one_taken_is_named(kit):
    kit.command("new", "p")
    kit.write("fixtures/p/cases/sample.out", "3")
    shutil.move(kit.write("a.cpp", HEAD + TAIL), "solutions/p.cpp")
    assert kit.command("copy", "p")[:2] == (0, HEAD + TAIL)
    kit.write("solutions/p.py", "print(3)")
    assert "(taken over solutions/p.cpp" in kit.command("run", "p")[1]


@pytest.mark.parametrize(("plain", "is_fault"), [(Verdict.AC, False), (Verdict.RE, True)])
def test_the_sanitizers_own_stack_is_no_fault(plain, is_fault):
    report = b"==1==ERROR: AddressSanitizer: stack-overflow on address 0x1"
    run = Run(Limits(1, 64, 1000), Usage(), 1, b"", report, False, False)
    assert bool(fault_in(run, Program((), copy=Path("a.cpp")), plain)) == is_fault
