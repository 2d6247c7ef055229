"""Keeping builds between commands. A cache that is missing, damaged or read-only only costs time.

A build is one file, named for all that was known before compiling. It holds the digest of each
header that the compiler read, and is used only while they all still match.
"""

import contextlib
import hashlib
import marshal
import os
import re
import tempfile
from pathlib import Path

import platformdirs

from judge_io.text import MB

MAX_CACHE_BYTES = 256 * MB
DIGEST_BYTES = 32
CLOCK_TICK_SECONDS = 0.02  # by which a file's time can lag
# Those that change what a compiler reads.
VARIABLES = re.compile(r"\w*(INCLUDE|LIBRARY|COMPILER)_PATH|CPATH|GCC_\w+|SDKROOT|DEVELOPER_DIR")


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def path_for(*inputs: object) -> Path:
    variables = sorted(item for item in os.environ.items() if VARIABLES.fullmatch(item[0]))
    name = digest(ascii((inputs, variables)).encode()).hex()
    return platformdirs.user_cache_path("judge-io") / "builds" / name


def load(path: Path) -> tuple[bytes, bytes] | None:
    """Return the executable and the compiler's messages, if the build is whole and up to date."""
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        if data[:DIGEST_BYTES] != digest(data[DIGEST_BYTES:]):
            return None
        headers, executable, messages = marshal.loads(data[DIGEST_BYTES:])
        if all(digest(Path(name).read_bytes()) == known for name, known in headers.items()):
            with contextlib.suppress(OSError):
                os.utime(path)  # the least recently used go first
            return executable, messages
    return None


def headers_in(make_rule: bytes) -> list[str]:
    """The files in the rule that a compiler's -MD writes, less its target and the source."""
    words = re.findall(r"(?:\\.|[^\s\\])+", os.fsdecode(make_rule))
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words[2:]]


def store(path: Path, executable: Path, messages: bytes, make_rule: Path, started: float) -> None:
    """Keep a build, unless a header has changed since the compiler started."""
    with contextlib.suppress(OSError):
        names = headers_in(make_rule.read_bytes())
        headers = {name: digest(Path(name).read_bytes()) for name in names}
        if any(os.stat(name).st_ctime > started - CLOCK_TICK_SECONDS for name in names):
            return
        data = marshal.dumps((headers, executable.read_bytes(), messages))
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(digest(data) + data)
        os.replace(file.name, path)  # in one step, since another command may be reading
        trim(path.parent)


def trim(folder: Path) -> None:
    room = MAX_CACHE_BYTES
    for build in sorted(os.scandir(folder), key=lambda each: each.stat().st_mtime, reverse=True):
        room -= build.stat().st_size
        if room < 0:
            os.unlink(build)
