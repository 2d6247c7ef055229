"""`copy`: judge a file and, if it passes, hand it over for pasting."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge_io.commands.options import (
    add_file,
    add_problem,
    command_on,
    open_judge,
    problem_and_file,
)
from judge_io.commands.run import judge_cases
from judge_io.errors import UsageError
from judge_io.judge import Judge
from judge_io.problems.cases import find_cases
from judge_io.problems.finding import case_folders
from judge_io.problems.problem import SOURCE_SUFFIXES
from judge_io.programs.compiling import COMPILERS
from judge_io.reporting import clipboard, stresses
from judge_io.reporting.terminal import print_aside
from judge_io.reporting.verdicts import TableReporter
from judge_io.results import Verdict
from judge_io.stressing.readiness import short_stress

SUMMARY = "judge a file and, if it passes, copy it"
EXAMPLE = "lintcode1749"


def add_options(parser: ArgumentParser) -> None:
    add_problem(parser)
    add_file(parser)


def try_beyond_the_cases(judge: Judge, file: Path) -> tuple[Verdict, str]:
    """The verdict, and what a pass rests on. A failure is printed."""
    result = short_stress(judge, file)
    if result and result.failure:
        again = ["--seed", str(result.seed), "--count", "1"]
        repeat = command_on("stress", judge.problem, file, again, Namespace())
        stresses.print_result(result, repeat, stderr=True)
        return result.verdict, ""
    return Verdict.AC, stresses.beyond_the_cases(judge.problem, result)


def main(options: Namespace) -> Verdict:
    problem, file = problem_and_file(options)
    if file.suffix not in SOURCE_SUFFIXES:
        raise UsageError(f"{file} is not Python, C++ or C source, so it cannot be submitted")
    with open_judge(problem, options) as judge:
        cases = find_cases(case_folders(problem, file))
        verdict = judge_cases(judge, file, cases, TableReporter(stderr=True), options).verdict
        if verdict is Verdict.AC:
            verdict, basis = try_beyond_the_cases(judge, file)
        if verdict is not Verdict.AC:
            print_aside("Nothing was copied.")
            return verdict
        clipboard.hand_over(file, judge.program(file).source)
    compiler = COMPILERS.get(file.suffix)
    language = problem.profile.compiled_languages[compiler] if compiler else problem.language
    clipboard.print_where_to_submit(problem.title or problem.id, problem.url, language)
    print_aside(f"Ready to submit: all {len(cases)} cases passed; {basis}")
    return verdict
