"""Turning an attempt into a result. A failure is worth more runs, to find out its cause."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from judge_io.encoding import as_text
from judge_io.errors import JudgeError
from judge_io.excerpts import Excerpt, excerpt, excerpt_around
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.programs.compiling import COMPILERS
from judge_io.programs.python_removals import local_cause
from judge_io.programs.python_stack import stopped_at, without_stack
from judge_io.results import ANY_RIGHT_OUTPUT, CaseResult, Finding, Verdict
from judge_io.running.limits import TRACEBACK_BYTES
from judge_io.trial import SecondChance, Trial


def second_chances(
    judge: Judge, file: Path, trial: Trial, finding: Finding
) -> Iterator[SecondChance]:
    yield from judge.kind.second_chances(trial, finding)
    case = trial.case
    is_saved = case.is_from_stress and case.file and case.file.answer_path
    if is_saved and finding.verdict in (Verdict.WA, Verdict.PE) and judge.reference_for(file):
        why = f"{case.where_answer} was saved from the reference, which now agrees with you"
        unanswered = Case(case.name, case.input)
        yield SecondChance(unanswered, f"{why}: delete that file, as it is out of date")


def cause_of_crash(judge: Judge, file: Path, attempt: Attempt) -> str | None:
    assert attempt.run
    if file.suffix == ".py":
        texts = as_text(attempt.run.errors[-TRACEBACK_BYTES:]), as_text(judge.program(file).source)
        return local_cause(*texts, judge.python.version, judge.problem.python)
    if file.suffix in COMPILERS and not judge.sanitizes(file):
        with contextlib.suppress(JudgeError):  # not every compiler has the sanitizers
            finding = judge.sanitized(file, attempt).finding
            if finding and finding != attempt.finding:
                return f"run again with the sanitizers: {finding.message}"
    return None


def evidence_of(judge: Judge, file: Path, attempt: Attempt) -> Iterator[tuple[str, Excerpt | str]]:
    assert attempt.trial and attempt.run and attempt.finding
    run, program = attempt.run, judge.program(file)
    shown = judge.kind.evidence(attempt.trial, run.output, attempt.finding.line)
    yield "input", excerpt_around(shown.input, shown.input_line)
    if shown.answer is not None:
        yield "expected", excerpt_around(shown.answer, shown.output_line)
    elif not judge.checker.needs_answer:
        yield "expected", ANY_RIGHT_OUTPUT
    yield "got", excerpt_around(shown.output, shown.output_line)
    if errors := without_stack(run.errors):
        yield "stderr", excerpt(errors, -1)
    if program.warnings:
        yield "warnings", program.warnings


def explain(judge: Judge, file: Path, attempt: Attempt) -> CaseResult:
    name, finding, trial, run, _ = attempt
    usage = run.usage if run else None
    if not finding:
        is_thin = bool(usage and usage.cpu_seconds > judge.problem.time_limit / 2)
        return CaseResult(name, Verdict.AC, "", usage, is_thin)
    if not trial:
        return CaseResult(name, finding.verdict, finding.message)
    verdict, message = finding.verdict, finding.message
    for chance in second_chances(judge, file, trial, finding):
        if not judge.attempt(file, chance.case).finding:
            verdict, message = chance.verdict or verdict, f"{message}; {chance.meaning}"
            break
    if not run:
        return CaseResult(name, verdict, message)
    if verdict is Verdict.RE and (cause := cause_of_crash(judge, file, attempt)):
        message += f"; {cause}"
    if verdict is Verdict.TLE and (
        places := stopped_at(run.errors, file.name, judge.program(file).source)
    ):
        message += "\n  stopped at " + "\n  called from ".join(places)
    return CaseResult(
        name, verdict, message, usage, False, tuple(evidence_of(judge, file, attempt))
    )


def judged(judge: Judge, file: Path, case: Case | CaseFile) -> CaseResult:
    return explain(judge, file, judge.attempt(file, case))
