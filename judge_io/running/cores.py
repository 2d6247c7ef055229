"""Doing jobs on every core, each in a process that has its own copy of one tool."""

import gc
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from itertools import cycle, islice
from typing import Any, TypeVar

from judge_io.results import JudgeError
from judge_io.running.child_process import (
    ChildProcess,
    exit_when_asked,
    read_message,
    start_module,
    write_message,
)
from judge_io.running.runner import MACHINE_MEMORY

Result = TypeVar("Result")
MEMORY_A_CORE = 2 << 30  # what one reference may use
GC_THRESHOLD = 100_000  # a job makes millions of small objects, and no cycles


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return max(1, min(cores or 1, round(MACHINE_MEMORY / MEMORY_A_CORE)))


class Cores:
    """The tool must survive pickling, and have a `close`. The processes start when needed."""

    def __init__(self, tool: Any) -> None:
        self.count, self._tool = core_count(), tool
        self._children: list[ChildProcess] = []

    def map(self, jobs: Iterable[Callable[[Any], Result]]) -> Generator[Result, None, None]:
        """Call each job with the tool, and yield the results in order.

        The first job is done in this process, so that what it compiles is compiled once. Each
        later job is taken only after the result `count` places before it has been used. So a job
        may depend on earlier results, and it is the same job whichever core is the quicker.
        """
        jobs, busy = iter(jobs), deque[ChildProcess]()
        for job in islice(jobs, 1 if self.count > 1 else None):
            yield job(self._tool)
        try:
            for job, index in zip(jobs, cycle(range(self.count))):
                if not self._children:
                    self._start()
                busy.append(self._children[index])
                busy[-1].send(pickle.dumps(job))
                if len(busy) == self.count:
                    yield result_from(busy.popleft())
            while busy:
                yield result_from(busy.popleft())
        finally:
            if busy:  # nobody will read their results
                self.close()

    def close(self) -> None:
        for child in self._children:  # so that they all tidy up at once
            child.process.terminate()
        while self._children:
            self._children.pop().close()

    def _start(self) -> None:
        for _ in range(self.count):
            self._children.append(start_module(__name__))
        for child in self._children:
            child.send(pickle.dumps(self._tool))


def result_from(child: ChildProcess) -> Any:
    try:
        result = pickle.loads(child.receive())
    except EOFError:
        raise JudgeError("a process of the kit's has died, which is no fault of yours") from None
    if isinstance(result, Exception):
        raise result
    return result


def main() -> None:
    """Take the tool from standard input, and then answer each job with its result or its error."""
    exit_when_asked()
    gc.set_threshold(GC_THRESHOLD)
    requests = sys.stdin.buffer
    with suppress(EOFError, BrokenPipeError), closing(pickle.loads(read_message(requests))) as tool:
        try:
            while True:
                job = pickle.loads(read_message(requests))
                try:
                    result = job(tool)
                except Exception as error:
                    result = error
                write_message(sys.stdout.buffer, pickle.dumps(result))
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)  # nothing must cut the tidying short
