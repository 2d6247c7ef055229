import os

import pytest


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["test/sample-1.in", "test/sample-1.out"], ["sample-1"]),
        (
            ["data/secret/1.in", "data/secret/1.ans", "data/sample/1.in", "data/sample/1.ans"],
            ["sample/1", "secret/1"],
        ),
    ],
    ids=["online-judge-tools", "Kattis"],
)
def test_a_file_is_judged_on_the_cases_beside_it(kit, files, names):
    for name in files:
        kit.write(f"task/{name}", "3")
    kit.write("task/main.py", "print(input())")
    (problem,) = kit.json("run", "task/main.py")["problems"]
    assert (problem["verdict"], [case["name"] for case in problem["cases"]]) == ("AC", names)
    (problem,) = kit.json("run", "task/main.py", "--input", names[-1])["problems"]
    assert [case["name"] for case in problem["cases"]] == names[-1:]


def test_a_file_with_no_cases_beside_it_takes_those_of_input(kit):
    kit.write("main.py", "")
    assert "test/ or data/" in kit.command("run", "main.py")[2]
    kit.write("x.ans", "\n")
    assert kit.json("run", "main.py", "--input", kit.write("x.in", "1"))["verdict"] == "AC"


def test_cases_of_one_name_in_two_folders_are_told_apart(kit):
    kit.problem("print(3)", rules="def check(*_): pass")
    kit.write("more/a.in", "1")
    (problem,) = kit.json("run", "p", "--input", "a", "--input", "more")["problems"]
    assert [case["name"] for case in problem["cases"]] == ["fixtures/p/cases/a.in", "more/a.in"]


def test_run_stops_after_the_second_tle_unless_told_not_to(kit):
    kit.problem("while True: pass", "time_limit = 0.03", rules="def check(*_): pass")
    for name in "bc":
        kit.write(f"fixtures/p/cases/{name}.in", "1")
    assert "TLE p: 0 of 3 cases passed; 1 left (run --all" in kit.command("run")[1]
    (problem,) = kit.json("run", "--all")["problems"]
    assert (len(problem["cases"]), problem["not_judged"]) == (3, 0)


def test_a_verdict_is_printed_before_the_next_case_runs(kit, monkeypatch):
    log = kit.root / "log"
    kit.problem(f"print(3 + open({str(log)!r}).read().count(' AC '))")
    kit.write("fixtures/p/cases/b.in", "1")
    kit.write("fixtures/p/cases/b.out", "4")
    with log.open("w") as file:
        monkeypatch.setattr("sys.stdout", file)
        assert kit.command("run")[0] == 0


def test_three_failures_are_explained_in_full(kit):
    kit.problem("print(4)")
    out = kit.command("run", "p", *["--input", "a"] * 5)[1]
    assert (out.count("WA a: "), out.count("  input:")) == (5, 3)


def test_the_users_problem_hides_a_bundled_one_of_its_name(kit):
    for name in ("problem.toml", "cases/a.in"):
        kit.write(f"fixtures/uva10181/{name}", "")
    kit.write("fixtures/uva10181/cases/a.out", "3")
    kit.write("solutions/uva10181.py", "print(3)")
    (problem,) = kit.json("run", "uva10181")["problems"]
    assert [case["name"] for case in problem["cases"]] == ["a"]


def test_kattis_tests_of_its_validators_are_no_cases(kit):
    for name in ("sample/1.in", "sample/1.ans", "invalid_input/1.in", "invalid_output/1.in"):
        kit.write(f"data/{name}", "3")
    kit.write("data/invalid_output/1.out", "4")
    (problem,) = kit.json("run", kit.write("main.py", "print(input())"))["problems"]
    assert (problem["verdict"], len(problem["cases"])) == ("AC", 1)


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ([], "WA"),
        (["--tolerance", "1e-3"], "AC"),
        (["--tolerance", "1e-3", "--judge", "UVa"], "PE"),
    ],
)
def test_options_serve_where_there_is_no_problem_toml(kit, options, verdict):
    kit.write("test/a.in", "")
    kit.write("test/a.out", "0.333")
    file = kit.write("main.py", "print(1 / 3, end='')")
    assert kit.json("run", file, *options)["verdict"] == verdict


def test_a_typed_input_is_judged_by_the_reference(kit):
    kit.problem("print(3)", text="3")
    kit.reference("print(input())")
    kit.type("4")
    case = kit.case("--input", "-")
    assert (case["name"], case["verdict"], case["expected"]) == ("stdin", "WA", "4\n")


