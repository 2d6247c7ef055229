"""Warm workers must find rare faults, raise no false alarm, and not change what is reported."""

import random
from contextlib import closing

import pytest

from judge_io.problems.problem import Problem
from judge_io.programs.preparing import OWN, Preparer
from judge_io.running import host
from judge_io.running.limits import Limits
from judge_io.running.runner import Runner
from judge_io.running.warm import run_warm
from judge_io.running.warm_worker import FINE
from judge_io.stress.small import FIRST_BATCH
from tests.platforms import needs_compiler

GENERATE = "def generate(rng): return str(rng.randrange(10**9))\n"
ECHO = "print(input())"
RARE_SEED = 60
RARE = str(random.Random(RARE_SEED).randrange(10**9))
BURN = "def burn(time):\n end = time() + 0.4\n while time() < end: pass"
FAULTS = {
    "a wrong answer": ("print(0)", "WA"),
    "a loop": ("while True: pass", "TLE"),
    "a slow answer": ("import time; burn(time.process_time)", "TLE"),
    "a hog": ("x = [bytearray(b'x' * 10**6) for _ in range(10**6)]", "MLE"),
    "a moment's peak": ("b'x' * (70 << 20)", "MLE"),
    "a flood": ("while True: print('x' * 9999)", "OLE"),
    "a flood of errors": ("import os; os.write(2, b'x' * (5 << 20))", "OLE"),
    "an exception after the answer": ("print(n); 1 / 0", "RE"),
    "an exit status": ("print(n); exit(3)", "RE"),
    "a crash": ("import os; os.kill(os.getpid(), 11)", "RE"),
    "a hard exit": ("import os; os._exit(0)", "WA"),
    "a word at exit": ("import atexit; atexit.register(print, 'bye')", "WA"),
}
SUITED = {
    "exit()": "print(input()); exit()",
    "open(0)": "print(open(0).read(), end='')",
    "buffers": "import sys; sys.stdout.buffer.write(sys.stdin.buffer.readline())",
    "a wrapper": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n" + ECHO,
    "another wrapper": "import io, sys\nsys.stdin = io.TextIOWrapper(sys.stdin.buffer)\n" + ECHO,
    "the streams' modes": "import sys; assert sys.stdin.mode + sys.stdout.mode == 'rw'\n" + ECHO,
    "a file left open": "out = open(1, 'w'); out.write(input() + '\\n')",
    "a thread": "import threading, time; threading.Timer(0.01, print, [input()]).start()",
    "atexit": "import atexit; atexit.register(print, input())",
    "a global": "assert 'n' not in globals() and __name__ == '__main__'; n = input(); print(n)",
}
UNSUITED = {
    "state in a module": "import os; os.n = getattr(os, 'n', '') + input(); print(os.n)",
    "a hard exit": "import os; print(input(), flush=True); os._exit(0)",
    "a file": "import os; os.mkdir('once'); print(input())",
}


pytestmark = pytest.mark.usefixtures("no_shrinking")


def stress(kit, solution, *options, rules=GENERATE, toml=""):
    kit.problem(solution, toml, rules=rules, answer=None)
    kit.reference(ECHO)
    return kit.json("stress", "p", "--seed", 0, *options)


@pytest.mark.parametrize(("fault", "verdict"), FAULTS.values(), ids=FAULTS)
def test_a_rare_fault_is_found_with_its_verdict(kit, fault, verdict):
    solution = f"{BURN}\nn = input()\nif n == {RARE!r}:\n    {fault}\nprint(n)"
    toml = f"memory_limit = 64\ntime_limit = {0.3 if verdict == 'TLE' else 5}"
    result = stress(kit, solution, "--count", 67, toml=toml)
    assert (result["verdict"], result["seed"], result["passed"]) == (verdict, RARE_SEED, RARE_SEED)


@needs_compiler
def test_a_rare_crash_in_c_is_found(kit):
    body = f'int n; scanf("%d", &n); printf("%d\\n", n); return n == {RARE};'
    file = kit.write("a.c", f"#include <stdio.h>\nint main() {{ {body} }}")
    result = stress(kit, "", file, "--count", 67)
    assert (result["verdict"], result["seed"]) == ("RE", RARE_SEED)


