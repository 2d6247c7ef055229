"""Explaining an attempt to the user. More runs may find a failure's cause, or state that leaks."""

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from judge_io.checking.trial import Trial, Variant
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.programs.python_crashes import local_cause, stopped_at
from judge_io.reference import limits_for
from judge_io.results import CaseResult, CompileError, Finding, IllegalInput, JudgeError, Verdict
from judge_io.running.limits import TRACEBACK_BYTES, Limits
from judge_io.text import MB, Excerpt, as_text, excerpt, excerpt_around

# For all the cases that run in one process. More could find a rarer leak, but would take longer.
SHARED_INPUT_BYTES = 16 * MB
SHARED_OUTPUT_BYTES = 256 * MB
LEAK = "it is right in a process of its own, so state leaked from an earlier case"
LIMITS_ONLY = "it has no answer, so only the limits were checked"
UNREAD = "it never read its standard input: does it open a file in its place, as freopen does?"


def judge_and_explain(judge: Judge, case: Case | CaseFile) -> CaseResult:
    try:
        return explain(judge, judge.judge_case(case))
    except (CompileError, JudgeError) as error:
        return explain_error(judge, case, error)


def explain_error(
    judge: Judge, case: Case | CaseFile, error: CompileError | JudgeError
) -> CaseResult:
    """The result of a case that could not be judged."""
    if isinstance(error, CompileError):
        return CaseResult(judge.file.name, Verdict.CE, str(error))
    finding = Finding(Verdict.JE, str(error))
    if isinstance(error, IllegalInput):
        finding = try_variants(judge, judge.parse(case), finding)
    return CaseResult(case.name, finding.verdict, finding.message)


def explain(judge: Judge, attempt: Attempt) -> CaseResult:
    trial, run, finding = attempt
    # A run that crashed or was stopped may not have come to its first read.
    doubt = UNREAD if run.ignored_input and not trial.failure(run) else ""
    if not finding:
        is_thin = judge.problem.is_thin_margin(run.usage.cpu_seconds)
        remark = LIMITS_ONLY if trial.answer is None and not judge.checker.works_alone else ""
        return CaseResult(trial.case.name, Verdict.AC, remark, run.usage, is_thin, doubt=doubt)
    verdict, message, *_ = try_variants(judge, trial, finding)
    if doubt:
        message = f"{doubt}\n  {message}"  # some failures show only their first line
    if verdict is Verdict.RE and (cause := find_cause_of_crash(judge, attempt)):
        message += f"; {cause}"
    source = judge.prepare().source
    if verdict is Verdict.TLE and (places := stopped_at(run.errors, judge.file.name, source)):
        message += "\n  stopped at " + "\n  called from ".join(places)
    promise = promise_in_doubt(judge.problem, trial.case)
    if promise and verdict in (Verdict.WA, Verdict.TLE, Verdict.MLE):
        message += f"\n  An input of your own may be illegal: the statement promises that {promise}"
    evidence = tuple(evidence_of(judge, attempt, finding.line))
    return CaseResult(trial.case.name, verdict, message, run.usage, False, evidence)


def promise_in_doubt(problem: Problem, case: Case) -> str:
    """The statement's promise, if the case may break it. Generated and stored cases keep it."""
    if not problem.promise or not case.file or case.is_from_stress:
        return ""
    path = case.file.path.resolve()
    is_own = any(path.is_relative_to(problem.root / name) for name in ("fixtures", "tests"))
    return "" if is_own else problem.promise


def try_variants(judge: Judge, trial: Trial, finding: Finding) -> Finding:
    """Try the variants of a failed case, and add to the finding why the first to pass did so."""
    case = trial.case
    variants = list(trial.variants(finding))
    is_saved = case.is_from_stress and case.file and case.file.answer_path
    if is_saved and finding.verdict in (Verdict.WA, Verdict.PE) and judge.references.each:
        why = f"{case.where_answer} was saved from the reference, which now agrees with you"
        unanswered = Case(case.name, case.input)
        variants.append(Variant(unanswered, f"{why}: delete that file, as it is out of date"))
    for variant in variants:
        with suppress(CompileError, JudgeError):
            if not judge.judge_case(variant.case).finding:
                message = f"{finding.message}; {variant.explanation}"
                return Finding(variant.verdict or finding.verdict, message)
    return finding