@pytest.mark.parametrize(("names", "tables"), [("abc", 3), ("abcd", 1)])
def test_run_ends_with_a_line_for_each_problem(kit, names, tables):
    for name in names:
        for path, text in (("problem.toml", ""), ("cases/a.in", "1"), ("cases/a.out", "3")):
            kit.write(f"fixtures/{name}/{path}", text)
        kit.write(f"solutions/{name}.py", f"input()\nprint({4 if name == 'b' else 3})")
    out = kit.command("run")[1]
    assert out.count("CPU / limit") == tables
    ending = [line.split(":")[0] for line in out.splitlines()[-len(names) :]]
    assert ending == [f"{'WA' if name == 'b' else 'AC'} {name}" for name in names]


@pytest.mark.parametrize("command", ["run", "show", "bench", "copy"])
@pytest.mark.parametrize(("folder", "file"), [(".", "solutions/p.py"), ("solutions", "p.py")])
def test_a_file_finds_its_problem_by_its_name(kit, monkeypatch, command, folder, file):
    kit.problem("print(4)")
    monkeypatch.chdir(folder)
    assert kit.command(command, file)[0] == 1


@pytest.mark.parametrize("beside", ["test/1", "p"])
def test_a_file_named_for_a_problem_is_judged_as_it_with_the_cases_beside_it_added(kit, beside):
    kit.problem("print(3)", 'python = "3.6"')
    for suffix in ("in", "out"):
        kit.write(f"solutions/{beside}.{suffix}", "3")
    assert names_judged(kit, "solutions/p.py") == ["a", beside.removeprefix("test/")]
    kit.write("solutions/p.py", "print(x := 3)")
    assert kit.json("run", "solutions/p.py")["verdict"] == "CE"


def names_judged(kit, file):
    return [case["name"] for case in kit.json("run", file)["problems"][0]["cases"]]


