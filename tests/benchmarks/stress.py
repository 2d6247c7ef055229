"""`stress` against the shell loop that people write for the same job."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

NUMBERS = '" ".join(str(rng.randint(-9, 9)) for _ in range(rng.randint(1, 8)))'
LIMITS = "rng.numbers(rng.size(1, 100_000), -10**9, 10**9)"
FILES = {
    "fixtures/maxsum/problem.toml": "",
    "fixtures/maxsum/rules.py": f"def generate(rng): return {NUMBERS}",
    "limits/fixtures/maxsum/problem.toml": "",
    "limits/fixtures/maxsum/rules.py": f"def generate(rng): return ({LIMITS},)",
    "draw.py": f"import random, sys\nrng = random.Random(int(sys.argv[1]))\nprint({NUMBERS})",
    "solutions/reference/maxsum.py": """a = list(map(int, input().split()))
print(max(sum(a[start:end]) for end in range(len(a) + 1) for start in range(end)))""",
    "fast.py": """best = ending_here = float("-inf")
for number in map(int, input().split()):
    ending_here = max(number, ending_here + number)
    best = max(best, ending_here)
print(best)""",
    "fast.cpp": """#include <algorithm>
#include <cstdio>
int main() {
    int best = -99;
    for (int number, here = 0; scanf("%d", &number) == 1;)
        best = std::max(best, here = std::max(number, here + number));
    printf("%d\\n", best);
}""",
}
LOOP_INPUTS = 100
LOOP = f"""for seed in $(seq {LOOP_INPUTS}); do
    "$0" draw.py $seed >input
    "$@" <input >output
    "$0" solutions/reference/maxsum.py <input | cmp - output || exit
done"""


def timed(command, kit):
    start = time.perf_counter()
    output = subprocess.check_output(command, cwd=kit)
    return time.perf_counter() - start, output


def inputs_a_second(kit, *arguments):
    command = [sys.executable, "-m", "judge_io", "stress", "maxsum", *arguments, "--json"]
    seconds, output = timed(command, kit)
    return json.loads(output)["passed"] / seconds


def against_a_shell_loop():
    with TemporaryDirectory() as kit:
        for name, text in FILES.items():
            Path(kit, name).parent.mkdir(parents=True, exist_ok=True)
            Path(kit, name).write_text(text)
        commands = {"fast.py": [sys.executable, "fast.py"]}
        if shutil.which("g++"):
            timed(["g++", "-O2", "-o", "fast", "fast.cpp"], kit)
            commands["fast.cpp"] = ["./fast"]
        rates = {}
        for file, command in commands.items():
            rates[file] = ours = inputs_a_second(kit, file)
            loop = LOOP_INPUTS / timed(["sh", "-c", LOOP, sys.executable, *command], kit)[0]
            print(
                f"Stress, {file}: {ours:,.0f} inputs a second, loop {loop:.0f}: {ours / loop:,.0f}x"
            )
        sized = inputs_a_second(
            Path(kit, "limits"), "../fast.py", "--reference", "../solutions/reference/maxsum.py"
        )
        print(f"Stress, with rng.size: {sized:,.0f}: {rates['fast.py'] / sized:.1f}x slower")
