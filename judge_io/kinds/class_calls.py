"""The cases of a class problem: JSON arguments in, JSON results out."""

import json

from judge_io.errors import JudgeError
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import Problem
from judge_io.results import Finding, Verdict, clip


def lines_of(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def json_lines(text: str, where: str) -> list[str]:
    """The lines that are not blank, each checked to be one JSON value."""
    for number, line in enumerate(text.split("\n"), 1):
        try:
            json.loads(line.strip() or "0")
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", error)
            raise JudgeError(f"{where}, line {number}, is not JSON: {cause}") from None
    return lines_of(text)


def count_arguments(problem: Problem) -> int:
    """As problem.toml says, or else as the first case with an answer shows."""
    if problem.arguments:
        return problem.arguments
    folder = problem.folder / "cases"
    for file in cases_in(folder) if any(folder.glob("*.in")) else []:
        case = file.read() if file.answer_path else None
        if case and (results := len(lines_of(case.answer or ""))):
            return max(1, len(lines_of(case.input)) // results)
    return 1


def split_calls(text: str, arguments: int, name: str) -> list[list[str]]:
    lines = json_lines(text, f"the input of {name}")
    if not lines or len(lines) % arguments:
        raise JudgeError(f"the input of {name} has {len(lines)} lines; a call takes {arguments}")
    return [lines[start : start + arguments] for start in range(0, len(lines), arguments)]


def for_driver(calls: list[list[str]]) -> str:
    return "".join(f"[{','.join(call)}]\n" for call in calls)


def canonical(line: str) -> str:
    """One spelling for each value, in which true, 1 and 1.0 all differ."""
    try:
        return json.dumps(json.loads(line), sort_keys=True)
    except (ValueError, RecursionError):  # the driver's description of a value that is not JSON
        return line


def compare_results(output: str, answer: str) -> Finding:
    for index, (got, wanted) in enumerate(zip(lines_of(output), lines_of(answer), strict=True)):
        if canonical(got) != canonical(wanted):
            message = f"call {index + 1}: expected {clip(wanted.strip())}, returned {clip(got)}"
            return Finding(Verdict.WA, message, index)
    return Finding(Verdict.AC)