LAYOUTS = {  # the file that is judged and the others; the cases that it takes; what is named
    "among other files": (
        "main.py input.txt output.txt out2.txt in.cpp sum_in_range.c Makefile.in config.h.in"
        " MANIFEST.in problem.txt other/in.txt other/main.py in/a.txt data/table.csv",
        "input",
        "out2.txt, in, problem.txt",
    ),
    "named for it, and not": ("sum.py brute.py sum.in 1.in sample.in", "sample 1 sum", ""),
    "a letter, and a sample": ("A.py A.in sample1.in", "sample1 A", ""),
    "a sample in a contest": ("A.py B.py A.in sample1.in", "sample1 A", ""),
    "an archive's scratch input": ("100.py 101.py 100.in in.txt", "100", "in.txt"),
    "any text": ("m.py in.txt out.txt ac.txt log CMakeLists.txt", "in", "ac.txt, log"),
    "text beside a folder of cases": ("m.py tests/1.in ac.txt", "1", ""),
    "the answer that loses": ("m.py in.txt ans.txt out.txt", "in", "out.txt"),
    "another problem's text": ("A.py B.py inA.txt inB.txt outB.txt", "inA", ""),
    "a generator named in": ("main.py in.cpp in.txt", "in", ""),
    "tests/ comes first": ("main.py tests/1.in input.txt", "1", "input.txt"),
    "pytest's folder": ("main.py tests/conftest.py tests/x/1.in input.txt", "input", ""),
    "another folder": ("main.py input.txt samples/1.in", "input", "samples"),
    "testcases/": ("main.py testcases/main_input0.txt", "main_input0", ""),
    "in/ and out/": ("main.py in/s1.txt out/s1.txt in/s2.txt", "s1 s2", ""),
    "an empty out/": ("m.py in/1.txt out/.gitkeep", "1", ""),
    "those inside tests/": ("main.py tests/in/1.txt tests/out/1.txt", "1", ""),
    "with suffixes": ("main.py tests/in/1.in tests/out/1.out", "1", ""),
    "i and o": ("main.py in1 out1 i2 o2", "i2 in1", ""),
    "by number": ("uva100.py 100.1.in 100.2.in 1000.in in1", "100.1 100.2", "1000.in, in1"),
    "by name": ("a.py ab.py a_input0.txt ab_input0.txt", "a_input0", "ab_input0.txt"),
    "by letter": ("A.py B.py A1.in A2.in B1.in", "A1 A2", ""),
    "by letter, before B is written": ("A.py A1.in B1.in", "A1", "B1.in"),
    "tests, by their initial": ("A.py t1.in t2.in", "t1 t2", ""),
    "in Chinese": ("加法.py 乘法.py 加法1.in 乘法1.in", "加法1", "乘法1.in"),
    "saved, with brackets": ("s(1).py test/1.in s(1)-stress-0.in", "1 s(1)-stress-0", ""),
    "its own, with no answer": ("sol.py test/1.in sol1.in", "1", "sol1.in"),
    "a name after a word": ("ab.py cd.py input_ab.txt input_cd.txt", "input_ab", "input_cd.txt"),
    "folders of other names": ("m.py Inputs/1.txt Outputs/1.txt x/in/2.txt", "1", "x"),
    "answers of other names": ("m.py 2.in 2.out 2.res 2.exe 3.res gold/2.txt", "2", "2.res, gold"),
    "own outputs": ("m.py in/1.txt ans/1.txt out/1.txt", "1", "out"),
    "another case's answer": (
        "m.py in1 out1 in2 expected2 correct3.txt",
        "in1 in2",
        "correct3.txt",
    ),
    "another problem's answer": ("A.py B.py A1.in A1.out B1.in B1.out B1.correct", "A1", ""),
    "no rivals": (
        "m.py in.txt out.txt correct.js exp.log right-triangle.csv sol.out",
        "in",
        "sol.out",
    ),
    "a build's folders": ("m.py in/1.txt out/1.txt output/x.class exp/run.log", "1", ""),
    "another problem's folder": ("A.py 1.in B/B.py B/1.in", "1", ""),
    "a case called right": ("m.py right.in right.out", "right", ""),
    "a sure answer": ("m.py in.txt ans.txt correct.txt", "in", "correct.txt"),
    "programs called correct": ("m.py correct.cpp correct/a.py in.txt out.txt", "in", ""),
    "a second attempt": ("A.py A2.py A1.in A2.in", "A1", "A2.in"),
    "a letter after a word": ("A.py B.py input_A.txt input_B.txt inA2.txt", "inA2 input_A", ""),
    "a letter after sample": ("A.py B.py sample-A.1.in sample-B.1.in", "sample-A.1", ""),
    "a letter and a title": ("A_Melon.py B_Table.py A.in B.in", "A", ""),
    "the letter alone": ("1850A.py A1.in B1.in", "A1", "B1.in"),
    "a folder for each": ("A.py B.py A/1.in B/1.in", "1", "B"),
    "input/ and output/": ("main.py input/input00.txt output/output00.txt", "input00", ""),
    "named for it, and in tests/": ("E.py tests/1.in E1.in E1.out", "1 E1", ""),
    "a generator's": ("main.py gen.py test.py gen_1.in test1.in", "gen_1 test1", ""),
    "out of reach": (
        "m.py 1.in 02 02.a tests/2.txt tests/2.out a/b/3.in",
        "1",
        "02.a, a, tests, 02",
    ),
    "by contest and letter": ("1850A.py 1850B.py 1850A1.in 1850B1.in", "1850A1", ""),
    "by the longest name": ("4.1.py 4.1.3.py 4.1.in 4.1.3.in", "4.1", "4.1.3.in"),
    "several problems in tests/": ("100.py tests/100.in tests/1000.in", "100", "tests/1000.in"),
    "counted cases": ("100.py 101.py test/1.in test/2.in", "1 2", ""),
    "counted past its own name": ("2.py test/1.in test/2.in test/sample.in", "sample 1 2", ""),
    "sizes": ("main.py 100.in 1000.in", "100 1000", ""),
    "another try": ("562DP.py 562.py 562.INP", "562", ""),
    "a brute force": (
        "sol.py brute.py in1 brute-stress-0.in sol-stress-1.in",
        "in1 sol-stress-1",
        "brute-stress-0.in",
    ),
}


@pytest.mark.parametrize(("files", "names", "named"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_lone_file_takes_its_own_cases_and_names_the_rest(kit, files, names, named):
    file, *_ = [kit.write(name, "1") for name in files.split()]
    assert names_judged(kit, file) == names.split()
    said = kit.command("run", file.name)[2].partition(". To judge")[0]
    assert said == (named and f"Not used: {named}")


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
    ],
)
def test_cases_that_may_be_another_problems_are_listed_with_a_command(kit, files):
    file, *_, case = [kit.write(name, "").name for name in files.split()]
    status, _, errors = kit.command("run", file)
    assert status == 2
    assert f"judge-io run {file} --input {case}" in errors


