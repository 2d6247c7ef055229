"""What a C or C++ solution is told, and which compiler tells it."""

import re
import shutil
from pathlib import Path

import pytest

from judge_io.programs.sanitizers import fault_in, read_report, widen
from judge_io.results import JudgeError, Usage, Verdict
from judge_io.running.limits import Limits, Program, Run
from tests.platforms import needs_clang, needs_compiler, needs_gcc

HEAD = '#include <cstdio>\n#include <vector>\nint main() {\nint a, b; scanf("%d %d", &a, &b);\n'
TAIL = '\nputs("3");\n}\n'


def cpp(kit, line, toml="", top=""):
    """Its fifth line is the one given, and the input is 1 2."""
    kit.problem("", toml)
    return kit.write("a.cpp", HEAD.replace("int main", f"{top} int main") + line + TAIL)


@needs_gcc
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("std::vector<int> v(2); v.reserve(9); v[b] = 1;", "an index is out of range"),
        ("a = 2147483647 + a;", "signed integer overflow"),
        ("int *p = new int[a + 1]; p[b] = 1;", "heap-buffer-overflow, at"),
        ("int *p = new int; delete p; delete p;", "attempting double-free, at"),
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
    kit.reference("print(3)")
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


TARGETS = r"""#pragma GCC target("avx2")
#pragma GCC target("sse2," \
  "popcnt")
_Pragma("GCC target(\"bmi2\")")
__attribute__((target("bmi"))) void f() {}
__attribute__((noinline, target("avx",
  "sse4"), cold)) void g() {}
[[gnu::target("avx2")]] void h() {}
constexpr int target(const char *) { return 1; }
static_assert(target("avx") + __LINE__ == 11, "");
"""


@needs_compiler
def test_x86_targets_compile_on_any_machine_and_are_copied_as_written(kit):
    source = TARGETS + HEAD + TAIL
    kit.problem("")
    assert kit.command("copy", "p", kit.write("a.cpp", source))[:2] == (0, source)


def test_cxx_names_the_compiler_and_one_that_lacks_gccs_header_is_je(kit, monkeypatch):
    error = "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found"
    kit.write("my clang", f'#!/bin/sh\necho "{error}" >&2; exit 1').chmod(0o755)
    monkeypatch.setenv("CXX", "'./my clang' -w")
    case = kit.case(cpp(kit, ""))
    assert (case["verdict"], "CXX=g++" in case["message"]) == ("JE", True)


@pytest.mark.parametrize(("variable", "file"), [("CXX", "a.cpp"), ("CC", "a.c")])
@pytest.mark.parametrize("command", ['g++ "', "g++ \\"])
def test_a_compiler_that_is_badly_quoted_is_a_clear_error(kit, variable, file, command):
    kit.problem("")
    kit.monkeypatch.setenv(variable, command)
    status, output, errors = kit.command("run", "p", kit.write(file, ""))
    assert status
    assert f"{variable}={command} is not a command: No " in output + errors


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


OVERFLOW = b"==1==ERROR: AddressSanitizer: stack-overflow on address 0x1"
PROGRAM = Program((), copy=Path("a.cpp"))


def sanitized_run(seconds, exit_code, report):
    return Run(Limits(1, 64, 1000), Usage(seconds), exit_code, b"", report, False, False)


@pytest.mark.parametrize(
    "run",
    [sanitized_run(0, 1, OVERFLOW), sanitized_run(0, 1, b"odd"), sanitized_run(2, -9, b"")],
    ids=["its own stack", "no report", "too slow"],
)
def test_a_sanitized_run_that_does_not_finish_is_never_a_pass(run):
    with pytest.raises(JudgeError, match="did not finish"):
        fault_in(run, PROGRAM, Verdict.AC)
    assert not fault_in(run, PROGRAM, Verdict.TLE)
    assert bool(fault_in(run, PROGRAM, Verdict.RE)) == (run.errors == OVERFLOW)


def test_a_sanitized_run_gets_ten_times_the_time():
    assert widen(Limits(2, 64, 9)).cpu_seconds == 20


