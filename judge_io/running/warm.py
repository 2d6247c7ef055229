"""Running a program on many inputs for the cost of one start. warm_worker.py does the work."""

import marshal
import os
import sys
from collections.abc import Sequence

from judge_io.results import Verdict
from judge_io.running import warm_worker
from judge_io.running.limits import Limits, Program
from judge_io.running.runner import Runner

PORTABLE_MARSHAL = 2  # every Python 3 reads this version
TICK_SECONDS = 0.06  # looking as often as for a real run would take a tenth of every core
BATCH_SECONDS, START_SECONDS = 1.0, 0.2
STOPPED = b"x"
SEPARATOR = os.urandom(6).hex().encode()
# An output, and how its run ended: FINE, CRASHED, HEAVY if it came near a limit, or STOPPED at one.
WarmRun = tuple[bytes, bytes]


def run_warm(
    runner: Runner,
    program: Program,
    inputs: Sequence[bytes],
    limits: Limits,
    forking: bool,
    length: float = 1,
    notes_reads: bool = False,
) -> list[WarmRun]:
    """Run a batch. With `forking`, a Python program gets a fork of the worker for each input.

    The worker runs one at least, and leaves the rest after `length` times BATCH_SECONDS.
    """
    if not inputs:
        return []
    seconds = length * BATCH_SECONDS
    mode = "spawn"
    if program.python:
        mode = "fork" if forking else "reuse"
    command = list(program.command[len(program.python) :])
    job = mode, command, program.has_main, limits.cpu_seconds, limits.memory_mb, seconds, SEPARATOR
    log = str(runner.reads) if notes_reads and program.python else ""
    batch = marshal.dumps(((*job, log), list(inputs)), PORTABLE_MARSHAL)
    worker = [*(program.python or (sys.executable, "-I", "-S")), warm_worker.__file__]
    limits = limits._replace(cpu_seconds=limits.cpu_seconds + seconds + START_SECONDS)
    run = runner.run(worker, batch, limits, TICK_SECONDS)
    *pieces, tail = run.output.split(SEPARATOR)
    outputs, endings = [piece[:-1] for piece in pieces], [piece[-1:] for piece in pieces]
    failure = run.failure()
    if tail != warm_worker.BATCH_END:
        is_at_limit = failure and failure.verdict is not Verdict.RE
        outputs.append(tail)
        endings.append(STOPPED if is_at_limit else warm_worker.CRASHED)
    elif failure and endings[-1] == warm_worker.FINE:
        # A limit was passed, and it is not known by which input.
        endings = [warm_worker.HEAVY] * len(endings)
    return list(zip(outputs, endings, strict=True))[: len(inputs)]
