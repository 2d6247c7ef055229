"""Reading the files that people save: cases, answers and problem.toml."""

import codecs
from pathlib import Path

from judge_io.errors import JudgeError

MB = 1 << 20
MAX_FILE_MB = 64
CTRL_Z = "\x1a"  # ends a file made with DOS tools


def refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_FILE_MB * MB:
        raise JudgeError(f"{path} is over the limit of {MAX_FILE_MB} MB for a file")


def tidy(text: str) -> str:
    """Drop what editors add unseen: CRs, trailing spaces, and blank lines at the end."""
    lines = text.rstrip(" \t\r\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join([line.rstrip(" \t") for line in lines]) + "\n" if text else ""


def read_tidy(path: Path) -> str:
    try:
        size = path.stat().st_size
        refuse_oversize(path, size)
        with path.open("rb") as file:
            data = file.read(size or MAX_FILE_MB * MB + 1)  # a pipe has no size
    except OSError as error:
        raise JudgeError(f"cannot read {path}: {error.strerror}") from None
    refuse_oversize(path, len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data:
        raise JudgeError(f"{path} is UTF-16 or binary: save it as UTF-8")
    try:
        return tidy(data.decode("utf-8-sig").replace(CTRL_Z, ""))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise JudgeError(f"{path}, line {line}, is not UTF-8: save it as UTF-8") from None
