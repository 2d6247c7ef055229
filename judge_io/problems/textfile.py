"""Reading the files that people save: cases, answers, templates and problem.toml."""

import codecs
import sys
from pathlib import Path

from judge_io.results import JudgeError, UsageError
from judge_io.text import MAX_FILE_MB, MB

TYPED = Path("-")  # stands for standard input on the command line
STANDARD_INPUT = Path("standard input")  # for messages
CTRL_Z = b"\x1a"  # ends a file made with DOS tools
CTRL_Z_ENDINGS = CTRL_Z, CTRL_Z + b"\n"


def refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_FILE_MB * MB:
        raise JudgeError(f"{path} is over the limit of {MAX_FILE_MB} MB for a file")


def undo_editor(data: bytes) -> bytes:
    """Undo a BOM, CRLF, a closing Ctrl-Z and a missing last newline. All else may be data."""
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    if data.endswith(CTRL_Z_ENDINGS):
        data = data.removesuffix(b"\n").rstrip(CTRL_Z)
    return data if data[-1:] in (b"", b"\n") else data + b"\n"


def read_exactly(path: Path) -> bytes:
    if path == TYPED:
        if sys.stdin is None:
            raise UsageError("standard input is closed")
        return refuse_unreadable(sys.stdin.buffer.read(MAX_FILE_MB * MB + 1), STANDARD_INPUT)
    try:
        size = path.stat().st_size
        refuse_oversize(path, size)
        with path.open("rb") as file:
            data = file.read(size or MAX_FILE_MB * MB + 1)  # a pipe has no size
    except OSError as error:
        raise JudgeError(f"cannot read {path}: {error.strerror}") from None
    return refuse_unreadable(data, path)


def refuse_unreadable(data: bytes, path: Path) -> bytes:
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
