"""`watch`, run as a process and read through a pipe."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from judge_io.commands.watch import scan
from judge_io.problems.problem import Problem
from tests.platforms import needs_linux
from tests.processes import assert_ends

SUM, MAX = (f"print({name}(map(int, input().split())))" for name in ("sum", "max"))
PAIRS = "def generate(rng): return (rng.numbers(rng.size(2, 9), 0, 99),)"


@contextmanager
def watching(kit, *arguments):
    """Yield a function that reads on as far as a line with some words, and returns all it read."""

    def read_until(words):
        lines = [process.stdout.readline()]
        while words not in lines[-1]:
            assert lines[-1], f"it ended before {words!r}: {lines}"
            lines.append(process.stdout.readline())
        return "".join(lines)

    temporary = kit.root.with_name("tmp")
    temporary.mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "judge_io", "watch", *arguments],
        env=os.environ | {"TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs with SIGINT ignored, and that is inherited.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield read_until
            descendants = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.send_signal(signal.SIGINT)
        out, errors = process.communicate()
    assert (process.returncode, errors, "Traceback" in out) == (130, "", False)
    for each in descendants:
        assert_ends(each.pid)
    assert not list(temporary.iterdir())


def test_a_wrong_idea_gets_its_smallest_input_and_nothing_is_saved(kit):
    kit.problem(SUM, rules=PAIRS)
    kit.reference(SUM)
    files = set(kit.root.rglob("*"))
    with watching(kit) as read_until:
        said = read_until("solutions/p.py: ")
        assert "ready to submit: its answers were checked up to rng.size(2, 9) = 9 of 9" in said
        assert "\x1b" not in said
        kit.write("solutions/p.py", "a = [*map(int, input().split())]; print(a[0] + a[1])")
        assert "input:\n    0 0 1\n" in read_until("NOT ready")
    assert set(kit.root.rglob("*")) == files


def test_watch_starts_with_the_problem_saved_last_and_follows_every_kind_of_save(kit):
    kit.problem(SUM)
    for name in ("fixtures/p/problem.toml", "fixtures/p/cases/a.in", "fixtures/p/cases/a.out"):
        os.utime(kit.write(name.replace("/p/", "/q/"), (kit.root / name).read_bytes()), (9, 9))
    os.utime(kit.write("solutions/q.py", MAX), (9, 9))
    with watching(kit) as read_until:
        assert "q.py" not in read_until("solutions/p.py: passes so far")
        kit.write("solutions/.q.py.tmp", SUM).replace(kit.root / "solutions/q.py")
        read_until("solutions/q.py: passes so far")
        kit.write("fixtures/p/cases/a.out", "4")
        read_until("solutions/p.py: NOT ready")
        kit.write("fixtures/q/problem.toml", "time_limit = ")
        read_until("problem.toml: Invalid value")
        kit.write("fixtures/q/problem.toml", "time_limit = 7")
        read_until("of 7 s")
        kit.command("new", "r")
        read_until("solutions/r.py: NOT ready")
        kit.write("solutions/r.py", "(")
        read_until("CE on r.py")


def test_a_save_ends_the_run_in_flight(kit):
    started = kit.root.with_name("started")
    kit.problem(f"open({str(started)!r}, 'w')\nwhile True: pass", "time_limit = 999")
    with watching(kit, "p") as read_until:
        while not started.exists():
            time.sleep(0.01)
        kit.write("solutions/p.py", SUM)
        assert "TLE" not in read_until("passes so far")
        started.unlink()
        kit.write("solutions/p.py", f"open({str(started)!r}, 'w')\nwhile True: pass")
        while not started.exists():  # so that Ctrl-C comes in the middle of a run
            time.sleep(0.01)


def test_a_lone_file_is_watched_with_the_cases_that_appear_near_it(kit):
    kit.write("main.py", SUM)
    with watching(kit, "main.py", "--judge", "uva") as read_until:
        read_until("no cases")
        kit.write("test/more/1.in", "1 2")
        kit.write("test/more/1.out", "3")
        assert "of 3 s" in read_until("main.py: passes so far: next, make it a problem")


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("solutions/reference/p.py", True),
        ("fixtures/p/rules.py", True),
        ("fixtures/p/testlib.h", True),
        ("fixtures/p/cases/b.in", True),
        ("check", True),
        ("solutions/reference/p.fast.cpp", True),
        ("solutions/reference/helper.py", True),
        ("solutions/reference/q.py", False),
        ("fixtures/p/most.txt", True),
        ("solutions/reference/lib/inner.py", True),
        ("solutions/reference/near.py", True),
        ("solutions/reference/lib/deep/any.py", True),
        ("common/far.h", True),
        ("fixtures/p/notes.txt", False),
        ("solutions/.p.py.swp", False),
        ("solutions/p.py~", False),
        ("fixtures/p/.#rules.py", False),
        ("fixtures/p/cases/.a.in.swp", False),
        ("fixtures/p/cases/a.in~", False),
    ],
)
def test_only_what_the_answer_rests_on_counts_as_a_save(kit, name, counts):
    kit.problem(SUM, 'checker = "../../check"', rules="open(HERE / 'most.txt')")
    kit.reference("import helper; from .near import x")
    kit.write("solutions/reference/helper.py", "from lib import inner; open('../../common/far.h')")
    os.utime(kit.write("check", ""), (9, 9))
    problem = Problem("p", kit.root / "fixtures/p")
    before = scan(problem, None)
    kit.write(name, "1")
    assert (scan(problem, None) != before) == counts


def test_of_two_solutions_the_one_saved_last_is_checked(kit):
    kit.problem(SUM)
    os.utime(kit.root / "solutions/p.py", (9, 9))
    file = kit.write("solutions/p.cpp", "int main() {}")
    assert scan(Problem("p", kit.root / "fixtures/p"), None)[0] == file


def test_an_unknown_problem_is_a_usage_error(kit):
    command = [sys.executable, "-m", "judge_io", "watch", "nothing"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "no problem 'nothing'" in result.stderr) == (2, True)


def test_problems_that_are_saved_together_are_all_checked(kit):
    kit.problem(SUM)
    shutil.copytree(kit.root / "fixtures/p", kit.root / "fixtures/q")
    kit.write("solutions/q.py", SUM)
    for name in "pq":
        kit.write(f"later/{name}.py", MAX)
    with watching(kit) as read_until:
        read_until("passes so far")
        for name in "pq":
            (kit.root / f"later/{name}.py").replace(kit.root / f"solutions/{name}.py")
        said = read_until("NOT ready") + read_until("NOT ready")
    assert ("p.py: NOT ready" in said, "q.py: NOT ready" in said) == (True, True)


def test_a_file_that_is_replaced_by_another_of_the_same_age_counts_as_saved(kit):
    kit.problem(SUM)
    problem, other = Problem("p", kit.root / "fixtures/p"), kit.write("other.py", MAX)
    for file in (problem.submission, other):
        os.utime(file, (9, 9))
    before = scan(problem, None)
    other.replace(problem.submission)
    assert scan(problem, None) != before


def test_watch_checks_the_file_that_is_named_and_not_the_submission(kit):
    kit.problem(SUM)
    kit.write("mine.py", MAX)
    with watching(kit, "p", "mine.py") as read_until:
        assert "mine.py: NOT ready" in read_until(".py: ")


def test_a_save_in_a_folder_that_has_been_replaced_is_seen(kit):
    kit.problem(SUM)
    cases = kit.root / "fixtures/p/cases"
    shutil.copytree(cases, kit.root / "later/cases")
    with watching(kit) as read_until:
        read_until("passes so far")
        cases.rename(kit.root / "later/old")
        (kit.root / "later/cases").rename(cases)
        read_until("passes so far")
        kit.write("fixtures/p/cases/a.out", "4")
        read_until("NOT ready")


def test_a_save_is_seen_with_no_event_and_within_the_same_second(kit, monkeypatch):
    monkeypatch.setenv("WATCHFILES_FORCE_POLLING", "1")  # as on WSL
    kit.problem(SUM)
    with watching(kit) as read_until:
        read_until("passes so far")
        file = kit.root / "solutions/p.py"
        before = file.stat()
        file.write_text(MAX)
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        read_until("NOT ready")


def test_a_check_that_another_problems_save_ends_is_still_made_and_only_once(kit):
    started, go_on = kit.root.with_name("started"), kit.root.with_name("go on")
    waits = (
        f"import os\nopen({str(started)!r}, 'w')\nwhile not os.path.exists({str(go_on)!r}): pass"
    )
    kit.problem("while True: pass", "time_limit = 999")
    shutil.copytree(kit.root / "fixtures/p", kit.root / "fixtures/q")
    os.utime(kit.write("solutions/q.py", SUM), (9, 9))
    os.utime(kit.root / "solutions/p.py")
    with watching(kit) as read_until:
        read_until("p: solutions/p.py")
        kit.write("solutions/q.py", f"{SUM} ")
        read_until("q.py: passes so far")
        kit.write("solutions/q.py", SUM)
        assert "p.py" not in read_until("q.py: passes so far")  # p was not saved, so it is dropped
        kit.write("solutions/p.py", f"{waits}\n{SUM}")
        while not started.exists():
            time.sleep(0.01)
        kit.write("solutions/q.py", MAX)
        read_until("q.py: NOT ready")
        go_on.touch()
        read_until("p.py: passes so far")
        kit.write("solutions/p.py", MAX)
        read_until("p.py: NOT ready")
        kit.write("solutions/p.py", SUM)
        assert "q.py" not in read_until("p.py: passes so far")


@needs_linux
def test_watch_follows_the_tools_that_it_is_given_in_a_folder_whose_name_is_not_utf_8(kit):
    folder = kit.root / os.fsdecode(b"caf\xe9")
    files = {"a.py": SUM, "1.in": "3", "1.out": "3", "brute.py": MAX}
    for name, text in {**files, "gen.py": "import sys; print(sys.argv[1])"}.items():
        kit.write(folder / name, text)
    kit.monkeypatch.chdir(folder)
    with watching(kit, "a.py", "--reference", "brute.py", "--generator", "gen.py") as read_until:
        read_until("passes so far")
        kit.write(folder / "gen.py", "import sys; print(sys.argv[1], 1)")
        read_until("NOT ready")
