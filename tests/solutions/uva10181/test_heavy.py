"""Batches far heavier than UVa's data, and the boards that are slow only for this solver."""

from pathlib import Path

from judge_io.explain import judge_and_explain
from judge_io.judge import Judge
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import load_problem
from tests.project import ROOT


def test_the_submission_answers_the_heavy_batches_within_the_limits():
    with Judge(load_problem(ROOT / "fixtures/uva10181")) as judge:
        for case in cases_in(Path(__file__).with_name("heavy")):
            result = judge_and_explain(judge, case)
            assert (case.name, result.verdict, result.message) == (case.name, "AC", "")
