"""A kit that the sixth release's `new` and `stress` wrote, less its comments, and a lone file.

The pair expected_input.txt and expected_output.txt, beside input.txt, is from an earlier release.
"""

from tests.stored_kits.promise import Promise

FILES = {
    "fixtures/uva6/cases/expected_input.txt": "2 1\n1 2\n",
    "fixtures/uva6/cases/expected_output.txt": "1\n",
    "fixtures/uva6/cases/input.txt": "2 0\n",
    "fixtures/uva6/cases/output.txt": "0\n",
    "fixtures/uva6/cases/sample.in": "3 2\n1 2\n2 3\n",
    "fixtures/uva6/cases/sample.out": "2\n",
    "fixtures/uva6/cases/stress-0.in": "4 2\n3 2\n1 4\n",
    "fixtures/uva6/cases/stress-0.out": "1\n",
    "fixtures/uva6/problem.toml": """
        title = "uva6"
        url = "https://onlinejudge.org/external/0/6.pdf"  # the problem's page
        judge = "uva"
    """,
    "fixtures/uva6/rules.py": """
        def generate(rng):
            n = rng.size(2, 30)
            edges = rng.graph(n, rng.size(0, 60))
            yield n, len(edges)
            yield from edges
    """,
    "fixtures/walls/cases/sample.in": "1 2\n.#\n",
    "fixtures/walls/cases/sample.out": "1\n",
    "fixtures/walls/cases/stress-0.in": "2 1\n.\n#\n",
    "fixtures/walls/cases/stress-0.out": "1\n",
    "fixtures/walls/problem.toml": """
        title = "walls"
        url = ""  # the problem's page
    """,
    "fixtures/walls/rules.py": """
        def generate(rng):
            rows, columns = rng.size(1, 9), rng.size(1, 9)
            yield rows, columns
            yield from rng.grid(rows, columns, ".#")
    """,
    "lone/expected/1.txt": "3\n",
    "lone/in/1.txt": "3\n",
    "lone/main.py": "print(input())\n",
    "lone/out/1.txt": "4\n",
    "solutions/reference/uva6.fast.py": """
        from collections import Counter
        print(max([0, *Counter(open(0).read().split()[2:]).values()]))
    """,
    "solutions/reference/uva6.py": """
        n, m, *ends = map(int, open(0).read().split())
        assert n <= 5
        print(max(ends.count(node) for node in range(1, n + 1)))
    """,
    "solutions/reference/walls.py": 'print(sum(c == "#" for line in open(0) for c in line))\n',
    "solutions/uva6.py": """
        ends = open(0).read().split()[2:]
        print(max(map(ends.count, ends), default=0))
    """,
    "solutions/walls.py": 'print(open(0).read().count("#"))\n',
}
CASES = {
    "uva6": ["sample", "expected_input", "input", "stress-0"],
    "walls": ["sample", "stress-0"],
}
# Only the further reference answers an input on which this is wrong.
WRONG_IF_LARGE = """
    n, _, *ends = open(0).read().split()
    print(max(map(ends.count, ends), default=0) + (int(n) > 5))
"""
FIRST_ROW = "input()\nprint(input().count('#'))"
PROMISES = [
    Promise("stress uva6 --seed 0 --count 20", "AC"),
    Promise("stress uva6 mine.py --seed 0 --count 50", "WA", WRONG_IF_LARGE),
    Promise("run walls mine.py", "WA", FIRST_ROW),
    Promise("stress walls --seed 0 --count 20", "AC"),
    Promise("stress walls mine.py --seed 0 --count 50", "WA", FIRST_ROW),
    Promise("run lone/main.py", "AC"),
]
