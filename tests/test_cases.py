"""Every problem's submission, on its cases and beyond them."""

from contextlib import ExitStack
from functools import cache

import pytest

from judge_io.commands.copy import try_beyond_the_cases
from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.leaks import leak_between
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import load_problem
from judge_io.reporting.terminal import console
from judge_io.reporting.verdicts import print_failure
from judge_io.results import Verdict
from tests.project import FOLDERS, case_names

FAILED = set()


def fail_with(result):
    print_failure(console(), result)
    pytest.fail(f"{result.verdict} on {result.name}", pytrace=False)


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
        FAILED.add(folder)
        fail_with(result)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_beyond_the_cases(judge_of, folder, record_property):
    if folder in FAILED:
        pytest.skip("a case has failed already")
    judge = judge_of(folder)
    file = judge.problem.submission
    if leak := leak_between(judge, file, cases_in(folder / "cases")):
        fail_with(leak)
    verdict, basis = try_beyond_the_cases(judge, file)
    if verdict is not Verdict.AC:
        pytest.fail(f"{verdict} on a generated input", pytrace=False)
    record_property("basis", basis)
