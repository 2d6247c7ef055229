"""What is checked on the ladder, from end to end."""

import shlex

import pytest

from judge_io.running import host
from judge_io.stress import screen, shrinking
from tests.platforms import needs_compiler

ARRAY = "def generate(rng):\n n = rng.size(1, 3000)\n return n, rng.numbers(n, 0, 10**6)\n"
READ = "n = int(input()); a = [*map(int, input().split())]\n"
SUM, WRONG_WHEN_LARGE = READ + "print(sum(a))", READ + "print(sum(a[:2999]))"
IN_C = """
    #include <stdio.h>
    int main() {
        int n, x;
        TYPE sum = 0;
        for (scanf("%d", &n); n-- && scanf("%d", &x);) sum += x;
        printf("%lld\\n", (long long) sum);
    }
"""


pytestmark = pytest.mark.usefixtures("no_shrinking")


def stress(kit, solution, reference, *options, rules=ARRAY):
    kit.problem(solution, "", "2\n1 2\n", rules=rules)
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
@pytest.mark.usefixtures("middle_sizes")
def test_a_reference_that_cannot_answer_is_no_fault_and_is_not_waited_for_twice(kit, fault):
    log = kit.root / "asked"
    reference = f"{SUM}\nif n > 99:\n print(n, file=open({str(log)!r}, 'a'), flush=True)\n {fault}"
    result = stress(kit, WRONG_WHEN_LARGE, reference)
    assert (result["verdict"], len(result["full_size_seconds"])) == ("AC", 6)
    assert fault == "1 / 0" or len(log.read_text().split()) == 1


@pytest.mark.usefixtures("middle_sizes")
def test_a_wrong_answer_at_a_middle_size_is_shrunk_and_saved_as_a_case(kit, monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 100)
    result = stress(kit, READ + "print(sum(a) + (n > 40))", SUM)
    assert (result["verdict"], result["input"]) == ("WA", "41\n" + "0 " * 40 + "0\n")
    assert kit.json("run", "p")["verdict"] == "WA"


@needs_compiler
def test_a_reference_that_overflows_at_full_size_fails_no_right_solution(kit):
    kit.write("solutions/reference/p.c", IN_C.replace("TYPE", "int"))
    assert stress(kit, SUM, None, rules=ARRAY.replace("10**6", "10**7"))["verdict"] == "AC"
    assert "only the limits were checked" in kit.command("copy", "p")[2]


@needs_compiler
@pytest.mark.usefixtures("middle_sizes")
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


def test_an_input_of_full_size_that_validate_refuses_is_je(kit):
    validate = "def validate(text): return 'too long' if text.startswith('3000') else None"
    result = stress(kit, SUM, SUM, rules=ARRAY + validate)
    assert (result["verdict"], "too long" in result["message"]) == ("JE", True)


@pytest.mark.usefixtures("middle_sizes")
def test_shapes_that_give_the_same_input_are_run_once(kit):
    rules = "def generate(rng): return 1, rng.size(1, 3000)"
    assert len(stress(kit, SUM, SUM, rules=rules)["full_size_seconds"]) == 1


def test_a_checker_that_runs_out_of_stack_at_full_size_fails_no_right_solution(kit):
    total = "def total(a): return int(a[0]) + total(a[1:]) if a else 0\n"
    check = "def check(text, output, _): assert int(output) == total(text.split()[1:])"
    assert stress(kit, SUM, None, rules=ARRAY + total + check)["verdict"] == "AC"


@pytest.mark.usefixtures("middle_sizes")
def test_a_crash_at_a_size_that_the_reference_has_answered_is_je(kit):
    result = stress(kit, SUM, f"{SUM}\nassert n < 99 or a != sorted(a)")
    assert (result["verdict"], "as large in every rng.size" in result["message"]) == ("JE", True)


@pytest.mark.usefixtures("middle_sizes")
def test_a_slow_checker_gets_no_longer_input(kit, monkeypatch):
    monkeypatch.setattr(screen, "CHECKER_SECONDS", 0.1)
    check = """if True:
        import time
        def check(text, output, _):
            end = time.process_time() + 0.15 * (len(text) > 6000)
            while time.process_time() < end: pass
            assert int(output) == sum(map(int, text.split()[1:]))"""
    assert stress(kit, WRONG_WHEN_LARGE, None, rules=ARRAY + check)["verdict"] == "AC"


