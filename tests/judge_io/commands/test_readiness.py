"""The three checks of `copy` and `make test`, and the four answers that they end with."""

import random
import re

import pytest

from judge_io.commands import readiness
from judge_io.results import JudgeError
from judge_io.stress import shrinking
from tests.platforms import needs_compiler

SIZED = "def generate(rng): return (rng.numbers(n := rng.size(1, 3000), 0, 10**6),)"
SUM = "print(sum(map(int, input().split())))"
ANY_NUMBER = "def generate(rng): return str(rng.randrange(10**9))"
ECHO = "print(input())"
METHOD = "class Solution:\n {}\n def f(self, a):\n  {}"


pytestmark = pytest.mark.usefixtures("no_shrinking")


def copy(kit, *file):
    """The three checks' lines by their names, and the answer under "answer"."""
    status, out, errors = kit.command("copy", "p", *file)
    lines = errors.splitlines()
    said = {line[:10].strip(): " ".join(line[10:].split()) for line in lines}
    said = {name: said[name] for name in readiness.NAMES}
    said["answer"] = lines[-1].partition(": ")[2]
    assert bool(status) == (not out) == said["answer"].startswith("NOT ready to submit: ")
    return said


def answer(kit):
    return copy(kit)["answer"]


def set_up(kit, solution=ECHO, rules=ANY_NUMBER, reference=ECHO):
    kit.problem(solution, rules=rules, text="3")
    kit.reference(reference)


def wrong_at(seed):
    return f"n = input()\nprint(0 if n == '{random.Random(seed).randrange(10**9)}' else n)"


def test_a_file_is_ready_when_all_three_checks_pass(kit):
    set_up(kit, SUM, SIZED, SUM)
    said = copy(kit)
    assert said["cases"].startswith("passed 1 case, in at most ")
    assert said["small"].endswith(" different inputs agreed with the reference")
    assert said["full size"].startswith("passed n = 3,000, in at most ")
    assert said["answer"] == "ready to submit: its answers were checked up to n = 3,000 of 3,000"


@pytest.mark.parametrize(
    ("rules", "reference", "statuses", "advice"),
    [
        ("", None, "not not", "write generate in fixtures/p/rules.py, and put a brute force in"),
        ("", SUM + " # no copy", "not not", "write generate in fixtures/p/rules.py"),
        (SIZED, None, "not passed", "put a brute force in solutions/reference/p.py"),
        (SIZED, SUM, "not passed", "a copy of the solution is none"),
        (SIZED + "\ndef check(_, out, answer): assert out == answer", None, "not passed", "brute"),
        (ANY_NUMBER, SUM + " # no copy", "passed not", "draw the input's size with rng.size"),
    ],
    ids=["a sample", "no generate", "no reference", "a copy", "a check of the answer", "no size"],
)
def test_where_a_check_cannot_run_a_file_only_passes_so_far(
    kit, rules, reference, statuses, advice
):
    kit.problem(SUM, rules=rules)
    if reference:
        kit.write("solutions/reference/p.py", reference)
    said = copy(kit)
    assert [said[name].split()[0] for name in ("small", "full size")] == statuses.split()
    assert said["answer"].startswith("passes so far: next, ")
    assert advice in said["answer"]


@pytest.mark.parametrize(
    ("rules", "reference", "tool"),
    [
        (SIZED, "print(0)", "the reference "),
        ("def generate(rng): return 1", SUM, "rules.py returned 1, not text or a tuple"),
        (SIZED + "\ndef check(*_): pass", SUM, "check in "),
        (SIZED.replace("0, 10**6", "rng.size(0, 10**7), 10**6"), SUM, "generate in "),
    ],
)
def test_a_tool_that_is_at_fault_is_named_in_the_last_line(kit, rules, reference, tool):
    set_up(kit, SUM, rules, reference)
    line = answer(kit)
    assert (line.startswith("NOT ready to submit: "), tool in line) == (True, True)