def test_cases_in_a_folder_of_another_name_get_the_command_that_judges_them(kit):
    for name in ("samples/1.in", "samples/1.out"):
        kit.write(name, "3")
    errors = kit.command("run", kit.write("main.py", "print(input())").name)[2]
    assert kit.json(*errors.rpartition("judge-io ")[2].split())["verdict"] == "AC"


@pytest.mark.parametrize(
    ("text", "right", "stale"),
    [
        ("input.txt", "expected_output.txt", "output.txt"),
        ("input1.txt", "output_expected1.txt", "output1.txt"),
        ("i2", "o2", "o3"),
        ("in/big/s1.txt", "expected/big/s1.txt", "out/big/s1.txt"),
        ("in/1.in", "out/1.ans", "out/1.out"),
        ("input/1.txt", "expected_output/1.txt", "output/1.txt"),
        ("in/2.txt", "answers/2.txt", "out/2.txt"),
        ("in/1.txt", "exp/1.txt", "out/1.txt"),
        ("2.in", "2.exp", "2.out"),
        ("input.txt", "exp.txt", "output.txt"),
    ],
)
def test_the_answer_is_the_expected_output_and_not_the_files_own(kit, text, right, stale):
    for name, content in ((text, "3"), (right, "3"), (stale, "4")):
        kit.write(name, content)
    for source, verdict in (("print(input())", "AC"), ("input(); print(4)", "WA")):
        assert kit.json("run", kit.write("main.py", source))["verdict"] == verdict
        assert kit.json("run", "main.py", "--input", text)["verdict"] == verdict


@pytest.mark.parametrize(
    "names",
    [
        "input.txt output.txt correct_output.txt",
        "input1.txt output1.txt expected_output_1.txt",
        "1.in 1.out 1.correct",
        "input.txt output.txt rightOutput.txt",
        "in1.txt out1.txt exp_01.txt",
        "input.txt output.txt answers.txt",
        "input.txt output.txt solution.txt",
        "input.txt output.txt out_brute.txt",
        "input.txt output.txt slow.txt",
        "inA.txt outA.txt correct_a.txt",
        "1.in 1.out 1.correct slow1.in slow1.out",
        "in1 out1 ok1",
        "in/1.in out/1.out gold/1.out gold/gen.py",
        "in2.txt out2.txt jury2.txt",
        "1.in 1.out 1.ref",
        "in/1.txt out/1.txt outputs/1.txt",
        "in/1.txt out/1.txt correct_output/1.txt",
        "in/1.txt out/1.txt gold/1.txt",
    ],
)
def test_an_output_that_may_be_the_files_own_is_refused_beside_a_rival(kit, names):
    text, *_ = files = [kit.write(name, str(at)) for at, name in enumerate(names.split())]
    for file in files:
        os.utime(file, (1, 1))  # as from one archive, so that only the bytes differ
    for options in ((), ("--input", text)):
        result = kit.json("run", kit.write("main.py", "print(input())"), *options)
        assert (result["verdict"], "may each" in result["message"]) == ("JE", True)


@pytest.mark.parametrize(
    "names", ["input1.txt output1.txt exp_1.txt", "in2 out2 ok2", "data.in data.out data.std"]
)
def test_the_name_that_is_advised_for_the_true_answer_settles_it(kit, names):
    *_, right = map(kit.write, names.split(), "343")
    message = kit.json("run", kit.write("main.py", "print(input())"))["message"]
    right.rename(message.partition("the name ")[2].partition(",")[0])
    assert kit.json("run", "main.py")["verdict"] == "AC"


def test_an_empty_input_joins_the_cases_in_a_folder_only_if_stress_saved_it(kit):
    kit.write("tests/1.in", "3")
    for name in ("m.in", "m.out", "m-stress-0.in"):
        kit.write(name, "")
    assert names_judged(kit, kit.write("m.py", "pass")) == ["1", "m-stress-0"]


