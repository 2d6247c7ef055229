"""A reference is tried on the samples before any verdict rests on it."""

import re

import pytest

from judge_io.stress import shrinking
from tests.platforms import needs_compiler, needs_gcc, needs_linux

SUM = "print(sum(map(int, input().split())))"
PAIRS = "def generate(rng): return (rng.numbers(2, 0, 99),)"


def stress(kit, reference, toml="", solution=SUM, name="p.py"):
    kit.problem(solution, toml, rules=PAIRS)
    kit.write(f"solutions/reference/{name}", reference)
    return kit.json("stress", "p", "--seed", 0, "--count", 5)


@pytest.mark.parametrize(
    ("reference", "why"),
    [
        ("print(max(map(int, input().split())))", "gets WA on a: line 1: expected '3', got '2'"),
        ("print(end=str(sum(map(int, input().split()))))", "gets PE on a"),
        ("\n", "is empty"),
        ("1 / 0", "failed on a"),
        ("(", "SyntaxError"),
    ],
)
@pytest.mark.parametrize("solution", [SUM, "2 / 0"], ids=["right", "crashing"])
def test_a_reference_that_fails_the_sample_is_je_and_nothing_is_saved(
    kit, reference, why, solution
):
    result = stress(kit, reference, 'judge = "uva"', solution)
    assert (result["verdict"], result["saved"]) == ("JE", None)
    assert f"the reference {kit.root}/solutions/reference/p.py " in result["message"]
    assert why in result["message"]


def test_run_tries_the_reference_before_it_answers_an_input(kit):
    stress(kit, "print(0)")
    assert kit.case("--input", kit.write("mine.in", "2 2"))["verdict"] == "JE"


def test_the_reference_is_tried_only_on_the_samples_where_there_are_some(kit):
    kit.write("fixtures/p/cases/sample.in", "2 2")
    kit.write("fixtures/p/cases/sample.out", "4")
    reference = "a = input()\nprint(0 if a == '1 2' else sum(map(int, a.split())))"
    assert stress(kit, reference)["verdict"] == "AC"


def test_a_reference_may_be_too_slow_for_the_sample(kit, monkeypatch):
    monkeypatch.setattr("judge_io.reference.SAMPLE_SECONDS", 0.2)
    reference = "a = input()\nwhile a == '1 2': pass\nprint(sum(map(int, a.split())))"
    assert stress(kit, reference)["verdict"] == "AC"


@pytest.mark.parametrize("start", ["(n := 1)", "import rich", "import beside", "#" * 999])
def test_the_judges_rules_do_not_apply_to_a_reference(kit, start):
    kit.write("solutions/reference/beside.py", "")
    toml = 'judge = "uva"\nsource_limit = 500'
    assert stress(kit, f"{start}\n{SUM}", toml)["verdict"] == "AC"
    assert kit.case(kit.root / "solutions/reference/p.py")["verdict"] == "CE"


@needs_compiler
@pytest.mark.parametrize("start", ["#include <optional>\nstd::optional<int> x;", "int data, size;"])
def test_a_reference_may_be_in_a_newer_cpp_or_in_the_judges(kit, start):
    body = "int a, b; cin >> a >> b; cout << a + b << endl;"
    uses = "size = 1;" if "size" in start else ""
    source = f"#include <iostream>\nusing namespace std;\n{start}\nint main() {{ {uses}{body} }}"
    assert stress(kit, source, 'judge = "uva"', name="p.cpp")["verdict"] == "AC"


@pytest.mark.parametrize("reference", [SUM, f"\ufeff{SUM}\r\n", f"\n{SUM.replace(' ', '')}  \n\n"])
def test_a_copy_of_the_solution_counts_as_no_reference(kit, reference):
    result = stress(kit, reference)
    assert result["verdict"] == "JE"
    assert "a copy of the solution is none" in result["message"]


def test_a_reference_that_fails_only_the_third_sample_is_je(kit):
    for name, text, answer in (("b", "2 2", "4"), ("c", "100 1", "101")):
        kit.write(f"fixtures/p/cases/{name}.in", text)
        kit.write(f"fixtures/p/cases/{name}.out", answer)
    result = stress(kit, "print(sum(int(each) % 100 for each in input().split()))")
    assert (result["verdict"], "gets WA on c" in result["message"]) == ("JE", True)


