"""Where a Python program was when it was stopped. `-X faulthandler` prints that on SIGABRT."""

import re

from judge_io.encoding import as_text
from judge_io.excerpts import clip
from judge_io.lines import line_at

DUMP = b"Fatal Python error: Aborted\n"
FRAME = re.compile(rb'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)
FRAMES_SHOWN = 4


def without_stack(errors: bytes) -> bytes:
    before, found, _ = errors.rpartition(DUMP)
    return before if found else errors


def stopped_at(errors: bytes, name: str, source: bytes) -> list[str]:
    """The file's own lines on the stack, the innermost first. Recursion shows once."""
    dump = errors[len(without_stack(errors)) :]
    escaped = name.encode("ascii", "backslashreplace")  # as the dump has it
    frames = [
        (int(line), as_text(function))
        for path, line, function in FRAME.findall(dump)
        if path.rpartition(b"/")[2] == escaped
    ]
    places = []
    for line, function in list(dict.fromkeys(frames))[:FRAMES_SHOWN]:
        code = as_text(line_at(source, line - 1)).strip().removeprefix("\ufeff")
        places.append(f"{name}, line {line}, in {function}: {clip(code, 100)}")
    return places
