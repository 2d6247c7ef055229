"""Every problem's submission, on its cases and beyond them. conftest.py prints the answers."""

from argparse import Namespace

import pytest

from judge_io.commands.options import open_judge
from judge_io.commands.readiness import check_readiness
from judge_io.problems.problem import load_problem
from judge_io.results import Answer, JudgeError, Readiness, UsageError
from tests.project import FOLDERS


@pytest.mark.timeout(0)  # the judge has limits of its own, and a busy machine must fail no file
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_submission_fails_none_of_the_three_checks(folder, record_property, capsys):
    try:
        problem = load_problem(folder)
        with open_judge(problem, problem.submission, Namespace()) as judge:
            readiness = check_readiness(judge, Namespace())
    except (JudgeError, UsageError) as error:
        readiness = Readiness(Answer.NOT_READY, str(error))
    record_property("checks", capsys.readouterr().err)
    record_property("readiness", str(readiness))
    if readiness.answer is Answer.NOT_READY:
        pytest.fail(readiness.reason, pytrace=False)
