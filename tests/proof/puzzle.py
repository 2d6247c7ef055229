"""The UVa submission on fresh boards of known distance, then on the worst that a hunt finds."""

import random
import statistics
import time
from multiprocessing import Pool

from rich.progress import Progress, track

from solutions.training import boards
from tests.project import ROOT, load

QUOTAS = {"deep": 80_000, "knotted": 10_000, "walk": 10_000}
CLIMBS, GENERATIONS, SURVIVORS, MUTANTS = 40, 25, 40, 160
GIVE_UP_MARGIN = 10  # times the worst effort seen
MAX_SPREAD = 100  # the worst effort over the mean of deep boards

rules = load("fixtures/uva10181/rules.py")
submission = {"__name__": "submission"}
exec((ROOT / "solutions/uva10181.py").read_bytes(), submission)
solver = submission["Solver"]()
taken = 0


def counted(take):
    def take_and_count(*arguments):
        global taken
        taken += 1
        return take(*arguments)

    return take_and_count


# The search takes each board from its heap by one of these, so their calls are its effort.
for name in ("heappop", "heappushpop"):
    submission[name] = counted(submission[name])


def attempt(board):
    """The effort, and the checker's complaint or None."""
    before = taken
    answer = solver.answer(list(board))
    return taken - before, rules.check(boards.as_input([board]), answer + "\n", None)


def draw(kind, count, rng, label):
    """Different boards of one kind, each shown by the exact solver to be within 45 moves."""
    make, fits = {
        "deep": (boards.shuffled, lambda _, far: far >= 44),
        "knotted": (boards.knotted, lambda b, far: far >= max(38, boards.manhattan(b) + 22)),
        "walk": (boards.walked, lambda _, far: far >= 0),
    }[kind]
    found = {}
    with Progress() as progress:
        task = progress.add_task(f"15-puzzle: drawing {kind} boards", total=count)
        while len(found) < count:
            candidates = [make(rng) for _ in range(min(count, 2000))]
            pairs = zip(candidates, label(candidates), strict=True)
            found.update(pair for pair in pairs if fits(*pair))
            progress.update(task, completed=len(found))
    return list(found)[:count]


def seconds_for(sample):
    start = time.process_time()
    for board in sample:
        solver.answer(list(board))
    return (time.process_time() - start) / len(sample)


def prove(share, seed):
    rng, efforts, failures = random.Random(seed), {}, []

    def judge(batch):
        for board, (effort, complaint) in zip(batch, pool.map(attempt, batch), strict=True):
            efforts[board] = effort
            failures.extend([complaint] if complaint else [])

    def slowest(candidates, count):
        return sorted(set(candidates), key=lambda board: (-efforts[board], board))[:count]

    with Pool(boards.CORES) as pool, boards.exact_distances(45) as label:
        drawn = {kind: draw(kind, round(n * share), rng, label) for kind, n in QUOTAS.items()}
        for kind, batch in track(drawn.items(), "15-puzzle: solving"):
            judge(batch)
            spent = [efforts[board] for board in batch]
            mean = statistics.mean(spent)
            print(f"  {len(batch):,} {kind}: mean effort {mean:.0f}, worst {max(spent):,}")
        # Separate climbs from the slowest boards, so that one family cannot crowd out the rest.
        starts = slowest(efforts, max(1, round(CLIMBS * share)))
        for start in track(starts, "15-puzzle: hunting"):
            survivors = [start]
            for _ in range(GENERATIONS):
                mutants = (boards.mutated(rng, rng.choice(survivors)) for _ in range(MUTANTS))
                fresh = sorted({board for board in mutants if board not in efforts})
                legal = [board for board, far in zip(fresh, label(fresh), strict=True) if far >= 0]
                judge(legal)
                survivors = slowest(survivors + legal, SURVIVORS)
    worst = slowest(efforts, 5)
    spread = efforts[worst[0]] / statistics.mean(efforts[board] for board in drawn["deep"])
    time_spread = seconds_for(worst[:1] * 5) / seconds_for(drawn["deep"][:2000])
    margin = submission["EFFORT"] / efforts[worst[0]]
    print(f"15-puzzle: judged {len(efforts):,} boards, with {len(failures)} wrong. The worst:")
    for board in worst:
        print(f"  effort {efforts[board]:,}:", *board)
    print(f"  that is {spread:.0f} times the mean deep board in effort, {time_spread:.0f} in time")
    print(f"  the solver gives up on 50 moves at {margin:.0f} times that effort")
    if spread > MAX_SPREAD:
        failures.append(f"the worst board costs over {MAX_SPREAD} times the mean deep one")
    if margin < GIVE_UP_MARGIN:
        failures.append(f"the solver gives up at under {GIVE_UP_MARGIN} times the worst effort")
    return failures
