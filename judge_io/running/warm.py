"""Running a program on many inputs for the cost of one start. warm_worker.py does the work."""

import marshal
import os
import sys
from collections.abc import Sequence

from judge_io.running import warm_worker
from judge_io.running.limits import Limits
from judge_io.running.runnable import Program
from judge_io.running.runner import Runner

PORTABLE_MARSHAL = 2  # every Python 3 reads this version
TICK_SECONDS = 0.06  # looking as often as for a real run would take a tenth of every core
SEPARATOR = os.urandom(6).hex().encode()


def run_warm(
    runner: Runner, program: Program, inputs: Sequence[bytes], limits: Limits, forking: bool
) -> list[bytes | None]:
    """The outputs for the first inputs, one at least. None marks a run that ended suspiciously.

    With `forking`, a Python program gets a copy of the warm process for each input.
    """
    mode = "spawn"
    if program.python:
        mode = "fork" if forking else "reuse"
    command = program.command[len(program.python) :]
    job = mode, list(command), program.has_main, limits.cpu_seconds, limits.memory_mb, SEPARATOR
    batch = marshal.dumps((*job, list(inputs)), PORTABLE_MARSHAL)
    worker = [*(program.python or (sys.executable, "-I", "-S")), warm_worker.__file__]
    limits = limits._replace(cpu_seconds=limits.cpu_seconds + warm_worker.BATCH_SECONDS)
    run = runner.run(worker, batch, limits, TICK_SECONDS)
    *pieces, tail = run.output.split(SEPARATOR)
    outputs = [piece[:-1] if piece.endswith(warm_worker.FINE) else None for piece in pieces]
    if tail != warm_worker.RESTING:
        outputs.append(None)
    elif run.failure() and outputs[-1] is not None:
        # A limit was passed, and it is not known by which input.
        outputs = [None] * len(outputs)
    return outputs[: len(inputs)]
