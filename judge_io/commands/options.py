"""The options that several commands take, and the judge that they describe."""

import shlex
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from judge_io.judge import Judge
from judge_io.problems.finding import find_folders
from judge_io.problems.problem import MAX_LIMIT, Problem, is_limit, load_problem
from judge_io.programs.interpreter import find_interpreter
from judge_io.reporting.terminal import short


def limit(text: str) -> float:
    if not is_limit(float(text)):
        raise ArgumentTypeError(f"{text!r} must be over 0 and at most {MAX_LIMIT}")
    return float(text)


def add_problem(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="its ID, such as uva10181")


def add_file(parser: ArgumentParser) -> None:
    kinds = "Python, C++, C or an executable (default: solutions/PROBLEM.py)"
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help=kinds)


def add_input(parser: ArgumentParser) -> None:
    meaning = "use this case, by its path or name, or this folder of cases; may be repeated"
    parser.add_argument(
        "--input", metavar="PATH", type=Path, action="append", default=[], help=meaning
    )


def add_limits_and_json(parser: ArgumentParser) -> None:
    parser.add_argument("--python", metavar="EXE", help="run Python files on this interpreter")
    parser.add_argument("--time-limit", metavar="S", type=limit, help="CPU seconds for each case")
    parser.add_argument("--memory-limit", metavar="MB", type=limit, help="peak resident memory")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def open_judge(problem: Problem, options: Namespace) -> Judge:
    problem = replace(
        problem,
        time_limit=options.time_limit or problem.time_limit,
        memory_limit=options.memory_limit or problem.memory_limit,
    )
    return Judge(problem, find_interpreter(options.python))


def named_problem(options: Namespace) -> Problem:
    (folder,) = find_folders(options.problem)
    return load_problem(folder)


def command_line(arguments: list[str], options: Namespace) -> str:
    """A command that works as printed, with the same limits, even if judge-io is not on PATH."""
    script, on_path = Path(sys.executable).with_name("judge-io"), shutil.which("judge-io")
    if not script.is_file():
        start = [sys.executable, "-P", "-m", "judge_io"]
    elif on_path and script.samefile(on_path):
        start = ["judge-io"]
    else:
        start = [short(script) if script.parent != Path.cwd() else "./judge-io"]
    for name in ("python", "time_limit", "memory_limit"):
        if value := getattr(options, name):
            arguments = [*arguments, f"--{name.replace('_', '-')}", str(value)]
    return shlex.join([*start, *arguments])
