"""Reading the files that people save: cases, answers, templates and problem.toml."""

import codecs
import sys
from pathlib import Path

from judge_io.files import read_part, size_of
from judge_io.results import JudgeError, UsageError
from judge_io.text import MAX_FILE_MB, MB

TYPED = Path("-")  # stands for standard input on the command line
STANDARD_INPUT = Path("standard input")  # for messages
CTRL_Z = b"\x1a"  # ends a file made with DOS tools


def is_text(path: Path) -> bool:
    """Is it a file, and not a compiled program or the like? UTF-16 never has three zero bytes."""
    try:
        return path.is_file() and bytes(3) not in read_part(path, 64)
    except OSError:  # if the file is needed, reading it will say what is wrong
        return True


def refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_FILE_MB * MB:
        raise JudgeError(f"{path} is over the limit of {MAX_FILE_MB} MB for a file")


def undo_editor(data: bytes) -> bytes:
    """Undo a BOM, CRLF, a closing Ctrl-Z and a missing last newline. All else may be data."""
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    if data.endswith((CTRL_Z, CTRL_Z + b"\n")):
        data = data.removesuffix(b"\n").rstrip(CTRL_Z)
    return data if data[-1:] in (b"", b"\n") else data + b"\n"


def read_exactly(path: Path) -> bytes:
    """A file's bytes. Raise JudgeError if it is unreadable, too large, UTF-16 or binary."""
    most = MAX_FILE_MB * MB + 1
    if path == TYPED:
        if sys.stdin is None:
            raise UsageError("standard input is closed")
        path, data = STANDARD_INPUT, sys.stdin.buffer.read(most)
    else:
        try:
            with path.open("rb") as file:
                data = file.read(min(most, size_of(path) or most))  # a pipe has no size
        except OSError as error:
            raise JudgeError(f"cannot read {path}: {error.strerror}") from None
    refuse_oversize(path, len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data[:2]:
        raise JudgeError(f"{path} is UTF-16 or binary: save it as UTF-8")
    return data


def read_saved(path: Path) -> bytes:
    return undo_editor(read_exactly(path))


def utf8(data: bytes, where: str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise JudgeError(f"{where}, line {line}, is not UTF-8: save it as UTF-8") from None
