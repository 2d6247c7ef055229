"""`watch`: whenever a problem's file is saved, make the checks that `copy` makes."""

import os
import pickle
import re
import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from judge_io import cli
from judge_io.commands import options as shared
from judge_io.commands.readiness import check_readiness
from judge_io.languages import BY_SUFFIX
from judge_io.problems.nearby import CASE_FOLDERS
from judge_io.problems.problem import Problem, known_problems, load_problem
from judge_io.reporting import notices
from judge_io.results import JudgeError, UsageError, Verdict
from judge_io.running.child_process import exit_when_asked, read_message, start_module
from judge_io.stress.driver import command_in
from judge_io.text import as_text

SUMMARY = "check a file again whenever it is saved"
EXAMPLE = "uva10181 mine.py"
RULES_SUFFIXES = (*BY_SUFFIX, ".h", ".hpp", ".toml")
MAX_MODULES = 200  # watched in one package. Each adds to the cost of every scan.
QUIET_MS = 30  # the wait after a save. With less, an editor may still be writing the file.
# With no event, the files are scanned once in SCAN_SECONDS, or less often if the scans would take
# over IDLE_SHARE of a core.
SCAN_SECONDS = 1
IDLE_SHARE = 0.007
Watched = tuple[str, Path]  # a problem's ID, and the file to check
# Each file's mtime, inode and ctime. The last two change when a file is moved or copied into place.
Stamps = dict[Path, tuple[int, int, int]]


def add_options(parser: ArgumentParser) -> None:
    meaning = "its ID (default: whichever is saved), or leave it out if FILE has no problem folder"
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help=meaning)
    shared.add_file(parser)
    shared.add_tools(parser)
    shared.add_judging(parser)


def problems_of(options: Namespace) -> list[Problem]:
    """The problems to watch. Their settings are not read, as a problem.toml may be half written."""
    if not shared.names_a_file(options):
        return [Problem(folder.name, folder) for folder in shared.chosen_folders(options)]
    file = Path(options.problem)
    return [Problem(file.stem, known_problems().get(file.stem), lone_file=file)]


def stamps_of(paths: list[Path]) -> Stamps:
    stats = ((path, path.stat()) for path in paths if path.is_file())
    return {path: (stat.st_mtime_ns, stat.st_ino, stat.st_ctime_ns) for path, stat in stats}


def named_by(tool: Path) -> Iterator[Path]:
    """The nearby files that a source mentions, as in an import, an #include or a call of open."""
    starts = {name.partition(".")[0] for name in os.listdir(tool.parent)} - {""}
    for word in set(re.findall(r"[\w./-]+", as_text(tool.read_bytes()))):
        bare = word.lstrip("./")  # as in ./data.txt, or `from .helper import`
        first = re.split(r"[./]", bare)[0]
        if first in starts:  # a package's modules import each other in too many ways to follow
            yield from islice((tool.parent / first).glob("**/[!.]*.py"), MAX_MODULES)
        if word.startswith("../") or first in starts:
            path = tool.parent / word
            candidates = [path, tool.parent / f"{bare.replace('.', '/')}.py"]
            if path.name != ".." and os.path.isdir(path):
                candidates += path.glob("[!.]*.*")
            yield from filter(os.path.isfile, candidates)


def with_dependencies(tools: list[Path]) -> list[Path]:
    """The tools, the files that they mention, the files that those mention, and so on."""
    found = [tool.resolve() for tool in tools if tool.is_file()]
    for tool in found:  # the list grows during the loop
        if tool.suffix in RULES_SUFFIXES:
            found += {path.resolve() for path in named_by(tool)} - set(found)
    return found


def scan(problem: Problem, chosen: Path | None, tools: Sequence[Path] = ()) -> tuple[Path, Stamps]:
    """The file to check, and the stamps of every file that the result of the check depends on."""
    given = chosen or problem.lone_file
    files = [given] if given else problem.submissions
    solutions = stamps_of(files)
    others = [*problem.all_references, *tools]
    others += with_dependencies([*others, *filter(None, [problem.rules_file])])
    with suppress(JudgeError):  # the check will say what is wrong
        if folder := problem.folder:
            others += [path for path in folder.glob("[!.]*") if path.suffix in RULES_SUFFIXES]
            others += filter(None, [load_problem(folder).checker])
        for case in problem.own_cases():
            others += filter(None, [case.path, case.answer_path])
    saved_last = max(solutions, key=solutions.__getitem__, default=files[0])
    return saved_last, solutions | stamps_of(others)


