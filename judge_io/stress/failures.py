"""What becomes of a failure: it is shrunk, explained and remembered, and tried first next time."""

import copy
from contextlib import suppress

from judge_io.explain import explain
from judge_io.judge import UNVOUCHED, Attempt
from judge_io.results import CaseResult, CompileError, Verdict
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import Failure
from judge_io.stress.policy import Drawn
from judge_io.stress.screen import DOES_NOT_REPEAT, Supplied
from judge_io.stress.search import Found, Search
from judge_io.stress.shrinking import Shrinker

LASTING = (Verdict.WA, Verdict.PE, Verdict.RE)  # unlike a time, these do not vary with the load


def entry_of_this_file(search: Search, stage: str) -> tuple[str, bytes]:
    """It goes by what is being judged, since the file may have been saved again."""
    file = search.plan.file
    with suppress(CompileError):
        return stage, search.judge.builds.prepare(file).source or file.read_bytes()
    return stage, b""


def recall(search: Search, memory: Memory, stage: str) -> Found | None:
    """Try the input on which this very file once failed, or else the last on which any did."""
    own = memory.load(entry_of_this_file(search, stage))
    if not (last := own or memory.load(stage)):
        return None
    drawn, attempt = last
    is_checked = attempt.trial.answer is not None or search.judge.checker.works_alone
    supplied = Supplied(drawn, drawn.as_case(), attempt.trial, is_checked=is_checked)
    supplied.is_beyond = attempt.trial.answer is None
    spare = Search(search.judge, search.plan)  # so that it is not counted
    spare.try_alone(supplied)
    if spare.found or not own:
        return spare.found and spare.found._replace(is_new=False)
    if attempt.verdict is not Verdict.RE:
        attempt = spare.screen.check_afresh(supplied, attempt._replace(finding=None))
    if not (finding := attempt.finding):
        return None
    message = finding.message.removesuffix(DOES_NOT_REPEAT) + DOES_NOT_REPEAT
    return Found(drawn, attempt._replace(finding=finding._replace(message=message)), repeats=False)


def conclude(search: Search, found: Found, memory: Memory, stage: str) -> Failure:
    judge, file, drawn, attempt = search.judge, search.plan.file, found.drawn, found.cause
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
    if attempt.verdict is Verdict.WA and drawn.step:
        cause = judge.ask_sanitizers(file, attempt)
        remarks += [f"A likely cause: {cause.message}"] if cause and cause.source_line else []
    name, trial = drawn.as_case().name, attempt.trial
    result = explain(judge, file, attempt)._replace(name=name).with_remarks(*remarks)
    failure = Failure(result, drawn._replace(text=trial.case.input), None, seed_repeats)
    if attempt.finding and attempt.verdict is Verdict.JE:
        return failure._replace(is_unvouched=attempt.finding.cause == UNVOUCHED)
    case = trial.case._replace(name=name, answer=trial.answer_file())
    return failure._replace(case=case) if found.repeats else failure


def remember(search: Search, memory: Memory, stage: str, drawn: Drawn, attempt: Attempt) -> None:
    memory.store(stage, (drawn, attempt))
    if attempt.verdict in LASTING:
        memory.store(entry_of_this_file(search, stage), (drawn, attempt))