@pytest.mark.parametrize(
    ("names", "others"),
    [
        ("input.txt output.txt brute.out", ""),
        ("1.in 1.out", "ref1.in ref1.out"),
        ("input.txt output.txt", "solution.out sol_output.txt stdout.txt correct.txt~"),
        ("c.in c.out", "sol.c"),
        ("in1 out1", "correct10"),
        ("in/1.txt output/1.txt", "out/production/x.class gold/.gitkeep ref/ideas.txt"),
        ("in/1.in out/1.out", "slow/1.in slow/1.out"),
        ("in/1.txt gold/1.txt", ""),
        ("in/1.txt out/1.txt", "solutions/old/a.cpp 0/1.txt okapi/1.txt"),
    ],
)
def test_a_file_that_agrees_or_is_no_answer_to_that_input_is_no_rival(kit, names, others):
    text, *_ = [kit.write(name, "3") for name in names.split()]
    for name in others.split():
        kit.write(name, "4")
    for options in ((), ("--input", text)):
        assert kit.json("run", kit.write("main.py", "print(input())"), *options)["verdict"] == "AC"


@pytest.mark.parametrize("others", ["out/1.out", "out/1.in out/1.out"])
def test_a_chosen_folder_called_in_keeps_the_answers_that_it_has(kit, others):
    for name in ("in/1.in", "in/1.out"):
        kit.write(name, "3")
    for name in others.split():
        kit.write(name, "4")
    result = kit.json("run", kit.write("main.py", "print(input())"), "--input", "in")
    assert result["verdict"] == "AC"


def test_a_file_named_input_is_not_taken_for_a_folder_of_inputs(kit):
    for name in ("cases/input.txt", "cases/output.txt"):
        kit.write(name, "3")
    (kit.root / "cases/out").mkdir()
    result = kit.json("run", kit.write("main.py", "print(input())"), "--input", "cases")
    assert result["verdict"] == "AC"


def test_a_crash_that_stress_saved_with_no_answer_fails_until_it_is_mended(kit):
    for name in ("in1", "out1"):
        kit.write(name, "3")
    kit.write("gen.py", "import sys; print(int(sys.argv[1]) % 5)")
    file = kit.write("main.py", "print(9 // int(input()))")
    assert kit.json("stress", file, "--generator", "gen.py", "--seed", 0)["saved"]
    assert kit.json("run", file)["verdict"] == "RE"
    kit.write("main.py", "print(9 // (int(input()) or 1))")
    assert kit.json("run", file)["verdict"] == "AC"
    for name in ("in1", "out1"):
        (kit.root / name).unlink()
    assert kit.json("run", file)["verdict"] == "JE"


@pytest.mark.parametrize(
    ("rules", "meant"),
    [
        ("def checker(*_): pass", "check"),
        ("def gen(rng): pass", "generate"),
        ("def Validate_input(text): pass", "validate"),
        ("def chekc(*_): pass", "check"),
        ("def gen(rng): pass\ndef generate(rng): return gen(rng)", None),
        ("def gen(rng): pass\ngenerate = gen", None),
        ("def gen_old(rng): pass\ndef generate(rng): pass", None),
        ("def parse(text): pass\ndef values(): pass", None),
    ],
)
def test_a_function_that_is_nearly_ours_and_is_never_called_is_named(kit, rules, meant):
    kit.problem("print(3)", rules=rules)
    errors = kit.command("run", "p")[2]
    assert errors.partition("is never called: ")[2] == (f"did you mean {meant}?\n" if meant else "")


def test_an_input_with_no_answer_is_shown_and_a_compiled_program_is_no_answer(kit):
    kit.write("a.in", "7")
    kit.write("a.out", b"\x7fELF")
    kit.write("sum_in_range", b"\x7fELF")
    file = kit.write("a.py", "print(input())")
    for more in ([], ["--input", "a.in"]):
        (case,) = kit.json("run", file, *more)["problems"][0]["cases"]
        assert (case["verdict"], case["got"]) == ("JE", "7\n")


def test_a_case_in_test_that_would_be_skipped_is_refused(kit):
    for name in ("main.py", "test/1.in", "test/02"):
        kit.write(name, "")
    assert "02 would not be judged" in kit.command("run", "main.py")[2]


@pytest.mark.parametrize("command", ["run", "show", "bench", "copy"])
@pytest.mark.parametrize(("file", "status"), [("UVa673.py", 1), ("main.py", 0)])
def test_with_no_problem_folder_a_files_name_picks_the_judge(kit, command, file, status):
    for name in ("in.txt", "out.txt"):
        kit.write(name, "3")
    assert kit.command(command, kit.write(file, "print(end=input())"))[0] == status


@pytest.mark.parametrize("sign", ["cases/a.in", "rules.py"])
@pytest.mark.parametrize("sign_of_a_kit", ["solutions/q.py", "fixtures/z/problem.toml"])
def test_a_problem_with_no_problem_toml_is_je(kit, sign, sign_of_a_kit):
    for name in (f"fixtures/q/{sign}", "fixtures/pictures/a.png", sign_of_a_kit):
        kit.write(name, "")
    (case,) = kit.json("run")["problems"][0]["cases"]
    assert case["verdict"] == "JE"
    assert "fixtures/q/problem.toml: No such file" in case["message"]


