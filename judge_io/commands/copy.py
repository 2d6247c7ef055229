"""`copy`: find out if a file is ready to submit, and hand it over."""

from argparse import ArgumentParser, Namespace

from judge_io.commands import options as shared
from judge_io.commands.readiness import check_readiness
from judge_io.languages import NO_LANGUAGE, language_of
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside
from judge_io.results import UsageError, Verdict

SUMMARY = "check a file and, unless it fails, copy it"
EXAMPLE = "lintcode1749"


def add_options(parser: ArgumentParser) -> None:
    shared.add_problem(parser)
    shared.add_file(parser)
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
        page = "" if problem.url.endswith(".pdf") and profile.form else problem.url
        notices.print_where_to_submit(problem.title or problem.id, page or profile.form, setting)
    else:
        print_aside("Nothing was copied.")
    notices.print_readiness(file, readiness)
    return readiness.verdict
