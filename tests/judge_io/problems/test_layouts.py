"""Which cases a file with no problem gets, in the layouts that people use. No program is run."""

import os
import re
from pathlib import Path

import pytest

from judge_io.problems.problem import Problem
from judge_io.results import JudgeError


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(names, text=None):
    """Make the files. Each holds its own name unless a text is given, so no two agree."""
    paths = [Path(name) for name in names.split()]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(path) if text is None else text)
        os.utime(path, (1, 1))  # as from one archive, so that only the bytes differ
    return paths


def cases_of(file, *chosen):
    return Problem("p", lone_file=Path(file)).cases([Path(each) for each in chosen if each])


def answers_of(file, *chosen):
    paths = [case.answer_path for case in cases_of(file, *chosen)]
    return [path and os.path.relpath(path) for path in paths]


LAYOUTS = {  # the file that is judged, with all that lies near it; and the cases that it gets
    "among notes and programs": (
        "main.py input.txt output.txt in.cpp sum_in_range.c main.rs Makefile.in config.h.in"
        " MANIFEST.in notes.txt output.txt~ other/in.txt other/out.txt other/main.py in/a.txt"
        " data/table.csv",
        "input",
    ),
    "what Explorer leaves": ("m.py 1.in 1.out 1.in:Zone.Identifier", "1"),
    "named for it, and not": ("sum.py brute.py sum.in 1.in sample.in", "sample 1 sum"),
    "a letter, and a sample": ("A.py A.in sample1.in", "sample1 A"),
    "a scratch input in a contest": ("A.py B.py A.in sample1.in", "A"),
    "an archive's scratch input": ("100.py 101.py 100.in in.txt", "100"),
    "text beside a folder of cases": ("m.py tests/1.in ac.txt", "1"),
    "text beside an input with no answer": ("m.py input.txt problem.txt", "input"),
    "another problem's text": ("A.py B.py inA.txt inB.txt outB.txt", "inA"),
    "a generator named in": ("main.py in.cpp in.txt", "in"),
    "a scratch input beside tests/": ("main.py tests/1.in tests/1.out input.txt", "1"),
    "a pair beside tests/": ("main.py tests/1.in input.txt output.txt", "1 input"),
    "pytest's folder": ("main.py tests/conftest.py tests/x/1.in input.txt", "input"),
    "samples/": ("main.py input.txt output.txt samples/1.in samples/1.ans", "1 input"),
    "sample/": ("main.py sample/1.in", "1"),
    "testcases/": ("main.py testcases/main_input0.txt", "main_input0"),
    "Kattis's tests of validators": (
        "main.py data/sample/1.in data/invalid_input/1.in data/invalid_output/1.out",
        "sample/1",
    ),
    "in/ and out/": ("main.py in/s1.txt out/s1.txt in/s2.txt", "s1 s2"),
    "an empty out/": ("m.py in/1.txt out/.gitkeep", "1"),
    "in/ and out/ inside tests/": ("main.py tests/in/1.txt tests/out/1.txt", "1"),
    "in/ and out/ with suffixes": ("main.py tests/in/1.in tests/out/1.out", "1"),
    "input/ and output/": ("main.py input/input00.txt output/output00.txt", "input00"),
    "a folder of scratch inputs": ("m.py Inputs/1.txt Outputs/1.txt x/in/2.txt", "1"),
    "a build's folders": ("m.py in/1.txt out/1.txt output/x.class exp/run.log", "1"),
    "i and o": ("main.py in1 out1 i2 o2", "i2 in1"),
    "by number": ("uva100.py 100.1.in 100.2.in 1000.in in1", "100.1 100.2"),
    "by name": ("a.py ab.py a_input0.txt ab_input0.txt ab_output0.txt", "a_input0"),
    "by letter": ("A.py B.py A1.in A2.in B1.in", "A1 A2"),
    "by letter, before B is written": ("A.py A1.in B1.in", "A1"),
    "tests, by their initial": ("A.py t1.in t2.in", "t1 t2"),
    "in Chinese": ("加法.py 乘法.py 加法1.in 乘法1.in 乘法1.out", "加法1"),
    "saved, with brackets": ("s(1).py test/1.in s(1)-stress-0.in", "1 s(1)-stress-0"),
    "saved, beside other text": ("m.py test/1.in m-stress-0.in m-stress-0.out log", "1 m-stress-0"),
    "named for it, with no answer": ("sol.py test/1.in sol1.in", "1"),
    "a name after a word": ("ab.py cd.py input_ab.txt input_cd.txt", "input_ab"),
    "another problem's answer": ("A.py B.py A1.in A1.out B1.in B1.out B1.correct", "A1"),
    "another problem's folder": ("A.py 1.in B/B.py B/1.in B/1.out", "1"),
    "a case called right": ("m.py right.in right.out", "right"),
    "programs called correct": ("m.py correct.cpp correct/a.py in.txt out.txt", "in"),
    "a second attempt": ("A.py A2.py A1.in A2.in", "A1"),
    "a letter after a word": ("A.py B.py input_A.txt input_B.txt inA2.txt", "inA2 input_A"),
    "a letter after sample": ("A.py B.py sample-A.1.in sample-B.1.in", "sample-A.1"),
    "a letter and a title": ("A_Melon.py B_Table.py A.in B.in", "A"),
    "the letter alone": ("1850A.py A1.in B1.in", "A1"),
    "a folder for each": ("A.py B.py A/1.in B/1.in B/1.out", "1"),
    "named for it, and in tests/": ("E.py tests/1.in E1.in E1.out", "1 E1"),
    "a generator's": ("main.py gen.py test.py gen_1.in test1.in", "gen_1 test1"),
    "by contest and letter": ("1850A.py 1850B.py 1850A1.in 1850B1.in", "1850A1"),
    "by the longest name": ("4.1.py 4.1.3.py 4.1.in 4.1.3.in", "4.1"),
    "several problems in tests/": ("100.py 101.py tests/100.in tests/101.in tests/101.out", "100"),
    "counted cases": ("100.py 101.py test/1.in test/2.in", "1 2"),
    "counted past its own name": ("2.py test/1.in test/2.in test/sample.in", "sample 1 2"),
    "sizes": ("main.py 100.in 1000.in", "100 1000"),
    "another try": ("562DP.py 562.py 562.INP", "562"),
    "a brute force": ("sol.py brute.py in1 brute-stress-0.in sol-stress-1.in", "in1 sol-stress-1"),
}


