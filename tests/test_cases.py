"""Every case of every problem, against its submission."""

from contextlib import ExitStack
from functools import cache

import pytest

from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import load_problem
from judge_io.reporting.terminal import console
from judge_io.reporting.verdicts import print_failure
from judge_io.results import Verdict
from tests.project import FOLDERS, case_names


@pytest.fixture(scope="module")
def judge_of():
    with ExitStack() as judges:
        yield cache(lambda folder: judges.enter_context(Judge(load_problem(folder))))


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        pytest.param(folder, name, id=f"{folder.name}/{name}")
        for folder in FOLDERS
        for name in case_names(folder)
    ],
)
def test_case(judge_of, folder, name):
    judge = judge_of(folder)
    case = next(case for case in cases_in(folder / "cases") if case.name == name)
    result = judged(judge, judge.problem.submission, case)
    if result.verdict is not Verdict.AC:
        print_failure(console(), result)
        pytest.fail(f"{result.verdict} on {name}", pytrace=False)
