import pytest

from judge_io.programs.python_crashes import local_cause

DEEP = "setrecursionlimit(10**6)\n@lru_cache(None)"


@pytest.mark.parametrize(
    ("source", "toml", "is_blamed"),
    [
        ("from fractions import gcd", 'judge = "uva"', True),
        ("import collections\ncollections.Mapping", 'judge = "lintcode"', True),
        ("import formatter", 'judge = "uva"', True),
        ("from fractions import gcd", 'python = "3.9"', False),
        ("from fractions import lcm", 'judge = "uva"', False),
    ],
)
def test_what_a_newer_python_removed_is_blamed_on_it(kit, source, toml, is_blamed):
    kit.problem(source, toml)
    case = kit.case()
    assert case["verdict"] == "RE"
    assert ("the local Python" in case["message"] and "--python" in case["message"]) == is_blamed


@pytest.mark.parametrize(
    ("source", "local", "is_blamed"),
    [(DEEP, "3.13.1", True), (DEEP, "3.11.6", False), ("@lru_cache(None)", "3.13.1", False)],
)
def test_a_newer_pythons_limit_on_recursion_through_a_cache_is_blamed_on_it(
    source, local, is_blamed
):
    errors = "Traceback\nRecursionError: maximum recursion depth exceeded\n"
    assert bool(local_cause(errors, source, local, "3.6")) == is_blamed
