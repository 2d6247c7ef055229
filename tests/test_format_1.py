"""A kit as the first release's docs describe it. Every later release must pass these, unchanged."""

import pytest

FILES = {
    "fixtures/total/problem.toml": """
        title = "Total"
        url = "https://example.com/total"
        language = "Python 3"
        time_limit = 2.5
        memory_limit = 200
        source_limit = 4096
        python = "3.8"
    """,
    "fixtures/total/cases/sample.in": "\ufeff1\r\n2",
    "fixtures/total/cases/sample.out": "3 \r\n\r\n",
    "fixtures/total/cases/2.in": "4\n5\n",
    "fixtures/total/cases/2.ans": "9\n",
    "fixtures/total/cases/10.in": "7\n7\n",
    "fixtures/total/cases/notes.md": "Case 10 is left to the reference.\n",
    "solutions/total.py": "print(sum(map(int, open(0))), end=' ')",
    "solutions/reference/total.py": "import sys\nprint(sum(int(line) for line in sys.stdin))",
    "fixtures/silent/problem.toml": "",
    "fixtures/silent/cases/a.in": "1\n",
    "fixtures/silent/cases/a.out": "\n",
    "solutions/silent.py": "",
    "fixtures/divisor/problem.toml": "",
    "fixtures/divisor/cases/no-answer.in": "12\n",
    "fixtures/divisor/rules.py": """
        def validate(text):
            return None if int(text) > 1 else "too small"
        def check(text, output, answer):
            assert answer is None
            if output != output.lstrip():
                return "PE: indented"
            return None if int(output) > 1 and int(text) % int(output) == 0 else "no divisor"
        def generate(rng):
            return str(rng.randint(50, 99))
        def shrink(text):
            return map(str, range(int(text)))
        def draw(text, output):
            return f"[{output.strip()}] divides {text}"
    """,
    "solutions/divisor.py": "print(input())",
    "fixtures/pair/problem.toml": 'method = "pair"',
    "fixtures/pair/cases/a.in": '{}\n"null"\n\n[[1,3]]\nnull\n',
    "fixtures/pair/cases/a.ans": '["null", {}]\n[null,[[1,3]]]\n',
    "fixtures/pair/cases/b.in": "1.5\ntrue\n",
    "solutions/pair.py": "class Solution:\n def pair(self, a, b): return b, a",
    "solutions/reference/pair.py": "class Solution:\n def pair(self, a, b): return [b, a]",
    "fixtures/three/problem.toml": 'method = "add"\narguments = 3',
    "fixtures/three/cases/a.in": "[1]\n[2]\n[3]\n",
    "fixtures/three/rules.py": """
        def check(text, output, answer):
            return None if (text, output) == ("[1]\\n[2]\\n[3]\\n", "[1, 2, 3]\\n") else output
    """,
    "solutions/three.py": "class Solution:\n def add(self, a, b, c): return a + b + c",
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
        "divisor": ["no-answer"],
        "pair": ["a", "b"],
        "silent": ["a"],
        "three": ["a"],
        "total": ["sample", "2", "10"],
    }


@pytest.mark.parametrize(
    ("problem", "source", "verdict"),
    [
        ("total", "print(3)", "WA"),
        ("total", "import functools\nfunctools.cache", "CE"),
        ("divisor", "print(' 2')", "PE"),
        ("pair", "class Solution:\n def pair(self, a, b): return 1 if b is True else b, a", "WA"),
    ],
)
def test_a_wrong_file_keeps_its_verdict(stored, problem, source, verdict):
    assert stored.json("run", problem, stored.write("mine.py", source))["verdict"] == verdict


def test_generate_shrink_and_validate(stored):
    result = stored.json("stress", "divisor", stored.write("mine.py", "print(2)"), "--seed", 1)
    assert (result["verdict"], result["input"]) == ("WA", "3\n")


def test_draw(stored):
    assert "[12] divides 12" in stored.command("show", "divisor")[1]
