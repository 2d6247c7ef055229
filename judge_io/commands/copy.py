"""`copy`: judge a file and, if it passes, hand it over for pasting."""

from argparse import ArgumentParser, Namespace

from judge_io.commands.options import (
    add_file,
    add_problem,
    open_judge,
    problem_and_file,
)
from judge_io.commands.readiness import check_readiness
from judge_io.errors import UsageError
from judge_io.problems.problem import SOURCE_SUFFIXES
from judge_io.programs.compiling import COMPILERS
from judge_io.reporting import clipboard
from judge_io.reporting.terminal import print_aside, short
from judge_io.results import Verdict

SUMMARY = "judge a file and, if it passes, copy it"
EXAMPLE = "lintcode1749"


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
            print_aside(f"Nothing was copied.\n{short(file)}: {readiness}")
            return readiness.verdict
        clipboard.hand_over(file, judge.program(file).source)
    compiler = COMPILERS.get(file.suffix)
    language = problem.profile.compiled_languages[compiler] if compiler else problem.language
    clipboard.print_where_to_submit(problem.title or problem.id, problem.url, language)
    print_aside(f"{short(file)}: {readiness}")
    return Verdict.AC
