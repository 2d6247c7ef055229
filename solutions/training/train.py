"""Rebuilds the weights in solutions/uva10181.py. Run it as `make weights`."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from solutions.training import boards
from solutions.training.boards import Board, Label
from solutions.training.network import Network

SUBMISSION = Path(__file__).resolve().parent.parent / "uva10181.py"
BLOCK = re.compile(r"(?<=# BEGIN WEIGHTS \(make weights\)\n).*(?=# END WEIGHTS)", re.DOTALL)
SEED = 10181

DRAWS, SHUFFLED_PER_DRAW, KNOTTED_PER_DRAW = 400, 2400, 200
FARTHEST = 47  # a little past the promise, since such boards are common and much alike
SPARE_MOVES = 4  # the least that the judge leaves: 49 moves for a board at 45
HANDICAP = 2  # ordinary boards get this many moves fewer, which shortens the tail of effort
ROUNDS, STEPS_PER_ROUND, BATCH = 62, 420, 512
PEAK_RATE = 0.15
HARD_PER_ROUND, HARD_PER_BATCH = 200, 20
EFFORT_CAP = 80_000

Examples = NDArray[np.void]
EXAMPLE = np.dtype([("board", np.uint8, 16), ("limit", np.int32)])


def labelled(candidates: Sequence[Board], label: Label, farthest: int) -> Examples:
    pairs = zip(candidates, label(candidates), strict=True)
    kept = [(list(board), far + SPARE_MOVES) for board, far in pairs if 0 < far <= farthest]
    return np.array(kept, EXAMPLE)


def draw_examples(rng: random.Random, label: Label) -> Examples:
    shuffled = (boards.shuffled(rng) for _ in range(SHUFFLED_PER_DRAW))
    # Few boards with a higher Manhattan distance are in reach, and those few are easy.
    candidates = [board for board in shuffled if boards.manhattan(board) <= 38]
    candidates += [boards.knotted(rng) for _ in range(KNOTTED_PER_DRAW)]
    return labelled(candidates, label, FARTHEST)


def measure(network: Network, examples: Examples) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
    packed = (examples["board"] << np.arange(0, 64, 4, dtype=np.uint64)).sum(axis=1)
    return network.measure(packed, examples["limit"].copy(), EFFORT_CAP)


def hunt(network: Network, start: Examples, rng: random.Random, label: Label) -> Examples:
    """Climb towards the boards on which this network is slowest."""

    def slowest(examples: Examples) -> Examples:
        unique = np.unique(examples[examples["limit"] <= 45 + SPARE_MOVES])
        return unique[np.argsort(-measure(network, unique)[0], kind="stable")[:HARD_PER_ROUND]]

    hard = slowest(start)
    for _ in range(4):
        mutants = [
            boards.mutated(rng, board.tobytes()) for board in hard["board"] for _ in range(3)
        ]
        hard = slowest(np.concatenate([hard, labelled(mutants, label, 45)]))
    return hard


def train(label: Label) -> Network:
    rng, picker = random.Random(SEED), np.random.default_rng(SEED)
    pool = np.concatenate([draw_examples(rng, label) for _ in track(range(DRAWS), "Labelling")])
    network, hard, steps = Network(picker), pool[:HARD_PER_ROUND], ROUNDS * STEPS_PER_ROUND
    for step in track(range(1, steps + 1), f"Training on {len(pool)} boards"):
        batch = picker.choice(pool, BATCH)
        batch["limit"] -= HANDICAP
        batch[:: BATCH // HARD_PER_BATCH + 1] = picker.choice(hard, HARD_PER_BATCH)
        done = step / steps
        network.descend(measure(network, batch)[1], PEAK_RATE * min(1, 50 * done) * (1 - done) ** 2)
        if step % STEPS_PER_ROUND == 0:
            start = np.concatenate([picker.choice(pool, 10_000), picker.choice(hard, 200)])
            hard = np.concatenate([hard, hunt(network, start, rng, label)])
    return network


def main() -> None:
    if not BLOCK.search(SUBMISSION.read_text()):
        raise SystemExit(f"{SUBMISSION} has no block of weights to rebuild")
    with boards.exact_distances(FARTHEST) as label:
        block = train(label).as_source()
    SUBMISSION.write_text(BLOCK.sub(lambda _: block, SUBMISSION.read_text()))
    print(f"Wrote the weights into {SUBMISSION.name}. Now run `make test` and `make prove`.")


if __name__ == "__main__":
    main()
