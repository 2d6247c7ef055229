"""`copy`: find out if a file is ready to submit, as `make test` does too, and hand it over."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import NamedTuple

from judge_io.commands.options import (
    add_file,
    add_problem,
    command_on,
    open_judge,
    problem_and_file,
)
from judge_io.commands.run import judge_cases
from judge_io.judge import Judge
from judge_io.problems.problem import SOURCE_SUFFIXES
from judge_io.programs.compiling import COMPILERS
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside, progress_bar, short_path
from judge_io.reporting.verdicts import Table
from judge_io.results import Report, StressResult, UsageError, Verdict
from judge_io.stress.generator import default_source
from judge_io.stress.screen import Plan
from judge_io.stress.session import SHORT_BUDGET, how_to_settle, stress
from judge_io.text import counted

SUMMARY = "judge a file and, if it passes, copy it"
EXAMPLE = "lintcode1749"
READY, NOT_KNOWN, NOT_READY = "ready to submit", "not known to be ready", "NOT ready to submit"


class Readiness(NamedTuple):
    answer: str  # READY, NOT_KNOWN or NOT_READY
    reason: str
    verdict: Verdict = Verdict.AC  # it is another only where something failed for certain

    def __str__(self) -> str:
        return f"{self.answer}: {self.reason}"


def check_readiness(judge: Judge, file: Path) -> Readiness:
    """Judge the cases, then generated inputs. Details go to standard error. Nothing is saved."""
    readiness = try_everything(judge, file)
    if readiness.answer == READY and judge.kind.blind_spot:
        return Readiness(NOT_KNOWN, f"all passed, but {judge.kind.blind_spot}. Test that by hand")
    return readiness


def try_everything(judge: Judge, file: Path) -> Readiness:
    cases = judge.problem.cases()
    report = Report(judge.subject(file), [], len(cases))
    table = Table(report, [case.name for case in cases], judge.problem.time_limit, stderr=True)
    table.print_as_judged(judge_cases(judge, file, cases, Namespace()))
    if report.verdict is not Verdict.AC:
        failure = next(case for case in report.cases if case.verdict is report.verdict)
        return Readiness(NOT_READY, f"{failure.verdict} on {failure.name}", report.verdict)
    cases_passed = f"{counted(len(cases), 'case')} passed"
    source = default_source(judge)
    if not source or (source.is_draft and not judge.can_check(file)):
        advice = what_to_add(judge, file, has_generator=bool(source))
        return Readiness(READY, f"{cases_passed}, and nothing else could be tried. {advice}")
    with progress_bar() as show_progress:
        result = stress(judge, Plan(file, source), 0, SHORT_BUDGET, show_progress)
    if result.was_interrupted:
        raise KeyboardInterrupt
    if result.failure or result.doubtful_failure:
        notices.print_failures(result, command_to_repeat(judge, file, result), stderr=True)
    if result.failure and source.is_draft:  # its input may be illegal
        doubt = f"a drafted input got {result.verdict}, as shown above. {how_to_settle(judge)}"
        return Readiness(NOT_KNOWN, f"{cases_passed}, but {doubt}")
    if result.failure:
        failure_shown = f"a generated input got {result.verdict}, as shown above"
        return Readiness(NOT_READY, f"{cases_passed}, but {failure_shown}", result.verdict)
    if result.doubts:
        return Readiness(NOT_KNOWN, f"{cases_passed}, but {'; and '.join(result.doubts)}")
    reason = f"{cases_passed}; {notices.tally(result)}"
    if source.is_draft:
        advice = what_to_add(judge, file, has_generator=False)
        reason += f". They were drafted, so none was of full size. {advice}"
    elif not result.is_checked:
        reason += f". {notices.how_to_check(judge.problem)}"
    return Readiness(READY, reason)


def what_to_add(judge: Judge, file: Path, has_generator: bool) -> str:
    wanted = []
    if not has_generator:
        wanted.append(f"generate in {notices.place_for_generate(judge.problem.rules_file)}")
    if not judge.can_check(file):
        wanted.append(f"a brute force in solutions/reference/{judge.problem.id}.py")
    return f"To try more, write {' and '.join(wanted)}"


def command_to_repeat(judge: Judge, file: Path, result: StressResult) -> str:
    seeds = ["--seed", str(result.seed), "--count", "1"]
    if not result.seed_repeats and not result.is_full_size:
        seeds = ["--seed", "0"]
    return command_on("stress", judge.problem, file, seeds, Namespace())


def add_options(parser: ArgumentParser) -> None:
    add_problem(parser)
    add_file(parser)


def main(options: Namespace) -> Verdict:
    problem, file = problem_and_file(options)
    if file.suffix not in SOURCE_SUFFIXES:
        raise UsageError(f"{file} is not Python, C++ or C source, so it cannot be submitted")
    with open_judge(problem, options) as judge:
        readiness = check_readiness(judge, file)
        if readiness.verdict is not Verdict.AC:
            print_aside(f"Nothing was copied.\n{short_path(file)}: {readiness}")
            return readiness.verdict
        notices.hand_over(file, judge.prepare(file).source)
    compiler = COMPILERS.get(file.suffix)
    language = problem.profile.compiled_languages[compiler] if compiler else problem.language
    notices.print_where_to_submit(problem.title or problem.id, problem.url, language)
    print_aside(f"{short_path(file)}: {readiness}")
    return Verdict.AC
