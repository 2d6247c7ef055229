"""State that one case leaves for the next, where the judge may run them in one process."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.results import CaseResult, Verdict
from judge_io.running.limits import Limits
from judge_io.trial import Trial
from judge_io.units import MB

MAX_INPUT_BYTES, MAX_OUTPUT_BYTES = 16 * MB, 256 * MB  # for the one process
LEAK = "it is right in a process of its own, so state leaked from an earlier case"


def those_that_fit(trials: Iterable[Trial]) -> Iterator[Trial]:
    room = MAX_INPUT_BYTES
    for trial in trials:
        if len(trial.stdin) <= room:
            room -= len(trial.stdin)
            yield trial


def judge_in_one_process(judge: Judge, file: Path, trials: list[Trial]) -> Iterator[Attempt]:
    # Only the leak is in question, so the limits are roomy.
    cpu, memory, _ = judge.reference_limits()
    limits = Limits(max(cpu, judge.problem.time_limit * len(trials)), memory, MAX_OUTPUT_BYTES)
    run = judge.run(judge.program(file), b"\n".join(trial.stdin for trial in trials), limits)
    lines = io.BytesIO(run.output)
    for trial in trials:
        calls = trial.stdin.count(b"\n")
        part = run._replace(output=b"".join(islice(lines, calls)))
        failure = trial.failure(part) if part.output.count(b"\n") < calls else None
        yield judge.checked(file, Attempt(trial.case.name, failure, trial, part))


def find_leak(judge: Judge, file: Path, passed: Iterable[Trial]) -> CaseResult | None:
    """Run in one process trials that each passed alone, and return the first that now fails."""
    if not judge.kind.may_share_process:
        return None
    trials = list(those_that_fit(passed))
    trials += trials[:1]  # so that even a lone case comes after another
    for attempt in judge_in_one_process(judge, file, trials):
        if attempt.finding and attempt.verdict in (Verdict.WA, Verdict.RE, Verdict.TLE):
            finding = attempt.finding._replace(message=f"{attempt.finding.message}; {LEAK}")
            name = f"{attempt.name} after the others" if trials[2:] else f"{attempt.name} again"
            return explain(judge, file, attempt._replace(name=name, finding=finding))
        if attempt.finding:
            break
    return None
