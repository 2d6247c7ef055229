"""getSteps against a full breadth-first search that shares no code with it."""

import heapq
import itertools
import random
import time
from functools import cache
from multiprocessing import Pool

from rich.progress import track

from solutions.puzzle_tools.boards import CORES
from tests.project import load

# fmt: off
LAYER_SIZES = [
    1, 2, 4, 10, 26, 66, 109, 266, 474, 1120, 1956, 4488, 7543, 16908, 27421, 60316, 94822,
    203736, 311017, 653434, 964367, 1978488,
]
# fmt: on
CHUNK = 5000
rules = load("fixtures/lintcode1749/rules.py")
solution = cache(lambda: load("solutions/lintcode1749.py").Solution())
ROWS = [slice(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(6)]


def layers():
    """The boards at each distance from the goal."""
    before, layer = set(), {rules.GOAL}
    while True:
        yield layer
        # Every step changes the row of the 0, so a neighbour is one layer out or one layer back.
        before, layer = layer, {after for at in layer for after in rules.neighbours(at)} - before


def timed(board):
    pyramid = [list(board[row]) for row in ROWS]
    get_steps, start = solution().getSteps, time.process_time()
    steps = get_steps(pyramid)
    return time.process_time() - start, steps


def check(chunk):
    """The chunk's failures, and its slowest boards."""
    results = [(*timed(board), due, board) for board, due in chunk]
    failures = [
        f"getSteps gave {got!r}, not {due}, for {rules.as_lines([tuple(board)])}"
        for _, got, due, board in results
        if got != due or type(got) is not int
    ]
    return failures, [(seconds, board) for seconds, *_, board in heapq.nlargest(5, results)]


def within_two_swaps():
    pairs = list(itertools.combinations(range(21), 2))
    once = {rules.swapped(rules.GOAL, *pair) for pair in pairs}
    return {rules.swapped(board, *pair) for board in once for pair in pairs}


def prove(share, seed):
    answers, sizes = dict.fromkeys(map(bytes, within_two_swaps()), -1), []
    swapped = len(answers)
    with Pool(CORES) as pool:  # started before the search, so that its memory is not copied
        search = itertools.islice(layers(), len(LAYER_SIZES))
        for distance, layer in enumerate(track(search, "Pyramid: searching", len(LAYER_SIZES))):
            sizes.append(len(layer))
            answers.update(dict.fromkeys(map(bytes, layer), distance if distance <= 20 else -1))
        failures = [] if sizes == LAYER_SIZES else [f"the layers have sizes {sizes}"]
        work = random.Random(seed).sample(sorted(answers.items()), round(share * len(answers)))
        chunks = [work[at : at + CHUNK] for at in range(0, len(work), CHUNK)]
        slow = []
        for failed, slowest in track(pool.imap(check, chunks), "Pyramid: checking", len(chunks)):
            failures += failed
            slow += slowest
    # One timing can be a hiccup of the machine, so time the suspects again.
    seconds, board = max((min(timed(board)[0] for _ in range(3)), board) for _, board in slow)
    print(f"Pyramid: {sum(sizes[:21]):,} boards within 20 steps, {sizes[21]:,} at 21,")
    print(f"  {swapped:,} within two swaps; checked {len(work):,}, with {len(failures)} wrong")
    print(f"  the slowest took {seconds * 1e3:.2f} ms: {rules.as_lines([tuple(board)])}")
    return failures
