"""How one of the harness's own child processes ends."""

import subprocess
import sys

CHILD = """
import signal, time
from judge_io.running.child_process import exit_when_asked

class Garbage:
    def __del__(self):
        {}

exit_when_asked()
try:
    Garbage()
    time.sleep({})
    print("went on")
finally:
    print("tidied")
"""


def output_of(finalizer, seconds):
    code = CHILD.format(finalizer, seconds)
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return done.stdout, done.stderr


def test_a_child_that_is_asked_to_end_during_a_finalizer_ends_quietly():
    assert output_of("signal.raise_signal(signal.SIGTERM)", 20) == ("tidied\n", "")


def test_any_other_error_in_a_finalizer_is_still_shown():
    printed, errors = output_of("1 / 0", 0)
    assert (printed, "ZeroDivisionError" in errors) == ("went on\ntidied\n", True)
