"""What a pass is, on made-up results."""

from pathlib import Path

import pytest

from judge_io.commands import checks
from judge_io.commands.checks import Tools
from judge_io.problems.problem import Problem
from judge_io.results import CaseResult, Check, Finding, Status, Usage, Verdict
from judge_io.stress.generator import Source
from judge_io.stress.outcome import Failure, Outcome, Stop, Suspicion
from judge_io.stress.recipes import Drawn, small_recipe

PROBLEM = Problem("p", Path("kit/fixtures/p"))
TOOLS = Tools(PROBLEM, source=Source("rules.py", b"n = rng.size(1, 2000)\nk = rng.size(1, n)"))
N, K = (1, 4), (2, 4)  # the places of those two sizes
SHORT, LIMITS = Drawn(small_recipe(5), b"1 2 3\n"), {N: 2000, K: 2000}
WRONG = Failure(CaseResult("stress-5", Verdict.WA, "no"), SHORT)
OVERFLOW = Suspicion("a", Finding(Verdict.RE, "...", cause="signed overflow", source_line=9))
UNFINISHED = Suspicion("a", Finding(Verdict.JE, "no libasan"))


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [
        ("PASSED PASSED PASSED", "ready to submit: 2"),
        ("PASSED NOT_RUN NOT_RUN", "passes so far: 1"),
        ("PASSED PASSED NOT_RUN", "passes so far: 2"),
        ("PASSED NOT_RUN DOUBT", "not known to be ready: 2"),
        ("DOUBT FAILED NOT_RUN", "NOT ready to submit: 1"),
    ],
)
def test_the_gravest_check_gives_the_answer(statuses, expected):
    made = [Check(Status[name], "", str(at)) for at, name in enumerate(statuses.split())]
    assert str(checks.decide(made)) == expected


def verdicts(check):
    """Its status, how `copy` and `stress` end, and whether `stress` has a doubt."""
    of_stress = checks.decisive_for_stress([Check(Status.PASSED, ""), check]).verdict
    doubts = len(checks.doubts_for_stress([check]))
    return f"{check.status} {checks.decide([check]).verdict} {of_stress} {doubts}"


@pytest.mark.parametrize(
    ("outcome", "tools", "expected"),
    [
        (Outcome(), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.SLOW_REFERENCE), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.NO_MORE), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.TOO_FEW), TOOLS, "doubt AC AC 1"),
        (Outcome(Stop.NO_GENERATOR), TOOLS, "not run AC AC 0"),
        (Outcome(), Tools(PROBLEM, can_check=False), "not run AC JE 0"),
        (Outcome(Stop.TOO_FEW), Tools(PROBLEM, can_check=False), "not run AC JE 0"),
        (Outcome(failure=WRONG), TOOLS, "failed WA WA 0"),
        (Outcome(failure=WRONG._replace(lacks_sanitizers=True)), TOOLS, "doubt AC AC 1"),
        (Outcome(failure=WRONG._replace(if_legal="so")), TOOLS, "doubt AC WA 0"),
        (Outcome(failure=WRONG._replace(if_legal="so", is_loose=True)), TOOLS, "doubt AC AC 1"),
    ],
)
def test_the_small_check(outcome, tools, expected):
    assert verdicts(checks.small_check(outcome, tools)) == expected


def top(**fields):
    return Outcome(**{"top_sizes": LIMITS, "limits": LIMITS, "top_seconds": [0.1, 0.6]} | fields)


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        (top(), "passed AC AC 0"),
        (top(lost_shapes=["highest"]), "passed AC AC 0"),
        (top(suspicion=OVERFLOW), "doubt AC AC 1"),
        (top(suspicion=UNFINISHED), "not run AC AC 1"),
        (top(lost_shapes=["random"]), "doubt AC AC 1"),
        (Outcome(Stop.NO_SIZE), "not run AC AC 0"),
        (Outcome(Stop.NO_LIMITS), "not run AC AC 0"),
        (Outcome(failure=WRONG), "failed WA WA 0"),
    ],
)
def test_the_full_size_check(outcome, expected):
    assert verdicts(checks.full_size_check(outcome, Outcome(), TOOLS)) == expected


@pytest.mark.parametrize(
    ("fields", "remark", "how_far"),
    [
        ({"checked": LIMITS}, "", "n = 2,000 of 2,000, k = 2,000 of 2,000"),
        (
            {"checked": LIMITS, "has_unchecked_top": True},
            "; some were too much for the reference, so only their limits were checked",
            "n = 2,000 of 2,000, k = 2,000 of 2,000, but not on every input",
        ),
        (
            {"checked": {N: 3, K: 1}, "has_unchecked_top": True},
            "; too large for the reference, so only the limits were checked",
            "n = 9 of 2,000, k = 4 of 2,000",
        ),
    ],
)
def test_a_pass_gives_the_sizes_by_name_and_says_how_far_answers_were_checked(
    kit, fields, remark, how_far
):
    kit.reference("")
    tools = TOOLS._replace(problem=Problem("p", kit.root / "fixtures/p"))
    check = checks.full_size_check(top(**fields), Outcome(checked={N: 9, K: 4}), tools)
    measured, _, advice = check.summary.partition(".\n")
    assert measured == f"n = 2,000, k = 2,000, in at most 0.60 of 1 s (thin margin){remark}"
    assert ("solutions/reference/p.fast.py" in advice) == bool(remark)
    assert check.reason == f"its answers were checked up to {how_far}"


@pytest.mark.parametrize(
    ("case", "untestable", "suspicion", "expected"),
    [
        ({}, "", None, "passed: 1 case, in at most 0.10 of 1 s"),
        ({}, "", OVERFLOW, "doubt: signed overflow at line 9"),
        ({}, "cycles", None, "doubt: 1 case, in at most 0.10 of 1 s"),
        ({"doubt": "unread"}, "", None, "doubt: it passes without reading its input"),
        ({"verdict": Verdict.TLE}, "", OVERFLOW, "failed: TLE on a"),
    ],
)
def test_the_cases_check(case, untestable, suspicion, expected):
    result = CaseResult("a", Verdict.AC, usage=Usage(0.1))._replace(**case)
    check = checks.cases_check([result], PROBLEM, untestable, suspicion)
    assert f"{check.status}: {check.summary}" == expected


@pytest.mark.parametrize(
    ("outcome", "status"),
    [
        (Outcome(Stop.NO_SIZE), Status.DOUBT),
        (top(), Status.DOUBT),
        (top(top_sizes={N: 8000}), Status.PASSED),
    ],
)
def test_a_limit_that_a_small_input_met_and_the_top_did_not_is_a_doubt(outcome, status):
    assert checks.full_size_check(outcome, Outcome(limits={N: 9000}), TOOLS).status is status


@pytest.mark.parametrize(("rare_limit", "status"), [(9000, Status.DOUBT), (50, Status.PASSED)])
def test_a_large_value_does_not_hide_the_limit_of_a_rare_branch(rare_limit, status):
    sizes = {N: 2000, K: 10**9}
    small = Outcome(limits={(9, 9): rare_limit})
    assert checks.full_size_check(top(top_sizes=sizes, limits=sizes), small, TOOLS).status is status