# As GCC 12 words them. What is in <> is left out.
ASAN = "==1==ERROR: AddressSanitizer: "
CAUSES = [
    (ASAN, "attempting free on address which was not malloc()-ed<: 0xffb1 in thread T0>"),
    (ASAN, "alloc-dealloc-mismatch (operator new [] vs operator delete)< on 0xffa2>"),
    (ASAN, "SEGV< on unknown address 0x08 (pc 0xaaf0 bp 0xff40 sp 0xff40 T0)>"),
    (ASAN, "memcpy-param-overlap<: memory ranges [0xb0,0xb4) and [0xb1, 0xb5) overlap>"),
    (ASAN, "negative-size-param: (size=-1)"),
    (ASAN, "allocator is out of memory< trying to allocate 0x8000000000 bytes>"),
    (
        ASAN,
        "requested allocation size< 0x40 (0x41 after adjustments for alignment, red zones etc.)>"
        " exceeds maximum supported size< of 0x10 (thread T0)>",
    ),
    ("runtime error: ", "store to misaligned address< 0xffb1> for type 'int'"),
    ("runtime error: ", "pointer index expression< with base 0xffb0> overflowed< to 0xc1b0>"),
    ("a: ", "Assertion `cost != 0x3f3f3f3f' failed."),
]


@pytest.mark.parametrize(("start", "cause"), CAUSES)
def test_a_finding_has_its_whole_cause_and_no_addresses(start, cause):
    report = start + re.sub("[<>]", "", cause)
    assert read_report(report, PROGRAM).message == re.sub("<.*?>", "", cause)


def test_a_finding_has_its_cause_and_its_line_as_fields():
    report = "a.cpp:7:3: runtime error: signed integer overflow: 2147483647 + 1"
    finding = read_report(report, PROGRAM)
    assert (finding.cause, finding.source_line) == ("signed integer overflow", 7)


@needs_gcc
def test_a_constant_member_that_is_passed_by_reference_links_with_the_sanitizers(kit):
    top = "template <int M> struct S { static const int N = M; }; int f(const int &n) { return n; }"
    assert kit.case(cpp(kit, "f(S<5>::N);", 'judge = "uva"', top), "--sanitize")["verdict"] == "AC"


@needs_gcc
def test_dividing_by_zero_crashes_on_any_machine(kit):
    case = kit.case(cpp(kit, 'printf("%d", 7 / (b - 2));'))
    assert (case["verdict"], "division by zero" in case["message"]) == ("RE", True)


@needs_compiler
@pytest.mark.parametrize("ending", ["__builtin_trap();", "for (volatile int n = 0;; n = 1);"])
def test_show_has_what_was_printed_before_the_end(kit, ending):
    file = cpp(kit, f'puts("so far"); {ending}', "time_limit = 0.1")
    assert "output:\nso far\n" in kit.command("show", "p", file)[1]


@needs_clang
@pytest.mark.parametrize(
    ("line", "verdict", "why"),
    [
        ("struct P { int x, y; } p = {std::vector<int>().size(), 2};", "AC", ""),
        ("char c{300};", "CE", "GCC refuses"),
        ("int list[a] = {0};", "JE", "the judge's GCC on x86 may take"),
        ("oops", "CE", "the judge's GCC may take"),
        ('std::vector<long> v(1L << 50); printf("%ld", v[a]);', "MLE", ""),
        ("std::vector<int>().at(a);", "RE", "uncaught std::out_of_range"),
    ],
)
def test_clang_with_libcxx_gives_the_judges_verdict(kit, monkeypatch, line, verdict, why):
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")
    case = kit.case(cpp(kit, line, 'judge = "uva"'))
    assert (case["verdict"], why in case["message"]) == (verdict, True)


@needs_gcc
def test_the_sanitizers_cover_the_reference_on_every_input(kit):
    body = 'int n; scanf("%d", &n); volatile int sum = 2147483638 + n; puts("3");'
    kit.problem("print(3)", rules="def generate(rng): return (rng.randint(0, 10),)")
    kit.write("solutions/reference/p.c", f"#include <stdio.h>\nint main() {{ {body} }}")
    result = kit.json("stress", "p", "--sanitize", "--seed", 6, "--count", 60)
    assert (result["verdict"], result["seed"] > 10) == ("JE", True)
    assert "signed integer overflow" in result["message"]


@needs_compiler
def test_a_solution_cannot_include_a_file_beside_it(kit):
    kit.problem("")
    kit.write("mine.h", "")
    assert kit.case(kit.write("a.c", '#include "mine.h"\nint main() {}'))["verdict"] == "CE"


@needs_gcc
def test_a_run_that_only_the_sanitizers_make_slow_passes(kit):
    burn = "while (clock() < CLOCKS_PER_SEC / 3);"
    top = f"\n#include <ctime>\nvoid f() {{\n#ifdef __SANITIZE_ADDRESS__\n{burn}\n#endif\n}}"
    assert kit.case(cpp(kit, "f();", "time_limit = 0.2", top), "--sanitize")["verdict"] == "AC"
