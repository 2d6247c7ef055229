"""The options that several commands take, and the judge that they describe."""

import shlex
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from judge_io.judge import Judge
from judge_io.languages import is_source, language_of
from judge_io.problems.cases import CaseFile
from judge_io.problems.judges import CLASS_JUDGE, JUDGES
from judge_io.problems.problem import (
    KEYS,
    Problem,
    find_folders,
    judge_named_by,
    known_problems,
    load_problem,
    local_kits,
    problem_from,
)
from judge_io.problems.textfile import TYPED
from judge_io.problems.unused import unused_in
from judge_io.programs.preparing import find_interpreter
from judge_io.reporting.terminal import as_argument, print_aside, short_path
from judge_io.results import UsageError

SETTINGS = ("checker", "judge", "tolerance", "time_limit", "memory_limit")  # also problem.toml keys


def number_for(key: str) -> Callable[[str], float]:
    """Read an option by the rule for a key of problem.toml."""
    is_valid, wanted = KEYS[key]

    def number(text: str) -> float:
        if not is_valid(float(text)):
            raise ArgumentTypeError(f"{text!r} must be {wanted}")
        return float(text)

    return number


seconds, megabytes, tolerance = map(number_for, ("time_limit", "memory_limit", "tolerance"))


def add_problem(parser: ArgumentParser) -> None:
    parser.add_argument(
        "problem", metavar="PROBLEM", help="its ID, or leave it out if FILE has no problem folder"
    )


def add_file(parser: ArgumentParser) -> None:
    kinds = "Python, C++, C or an executable (default: solutions/PROBLEM.py)"
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help=kinds)


def add_input(parser: ArgumentParser) -> None:
    meaning = "a case's path or name, a folder of cases, or - for standard input; may be repeated"
    parser.add_argument(
        "--input", metavar="PATH", type=Path, action="append", default=[], help=meaning
    )


def add_judge(parser: ArgumentParser, default: str) -> None:
    meaning = f"{' or '.join(JUDGES)} (default: {default})"
    parser.add_argument("--judge", metavar="NAME", type=str.lower, choices=JUDGES, help=meaning)


def add_judging(parser: ArgumentParser) -> None:
    add_judge(parser, "problem.toml's")
    parser.add_argument("--tolerance", metavar="T", type=tolerance, help="for numbers, as 1e-6")
    parser.add_argument("--python", metavar="EXE", help="run Python files on this interpreter")
    parser.add_argument("--time-limit", metavar="S", type=seconds, help="CPU seconds for each case")
    parser.add_argument("--memory-limit", metavar="MB", type=megabytes, help="peak resident memory")


def add_checking(parser: ArgumentParser) -> None:
    meaning = "a program that checks the output, in testlib's convention"
    parser.add_argument("--checker", metavar="FILE", type=Path, help=meaning)
    meaning = "for C and C++: find bad indexes, overflow and other undefined behaviour"
    parser.add_argument("--sanitize", action="store_true", help=meaning)


def add_tools(parser: ArgumentParser) -> None:
    parser.add_argument("--reference", metavar="FILE", type=Path, help="a slow, sure solution")
    meaning = 'a program that prints an input, such as "gen.py 50"; the seed is its last argument'
    parser.add_argument("--generator", metavar="FILE", help=meaning)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def given(options: Namespace, names: tuple[str, ...]) -> dict[str, object]:
    """Those of the named options that the user gave."""
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def problem_in(folder: Path, options: Namespace) -> Problem:
    return load_problem(folder, **given(options, SETTINGS))


def names_a_file(options: Namespace) -> bool:
    """Has PROBLEM been left out, so that FILE stands in its place?"""
    if not options.problem or options.file or options.problem in known_problems():
        return False
    return Path(options.problem).is_file() or is_source(Path(options.problem))


def chosen_folders(options: Namespace) -> list[Path]:
    """The folder of the named problem or, if none is named, of every problem in the nearest kit."""
    # A verdict on the two bundled problems would be taken for one on the user's own file.
    sources = sorted(filter(is_source, Path().glob("[!.]*")))
    if sources and not options.problem and not local_kits():
        raise UsageError(f"there is no problem here, so name a file, such as {sources[0]}")
    return find_folders(options.problem)


def problem_and_file(options: Namespace) -> tuple[Problem, Path]:
    if not names_a_file(options):
        (folder,) = find_folders(options.problem)
        problem = problem_in(folder, options)
        return problem, options.file or problem.submission
    file = Path(options.problem)
    if not file.is_file():
        raise UsageError(f"no file {file}")
    language_of(file)  # its refusal comes before any word about its cases
    settings = given(options, SETTINGS) | {"lone_file": file}
    if its_folder := known_problems().get(file.stem):
        return load_problem(its_folder, **settings), file
    settings.setdefault("judge", judge_named_by(file.stem) or "")
    if settings.get("judge") == CLASS_JUDGE:  # the file is its own template
        from judge_io.lintcode.template import read_template

        settings = read_template(file).settings | settings
    return problem_from(file.stem, None, settings), file


def point_out_unused(problem: Problem) -> None:
    for remark in unused_in(problem):
        print_aside(remark)


def open_judge(problem: Problem, file: Path, options: Namespace) -> Judge:
    point_out_unused(problem)
    return judge_of(problem, file, options)


def judge_of(problem: Problem, file: Path, options: Namespace) -> Judge:
    if reference := getattr(options, "reference", None):
        if not reference.is_file():
            raise UsageError(f"no file {reference}")
        if file.is_file() and reference.samefile(file):
            raise UsageError(f"{file} cannot be its own reference")
        problem = replace(problem, reference=reference)
    python = find_interpreter(getattr(options, "python", None))
    return Judge(problem, file, python, getattr(options, "sanitize", False))


def chosen_cases(problem: Problem, options: Namespace) -> list[CaseFile]:
    if TYPED in options.input and sys.stdin and sys.stdin.isatty():
        print_aside("Type or paste the input, then press Ctrl-D on a new line.")
    return problem.cases(options.input)


def program_name() -> list[str]:
    script, on_path = Path(sys.executable).with_name("judge-io"), shutil.which("judge-io")
    if not script.is_file():
        return [sys.executable, "-P", "-m", "judge_io"]
    if on_path and script.samefile(on_path):
        return ["judge-io"]
    return [short_path(script) if script.parent != Path.cwd() else "./judge-io"]


def command_line(arguments: list[str], options: Namespace) -> str:
    """A command for the user to paste. It keeps the options, and needs no judge-io on PATH."""
    words = [*program_name(), *arguments]
    tools = ("reference", "generator") if arguments[0] == "stress" else ()
    for name, value in given(options, ("python", *SETTINGS, *tools)).items():
        words += [f"--{name.replace('_', '-')}", str(value)]
    if getattr(options, "sanitize", False):
        words.append("--sanitize")
    return shlex.join(words)


def command_on(judge: Judge, words: Sequence[str], options: Namespace) -> str:
    """The command line that applies another command, with its options, to the same file, if any."""
    if not words:
        return ""
    command, *more = words
    named = [judge.problem.id] if judge.problem.folder else []
    return command_line([command, *named, as_argument(judge.file), *more], options)