def folders_of(problem: Problem, files: list[Path]) -> set[Path]:
    """The folders that hold a problem's files, or in which a new one may be saved."""
    folders = {Path.cwd(), *(file.resolve().parent for file in files)}
    folders |= {problem.root / name for name in ("fixtures", "solutions", "solutions/reference")}
    trees = [problem.folder]
    if problem.lone_file:
        trees += map(problem.lone_file.with_name, CASE_FOLDERS)
    for tree in filter(None, trees):
        folders |= {Path(folder) for folder, _, _ in os.walk(tree)}
    return set(filter(Path.is_dir, folders))


def scan_all(options: Namespace) -> tuple[dict[Watched, Stamps], set[Path]]:
    """The stamps for each problem and its file, and the folders to watch."""
    found = {}
    folders = set()
    tools = [options.reference] if options.reference else []
    if options.generator:
        tools.append(Path(command_in(options.generator)[0]))
    for problem in problems_of(options):
        file, found_stamps = scan(problem, options.file, tools)
        found[problem.id, file] = found_stamps
        folders |= folders_of(problem, [file, *found_stamps])
    return found, folders


def wait_for_an_event(folders: set[Path], seconds: float) -> None:
    """Wait until a folder changes, or the time is up.

    An event only brings the next scan forward, since events can be lost, as they are on WSL.
    """
    from watchfiles import watch

    events = watch(
        *folders,
        watch_filter=None,
        recursive=False,  # a lone file may lie at the top of a huge tree
        step=QUIET_MS,
        rust_timeout=round(1000 * seconds),
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    try:
        next(events)
    except (OSError, RuntimeError, ValueError, TypeError):  # a folder has moved, or is not UTF-8
        time.sleep(SCAN_SECONDS / 4)


def saves(options: Namespace) -> Iterator[list[Watched]]:
    """Yield the file that was saved last. Then yield each new batch of saves, the oldest first."""
    known: dict[Watched, Stamps] = {}
    found, folders = scan_all(options)
    cost = 0.0  # of a scan, in CPU seconds
    while True:
        if changed := [key for key in found if found[key] != known.get(key)]:
            changed.sort(key=lambda key: max(found[key].values(), default=()))
            yield changed if known else changed[-1:]
        known = found
        wait_for_an_event(folders, max(SCAN_SECONDS, cost / IDLE_SHARE))
        start = time.process_time()
        with suppress(FileNotFoundError, UsageError):  # a file or a folder has just been moved
            found, folders = scan_all(options)
        cost = time.process_time() - start


def main(options: Namespace) -> Verdict:
    """Check in a child process, which a save can end. A spare child waits with its imports done."""
    problems_of(options)  # a mistake in the arguments is reported before anything starts
    # A child that is ended just as it tidies up leaves files, so they all go in this folder.
    with TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = folder
        start_child = partial(start_module, __name__, "check_when_asked", stderr=sys.stdout)
        children = [start_child()]
        waiting: list[Watched] = []
        try:
            for number, saved in enumerate(saves(options)):
                if len(children) > 1:
                    # The child has written one byte for each file that it finished checking.
                    del waiting[: len(children[0].stop_and_read())]
                    children.pop(0).close()
                if number == 1:  # no save asked for the first check, so it is not taken up again
                    waiting = []
                waiting = saved + [each for each in waiting if each[0] not in dict(saved)]
                notices.print_time()
                children[0].send(pickle.dumps((options, waiting)))
                children.append(start_child())
        finally:
            for child in children:
                child.close()
    return Verdict.AC


def check(options: Namespace) -> Verdict:
    problem, file = shared.problem_and_file(options)
    with shared.open_judge(problem, file, options) as judge:
        readiness = check_readiness(judge, options)
    notices.print_readiness(file, readiness)
    return readiness.verdict


def check_when_asked() -> None:
    """In the child: import all that a check needs, then wait for a list of files and check them."""
    import judge_io.lintcode.method
    import judge_io.programs.python_check
    import judge_io.programs.python_features  # noqa: F401 - all three are slow to import

    exit_when_asked()
    with suppress(EOFError, BrokenPipeError):  # the watching has ended
        options, saved = pickle.loads(read_message(sys.stdin.buffer))
        options.main = check
        is_lone = shared.names_a_file(options)
        for name, file in saved:
            if not is_lone:
                options.problem = name
                options.file = file
            notices.print_watched(name, file)
            cli.carry_out(options)
            os.write(1, b".")
    # Otherwise a SIGTERM that came while Python shuts down would print a traceback.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
