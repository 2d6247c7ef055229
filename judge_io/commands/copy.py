"""`copy`: find out if a file is ready to submit, and hand it over."""

from argparse import ArgumentParser, Namespace

from judge_io.commands import options as shared
from judge_io.commands.readiness import check_readiness
from judge_io.languages import NO_LANGUAGE, language_of
from judge_io.problems.judges import JudgeProfile
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside
from judge_io.results import UsageError, Verdict

SUMMARY = "check a file and, unless it fails, copy it"
EXAMPLE = "lintcode1749"


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
    shared.add_tools(parser)
    shared.add_judging(parser)


def main(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    if (language := language_of(file)) == NO_LANGUAGE:
        raise UsageError(f"{file} is not Python, C++ or C source, so it cannot be submitted")
    with shared.open_judge(problem, file, options) as judge:
        readiness = check_readiness(judge, options)
        if readiness.verdict is Verdict.AC:
            notices.hand_over(file, judge.prepare().source)
    if readiness.verdict is Verdict.AC:
        profile, setting = problem.profile, problem.language
        if language.compiler:
            setting = profile.compiled_languages.get(language.name, language.name)
        elif problem.python and problem.python not in setting and profile.form:
            setting += f" (in spite of that name, the judge runs Python {problem.python} code)"
        page = "" if problem.url.endswith(".pdf") and profile.form else problem.url
        if address := page or profile.form:
            print_aside(f"Submit {problem.title or problem.id} at {address}")
        if address or profile != JudgeProfile():
            print_aside(f"Choose the language: {setting}")
    else:
        print_aside("Nothing was copied.")
    notices.print_readiness(file, readiness)
    return readiness.verdict
