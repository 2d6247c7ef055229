"""Generators as people write them."""

import os
import subprocess
import sys
import time

import pytest

from judge_io.results import JudgeError
from judge_io.running import host
from judge_io.running.limits import Limits
from judge_io.stress.recipes import FULL_SIZE, RANDOM, Recipe, small_recipe
from tests.generating import generator_of
from tests.platforms import needs_compiler, needs_linux
from tests.processes import assert_ends
from tests.project import SHAPES_BY_NAME

ECHO = "print(open(0).read(), end='')"


def stress(kit, *options, rules=None, solution=ECHO):
    kit.problem(solution, rules=rules, answer=None)
    kit.reference(ECHO)
    return kit.json("stress", "p", "--seed", 0, "--count", 40, *options)


KEEPS_A_LIST = "items = []\ndef add(item):\n items.append(item)\n return ' '.join(map(str, items))"
ONE_ITEM = "(item,) = input().split(); print(item)"


@pytest.mark.parametrize("module", ["lib", "tools.lib"])
def test_each_input_of_a_script_is_what_a_fresh_run_would_print(kit, module):
    kit.write(f"{module.replace('.', '/')}.py", KEEPS_A_LIST)
    script = kit.write("gen.py", f"import sys, {module}\nprint({module}.add(sys.argv[1]))")
    assert stress(kit, "--generator", script, solution=ONE_ITEM)["different"] == 40


def test_generate_keeps_no_state_even_in_a_module_beside_it(kit):
    kit.write("fixtures/p/lib.py", KEEPS_A_LIST)
    rules = "from lib import add\ndef generate(rng): return add(rng.random())"
    assert stress(kit, rules=rules, solution=ONE_ITEM)["different"] == 40
    assert kit.case()["verdict"] == "RE"


@needs_compiler
@pytest.mark.parametrize(("seed", "verdict"), [("time(0)", "JE"), ("atoi(v[1]) % 4", "AC")])
def test_a_program_that_goes_by_the_clock_ignores_its_seed(kit, seed, verdict):
    head = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "time"))
    body = f'srand({seed}); printf("%d\\n", rand());'
    result = stress(
        kit, "--generator", kit.write("g.c", f"{head}int main(int c, char **v) {{{body}}}")
    )
    assert (result["verdict"], "ignores its seed" in result["message"]) == (
        verdict,
        verdict == "JE",
    )


def test_a_generator_whose_clock_ticks_during_the_search_is_je(kit):
    script = "log = open('log', 'a')\nprint(log.tell() >= 30)\nlog.write('.')"
    result = stress(kit, "--generator", kit.write("gen.py", script))
    assert (result["verdict"], "ignores its seed" in result["message"]) == ("JE", True)


@pytest.mark.parametrize(
    ("items", "counts_lines"),
    [
        ("[rng.numbers(2, 1, 9) for _ in range(m)]", "m + 2"),
        ("sorted(rng.numbers(m, 1, 9))", "3"),
    ],
    ids=["rows", "a line"],
)
def test_an_empty_list_is_read_as_it_is_when_it_has_items(kit, items, counts_lines):
    rules = f"""
        def generate(rng):
            m = rng.size(0, 3)
            return m, {items}, 7
        def validate(text):
            m = int(text.split()[0])
            return None if text.count("\\n") == {counts_lines} else "wrong lines"
    """
    assert stress(kit, rules=rules)["verdict"] == "AC"


def test_an_empty_list_that_could_be_a_line_or_none_is_je_with_both_spellings(kit):
    result = stress(kit, rules="def generate(rng): return rng.random(), []")
    assert (result["verdict"], result["saved"]) == ("JE", None)
    assert 'Return "" for a blank line' in result["message"]


DISTINCT = """
    def generate(rng):
        n = rng.size(1, 1000)
        while len(set(a := rng.numbers(n, 1, {}))) < n: pass
        return n, a
"""


@pytest.mark.usefixtures("middle_sizes")
def test_a_shape_that_a_generator_cannot_give_is_lost_and_named(kit):
    result = stress(kit, rules=DISTINCT.format(2000))
    assert (result["verdict"], result["doubts"]) == ("AC", [])
    out = kit.command("stress", "p", "--count", 1, "--seed", 0)[1]
    assert "could not give these shapes: highest, lowest, repeating" in out


def test_a_generator_that_can_give_no_full_size_is_a_doubt(kit, monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.3, 1000, 0))
    (doubt,) = stress(kit, rules=DISTINCT.format(999))["doubts"]
    assert "the time limit is untested" in doubt


def test_at_full_size_a_long_output_is_no_fault(kit):
    rules = "def generate(rng): return (rng.size(1, 6 << 20),)\n"
    rules += "def check(text, output, _): assert output == 'x' * int(text) + '\\n'"
    kit.problem("print('x' * int(input()))", rules=rules, text="1", answer="x")
    assert kit.json("stress", "p", "--seed", 0, "--count", 9)["verdict"] == "AC"


def test_a_missing_package_comes_with_the_command_that_installs_it(kit):
    message = stress(kit, "--generator", kit.write("gen.py", "import a_rare_package"))["message"]
    assert sys.executable in message
    assert " -m pip install a_rare_package\n" in message


def test_an_array_is_a_list(kit):
    rules = """
        class Array:
            def __init__(self, items): self.tolist = lambda: items
        def generate(rng): return Array([[1, 2], [3, 4]]), [Array([5]), Array([6])], Array(7)
    """
    assert stress(kit, rules=rules, solution="")["input"] == "1 2\n3 4\n5\n6\n7\n"


