"""The command line: choosing a command, and turning its outcome into an exit status."""

import argparse
import importlib
import sys
from typing import NoReturn

from judge_io.reporting import as_json, terminal
from judge_io.results import JudgeError, UsageError

COMMANDS = ("watch", "run", "stress", "bench", "show", "copy", "new")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(terminal.escaped(message))  # the message may quote an argument


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        prog="judge-io",
        description="Judge submissions locally, before the real judge does.",
        epilog="Exit status: 0 accepted, 1 rejected, 2 a usage or judge error, 130 interrupted.",
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    is_chosen = arguments[0] in COMMANDS
    needed = arguments[:1] if is_chosen else COMMANDS  # importing them all would slow the start
    for name in needed:
        command = importlib.import_module(f"judge_io.commands.{name}")
        sub = subparsers.add_parser(
            name,
            help=command.SUMMARY,
            description=command.SUMMARY,
            epilog=f"example:\n  judge-io {name} {command.EXAMPLE}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        sub.set_defaults(main=command.main, json=False)
        command.add_options(sub)
    # Plain parse_args would refuse a FILE that comes after an option.
    return sub.parse_intermixed_args(arguments[1:]) if is_chosen else parser.parse_args(arguments)


def main(arguments: list[str]) -> int:
    terminal.escape_what_cannot_be_encoded()
    sys.set_int_max_str_digits(0)  # a case or a source may hold a number of any length
    return carry_out(parse(arguments or ["--help"]))


def carry_out(options: argparse.Namespace) -> int:
    """Run the chosen command, report any error, and return the exit status."""
    try:
        if sys.stdout is None:
            raise UsageError("standard output is closed")
        status: int = options.main(options).exit_status
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        terminal.stop_printing()
        return 2
    except (UsageError, JudgeError, OSError) as error:
        terminal.print_error(f"JE: {error}" if isinstance(error, JudgeError) else str(error))
        message = str(error)
    except Exception as error:  # Python would exit with 1, which means that the file is rejected
        message = terminal.print_crash(error)
    if options.json and sys.stdout:
        as_json.print_error(message)
    return 2
