"""Using every core: copies of the search run in processes of their own, on seeds far apart.

They share nothing but the name of a file, which the first to fail creates.
"""

import gc
import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path

from judge_io.results import JudgeError
from judge_io.running.child_process import (
    ChildProcess,
    exit_when_asked,
    read_message,
    start_module,
    write_message,
)
from judge_io.stress.outcome import Stop
from judge_io.stress.policy import MIN_DIFFERENT, Pace
from judge_io.stress.rng import ROUND_SEED
from judge_io.stress.search import Search, ShowProgress
from judge_io.stress.supply import SmallInputs, Supply

WORTHWHILE_SECONDS = 0.5  # with less time left, no copy is started
# The copies' seeds lie within so many rounds of the first, as C's atoi takes none over 2 ** 31.
SHARED_ROUNDS = 1024


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def is_worth_sharing(pace: Pace, different: int) -> bool:
    """The first inputs are never shared, so that a pass rests on the same ones on any machine."""
    may_share = pace.budget.seeds == inf and not pace.budget.is_steady
    return may_share and different >= MIN_DIFFERENT and pace.seconds_left > WORTHWHILE_SECONDS


def run_until_one_fails(
    search: Search, inputs: SmallInputs, pace: Pace, flag: Path, goes_on: Callable[[], bool]
) -> Stop:
    gc.set_threshold(100_000)  # a search makes millions of small objects, and no cycles
    stop = search.among_small_inputs(inputs, pace, lambda: not flag.exists() and goes_on())
    if search.found:
        flag.touch()
    return stop


def search_on_every_core(search: Search, inputs: SmallInputs, show_progress: ShowProgress) -> Stop:
    """Run a search, and add to its counts and its failure what its copies find."""
    flag = Path(tempfile.mkdtemp(dir=search.judge.builds.runner.folder), "failed")
    outcome, policy, pace = search.outcome, inputs.stock.policy, Pace(inputs.budget)
    cores, copies = core_count(), list[ChildProcess]()

    def between_batches() -> bool:
        if not copies and not search.found and is_worth_sharing(pace, len(outcome.checksums)):
            for number in range(1, cores):
                ahead = policy.far_ahead(number * SHARED_ROUNDS // cores * ROUND_SEED)
                copies.append(stack.enter_context(closing(start_module(__name__))))
                job = search.judge, search.plan, ahead, pace.for_another_core(), flag
                copies[-1].send(pickle.dumps(job))
        show_progress(pace.share_done(outcome.passed), f"{outcome.passed:,} small inputs")
        return True

    with ExitStack() as stack:
        stop = run_until_one_fails(search, inputs, pace, flag, between_batches)
        for copy in copies:
            try:
                theirs, found = pickle.loads(copy.receive())
            except EOFError:
                raise JudgeError("a process of the search has died: no fault of yours") from None
            outcome.add(theirs)
            search.found = search.found or found
    return Stop.FAILURE if search.found else stop


def main() -> None:
    """Be a copy: take a search from standard input, and answer with its counts and its failure."""
    exit_when_asked()
    parent = os.getppid()
    judge, plan, policy, pace, flag = pickle.loads(read_message(sys.stdin.buffer))
    pace.seconds_left -= sum(os.times()[:2])  # its start-up is part of the time that is left
    with judge, closing(Supply(judge, plan)) as supply:
        search, inputs = Search(judge, plan), SmallInputs(supply, policy, pace.budget)
        run_until_one_fails(search, inputs, pace, flag, lambda: os.getppid() == parent)
    for number in (signal.SIGTERM, signal.SIGPIPE):  # nothing is left to tidy, so end quietly
        signal.signal(number, signal.SIG_DFL)
    write_message(sys.stdout.buffer, pickle.dumps((search.outcome, search.found)))
