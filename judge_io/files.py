"""Reading files that may be missing or huge."""

from pathlib import Path


def size_of(path: Path) -> int:
    """The size in bytes. A missing file counts as empty."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def read_part(path: Path, count: int) -> bytes:
    """The first `count` bytes, or the last if it is negative."""
    size = size_of(path)
    if not size:
        return b""
    with path.open("rb") as file:
        file.seek(max(0, size + count) if count < 0 else 0)
        return file.read(min(size, abs(count)))
