"""Is a file ready to submit? `copy`, `watch`, `make test` and `stress` make their checks here."""

from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing

from judge_io.commands import checks
from judge_io.commands.options import command_on
from judge_io.commands.run import judge_cases
from judge_io.judge import Judge
from judge_io.languages import language_of
from judge_io.problems.cases import CaseFile
from judge_io.reporting import notices
from judge_io.reporting.terminal import progress_bar
from judge_io.results import CaseResult, Check, JudgeError, Readiness, Status, UsageError, Verdict
from judge_io.stress import driver
from judge_io.stress.outcome import Outcome, Stop, Suspicion

NAMES = ("cases", "small", "full size")


def check_readiness(judge: Judge, options: Namespace) -> Readiness:
    """Make the three checks, and show each on standard error as it ends. Nothing is saved."""
    made = []
    with closing(three_checks(judge, options)) as coming:
        for name in NAMES:
            try:
                check = next(coming, Check(Status.NOT_RUN, "an earlier check failed"))
            except (JudgeError, UsageError) as error:
                check = checks.failed([CaseResult(name, Verdict.JE, str(error))])
            made.append(check)
            notices.print_check(name, check, command_on(judge, check.repeat, options))
    return checks.decide(made)


def three_checks(judge: Judge, options: Namespace) -> Generator[Check, None, None]:
    """Each check in turn, as far as the first that fails."""
    yield (check := check_cases(judge, options))
    if check.status is Status.FAILED:
        return
    source = driver.source_for(judge, getattr(options, "generator", None))
    for check, outcome in generated_checks(judge, source, driver.Request()):
        if outcome.was_interrupted:
            raise KeyboardInterrupt
        yield check


def check_cases(judge: Judge, options: Namespace) -> Check:
    cases, suspicion = judge.problem.cases(), None
    results = list(judge_cases(judge, cases, options))
    if all(each.verdict is Verdict.AC for each in results):
        suspicion = suspicion_on(judge, cases)
    results = driver.with_standing_failures(judge, cases, results)
    return checks.cases_check(results, judge.problem, judge.kind.untestable or "", suspicion)


def generated_checks(
    judge: Judge, source: driver.Source | None, request: driver.Request
) -> Iterator[tuple[Check, Outcome]]:
    """The small check and, unless that fails, the check at full size."""
    tools = checks.Tools(judge.problem, judge.can_check, not judge.checker.needs_answer, source)
    # A draft's input may be illegal, so only `stress` goes on to look for a crash on one.
    if not source or (source.is_draft and not judge.can_check and request.search_from is None):
        nothing = Outcome(Stop.NO_REFERENCE if source else Stop.NO_GENERATOR)
        yield checks.small_check(nothing, tools), nothing
        yield checks.full_size_check(Outcome(Stop.NO_LIMITS), nothing, tools), nothing
        return
    with closing(driver.Driver(judge, source, request)) as engine:
        with progress_bar(judge.problem.id) as show_progress:
            small = engine.small(show_progress)
        yield (check := checks.small_check(small, tools)), small
        if check.status is not Status.FAILED:
            with progress_bar(judge.problem.id) as show_progress:
                large = engine.full_size(show_progress)
            yield checks.full_size_check(large, small, tools, request.ladder_seed), large


def suspicion_on(judge: Judge, cases: list[CaseFile]) -> Suspicion | None:
    if not language_of(judge.file).has_sanitizers:
        return None
    for case in cases:
        attempt = judge.run(judge.parse(case))
        if not attempt.finding and (finding := judge.ask_sanitizers(attempt)):
            return Suspicion(case.name, finding)
    return None
