"""Results, printed for programs: one JSON object and nothing else."""

import json
from collections.abc import Mapping, Sequence

from judge_io.results import CaseResult, Report, Subject, Usage, Verdict, ratios

Fields = dict[str, object]


def usage_fields(usage: Usage | None) -> Fields:
    return {name: round(getattr(usage, name), 6) if usage else None for name in Usage._fields}


def case_fields(case: CaseResult) -> Fields:
    return {
        "name": case.name,
        "verdict": case.verdict,
        **usage_fields(case.usage),
        "message": case.message,
        "thin_margin": case.thin_margin,
        "doubt": case.doubt,
        **{heading: str(text) for heading, text in case.evidence},
    }


def report_fields(report: Report) -> Fields:
    return {
        "problem": report.subject.problem,
        "verdict": report.verdict,
        "python": report.subject.python,
        "file": str(report.subject.file),
        "cases": [case_fields(case) for case in report.cases],
        "not_judged": report.not_judged,
    }


def print_reports(verdict: Verdict, reports: Sequence[Report]) -> None:
    print(json.dumps({"verdict": verdict, "problems": [*map(report_fields, reports)]}))


def print_stress(subject: Subject, fields: Mapping[str, object]) -> None:
    print(json.dumps({"problem": subject.problem, "python": subject.python, **fields}))


def print_races(verdict: Verdict, races: Sequence[Sequence[Report]]) -> None:
    problems = []
    for reports in races:
        files = [
            {**report_fields(report), **usage_fields(report.total), "ratio": ratio}
            for report, ratio in zip(reports, ratios([each.total for each in reports]), strict=True)
        ]
        problems.append({"problem": reports[0].subject.problem, "files": files})
    print(json.dumps({"verdict": verdict, "problems": problems}))


def print_error(message: str) -> None:
    print(json.dumps({"verdict": Verdict.JE, "message": message, "problems": []}))
