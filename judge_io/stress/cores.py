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
from judge_io.running.child_process import ChildProcess, read_message, start_module, write_message
from judge_io.stress.generator import Generator
from judge_io.stress.policy import MIN_DIFFERENT, Policy
from judge_io.stress.rng import ROUND_SEED
from judge_io.stress.search import Search

ShowProgress = Callable[[float, str], None]  # takes the share that is done, and a label
WORTHWHILE_SECONDS = 0.5  # with less time left, no copy is started
# The copies' seeds lie within so many rounds of the first, as C's atoi takes none over 2 ** 31.
SHARED_ROUNDS = 1024


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def is_worth_sharing(policy: Policy) -> bool:
    """The first inputs are never shared, so that a pass rests on the same ones on any machine."""
    has_enough = len(policy.counts.checksums) >= MIN_DIFFERENT
    may_share = policy.budget.seeds == inf and not policy.budget.is_steady
    return may_share and has_enough and policy.seconds_left > WORTHWHILE_SECONDS


def run_until_one_fails(search: Search, flag: Path, goes_on: Callable[[], bool]) -> None:
    gc.set_threshold(100_000)  # a search makes millions of small objects, and no cycles
    search.run(lambda: not search.failure and not flag.exists() and goes_on())
    if search.failure:
        flag.touch()


def search_on_every_core(search: Search, show_progress: ShowProgress) -> None:
    """Run a search, and add to its counts and its failure what its copies find."""
    flag = Path(tempfile.mkdtemp(dir=search.judge.builds.runner.folder), "failed")
    policy, cores = search.policy, core_count()
    copies: list[ChildProcess] = []

    def between_batches() -> bool:
        if not copies and is_worth_sharing(policy):
            for number in range(1, cores):
                ahead = policy.far_ahead(number * SHARED_ROUNDS // cores * ROUND_SEED)
                copies.append(stack.enter_context(closing(start_module(__name__))))
                copies[-1].send(pickle.dumps((search.judge, search.plan, ahead, flag)))
        show_progress(policy.share_done, f"at seed {policy.next_seed}")
        return True

    with ExitStack() as stack:
        run_until_one_fails(search, flag, between_batches)
        for copy in copies:
            try:
                counts, failure = pickle.loads(copy.receive())
            except EOFError:
                raise JudgeError("a process of the search has died: no fault of yours") from None
            policy.counts.passed += counts.passed
            policy.counts.skipped += counts.skipped
            policy.counts.checksums |= counts.checksums
            search.failure = search.failure or failure


def main() -> None:
    """Be a copy: take a search from standard input, and answer with its counts and its failure."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    parent = os.getppid()
    judge, plan, policy, flag = pickle.loads(read_message(sys.stdin.buffer))
    policy.note_time(sum(os.times()[:2]), 0)  # its start-up is part of the time that is left
    with judge, closing(Generator(plan.source, judge.kind)) as generator:
        search = Search(judge, plan, generator, policy)
        run_until_one_fails(search, flag, lambda: os.getppid() == parent)
    for number in (signal.SIGTERM, signal.SIGPIPE):  # nothing is left to tidy, so end quietly
        signal.signal(number, signal.SIG_DFL)
    write_message(sys.stdout.buffer, pickle.dumps((policy.counts, search.failure)))
