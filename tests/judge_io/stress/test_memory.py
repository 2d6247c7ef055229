"""What does not depend on the solution is remembered, and is never stale."""

import os
import py_compile
import random
import shutil
import subprocess
import sys
import tempfile

import pytest

from judge_io import cache
from judge_io.judge import Judge
from judge_io.problems.problem import load_problem
from judge_io.programs.preparing import OWN, Interpreter
from judge_io.stress import memory, small
from judge_io.stress.outcome import Outcome, Stop
from tests.platforms import needs_compiler

RARE_SEED = 10**7
RARE = random.Random(RARE_SEED).randrange(10**9)
ADD_ONE = "print(int(input()) + 1)"
SIZED = "def generate(rng): return (rng.size(1, 12) + {},)\n"
IN_C = '#include <stdio.h>\n{}\nint main() {{ int n; scanf("%d", &n); printf("%d\\n", {}); }}'


pytestmark = pytest.mark.usefixtures("no_shrinking")


def answer(kit, *options):
    return kit.command("copy", "p", *options)[2].splitlines()[-1].split(": ")[1]


def logged(kit):
    """A problem whose tools log their work, and a function that takes the count since last time."""
    log = kit.write("log", "")
    note = f"open({str(log)!r}, 'a').write('.')"
    kit.problem(ADD_ONE, text="2", rules=SIZED.format(f"({note} and 0)"))
    kit.reference(f"{note}\n{ADD_ONE}")

    def work():
        count = len(log.read_text())
        log.write_text("")
        return count

    return work


@pytest.mark.usefixtures("middle_sizes")
def test_after_an_edit_only_the_solution_runs(kit):
    work = logged(kit)
    assert (answer(kit), work() > 12) == ("ready to submit", True)
    kit.write("solutions/p.py", "print(1 + int(input()))")
    kit.write("fixtures/p/cases/stress-1.in", "4")
    kit.write("fixtures/p/cases/stress-1.out", "5")
    assert (answer(kit), work()) == ("ready to submit", 0)


def test_what_an_interrupted_check_had_done_is_kept(kit, monkeypatch):
    def interrupt(check, _):
        if check._outcome.passed:
            raise KeyboardInterrupt

    log = kit.write("log", "")
    kit.problem(ADD_ONE, text="2", rules="def generate(rng): return (rng.randrange(10**9),)")
    kit.reference(f"print(n := int(input()) + 1)\nn > 3 and print(n, file=open({str(log)!r}, 'a'))")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(small.SmallCheck, "_show", interrupt)
        kit.command("copy", "p")
    assert log.read_text()
    answer(kit)
    assert len(log.read_text().split()) == len(set(log.read_text().split())) == 150


def test_an_unchanged_file_runs_only_on_its_cases_and_is_told_so(kit):
    log = kit.write("runs", "")
    kit.problem(f"open({str(log)!r}, 'a').write('.')\n{ADD_ONE}", text="2", rules=SIZED.format(0))
    kit.reference(ADD_ONE)
    assert "remembered" not in kit.command("copy", "p")[2]
    log.write_text("")
    assert (kit.command("copy", "p")[2].count("remembered"), log.read_text()) == (2, ".")
    assert "remembered" not in kit.command("copy", "p", "--time-limit", 2)[2]


def test_rules_that_open_a_relative_path_are_run_again_in_another_folder(kit):
    kit.problem(WRONG_IF.format(20), text="2", rules=SIZED.format("int(open('data').read())"))
    kit.reference(ADD_ONE)
    for folder, shift, expected in (
        ("a", "0", "ready to submit"),
        ("b", "11", "NOT ready to submit"),
    ):
        kit.monkeypatch.chdir(kit.write(f"{folder}/data", shift).parent)
        assert answer(kit) == expected


