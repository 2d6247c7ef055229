"""Plain generators, with no `validate` and no `shrink`, end at their smallest failures."""

import shlex
from functools import partial

import pytest

from judge_io.stress import shrinking
from judge_io.stress.recipes import small_recipe
from judge_io.stress.shrinking import shrink_draws
from tests.generating import generator_of
from tests.platforms import needs_compiler

HEAD = (
    "import random\nfrom random import randint\ndef line(a): return ' '.join(map(str, a)) + '\\n'\n"
)
ARRAY = "[randint(-99, 99) for _ in range(n)]"
# The body of generate, a test of the input's rows that says when to fail, and the smallest input.
SMALLEST = {
    "a count and its arrays": (
        f"arrays = [{ARRAY} for n in [randint(1, 12) for _ in range(randint(1, 9))]]\n"
        " return line([len(arrays)]) + ''.join(line([len(a)]) + line(a) for a in arrays)",
        "any(len(set(a)) < len(a) for a in rows[2::2])",
        "1\n2\n0 0\n",
    ),
    "arrays drawn in turn": (
        "text = line([t := rng.randrange(1, 10)])\n"
        f" for _ in range(t): text += line([n := rng.randint(1, 20)]) + line({ARRAY})\n"
        " return text",
        "any(77 in a for a in rows[2::2])",
        "1\n1\n77\n",
    ),
    "two arrays of one length": (
        f"n = random.randint(5, 30) - 4\n return line({ARRAY}) + line({ARRAY})",
        "any(a > 90 and b > 90 for a, b in zip(*rows))",
        "91\n91\n",
    ),
    "a permutation": (
        "a = list(range(1, rng.randint(2, 15)))\n rng.shuffle(a)\n return line(a)",
        "len(rows[0]) > 2 and rows[0][0] > rows[0][-1]",
        6,
    ),
    "edges by chance": (
        "n = rng.randint(2, 9)\n pairs = [(u, v) for u in range(n) for v in range(u)]\n"
        " return line([n]) + ''.join(line(p) for p in pairs if rng.random() < 0.6)",
        "rows[0][0] > 3 and len(rows) > 1",
        6,
    ),
    "two that differ": (
        "a = b = randint(0, 99)\n while a == b: b = randint(0, 99)\n return line([a, b])",
        "rows[0][0] < rows[0][1]",
        "0 1\n",
    ),
    "two that are equal": (
        "return line([randint(0, 99), randint(0, 99), randint(0, 99)])",
        "rows[0][0] == rows[0][2] and rows[0][1] > 50",
        "0 51 0\n",
    ),
    "two that are a distance apart": (
        "return line([randint(0, 999), randint(0, 999)])",
        "rows[0][1] - rows[0][0] == 7",
        "0 7\n",
    ),
    "the limits": (
        "n = rng.size(1, 10**5)\n return n, rng.numbers(n, -10**9, 10**9), rng.number(1, n)",
        "max(rows[1]) > 4321 and rows[2] > [1]",
        len("2\n0 4322\n2\n"),
    ),
    "distinct by luck": (
        "return line([randint(1, 10**18) for _ in range(randint(2, 9))])",
        "True",
        "1 2\n",
    ),
    "a tree": (
        "n = rng.size(1, 10**5)\n return n, rng.tree(n)",
        "any(sum(v in edge for edge in rows[1:]) > 2 for v in range(99))",
        "4\n1 2\n1 3\n1 4\n",
    ),
}


def set_up(kit, body, fails):
    source = f"rows = [[*map(int, line.split())] for line in open(0)]\nprint(int({fails}))"
    kit.problem(source, rules=f"{HEAD}def generate(rng):\n {body}", answer=None)
    kit.reference("print(0)")


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 100)


@pytest.mark.parametrize(("body", "fails", "smallest"), SMALLEST.values(), ids=SMALLEST)
def test_shrinking_ends_at_the_smallest_failure(body, fails, smallest):
    def is_failure(text):
        return eval(fails, {"rows": [[*map(int, line.split())] for line in text.splitlines()]})

    def first_that_fails(candidates):
        return next((tag for text, tag in candidates if is_failure(text)), None)

    with generator_of(f"{HEAD}def generate(rng):\n {body}", is_taped=True) as generator:
        seeds = (small_recipe(seed) for seed in range(1000, 9999))
        records = ((seed, generator.replay(seed, None)) for seed in seeds)
        seed, record = next(each for each in records if is_failure(each[1].text))
        text = shrink_draws(record, partial(generator.replay, seed), first_that_fails).text.decode()
    assert smallest in (text, len(text))


def test_a_failure_that_could_not_be_shrunk_says_so(kit):
    set_up(kit, "return line([randint(5, 6)])", "rows[0] == [5]")
    assert "could not be shrunk" in kit.json("stress", "p", "--seed", 1)["message"]


