"""State that one case leaves for the next, where the judge may run them in one process."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from judge_io.explaining import explain
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import CaseFile
from judge_io.results import CaseResult, Verdict
from judge_io.running.limits import Limits
from judge_io.trial import Trial
from judge_io.units import MB

MAX_INPUT_BYTES, MAX_OUTPUT_BYTES = 16 * MB, 256 * MB  # for the one process
LEAK = "it is right in a process of its own, so state leaked from an earlier case"


def those_that_fit(cases: Sequence[CaseFile]) -> Iterator[CaseFile]:
    room = MAX_INPUT_BYTES
    for case in cases:
        if case.size <= room:
            room -= case.size
            yield case


def in_one_process(judge: Judge, file: Path, trials: list[Trial]) -> Iterator[Attempt]:
    # Only the leak is in question, so the limits are roomy.
    cpu, memory, _ = judge.reference_limits()
    limits = Limits(max(cpu, judge.problem.time_limit * len(trials)), memory, MAX_OUTPUT_BYTES)
    run = judge.run(judge.program(file), b"".join(trial.stdin for trial in trials), limits)
    lines = io.BytesIO(run.output)
    for trial in trials:
        calls = trial.stdin.count(b"\n")
        part = run._replace(output=b"".join(islice(lines, calls)))
        failure = trial.failure(part) if part.output.count(b"\n") < calls else None
        yield judge.checked(
            file, Attempt(f"{trial.case.name} after the others", failure, trial, part)
        )


def leak_between(judge: Judge, file: Path, cases: Sequence[CaseFile]) -> CaseResult | None:
    """The first case that passes alone, and fails when all are run together."""
    if not judge.kind.may_share_process or len(cases) < 2:
        return None
    cases = list(those_that_fit(cases))
    attempts = in_one_process(judge, file, [judge.parse(case) for case in cases])
    for case, attempt in zip(cases, attempts, strict=True):
        if finding := attempt.finding:
            is_wrong = finding.verdict in (Verdict.WA, Verdict.RE, Verdict.TLE)
            if not is_wrong or judge.attempt(file, case).finding:
                return None
            finding = finding._replace(message=f"{finding.message}; {LEAK}")
            return explain(judge, file, attempt._replace(finding=finding))
    return None
