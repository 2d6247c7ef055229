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
MOST_MODULES = 200  # in one package
QUIET_MS = 30  # after a save
# It looks once in so many seconds, or less often if that would take over this share of a core.
LOOK_SECONDS, IDLE_SHARE = 1, 0.007
Watched = tuple[str, Path]  # a problem's ID, and the file to check
Stamps = dict[Path, tuple[int, int, int]]  # the last two show a file that is moved or copied in


def add_options(parser: ArgumentParser) -> None:
    meaning = "its ID (default: whichever is saved), or leave it out if FILE has no problem folder"
    parser.add_argument("problem", metavar="PROBLEM", nargs="?", help=meaning)
    shared.add_file(parser)
    shared.add_tools(parser)
    shared.add_judging(parser)


def problems_of(options: Namespace) -> list[Problem]:
    """Their settings are not read, since a problem.toml may be half written."""
    if not shared.names_a_file(options):
        return [Problem(folder.name, folder) for folder in shared.chosen_folders(options)]
    file = Path(options.problem)
    return [Problem(file.stem, known_problems().get(file.stem), lone_file=file)]


def stamps_of(paths: list[Path]) -> Stamps:
    stats = ((path, path.stat()) for path in paths if path.is_file())
    return {path: (stat.st_mtime_ns, stat.st_ino, stat.st_ctime_ns) for path, stat in stats}


def named_by(tool: Path) -> Iterator[Path]:
    """The files that a source names from its own folder, as in an import, an include or an open."""
    starts = {name.partition(".")[0] for name in os.listdir(tool.parent)} - {""}
    for word in set(re.findall(r"[\w./-]+", as_text(tool.read_bytes()))):
        bare = word.lstrip("./")  # as in ./data.txt, or `from .helper import`
        first = re.split(r"[./]", bare)[0]
        if first in starts:  # a package's modules import each other in too many ways to follow
            yield from islice((tool.parent / first).glob("**/[!.]*.py"), MOST_MODULES)
        if word.startswith("../") or first in starts:
            path, module = tool.parent / word, tool.parent / f"{bare.replace('.', '/')}.py"
            is_a_package = path.name != ".." and os.path.isdir(path)
            inner = path.glob("[!.]*.*") if is_a_package else ()
            yield from filter(os.path.isfile, (path, module, *inner))


def with_what_they_name(tools: list[Path]) -> list[Path]:
    found = [tool.resolve() for tool in tools if tool.is_file()]
    for tool in found:  # which grows
        if tool.suffix in RULES_SUFFIXES:
            found += {path.resolve() for path in named_by(tool)} - set(found)
    return found


def look_at(
    problem: Problem, chosen: Path | None, tools: Sequence[Path] = ()
) -> tuple[Path, Stamps]:
    """The file to check, and the stamps of all that its answer rests on."""
    files = [given] if (given := chosen or problem.lone_file) else problem.submissions
    solutions, others = stamps_of(files), [*problem.all_references, *tools]
    others += with_what_they_name([*others, *filter(None, [problem.rules_file])])
    with suppress(JudgeError):  # the check will say what is wrong
        if folder := problem.folder:
            others += [path for path in folder.glob("[!.]*") if path.suffix in RULES_SUFFIXES]
            others += filter(None, [load_problem(folder).checker])
        for case in problem.own_cases():
            others += filter(None, [case.path, case.answer_path])
    saved_last = max(solutions, key=solutions.__getitem__, default=files[0])
    return saved_last, solutions | stamps_of(others)


def folders_of(problem: Problem, files: list[Path]) -> set[Path]:
    """Where its files are, or may come to be."""
    folders = {Path.cwd(), *(file.resolve().parent for file in files)}
    folders |= {problem.root / name for name in ("fixtures", "solutions", "solutions/reference")}
    trees = map(problem.lone_file.with_name, CASE_FOLDERS) if problem.lone_file else ()
    for tree in filter(None, (problem.folder, *trees)):
        folders |= {Path(folder) for folder, _, _ in os.walk(tree)}
    return set(filter(Path.is_dir, folders))


def look_at_all(options: Namespace) -> tuple[dict[Watched, Stamps], set[Path]]:
    """The stamps for each problem and its file, and the folders to watch."""
    found, folders, tools = {}, set(), [options.reference] if options.reference else []
    if options.generator:
        tools.append(Path(command_in(options.generator)[0]))
    for problem in problems_of(options):
        file, found_stamps = look_at(problem, options.file, tools)
        found[problem.id, file] = found_stamps
        folders |= folders_of(problem, [file, *found_stamps])
    return found, folders


def wait_for_an_event(folders: set[Path], seconds: float) -> None:
    """An event only hastens a look: some are never sent, as on WSL, or for want of a watch."""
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
        time.sleep(LOOK_SECONDS / 4)


def saves(options: Namespace) -> Iterator[list[Watched]]:
    """Yield what was saved last of all, and from then on whatever is saved, the oldest first."""
    known: dict[Watched, Stamps] = {}
    (found, folders), cost = look_at_all(options), 0.0
    while True:
        if changed := [key for key in found if found[key] != known.get(key)]:
            changed.sort(key=lambda key: max(found[key].values(), default=()))
            yield changed if known else changed[-1:]
        known = found
        wait_for_an_event(folders, max(LOOK_SECONDS, cost / IDLE_SHARE))
        start = time.process_time()
        with suppress(FileNotFoundError, UsageError):  # a file or a folder has just been moved
            found, folders = look_at_all(options)
        cost = time.process_time() - start


def main(options: Namespace) -> Verdict:
    """Each run is a process, so that a save can end it. The next has its imports done already."""
    problems_of(options)  # a mistake in the arguments is reported before anything starts
    # A run that is ended just as it tidies up leaves files, so all go in a folder of ours.
    with TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = folder
        children = [start_module(__name__, "check_when_asked", stderr=sys.stdout)]
        waiting: list[Watched] = []
        try:
            for number, saved in enumerate(saves(options)):
                if len(children) > 1:
                    del waiting[: len(children[0].last_words())]  # a byte for each that it made
                    children.pop(0).close()
                if number == 1:  # the problem that it started on was not saved
                    waiting = []
                waiting = saved + [each for each in waiting if each[0] not in dict(saved)]
                notices.print_time()
                children[0].send(pickle.dumps((options, waiting)))
                children.append(start_module(__name__, "check_when_asked", stderr=sys.stdout))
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
    import judge_io.lintcode.method
    import judge_io.programs.python_check
    import judge_io.programs.python_features  # noqa: F401 - all three are slow to import

    exit_when_asked()
    with suppress(EOFError, BrokenPipeError):  # the watching has ended
        options, saved = pickle.loads(read_message(sys.stdin.buffer))
        options.main, is_lone = check, shared.names_a_file(options)
        for name, file in saved:
            if not is_lone:
                options.problem, options.file = name, file
            notices.print_watched(name, file)
            cli.carry_out(options)
            os.write(1, b".")
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # or one that came as Python ends would be shown