@pytest.mark.parametrize("source", SUITED.values(), ids=SUITED)
@pytest.mark.parametrize("forking", [False, True])
def test_a_warm_worker_gives_what_fresh_runs_would(kit, source, forking):
    inputs = [b"11\n", b"2\nunread\n", b"333\n"]
    with closing(Runner()) as runner:
        program = Preparer(Problem("p"), OWN, runner).prepare(kit.write("a.py", source))
        limits = Limits(10, 256, 1 << 20)
        fresh = [runner.run(program.command, data, limits).output for data in inputs]
        expected = [(output, FINE) for output in fresh]
        assert run_warm(runner, program, inputs, limits, forking, 9).runs == expected
    assert fresh[2] == b"333\n"


@pytest.mark.parametrize("source", UNSUITED.values(), ids=UNSUITED)
def test_a_solution_that_does_not_suit_a_warm_worker_gets_no_false_alarm(kit, source):
    result = stress(kit, source, "--count", 25)
    assert (result["verdict"], result["passed"]) == ("AC", 25)


def test_a_false_alarm_is_no_failure_by_chance_though_the_next_worker_forks(kit):
    """The first worker starts quickly and keeps state. Every later start is slow."""
    flag = str(kit.root / "has run")
    start = f"import os\nif os.path.exists({flag!r}): table = [*range(10**6)]\n"
    source = f"{start}{UNSUITED['state in a module']}\nif len(os.n) > 9: open({flag!r}, 'w')"
    assert stress(kit, source, "--count", 25)["verdict"] == "AC"


def test_after_a_false_alarm_each_input_gets_a_fork_and_no_fresh_process(kit):
    log = kit.root / "fresh"
    note = f"import sys; sys._getframe().f_back or open({str(log)!r}, 'a').write('.')\n"
    assert stress(kit, note + UNSUITED["state in a module"], "--count", 100)["passed"] == 100
    assert len(log.read_text()) < 20


@pytest.mark.parametrize(
    "reads",
    [
        "n = input()",
        "import sys; n = sys.stdin.buffer.read().decode().strip()",
        "n = open(0).read().strip()",
        "import os; n = os.read(0, os.fstat(0).st_size).decode().strip()",
    ],
)
def test_a_slow_start_is_paid_once_for_a_batch(kit, reads):
    log = kit.write("starts", "")
    start = f"import fractions\nopen({str(log)!r}, 'a').write('.')\ntable = [*range(10**6)]"
    source = f"{start}\n{reads}\ntable.append(0)\nprint(n, len(table))"
    inputs = [b"%d\n" % 7**power for power in range(20)]
    with closing(Runner()) as runner:
        program = Preparer(Problem("p"), OWN, runner).prepare(kit.write("a.py", source))
        runs = run_warm(runner, program, inputs, Limits(10, 256, 1 << 20), False, 99).runs
    assert runs == [(each.strip() + b" 1000001\n", FINE) for each in inputs]
    assert log.read_text() == ".."  # the first start also paid for an import


def test_a_class_that_is_slow_to_load_is_loaded_once_for_a_batch(kit):
    log, method = kit.write("starts", ""), "class Solution:\n def f(self, n): print(1); return n"
    kit.paste(f"open({str(log)!r}, 'a').write('.')\ntable = [*range(10**6)]\n{method}", "1", "1")
    kit.reference(method)
    kit.write("fixtures/p/rules.py", "def generate(rng): return (rng.randrange(10**9),)")
    assert kit.json("stress", "p", "--count", 200)["passed"] == 200
    assert len(log.read_text()) < 50


def test_most_inputs_share_a_process_and_exactly_those_counted_are_run(kit):
    log = kit.root / "log"
    source = (
        f"import os\nn = input()\nprint(n, os.getpid(), file=open({str(log)!r}, 'a'))\nprint(n)"
    )
    result = stress(kit, source, "--count", 1500)
    assert (result["passed"], result["different"]) == (1500, 1500)
    inputs, processes = zip(*map(str.split, log.read_text().splitlines()), strict=True)
    assert set(inputs) == {str(random.Random(seed).randrange(10**9)) for seed in range(1500)}
    assert 3 < len(set(processes)) < 200


def test_a_sample_of_the_later_inputs_is_judged_for_real(kit):
    first = [str(random.Random(seed).randrange(10**9)) for seed in range(FIRST_BATCH)]
    source = f"import sys\nn = input()\nprint(n if n in {first} or sys._getframe().f_back else 0)"
    assert stress(kit, source, "--count", 100)["verdict"] == "WA"


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        (f"def validate(text): return 'no' if {RARE!r} in text else None", "JE"),
        (f"def validate(text): assert {RARE!r} not in text", "JE"),
        (f"def validate(text): {RARE!r} in text and __import__('os')._exit(0)", "JE"),
        (
            f"def check(text, out, answer): return None if out == answer != '{RARE}\\n' else 'no'",
            "WA",
        ),
        (f"def check(text, output, answer): assert output == answer != '{RARE}\\n'", "JE"),
    ],
    ids=["refuses", "raises", "exits", "check rejects", "check crashes on the answer too"],
)
def test_the_rules_are_asked_about_every_input(kit, rules, verdict):
    result = stress(kit, ECHO, "--count", 67, rules=GENERATE + rules)
    assert (result["verdict"], result["seed"]) == (verdict, RARE_SEED)


