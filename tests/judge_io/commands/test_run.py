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
    kit.write("a.out", b"\x7fELF\2\1\1" + bytes(9))
    kit.write("sum_in_range", b"\x7fELF\2\1\1" + bytes(9))
    file = kit.write("a.py", "print(input())")
    for more in ([], ["--input", "a.in"]):
        (case,) = kit.json("run", file, *more)["problems"][0]["cases"]
        assert (case["verdict"], case["got"]) == ("JE", "7\n")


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


def test_a_file_is_not_judged_against_the_output_that_it_wrote_itself(kit):
    for name, text in {"in.txt": "3", "out.txt": "4"}.items():
        kit.write(name, text)
    kit.write("main.py", "if 0: open('out.txt', 'w')\nprint(int(input()) + 1)")
    status, _, errors = kit.command("run", "main.py")
    assert (status, "out.txt is no answer" in errors) == (2, True)
    kit.write(errors.split()[-1], "3")
    status, _, errors = kit.command("run", "main.py")
    assert (status, errors) == (1, "")


def test_the_command_in_a_refusal_judges_the_case_that_was_passed_over(kit):
    for name, text in {"1.in": "3", "1.out": "3", "old/2.in": "3", "old/2.out": "4"}.items():
        kit.write(name, text)
    status, _, errors = kit.command("run", kit.write("main.py", "print(input())").name)
    assert status == 2
    assert kit.json(*errors.rpartition("judge-io ")[2].split())["verdict"] == "WA"


def test_a_pass_on_an_input_with_no_answer_says_that_only_the_limits_were_checked(kit):
    kit.problem("input(); print(3)")
    kit.write("fixtures/p/cases/stress-1.in", "5 5")
    out = kit.command("run", "p")[1]
    assert (out.count("only the limits were checked"), "1 on the limits alone" in out) == (1, True)
    assert "on 1 with no answer, only the limits" in kit.command("copy", "p")[2]


@pytest.mark.parametrize("command", ["run", "bench", "watch"])
def test_a_bare_command_beside_a_source_and_no_kit_asks_for_a_file(kit, command):
    kit.write("main.cpp", "")
    status, out, errors = kit.command(command)
    assert (status, out, "name a file, such as main.cpp" in errors) == (2, "", True)
