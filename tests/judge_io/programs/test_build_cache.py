"""An unchanged file is compiled once, and a changed one is never stale."""

import os
import shlex
import shutil
import subprocess

import platformdirs
import pytest

from judge_io import cache
from judge_io.checking.checkers import TESTLIB_VERDICTS
from judge_io.judge import Judge
from judge_io.problems.problem import Problem
from judge_io.programs.compiling import FLAGS, TRAP_DIVISION
from tests.platforms import needs_compiler, needs_gcc

pytestmark = needs_compiler
SOURCE = '#include <stdio.h>\nint main() { long n; printf("%d\\n", 3); scanf("%d", &n); return 0; }'
CHECKER = '#include "verdict.h"\nint main() { return VERDICT; }'


def checked(kit, name="check.c"):
    """Build a checker, and return the verdict that its exit status stands for."""
    with Judge(Problem("p")) as judge:
        return TESTLIB_VERDICTS[subprocess.call(judge.builds.prepare_tool(kit.root / name).command)]


@pytest.fixture
def compiles(kit, monkeypatch):
    """Counts the compilations so far."""
    log = kit.write("log", "")
    script = f'#!/bin/sh\ncase "$*" in *" -o "*) echo >>"{log}";; esac\nexec gcc "$@"\n'
    kit.write("cc", script).chmod(0o755)
    monkeypatch.setenv("CC", "./cc")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda _: kit.root / "cache")
    kit.problem("", answer="4")
    kit.write("a.c", SOURCE)
    return lambda: len(log.read_text())


def test_a_second_run_compiles_nothing_and_still_shows_the_warnings(kit, compiles):
    first, second = kit.case("a.c"), kit.case("a.c")
    assert (compiles(), second["got"], second["warnings"]) == (1, "3\n", first["warnings"])
    assert first["warnings"].startswith("a.c:2")


def test_a_build_is_shared_by_commands_whose_temporary_folders_differ(kit, compiles):
    kit.case("a.c")
    kit.root.with_name("other").mkdir()
    kit.monkeypatch.setattr("tempfile.tempdir", str(kit.root.with_name("other")))
    assert (kit.case("a.c")["got"], compiles()) == ("3\n", 1)


def test_with_no_home_folder_each_run_compiles(kit, compiles):
    def no_home(_):
        raise RuntimeError("Could not determine home directory.")

    kit.monkeypatch.setattr(platformdirs, "user_cache_path", no_home)
    assert (kit.case("a.c")["got"], kit.case("a.c")["got"], compiles()) == ("3\n", "3\n", 2)


def damage(kit):
    for build in kit.root.glob("cache/builds/*"):
        build.write_bytes(build.read_bytes()[:-99] + bytes(99))


