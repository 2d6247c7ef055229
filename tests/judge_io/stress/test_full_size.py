"""What is drawn at full size, and what is checked there."""

import shlex

import pytest

from judge_io.stress import full_size
from judge_io.stress.rng import SHAPES, Rng
from tests.platforms import needs_compiler

ARRAY = "def generate(rng):\n n = rng.size(1, 3000)\n return n, rng.numbers(n, 0, 10**6)\n"
READ = "n = int(input()); a = [*map(int, input().split())]\n"
SUM, WRONG_WHEN_LARGE = READ + "print(sum(a))", READ + "print(sum(a[:2000]))"
IN_C = """
    #include <stdio.h>
    int main() {
        int n, x;
        TYPE sum = 0;
        for (scanf("%d", &n); n-- && scanf("%d", &x);) sum += x;
        printf("%lld\\n", (long long) sum);
    }
"""


def stress(kit, solution, reference, *options, rules=ARRAY):
    kit.problem(solution, "time_limit = 5", "2\n1 2\n", rules=rules)
    if reference:
        kit.reference(reference)
    return kit.json("stress", "p", *options, "--seed", 0, "--count", 3)


def test_an_output_at_full_size_is_compared_and_saved_with_its_answer(kit):
    result = stress(kit, WRONG_WHEN_LARGE, SUM)
    assert (result["verdict"], result["saved"]) == ("WA", str(kit.root / "p-full-size-random.in"))
    (kit.root / "solutions/reference/p.py").unlink()
    assert kit.json(*shlex.split(result["repeat"])[1:])["verdict"] == "WA"


def test_a_check_that_needs_no_answer_checks_the_full_size(kit):
    check = "def check(text, output, _): assert int(output) == sum(map(int, text.split()[1:]))"
    assert stress(kit, WRONG_WHEN_LARGE, None, rules=ARRAY + check)["verdict"] == "WA"


@pytest.mark.parametrize("fault", ["while True: pass", "1 / 0"])
def test_a_reference_that_cannot_answer_is_asked_once_and_that_is_a_pass(kit, monkeypatch, fault):
    monkeypatch.setattr(full_size, "QUICK_SECONDS", 0.2)
    log = kit.root / "asked"
    reference = f"{SUM}\nif n > 99:\n open({str(log)!r}, 'a').write('.')\n {fault}"
    result = stress(kit, WRONG_WHEN_LARGE, reference)
    assert (result["verdict"], len(result["full_size_seconds"]), log.read_text()) == ("AC", 6, ".")
    assert "only limits tried" in kit.command("stress", "p", "--seed", 0, "--count", 3)[1]


@needs_compiler
def test_a_reference_that_overflows_at_full_size_fails_no_right_solution(kit):
    kit.write("solutions/reference/p.c", IN_C.replace("TYPE", "int"))
    assert stress(kit, SUM, None)["verdict"] == "AC"


@needs_compiler
def test_a_solution_that_overflows_at_full_size_is_wa_with_the_line(kit):
    result = stress(kit, "", SUM, kit.write("a.c", IN_C.replace("TYPE", "int")))
    assert (result["verdict"], "a.c, line 6" in result["message"]) == ("WA", True)


def test_many_cases_in_one_input_get_a_full_size_that_finds_a_tle(kit):
    rules = """
        def generate(rng):
            sizes = (rng.size(1, 50_000) for _ in range(rng.size(1, 1000)))
            return ([rng.numbers(n, 0, 10**9) for n in sizes],)
    """
    solution = "for line in open(0): a = line.split(); print(sum(a.count(x) for x in a) > 0)"
    kit.problem(solution, "time_limit = 0.3", answer=None, rules=rules)
    assert kit.json("stress", "p", "--seed", 0, "--count", 3)["verdict"] == "TLE"


