"""Every case of every problem, against its submission."""

import pytest

from judge_io.judge import Judge
from judge_io.problems.cases import find_cases
from judge_io.problems.problem import load_problem
from judge_io.reporting.for_people import print_failure
from judge_io.reporting.terminal import console
from judge_io.results import Verdict
from tests.project import FOLDERS, case_names


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        pytest.param(folder, name, id=f"{folder.name}/{name}")
        for folder in FOLDERS
        for name in case_names(folder)
    ],
)
def test_case(folder, name):
    problem = load_problem(folder)
    case = next(case for case in find_cases(problem) if case.name == name)
    with Judge(problem) as judge:
        result = judge.judge(problem.submission, case)
    if result.verdict is not Verdict.AC:
        print_failure(console(), result)
        pytest.fail(f"{result.verdict} on {name}", pytrace=False)