def test_shrinking_keeps_the_exception_and_not_only_its_line(kit):
    set_up(kit, "return line([randint(0, 99)])", "[0][rows[0][0] // rows[0][0]]")
    result = kit.json("stress", "p", "--seed", 1)
    assert (result["verdict"], result["input"]) == ("RE", "1\n")


def test_ctrl_c_keeps_the_failure_as_it_stands(kit, monkeypatch):
    def move_once(shrinker, cases):
        if move(shrinker, cases):
            raise KeyboardInterrupt

    move = shrinking.Shrinker._move_to_first
    monkeypatch.setattr(shrinking.Shrinker, "_move_to_first", move_once)
    set_up(kit, "return line([randint(0, 99)])", "rows[0] > [6]")
    with pytest.raises(KeyboardInterrupt):
        kit.command("stress", "p", "--seed", 1)
    assert "Shrinking was interrupted" in kit.capsys.readouterr().out
    assert (kit.root / "fixtures/p/cases/stress-1.in").read_text() == "7\n"


SCRIPT = "import random, sys\n{}\nprint(*(rng.randint(0, 99) for _ in range(rng.randint(1, 9))))"


def without_a_folder(kit, generator):
    kit.write("sol.py", "print(min(49, max(map(int, input().split()))))")
    kit.write("brute.py", "print(max(map(int, input().split())))")
    return kit.json(
        "stress", "sol.py", "--reference", "brute.py", "--generator", generator, "--seed", 1
    )


@pytest.mark.parametrize(
    "start", ["rng = random.Random(int(sys.argv[1]))", "rng = random; rng.seed(sys.argv[1])"]
)
def test_a_python_script_shrinks_and_needs_no_folder(kit, start):
    result = without_a_folder(kit, kit.write("gen.py", SCRIPT.format(start)))
    assert (result["verdict"], result["input"]) == ("WA", "50\n")
    assert "--seed will not" not in result["message"]
    assert kit.json(*shlex.split(result["repeat"])[1:])["verdict"] == "WA"


@pytest.mark.parametrize("start", ["rng = random.Random()", "rng = random; rng.seed(time_ns())"])
def test_a_script_that_seeds_itself_shrinks_too_and_is_said_not_to_repeat(kit, start):
    # So many numbers that no two inputs are alike, and few pass.
    script = SCRIPT.format(f"from time import time_ns\n{start}").replace("(1, 9)", "(9, 12)")
    result = without_a_folder(kit, kit.write("gen.py", script))
    assert sorted(result["input"].split()) == ["0"] * 8 + ["50"]
    assert "--seed will not draw this again" in result["message"]


@pytest.mark.parametrize(
    "printing",
    [
        "open(1, 'w').write(text)",
        "out = open(1, 'w'); out.write(text)",
        "sys.__stdout__.write(text)",
        "import atexit; atexit.register(print, text)",
        "import threading; threading.Timer(0, print, [text]).start()",
    ],
)
def test_a_script_may_print_in_any_way_that_a_process_can(kit, printing):
    script = f"import random, sys\ntext = str(random.randint(0, 99))\n{printing}"
    assert without_a_folder(kit, kit.write("gen.py", script))["input"] == "50\n"


@pytest.mark.parametrize(
    ("ending", "cause"), [("1 / 0", "ZeroDivisionError"), ("exit('no')", "SystemExit: no")]
)
def test_a_script_that_fails_after_printing_gives_no_input(kit, ending, cause):
    result = without_a_folder(kit, kit.write("gen.py", f"print(50)\n{ending}"))
    assert result["verdict"] == "JE"
    assert f"gen.py crashed: line 2: {cause}" in result["message"]


@needs_compiler
def test_a_generator_in_c_gives_the_shortest_failure_of_a_further_search(kit, monkeypatch):
    monkeypatch.setattr(shrinking, "FURTHER_SECONDS", 1.5)
    body = 'for (int n = 8 - atoi(v[1]) % 8; n--;) printf("60 ");'
    head = "#include <stdio.h>\n#include <stdlib.h>\n"
    result = without_a_folder(
        kit, kit.write("gen.c", f"{head}int main(int c, char **v) {{ {body} }}")
    )
    assert (result["input"], result["seed"]) == ("60 \n", 7)


def test_a_repeat_that_chance_gave_in_a_wide_range_may_stay():
    code = "def generate(rng): return ([rng.randrange(10**6) for _ in range(5000)],)"
    with generator_of(code, is_taped=True) as generator:
        record = generator.replay(small_recipe(0), None)
        assert len(set(record.draws)) < 5000
        assert generator.replay(small_recipe(0), record.draws) == record
