"""How fast the two submissions are, on boards drawn afresh from a fixed seed."""

import random
import sys
import time
from contextlib import closing
from dataclasses import replace
from statistics import mean, median

from rich.progress import track

from judge_io.explain import judge_and_explain
from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.problems.problem import load_problem
from judge_io.results import Verdict
from judge_io.running.limits import Limits
from judge_io.running.runner import Runner
from solutions.puzzle_tools import boards
from tests.project import ROOT, load

SEED = 7
PUZZLE = replace(load_problem(ROOT / "fixtures/uva10181"), time_limit=120)


def medians_in_turns(entries, rounds):
    """The median CPU time and memory of each (file, boards) entry. Answers are checked."""
    usages = [[] for _ in entries]
    for _ in track(range(rounds), "Racing", transient=True):
        for (file, batch), taken in zip(entries, usages, strict=True):
            with Judge(PUZZLE, file) as judge:
                result = judge_and_explain(judge, Case("drawn", boards.as_input(batch).encode()))
            if result.verdict is not Verdict.AC:
                sys.exit(f"{file.name}: {result.verdict}: {result.message}")
            taken.append(result.usage)
    return [(median(u.cpu_seconds for u in us), median(u.memory_mb for u in us)) for us in usages]


def puzzle_against_cpp():
    rng = random.Random(SEED)
    with boards.exact_distances(45) as label:
        deep, walk, knotted = (
            boards.draw(kind, 300, rng, label) for kind in ("deep", "walk", "knotted")
        )
    ours, cpp = PUZZLE.submission, ROOT / "solutions/reference/uva10181.cpp"
    entries = [(ours, deep), (cpp, deep), (ours, walk), (cpp, walk), (ours, knotted)]
    times = [seconds for seconds, _ in medians_in_turns(entries, 5)]
    for kind, (python, baseline) in (("deep", times[:2]), ("walk", times[2:4])):
        print(
            f"15-puzzle, 300 {kind}: {python:.3f} s, C++ {baseline:.2f} s: {baseline / python:.0f}x"
        )
    print(f"15-puzzle, 300 knotted: {times[4]:.3f} s: {times[4] / times[0]:.1f}x the deep time")


def puzzle_start_and_growth():
    rng, limits = random.Random(SEED), Limits(10, 256, 1 << 20)
    text, programs = (
        boards.as_input([boards.walked(rng, 1)]).encode(),
        ([str(PUZZLE.submission)], ["-c", ""]),
    )
    with closing(Runner()) as runner:
        runs = [
            [runner.run([sys.executable, "-I", "-S", *p], text, limits) for p in programs]
            for _ in range(21)
        ]
    ours, bare = (median(run.usage.cpu_seconds for run in each) for each in zip(*runs, strict=True))
    print(f"15-puzzle, one move: {ours * 1e3:.1f} ms: {ours / bare:.1f}x a bare interpreter")
    batches = [[boards.walked(rng) for _ in range(count)] for count in (3000, 30_000)]
    usages = medians_in_turns([(PUZZLE.submission, batch) for batch in batches], 3)
    for batch, (seconds, memory) in zip(batches, usages, strict=True):
        each = seconds / len(batch) * 1e3
        print(f"15-puzzle, {len(batch):,} walks: {each:.3f} ms a board, {memory:.1f} MB")


def cold_call(code, pyramid):
    """Seconds to load the module and make one call, and the result."""
    names, start = {"__name__": "solution"}, time.process_time()
    exec(code, names)
    steps = names["Solution"]().getSteps(pyramid)
    return time.process_time() - start, steps


def pyramid_against_reference():
    rules, rng = load("fixtures/lintcode1749/rules.py"), random.Random(SEED)
    files = [ROOT / "solutions" / folder / "lintcode1749.py" for folder in ("", "reference")]
    codes = [compile(file.read_bytes(), file, "exec") for file in files]
    ours, theirs = [], []
    for _ in track(range(500), "Racing", transient=True):
        pyramid = [list(row) for row in rules.rows_of(rules.random_board(rng))]
        calls = [min(cold_call(code, pyramid) for _ in range(3)) for code in codes]
        if calls[0][1] != calls[1][1]:
            sys.exit(f"the submission and the reference disagree on {pyramid}")
        ours.append(calls[0][0])
        theirs.append(calls[1][0])
    fast, slow = mean(ours) * 1e3, mean(theirs) * 1e3
    print(f"Pyramid: {fast:.2f} ms a call, reference {slow:.1f} ms: {slow / fast:.0f}x")
