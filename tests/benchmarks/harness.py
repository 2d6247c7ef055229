"""What the harness itself costs, on trivial cases of `cat`."""

import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rich.progress import track

from judge_io.running.limits import Limits
from judge_io.running.runner import Runner

CAT = shutil.which("cat")
COUNTS = (1, 201, 2001)  # the first is start-up, which is taken off the others
ROUNDS = 7


def make_kit(root, count):
    cases = root / "fixtures/echo/cases"
    cases.mkdir(parents=True)
    (cases.parent / "problem.toml").touch()
    for number in range(count):
        for suffix in (".in", ".out"):
            (cases / f"{number}{suffix}").write_text(f"{number}\n")
    return root


def wall_seconds(command, folder=None, stdin=None):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, stdin=stdin, stdout=subprocess.PIPE, check=True)
    return time.perf_counter() - start


def bare_loop(kit):
    start = time.perf_counter()
    for number in range(200):
        with (kit / f"fixtures/echo/cases/{number}.in").open() as case:
            wall_seconds([CAT], stdin=case)
    return time.perf_counter() - start


def peak_memory(command, kit):
    with closing(Runner()) as runner:
        in_kit = ["sh", "-c", 'cd "$0" && exec "$@"', str(kit), *command]
        return runner.run(in_kit, b"", Limits(60, 1024, 1 << 24)).usage.memory_mb


def cost():
    command = [sys.executable, "-m", "judge_io", "run", "echo", CAT]
    with TemporaryDirectory() as folder:
        kits = [make_kit(Path(folder, str(count)), count) for count in COUNTS]
        rounds = [
            (
                wall_seconds([sys.executable, "-c", "pass"]),
                bare_loop(kits[1]),
                *(wall_seconds(command, kit) for kit in kits),
            )
            for _ in track(range(ROUNDS), "Timing the harness", transient=True)
        ]
        memories = [peak_memory(command, kit) for kit in kits[1:]]
    python, bare, one, *more = map(median, zip(*rounds, strict=True))
    print(f"Harness, one case: {one * 1e3:.0f} ms: {one / python:.1f}x `python -c pass`")
    for count, seconds, memory in zip(COUNTS[1:], more, memories, strict=True):
        each = (seconds - one) / (count - 1)
        ratio = f"{each / (bare / 200):.1f}x a bare loop"
        print(f"Harness, {count - 1:,} cases: {each * 1e3:.2f} ms a case: {ratio}; {memory:.0f} MB")
