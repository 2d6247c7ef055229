"""The Python that runs a solution."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

from judge_io.errors import UsageError

PROBE = "import sys; print('%d.%d.%d' % sys.version_info[:3]); print(sys.executable)"
PROBE_SECONDS = 30


@dataclass(frozen=True)
class Interpreter:
    executable: str
    version: str


def minor_version(version: str) -> tuple[int, int]:
    major, minor, *_ = version.split(".")
    return int(major), int(minor)


OWN = Interpreter(sys.executable, "{}.{}.{}".format(*sys.version_info))


def probe(executable: str) -> Interpreter | None:
    try:
        answer = subprocess.check_output(
            [executable, "-I", "-c", PROBE],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=PROBE_SECONDS,
        )
        version, path = os.fsdecode(answer).splitlines()
        minor_version(version)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return Interpreter(path, version)


def find_interpreter(name: str | None) -> Interpreter:
    if name is None:
        return OWN
    path = shutil.which(name)
    real = probe(path) if path else None
    if not path or not real:
        raise UsageError(f"--python {name}: not a Python of version 3.4 or later that runs here")
    # Go round a shim, which would be timed with every case. An emulator's wrapper has to stay.
    if probe(real.executable) == real:
        return real
    return Interpreter(os.path.abspath(path), real.version)