@pytest.mark.parametrize(("files", "names"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_lone_file_gets_its_own_cases(files, names):
    file, *_ = write(files)
    assert [case.name for case in cases_of(file)] == names.split()


@pytest.mark.parametrize(
    "files",
    [
        "100.py 1000.in",
        "100.py 101.py input.txt",
        "a.py b.py b.in",
        "A.py B1.in",
        "1850A.py 1850B1.in",
        "sol.py other.py other1.in z.in",
        "A.py B.py B.in input.txt",
        "a.py b.py a.in a.out b.in b.out 1.out 1.in",
        "A.py A1.in A1.out B1.out B1.in",
        "A.py B.py A.in A.out output.txt input.txt",
        "A.py A2.py A1.in A2.out A2.in",
        "100.py 101.py 100.in 100.out out.txt in.txt",
        "100.py tests/100.in tests/1000.out tests/1000.in",
        "m.py 1.in 1.out more/2.out more/2.in",
        "m.py 1.in 1.out more/out/2.txt more/in/2.txt",
    ],
)
def test_a_case_that_may_be_the_files_is_refused_with_a_command_that_chooses_it(files):
    file, *_, last = write(files)
    with pytest.raises(JudgeError, match=f"judge-io run {file} --input {last}$"):
        cases_of(file)
    assert [case.path for case in cases_of(file, last)] == [last]


@pytest.mark.parametrize(
    "files",
    [
        "m.py in.txt ans.txt correct.txt",
        "m.py in1 out1 correct10",
        "m.py brute.py in.txt out.txt brute.txt",
        "m.py i2 o2 o3",
        "m.py 2.in 2.out gold/2.txt",
        "m.py in/1.txt ans/1.txt gold/1.txt",
        "m.py test/1.in test/02",
        "m.py test/1.in 02 02.a",
        "m.py test/1.in out.txt",
        "m.py test/1.in input.txt ac.txt",
        "m.py 1.in 1.out tests/2.out",
    ],
)
def test_a_file_that_may_be_an_answer_is_refused_by_name_until_it_is_moved_away(files):
    file, *_, last = write(files)
    with pytest.raises(JudgeError, match=f"^{last} "):
        cases_of(file)
    last.unlink()
    assert cases_of(file)


@pytest.mark.parametrize(
    "files",
    [
        "input.txt output.txt judge_output.txt",
        "input.txt output.txt ac.txt",
        "input.txt output.txt truth.dat",
        "input1.txt output1.txt expected_output_1.txt",
        "in1.txt out1.txt exp_01.txt",
        "inA.txt outA.txt correct_a.txt",
        "in2 in1 out1 out2 ok2",
        "1.in 1.out slow1.in slow1.out 1.correct",
        "data.in data.out data.std",
    ],
)
def test_a_file_that_may_be_the_true_answer_is_refused_with_a_rename_that_settles_it(files):
    text, *_, right = write(files)
    for chosen in ("", text):
        with pytest.raises(JudgeError, match=f"^{right} may be the answer to {text}") as refusal:
            cases_of("main.py", chosen)
    right.rename(re.search(r"rename it to (\S+), over", str(refusal.value))[1])
    assert f"{right}\n".encode() in [case.read().answer for case in cases_of("main.py")]


def test_a_stray_file_is_not_to_replace_the_answer_of_a_case_with_another_number():
    write("in1.txt out1.txt in2.txt ouput2.txt")
    with pytest.raises(JudgeError, match=r"^ouput2\.txt may be an answer\. If it is, name it for"):
        cases_of("main.py")


def test_the_name_that_is_advised_for_a_scratch_inputs_answer_makes_a_case():
    *_, right = write("tests/1.in input.txt ac.txt")
    with pytest.raises(JudgeError, match=r"rename it to ans\. "):
        cases_of("main.py")
    right.rename("ans")
    assert answers_of("main.py") == [None, "ans"]


@pytest.mark.parametrize("others", ["out/1.txt outputs/1.txt", "out/1.txt x/1.txt", "gold/1.txt"])
@pytest.mark.parametrize("chosen", ["", "in", "in/1.txt"])
def test_no_folder_of_answers_is_guessed(others, chosen):
    *_, right = write(f"in/1.txt {others}")
    with pytest.raises(JudgeError, match="rename the right folder to ans"):
        cases_of("main.py", chosen)
    right.parent.rename("ans")
    assert answers_of("main.py", chosen) == ["ans/1.txt"]


@pytest.mark.parametrize(
    "files",
    [
        "input.txt expected_output.txt output.txt",
        "input.txt answer.txt output.txt",
        "input.txt exp.txt output.txt",
        "input1.txt output_expected1.txt output1.txt",
        "2.in 2.exp 2.out",
        "in/big/s1.txt expected/big/s1.txt out/big/s1.txt",
        "in/1.in out/1.ans out/1.out",
        "input/1.txt expected_output/1.txt output/1.txt",
        "in/2.txt answers/2.txt out/2.txt",
        "in/1.txt exp/1.txt out/1.txt",
        "in/1.txt output/1.txt out/production/x.class gold/.gitkeep ref/ideas.txt",
    ],
)
def test_the_answer_is_the_expected_output_and_not_the_files_own(files):
    text, right, *_ = write(files)
    assert answers_of("main.py") == answers_of("main.py", text) == [str(right)]


@pytest.mark.parametrize("other", ["3", "", "\x7fELF\0\0\0"], ids=["agrees", "empty", "binary"])
def test_a_file_that_cannot_change_the_verdict_is_no_rival(other):
    write("input.txt output.txt", "3")
    write("brute.out", other)
    assert answers_of("main.py") == answers_of("main.py", "input.txt") == ["output.txt"]


def test_a_chosen_case_has_no_rival_that_lacks_its_name():
    write("in1 out1 correct10 log.txt")
    assert answers_of("main.py", "in1") == ["out1"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ('freopen("it.in", "r", stdin); freopen ("it.out" , "w" , stdout);', None),
        ('//freopen("it.out","w",stdout);', None),
        ('#define TASK "it"\nfreopen(TASK ".out", "w", stdout);', None),
        ('ofstream out("it.out");', None),
        ('out.open("it.out");', None),
        ("sys.stdout = open('it.out', mode='wb')", None),
        ("open('it.in', 'w'); open('it.out').read(); open('log', 'w')", "it.out"),
        ('freopen("it.out", "r", stdin);', "it.out"),
    ],
)
@pytest.mark.parametrize("chosen", ["", "it.in", "."])
def test_a_file_that_a_source_writes_is_never_an_answer(line, answer, chosen):
    write("it.in it.out")
    write("other.cpp", line)
    assert answers_of("main.py", chosen) == [answer]


def test_a_written_file_may_have_an_apostrophe_in_its_name():
    write("Vito's.INP Vito's.OUT")
    write("Vito's.cpp", """freopen("Vito's.OUT", "w", stdout);""")
    assert answers_of("Vito's.cpp") == [None]


def test_an_empty_pair_joins_the_cases_in_a_folder_only_if_stress_saved_it():
    write("tests/1.in m.in m.out m-stress-0.in", "")
    assert [case.name for case in cases_of("m.py")] == ["1", "m-stress-0"]


@pytest.mark.parametrize(
    ("files", "chosen"),
    [
        ("in/1.out in/1.in out/1.out", "in"),
        ("in/1.out in/1.in out/1.in out/1.out", "in"),
        ("cases/output.txt cases/input.txt cases/out/.gitkeep", "cases"),
        ("Outputs/1.txt Inputs/1.txt", "Inputs"),
        ("expected/1.txt INPUT/1.txt", "INPUT/1.txt"),
        ("x/ans/1.txt x/in/1.txt", "x"),
        ("tests/expected/1.txt tests/input/1.txt tests/output/1.txt", "."),
        ("in/more/2.out in/more/2.in in/1.in out/1.out", "in/more"),
        ("out/1.txt in/1.in", "in/1.in"),
    ],
)
def test_a_chosen_folder_or_file_has_its_answer_within_or_beside_it(files, chosen):
    right, *_ = write(files)
    assert answers_of("main.py", chosen) == [str(right)]


@pytest.mark.parametrize("name", ["1.txt", "all_in_one.txt", "large_output.txt", "in2.txt"])
@pytest.mark.parametrize("chosen", ["", ".", "in", "in/big", "in/big/{}"])
def test_a_name_in_both_folders_is_a_case_however_it_is_chosen(name, chosen):
    write(f"in/big/{name} out/big/{name}")
    assert answers_of("main.py", chosen.format(name)) == [f"out/big/{name}"]


@pytest.mark.parametrize("answer", ["1.txt", "1.out", "1.ans"])
def test_an_input_that_is_chosen_from_within_its_folder_has_its_answer(monkeypatch, answer):
    write(f"in/1.txt out/2.txt out/1.md out/{answer}")
    monkeypatch.chdir("in")
    assert answers_of("main.py", "1.txt") == [f"../out/{answer}"]


@pytest.mark.parametrize(
    "files", ["in/1.in out/1.out out/1.txt", "in/1.in out/1.out out/1.in", "input out output"]
)
def test_of_two_answers_to_a_chosen_input_neither_is_guessed(files):
    text, *_ = write(files)
    with pytest.raises(JudgeError, match="are the same case"):
        cases_of("main.py", text)


@pytest.mark.parametrize("other", ["out", "more"])
def test_a_case_beside_paired_folders_is_not_skipped(other):
    write(f"in/1.in ans/1.ans {other}/2.in {other}/2.out")
    with pytest.raises(JudgeError):
        cases_of("main.py", ".")


def test_a_log_is_not_taken_for_a_missing_answer():
    write("in/1.in out/1.log")
    assert answers_of("main.py", "in/1.in") == [None]
    with pytest.raises(JudgeError, match=r"1\.log would not be judged"):
        cases_of("main.py", "in")


@pytest.mark.parametrize("script", ["run.sh", "Makefile"])
def test_a_file_that_a_script_redirects_an_output_to_is_no_answer(script):
    write("in out")
    write(script, "./main < in > ./out 2>&1")
    assert answers_of("main.cpp") == [None]
