"""What becomes of a failure: it is shrunk, explained and remembered, and tried first next time."""

import copy
from contextlib import suppress

from judge_io.explain import explain
from judge_io.judge import NO_SANITIZERS, Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.results import CaseResult, JudgeError, Verdict
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import Failure, Found, Outcome
from judge_io.stress.recipes import FULL_SIZE
from judge_io.stress.shrinking import SLOW_TO_SEE, Shrinker, is_worth_shrinking
from judge_io.stress.tester import Tester

LONGEST_CASE = 100_000  # bytes
LASTING = (Verdict.WA, Verdict.PE, Verdict.RE)  # unlike a time, these do not vary with the load
BY_CHANCE = (
    "This failure does not repeat: run again, the solution passes. So it depends on chance, such as"
    " a random hash base, the order of a set, or memory that was never set. It stands until the"
    " file or the problem changes."
)


def with_standing_failures(
    judge: Judge, cases: list[CaseFile], results: list[CaseResult]
) -> list[CaseResult]:
    """A case may fail by chance, so its failure stands until the file or the problem changes.

    Not where a checker program or a reference has a part, as what those read here is not logged.
    """
    paths = [path for case in cases for path in (case.path, case.answer_path) if path]
    if judge.problem.checker or len(paths) < 2 * len(cases) or results[0].verdict is Verdict.CE:
        return results
    memory = Memory(judge, (judge.fingerprint, paths), files=paths)
    if all(each.verdict is Verdict.AC for each in results):
        return results + (memory.load("wrong") or [])
    if wrong := [each.with_remarks(BY_CHANCE) for each in results if each.verdict in LASTING]:
        memory.store("wrong", wrong)
    return results


def recall(tester: Tester, check: str) -> Found | None:
    """Try the input on which this very file once failed, or else the last on which any did."""
    of_this_file = tester.memory.load((check, tester.judge.fingerprint))
    if not (found := of_this_file or tester.memory.load(check)):
        return None
    with suppress(JudgeError):  # the check will meet a tool's fault in its turn
        attempt = tester.screen.check_afresh(found.test, tester.screen.run_afresh(found.test))
        if attempt.finding:
            return Found(found.test, attempt, is_new=False)
        attempt = found.attempt
        if of_this_file and attempt.verdict is not Verdict.RE:  # is its old output still wrong?
            attempt = tester.screen.check_afresh(found.test, attempt._replace(finding=None))
        if of_this_file and attempt.finding:
            return Found(found.test, attempt, repeats=False)
    return None


def remember(tester: Tester, check: str, found: Found) -> None:
    tester.memory.store(check, found)
    tester.memory.store(("passed", check, tester.judge.fingerprint), None)  # on other seeds
    if found.attempt.verdict in LASTING:
        tester.memory.store((check, tester.judge.fingerprint), found)


def conclude(tester: Tester, outcome: Outcome, check: str) -> None:
    """Turn what the check found into the outcome's failure."""
    judge, found, remarks = tester.judge, outcome.found, list[str]()
    assert found
    seed_repeats = found.repeats and found.is_new
    remember(tester, check, found)  # in case the shrinking is cut short
    if seed_repeats and is_worth_shrinking(found):
        with copy.copy(judge) as spare_judge:  # Ctrl-C may leave it in the middle of a run
            shrinker = Shrinker(spare_judge, tester.source, found)
            remarks = shrinker.run()
        found, seed_repeats = shrinker.found, shrinker.seed_repeats
        outcome.was_interrupted = shrinker.was_interrupted
        remember(tester, check, found)
    if not found.repeats:
        remarks.append(BY_CHANCE)
    attempt, drawn, trial = found.attempt, found.test.drawn, found.attempt.trial
    if attempt.verdict is Verdict.WA and drawn.recipe.shape:
        cause = judge.ask_sanitizers(attempt)
        if cause and cause.source_line:
            remarks.append(f"A likely cause: {cause.message}")
    result = explain(judge, attempt)._replace(name=drawn.recipe.name).with_remarks(*remarks)
    case = Case(result.name, trial.case.input, trial.answer_file())
    is_costly = len(case.input) > LONGEST_CASE or attempt.verdict in SLOW_TO_SEE
    is_costly |= drawn.recipe.scale == FULL_SIZE
    is_worth_saving = found.repeats and attempt.verdict is not Verdict.JE
    outcome.failure = Failure(
        result,
        drawn._replace(text=trial.case.input),
        case if is_worth_saving else None,
        bool(drawn.recipe.shape and is_costly),
        seed_repeats,
        lacks_sanitizers=bool(attempt.finding and attempt.finding.cause == NO_SANITIZERS),
    )
