"""A reference is tried on the samples before any verdict rests on it."""

import pytest

from tests.platforms import needs_compiler, needs_linux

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
@pytest.mark.parametrize("solution", [SUM, "1 / 0 "], ids=["right", "crashing"])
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
    monkeypatch.setattr("judge_io.judge.QUICK_SECONDS", 0.2)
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


@pytest.mark.parametrize("reference", [SUM, f"\ufeff{SUM}\r\n"])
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
