"""A kit that the fourth release's `new` and `stress` wrote, less its comments.

Its samples came from pages. Every later release must pass these, unchanged.
"""

import pytest

FILES = {
    "fixtures/lintcode88/cases/any.in": "[3,3,3]\n",
    "fixtures/lintcode88/cases/any.out": "[0,1] or [1,2]\n",
    "fixtures/lintcode88/cases/sample-2.in": "a = [1,1]\n",
    "fixtures/lintcode88/cases/sample-2.out": "[0,1]\n",
    "fixtures/lintcode88/cases/sample.in": "a = [4,7,4]\n",
    "fixtures/lintcode88/cases/sample.out": "[0,2]\n",
    "fixtures/lintcode88/cases/stress-0.in": "[0,1,1]\n",
    "fixtures/lintcode88/pairs.py": """
        def are_twins(a, first, second):
            return 0 <= first < second and a[first] == a[second]
    """,
    "fixtures/lintcode88/problem.toml": """
        title = "lintcode88"
        url = "https://www.lintcode.com/problem/88/"  # where to submit
        judge = "lintcode"
        class = "Solution"
        method = "twins"
        signatures = ["twins(a: list) -> list"]
    """,
    "fixtures/lintcode88/rules.py": """
        import json
        from pairs import are_twins
        def generate(rng):
            a = rng.numbers(rng.size(1, 50), 0, 9)
            return (a + [rng.choice(a)],)
        def check(text, output, answer):
            return None if are_twins(json.loads(text), *json.loads(output)) else "not twins"
    """,
    "fixtures/uva77/cases/mine.ans": "4\n",
    "fixtures/uva77/cases/mine.in": "2\n\n7 3\n",
    "fixtures/uva77/cases/mine.out": "an old output\n",
    "fixtures/uva77/cases/sample-2.in": "1\n\n5\n",
    "fixtures/uva77/cases/sample-2.out": "0\n",
    "fixtures/uva77/cases/sample.in": "3\n\n4 1 9\n",
    "fixtures/uva77/cases/sample.out": "8\n",
    "fixtures/uva77/cases/stress-0.in": "3\n\n0 1 1\n",
    "fixtures/uva77/cases/stress-0.out": "1\n",
    "fixtures/uva77/limits.py": """
        MOST = 50
    """,
    "fixtures/uva77/problem.toml": """
        title = "uva77"
        url = "https://onlinejudge.org/external/0/77.pdf"  # where to submit
        judge = "uva"
        promise = "the numbers are under 100"
    """,
    "fixtures/uva77/rules.py": """
        from limits import MOST
        def generate(rng):
            n = rng.size(1, MOST)
            return n, "", rng.numbers(n, 0, 99)
    """,
    "solutions/lintcode88.py": '''
        class Solution:
            """
            @param a: a list
            @return: the places of two equal numbers
            """
            def twins(self, a: list) -> list:
                return next([a.index(n), at] for at, n in enumerate(a) if a.index(n) < at)
    ''',
    "solutions/reference/uva77.py": """
        _, *a = map(int, open(0).read().split())
        print(max(x - y for x in a for y in a))
    """,
    "solutions/uva77.py": """
        _, *a = map(int, open(0).read().split())
        print(max(a) - min(a))
    """,
}


@pytest.fixture
def stored(kit):
    for name, text in FILES.items():
        kit.write(name, text)
    return kit


def test_every_case_opens_and_passes(stored):
    result = stored.json("run")
    names = {each["problem"]: [c["name"] for c in each["cases"]] for each in result["problems"]}
    assert result["verdict"] == "AC"
    assert names == {
        "lintcode88": ["sample", "sample-2", "any", "stress-0"],
        "uva77": ["sample", "sample-2", "mine", "stress-0"],
    }


@pytest.mark.parametrize(
    ("problem", "right", "wrong"),
    [("uva77", "min(a)", "min(a[-2:])"), ("lintcode88", "[a.index(n), at]", "[0, at]")],
)
def test_the_saved_case_and_the_rules_pass_a_right_file_and_catch_a_wrong_one(
    stored, problem, right, wrong
):
    source = (stored.root / f"solutions/{problem}.py").read_text()
    file = stored.write("mine.py", source.replace(right, wrong))
    assert stored.json("run", problem, file, "--input", "stress-0")["verdict"] == "WA"
    assert stored.json("stress", problem, "--seed", 0, "--count", 9)["verdict"] == "AC"
    assert stored.json("stress", problem, file, "--seed", 0, "--count", 1)["verdict"] == "WA"


def test_a_failure_on_an_input_from_elsewhere_mentions_the_promise(stored):
    file, case = stored.write("mine.py", "print(input())"), stored.write("large.in", "1\n\n500")
    (report,) = stored.json("run", "uva77", file, "--input", case)["problems"]
    assert "promises that the numbers are under 100" in report["cases"][0]["message"]