@pytest.mark.parametrize("mishap", ["time.sleep(99)", "time.sleep(1)", "os.kill(os.getpid(), 9)"])
def test_a_reference_that_the_machine_stopped_is_not_remembered_as_out_of_its_depth(kit, mishap):
    rules = "def generate(rng): return (rng.size(1, 10**6),)"
    kit.problem(WRONG_IF.format(10**6), text="2", rules=rules)
    kit.reference(f"import time\n{once(kit, mishap + '; 1 / 0').replace('== 9', '== 10**6')}")
    assert answer(kit) == "ready to submit"
    (kit.root / "flag").unlink()
    assert answer(kit) == "NOT ready to submit"


def edit_in_place(path, old, new):
    """Keep its size and its date."""
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


# The rules or the reference, and the file with the 0 in it that is changed.
READS = 'int(open("{root}/data.txt").read())'
READS_IN_C = 'int x() { int v; fscanf(fopen("{root}/data.txt", "r"), "%d", &v); return v; }'
INPUTS_DEPEND_ON = {
    "the rules": (SIZED.format("00"), "fixtures/p/rules.py"),
    "an import": ("from lib import X\n" + SIZED.format("X"), "fixtures/p/lib.py"),
    "a late import": (SIZED.format("__import__('lib').X"), "fixtures/p/lib.py"),
    "an import from afar": (
        "import sys; sys.path.append('{root}/far'); from away import X\n" + SIZED.format("X"),
        "far/away.py",
    ),
    "a data file": (SIZED.format(READS), "data.txt"),
    "a program": (
        "import subprocess\nX = int(subprocess.check_output(['cat', 'data.txt']))\n"
        + SIZED.format("X"),
        "data.txt",
    ),
}
WRONG_IF = "print((n := int(input())) + 1 + (n == {}))"
ANSWERS_DEPEND_ON = {
    "the reference": ("p.py", WRONG_IF.format("00"), "solutions/reference/p.py"),
    "an import": ("p.py", "import lib\n" + WRONG_IF.format("lib.X"), "solutions/reference/lib.py"),
    "a data file": ("p.py", WRONG_IF.format(READS), "data.txt"),
    "a further reference": ("p.fast.py", WRONG_IF.format("00"), "solutions/reference/p.fast.py"),
    "a header": pytest.param(
        "p.c",
        IN_C.format('#include "lib.h"', "n + 1 + (n == X)"),
        "solutions/reference/lib.h",
        marks=needs_compiler,
    ),
    "a data file in a header": pytest.param(
        "p.c",
        IN_C.format('#include "reads.h"', "n + 1 + (n == x())"),
        "data.txt",
        marks=needs_compiler,
    ),
    "an import in a try": (
        "p.py",
        "try: from lib import X\nexcept ImportError: X = 0\n" + WRONG_IF.format("X"),
        "solutions/reference/lib.py",
    ),
    "a data file in C": pytest.param(
        "p.c",
        IN_C.format(READS_IN_C, "n + 1 + (n == x())"),
        "data.txt",
        marks=needs_compiler,
    ),
}


def with_libraries(kit):
    for name in ("fixtures/p/lib.py", "solutions/reference/lib.py", "far/away.py"):
        kit.write(name, "X = 00")
    kit.write("solutions/reference/lib.h", "#define X 00")
    kit.write("solutions/reference/reads.h", READS_IN_C.replace("{root}", str(kit.root)))
    kit.write("data.txt", "00")


@pytest.mark.parametrize(("rules", "changed"), INPUTS_DEPEND_ON.values(), ids=INPUTS_DEPEND_ON)
def test_a_change_in_what_the_inputs_depend_on_is_seen(kit, rules, changed):
    with_libraries(kit)
    kit.problem(WRONG_IF.format(20), text="2", rules=rules.replace("{root}", str(kit.root)))
    kit.reference(ADD_ONE)
    assert answer(kit) == "ready to submit"
    edit_in_place(kit.root / changed, "00", "11")
    assert answer(kit) == "NOT ready to submit"


