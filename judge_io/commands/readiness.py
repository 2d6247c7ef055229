"""Is a file ready to submit? `copy`, `watch` and `make test` all make the three checks here."""

from argparse import Namespace
from collections.abc import Iterator

from judge_io.commands import checks
from judge_io.commands.options import command_on
from judge_io.commands.run import judge_cases
from judge_io.judge import Judge
from judge_io.languages import language_of
from judge_io.problems.cases import CaseFile
from judge_io.reporting import notices
from judge_io.reporting.terminal import progress_bar
from judge_io.results import CaseResult, Check, JudgeError, Readiness, Status, UsageError, Verdict
from judge_io.stress import session
from judge_io.stress.failures import BY_CHANCE, LASTING
from judge_io.stress.generator import Source, default_source
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import Outcome, Stop, Suspicion
from judge_io.stress.screen import Plan

NAMES = ("cases", "small", "full size")


def check_readiness(judge: Judge, options: Namespace) -> Readiness:
    """Make the three checks, and show each on standard error as it ends. Nothing is saved."""
    made, coming = list[Check](), three_checks(judge, options)
    for name in NAMES:
        try:
            check = next(coming, Check(Status.NOT_RUN, "an earlier check failed"))
        except (JudgeError, UsageError) as error:
            check = checks.failed([CaseResult(name, Verdict.JE, str(error))])
        made.append(check)
        repeat = check.repeat and command_on(judge, check.repeat, options)
        notices.print_check(name, check, repeat or "")
    return checks.decide(made)


def tools_of(judge: Judge, source: Source | None) -> checks.Tools:
    has_checker, is_draft = not judge.checker.needs_answer, bool(source and source.is_draft)
    return checks.Tools(judge.problem, judge.can_check, has_checker, is_draft)


def three_checks(judge: Judge, options: Namespace) -> Iterator[Check]:
    """Each check in turn, as far as the first that fails."""
    cases = judge.problem.cases()
    results = list(judge_cases(judge, cases, options))
    if any(each.verdict is not Verdict.AC for each in results):
        yield checks.cases_check(results, judge.problem, "", None)
        if wrong := [each for each in results if each.verdict in LASTING]:
            standing = [each.with_remarks(BY_CHANCE) for each in wrong]
            memory_of_cases(judge, cases).store("wrong", standing)
        return
    suspicion = suspicion_on(judge, cases)
    results += memory_of_cases(judge, cases).load("wrong") or []
    check = checks.cases_check(results, judge.problem, judge.kind.blind_spot or "", suspicion)
    yield check
    if check.status is Status.FAILED:
        return
    source = default_source(judge)
    tools = tools_of(judge, source)
    small = Outcome(Stop.NO_REFERENCE if source else Stop.NO_GENERATOR)
    top = Outcome(Stop.NO_LIMITS)
    climb = source and session.Climb(judge, Plan(judge.file, source, asks_sanitizers=not suspicion))
    if climb and (tools.can_check or not tools.is_draft):
        with progress_bar() as show_progress:
            small = uninterrupted(climb.small(0, session.STEADY, show_progress))
    yield (check := checks.small_check(small, tools))
    if check.status is Status.FAILED:
        return
    if climb:
        with progress_bar() as show_progress:
            top = uninterrupted(climb.ladder(0, show_progress))
    yield checks.full_size_check(top, small, tools)


def uninterrupted(outcome: Outcome) -> Outcome:
    if outcome.was_interrupted:
        raise KeyboardInterrupt
    return outcome


def suspicion_on(judge: Judge, cases: list[CaseFile]) -> Suspicion | None:
    for case in cases if language_of(judge.file).has_sanitizers else ():
        attempt = judge.run(judge.parse(case))
        if not attempt.finding and (finding := judge.ask_sanitizers(attempt)):
            return Suspicion(case.name, finding)
    return None


def memory_of_cases(judge: Judge, cases: list[CaseFile]) -> Memory:
    """A wrong answer may come by chance, so it stands until the file or the problem changes.

    Not where a checker program or a reference has a part, as what those read here is not logged.
    """
    paths = [path for case in cases for path in (case.path, case.answer_path) if path]
    is_known = not judge.problem.checker and len(paths) == 2 * len(cases)
    program = judge.prepare()
    subject = program.source, program.build_key, paths
    return Memory(judge, subject if is_known and program.source else None, files=paths)
