import re
import runpy

import pytest

from judge_io.problems.problem import load_problem


@pytest.mark.parametrize(
    ("options", "solution"),
    [
        ([], "print(int(input()) + int(input()))"),
        (["--method", "add"], "class Solution:\n def add(self, a, b): return a + b"),
    ],
)
def test_a_new_problem_passes_once_it_has_a_sample_and_a_solution(kit, options, solution):
    assert kit.command("new", "p", *options)[0] == 0
    assert kit.case()["verdict"] == "JE"
    kit.write("fixtures/p/cases/sample.in", "1\n2\n")
    kit.write("fixtures/p/cases/sample.out", "3\n")
    assert kit.case()["verdict"] == "RE"
    kit.write("solutions/p.py", solution)
    assert kit.case()["verdict"] == "AC"


def test_nothing_is_overwritten(kit):
    mine = kit.write("solutions/p.py", "mine")
    assert "kept    solutions/p.py" in kit.command("new", "p")[1]
    toml = kit.write("fixtures/p/problem.toml", "# mine")
    assert kit.command("new", "p")[0] == 2
    assert (mine.read_text(), toml.read_text()) == ("mine", "# mine")


@pytest.mark.parametrize("arguments", [["../p"], ["a b"], [""], ["p", "--method", "class"]])
def test_a_bad_name_creates_nothing(kit, arguments):
    assert kit.command("new", *arguments)[0] == 2
    assert not list(kit.root.iterdir())


@pytest.mark.parametrize(
    ("arguments", "time_limit", "language"),
    [
        (["uva673"], 3, "PYTH3 3.5.1"),
        (["lintcode1", "--method", "f"], 1, "Python3"),
        (["mine", "--judge", "UVa"], 3, "PYTH3 3.5.1"),
        (["hdu6171"], 1, "Python 3"),
    ],
)
def test_the_judge_comes_from_the_id_or_the_option(kit, arguments, time_limit, language):
    kit.command("new", *arguments)
    problem = load_problem(kit.root / "fixtures" / arguments[0])
    assert (problem.time_limit, problem.language) == (time_limit, language)


@pytest.mark.parametrize(
    ("problem", "name", "source"),
    [
        ("uva673", "mine.cpp", b"\xef\xbb\xbfclass Sets {};\r\nint main() {} // \xe9"),
        ("uva673", "mine.py", b"class Solution:\n def solve(self): pass"),
        ("p", "mine.cc", b"class Sets {};"),
        ("p", "mine.cxx", b"int main() {}"),
        ("p", "mine.c", b"int main() {}"),
        ("p", "mine.py", b"import math"),
        ("p", "mine.py", b"class Sets: pass\nn = int(input())"),
        ("p", "mine.py", b"import sys\nclass Reader:\n def read(self): return sys.stdin.read()"),
        ("p", "mine.py", b"class Sets: pass\ntext = open(0).read()"),
    ],
)
def test_the_users_own_template_is_copied_byte_for_byte(kit, problem, name, source):
    template = kit.write(name, source)
    assert kit.command("new", problem, template)[0] == 0
    solutions = {path.name: path.read_bytes() for path in kit.root.glob("solutions/*.*")}
    assert solutions == {problem + template.suffix: source}
    assert load_problem(kit.root / "fixtures" / problem).class_name is None


@pytest.mark.parametrize(
    ("name", "rest", "options"),
    [
        ("t.py", "", []),
        ("t.txt", "", []),
        ("t.py", "# stdin", ["--judge", "lintcode"]),
        ("t.py", "# stdin", ["--method", "input"]),
    ],
)
def test_a_class_that_reads_no_input_or_is_said_to_be_lintcodes_is_called(kit, name, rest, options):
    template = kit.write(name, f"class Search:\n def input(self, letter): pass\n{rest}")
    errors = kit.command("new", "p", template, *options)[2]
    assert load_problem(kit.root / "fixtures/p").method == "input"
    assert ("for LintCode's template" in errors) == ("--judge" not in options)


def test_a_file_that_becomes_a_problem_keeps_its_cases_and_still_passes(kit):
    names = "data/sample/1.in data/sample/1.ans in1 out1 scratch.in main-stress-0.in"
    for name in (*names.split(), "uva1-stress-0.in", "uva1-stress-0.out"):
        kit.write(name, name.partition(".")[0].replace("out", "in"))  # the same for each pair
    _, out, errors = kit.command("new", "p", kit.write("main.py", "print(input())"))
    assert "created fixtures/p/cases/in1.out" in out
    assert "The submission is now solutions/p.py" in errors
    (report,) = kit.json("run", "p")["problems"]
    names = [case["name"] for case in report["cases"]]
    assert (report["verdict"], names) == ("AC", ["sample-1", "in1", "main-stress-0"])


