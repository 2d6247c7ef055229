"""Turning an attempt into a result. A failure is worth more runs, to find out its cause."""

from collections.abc import Iterator
from pathlib import Path

from judge_io.encoding import as_text
from judge_io.excerpts import excerpt
from judge_io.judge import Attempt, Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.programs.python_removals import local_cause
from judge_io.results import ANY_RIGHT_OUTPUT, CaseResult, Finding, Verdict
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


def explain(judge: Judge, file: Path, attempt: Attempt) -> CaseResult:
    name, finding, trial, run, _ = attempt
    usage = run.usage if run else None
    if not finding:
        is_thin = bool(usage and usage.cpu_seconds > judge.problem.time_limit / 2)
        return CaseResult(name, Verdict.AC, "", usage, is_thin)
    if not trial:
        return CaseResult(name, finding.verdict, finding.message)
    verdict, remarks = finding.verdict, [finding.message]
    for chance in second_chances(judge, file, trial, finding):
        if not judge.attempt(file, chance.case).finding:
            verdict = chance.verdict or verdict
            remarks.append(chance.meaning)
            break
    if not run:
        return CaseResult(name, verdict, "; ".join(remarks))
    texts = as_text(run.errors), as_text(judge.program(file).source)
    if cause := local_cause(*texts, judge.python.version, judge.problem.python):
        remarks.append(cause)
    text, expected, output = judge.kind.evidence(trial, run.output, finding.line)
    expected = ANY_RIGHT_OUTPUT if expected is None else expected
    evidence = [("input", text), ("expected", expected), ("got", output)]
    evidence += [("stderr", excerpt(run.errors, -1))] if run.errors else []
    return CaseResult(name, verdict, "; ".join(remarks), usage, False, tuple(evidence))


def judged(judge: Judge, file: Path, case: Case | CaseFile) -> CaseResult:
    return explain(judge, file, judge.attempt(file, case))