def test_a_rare_fault_of_layout_is_found(kit):
    source = f"n = input()\nprint(n, end='' if n == {RARE!r} else '\\n')"
    for rules in (GENERATE, GENERATE + "def check(text, output, _): assert output == text"):
        assert (
            stress(kit, source, "--count", 67, rules=rules, toml='judge = "uva"')["verdict"] == "PE"
        )


def test_a_rare_crash_of_the_reference_is_no_pass(kit):
    kit.write("brute.py", f"print(n := input())\nassert n != {RARE!r}")
    result = stress(kit, ECHO, "--count", 67, "--reference", "brute.py")
    assert (result["verdict"], result["seed"]) == ("JE", RARE_SEED)


@pytest.mark.parametrize(("fault", "verdict"), [("n = 0", "WA"), ("1 / 0", "RE")])
def test_a_failure_that_does_not_repeat_is_reported(kit, fault, verdict):
    once = str(kit.root / "once")
    source = f"""
        import os
        n = input()
        if n == {RARE!r} and not os.path.exists({once!r}):
            os.mkdir({once!r})
            {fault}
        print(n)
    """
    result = stress(kit, source, "--count", 67)
    assert (result["verdict"], result["seed"], result["saved"]) == (verdict, RARE_SEED, None)
    assert "does not repeat" in result["message"]


@pytest.mark.parametrize(
    ("setting", "use"),
    [
        ("sys.setrecursionlimit(9999)", "f = lambda k: k and f(k - 1); f(2000)"),
        ("sys.set_int_max_str_digits(0)", "str(10**5000)"),
        ("decimal.getcontext().prec = 99", "assert decimal.getcontext().prec == 99"),
    ],
)
def test_a_setting_for_one_input_does_not_help_the_next(kit, setting, use):
    source = f"import decimal, sys\nn = input()\nif n != {RARE!r}: {setting}\n{use}\nprint(n)"
    assert stress(kit, source, "--count", 67)["verdict"] == "RE"


def test_a_pass_counts_the_different_inputs_and_one_is_too_few(kit):
    result = stress(kit, ECHO, "--count", 50, rules="def generate(rng): return rng.choice('abc')")
    assert (result["verdict"], result["passed"], result["different"]) == ("AC", 50, 3)
    result = stress(kit, ECHO, "--count", 50, rules="def generate(rng): return 'a'")
    assert (result["verdict"], "ignores its seed" in result["message"]) == ("JE", True)


def test_a_seed_repeats_though_the_generator_joins_a_set(kit):
    rules = "def generate(rng): return ''.join(set('abcdefghijklmnop'))"
    texts = {stress(kit, "print(0)", "--count", 1, rules=rules)["input"] for _ in range(2)}
    assert len(texts) == 1


def test_a_check_that_needs_the_missing_answer_on_a_rare_input_passes_nothing(kit):
    right = f"(answer or output) if '{RARE}' in text else text"
    check = f"def check(text, output, answer): assert output == ({right})"
    kit.problem(ECHO, rules=GENERATE + check, text="5", answer="5")
    result = kit.json("stress", "p", "--seed", 0, "--count", 67)
    assert (result["verdict"], result["seed"]) == ("JE", RARE_SEED)


def test_a_check_that_is_cut_short_in_a_batch_starts_afresh(kit, monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", host.TOOL_LIMITS._replace(cpu_seconds=1))
    check = f"""if True:
        table = []
        def check(text, output, _):
            if '{RARE}' in text and not table:
                table.append(1); __import__('time').sleep(0.5); table.append(2)
            assert output == text and len(table) != 1"""
    assert stress(kit, ECHO, "--count", 67, rules=GENERATE + check)["verdict"] == "AC"


def test_a_reference_that_imports_a_file_beside_it_suits_a_warm_worker(kit):
    log = kit.root / "loads"
    kit.write("tools/beside.py", f"open({str(log)!r}, 'a').write('.')")
    brute = kit.write("tools/brute.py", f"import beside\n{ECHO}")
    assert stress(kit, ECHO, "--count", 67, "--reference", brute)["passed"] == 67
    assert len(log.read_text()) < 30