def test_another_projects_fixtures_folder_is_no_kit(kit):
    kit.write("../fixtures/parser/cases/a.in", "")
    assert "no problem 'parser'" in kit.command("run", "parser")[2]


@pytest.mark.parametrize("folders", ["Inputs Outputs", "x/in x/ans", "INPUT expected"])
def test_a_folder_of_inputs_that_is_given_has_its_answers_beside_it(kit, folders):
    inputs, answers = folders.split()
    kit.write(f"{inputs}/1.txt", "1\n")
    kit.write(f"{answers}/1.txt", "2\n")
    file, given = kit.write("main.py", "print(1)"), inputs.partition("/")[0]
    for chosen in (given, f"{inputs}/1.txt"):
        assert kit.json("run", file, "--input", chosen)["verdict"] == "WA"


@pytest.mark.parametrize("name", ["1.txt", "all_in_one.txt", "large_output.txt", "in2.txt"])
@pytest.mark.parametrize("chosen", ["", ".", "in", "in/big", "in/big/{}"])
def test_a_name_in_both_folders_is_a_case_however_it_is_chosen(kit, name, chosen):
    kit.write(f"in/big/{name}", "1\n")
    kit.write(f"out/big/{name}", "2\n")
    options = ["--input", chosen.format(name)] if chosen else []
    assert kit.json("run", kit.write("main.py", "print(1)"), *options)["verdict"] == "WA"


@pytest.mark.parametrize("answer", ["1.txt", "1.out", "1.ans"])
def test_one_input_has_its_answer_from_within_its_folder_whatever_else_is_there(
    kit, monkeypatch, answer
):
    kit.write("out/2.txt", "1\n")
    kit.write("out/1.md", "1\n")
    kit.write(f"out/{answer}", "2\n")
    file = kit.write("main.py", "print(1)")
    monkeypatch.chdir(kit.write("in/1.txt", "1\n").parent)
    assert kit.json("run", file, "--input", "1.txt")["verdict"] == "WA"


@pytest.mark.parametrize("chosen", [".", "tests"])
def test_a_folder_that_leads_only_to_paired_folders_stands_for_them(kit, chosen):
    for folder, text in {"input": "1\n", "output": "1\n", "expected": "2\n"}.items():
        kit.write(f"tests/{folder}/1.txt", text)
    assert kit.json("run", kit.write("main.py", "print(1)"), "--input", chosen)["verdict"] == "WA"


@pytest.mark.parametrize("rival", ["1.txt", "1.in"])
def test_a_second_file_that_may_be_the_answer_is_refused_for_one_input_too(kit, rival):
    for name in ("in/1.in", "out/1.out", f"out/{rival}"):
        kit.write(name, "1\n")
    result = kit.json("run", kit.write("main.py", "print(1)"), "--input", "in/1.in")
    assert result["verdict"] == "JE"
    assert "are the same case" in result["message"]


@pytest.mark.parametrize("other", ["out", "more"])
def test_cases_beside_paired_folders_are_not_skipped(kit, other):
    for name in ("in/1.in", "ans/1.ans", f"{other}/2.in"):
        kit.write(name, "1\n")
    kit.write(f"{other}/2.out", "2\n")
    assert kit.json("run", kit.write("main.py", "print(1)"), "--input", ".")["verdict"] != "AC"


def test_a_folder_below_in_may_hold_its_own_answers(kit):
    for name in ("in/1.in", "out/1.out", "in/more/2.in", "in/more/2.out"):
        kit.write(name, "1\n")
    assert (
        kit.json("run", kit.write("main.py", "print(1)"), "--input", "in/more")["verdict"] == "AC"
    )


@pytest.mark.parametrize("chosen", ["in", "in/1.in"])
@pytest.mark.parametrize(("name", "verdict"), [("1.log", "JE"), ("1.err", "JE"), ("1.txt", "AC")])
def test_a_log_is_not_taken_for_a_missing_answer(kit, chosen, name, verdict):
    kit.write("in/1.in", "1\n")
    kit.write(f"out/{name}", "1\n")
    file = kit.write("main.py", "print(input())")
    assert kit.json("run", file, "--input", chosen)["verdict"] == verdict
