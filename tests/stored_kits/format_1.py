"""A kit as the first release's docs describe it."""

from tests.stored_kits.promise import Promise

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
CASES = {
    "divisor": ["no-answer"],
    "pair": ["a", "b"],
    "silent": ["a"],
    "three": ["a"],
    "total": ["sample", "2", "10"],
}
PROMISES = [
    Promise("run total mine.py", "WA", "print(3)"),
    Promise("run total mine.py", "CE", "import functools\nfunctools.cache"),
    Promise("run divisor mine.py", "PE", "print(' 2')"),
    Promise(
        "run pair mine.py",
        "WA",
        "class Solution:\n def pair(self, a, b): return 1 if b is True else b, a",
    ),
    Promise("stress divisor mine.py --seed 1", "WA", "print(2)", shows='"input": "3\\n"'),
    Promise("show divisor", "AC", shows="[12] divides 12"),
]
