"""A kit that the fourth release's `new` and `stress` wrote from pages, less its comments."""

from tests.stored_kits.promise import Promise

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
FILES["large.in"] = "1\n\n500"
CASES = {
    "lintcode88": ["sample", "sample-2", "any", "stress-0"],
    "uva77": ["sample", "sample-2", "mine", "stress-0"],
}
FAULTS = {"uva77": ("min(a)", "min(a[-2:])"), "lintcode88": ("[a.index(n), at]", "[0, at]")}


def promises_for(name, fault):
    source = FILES[f"solutions/{name}.py"].replace(*fault)
    yield Promise(f"run {name} mine.py --input stress-0", "WA", source)
    yield Promise(f"stress {name} --seed 0 --count 9", "AC")
    yield Promise(f"stress {name} mine.py --seed 0 --count 1", "WA", source)


PROMISES = [
    *(each for name, fault in FAULTS.items() for each in promises_for(name, fault)),
    Promise(
        "run uva77 mine.py --input large.in",
        "WA",
        "print(input())",
        shows="promises that the numbers are under 100",
    ),
]
