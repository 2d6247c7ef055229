"""Putting text on a terminal safely. Users' text is never markup and never an escape code."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.text import Text

from judge_io.results import Verdict

NOT_PLAIN = re.compile(r"[^ -~\n\t]")
COLOURS = {Verdict.AC: "bold green", Verdict.JE: "bold magenta"}


def console(stderr: bool = False) -> Console:
    # soft_wrap leaves long lines whole, so that a command or a path can be copied.
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def escape_what_cannot_be_encoded() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def stop_printing() -> None:
    """Discard all later output, so that the last flush does not fail on a closed pipe."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_text(text: str, style: str = "") -> None:
    console().print(plain_text(text, style))


def print_aside(text: str) -> None:
    """Print on standard error, which is not piped on with the output."""
    console(stderr=True).print(plain_text(text))


def print_error(message: str) -> None:
    print_aside(f"judge-io: {message}")


def print_crash(error: Exception) -> str:
    """Show a crash of the harness itself, and return the last line that was shown."""
    import traceback

    message = f"it has crashed, which is the kit's own fault and no verdict on your file: {error!r}"
    print_aside("".join(traceback.format_exception(error)))
    print_error(message)
    return message


def escaped(text: str) -> str:
    """Replace control characters and the like with escapes that can be seen, such as \\x1b."""
    return NOT_PLAIN.sub(lambda found: escape(found[0]), text)


def plain_text(text: object, style: str = "") -> Text:
    return Text(escaped(str(text)), style)


def escape(character: str) -> str:
    if character.isprintable():
        return character
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return ascii(character)[1:-1]


def verdict_text(verdict: Verdict) -> Text:
    return Text(verdict.value, COLOURS.get(verdict, "bold red"))


def short_path(path: Path) -> str:
    """A path from the current folder, or an absolute path for a file outside that folder."""
    whole = Path(os.path.abspath(path))
    here = Path.cwd()
    return str(whole.relative_to(here) if whole.is_relative_to(here) else whole)


def as_argument(path: Path) -> str:
    """A path for a command line, where it must not look like an option."""
    short = short_path(path)
    return f"./{short}" if short.startswith("-") else short


def print_row(out: Console, cells: Sequence[Text], widths: Sequence[int], left: int) -> None:
    """Print one row of a table. The first `left` cells are aligned left, and the rest right."""
    parts: list[str | Text] = []
    for at, (cell, width) in enumerate(zip(cells, widths, strict=False)):
        padding = " " * (width - cell.cell_len)
        parts += [cell, padding, "   "] if at < left else [padding, cell, "   "]
    if out.color_system:
        row = Text.assemble(*parts)
        row.rstrip()
        out.print(row)
    else:  # printing through rich would add a fifth to the time of a quick case
        print("".join(map(str, parts)).rstrip(), file=out.file, flush=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """Yield a function that takes the share done and a label. Only a terminal shows the bar."""
    stderr = console(stderr=True)
    if not stderr.is_terminal:
        yield lambda *_: None
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    label = TextColumn("{task.description}", markup=False)
    with Progress(BarColumn(), TimeElapsedColumn(), label, console=stderr, transient=True) as bar:
        task = bar.add_task("", total=1.001)  # never quite finished, or its clock would stop
        yield lambda done, text: bar.update(
            task, completed=done, description=escaped(f"{title}: {text}")
        )
