"""Running a program on many inputs for the cost of one start. warm_worker.py does the work."""

import marshal
import os
import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

from judge_io.results import Verdict
from judge_io.running import warm_worker
from judge_io.running.limits import Limits, Program
from judge_io.running.runner import Runner
from judge_io.running.warm_worker import CRASHED, FINE, NEAR_LIMIT

PORTABLE_MARSHAL = 2  # every Python 3 reads this version
TICK_SECONDS = 0.06  # looking as often as for a real run would take a tenth of every core
START_SECONDS = 0.2  # for the worker to start
SLOW_START_SECONDS = 0.003  # of CPU; a quicker start-up costs less to repeat than to fork
OVER_LIMIT = b"x"
BATCH_END = re.compile(warm_worker.BATCH_END + rb"(\d+)")
SEPARATOR = os.urandom(6).hex().encode()
# An output, and how its run ended: FINE, CRASHED, NEAR_LIMIT or OVER_LIMIT.
WarmRun = tuple[bytes, bytes]


class WarmBatch(NamedTuple):
    runs: list[WarmRun]  # for the first of the inputs
    slowest: int = 0  # the index of the run that took the most CPU time


def run_warm(
    runner: Runner,
    program: Program,
    inputs: Sequence[bytes],
    limits: Limits,
    forking: bool,
    seconds: float,
    notes_reads: bool = False,
    slow_start_seconds: float = SLOW_START_SECONDS,
) -> WarmBatch:
    """Run the first input, and as many more as can start within the seconds.

    With `forking`, a Python program gets a fork of the worker for each input.
    """
    mode = "spawn"
    if program.python:
        mode = "fork" if forking else "reuse"
    command = list(program.command[len(program.python) :])
    log = str(runner.reads) if notes_reads else ""
    job = list(inputs), limits.cpu_seconds, limits.memory_mb, seconds, SEPARATOR
    settings = mode, command, program.has_main, log, slow_start_seconds, job
    worker = [*(program.python or (sys.executable, "-I", "-S")), warm_worker.__file__]
    batch_limits = limits._replace(cpu_seconds=limits.cpu_seconds + seconds + START_SECONDS)
    run = runner.run(worker, marshal.dumps(settings, PORTABLE_MARSHAL), batch_limits, TICK_SECONDS)
    *pieces, tail = run.output.split(SEPARATOR)
    runs, failure = [(piece[:-1], piece[-1:]) for piece in pieces], run.failure()
    if not (end := BATCH_END.fullmatch(tail)):
        if mode == "reuse" and not failure:  # the program ended the worker, as os._exit(0) does
            return run_warm(runner, program, inputs, limits, True, seconds, notes_reads)
        is_at_limit = failure and failure.verdict is not Verdict.RE
        runs.append((tail, OVER_LIMIT if is_at_limit else CRASHED))
        return WarmBatch(runs[: len(inputs)])
    if failure and runs[-1][1] == FINE:  # a limit was passed, and it is not known by which input
        runs = [(output, NEAR_LIMIT if ending == FINE else ending) for output, ending in runs]
    return WarmBatch(runs, int(end[1]))