def test_a_thin_margin_is_shown(kit):
    burn = "import time\nwhile time.process_time() < 0.55: pass"
    kit.problem(f"{SUM}\n{burn}")
    assert copy(kit)["cases"].endswith("of 1 s (thin margin)")


def in_cpp(kit, array_length, sum_type):
    body = f"""
        int n = 0;
        {sum_type} sum = 0;
        while (scanf("%d", &x) == 1) a[n++] = x;
        while (n--) sum += a[n];
        printf("%lld\\n", (long long) sum);
    """
    head = f"#include <cstdio>\nint x, a[{array_length}], spare[9999];\n"
    kit.problem("", rules=SIZED)
    return kit.write("a.cpp", f"{head}int main() {{{body}}}")


@needs_compiler
@pytest.mark.parametrize(
    ("array_length", "sum_type", "check", "finding"),
    [
        (3000, "int", "full size", "signed integer overflow at line 7"),
        (2999, "long long", "full size", "at line 6"),
        (1, "long long", "cases", "at line 6"),
    ],
)
@pytest.mark.usefixtures("every_shape")
def test_a_sanitizers_finding_is_a_doubt_with_its_line(kit, array_length, sum_type, check, finding):
    file = in_cpp(kit, array_length, sum_type)
    if check == "cases":  # the overrun on a larger input may well crash
        kit.write("fixtures/p/rules.py", "")
    said = copy(kit, file)
    assert (said[check].startswith("doubt "), said[check].endswith(finding)) == (True, True)
    assert said["answer"].startswith("not known to be ready: ")


@needs_compiler
def test_cpp_is_ready_only_if_the_sanitizers_ran(kit, monkeypatch):
    def fail(*_):
        raise JudgeError("they are not installed")

    file = in_cpp(kit, 3000, "long long")
    kit.reference(SUM)
    assert copy(kit, file)["answer"].startswith("ready to submit")
    monkeypatch.setattr("judge_io.builds.Builds.run_sanitized", fail)
    assert copy(kit, file)["answer"].startswith("passes so far: the sanitizers did not finish")


def test_start_up_is_outside_the_seconds(kit):
    once = str(kit.root / "once")
    slow_start = (
        f"import os, time\nif not os.path.exists({once!r}): os.mkdir({once!r}); time.sleep(1.1)"
    )
    set_up(kit, wrong_at(7), reference=f"{slow_start}\n{ECHO}")
    assert kit.json("stress", "p", "--seed", 0, "--seconds", 1)["seed"] == 7


@pytest.mark.parametrize("draw", ["rng.choice('abcde')", "(rng.size(1, 5),)"])
def test_fewer_than_100_inputs_will_do_once_the_generator_only_repeats(kit, draw):
    set_up(kit, rules=f"def generate(rng): return {draw}")
    small = copy(kit)["small"]
    assert (
        small == "passed 5 different inputs agreed with the reference; the generator gave no other"
    )


def test_the_reference_is_given_longer_where_the_small_inputs_are_too_few(kit):
    slow = "from time import process_time as now\nend = now() + 0.55 * (int(n) > 8)\n"
    slow += "while now() < end: pass"
    set_up(
        kit,
        rules="def generate(rng): return (rng.size(1, 9),)",
        reference=f"print(n := input())\n{slow}",
    )
    assert copy(kit)["small"].startswith("passed 9 different inputs")


@pytest.mark.parametrize(
    ("body", "start"),
    [
        ("return min(a)", "passes so far: next, write generate in fixtures/p/rules.py"),
        ("return a[1]", "not known to be ready: a drafted input gets WA, if it is legal"),
        ("return abs(min(a))", "not known to be ready: a drafted input gets WA, if a may have"),
    ],
)
def test_a_method_with_a_reference_gets_the_drafts(kit, body, start):
    kit.paste(METHOD.format("", body), "[5,1,7]", "1")
    kit.reference(METHOD.format("", "return min(a)"))
    line = answer(kit)
    assert line.startswith(start)
    assert len(line) < 160


