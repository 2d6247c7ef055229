"""A kit that the fifth release's `new` and `stress` wrote, less its comments, and a lone file."""

from tests.stored_kits.promise import Promise

FILES = {
    "fixtures/uva5/cases/100.INP": "2\n0 9\n",
    "fixtures/uva5/cases/100.OUT": "9\n",
    "fixtures/uva5/cases/answer2": "3\n",
    "fixtures/uva5/cases/expected1.txt": "7\n",
    "fixtures/uva5/cases/expected_input.txt": "1\n2\n",
    "fixtures/uva5/cases/expected_output.txt": "2\n",
    "fixtures/uva5/cases/in2": "1\n3\n",
    "fixtures/uva5/cases/input1.txt": "1\n7\n",
    "fixtures/uva5/cases/sample.in": "2\n4 1\n",
    "fixtures/uva5/cases/sample.out": "4\n",
    "fixtures/uva5/cases/stress-0.in": "2\n0 1\n",
    "fixtures/uva5/cases/stress-0.out": "1\n",
    "fixtures/uva5/check.py": """
        import sys
        _, output, answer = (open(path).read().split() for path in sys.argv[1:])
        sys.exit(output != answer)
    """,
    "fixtures/uva5/problem.toml": """
        title = "uva5"
        url = "https://onlinejudge.org/external/0/5.pdf"  # the problem's page
        judge = "uva"
        checker = "check.py"
    """,
    "fixtures/uva5/rules.py": """
        def generate(rng):
            n = rng.size(1, 50)
            return n, rng.numbers(n, 0, 99)
    """,
    "lone/brute.py": "print(int(input()))\n",
    "lone/gen.py": "import random; print(random.randint(0, 9))\n",
    "lone/input.txt": "3\n",
    "lone/main-stress-0.in": "5\n",
    "lone/main-stress-0.out": "5\n",
    "lone/main.py": "print(input())\n",
    "lone/output.txt": "3\n",
    "solutions/reference/uva5.cpp": "int main() {}\n",
    "solutions/reference/uva5.py": "input()\nprint(sorted(map(int, input().split()))[-1])\n",
    "solutions/uva5.py": "n = int(input())\nprint(max(map(int, input().split())))\n",
}
CASES = {"uva5": ["sample", "100", "expected_input", "in2", "input1", "stress-0"]}
FIRST = "input()\nprint(input().split()[0])"
PROMISES = [
    Promise("run uva5 mine.py --input stress-0", "WA", FIRST),
    Promise("stress uva5 mine.py --seed 0 --count 50", "WA", FIRST),
    Promise("stress uva5 --seed 0 --count 9", "AC"),
    Promise("run lone/main.py", "AC", shows='"name": "main-stress-0"'),
    Promise("run lone/main.py", "AC", shows='"name": "input"'),
]