def test_where_the_sample_is_still_empty_the_reference_is_tried_on_another_case(kit):
    for name in ("sample.in", "sample.out"):
        kit.write(f"fixtures/p/cases/{name}", "")
    assert stress(kit, "print(0)")["verdict"] == "JE"


@needs_linux
def test_with_no_sample_a_reference_that_does_nothing_is_still_je(kit):
    kit.problem(SUM, answer=None)
    kit.reference("def main(): pass")
    case = kit.case()
    assert (case["verdict"], "neither reads its input" in case["message"]) == ("JE", True)


LIST = "def generate(rng):\n n = rng.size(1, 100)\n return n, rng.numbers(n, 0, {})"
READ = "n = int(input()); a = [*map(int, input().split())]\n"
TOTAL = READ + "print(sum(a))"
IN_C = """#include <stdio.h>
int n, a[{}];
int main() {{
    {} sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) sum += a[i];
    printf("%lld\\n", {});
}}"""


def copy(kit, references, solution=TOTAL, highest=9):
    """The exit status of `copy`, and what it says."""
    kit.monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)
    kit.problem(solution, text="2\n1 2", rules=LIST.format(highest))
    for name, source in references.items():
        kit.write(f"solutions/reference/{name}", source)
    status, _, errors = kit.command("copy", "p")
    return status, errors


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("p.py", READ + "assert n <= 20\nprint(sum(a))"),
        ("p.py", READ + "b = [0] * 21; b[n] = 1\nprint(sum(a))"),
        pytest.param("p.c", IN_C.format(20, "long long", "sum"), marks=needs_gcc),
        pytest.param(
            "p.c", IN_C.format(100, "long long", "(1 << n) > n ? sum : -1"), marks=needs_gcc
        ),
    ],
    ids=["an assert", "a short list", "a short array", "a shift"],
)
@pytest.mark.usefixtures("middle_sizes")
def test_a_reference_that_is_out_of_its_depth_fails_no_right_file(kit, name, source):
    for _ in ("afresh", "from the cache"):
        status, said = copy(kit, {name: source})
        assert (status, ": ready to submit" in said) == (0, True)
    assert "too large for the reference" in said or name == "p.c"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("p.py", READ + "assert n > 1\nprint(sum(a))"),
        ("p.py", READ + "assert n != 5\nprint(sum(a))"),
        pytest.param(
            "p.c", IN_C.format(100, "long long", "sum + 1 / (n != 5) - 1"), marks=needs_gcc
        ),
    ],
    ids=["on the smallest", "below its depth", "in C"],
)
@pytest.mark.usefixtures("middle_sizes")
def test_a_reference_that_crashes_within_its_depth_is_je(kit, name, source):
    for _ in ("afresh", "from the cache"):
        status, said = copy(kit, {name: source})
        assert (status, f"{name} failed on " in said.splitlines()[-1]) == (2, True)


@needs_gcc
def test_a_wrong_answer_can_rest_on_c_that_the_sanitizers_pass(kit):
    assert copy(kit, {"p.c": IN_C.format(100, "long long", "sum")}, READ + "print(3)")[0] == 1


@needs_gcc
def test_without_the_sanitizers_a_reference_that_may_overflow_gives_only_a_doubt(kit):
    lacking = 'case "$*" in *-fsanitize*) echo cannot find libasan >&2; exit 1;; esac'
    kit.write("cc", f'#!/bin/sh\n{lacking}\nexec gcc "$@"').chmod(0o755)
    kit.monkeypatch.setenv("CC", "./cc")
    status, said = copy(kit, {"p.c": IN_C.format(100, "int", "0LL + sum")}, highest=10**9)
    assert (status, "expected:" in said, "got:" in said) == (0, True, True)
    assert re.search(": not known to be ready: .*libasan", said.splitlines()[-1])
    result = kit.json("stress", "p")
    assert (result["verdict"], result["saved"], "libasan" in result["doubts"][0]) == (
        "AC",
        None,
        True,
    )


SHALLOW = READ + "assert n <= 20\nprint(sum(a))"


