"""Files as people save them."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge_io.problems.cases import Case, CaseFile, cases_in, save_case
from judge_io.problems.chosen import case_at
from judge_io.problems.textfile import undo_editor
from judge_io.results import JudgeError
from tests.properties import QUICK

SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "no final newline": lambda text: text[:-1],
    "Ctrl-Z": lambda text: text + "\x1a",
}
ECHO = "import sys\nprint(repr(sys.stdin.buffer.read()))\nprint('end')"


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_the_solution_sees_a_clean_file(kit, save):
    files = ("time_limit = 2\n", "\n1\n2\n", "b'\\n1\\n2\\n'\nend\n")
    kit.problem(ECHO, *(save(text).encode() for text in files))
    assert kit.case()["verdict"] == "AC"


@pytest.mark.parametrize("name", ["problem.toml", "cases/a.in", "cases/a.out"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_utf_16_is_named(kit, name, encoding):
    kit.problem("print(3)")
    kit.write(f"fixtures/p/{name}", "# 金\n".encode(encoding))
    case = kit.case()
    assert case["verdict"] == "JE"
    assert name in case["message"]
    assert "is UTF-16" in case["message"]


def test_an_oversize_case_is_refused_before_any_case_runs(kit):
    kit.problem("print(3)")
    os.truncate(kit.write("fixtures/p/cases/z.in", ""), (64 << 20) + 1)
    assert "z.in is over the limit of 64 MB" in kit.case()["message"]


def test_cases_run_samples_first_then_in_natural_order(kit):
    kit.problem("print(3)", text=None, answer=None, rules="def check(*_): pass")
    for name in ("10", "2", "sample", "._2"):
        kit.write(f"fixtures/p/cases/{name}.in", "1")
    cases = kit.json("run")["problems"][0]["cases"]
    assert [case["name"] for case in cases] == ["sample", "2", "10"]


@QUICK
@given(
    st.lists(st.sampled_from([b"", b" ", b"a \t", b"\xe9", b"a\rb", b"a\x1ab"]), min_size=1),
    st.sampled_from([b"", b"\xef\xbb\xbf"]),
    st.sampled_from([b"\n", b"\r\n"]),
    st.booleans(),
    st.sampled_from([b"", b"\x1a"]),
)
def test_only_what_an_editor_adds_is_undone(lines, bom, newline, is_ended, ctrl_z):
    last = newline if is_ended or not lines[-1] else b""
    saved = bom + newline.join(lines) + last + ctrl_z
    assert undo_editor(saved) == b"".join(line + b"\n" for line in lines)


def test_subfolders_and_odd_suffixes_are_judged_under_distinct_names(kit):
    kit.problem("print(3)")
    for name in (
        "2.in.txt",
        "2.out.txt",
        "3.IN",
        "3.OUT",
        "x/a.in",
        "x/a.ans",
        "y/a.in",
        "y/a.out",
    ):
        kit.write(f"fixtures/p/cases/{name}", "3")
    for name in (
        "a.in~",
        "a.in:Zone.Identifier",
        "notes.txt",
        "README",
        "a.png",
        "gen.py",
        "testdata.yaml",
    ):
        kit.write(f"fixtures/p/cases/{name}", "no case")
    (kit.root / "fixtures/p/cases/x/up").symlink_to("..")
    (problem,) = kit.json("run")["problems"]
    assert problem["verdict"] == "AC"
    assert [case["name"] for case in problem["cases"]] == ["2", "3", "a", "x/a", "y/a"]


@pytest.mark.parametrize(
    "name",
    [
        "output1.txt",
        "b.output",
        "a.in.txt",
        "x/b.out",
        "sample_answer_2.txt",
        "a.input",
        "b.in.gz",
        "login.txt",
        "02",
        "02.a",
        "input/1.txt",
    ],
)
def test_a_case_that_would_be_skipped_is_refused_by_name(kit, name):
    for each in ("a.in", "a.out", name):
        kit.write(each, "3")
    with pytest.raises(JudgeError, match=name):
        cases_in(kit.root)


def test_expected_input_beside_input_is_a_case_of_its_own(kit):
    files = [
        kit.write(f"{start}{word}put.txt", "3")
        for start in ("expected_", "")
        for word in ("in", "out")
    ]
    cases = [CaseFile("expected_input", *files[:2]), CaseFile("input", *files[2:])]
    assert cases_in(kit.root) == [case_at(case.path) for case in cases] == cases


def test_a_folder_called_in_does_not_change_how_the_names_beside_it_are_read(kit):
    *_, answer = (kit.write(name, "3") for name in ("in/1.in", "input.txt", "expected_output.txt"))
    assert [case.answer_path for case in cases_in(kit.root)] == [None, answer]


def test_a_case_that_is_stored_already_is_not_saved_again(kit):
    stored = kit.write("input.txt", "1\n")
    kit.write("ans.txt", "2\n")
    assert save_case(Case("a", b"1\n", b"2\n"), kit.root) == stored
    assert save_case(Case("a", b"1\n", b"3\n"), kit.root).name == "a.in"


def test_a_saved_case_reads_back_and_overwrites_nothing(tmp_path):
    (tmp_path / "a.IN").write_text("mine")
    assert save_case(Case("a", b"\xe9 \n\n", b"2\n"), tmp_path).name == "a-2.in"
    assert [file.read()[1:3] for file in cases_in(tmp_path)] == [
        (b"mine\n", None),
        (b"\xe9 \n\n", b"2\n"),
    ]


def test_a_save_that_fails_leaves_no_file(tmp_path):
    with pytest.raises(TypeError):
        save_case(Case("a", b"1\n", "text cannot be written as bytes"), tmp_path)
    assert not list(tmp_path.iterdir())


def test_ans_is_the_answer_and_what_kattis_only_displays_is_passed_over(kit):
    kit.problem("print(3)")
    for name in ("ans", "in.statement", "ans.statement", "in.download", "ans.download"):
        kit.write(f"fixtures/p/cases/a.{name}", "4")
    assert kit.case()["verdict"] == "WA"


PAIRS = [
    ("input.txt", "output.txt", "input"),
    ("input", "output", "input"),
    ("in1", "out1", "in1"),
    ("in.txt", "ANS.TXT", "in"),
    ("100.INP", "100.OUT", "100"),
    ("100.1.in", "100.1.out", "100.1"),
    ("in_1.txt", "out_1.txt", "in_1"),
    ("in.dat", "out.dat", "in"),
    ("sol_input0.txt", "sol_output0.txt", "sol_input0"),
    ("lost-in-space.in", "lost-in-space.ans", "lost-in-space"),
    ("out.in.txt", "out.out", "out"),
]


@pytest.mark.parametrize(("text", "answer", "name"), PAIRS)
def test_an_answer_is_named_as_its_input_with_one_word_changed(tmp_path, text, answer, name):
    for file in (text, answer, "gen_input.py", "input.md", f"{text}~", f"{text}.bak"):
        (tmp_path / file).write_text("1")
    case = CaseFile(name, tmp_path / text, tmp_path / answer)
    assert cases_in(tmp_path) == [case_at(tmp_path / text)] == [case]


@pytest.mark.parametrize("text", ["mine.txt", "input.txt"])
def test_a_chosen_input_of_any_name_may_have_its_answer_in_name_dot_out(kit, text):
    answer = kit.write(text.replace(".txt", ".out"), "3")
    assert case_at(kit.write(text, "1")).answer_path == answer


@pytest.mark.parametrize("name", ["main-full-size-all-equal-2.in", "main-stress-7-2.in"])
def test_an_input_that_stress_saved_needs_no_answer(kit, name):
    for each, text in {"input.txt": "1", "output.txt": "1", name: "2"}.items():
        kit.write(each, text)
    assert kit.json("run", kit.write("main.py", "print(input())"))["verdict"] == "AC"


@pytest.mark.parametrize("source", ["input()", "print(input())"])
def test_beside_a_lone_file_an_answer_of_no_bytes_is_not_filled_in(kit, source):
    kit.write("input.txt", "1")
    kit.write("output.txt", "")
    assert kit.json("run", kit.write("main.py", source))["verdict"] == "JE"


def test_what_stress_saves_for_a_lone_file_is_judged_with_its_other_cases(kit):
    files = {"a/test/1.in": "1", "a/test/1.out": "1", "brute.py": "print(input())"}
    files |= {"a/other-stress-1.in": "5", "a/other-stress-1.out": "6", "a/other.py": ""}
    for name, text in (files | {"gen.py": "import sys; print(sys.argv[1])"}).items():
        kit.write(name, text)
    file = kit.write("a/main.py", "print(min(int(input()), 1))")
    kit.json("stress", file, "--reference", "brute.py", "--generator", "gen.py", "--seed", 2)
    (report,) = kit.json("run", file)["problems"]
    assert [case["verdict"] for case in report["cases"]] == ["AC", "WA"]


def test_in_a_problems_own_cases_a_folders_name_gives_no_role(kit):
    kit.problem("print(3)", text=None, answer=None)
    for name in ("in/in1.txt", "in/out1.txt", "out/in1.txt", "out/out1.txt"):
        kit.write(f"fixtures/p/cases/{name}", "3")
    assert [case["name"] for case in kit.json("run")["problems"][0]["cases"]] == [
        "in/in1",
        "out/in1",
    ]


def test_folders_above_a_kit_are_no_part_of_its_cases(kit, monkeypatch):
    for name in ("out/1.txt", "output/1.txt", "input/fixtures/p/problem.toml"):
        kit.write(name, "")
    for name in ("1.in", "1.out"):
        kit.write(f"input/fixtures/p/cases/{name}", "3")
    monkeypatch.chdir("input")
    assert kit.case(kit.write("a.py", "print(input())"))["verdict"] == "AC"