CHANGES = {
    "the source": lambda kit: kit.write("a.c", SOURCE + "\n"),
    "the flags": lambda kit: kit.add_setting('judge = "uva"'),
    "the compiler": lambda kit: kit.write("cc", (kit.root / "cc").read_text() + "\n"),
    "its search path": lambda kit: kit.monkeypatch.setenv("CPATH", str(kit.root)),
    "the cache": damage,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_compiles_again(kit, compiles, change):
    kit.case("a.c")
    change(kit)
    assert (kit.case("a.c")["got"], compiles()) == ("3\n", 2)


def test_a_changed_header_of_the_same_size_and_date_gets_a_new_build(kit, compiles):
    kit.write("my tools/check.c", '#include "verdict #1.h"\nint main() { return VERDICT; }')
    for status, verdict, count in ((1, "WA", 1), (None, "WA", 1), (2, "PE", 2)):
        if status:
            os.utime(kit.write("my tools/verdict #1.h", f"#define VERDICT {status}"), (0, 0))
        assert (checked(kit, "my tools/check.c"), compiles()) == (verdict, count)


def test_a_cache_that_cannot_be_written_does_no_harm(kit, compiles):
    kit.write("cache", "a file in the folder's place")
    assert kit.case("a.c")["got"] == "3\n"


def test_the_oldest_builds_make_room(kit, compiles, monkeypatch):
    kit.case("a.c")
    (old,) = kit.root.glob("cache/builds/*")
    monkeypatch.setitem(cache.MAX_BYTES, "builds", old.stat().st_size * 1.5)
    kit.case(kit.write("b.c", SOURCE))
    (new,) = kit.root.glob("cache/builds/*")
    assert new != old


def test_a_build_is_not_kept_if_its_header_changed_while_it_was_compiled(kit, compiles):
    header = kit.write("verdict.h", "#define VERDICT 1")
    edit = f'case "$*" in *" -o "*) echo "#define VERDICT 2" >"{header}";; esac'
    kit.write("cc", f'#!/bin/sh\n{edit}\nexec gcc "$@"')
    kit.write("check.c", CHECKER)
    assert checked(kit) == "PE"
    assert not list(kit.root.glob("cache/builds/*"))


def test_a_header_that_has_include_now_finds_is_used(kit, compiles):
    kit.write("check.c", 'int main() {\n#if __has_include("new")\nreturn 2;\n#endif\nreturn 1; }')
    assert checked(kit) == "WA"
    kit.write("new", "")
    assert checked(kit) == "PE"


def test_a_header_that_appears_in_a_nearer_folder_is_used(kit, compiles):
    kit.write("check.c", CHECKER.replace("verdict.h", "lib/all.h"))
    kit.write("lib/all.h", '#include "verdict.h"')
    kit.write("verdict.h", "#define VERDICT 1")
    assert checked(kit) == "WA"
    kit.write("lib/verdict.h", "#define VERDICT 2")
    assert checked(kit) == "PE"


@needs_gcc
def test_a_precompiled_header_that_appears_or_changes_is_used(kit, compiles):
    kit.write("check.c", CHECKER)
    kit.write("verdict.h", "enum { VERDICT = 1 };")
    assert checked(kit) == "WA"
    for status, verdict in ((2, "PE"), (1, "WA")):
        kit.write("other.h", f"enum {{ VERDICT = {status} }};")
        subprocess.run(["gcc", *FLAGS, *TRAP_DIVISION[:2], "other.h", "-o", "verdict.h.gch"])
        assert checked(kit) == verdict


@needs_gcc
@pytest.mark.parametrize(
    ("compiler", "prefix"),
    [("gcc @{}/options", "-Wl,"), ("gcc -Wl,@{}/options", ""), ("gcc {}/verdict.o", "")],
)
def test_a_change_in_what_is_linked_is_used(kit, compiles, compiler, prefix):
    kit.monkeypatch.setenv("CC", compiler.format(shlex.quote(str(kit.root))))
    kit.write("check.c", "extern int verdict; int main() { return verdict; }")
    for status, verdict in ((1, "WA"), (2, "PE")):
        subprocess.run(["gcc", "-c", kit.write("verdict.c", f"int verdict = {status};")])
        shutil.copy("verdict.o", f"{status}.o")
        kit.write("options", shlex.quote(f"{prefix}{kit.root}/{status}.o"))
        assert checked(kit) == verdict


def test_options_that_a_wrapper_reads_from_a_file_are_used(kit, compiles):
    kit.write("cc", f'#!/bin/sh\nexec gcc "$@" $(cat "{kit.root}/options")')
    kit.write("check.c", "int main() { return sizeof(enum { A }) == 1 ? 2 : 1; }")
    for option, verdict in (("-fno-short-enums", "WA"), ("-fshort-enums", "PE")):
        kit.write("options", option)
        assert checked(kit) == verdict


@needs_gcc
def test_a_sanitized_build_is_kept_and_its_line_numbers_follow_an_edit(kit, compiles):
    source = "int main() {\nvolatile int n = 2147483647; n++; return 0; }"
    for blank_lines, count in ((0, 2), (0, 2), (3, 4)):
        case = kit.case(kit.write("a.c", "\n" * blank_lines + source), "--sanitize")
        assert (f"a.c, line {2 + blank_lines}" in case["message"], compiles()) == (True, count)
