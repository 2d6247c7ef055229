"""State that one case leaves for the next, where the judge may run them in one process."""

import io
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import CaseFile
from judge_io.results import CaseResult, Verdict
from judge_io.running.limits import Limits
from judge_io.trial import Trial
from judge_io.units import MB

MAX_BYTES = 16 * MB  # of input, for the one process
LEAK = "it is right in a process of its own, so state leaked from an earlier case"


def trials_that_fit(judge: Judge, cases: Sequence[CaseFile]) -> list[Trial]:
    trials, room = [], MAX_BYTES
    for case in cases:
        if (size := case.path.stat().st_size) <= room:
            trials.append(judge.parse(case))
            room -= size
    return trials


def leak_between(judge: Judge, file: Path, cases: Sequence[CaseFile]) -> CaseResult | None:
    """For cases that pass one by one: the first that fails when all are run together."""
    if not judge.kind.may_share_process or len(cases) < 2:
        return None
    trials = trials_that_fit(judge, cases)
    # Only the leak is in question, so the limits are roomy.
    cpu, memory, output = judge.reference_limits()
    limits = Limits(
        max(cpu, judge.problem.time_limit * len(trials)), memory, output + 16 * MAX_BYTES
    )
    run = judge.run(file, b"".join(trial.stdin for trial in trials), limits)
    lines = io.BytesIO(run.output)
    for trial in trials:
        calls = trial.stdin.count(b"\n")
        part = run._replace(output=b"".join(islice(lines, calls)))
        failure = trial.failure(part) if part.output.count(b"\n") < calls else None
        attempt = judge.checked(file, Attempt(trial.case.name, failure, trial, part))
        if attempt.finding:
            is_the_solutions = attempt.verdict in (Verdict.WA, Verdict.RE, Verdict.TLE)
            if is_the_solutions and not judge.attempt(file, trial.case).finding:
                finding = attempt.finding._replace(message=f"{attempt.finding.message}; {LEAK}")
                return explain(
                    judge,
                    file,
                    attempt._replace(name=f"{attempt.name} after the others", finding=finding),
                )
            break
    return None
