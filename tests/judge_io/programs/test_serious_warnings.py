"""Bugs in C and C++ that pass the cases, but that the compiler or the sanitizers can see."""

import pytest

from judge_io.judge import Judge
from judge_io.problems.problem import Problem
from tests.platforms import needs_clang, needs_compiler, needs_gcc

HEAD = "#include <cstdio>\n#include <cstdint>\n#include <cstring>\n"
VECTOR = "#include <vector>\n"
NARROW, UNSET = "a format that is narrower than its value", "a variable that is used unset"
CAUSES = {
    'void f(long long x) { printf("%d", x); }': NARROW,
    'void f(unsigned long long x) { printf("%u", x); }': NARROW,
    'typedef long long ll; void f(ll x) { printf("%d", x); }': NARROW,
    'void f(int64_t x) { printf("%d", x); }': NARROW,
    'typedef int64_t ll; void f(ll x) { printf("%d", x); }': NARROW,
    'typedef uint64_t ull; void f(ull *x) { scanf("%u", x); }': NARROW,
    'void f(std::vector<int64_t> v) { printf("%d", v[0]); }': NARROW,
    'void f(std::vector<int> v) { printf("%d %d", v.size(), v.end() - v.begin()); }': None,
    'void f(long long *x) { scanf("%d", x); }': NARROW,
    'void f(double *x) { scanf("%f", x); }': NARROW,
    'void f(long double x) { printf("%f", x); }': NARROW,
    'int f() { puts(""); }': "a missing return",
    "int f(int x) { if (x) return 1; }": "a missing return",
    'void f() { int sum; printf("%d", sum + 1); }': UNSET,
    "template <class T> struct V { typedef unsigned long S; S size() { return 0; } }; "
    'void f(V<long long> v) { printf("%d", v.size()); }': None,
    'char s[9]; void f() { scanf("%s", &s); }': None,
    'void f(int64_t x) { printf("%lld", x); scanf("%lld", &x); }': None,
    'void f(char *s) { printf("%d %d", strlen(s), strchr(s, 1) - s); }': None,
    'void f(long long x) { printf("%ld", x); }': None,
    'void f(int n) { int x; for (int i = 0; i < n; i++) scanf("%d", &x); printf("%d", x); }': None,
}


@pytest.mark.parametrize(
    "compiler", [pytest.param("g++", marks=needs_gcc), pytest.param("clang++", marks=needs_clang)]
)
@pytest.mark.parametrize(("line", "cause"), CAUSES.items())
def test_only_a_warning_that_means_a_wrong_result_is_serious(kit, compiler, line, cause):
    kit.monkeypatch.setenv("CXX", compiler)
    source = f"{HEAD}{VECTOR}{line}\nint main() {{}}"
    with Judge(Problem("p")) as judge:
        warning = judge.builds.prepare(kit.write("a.cpp", source)).serious_warning
    assert (warning and (warning.cause, warning.source_line)) == (cause and (cause, 5))


def answer(kit, body, top=""):
    """What `copy` says of a program that must print 3. Its fifth line is `body`."""
    kit.problem("", rules="def generate(rng): return (rng.numbers(2, 1, rng.size(1, 9)),)")
    kit.reference("print(3)")
    start = 'int main() { int a, b; scanf("%d %d", &a, &b);'
    file = kit.write("a.cpp", f"{HEAD}{top} {start}\n{body}\n}}")
    doubts = kit.json("stress", "p", file, "--seed", 0, "--count", 3)["doubts"]
    line = kit.command("copy", "p", file)[2].splitlines()[-1].removeprefix("a.cpp: ")
    assert bool(doubts) == line.startswith("not known")
    return line


@needs_gcc
@pytest.mark.parametrize(
    ("body", "top", "start"),
    [
        ('printf("%d\\n", 3LL);', "", f"not known to be ready: {NARROW} at line 5"),
        (
            'static S s; s.last[a < 0 ? 0 : 2] = 1; puts("3");',
            "struct alignas(64) S { int n, last[2]; };",
            "not known to be ready: index 2 out of bounds",
        ),
        ('volatile int n = a * 1e10; puts("3");', "", "not known to be ready: 1e+10 is outside"),
        (
            'volatile int seen[99999]; printf("%d\\n", 3 + (seen[a] != 0));',
            "",
            "not known to be ready: a wrong output with the sanitizers",
        ),
        ('int seen[99999] = {}; printf("%d\\n", 3 + seen[a]);', "", "ready to submit"),
    ],
    ids=["a format", "a struct's last array", "a double", "an unset array", "a cleared one"],
)
def test_a_bug_that_passes_is_a_doubt_to_copy_and_to_stress(kit, body, top, start):
    assert answer(kit, body, top).startswith(start)


@needs_gcc
def test_a_large_local_array_in_a_function_that_is_called_often_is_no_fault(kit):
    kit.problem("", "time_limit = 0.3")
    solve = "int solve(int n) { volatile int a[1000000]; a[n] = 3; return a[n]; }"
    main = 'int main() { int x; for (int i = 0; i < 200000; i++) x = solve(i); printf("%d", x); }'
    assert kit.case(kit.write("a.cpp", HEAD + solve + main), "--sanitize")["verdict"] == "AC"


@needs_clang
def test_a_sanitizers_flag_that_the_compiler_lacks_is_left_out(kit):
    kit.monkeypatch.setenv("CXX", "clang++")
    kit.problem("")
    case = kit.case(kit.write("a.cpp", HEAD + 'int main() { puts("3"); }'), "--sanitize")
    assert "bounds-strict" not in case["message"]


@needs_compiler
def test_with_no_judge_named_gets_is_told_of_uva(kit):
    kit.problem("")
    file = kit.write("a.cpp", HEAD + 'char s[9]; int main() { gets(s); puts("3"); }')
    case = kit.case(file)
    assert (case["verdict"], "--judge uva compiles it" in case["message"]) == ("CE", True)
    assert kit.case(file, "--judge", "uva")["verdict"] == "AC"