def find_cause_of_crash(judge: Judge, attempt: Attempt) -> str | None:
    program = judge.prepare()
    if program.python:
        errors = as_text(attempt.run.errors[-TRACEBACK_BYTES:])
        source = as_text(program.source)
        return local_cause(errors, source, judge.python.version, judge.problem.python)
    if program.language.has_sanitizers and not judge.sanitizes:
        with suppress(JudgeError):  # not every compiler has the sanitizers
            finding = judge.run_sanitized(attempt).finding
            if finding and finding != attempt.finding:
                return f"run again with the sanitizers: {finding.message}"
    return None


def evidence_of(
    judge: Judge, attempt: Attempt, line: int | None
) -> Iterator[tuple[str, Excerpt | str]]:
    """Yield each heading and text to show below a failure at this line of the output."""
    shown = attempt.trial.evidence(attempt.run.output, line)
    # Input and output often go line for line, so the input is shown near the output's fault.
    near_the_fault = excerpt_around(shown.input, shown.input_line or shown.output_line)
    yield "input", near_the_fault._replace(marked=shown.input_line)
    if shown.answer is not None:
        yield "expected", excerpt_around(shown.answer, shown.output_line)
    elif not judge.checker.needs_answer:
        yield "expected", f"whatever {judge.problem.checker or 'check in rules.py'} accepts"
    yield "got", excerpt_around(shown.output, shown.output_line)
    if errors := attempt.run.own_errors:
        yield "stderr", excerpt(errors, -1)
    if warnings := judge.prepare().warnings:
        yield "warnings", warnings


def find_leak(judge: Judge, passed: Iterable[Trial]) -> CaseResult | None:
    """Look for state that leaks between cases, by running them all in one process.

    Each trial has passed alone. Return the result of the first that now fails.
    """
    if not judge.kind.may_share_process:
        return None
    trials = []
    room = SHARED_INPUT_BYTES
    for trial in passed:
        if len(trial.stdin) <= room:
            room -= len(trial.stdin)
            trials.append(trial)
    occasion = "after the others" if len(trials) > 1 else "again"
    trials += trials[:1]  # so that even a lone case comes after another
    for attempt in judge_in_one_process(judge, trials):
        if not attempt.finding:
            continue
        if attempt.verdict not in (Verdict.WA, Verdict.RE, Verdict.TLE):
            break
        finding = attempt.finding._replace(message=f"{attempt.finding.message}; {LEAK}")
        result = explain(judge, attempt._replace(finding=finding))
        return result._replace(name=f"{result.name} {occasion}")
    return None


def judge_in_one_process(judge: Judge, trials: list[Trial]) -> Iterator[Attempt]:
    """Each line of a trial's input is a call, and gets one line of output."""
    # Only the leak is in question, so the limits are wide.
    cpu, memory, *_ = limits_for(judge.builds)
    cpu = max(cpu, judge.problem.time_limit * len(trials))
    limits = Limits(cpu, memory, SHARED_OUTPUT_BYTES, sum(each.driver_seconds for each in trials))
    stdin = b"\n".join(trial.stdin for trial in trials)
    run = judge.builds.run(judge.prepare(), stdin, limits)
    lines = io.BytesIO(run.output)
    for trial in trials:
        calls = trial.stdin.count(b"\n")
        part = run._replace(output=b"".join(islice(lines, calls)))
        failure = trial.failure(part) if part.output.count(b"\n") < calls else None
        yield judge.check(Attempt(trial, part, failure))
