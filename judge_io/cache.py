"""Keeping work between commands. A cache that is missing, damaged or read-only only costs time.

An entry is one file, named for all that its value depends on. One that is half written, or that
two commands wrote at once, fails its checksum and counts as missing.
"""

import contextlib
import hashlib
import os
import pickle
import zlib
from pathlib import Path
from typing import Any

import platformdirs

from judge_io.text import MB

MAX_BYTES = {"builds": 256 * MB, "inputs": 1024 * MB}  # by shelf, which is a subfolder
UNAVAILABLE = OSError, RuntimeError  # platformdirs raises the second if there is no home folder


def path_for(shelf: str, key: bytes) -> Path:
    return platformdirs.user_cache_path("judge-io") / shelf / hashlib.sha256(key).hexdigest()


def load(shelf: str, key: bytes) -> Any:
    """The value, or None if there is no whole one."""
    with contextlib.suppress(*UNAVAILABLE, zlib.error):
        path = path_for(shelf, key)
        with contextlib.suppress(OSError):
            os.utime(path)  # the least recently used go first
        return pickle.loads(zlib.decompress(path.read_bytes()))
    return None


def store(shelf: str, key: bytes, value: object) -> None:
    with contextlib.suppress(*UNAVAILABLE):
        path = path_for(shelf, key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # writing over a file is far slower on ext4
        path.write_bytes(zlib.compress(pickle.dumps(value), level=0))  # for the checksum alone


def trim(shelf: str) -> None:
    """Delete the least recently used entries that do not fit on the shelf."""
    room = MAX_BYTES[shelf]
    with contextlib.suppress(*UNAVAILABLE):
        entries = os.scandir(path_for(shelf, b"").parent)
        for entry in sorted(entries, key=lambda each: -each.stat().st_mtime):
            room -= entry.stat().st_size
            if room < 0:
                os.unlink(entry)
