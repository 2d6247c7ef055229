"""Every way for a run to end, on a miniature problem whose answer is 3."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.project import ROOT

QUICK = "time_limit = 0.2"
ROOMY = "time_limit = 10\nmemory_limit = 64"
IGNORE_TERM = "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
ENDINGS = {
    "loops": ("while True: pass", QUICK, "TLE", "of CPU"),
    "loops after the answer": ("print(3, flush=True)\nwhile True: pass", QUICK, "TLE", "of CPU"),
    "loops in a child": ("import os\nif os.fork(): os.wait()\nwhile 1: pass", QUICK, "TLE", "CPU"),
    "sleeps through SIGTERM": (IGNORE_TERM + "import time\ntime.sleep(99)", QUICK, "TLE", "wall"),
    "takes 4 GB at once": ("x = b'x' * (4 << 30)", ROOMY, "MLE", ""),
    "takes more than there is": ("x = [0] * 10**15", ROOMY, "MLE", "more memory"),
    "grows, then sleeps": ("import time\nx = b'x' * 10**8\ntime.sleep(99)", ROOMY, "MLE", "64 MB"),
    "peaks for a moment": ("b'x' * (70 << 20)\nprint(3)", ROOMY, "MLE", "64 MB"),
    "has a large stack": (
        "import threading as t\nt.stack_size(256 << 20)\nt.Thread(target=print, args=[3]).start()",
        ROOMY,
        "AC",
        "",
    ),
    "floods stdout": ("while True: print('x' * 99)", ROOMY, "OLE", "4.0 MB"),
    "floods stderr": ("import os\nwhile True: os.write(2, b'x' * 999)", ROOMY, "OLE", "4.0 MB"),
    "floods and ignores errors": (
        "while True:\n try: print('x' * 999)\n except OSError: pass",
        ROOMY,
        "OLE",
        "",
    ),
    "debugs on stderr": ("import sys\nsys.stderr.write('x' * 10**6)\nprint(3)", ROOMY, "AC", ""),
    "calls exit()": ("print(3)\nexit()", ROOMY, "AC", ""),
    "dies of a signal": ("import os\nos.kill(os.getpid(), 11)", ROOMY, "RE", "SIGSEGV"),
    "kills itself": ("import os\nos.kill(os.getpid(), 9)", ROOMY, "RE", "SIGKILL"),
    "is right but exits with 3": ("print(3)\nexit(3)", ROOMY, "RE", "exited with 3"),
}


@pytest.mark.parametrize(("source", "toml", "verdict", "why"), ENDINGS.values(), ids=ENDINGS)
def test_ending(kit, source, toml, verdict, why):
    kit.problem(source, toml)
    case = kit.case()
    assert case["verdict"] == verdict
    assert why in case["message"]
    assert case["memory_mb"] < 2048
    assert not psutil.Process().children(recursive=True)


@pytest.mark.parametrize("options", ["", "stdout=-3", "start_new_session=True"])
def test_a_child_left_running_is_killed(kit, options):
    kit.problem(f"""
        import subprocess
        child = subprocess.Popen(["sleep", "999"], {options})
        open({str(kit.root / "pid")!r}, "w").write(str(child.pid))
        print(3)
    """)
    assert kit.case()["verdict"] == "AC"
    assert not psutil.pid_exists(int((kit.root / "pid").read_text()))


def test_input_need_not_be_read(kit):
    kit.problem("print(3)", text="1234\n" * 10**6)
    assert kit.case()["verdict"] == "AC"


def test_a_traceback_has_the_users_own_lines(kit):
    kit.problem("x = 1\n\nx / 0\n")
    case = kit.case()
    assert case["verdict"] == "RE"
    assert 'File "p.py", line 3' in case["stderr"]
    assert case["stderr"].endswith("ZeroDivisionError: division by zero\n")


def test_memory_is_the_childs_own(kit):
    ballast = b"x" * (200 << 20)
    kit.problem("print(3)", "memory_limit = 50")
    assert 1 < kit.case()["memory_mb"] < 50 < len(ballast) >> 20


def test_over_half_the_limit_is_a_thin_margin(kit):
    kit.problem("import time\nwhile time.process_time() < 0.3: pass\nprint(3)")
    assert "thin margin" in kit.command("run", "--time-limit", "0.58")[1]
    assert not kit.case("--time-limit", "5")["thin_margin"]


def test_a_case_sees_no_file_from_an_earlier_one(kit):
    kit.problem("import os\nprint(3 + len(os.listdir()))\nopen('note', 'w')")
    case = "fixtures/p/cases/a.in"
    assert kit.json("run", "p", "--input", case, "--input", case)["verdict"] == "AC"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_nothing_behind(kit, number):
    marker, temporary = kit.root / "started", kit.root / "tmp"
    temporary.mkdir()
    source = f"""
        import os, time
        if not os.fork():
            os.setsid()
            open({str(marker)!r}, "w")
        time.sleep(99)
    """
    kit.problem(source, "time_limit = 60", rules="def validate(text): pass")
    harness = subprocess.Popen(
        [sys.executable, "-m", "judge_io", "run"],
        env={**os.environ, "TMPDIR": str(temporary), "PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        # A shell starts background jobs with SIGINT ignored, and that is inherited.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not marker.exists():
        assert harness.poll() is None
        time.sleep(0.01)
    descendants = psutil.Process(harness.pid).children(recursive=True)
    harness.send_signal(number)
    assert harness.communicate()[1] == b""
    assert harness.returncode == 128 + number
    assert len(descendants) == 4
    assert not any(process.is_running() for process in descendants)
    assert not list(temporary.iterdir())
