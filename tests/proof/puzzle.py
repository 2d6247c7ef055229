"""The UVa submission on a million legal boards, then on the worst that a hunt finds."""

import random
import time
from functools import cache
from multiprocessing import Pool
from statistics import mean

from rich.progress import track

from solutions.puzzle_tools import boards
from solutions.puzzle_tools.hunt import Estimate, Hunt
from tests.project import load
from tests.puzzle_solver import WatchedSolver

QUOTAS = {"deep": 80_000, "knotted": 10_000, "walk": 910_000}
HUNT_SECONDS, CLIMBS = 300, 32
GIVE_UP_MARGIN = 10  # times the worst effort seen

rules = load("fixtures/uva10181/rules.py")
solver = cache(WatchedSolver)


def attempt(board):
    """The effort, and the checker's complaint or None."""
    answer = solver().answer(board)
    return len(solver().taken), rules.check(boards.as_input([board]), answer + "\n", None)


def hunted(seconds, seed):
    """The slowest board of each climb. Each lies 45 moves along a path from the goal."""
    names = solver().names
    estimate = Estimate(scale=names["SCALE"], bias=names["BIAS"])
    for tile, row in enumerate(names["LANES"]):
        for cell, packed in enumerate(row):
            estimate.weights[tile][cell][: names["UNITS"]] = solver().units(packed)
    hunt, start = Hunt(names["UNITS"], names["PATIENCE"], CLIMBS, seed), time.monotonic()
    for share in track(range(1, 101), "15-puzzle: hunting"):
        while time.monotonic() - start < seconds * share / 100:
            hunt.advance(estimate, 200, names["EFFORT"])
    return sorted(hunt.worst_boards())


def seconds_for(sample):
    answer = load("solutions/uva10181.py").answer
    start = time.process_time()
    for board in sample:
        answer(board)
    return (time.process_time() - start) / len(sample)


def prove(share, seed):
    rng, efforts, failures = random.Random(seed), {}, []
    with Pool(boards.CORES) as pool:
        with boards.exact_distances(45) as label:
            quotas = track(QUOTAS.items(), "15-puzzle: drawing boards")
            drawn = {kind: boards.draw(kind, round(n * share), rng, label) for kind, n in quotas}
        drawn["hunted"] = hunted(HUNT_SECONDS * share, seed)
        for kind, batch in track(drawn.items(), "15-puzzle: solving"):
            spent, complaints = zip(*pool.map(attempt, batch), strict=True)
            efforts.update(zip(batch, spent, strict=True))
            failures += filter(None, complaints)
            print(f"  {len(batch):,} {kind}: mean effort {mean(spent):.0f}, worst {max(spent):,}")
    worst = sorted(efforts, key=efforts.get, reverse=True)[:5]
    spread = efforts[worst[0]] / mean(efforts[board] for board in drawn["deep"])
    time_spread = seconds_for(worst[:1] * 5) / seconds_for(drawn["deep"][:2000])
    margin = solver().names["EFFORT"] / efforts[worst[0]]
    print(f"15-puzzle: judged {len(efforts):,} boards, with {len(failures)} wrong. The worst:")
    for board in worst:
        print(f"  effort {efforts[board]:,}:", *board)
    print(f"  that is {spread:.0f} times the mean deep board in effort, {time_spread:.0f} in time")
    print(f"  the solver gives up on 50 moves at {margin:.0f} times that effort")
    if margin < GIVE_UP_MARGIN:
        failures.append(f"the solver gives up at under {GIVE_UP_MARGIN} times the worst effort")
    return failures
