import sys

import pyperclip
import pytest

from tests.platforms import needs_compiler, needs_linux


def test_copy_prints_the_file_byte_for_byte(kit):
    source = "\ufeffprint(3)  # 金\r\n"
    kit.problem(source.encode(), 'url = "https://example.com"\nlanguage = "PY3"')
    status, out, errors = kit.command("copy", "p")
    assert (status, out) == (0, source)
    assert "https://example.com" in errors
    assert "PY3" in errors


def test_copy_gives_nothing_unless_the_file_passes(kit):
    kit.problem("print(4)")
    assert kit.command("copy", "p")[:2] == (1, "")


def test_ctrl_c_keeps_the_checks_so_far(kit, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    kit.problem("input(); print(3)")
    monkeypatch.setattr("judge_io.commands.readiness.generated_checks", interrupt)
    with pytest.raises(KeyboardInterrupt):
        kit.command("copy", "p")
    out, errors = kit.capsys.readouterr()
    assert (out, errors.split()[:4]) == ("", ["cases", "passed", "1", "case,"])


@pytest.mark.parametrize("works", [True, False])
def test_copy_on_a_terminal_uses_the_clipboard_or_gives_the_path(kit, monkeypatch, works):
    clipboard = []
    monkeypatch.setattr(pyperclip, "copy", clipboard.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: clipboard[0] if works else "")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    kit.problem("print(3)\n")
    status, out, errors = kit.command("copy", "p")
    assert (status, out, clipboard) == (0, "", ["print(3)\n"])
    assert ("is on the clipboard" if works else f"is {kit.root}/solutions/p.py") in errors


def test_a_clipboard_that_raises_anything_gives_the_path_and_a_package(kit, monkeypatch):
    def fail(_):
        raise Exception("as on WSL")

    monkeypatch.setattr(pyperclip, "copy", fail)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    kit.problem("print(3)")
    status, _, errors = kit.command("copy", "p")
    assert status == 0
    assert "solutions/p.py" in errors
    assert "xclip" in errors


def test_with_no_judge_copy_says_nothing_of_where_to_submit(kit):
    kit.problem("input(); print(3)")
    assert "Submit" not in kit.command("copy", "p")[2]


@needs_compiler
def test_the_language_is_named_as_the_judge_names_it(kit):
    kit.problem("print(3)", 'judge = "uva"')
    assert (
        "language: PYTH3 3.5.1 (in spite of that name, the judge runs Python 3.6"
        in kit.command("copy", "p")[2]
    )
    file = kit.write("a.c", 'int puts(const char *); int main() { puts("3"); return 0; }')
    assert "language: ANSI C 5.3.0" in kit.command("copy", "p", file)[2]


@pytest.mark.parametrize(
    ("solution", "status", "said"),
    [
        ("print(n)", 0, "full size  passed   rng.size(1, 10 ** 9) = 1,000,000,000, in at most"),
        ("print(min(n, 3))", 1, "--seed "),
        ("print(n); assert n < 10**9", 1, "RE full-size"),
    ],
)
def test_copy_also_stresses_a_problem_that_has_a_generator(kit, solution, status, said):
    rules = "def generate(rng): return (rng.size(1, 10**9),)"
    kit.problem(f"n = int(input())\n{solution}", text="3", rules=rules)
    kit.reference("print(input())")
    before = set(kit.root.rglob("*"))
    got, out, errors = kit.command("copy", "p")
    assert (got, bool(out)) == (status, not status)
    assert said in errors
    assert set(kit.root.rglob("*")) == before


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("", "index.php?option=com_onlinejudge&Itemid=25"),
        ("https://onlinejudge.org/external/6/673.pdf", "&Itemid=25"),
        ("https://example.com/mirror", "https://example.com/mirror"),
    ],
)
def test_for_uva_it_points_to_the_form_and_not_to_the_pdf(kit, url, shown):
    kit.problem("input(); print(3)", f'judge = "uva"\nurl = "{url}"')
    assert f"{shown}\n" in kit.command("copy", "p")[2]


@needs_linux
def test_a_file_that_passes_by_opening_the_sample_itself_is_not_known_to_be_ready(kit):
    sample = str(kit.root / "fixtures/p/cases/a.in")
    kit.problem(f"print(sum(map(int, open({sample!r}).read().split())))")
    assert "not known to be ready: it never read its standard input" in kit.command("copy", "p")[2]


def test_on_wsl_a_failed_copy_names_what_pyperclip_uses_there(kit, monkeypatch):
    monkeypatch.setattr("platform.release", lambda: "5.15.90.1-microsoft-standard-WSL2")
    monkeypatch.setattr(pyperclip, "copy", None)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    kit.problem("print(3)")
    errors = kit.command("copy", "p")[2]
    assert ("clip.exe" in errors, "xclip" in errors) == (True, False)
