"""Every way for a run to end, on a miniature problem whose answer is 3."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from judge_io.results import JudgeError
from judge_io.running.limits import Limits
from judge_io.running.runner import Runner
from judge_io.running.watching import WallClock
from tests.platforms import needs_linux

QUICK = "time_limit = 0.2"
ROOMY = "time_limit = 10\nmemory_limit = 64"
IGNORE_TERM = "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
SHARES_MEMORY = """import os, time
x = b'x' * (30 << 20)
is_parent = os.fork() and os.fork()
time.sleep(0.6)
if is_parent: print(3)
"""
# A sum over processes is sampled, so each holds its memory until the harness has looked.
THREE_FORKS = """import os, time
os.fork() and os.fork()
x = b'x' * (30 << 20)
time.sleep(99)
"""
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
    "takes memory in three forks": (THREE_FORKS, ROOMY, "MLE", "64 MB"),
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
def test_how_a_run_ends_gives_its_verdict(kit, source, toml, verdict, why):
    kit.problem(source, toml)
    before = set(psutil.Process().children(recursive=True))
    case = kit.case()
    assert case["verdict"] == verdict
    assert why in case["message"]
    assert case["memory_mb"] < 2048
    assert set(psutil.Process().children(recursive=True)) <= before


@needs_linux
@pytest.mark.skipif((3, 12) <= sys.version_info < (3, 14), reason="it limits calls through C")
def test_the_stack_has_room_for_recursion_through_lru_cache(kit):
    kit.problem(
        """
        import functools, sys
        sys.setrecursionlimit(10**6)
        f = functools.lru_cache(None)(lambda n: f(n - 1) if n else 3)
        print(f(200_000))
    """,
        "time_limit = 10\nmemory_limit = 1024",
    )
    assert kit.case()["verdict"] == "AC"


@needs_linux
def test_memory_that_forks_share_counts_once(kit):
    kit.problem(SHARES_MEMORY, ROOMY)
    assert kit.case()["verdict"] == "AC"


@pytest.fixture
def as_on_macos(monkeypatch):
    def refuse(process):
        raise psutil.AccessDenied(process.pid)

    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    monkeypatch.setattr(psutil.Process, "memory_full_info", refuse)


@pytest.mark.parametrize(
    ("source", "toml", "verdict"),
    [("import queue\nqueue.Queue().get()", QUICK, "TLE"), (THREE_FORKS, ROOMY, "MLE")],
    ids=["blocked", "three forks"],
)
def test_the_limits_hold_where_psutil_knows_less(kit, as_on_macos, source, toml, verdict):
    kit.problem(source, toml)
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(
    ("cpu_a_second", "is_awake", "overdue_at"),
    [(0.01, False, 3), (0, True, 3.25), (0.01, True, 15.25)],
    ids=["asleep", "stalled", "crawling"],
)
def test_no_run_outlasts_the_wall_clock(cpu_a_second, is_awake, overdue_at):
    clock = WallClock(Limits(1, 64, 1000), start=0)
    looks = (quarters / 4 for quarters in range(1, 99))
    late = (now for now in looks if clock.is_overdue(now, cpu_a_second * now, is_awake))
    assert next(late) == overdue_at


def test_a_pause_of_the_harness_makes_no_run_overdue():
    clock = WallClock(Limits(1, 64, 1000), start=0)
    assert not clock.is_overdue(3600, 0, is_awake=False)


@pytest.mark.parametrize("mishap", ["os.kill(os.getpid(), 9)", "os.kill(os.getpid(), 19)"])
def test_a_run_that_is_killed_or_stopped_once_gets_a_second_try(kit, mishap):
    once = str(kit.root / "once")
    source = f"import os\nif not os.path.exists({once!r}): os.mkdir({once!r}); {mishap}\nprint(3)"
    kit.problem(source, QUICK)
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize(
    "options", ["", "stdout=-3", pytest.param("start_new_session=True", marks=needs_linux)]
)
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


def test_the_memory_option_overrides_the_problems(kit):
    kit.problem("x = b'x' * (60 << 20)\nprint(3)", "memory_limit = 200")
    assert kit.case()["verdict"] == "AC"
    assert kit.case("--memory-limit", 50)["verdict"] == "MLE"


def test_the_shells_locale_does_not_reach_the_run(kit, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.ISO-8859-1")
    source = "import locale\nprint('é金', locale.setlocale(locale.LC_CTYPE, '')[-5:])"
    kit.problem(source, answer="é金 UTF-8")
    assert kit.case()["verdict"] == "AC"


@needs_linux
def test_waiting_for_a_busy_core_is_not_sleeping(kit):
    core = {min(os.sched_getaffinity(0))}
    source = f"""
        import os, threading, time
        def work():
            os.sched_setaffinity(0, {core})
            while time.process_time() < 0.2: pass
            print(3)
        threading.Thread(target=work).start()
    """
    kit.problem(source, "time_limit = 0.25")
    loop = ["sh", "-c", "while :; do :; done"]
    rivals = [subprocess.Popen(loop, start_new_session=True) for _ in range(8)]
    try:
        for rival in rivals:
            os.sched_setaffinity(rival.pid, core)
        assert kit.case()["verdict"] == "AC"
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


def test_a_full_temporary_folder_is_je(kit, monkeypatch):
    def write_bytes(path, data):
        if path.name == "probe":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    kit.problem("print(3)")
    write = Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_bavail=0, f_frsize=4096))
    case = kit.case()
    assert case["verdict"] == "JE"
    assert "No space left on device. Set TMPDIR" in case["message"]


def test_a_program_that_may_not_run_from_the_temporary_folder_is_the_judges_error():
    with closing(Runner()) as runner:
        runner.write(runner.folder / "binary", b"")
        with pytest.raises(JudgeError, match="noexec"):
            runner.run([str(runner.folder / "binary")], b"", Limits(1, 64, 1000))


@needs_linux
@pytest.mark.parametrize(
    ("number", "command"),
    [
        (signal.SIGINT, ["run", "--json"]),
        (signal.SIGTERM, ["run"]),
        (signal.SIGINT, ["stress", "p", "--seed", "0"]),
    ],
)
def test_an_interrupt_keeps_the_verdicts_and_leaves_nothing_behind(kit, number, command):
    marker, temporary = kit.root / "started", kit.root / "tmp"
    temporary.mkdir()
    source = f"""
        import os, time
        if input() == "hang":
            if not os.fork():
                os.setsid()
                open({str(marker)!r}, "w")
            time.sleep(99)
        print(3)
    """
    rules = """
        def check(text, output, answer): assert output.strip() == "3"
        def generate(rng): return "hang" if rng.random() < 0.02 else "1"
    """
    kit.problem(source, "time_limit = 60", rules=rules)
    kit.write("fixtures/p/cases/b.in", "hang")
    harness = subprocess.Popen(
        [sys.executable, "-m", "judge_io", *command],
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell starts background jobs with SIGINT ignored, and that is inherited.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not marker.exists():
        assert harness.poll() is None
        time.sleep(0.01)
    descendants = psutil.Process(harness.pid).children(recursive=True)
    harness.send_signal(number)
    out, errors = harness.communicate()
    assert (harness.returncode, errors) == (128 + number, b"")
    assert len(descendants) >= 4
    assert not any(process.is_running() for process in descendants)
    assert not list(temporary.iterdir())
    if command == ["run"]:
        assert b"1 of 2 cases passed; 1 left" in out
    elif "--json" in command:
        assert b'"verdict": "JE", "problems"' in out
        assert b'"name": "a", "verdict": "AC"' in out


@pytest.mark.parametrize(
    "start", ["try: f()\nexcept: pass", "import threading\nthreading.Thread(target=f).start()"]
)
def test_a_time_out_in_python_says_where(kit, start):
    file = kit.write("金.py", f"def f():\n    n = 0\n    sum(range(10**12))\n{start}")
    kit.problem("", QUICK)
    case = kit.case(file)
    assert (case["verdict"], case.get("stderr")) == ("TLE", None)
    assert "stopped at 金.py, line 3, in f: sum(range(10**12))" in case["message"]
