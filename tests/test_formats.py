"""The kits that each release could store. Every later release must open them, unchanged."""

import json
import shutil

import pytest

from tests.stored_kits import format_1, format_2, format_3, format_4, format_5, format_6

FORMATS = {"1": format_1, "2": format_2, "3": format_3, "4": format_4, "5": format_5, "6": format_6}
PROMISES = [
    pytest.param(stored, promise, id=f"{number}: {promise.command}")
    for number, stored in FORMATS.items()
    for promise in stored.PROMISES
]


def unpack(kit, stored):
    for name, text in stored.FILES.items():
        kit.write(name, text)


@pytest.mark.parametrize(
    ("stored", "problem"),
    [
        pytest.param(stored, problem, id=f"{number}: {problem}")
        for number, stored in FORMATS.items()
        for problem in stored.CASES
    ],
)
def test_every_case_opens_and_passes(kit, stored, problem):
    if f"solutions/{problem}.cpp" in stored.FILES and not shutil.which("g++"):
        pytest.skip("needs a C++ compiler")
    unpack(kit, stored)
    assert {path.name for path in kit.root.glob("fixtures/*")} == stored.CASES.keys()
    (report,) = kit.json("run", problem)["problems"]
    assert report["verdict"] == "AC"
    assert [case["name"] for case in report["cases"]] == stored.CASES[problem]


@pytest.mark.parametrize(("stored", "promise"), PROMISES)
def test_its_cases_and_its_rules_still_give_their_verdicts(kit, stored, promise):
    if ".cpp" in promise.command and not shutil.which("g++"):
        pytest.skip("needs a C++ compiler")
    unpack(kit, stored)
    for name in ("mine.py", "mine.cpp"):
        kit.write(name, promise.source)
    words = promise.command.split()
    if words[0] == "show":
        status, out, _ = kit.command(*words)
        assert (status, promise.shows in out) == (0, True)
    else:
        result = kit.json(*words)
        assert (result["verdict"], promise.shows in json.dumps(result)) == (promise.verdict, True)
