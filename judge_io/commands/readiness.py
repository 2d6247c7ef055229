"""Is a file ready to submit? `copy`, `watch` and `make test` all ask here."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from judge_io.commands.options import command_on
from judge_io.commands.run import judge_cases
from judge_io.judge import Judge
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.reporting import notices
from judge_io.reporting.terminal import progress_bar
from judge_io.results import (
    Answer,
    CaseResult,
    Check,
    FullSize,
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

SMALLEST_LIKELY_SHARE = 0.1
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
    return Readiness(Answer.READY, checks[-1].reason or "all three checks passed")


def check_readiness(judge: Judge, file: Path, options: Namespace) -> Readiness:
    """Make the three checks, and show each on standard error as it ends. Nothing is saved."""
    maker, checks = Checks(judge, file, options), list[Check]()
    for name, make in zip(NAMES, (maker.cases, maker.small, maker.full_size), strict=True):
        try:
            has_failed = any(check.status is Status.FAILED for check in checks)
            checks.append(
                Check(Status.NOT_RUN, "an earlier check failed") if has_failed else make()
            )
        except (JudgeError, UsageError) as error:
            checks.append(failed([CaseResult(name, Verdict.JE, str(error))]))
        notices.print_check(name, checks[-1])
    return decide(checks)


def failed(failures: Sequence[CaseResult], repeat: str = "") -> Check:
    verdict = overall(each.verdict for each in failures)
    first = next(each for each in failures if each.verdict is verdict)
    if verdict is Verdict.JE:  # its message names the tool or the file that is at fault
        reason = clip(first.message.partition("\n")[0], 300)
        return Check(Status.FAILED, "it could not be judged", reason, verdict, failures)
    return Check(Status.FAILED, f"{verdict} on {first.name}", "", verdict, failures, repeat)


def next_step(problem: Problem, needs_generate: bool, needs_reference: bool) -> str:
    if not problem.folder:
        return "next, make it a problem with judge-io new, and write its generate and its reference"
    steps = [f"write {notices.generate_in(problem)}"] if needs_generate else []
    steps += [notices.how_to_check(problem)] if needs_reference else []
    return f"next, {', and '.join(steps)}"


def doubt_of_the_whole(result: FullSize, problem: Problem) -> str:
    """Where only a share of the largest input was tried, might all of it pass a limit?"""
    if result.share == 1:
        return ""
    # No judge's file is vastly larger than ours, whatever the statement's limits multiply to.
    growth = 1 / result.share if result.share >= SMALLEST_LIKELY_SHARE else 2
    seconds, memory_mb = growth * max(result.seconds), growth * result.memory_mb
    if seconds <= problem.time_limit and memory_mb <= problem.memory_limit:
        return ""
    guess = f"an input with more cases may take {seconds:.1f} s, or up to {memory_mb:.0f} MB"
    return f"{guess}. Improve that, or try such an input with run --input"


class Checks:
    """The three checks of one file."""

    def __init__(self, judge: Judge, file: Path, options: Namespace) -> None:
        self._judge, self._problem, self._file, self._options = judge, judge.problem, file, options

    @cached_property
    def _source(self) -> Source | None:
        return default_source(self._judge)

    def cases(self) -> Check:
        cases = self._problem.cases()
        results = list(judge_cases(self._judge, self._file, cases, self._options))
        if failures := [each for each in results if each.verdict is not Verdict.AC]:
            return failed(failures)
        slowest = max(each.usage.cpu_seconds for each in results if each.usage)
        summary = f"{counted(len(cases), 'case')}, {notices.margin(slowest, self._problem)}"
        if doubt := next((each.doubt for each in results if each.doubt), None):
            return Check(Status.DOUBT, "it passes without reading its input", doubt)
        if blind_spot := self._judge.kind.blind_spot:
            return Check(Status.DOUBT, summary, f"{blind_spot}. Test that by hand")
        return self._sanitized(cases, "run") or Check(Status.PASSED, summary)

    def small(self) -> Check:
        judge, problem, source = self._judge, self._problem, self._source
        can_check = judge.can_check(self._file)
        if not source or (source.is_draft and not can_check):
            summary = "there is no reference" if source else "there is no generate"
            return Check(Status.NOT_RUN, summary, next_step(problem, not source, not can_check))
        with progress_bar() as show_progress:
            result = stress(judge, Plan(self._file, source), 0, SHORT_BUDGET, show_progress)
        if result.was_interrupted:
            raise KeyboardInterrupt
        if result.failure:
            shown = [notices.with_whole_input(result.failure, result.input)]
            if source.is_draft and (result.verdict is not Verdict.JE or result.skipped):
                doubt = f"a drafted input gets {result.verdict}, if it is legal"
                return Check(Status.DOUBT, doubt, notices.doubt_of(doubt, problem), shown=shown)
            seeds = (str(result.seed), "--count", "1") if result.seed_repeats else ("0",)
            return failed(shown, self._command("stress", "--seed", *seeds))
        if result.doubt:
            shown = [result.doubtful_failure] if result.doubtful_failure else []
            return Check(Status.DOUBT, result.doubt, notices.settling(result, problem), shown=shown)
        inputs = counted(
            result.different, "drafted input" if source.is_draft else "different input"
        )
        if not can_check:
            summary = f"{inputs} ran, but no output was checked"
            return Check(Status.NOT_RUN, summary, next_step(problem, False, True))
        outcome = "agree with the reference" if judge.checker.needs_answer else "pass the checker"
        ending = "; then only repeats" if result.is_exhausted else ""
        ending += f"; {result.skipped:,} were beyond the reference" if result.skipped else ""
        return Check(Status.PASSED, f"{inputs} {outcome}{ending}")

    def full_size(self) -> Check:
        problem, source = self._problem, self._source
        if not source or source.is_draft:
            summary = "a draft does not know the limits" if source else "there is no generate"
            return Check(Status.NOT_RUN, summary, next_step(problem, True, False))
        with progress_bar() as show_progress:
            show_progress(0, "trying the full size")
            result = try_full_size(self._judge, self._file, source, seed=0)
        command = "stress", "--seed", "0", "--count", "1"
        if result.failure:
            return failed([result.failure], self._command(*command))
        if result.doubt:
            return Check(Status.DOUBT, "generate gave no such input", result.doubt)
        if not result.passed:
            advice = f"next, let {notices.generate_in(problem)} draw the input's size with rng.size"
            return Check(Status.NOT_RUN, "generate draws no size", advice)
        if check := self._sanitized(result.passed, *command):
            return check._replace(summary=f"{result.extent}: {check.summary}")
        summary = notices.full_size_tally(result, problem)
        if doubt := doubt_of_the_whole(result, problem):
            return Check(Status.DOUBT, summary, doubt)
        reason = (
            "" if result.checked else "all three checks passed, but no large output was checked"
        )
        return Check(Status.PASSED, summary, reason)

    def _sanitized(self, passed: Iterable[Case | CaseFile], *command: str) -> Check | None:
        """Run C or C++ with the sanitizers. A finding is a doubt: accepted files have some."""
        if not self._judge.builds.prepare(self._file).language.has_sanitizers:
            return None
        for case in passed:
            try:
                finding = self._judge.ask_sanitizers(self._file, self._judge.parse(case))
            except JudgeError as error:
                shown = [CaseResult(case.name, Verdict.JE, str(error))]
                reason = "the sanitizers did not finish: look for overflow and bad indexes by hand"
                return Check(Status.NOT_RUN, "passed, but not the sanitizers", reason, shown=shown)
            if finding:
                cause, line = finding.cause, finding.source_line
                summary = f"{cause} at line {line}" if line else cause
                reason = f"{summary}. That may fail on the judge: mend it"
                shown = [CaseResult(f"{case.name} with sanitizers", Verdict.RE, finding.message)]
                repeat = self._command(*command, "--sanitize")
                return Check(Status.DOUBT, summary, reason, shown=shown, repeat=repeat)
        return None

    def _command(self, name: str, *more: str) -> str:
        return command_on(name, self._problem, self._file, list(more), self._options)
