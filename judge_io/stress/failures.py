"""What becomes of a failure: it is shrunk, explained and remembered, and tried first next time."""

import copy
from contextlib import suppress

from judge_io.explain import explain
from judge_io.judge import UNVOUCHED, Attempt
from judge_io.results import CaseResult, CompileError, Verdict
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import Failure
from judge_io.stress.policy import Drawn
from judge_io.stress.screen import Supplied
from judge_io.stress.search import Found, Search
from judge_io.stress.shrinking import Shrinker

LASTING = (Verdict.WA, Verdict.PE, Verdict.RE)  # unlike a time, these do not vary with the load
BY_CHANCE = (
    "This failure does not repeat: run again, the solution passes. So it depends on chance, such as"
    " a random hash base, the order of a set, or memory that was never set. It stands until the"
    " file or the problem changes."
)


def entry_of_this_file(search: Search, stage: str) -> tuple[object, ...]:
    """It goes by what is being judged, since the file may have been saved again."""
    file = search.plan.file
    with suppress(CompileError):
        program = search.judge.prepare()
        return stage, program.source or file.read_bytes(), program.build_key
    return (stage,)


def recall(search: Search, memory: Memory, stage: str) -> Found | None:
    """Try the input on which this very file once failed, or else the last on which any did."""
    of_this_file = memory.load(entry_of_this_file(search, stage))
    if not (remembered := of_this_file or memory.load(stage)):
        return None
    drawn, attempt = remembered
    is_beyond = attempt.trial.answer is None
    is_checked = not is_beyond or search.judge.checker.works_alone
    supplied = Supplied(drawn, drawn.as_case(), attempt.trial, is_beyond, is_checked)
    uncounted = Search(search.judge, search.plan)
    uncounted.try_alone(supplied)
    if uncounted.found:
        return uncounted.found._replace(is_new=False)
    if of_this_file and attempt.verdict is not Verdict.RE:  # is its old output still wrong?
        attempt = uncounted.screen.check_afresh(supplied, attempt._replace(finding=None))
    return Found(drawn, attempt, repeats=False) if of_this_file and attempt.finding else None


def conclude(search: Search, found: Found, memory: Memory, stage: str) -> Failure:
    judge, drawn, attempt = search.judge, found.drawn, found.cause
    if isinstance(attempt, CaseResult):
        return Failure(attempt, drawn if drawn.text else None)
    remarks, seed_repeats = list[str](), found.repeats and found.is_new
    remember(search, memory, stage, drawn, attempt)  # in case the shrinking is cut short
    if seed_repeats and Shrinker.is_worth_trying(drawn, attempt):
        with copy.copy(judge) as spare_judge:  # Ctrl-C may leave it in the middle of a run
            shrinker = Shrinker(spare_judge, search.plan, drawn, attempt)
            remarks = shrinker.run()
        drawn, attempt, seed_repeats = shrinker.drawn, shrinker.attempt, shrinker.seed_repeats
        search.outcome.was_interrupted = shrinker.was_interrupted
        remember(search, memory, stage, drawn, attempt)
    remarks += [] if found.repeats else [BY_CHANCE]
    if attempt.verdict is Verdict.WA and drawn.step:
        cause = judge.ask_sanitizers(attempt)
        remarks += [f"A likely cause: {cause.message}"] if cause and cause.source_line else []
    name, trial = drawn.as_case().name, attempt.trial
    result = explain(judge, attempt)._replace(name=name).with_remarks(*remarks)
    failure = Failure(result, drawn._replace(text=trial.case.input), None, seed_repeats)
    if attempt.finding and attempt.verdict is Verdict.JE:
        return failure._replace(is_unvouched=attempt.finding.cause == UNVOUCHED)
    case = trial.case._replace(name=name, answer=trial.answer_file())
    return failure._replace(case=case) if found.repeats else failure


def remember(search: Search, memory: Memory, stage: str, drawn: Drawn, attempt: Attempt) -> None:
    memory.store(stage, (drawn, attempt))
    if attempt.verdict in LASTING:
        memory.store(entry_of_this_file(search, stage), (drawn, attempt))