def at_full_size(shape):
    rng = Rng()
    rng.begin(0, shape, full_size.MOST_NUMBERS)
    return rng


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, n: rng.numbers(n, 0, 10**9),
        lambda rng, n: [rng.randrange(9) for _ in range(n)],
        lambda rng, n: [rng.number(0, 9) for _ in range(n)],
        lambda rng, n: rng.choices("ab", k=n),
        lambda rng, n: rng.tree(n),
    ],
    ids=["numbers", "randrange", "number", "choices", "tree"],
)
def test_sizes_are_highest_for_a_million_numbers_and_lowest_after_that(monkeypatch, draw):
    monkeypatch.setattr("judge_io.stress.rng.FULL_SIZE_NUMBERS", 10_000)
    rng, sizes = at_full_size("ascending"), []
    for _ in range(50):
        sizes.append(rng.size(2, 1000))
        draw(rng, sizes[-1])
    assert sizes == [1000] * 10 + [2] * 40


def test_each_size_in_a_generator_is_at_its_highest_once():
    rng = at_full_size("highest")
    assert len(rng.numbers(rng.size(1, 2 * 10**6), 0, 9)) == 2 * 10**6
    assert [rng.size(1, 500) for _ in range(2)] == [500, 1]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_small_input_is_the_same_after_one_of_full_size(shape):
    used, fresh = at_full_size(shape), Rng()
    for rng in (used, fresh):
        rng.begin(7)
    assert (used.numbers(9, 0, 99), used.numbers_drawn) == (fresh.numbers(9, 0, 99), 9)


@pytest.mark.parametrize(
    ("text", "extent"),
    [
        (b"2\n-1 2.5\n", "3 numbers"),
        (b"[1,2]\n", "2 numbers"),
        (b"9\n" + b"a" * 1997, "1,999 characters"),
    ],
)
def test_the_extent_is_in_numbers_unless_the_input_is_mostly_text(text, extent):
    assert full_size.extent_of(text) == extent


def test_an_input_of_full_size_that_validate_refuses_is_je(kit):
    validate = "def validate(text): return 'too long' if text.startswith('3000') else None"
    result = stress(kit, SUM, SUM, rules=ARRAY + validate)
    assert (result["verdict"], "too long" in result["message"]) == ("JE", True)


def test_shapes_that_give_the_same_input_are_run_once(kit):
    rules = "def generate(rng): return 1, rng.size(1, 3000)"
    assert len(stress(kit, SUM, SUM, rules=rules)["full_size_seconds"]) == 1


def test_a_checker_that_runs_out_of_stack_at_full_size_fails_no_right_solution(kit):
    total = "def total(a): return int(a[0]) + total(a[1:]) if a else 0\n"
    check = "def check(text, output, _): assert int(output) == total(text.split()[1:])"
    assert stress(kit, SUM, None, rules=ARRAY + total + check)["verdict"] == "AC"


def test_where_the_reference_answers_only_some_shapes_the_line_says_how_many(kit):
    stress(kit, SUM, f"{SUM}\nassert n < 99 or a != sorted(a)")
    assert "1 of 6 outputs checked" in kit.command("stress", "p", "--seed", 0, "--count", 3)[1]


def test_a_checker_program_goes_on_alone_where_the_reference_is_too_slow(kit, monkeypatch):
    monkeypatch.setattr(full_size, "QUICK_SECONDS", 0.2)
    read = "import sys\ntext, output = (open(path).read() for path in sys.argv[1:3])\n"
    kit.write("check.py", f"{read}assert int(output) == sum(map(int, text.split()[1:]))")
    slow = f"{SUM}\nwhile n > 99: pass"
    assert stress(kit, WRONG_WHEN_LARGE, slow, "--checker", "check.py")["verdict"] == "WA"


@pytest.mark.parametrize(("cases", "is_cut"), [(2, False), (3, True)])
def test_a_full_size_that_was_cut_short_says_so(kit, monkeypatch, cases, is_cut):
    monkeypatch.setattr(full_size, "SHAPES", ["highest"])
    rows = f"[rng.numbers(rng.size(1, 600_000), 0, 99) for _ in range({cases})]"
    kit.problem("input(); print(3)", rules=f"def generate(rng): return ({rows},)")
    assert ("(cut to 67%)" in kit.command("stress", "p", "--seed", 0, "--count", 1)[1]) == is_cut