@pytest.mark.parametrize(
    ("name", "source"),
    [("gen.py", "while True: print('x' * 99999)"), ("gen", "#!/bin/sh\nexec yes")],
)
def test_a_generator_that_prints_for_ever_is_stopped_at_the_limit(kit, name, source):
    kit.write(name, source).chmod(0o755)
    assert f"{name} gave over 64 MB" in stress(kit, "--generator", name)["message"]


def test_a_generator_that_prints_nothing_is_told_where_its_input_goes(kit):
    assert "to standard output" in stress(kit, "--generator", kit.write("my gen.py", ""))["message"]


@pytest.mark.parametrize(
    ("name", "source", "limit"),
    [
        ("gen.py", "while True: pass", "did not finish in 0.5 s of CPU"),
        ("gen", "#!/bin/sh\nwhile :; do :; done", "did not finish in 0.5 s of CPU"),
        ("gen.py", "import time; a = b'x' * (150 << 20); time.sleep(9)", "used over 100 MB"),
        ("gen.py", "import time; time.sleep(99)", "did not finish: is it asleep or blocked?"),
    ],
    ids=["a script that loops", "a program that loops", "memory", "sleep"],
)
def test_a_generator_past_a_limit_is_je_with_a_word_on_the_seed(
    kit, monkeypatch, name, source, limit
):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.5, 100, 0))
    kit.write(name, source).chmod(0o755)
    result = stress(kit, "--generator", name)
    assert result["verdict"] == "JE"
    assert result["message"] == f"{name} {limit}. Its last argument is the seed, and not a size"


def test_a_generators_limit_is_on_the_cpu_time_of_each_call_alone(monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.5, 100, 0))
    burn = "end = time.process_time() + 0.2\n while time.process_time() < end: pass"
    code = f"import sys, time\ndef generate(rng):\n if not rng.size(0, 1): return 'a'\n {burn}"
    with generator_of(f"{code}\n time.sleep(0.4)\n return 'b'") as generator:
        generator.draw_small([small_recipe(0)])
        assert {generator.draw_large([Recipe(0, FULL_SIZE, RANDOM)])[0].text for _ in range(3)} == {
            b"b\n"
        }


@needs_linux
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("gen.py", "import os; open('pid', 'w').write(f'{os.getpid()}\\n'); 9 ** 9 ** 9"),
        ("gen", "#!/bin/sh\necho $$ > pid\nwhile :; do :; done"),
    ],
    ids=["a script", "a program"],
)
def test_a_looping_generator_ends_when_the_harness_is_killed(kit, name, source):
    kit.problem(ECHO)
    kit.write(name, source).chmod(0o755)
    command = [sys.executable, "-m", "judge_io", "stress", "p", "--generator", name]
    noted = kit.write("pid", "")
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(kit.root)}) as harness:
        while not noted.read_text().endswith("\n"):
            time.sleep(0.02)
        harness.kill()
    assert_ends(int(noted.read_text()))


def test_a_generator_that_has_passed_a_limit_is_not_run_again(kit, monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.5, 100, 0))
    code = "def generate(rng):\n open('log', 'a').write('.')\n while True: pass"
    with generator_of(code) as generator:
        for _ in range(2):
            with pytest.raises(JudgeError, match="did not finish"):
                generator.draw_small([small_recipe(0)])
    assert (kit.root / "log").read_text() == "."


def test_a_generator_of_large_inputs_is_not_taken_to_ignore_its_seed(kit):
    script = kit.write("gen.py", "import sys; print(sys.argv[1].rjust(4_500_000))")
    result = stress(kit, "--generator", script, "--count", 1)
    assert result["verdict"] == "AC"


def test_a_generator_that_passes_its_limit_is_not_left_running(kit, monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.3, 100, 0))
    kit.write("gen", "#!/bin/sh\necho $$ > pid\nexec sleep 30").chmod(0o755)
    assert stress(kit, "--generator", "gen")["verdict"] == "JE"
    assert_ends(int((kit.root / "pid").read_text()))


@pytest.mark.parametrize(
    "body",
    [
        "yield 2; yield 1, 'a'; yield [3, 4]; yield rng.grid(2, 2, '.'); yield rng.graph(1, 0)",
        "yield 2; yield 1, 'a'; yield (n + 1 for n in (2, 3)); yield '..'; yield '..'",
        "yield 2; yield 1, 'a'; yield {3: 0, 4: 0}.keys(); yield '..'; yield '..'",
        "return [2, (1, 'a'), [3, 4], '..', '..']",
        "yield 2; row = [1, 'a']; yield row; row[:] = 3, 4; yield row; yield from ['..'] * 2",
    ],
)
def test_generate_may_yield_its_lines_or_return_them_as_a_list(body):
    with generator_of(f"def generate(rng): {body}") as generator:
        assert generator.draw_small([small_recipe(0)])[0].text == b"2\n1 a\n3 4\n..\n..\n"


def test_an_empty_list_is_read_as_the_same_yield_gives_it_with_items():
    code = "def generate(rng):\n n = rng.size(0, 1)\n yield [7] * n\n yield [[8]] * n\n yield n"
    with generator_of(code) as generator:
        texts = {each.text for each in generator.draw(list(map(small_recipe, range(20))))}
    assert texts == {b"7\n8\n1\n", b"\n0\n"}


def test_a_shape_that_passes_a_limit_does_not_cost_the_next_one(monkeypatch):
    monkeypatch.setattr(host, "TOOL_LIMITS", Limits(0.3, 100, 0))
    code = "def generate(rng): return 'a' if rng.numbers(1, 0, 9)[0] else str(9**9**9)"
    with generator_of(code) as generator:
        rungs = [[Recipe(0, FULL_SIZE, SHAPES_BY_NAME[name])] for name in ("lowest", "highest")]
        texts = [generator.draw_large(rung)[0].text for rung in rungs]
    assert texts == [b"", b"a\n"]
