"""Is a file ready to submit? `copy`, `watch` and `make test` all ask here."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from judge_io.commands.options import command_on
from judge_io.commands.run import judge_cases
from judge_io.judge import Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.programs.compiling import COMPILERS
from judge_io.reporting import notices
from judge_io.reporting.terminal import progress_bar
from judge_io.results import (
    Answer,
    CaseResult,
    Check,
    JudgeError,
    Readiness,
    Status,
    UsageError,
    Verdict,
    overall,
)
from judge_io.stress.full_size import try_full_size
from judge_io.stress.generator import Source, default_source
from judge_io.stress.screen import Plan
from judge_io.stress.session import SHORT_BUDGET, stress
from judge_io.text import clip, counted

NAMES = ("cases", "small", "full size")
ANSWERS = {  # the gravest first
    Status.FAILED: Answer.NOT_READY,
    Status.DOUBT: Answer.NOT_KNOWN,
    Status.NOT_RUN: Answer.SO_FAR,
}


def decide(checks: Sequence[Check]) -> Readiness:
    """The gravest status gives the answer, and the first check that has it gives the reason."""
    for status, answer in ANSWERS.items():
        if check := next((each for each in checks if each.status is status), None):
            return Readiness(answer, check.reason or check.summary, check.verdict)
    return Readiness(Answer.READY, "all three checks passed")


def check_readiness(judge: Judge, file: Path) -> Readiness:
    """Make the three checks, and show each on standard error as it ends. Nothing is saved."""
    checks, made = [], make_checks(judge, file)
    for name in NAMES:
        try:
            check = next(made, Check(Status.NOT_RUN, "an earlier check failed"))
        except (JudgeError, UsageError) as error:
            check = failed([CaseResult(name, Verdict.JE, str(error))])
        notices.print_check(name, check)
        checks.append(check)
    return decide(checks)


def make_checks(judge: Judge, file: Path) -> Iterator[Check]:
    """Yield the checks in turn, as far as the first that fails."""
    yield (cases := check_cases(judge, file))
    if cases.status is Status.FAILED:
        return
    source = default_source(judge)
    yield (small := check_small_inputs(judge, file, source))
    if small.status is not Status.FAILED:
        yield check_full_size(judge, file, source)


def failed(failures: Sequence[CaseResult], repeat: str = "") -> Check:
    verdict = overall(each.verdict for each in failures)
    first = next(each for each in failures if each.verdict is verdict)
    summary = reason = f"{verdict} on {first.name}"
    if verdict is Verdict.JE:  # its message names the tool or the file that is at fault
        summary, reason = "it could not be judged", clip(first.message.partition("\n")[0], 300)
    return Check(Status.FAILED, summary, reason, verdict, failures, repeat)


def check_cases(judge: Judge, file: Path) -> Check:
    cases = judge.problem.cases()
    results = list(judge_cases(judge, file, cases, Namespace()))
    if failures := [each for each in results if each.verdict is not Verdict.AC]:
        return failed(failures)
    slowest = max(each.usage.cpu_seconds for each in results if each.usage)
    summary = f"{counted(len(cases), 'case')}, {notices.margin(slowest, judge.problem)}"
    if doubt := next((each.doubt for each in results if each.doubt), None):
        return Check(Status.DOUBT, "it passes without reading its input", doubt)
    if judge.kind.blind_spot:
        return Check(Status.DOUBT, summary, f"{judge.kind.blind_spot}. Test that by hand")
    return sanitized(judge, file, cases, ["run"]) or Check(Status.PASSED, summary)


def check_small_inputs(judge: Judge, file: Path, source: Source | None) -> Check:
    problem = judge.problem
    if not source or (source.is_draft and not judge.can_check(file)):
        wanted = [] if source else [f"write {notices.generate_in(problem)}"]
        wanted += [] if judge.can_check(file) else [notices.how_to_check(problem)]
        summary = "there is no reference" if source else "there is no generate"
        return Check(Status.NOT_RUN, summary, f"next, {', and '.join(wanted)}")
    with progress_bar() as show_progress:
        result = stress(judge, Plan(file, source), 0, SHORT_BUDGET, show_progress)
    if result.was_interrupted:
        raise KeyboardInterrupt
    if failure := result.failure:
        seeds = ["--seed", str(result.seed), "--count", "1"] if result.seed_repeats else []
        repeat = command_on("stress", problem, file, seeds or ["--seed", "0"], Namespace())
        shown = [notices.with_whole_input(failure, result.input)]
        if not source.is_draft or (result.verdict is Verdict.JE and not result.skipped):
            return failed(shown, "" if result.verdict is Verdict.JE else repeat)
        doubt = f"a drafted input gets {result.verdict}, if it is legal"
        return Check(Status.DOUBT, doubt, notices.doubt_of(doubt, problem), shown=shown)
    if result.doubt:
        shown = [result.doubtful_failure] if result.doubtful_failure else []
        return Check(Status.DOUBT, result.doubt, notices.settling(result, problem), shown=shown)
    inputs = counted(result.different, "drafted input" if source.is_draft else "different input")
    if not result.is_checked:
        summary = f"{inputs} ran, but no output was checked"
        return Check(Status.NOT_RUN, summary, f"next, {notices.how_to_check(problem)}")
    outcome = "agree with the reference" if judge.checker.needs_answer else "pass the checker"
    ending = "; then only repeats" if result.is_exhausted else ""
    return Check(Status.PASSED, f"{inputs} {outcome}{ending}")


def check_full_size(judge: Judge, file: Path, source: Source | None) -> Check:
    problem, generate = judge.problem, notices.generate_in(judge.problem)
    if not source or source.is_draft:
        summary = "a draft does not know the limits" if source else "there is no generate"
        return Check(Status.NOT_RUN, summary, f"next, write {generate}")
    with progress_bar() as show_progress:
        show_progress(0, "trying the full size")
        result = try_full_size(judge, file, source, seed=0)
    command = ["stress", "--seed", "0", "--count", "1"]
    if result.failure:
        repeat = command_on(command[0], problem, file, command[1:], Namespace())
        return failed([result.failure], repeat if result.case else "")
    if result.doubt:
        return Check(Status.DOUBT, "generate gave no such input", result.doubt)
    if not result.passed:
        advice = f"next, let {generate} draw the input's size with rng.size"
        return Check(Status.NOT_RUN, "generate draws no size", advice)
    if check := sanitized(judge, file, result.passed, command):
        return check._replace(summary=f"{result.extent}: {check.summary}")
    return Check(Status.PASSED, notices.full_size_tally(result, problem))


def sanitized(
    judge: Judge, file: Path, passed: Iterable[Case | CaseFile], command: list[str]
) -> Check | None:
    """Run C or C++ again with the sanitizers. A finding is a doubt: accepted files have some."""
    for case in passed if file.suffix in COMPILERS else ():
        try:
            finding = judge.ask_sanitizers(file, judge.parse(case))
        except JudgeError as error:
            shown = [CaseResult(case.name, Verdict.JE, str(error))]
            reason = "the sanitizers did not finish: look for overflow and bad indexes by hand"
            return Check(Status.NOT_RUN, "passed, but not the sanitizers", reason, shown=shown)
        if finding:
            cause = clip(finding.message.partition(", at ")[0].partition(":")[0], 50)
            line = finding.site.rpartition(", ")[2]
            summary = f"{cause} at {line}" if line else cause
            more = [*command[1:], "--sanitize"]
            repeat = command_on(command[0], judge.problem, file, more, Namespace())
            reason = f"{summary}. The judge may let that pass, but mend it to be sure"
            shown = [CaseResult(f"{case.name} with sanitizers", Verdict.RE, finding.message)]
            return Check(Status.DOUBT, summary, reason, shown=shown, repeat=repeat)
    return None