@pytest.mark.parametrize(
    ("name", "source", "changed"), ANSWERS_DEPEND_ON.values(), ids=ANSWERS_DEPEND_ON
)
def test_a_change_in_what_the_answers_depend_on_is_seen(kit, name, source, changed):
    with_libraries(kit)
    kit.problem(ADD_ONE, text="2", rules=SIZED.format(0))
    kit.write(f"solutions/reference/{name}", source.replace("{root}", str(kit.root)))
    assert answer(kit) == "ready to submit"
    edit_in_place(kit.root / changed, "00", "11")
    assert answer(kit) == "NOT ready to submit"


def test_an_import_is_followed_though_python_reads_only_its_pyc(kit):
    py_compile.compile(kit.write("fixtures/p/lib.py", "X = 0"))
    kit.problem(WRONG_IF.format(20), text="2", rules="from lib import X\n" + SIZED.format("X"))
    kit.reference(ADD_ONE)
    assert answer(kit) == "ready to submit"
    kit.write("fixtures/p/lib.py", "X = 11")
    assert answer(kit) == "NOT ready to submit"


def test_what_came_of_an_outdated_pyc_goes_when_that_is_deleted(kit):
    compiled = py_compile.compile(library := kit.write("fixtures/p/lib.py", "X = 00"))
    edit_in_place(library, "00", "11")
    kit.problem(WRONG_IF.format(20), text="2", rules="from lib import X\n" + SIZED.format("X"))
    kit.reference(ADD_ONE)
    assert answer(kit) == "ready to submit"  # as Python itself takes the .pyc
    os.unlink(compiled)
    assert answer(kit) == "NOT ready to submit"


def test_a_module_that_appears_and_a_variable_of_the_environment_are_seen(kit):
    rules = "import os\nX = int(os.environ['SHIFT'])\ntry: from lib import X\nexcept: pass\n"
    kit.problem(WRONG_IF.format(20), text="2", rules=rules + SIZED.format("X"))
    kit.reference(ADD_ONE)
    for shift, expected in (("11", "NOT ready to submit"), ("0", "ready to submit")):
        kit.monkeypatch.setenv("SHIFT", shift)
        assert answer(kit) == expected
    kit.write("fixtures/p/lib.py", "X = 11")
    assert answer(kit) == "NOT ready to submit"


def test_a_file_that_the_rules_only_look_for_is_seen(kit):
    rules = "import os\n" + SIZED.format("11 * os.path.exists('flag')")
    kit.problem(WRONG_IF.format(20), text="2", rules=rules)
    kit.reference(ADD_ONE)
    assert answer(kit) == "ready to submit"
    kit.write("flag", "")
    assert answer(kit) == "NOT ready to submit"


def test_nothing_is_kept_of_a_check_during_which_a_tool_was_saved(kit):
    kit.problem(ADD_ONE)
    reference = kit.reference(ADD_ONE)
    for is_saved in (True, False):
        with Judge(load_problem(kit.root / "fixtures/p")) as judge:
            while is_saved and reference.stat().st_ctime_ns < judge.started_at:
                reference.touch()
            kept = memory.Memory(judge, "a subject", judge.references.each)
            kept.store("name", 7)
            assert kept.load("name") == (None if is_saved else 7)


def test_the_settings_the_samples_the_interpreter_the_kit_and_ulimit_are_in_the_key(
    kit, monkeypatch
):
    def key(*python, **settings):
        with Judge(load_problem(kit.root / "fixtures/p", **settings), None, *python) as judge:
            return repr(memory.key_of(judge, []))

    kit.problem(ADD_ONE)
    monkeypatch.setattr(memory, "PACKAGE", kit.write("judge_io/a.py", "X = 00").parent)
    keys = [key(), key(), key(tolerance=0.1), key(Interpreter(sys.executable, "3.8.0"))]
    keys.append(key(OWN, True))
    edit_in_place(kit.root / "judge_io/a.py", "00", "11")
    keys.append(key())
    edit_in_place(kit.root / "fixtures/p/cases/a.out", "3", "4")
    keys.append(key())
    monkeypatch.setattr(memory.resource, "getrlimit", lambda _: (1 << 30, 1 << 30))
    assert len({*keys, key()}) == 7


