"""The command line: its arguments, and turning errors into messages."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

from judge_io import commands
from judge_io.errors import JudgeError, UsageError
from judge_io.problems.problem import MAX_LIMIT, is_limit
from judge_io.reporting import as_json as report_json
from judge_io.reporting.terminal import console, harmless
from judge_io.results import Verdict

FILE_HELP = "Python, C++ or an executable (default: solutions/PROBLEM.py)"


def limit(text: str) -> float:
    if not is_limit(float(text)):
        raise argparse.ArgumentTypeError(f"{text!r} must be over 0 and at most {MAX_LIMIT}")
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} must be at least 1")
    return int(text)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="judge-io",
        description="Judge submissions locally, before the real judge does.",
        epilog="Exit status: 0 accepted, 1 rejected, 2 a usage or judge error, 130 interrupted.",
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        command: Callable[[argparse.Namespace], Verdict], summary: str, example: str
    ) -> argparse.ArgumentParser:
        name = command.__name__
        sub = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=f"example:\n  judge-io {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        sub.set_defaults(
            command=command, json=False, python=None, time_limit=None, memory_limit=None
        )
        return sub

    run = add(commands.run, "judge a file on every case", "uva10181 mine.py --time-limit 1")
    stress = add(
        commands.stress, "find a small input that breaks a file", "uva10181 mine.py --seed 7"
    )
    bench = add(commands.bench, "race files on the same cases", "uva10181 mine.py mine.cpp")
    show = add(commands.show, "draw a case and a file's answer to it", "uva10181 --input board.in")
    copy = add(commands.copy, "judge a file and, if it passes, copy it", "lintcode1749")
    new = add(commands.new, "start a new problem", "lintcode56 --method twoSum")

    for sub in (run, bench):
        sub.add_argument("problem", metavar="PROBLEM", nargs="?", help="its ID (default: all)")
    for sub in (stress, show, copy):
        sub.add_argument("problem", metavar="PROBLEM", help="its ID, such as uva10181")
    for sub in (run, stress, show, copy):
        sub.add_argument("file", metavar="FILE", nargs="?", type=Path, help=FILE_HELP)
    bench.add_argument(
        "files", metavar="FILE", nargs="*", type=Path, help="default: the submission and references"
    )
    for sub in (run, bench, show):
        sub.add_argument(
            "--input",
            metavar="PATH",
            type=Path,
            action="append",
            default=[],
            help="use this case, or folder of cases; may be repeated",
        )
    stress.add_argument("--seed", metavar="N", type=int, help="the first seed (default: random)")
    stress.add_argument("--seconds", metavar="S", type=limit, help="stop after S s (default: 10)")
    stress.add_argument("--count", metavar="N", type=count, help="stop after N inputs")
    for sub in (run, stress, bench):
        sub.add_argument("--python", metavar="EXE", help="run Python files on this interpreter")
        sub.add_argument("--time-limit", metavar="S", type=limit, help="CPU seconds for each case")
        sub.add_argument("--memory-limit", metavar="MB", type=limit, help="peak resident memory")
        sub.add_argument("--json", action="store_true", help="print one JSON object")
    new.add_argument("id", metavar="ID", help="a name for its folder, such as hdu6171")
    new.add_argument(
        "--method", metavar="NAME", help="call Solution.NAME (default: standard input)"
    )
    if arguments[0] in subparsers.choices:
        # Plain parse_args would refuse a FILE that comes after an option.
        sub = subparsers.choices[arguments[0]]
        options = sub.parse_intermixed_args(arguments[1:])
        if getattr(options, "input", None) and not options.problem:
            sub.error("--input needs a PROBLEM")
        return options
    return parser.parse_args(arguments)


def main(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parse(arguments or ["--help"])
    try:
        verdict: Verdict = options.command(options)
        sys.stdout.flush()
        return verdict.exit_status
    except BrokenPipeError:  # the reader has gone; keep Python's last flush from complaining
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except (UsageError, JudgeError, OSError) as error:
        message = f"JE: {error}" if isinstance(error, JudgeError) else str(error)
        console(stderr=True).print(harmless(f"judge-io: {message}"))
        if options.json:
            report_json.print_error(str(error))
        return 2
