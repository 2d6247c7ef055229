"""The plugin behind `make test`. It shows each problem's checks, and ends with the answers."""

from argparse import Namespace
from pathlib import Path

import pytest

from judge_io.commands.options import open_judge, problem_and_file
from judge_io.commands.readiness import check_readiness
from judge_io.problems.problem import Problem
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside
from judge_io.results import Answer, JudgeError, Readiness, UsageError
from tests.project import FOLDERS, problem_of

ANSWERS = pytest.StashKey[dict]()  # the file and its Readiness, by the problem's ID
NOT_JUDGED = Readiness(Answer.NOT_KNOWN, "it was not judged")


class Submission(pytest.Item):
    """The three checks on one file. `words` are the PROBLEM and FILE that `copy` would take."""

    def __init__(self, *, words, **named):
        super().__init__(**named)
        self.words = words
        self.add_marker(pytest.mark.timeout(0))  # a busy machine must fail no file

    def runtest(self):
        answers = self.config.stash[ANSWERS]
        file, _ = answers[self.name]
        print_aside("")
        notices.print_watched(self.name, file)
        try:
            with open_judge(*problem_and_file(self.words), self.words) as judge:
                readiness = check_readiness(judge, self.words)
        except (JudgeError, UsageError) as error:
            readiness = Readiness(Answer.NOT_READY, str(error))
        answers[self.name] = file, readiness


def pytest_addoption(parser):
    parser.addoption("--problem", metavar="ID", help="check only this problem")
    parser.addoption("--file", metavar="PATH", type=Path, help="check it, and not the submission")


def chosen(config):
    """For each file that is to be checked: its problem's ID, its path, and the words for it."""
    name, file = config.getoption("problem"), config.getoption("file")
    if file and not name:
        return [(file.stem, file, Namespace(problem=str(file), file=None))]
    folders = [folder for folder in FOLDERS if name in (None, folder.name)]
    if not folders:
        known = ", ".join(folder.name for folder in FOLDERS)
        raise pytest.UsageError(f"no problem {name!r}; the problems are {known}")
    return [
        (each.id, file or each.submission, Namespace(problem=each.id, file=file))
        for each in (Problem(folder.name, folder) for folder in folders)
    ]


def pytest_configure(config):
    config.stash[ANSWERS] = {name: (file, NOT_JUDGED) for name, file, _ in chosen(config)}


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(session, config, items):
    """Each problem's three checks come first, and then the other tests that bear on it."""
    others = [] if config.getoption("file") else list(items)
    items.clear()
    for name, _, words in chosen(config):
        items.append(Submission.from_parent(session, name=name, words=words))
        items += [item for item in others if problem_of(item) == name]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    name = item.name if isinstance(item, Submission) else problem_of(item)
    file, readiness = item.config.stash[ANSWERS][name]
    if report.failed and readiness.answer is not Answer.NOT_READY:
        cause = str(call.excinfo.value).partition("\n")[0]
        reason = f"{item.path.name} failed, as shown above: {cause}"
        item.config.stash[ANSWERS][name] = file, Readiness(Answer.NOT_READY, reason)
    return report


def pytest_report_teststatus(report):
    """Print no dots."""
    return report.outcome if report.failed else "", "", ""


def pytest_sessionfinish(session):
    answers = [readiness.answer for _, readiness in session.config.stash[ANSWERS].values()]
    if Answer.NOT_READY in answers:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_unconfigure(config):
    """This comes after pytest's own report, so the answers are the last thing on the screen."""
    print(flush=True)
    answers = config.stash.get(ANSWERS, {}).values()
    for file, readiness in sorted(answers, key=lambda each: list(Answer).index(each[1].answer)):
        notices.print_readiness(file, readiness)
