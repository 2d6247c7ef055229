"""Keeping builds between commands. A cache that is missing, damaged or read-only only costs time.

A build is one file. It is named for the preprocessor's output, which shows every header.
"""

import contextlib
import hashlib
import marshal
import os
from pathlib import Path

import platformdirs

from judge_io.text import MB

MAX_CACHE_BYTES = 256 * MB
DIGEST_BYTES = 32


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def path_for(key: bytes) -> Path:
    return platformdirs.user_cache_path("judge-io") / "builds" / digest(key).hex()


def load(path: Path) -> list[bytes] | None:
    """Return the executable and the compiler's messages, if the build is whole."""
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        if data[:DIGEST_BYTES] == digest(data[DIGEST_BYTES:]):
            with contextlib.suppress(OSError):
                os.utime(path)  # the least recently used go first
            return list(marshal.loads(data[DIGEST_BYTES:]))
    return None


def store(path: Path, executable: Path, messages: bytes) -> None:
    with contextlib.suppress(OSError):
        data = marshal.dumps((executable.read_bytes(), messages))
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(digest(data) + data)  # a reader of half of it finds the digest wrong
        trim(path.parent)


def trim(folder: Path) -> None:
    room = MAX_CACHE_BYTES
    for build in sorted(os.scandir(folder), key=lambda each: each.stat().st_mtime, reverse=True):
        room -= build.stat().st_size
        if room < 0:
            os.unlink(build)
