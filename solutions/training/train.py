"""Rebuilds the weights in solutions/uva10181.py. Run it as `make weights`."""

import random
import re
import runpy
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from solutions.puzzle_tools import boards
from solutions.puzzle_tools.hunt import Hunt
from solutions.training.network import UNITS, Network

SUBMISSION = Path(__file__).resolve().parent.parent / "uva10181.py"
BLOCK = re.compile(r"(?<=# BEGIN WEIGHTS \(make weights\)\n).*(?=# END WEIGHTS)", re.DOTALL)
SEED = 10181

DRAWS, SHUFFLED_PER_DRAW, KNOTTED_PER_DRAW = 400, 2400, 200
FARTHEST = 47  # a little past the promise, since such boards are common and much alike
SPARE_MOVES = 2  # the judge leaves 4 at the least; training with fewer shortens the tail of effort
STEPS, BATCH, PEAK_RATE = 26_000, 480, 0.15
CLIMBS, CLIMB_STEPS = 32, 10  # the hunt goes on between the steps of training
HARD_PER_BATCH, HARD_KEPT, HARD_LIMIT = 32, 32_000, 50
EFFORT_CAP = 40_000

Examples = NDArray[np.void]
EXAMPLE = np.dtype([("board", np.uint64), ("limit", np.int32)])


def packed(board: boards.Board) -> int:
    return sum(tile << 4 * cell for cell, tile in enumerate(board))


def draw_examples() -> Examples:
    rng, examples = random.Random(SEED), list[tuple[int, int]]()
    with boards.exact_distances(FARTHEST) as label:
        for _ in track(range(DRAWS), "Labelling"):
            shuffled = (boards.shuffled(rng) for _ in range(SHUFFLED_PER_DRAW))
            # Few boards with a higher Manhattan distance are in reach, and those few are easy.
            drawn = [board for board in shuffled if boards.manhattan(board) <= 38]
            drawn += [boards.knotted(rng) for _ in range(KNOTTED_PER_DRAW)]
            pairs = zip(drawn, label(drawn), strict=True)
            examples += [(packed(board), far + SPARE_MOVES) for board, far in pairs if far > 0]
    return np.array(examples, EXAMPLE)


def train(pool: Examples, patience: int) -> Network:
    rng = np.random.default_rng(SEED)
    network, hunt = Network(rng, patience), Hunt(UNITS, patience, CLIMBS, SEED)
    hard = rng.choice(pool, HARD_KEPT)  # the hunt's boards take their places, oldest first
    for step in track(range(STEPS), f"Training on {len(pool)} boards"):
        hunt.advance(network.estimate(), CLIMB_STEPS, EFFORT_CAP)
        hard[step * CLIMBS % HARD_KEPT :][:CLIMBS] = [(c.board, HARD_LIMIT) for c in hunt.climbs]
        batch = np.concatenate([rng.choice(pool, BATCH), rng.choice(hard, HARD_PER_BATCH)])
        gradient = network.gradient(batch["board"], batch["limit"], EFFORT_CAP)
        done = (step + 1) / STEPS
        network.descend(gradient, PEAK_RATE * min(1, 50 * done) * (1 - done) ** 2)
    return network


def main() -> None:
    if not BLOCK.search(SUBMISSION.read_text()):
        raise SystemExit(f"{SUBMISSION} has no block of weights to rebuild")
    patience = runpy.run_path(str(SUBMISSION))["PATIENCE"]  # rank boards just as it does
    block = train(draw_examples(), patience).as_source()
    SUBMISSION.write_text(BLOCK.sub(lambda _: block, SUBMISSION.read_text()))
    print(f"Wrote the weights into {SUBMISSION.name}. Now run `make test` and `make prove`.")


if __name__ == "__main__":
    main()
