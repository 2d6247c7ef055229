"""Keeping builds between commands. A cache that is missing, damaged or read-only only costs time.

A build is one file. It is named for the preprocessor's output, which shows every header.
"""

import contextlib
import hashlib
import marshal
import os
import zlib
from pathlib import Path

import platformdirs

from judge_io.text import MB

MAX_CACHE_BYTES = 256 * MB


def path_for(key: bytes) -> Path:
    return platformdirs.user_cache_path("judge-io") / "builds" / hashlib.sha256(key).hexdigest()


def load(key: bytes) -> list[bytes] | None:
    """Return the executable and the compiler's messages, if the build is whole."""
    with contextlib.suppress(OSError, zlib.error):  # its checksum shows a damaged or partial file
        os.utime(path_for(key))  # the least recently used go first
        return list(marshal.loads(zlib.decompress(path_for(key).read_bytes())))
    return None


def store(key: bytes, executable: Path, messages: bytes) -> None:
    with contextlib.suppress(OSError):
        path = path_for(key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(zlib.compress(marshal.dumps((executable.read_bytes(), messages)), level=1))
        trim(path.parent)


def trim(folder: Path) -> None:
    room = MAX_CACHE_BYTES
    for build in sorted(os.scandir(folder), key=lambda each: each.stat().st_mtime, reverse=True):
        room -= build.stat().st_size
        if room < 0:
            os.unlink(build)
