"""Keeping work between commands. A cache that is missing, damaged or read-only only costs time.

An entry is one file, named by a digest of all that its value depends on. An entry that is half
written, or that two commands wrote at once, fails its checksum and counts as missing.
"""

import hashlib
import os
import pickle
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from judge_io.text import MB

MAX_BYTES = {"builds": 256 * MB, "inputs": 1024 * MB}  # by subfolder
UNAVAILABLE = OSError, RuntimeError  # platformdirs raises the second if there is no home folder


def path_for(subfolder: str, key: bytes) -> Path:
    return platformdirs.user_cache_path("judge-io") / subfolder / hashlib.sha256(key).hexdigest()


def load(subfolder: str, key: bytes) -> Any:
    """The stored value, or None if the entry is missing or damaged."""
    with suppress(*UNAVAILABLE, zlib.error):
        path = path_for(subfolder, key)
        with suppress(OSError):
            os.utime(path)  # `trim` goes by this time
        return pickle.loads(zlib.decompress(path.read_bytes()))
    return None


def store(subfolder: str, key: bytes, value: object) -> None:
    with suppress(*UNAVAILABLE):
        path = path_for(subfolder, key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # writing over a file is far slower on ext4
        path.write_bytes(zlib.compress(pickle.dumps(value), level=0))  # for the checksum alone


def trim(subfolder: str) -> None:
    """Delete the least recently used entries, until the subfolder is within its MAX_BYTES."""
    room = MAX_BYTES[subfolder]
    with suppress(*UNAVAILABLE):
        entries = os.scandir(path_for(subfolder, b"").parent)
        for entry in sorted(entries, key=lambda each: -each.stat().st_mtime):
            room -= entry.stat().st_size
            if room < 0:
                os.unlink(entry)