def damage(folder):
    for entry in folder.iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])


def block(folder):
    shutil.rmtree(folder)
    folder.write_text("a file in the folder's place")


@pytest.mark.parametrize("harm", [shutil.rmtree, damage, block])
def test_a_cache_that_is_missing_or_harmed_only_costs_time(kit, harm):
    work = logged(kit)
    answer(kit)
    work()
    harm(cache.path_for(memory.SHELF, b"").parent)
    assert (answer(kit), work() > 12) == ("ready to submit", True)


def test_the_cache_keeps_to_its_cap(kit, monkeypatch):
    monkeypatch.setitem(cache.MAX_BYTES, memory.SHELF, 5000)
    logged(kit)
    assert answer(kit) == "ready to submit"
    entries = cache.path_for(memory.SHELF, b"").parent.iterdir()
    assert 0 < sum(each.stat().st_size for each in entries) <= 5000


def test_two_commands_can_share_the_cache_at_once(kit):
    logged(kit)
    command = [sys.executable, "-m", "judge_io", "copy", "p"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in "ab"]
    assert all(b": ready to submit" in each.communicate()[1] for each in both)


def test_no_wrong_answer_rests_on_a_remembered_one(kit):
    flag = kit.write("flag", "")
    kit.problem(WRONG_IF.format(7), text="2", rules=SIZED.format(0))
    kit.reference("import os\n" + WRONG_IF.format(f"7 * os.access({str(flag)!r}, 0)"))
    assert answer(kit) == "ready to submit"
    flag.unlink()  # which nothing logs
    kit.write("solutions/p.py", ADD_ONE)
    assert answer(kit) == "ready to submit"


def test_the_input_that_last_failed_is_tried_first(kit, monkeypatch):
    kit.problem(WRONG_IF.format(9), text="2", rules=SIZED.format(0))
    kit.reference(ADD_ONE)
    assert answer(kit) == "NOT ready to submit"
    kit.write("solutions/p.py", WRONG_IF.format("3 * 3"))
    monkeypatch.setattr(small.SmallCheck, "make", None)
    assert answer(kit) == "NOT ready to submit"


@pytest.mark.parametrize("unlucky", [2, 9], ids=["a case", "a generated input"])
@pytest.mark.parametrize("changed", ["solutions/p.py", "fixtures/p/rules.py"])
def test_a_wrong_answer_by_chance_stands_until_something_changes(kit, unlucky, changed):
    flag = kit.write("flag", "")
    solution = "import os\n" + WRONG_IF.format(f"{unlucky} * os.path.exists({str(flag)!r})")
    kit.problem(solution, text="2", rules=SIZED.format(0))
    kit.reference(ADD_ONE)
    assert answer(kit) == "NOT ready to submit"
    flag.unlink()
    status, _, errors = kit.command("copy", "p")
    assert (status, "depends on chance" in errors) == (1, True)
    kit.write(changed, (kit.root / changed).read_text() + "\n# changed")
    assert answer(kit) == "ready to submit"


@pytest.mark.parametrize("unlucky", [2, 9], ids=["a case", "a generated input"])
def test_a_wrong_answer_does_not_stand_against_a_file_saved_during_the_check(kit, unlucky):
    mend = f"open({str(kit.root / 'solutions/p.py')!r}, 'w').write({ADD_ONE!r})"
    kit.problem(f"{mend}\n{WRONG_IF.format(unlucky)}", text="2", rules=SIZED.format(0))
    kit.reference(ADD_ONE)
    assert [answer(kit), answer(kit)] == ["NOT ready to submit", "ready to submit"]


