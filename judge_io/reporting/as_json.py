"""Results, printed for programs: one JSON object and nothing else."""

import json
from collections.abc import Sequence
from pathlib import Path

from judge_io.bench import ratios, total
from judge_io.problems.problem import Problem
from judge_io.reporting.for_people import repeat_command
from judge_io.results import CaseResult, Report, Usage, Verdict, overall
from judge_io.stress import StressResult

Fields = dict[str, object]


def usage_fields(usage: Usage | None) -> Fields:
    names = ("cpu_seconds", "wall_seconds", "memory_mb")
    return {name: round(getattr(usage, name), 6) if usage else None for name in names}


def case_fields(case: CaseResult) -> Fields:
    return {
        "name": case.name,
        "verdict": case.verdict,
        **usage_fields(case.usage),
        "message": case.message,
        "thin_margin": case.thin_margin,
        **dict(case.evidence),
    }


def report_fields(report: Report) -> Fields:
    return {
        "problem": report.problem.id,
        "verdict": report.verdict,
        "python": report.python,
        "file": str(report.file),
        "cases": [case_fields(case) for case in report.cases],
    }


def print_run(reports: Sequence[Report]) -> None:
    verdict = overall(report.verdict for report in reports)
    print(json.dumps({"verdict": verdict, "problems": [report_fields(r) for r in reports]}))


def print_stress(problem: Problem, file: Path, python: str, result: StressResult) -> None:
    fields = {
        "verdict": result.verdict,
        "problem": problem.id,
        "python": python,
        "seed": result.seed,
        "passed": result.passed,
        "message": result.failure.message if result.failure else "",
        "input": result.input,
        "saved": str(result.saved) if result.saved else None,
        "repeat": repeat_command(problem, file, result.saved) if result.saved else None,
    }
    print(json.dumps(fields))


def print_races(verdict: Verdict, races: Sequence[Sequence[Report]]) -> None:
    problems = []
    for reports in races:
        totals = [total(report) for report in reports]
        files = [
            {**report_fields(report), **usage_fields(usage), "ratio": ratio}
            for report, usage, ratio in zip(reports, totals, ratios(totals), strict=True)
        ]
        problems.append({"problem": reports[0].problem.id, "files": files})
    print(json.dumps({"verdict": verdict, "problems": problems}))


def print_error(message: str) -> None:
    print(json.dumps({"verdict": Verdict.JE, "message": message, "problems": []}))