def test_a_further_reference_takes_over_where_the_first_cannot_go(kit):
    wrong = READ + "print(sum(a[:99]))"
    assert copy(kit, {"p.py": SHALLOW}, wrong)[0] == 0
    assert copy(kit, {"p.fast.py": TOTAL}, wrong)[0] == 1
    kit.write("large.in", "100\n" + "1 " * 100)
    case = kit.case("--input", "large.in")
    assert (case["verdict"], case["message"].endswith("that of p.fast.py")) == ("WA", True)


@pytest.mark.parametrize(
    ("further", "why"),
    [
        (READ + "print(0)", r"p\.fast\.py gets WA on a"),
        (READ + "print(sum(a) + (n == 5))", r"p\.py and .*p\.fast\.py disagree"),
    ],
)
def test_a_further_reference_is_tried_on_the_samples_and_against_the_first(kit, further, why):
    status, said = copy(kit, {"p.py": SHALLOW, "p.fast.py": further})
    assert (status, bool(re.search(why, said.splitlines()[-1]))) == (2, True)


def test_two_references_may_give_different_right_answers(kit):
    check = "\ndef check(text, output, answer): assert int(output) == int(answer)"
    kit.write("solutions/reference/p.other.py", READ + "print('', sum(a))")
    kit.problem(TOTAL, text="2\n1 2", rules=LIST.format(9) + check)
    kit.reference(SHALLOW)
    assert "checked up to n = 100 of 100" in kit.command("copy", "p")[2]


def test_show_has_no_verdict_where_the_reference_says_that_an_input_is_too_large(kit):
    kit.problem(TOTAL, text="2\n1 2")
    kit.reference(SHALLOW)
    status, out, _ = kit.command("show", "p", "--input", kit.write("large.in", "21\n" + "1 " * 21))
    assert (status, "too large for the reference" in out) == (0, True)


@needs_gcc
def test_a_finding_that_the_reference_has_on_every_input_hides_no_wrong_answer(kit):
    always = IN_C.format(100, "long long", "sum + 0 * ((volatile int *) a)[100 + n / 999]")
    status, said = copy(kit, {"p.c": always}, READ + "print(sum(a) + (n > 6))")
    assert (status, "p.c failed on " in said.splitlines()[-1]) == (2, True)


@needs_gcc
@pytest.mark.usefixtures("middle_sizes")
def test_answers_count_as_checked_only_below_where_the_sanitizers_fault_the_reference(kit):
    lucky = IN_C.format(100, "long long", "sum + 0 * (shifted = 1 << n)")
    lucky = lucky.replace("int main", "volatile int shifted;\nint main")
    status, said = copy(kit, {"p.c": lucky}, READ + "print(sum(a) + (n > 32 and n % 2))")
    assert (status, int(re.search(r"checked up to n = (\d+)", said)[1]) < 45) == (0, True)


@needs_gcc
def test_a_further_reference_is_not_disputed_by_one_that_overflows(kit):
    overflows = IN_C.format(100, "long long", "(1 << n) > n ? sum : -1")
    assert (
        "checked up to n = 100 of 100"
        in copy(kit, {"p.c": overflows, "p.fast.py": TOTAL + " # no copy"})[1]
    )


@needs_gcc
def test_no_wrong_answer_rests_on_a_reference_with_a_narrow_format(kit):
    narrow = IN_C.format(100, "long long", "sum").replace("%lld", "%d")
    status, said = copy(kit, {"p.c": narrow}, highest=10**9)
    assert (status, "p.c has a format that is narrower" in said.splitlines()[-1]) == (2, True)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("p.py", "import os\nprint(3 * os.path.exists(os.path.dirname(__file__) + '/cap.h'))"),
        pytest.param(
            "p.c",
            'int puts(char *);\nint main() {\n#if __has_include("cap.h")\nputs("3");\n#endif\n}',
            marks=needs_compiler,
        ),
    ],
)
def test_a_reference_that_looks_for_a_file_beside_it_finds_it(kit, name, source):
    kit.problem(SUM, answer=None)
    for path, text in ((name, source), ("cap.h", "")):
        kit.write(f"solutions/reference/{path}", text)
    assert kit.case()["verdict"] == "AC"
