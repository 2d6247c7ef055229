"""Checking that a process is not left behind."""

import time
from contextlib import suppress

import psutil
import pytest


def assert_ends(pid):
    """Wait up to 10 s for a process to end. A zombie has ended, and only waits to be reaped."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for _ in range(500):
            if process.status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.02)
        process.kill()
        pytest.fail(f"process {pid} is still running")