def test_cases_that_are_in_doubt_are_not_copied(kit):
    for name in ("input.txt", "output.txt", "ac.txt"):
        kit.write(name, name)
    status, out, errors = kit.command("new", "p", kit.write("main.py", "print(input())").name)
    assert (status, "No case was copied: ac.txt" in errors, "sample.in" in out) == (0, True, True)


def test_every_sample_of_a_page_is_listed_as_created(kit):
    kit.type("Sample Input 1\n1\nSample Output 1\n1\nSample Input 2\n2\nSample Output 2\n2\n")
    out = kit.command("new", "p", "--page", "-")[1]
    assert out.count("created fixtures/p/cases/") == 4
    assert "created fixtures/p/cases/sample-2.out" in out


def test_a_template_overwrites_no_solution(kit):
    solution = kit.write("solutions/uva1.cpp", "mine")
    assert "kept    solutions/uva1.cpp" in kit.command("new", "uva1", kit.write("t.cpp", "new"))[1]
    assert solution.read_text() == "mine"


@pytest.mark.parametrize(
    ("problem", "name", "why"),
    [
        ("uva1", "main.rs", "main.rs must end in .py, .cpp or .c"),
        ("uva1", "missing.cpp", "cannot read missing.cpp"),
        ("lintcode1", "t.cpp", "any language but Python"),
    ],
)
def test_a_template_that_cannot_be_used_creates_nothing(kit, problem, name, why):
    for present in ("main.rs", "t.cpp"):
        kit.write(present, "class Solution {};")
    status, _, errors = kit.command("new", problem, name)
    assert (status, why in errors, len(list(kit.root.iterdir()))) == (2, True, 2)


def test_the_closing_advice_is_to_watch(kit):
    assert " watch p\n" in kit.command("new", "p")[1]


def uncomment_rules(kit):
    """Return what the stub rules.py defines once all of it is uncommented."""
    rules = kit.root / "fixtures/p/rules.py"
    rules.write_text(re.sub(r"(?m)^# ?", "", rules.read_text()))
    return runpy.run_path(str(rules))


@pytest.mark.parametrize(("body", "verdict"), [("print(3)", "AC"), ("print(4)", "WA")])
def test_the_example_check_judges_a_program_once_uncommented(kit, body, verdict):
    kit.command("new", "p")
    uncomment_rules(kit)
    kit.write("fixtures/p/cases/sample.in", "6")
    kit.write("fixtures/p/cases/sample.out", "2")
    kit.write("solutions/p.py", body)
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize(("answer", "verdict"), [("[2]", "AC"), ("[3]", "WA")])
@pytest.mark.parametrize(
    ("template", "text", "form"),
    [
        ("class Solution:\n def f(self, n): return [n]", "n = 2", "{}"),
        ("class Box:\n def __init__(self): pass\n def get(self, n): return [n]", "get(2)", "[{}]"),
    ],
    ids=["method", "design"],
)
def test_the_example_check_judges_a_class_once_uncommented(
    kit, template, text, form, answer, verdict
):
    kit.paste(template, text, form.format(answer))
    assert "json" in uncomment_rules(kit)
    assert kit.case()["verdict"] == verdict


@pytest.mark.parametrize("options", [[], ["--method", "f"]])
def test_the_example_check_accepts_the_answer_and_rejects_nonsense_and_no_output(kit, options):
    kit.command("new", "p", *options)
    rules = uncomment_rules(kit)
    assert "generate" in rules
    assert rules["check"]("6\n", "2\n", "2\n") is None
    for output in ("this is nonsense\n", "", "0\n"):
        assert rules["check"]("6\n", output, "2\n").startswith("expected")


def test_the_settings_in_problem_toml_work_once_uncommented(kit):
    kit.command("new", "p")
    toml = kit.root / "fixtures/p/problem.toml"
    assert '# checker = "check.cpp"' in toml.read_text()
    toml.write_text(re.sub(r"(?m)^# (\w+ =)", r"\1", toml.read_text()))
    kit.write("fixtures/p/check.cpp", "")
    assert load_problem(toml.parent).tolerance == 1e-6