def test_state_leaks_even_from_a_lone_case(kit):
    kit.paste(METHOD.format("res = []", "self.res += a; return self.res"), "[1]", "[1]")
    assert answer(kit) == "NOT ready to submit: WA on sample again"


def test_state_leaks_between_a_designs_cases(kit):
    source = """
        class Store:
            items = {}
            def __init__(self): pass
            def put(self, key): self.items[key] = 1
            def has(self, key): return key in self.items
    """
    kit.paste(source, "has(1)", "[false]")
    kit.write("fixtures/p/cases/b.in", "Input: put(1)\nhas(1)\nOutput: [true]")
    assert "state leaked" in kit.json("run", "p")["problems"][0]["cases"][-1]["message"]
    kit.write("solutions/p.py", source.replace("pass", "self.items = {}"))
    assert answer(kit).startswith("passes so far")


def test_state_that_only_different_inputs_show_is_found(kit):
    memo = "return self.memo.setdefault(len(a), sum(a))"
    kit.paste(METHOD.format("memo = {}", memo), "[1]", "1")
    kit.reference(METHOD.format("", "return sum(a)"))
    kit.write("fixtures/p/rules.py", "def generate(rng): return (rng.numbers(2, 0, 99),)")
    result = kit.json("stress", "p", "--count", 20)
    assert (result["verdict"], "state leaked" in result["message"]) == ("WA", True)


def test_a_reference_that_fails_the_sample_is_a_failure_even_with_only_a_draft(kit):
    kit.paste(METHOD.format("", "return min(a)"), "[5,1,7]", "1")
    kit.reference(METHOD.format("", "return max(a)"))
    assert answer(kit).startswith("NOT ready to submit: the reference ")


def test_ctrl_c_while_a_drafted_failure_shrinks_copies_nothing(kit, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(shrinking.Shrinker, "_shrink", interrupt)
    kit.paste(METHOD.format("", "return a[1]"), "[5,1,7]", "1")
    kit.reference(METHOD.format("", "return min(a)"))
    with pytest.raises(KeyboardInterrupt):
        kit.command("copy", "p")
    assert not kit.capsys.readouterr().out


@pytest.mark.usefixtures("middle_sizes", "every_shape")
def test_the_last_line_says_how_far_the_answers_were_checked(kit):
    set_up(kit, SUM, SIZED, "a = input().split(); assert len(a) < 999; print(sum(map(int, a)))")
    far = re.fullmatch(
        r"ready to submit: its answers were checked up to n = (\d+) of 3,000", answer(kit)
    )
    assert 999 / 1.3 < int(far[1]) < 999


@needs_compiler
def test_stress_doubts_what_copy_doubts(kit):
    file = in_cpp(kit, 2999, "long long")
    kit.reference(SUM)
    result = kit.json("stress", "p", file, "--seed", 0, "--count", 5)
    assert result["verdict"] == "AC"
    assert [f"not known to be ready: {each}" for each in result["doubts"]] == [
        copy(kit, file)["answer"]
    ]


def test_stress_with_no_seed_starts_with_the_inputs_of_copy(kit):
    set_up(kit, wrong_at(100))
    assert kit.json("stress", "p")["seed"] == 100


def test_copy_takes_a_brute_force_and_a_generator_with_no_problem_folder(kit):
    for name, text in {"input.txt": "1 2", "output.txt": "3", "brute.py": SUM}.items():
        kit.write(name, text)
    kit.write("gen.py", "import random; print(random.randint(0, 99), random.randint(0, 99))")
    tools = "--reference", "brute.py", "--generator", "gen.py"
    said = kit.command("copy", kit.write("sol.py", f"{SUM} # mine"), *tools)[2]
    assert ("150 different inputs agreed" in said, ": passes so far" in said) == (True, True)
    status, _, said = kit.command("copy", kit.write("sol.py", SUM[:-1] + " % 99)"), *tools)
    assert (status, "--reference brute.py --generator gen.py" in said) == (1, True)