def test_a_checker_program_goes_on_alone_where_the_reference_is_too_slow(kit):
    read = "import sys\ntext, output = (open(path).read() for path in sys.argv[1:3])\n"
    kit.write("check.py", f"{read}assert int(output) == sum(map(int, text.split()[1:]))")
    slow = f"{SUM}\nwhile n > 99: pass"
    assert stress(kit, WRONG_WHEN_LARGE, slow, "--checker", "check.py")["verdict"] == "WA"


EDGES = """
    def generate(rng):
        n = rng.size(9, 1000)
        edges = set()
        while len(edges) < 3 * n:
            edges.add((rng.number(1, n), rng.number(1, n)))
        return n, sorted(edges)
"""


@pytest.mark.usefixtures("middle_sizes")
def test_a_generator_that_draws_edges_until_they_differ_loses_only_those_shapes(kit):
    kit.problem("print(input())", text="3", rules=EDGES)
    kit.reference("print(input())")
    lines = kit.command("copy", "p")[2].splitlines()
    assert lines[2].endswith("generate could not give these shapes: highest, lowest")
    assert ": ready to submit: " in lines[-1]


def test_a_validate_that_cannot_reach_a_size_fails_no_right_solution(kit, monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", host.TOOL_LIMITS._replace(cpu_seconds=0.5))
    validate = "def validate(text):\n while len(text) > 9999: pass"
    result = stress(kit, SUM, SUM, rules=ARRAY + validate)
    assert (result["verdict"], len(result["full_size_seconds"])) == ("AC", 1)


@pytest.mark.usefixtures("middle_sizes", "every_shape")
def test_a_wrong_answer_in_the_middle_counts_though_there_is_no_top(kit):
    rules = ARRAY.replace("numbers(n,", "numbers(n if n < 27 else 10**8,")
    assert stress(kit, READ + "print(sum(a) + (n > 19))", SUM, rules=rules)["verdict"] == "WA"


def test_a_kind_of_input_that_is_too_large_to_draw_is_a_doubt(kit):
    rules = ARRAY.replace("3000", "3000 if rng.randrange(30) else 10**8")
    (doubt,) = stress(kit, SUM, SUM, rules=rules)["doubts"]
    assert "over ten million numbers" in doubt


ONE_BY_ONE = """
    def generate(rng):
        n = rng.size(1, 3000)
        a = [rng.number(0, 10**6) for _ in range(n)]
        while {} and a[0] == a[1]:
            a[1] = rng.number(0, 10**6)
        return n, a
"""


@pytest.mark.parametrize(("redraws", "bound"), [("False", 3 * 10**9), ("n > 1", 26 * 10**8)])
@pytest.mark.usefixtures("every_shape")
def test_values_that_are_drawn_one_by_one_reach_the_highest_sum(kit, redraws, bound):
    overflows = READ + f"print(sum(a) % {bound})"
    assert stress(kit, overflows, SUM, rules=ONE_BY_ONE.format(redraws))["verdict"] == "WA"


def test_a_crash_in_a_thread_fails_an_input_whose_output_cannot_be_checked(kit):
    deep = "depth = lambda n: n and depth(n - 1)\ndef main(): print(sum(a) + depth(n))\n"
    solution = f"{READ}{deep}import threading; threading.Thread(target=main).start()"
    result = stress(kit, solution, f"{SUM}\nassert n < 99")
    assert (result["verdict"], "threads crashed" in result["message"]) == ("RE", True)
    assert kit.json(*shlex.split(result["repeat"])[1:])["verdict"] == "RE"


def test_a_reference_that_crashes_in_a_thread_gives_no_answer(kit):
    main = f"def main():\n {READ} assert n < 3000\n print(sum(a))\n"
    reference = f"{main}import threading\nthreading.Thread(target=main).start()"
    assert stress(kit, SUM, reference)["verdict"] == "AC"


def test_a_reference_that_ends_its_process_abruptly_still_answers_large_inputs(kit):
    reference = f"import os, sys\n{SUM}\nsys.stdout.flush()\nos._exit(0)"
    assert stress(kit, WRONG_WHEN_LARGE, reference)["verdict"] == "WA"


@pytest.mark.usefixtures("every_shape")
def test_one_unchecked_output_among_the_many_of_a_rung_is_reported(kit):
    rules = "def generate(rng): return (rng.size(1, 1000),)"
    kit.problem("print(input())", text="2", answer="2", rules=rules)
    kit.reference("n = int(input())\nif n > 900 and n % 2: raise RecursionError\nprint(n)")
    assert "some were too much for the reference" in kit.command("copy", "p")[2]
    kit.reference("print(int(input()))")
    assert "limits were checked" not in kit.command("copy", "p")[2]
