"""What a pass is, on made-up results."""

from pathlib import Path

import pytest

from judge_io.commands import checks
from judge_io.commands.checks import Tools
from judge_io.problems.problem import Problem
from judge_io.problems.sizes import OFFSET_BITS
from judge_io.results import CaseResult, Check, Finding, Status, Usage, Verdict
from judge_io.stress.outcome import Failure, Outcome, Stop, Suspicion
from judge_io.stress.policy import Drawn
from judge_io.stress.rng import Step

PROBLEM = Problem("p", Path("kit/fixtures/p"))
TOOLS = Tools(PROBLEM)
SHORT, LONG = Drawn(5, b"1 2 3\n"), Drawn(0, b"7 " * 2000)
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
        (Outcome(Stop.COUNT), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.TIME), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.REPEATS), TOOLS, "passed AC AC 0"),
        (Outcome(Stop.TOO_FEW), TOOLS, "doubt AC AC 1"),
        (Outcome(Stop.NO_GENERATOR), TOOLS, "not run AC AC 0"),
        (Outcome(Stop.COUNT), Tools(PROBLEM, can_check=False), "not run AC JE 0"),
        (Outcome(Stop.TOO_FEW), Tools(PROBLEM, can_check=False), "not run AC JE 0"),
        (Outcome(Stop.COUNT, suspicion=OVERFLOW), TOOLS, "doubt AC AC 1"),
        (Outcome(Stop.COUNT, suspicion=OVERFLOW), Tools(PROBLEM, False), "doubt AC JE 0"),
        (Outcome(Stop.COUNT, suspicion=UNFINISHED), TOOLS, "not run AC AC 1"),
        (Outcome(Stop.FAILURE, failure=WRONG), TOOLS, "failed WA WA 0"),
        (Outcome(Stop.FAILURE, failure=WRONG._replace(is_unvouched=True)), TOOLS, "doubt AC AC 1"),
        (Outcome(Stop.FAILURE, failure=WRONG._replace(if_legal="so")), TOOLS, "doubt AC WA 0"),
        (
            Outcome(Stop.FAILURE, failure=WRONG._replace(if_legal="so", is_loose=True)),
            TOOLS,
            "doubt AC AC 1",
        ),
    ],
)
def test_the_small_check(outcome, tools, expected):
    assert verdicts(checks.small_check(outcome, tools)) == expected


def top(**fields):
    return Outcome(Stop.TOP, longest=LONG, seconds=[0.1, 0.6], **fields)


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        (top(), "passed AC AC 0"),
        (top(lost_shapes=["highest"]), "passed AC AC 0"),
        (top(suspicion=OVERFLOW), "doubt AC AC 1"),
        (top(suspicion=UNFINISHED), "not run AC AC 1"),
        (Outcome(Stop.NO_TOP), "doubt AC AC 1"),
        (Outcome(Stop.NO_SIZE), "not run AC AC 0"),
        (Outcome(Stop.NO_LIMITS), "not run AC AC 0"),
        (Outcome(Stop.FAILURE, failure=WRONG), "failed WA WA 0"),
    ],
)
def test_the_full_size_check(outcome, expected):
    assert verdicts(checks.full_size_check(outcome, Outcome(Stop.COUNT), TOOLS)) == expected


@pytest.mark.parametrize(("on_the_ladder", "how_far"), [(None, "3"), (LONG, "2,000")])
def test_a_pass_says_what_was_measured_and_how_far(on_the_ladder, how_far):
    small = Outcome(Stop.COUNT, farthest=SHORT)
    check = checks.full_size_check(top(farthest=on_the_ladder), small, TOOLS)
    assert check.summary == "2,000 numbers, in at most 0.60 of 1 s (thin margin)"
    assert check.reason == f"its answers were checked up to {how_far} numbers"


@pytest.mark.parametrize(
    ("case", "blind_spot", "suspicion", "expected"),
    [
        ({}, "", None, "passed: 1 case, in at most 0.10 of 1 s"),
        ({}, "", OVERFLOW, "doubt: signed overflow at line 9"),
        ({}, "cycles", None, "doubt: 1 case, in at most 0.10 of 1 s"),
        ({"doubt": "unread"}, "", None, "doubt: it passes without reading its input"),
        ({"verdict": Verdict.TLE}, "", OVERFLOW, "failed: TLE on a"),
    ],
)
def test_the_cases_check(case, blind_spot, suspicion, expected):
    result = CaseResult("a", Verdict.AC, usage=Usage(0.1))._replace(**case)
    check = checks.cases_check([result], PROBLEM, blind_spot, suspicion)
    assert f"{check.status}: {check.summary}" == expected


def test_a_size_that_fell_far_short_in_a_long_input_is_named():
    cases, length = 2 << OFFSET_BITS, 4 << OFFSET_BITS
    sizes = {"top_sizes": {cases: 100, length: 2000}, "checked_sizes": {cases: 100, length: 20}}
    check = checks.full_size_check(top(farthest=LONG, **sizes), Outcome(Stop.COUNT), TOOLS)
    assert check.reason.endswith("2,000 numbers, but the size at line 4 of the rules only up to 20")


def test_a_farthest_input_with_a_size_lowered_is_said_to_be_so():
    varied = top(farthest=LONG._replace(step=Step(lowered=1, share=0)))
    check = checks.full_size_check(varied, Outcome(Stop.COUNT), TOOLS)
    assert check.reason.endswith("2,000 numbers, with one size lowered")


@pytest.mark.parametrize(
    ("outcome", "status"),
    [
        (Outcome(Stop.NO_SIZE), Status.DOUBT),
        (top(top_sizes={2: 8}), Status.DOUBT),
        (top(top_sizes={2: 14}), Status.PASSED),
    ],
)
def test_a_top_that_is_smaller_than_a_small_input_is_a_doubt(outcome, status):
    small = Outcome(Stop.COUNT, checked_sizes={1: 15})
    assert checks.full_size_check(outcome, small, TOOLS).status is status
