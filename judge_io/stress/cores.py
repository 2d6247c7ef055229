"""Using every core: copies of the search run in processes of their own, on other seeds.

They share nothing but a folder, in which one that fails leaves a file named for its seed.
"""

import gc
import marshal
import os
import pickle
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path

from judge_io.judge import Judge
from judge_io.results import JudgeError
from judge_io.running.child_process import ChildProcess, start_module
from judge_io.stress.generator import Generator
from judge_io.stress.inputs import Inputs
from judge_io.stress.search import MIN_DIFFERENT, Budget, Search, Tally

ShowProgress = Callable[[float, str], None]  # takes the share that is done, and a label
WORTHWHILE_SECONDS, WORTHWHILE_BATCHES = 0.5, 10  # with less work left, no copy is started


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def lowest_failed_seed(folder: Path) -> float:
    return min(map(int, os.listdir(folder)), default=inf)


def run_and_post_failure(search: Search, folder: Path, go_on: Callable[[], bool]) -> Tally:
    """After another's failure a search goes on as far as that seed, so that the lowest is found."""
    gc.set_threshold(100_000)  # a search makes millions of small objects, and no cycles
    tally = search.run(lambda seed: go_on() and seed < lowest_failed_seed(folder))
    if tally.failure:
        (folder / str(tally.failure.seed)).touch()
    return tally


def is_worth_sharing(search: Search) -> bool:
    """The first inputs are never shared, so that a pass rests on the same ones on any machine."""
    has_enough = len(search.tally.checksums) >= MIN_DIFFERENT
    has_seeds = search.inputs.seeds.left > WORTHWHILE_BATCHES * search.batch_size
    has_time = search.seconds_left > WORTHWHILE_SECONDS
    may_share = core_count() > 1 and not search.budget.is_steady
    return may_share and has_enough and has_seeds and has_time


def start_copies(
    judge: Judge, search: Search, folder: Path, stack: ExitStack
) -> list[ChildProcess]:
    """Deal the seeds that are left among this search and new ones."""
    search.inputs.seeds, *hands = search.inputs.seeds.deal(core_count())
    copies, deadline = [], time.monotonic() + search.seconds_left
    for seeds in hands:
        copies.append(stack.enter_context(closing(start_module(__name__))))
        copies[-1].send(pickle.dumps((judge, search.plan, seeds, deadline, folder)))
    return copies


def add_up(tally: Tally, other: Tally) -> None:
    tally.passed += other.passed
    tally.skipped += other.skipped
    tally.checksums |= other.checksums
    if other.failure and (not tally.failure or other.failure.seed < tally.failure.seed):
        tally.failure = other.failure


def search_on_every_core(judge: Judge, search: Search, show_progress: ShowProgress) -> Tally:
    folder = Path(tempfile.mkdtemp(dir=judge.runner.folder))
    copies: list[ChildProcess] = []

    def between_batches() -> bool:
        if not copies and is_worth_sharing(search):
            copies.extend(start_copies(judge, search, folder, stack))
        show_progress(search.share_done, f"at seed {search.lowest_untried}")
        return True

    search.warm_up()
    with ExitStack() as stack:
        tally = run_and_post_failure(search, folder, between_batches)
        for copy in copies:
            try:
                add_up(tally, pickle.loads(copy.receive()))
            except EOFError:
                raise JudgeError("a process of the search has died") from None
    return tally


def main() -> None:
    """Be a copy: take a search from standard input, and answer with its tally."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    parent = os.getppid()
    request = marshal.loads(marshal.load(sys.stdin.buffer))
    judge, plan, seeds, deadline, folder = pickle.loads(request)
    budget = Budget(seconds=deadline - time.monotonic())
    with judge, closing(Generator(plan.source, judge.kind)) as generator:
        search = Search(judge, plan, Inputs(generator, seeds, skips_repeats=False), budget)
        tally = run_and_post_failure(search, folder, lambda: os.getppid() == parent)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly if the harness has been killed
    sys.stdout.buffer.write(marshal.dumps(marshal.dumps(pickle.dumps(tally))))
    sys.stdout.buffer.flush()