def once(kit, fault):
    """A source that has the fault on the input 9, for as long as the file `flag` is there."""
    test = f"n == 9 and os.access({str(kit.write('flag', ''))!r}, 0)"
    return f"import os\nn = int(input())\nif {test}:\n {fault}\nprint(n + 1)"


@pytest.mark.parametrize(
    ("fault", "is_the_references", "stands"),
    [
        ("while True: pass", False, False),
        ("1 / 0", False, True),
        ("os.kill(os.getpid(), 9)", False, False),
        ("n = 0", True, False),
    ],
    ids=["a TLE", "a crash", "a kill", "the reference's slip"],
)
def test_only_the_solutions_own_wrong_output_stands(kit, fault, is_the_references, stands):
    sources = [once(kit, fault), ADD_ONE]
    kit.problem(sources[is_the_references], "time_limit = 0.2", "2", rules=SIZED.format(0))
    kit.reference(sources[not is_the_references])
    assert answer(kit) == "NOT ready to submit"
    (kit.root / "flag").unlink()
    assert (answer(kit) == "NOT ready to submit") == stands
    assert (kit.json("stress", "p", "--seconds", 0.2)["verdict"] != "AC") == stands


def test_what_an_entry_has_read_goes_into_those_that_follow_it(kit):
    kit.problem(ADD_ONE)
    data, folder = kit.write("data.txt", "0"), kit.root / "fixtures/p"
    with Judge(load_problem(folder)) as judge:
        memory.Memory(judge, "a subject", files=[data]).store("first", 1)
        later = memory.Memory(judge, "a subject")
        later.store("second", later.load("first") + 1)
        assert memory.Memory(judge, "a subject").load("second") == 2
        data.write_text("1")
        assert memory.Memory(judge, "a subject").load("second") is None


def test_a_wrong_case_does_not_stand_once_its_checker_is_mended(kit):
    kit.problem("input(); print(5)", 'checker = "check.py"')
    check = "import sys, lib\nsys.exit(open(sys.argv[2]).read().strip() not in lib.RIGHT)"
    kit.write("fixtures/p/check.py", check)
    for right, expected in (("3", "NOT ready to submit"), ("35", "passes so far")):
        kit.write("fixtures/p/lib.py", f"RIGHT = {list(right)}")
        assert answer(kit) == expected


@needs_compiler
def test_a_wrong_answer_does_not_stand_against_another_build(kit):
    kit.problem("", text="2")
    file = kit.write("a.c", IN_C.format("#ifndef X\n#define X 1\n#endif", "n + X"))
    for compiler, expected in (("gcc -DX=2", "NOT ready to submit"), ("gcc", "passes so far")):
        kit.monkeypatch.setenv("CC", compiler)
        assert answer(kit, file) == expected


def test_a_failure_on_other_seeds_ends_a_remembered_pass(kit):
    rules = "def generate(rng): return (rng.randrange(10**9), *[0][: rng.size(0, 0)])"
    kit.problem(f"n = int(input())\nprint(n + 1 + (n == {RARE}))", text="2", rules=rules)
    kit.reference(ADD_ONE)
    assert answer(kit) == "ready to submit"
    result = kit.json("stress", "p", "--seed", RARE_SEED, "--count", 1)
    os.unlink(result["saved"])
    os.unlink(result["saved"].removesuffix(".in") + ".out")
    assert answer(kit) == "NOT ready to submit"


def test_a_kit_that_is_unpacked_among_the_temporary_files_is_followed():
    helper = os.path.join(tempfile.gettempdir(), "judge-io-main", "helper.py")
    assert list(map(str, memory.files_behind(helper))) == [helper]


def test_too_few_inputs_are_not_remembered_as_a_pass(kit, monkeypatch):
    logged(kit)
    with monkeypatch.context() as patch:
        patch.setattr(small.SmallCheck, "make", lambda *_: Outcome(Stop.TOO_FEW))
        assert answer(kit) == "not known to be ready"
    assert answer(kit) == "ready to submit"
