"""An unchanged file is compiled once, and a changed one is never stale."""

import os
import time

import platformdirs
import pytest

from judge_io.programs import build_cache
from tests.platforms import needs_compiler

pytestmark = needs_compiler
SOURCE = '#include <stdio.h>\nint main() { long n; printf("%d\\n", 3); scanf("%d", &n); return 0; }'


@pytest.fixture
def compiles(kit, monkeypatch):
    """Counts the compilations so far."""
    log = kit.write("log", "")
    script = f'#!/bin/sh\n[ "$1" = --version ] || echo >>"{log}"\nexec gcc "$@"\n'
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


def test_so_does_a_header_of_the_same_size_and_date(kit, compiles):
    kit.write("my tools/check.c", '#include "verdict #1.h"\nint main() { return VERDICT; }')
    for status, verdict, count in ((1, "WA", 1), (None, "WA", 1), (2, "PE", 2)):
        if status:
            os.utime(kit.write("my tools/verdict #1.h", f"#define VERDICT {status}"), (0, 0))
            time.sleep(2 * build_cache.CLOCK_TICK_SECONDS)
        assert (kit.case("--checker", "my tools/check.c")["verdict"], compiles()) == (
            verdict,
            count,
        )


def test_a_cache_that_cannot_be_written_does_no_harm(kit, compiles):
    kit.write("cache", "a file in the folder's place")
    assert kit.case("a.c")["got"] == "3\n"


def test_the_oldest_builds_make_room(kit, compiles, monkeypatch):
    kit.case("a.c")
    (old,) = kit.root.glob("cache/builds/*")
    monkeypatch.setattr(build_cache, "MAX_CACHE_BYTES", old.stat().st_size * 1.5)
    kit.case(kit.write("b.c", SOURCE))
    (new,) = kit.root.glob("cache/builds/*")
    assert new != old


def test_a_build_is_not_kept_if_its_header_changed_while_it_was_compiled(kit, compiles):
    header = kit.write("verdict.h", "#define VERDICT 1")
    edit = f'gcc "$@" && echo "#define VERDICT 2" >"{header}"'
    kit.write("cc", f'#!/bin/sh\n[ "$1" = --version ] || {{ {edit}; }}')
    kit.write("check.c", '#include "verdict.h"\nint main() { return VERDICT; }')
    assert [kit.case("--checker", "check.c")["verdict"] for _ in range(2)] == ["WA", "PE"]
