import os
import subprocess
import sys

import pytest

from judge_io import __main__, cli


@pytest.mark.parametrize("command", ["watch", "run", "stress", "bench", "show", "copy", "new"])
def test_help_has_an_example_that_parses(command, capsys):
    with pytest.raises(SystemExit):
        cli.main([command, "--help"])
    example = capsys.readouterr().out.split("example:\n  judge-io ")[1].split()
    assert cli.parse(example).main.__module__ == f"judge_io.commands.{command}"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["run", "q"], "no problem 'q'; the problems are "),
        (["run", "p", "gone.py"], "no file gone.py"),
        (["run", "p", "--input", "gone.in"], "no file gone.in"),
        (["run", "p", "fixtures/p/problem.toml"], "is not Python"),
        (["run", "p", "--python", "true"], "not a Python"),
    ],
)
def test_a_usage_error_names_its_cause(kit, arguments, why):
    kit.problem("print(3)")
    status, out, errors = kit.command(*arguments)
    assert (status, out) == (2, "")
    assert why in errors


@pytest.mark.parametrize(
    ("toml", "why"),
    [
        ("time_limt = 1", "unknown key 'time_limt'; the keys are title, url, language, time_limit"),
        ("time_limit = nan", "time_limit must be a number"),
        ("time_limit = true", "time_limit must be a number"),
        ("python = 3.10", "python must be a version in quotes"),
        ('judge = "kattis"', 'judge must be "uva" or "lintcode"'),
        ("judge = []", "judge must be"),
        ("tolerance = -1", "tolerance must be"),
        ("tolerance = 1e6", "tolerance must be at least 0 and under 1"),
        ("tolerance = 1", "tolerance must be"),
        ("in_place = true", "in_place needs a method"),
        ('signatures = ["f("]', "signatures must be"),
        ("title", "problem.toml: Expected '='"),
    ],
)
def test_a_mistake_in_problem_toml_is_named(kit, toml, why):
    kit.problem("print(3)", toml)
    status, out, _ = kit.command("run")
    assert status == 2
    assert why in out


def test_a_failure_is_explained_in_harmless_text(kit):
    kit.problem(r"import os; os.write(1, b'\xff\x1b[2J[/bold]:smile:\xc2\x9b\n')")
    status, out, _ = kit.command("run")
    assert status == 1
    assert (
        "input:\n    1 2\n  expected:\n    3\n  got:\n    \\xff\\x1b[2J[/bold]:smile:\\x9b\n" in out
    )
    assert "\x1b" not in out


def test_a_long_report_has_a_row_for_each_case(kit):
    kit.problem("", answer="1 2")
    kit.write("echo", "#!/bin/sh\nexec cat").chmod(0o755)
    status, out, _ = kit.command("run", "p", "echo", *["--input", "fixtures/p/cases"] * 60)
    assert (status, out.count(" / 1 s")) == (0, 60)


def test_a_file_may_follow_an_option(kit):
    kit.problem("print(3)")
    assert kit.case("--time-limit", 2, kit.write("mine.py", "print(4)"))["verdict"] == "WA"


def test_the_kit_is_found_from_a_folder_inside_it(kit):
    kit.problem("print(3)")
    os.chdir(kit.root / "fixtures/p/cases")
    assert [problem["problem"] for problem in kit.json("run")["problems"]] == ["p"]


def test_windows_is_sent_to_wsl(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert __main__.main() == 2
    assert "WSL" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [
        ("<&-", 0, ""),
        ("2>&-", 0, ""),
        ("--input - <&-", 2, "judge-io: standard input is closed\n"),
        ("--json >&-", 2, "judge-io: standard output is closed\n"),
    ],
)
def test_a_closed_stream_gives_no_traceback(kit, ending, status, said):
    kit.problem("print(3)", rules="def validate(text): pass")
    command = ["sh", "-c", f'exec "$0" -m judge_io run p {ending}', sys.executable]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (status, said)


def test_a_crash_of_the_kit_exits_with_2_and_takes_the_blame(kit, monkeypatch):
    kit.problem("print(3)")
    monkeypatch.setattr("judge_io.judge.Judge.validate", lambda *_: [][0])
    status, _, errors = kit.command("run", "p")
    assert (status, "the kit's own fault" in errors, "IndexError" in errors) == (2, True, True)
    assert kit.json("run", "p")["verdict"] == "JE"


@pytest.mark.parametrize("arguments", [["run", "--\x1b[2J"], ["--\x1b[2J", "run"]])
def test_an_unknown_option_is_echoed_as_harmless_text(arguments, capsys):
    with pytest.raises(SystemExit):
        cli.main(arguments)
    assert "--\\x1b[2J" in capsys.readouterr().err
