"""Slips that only one size or shape shows, with the settings that users have.

Each slip has a right twin, which must stay ready.
"""

import pytest

from tests.platforms import needs_compiler

GRAPH = """
    def generate(rng):
        n = rng.size(2, 3000)
        roads = rng.graph(n, rng.size(0, 6000), first=0)
        yield n, len(roads)
        for (u, v), length in zip(roads, rng.numbers(len(roads), 0, 10_000)):
            yield u, v, length
"""
ROADS = """
n, m, *rest = map(int, open(0).read().split())
near = [[] for _ in range(n)]
for u, v, w in zip(rest[::3], rest[1::3], rest[2::3]):
    near[u].append((v, w)); near[v].append((u, w))
"""
SHORTEST = """
from heapq import *
best, heap = [INF] * n, [(0, 0)]
while heap:
    d, u = heappop(heap)
    if d < best[u]:
        best[u] = d
        for v, w in near[u]: heappush(heap, (d + w, v))
print(-1 if best[-1] == INF else best[-1])
"""
REACH = """
import sys; sys.setrecursionlimit(LIMIT)
seen = set()
def visit(u):
    seen.add(u)
    for v, _ in near[u]:
        if v not in seen: visit(v)
visit(0); print(len(seen))
"""
LIST = "n, k = map(int, input().split()); a = [*map(int, input().split())]\n"
WINDOWS = "def generate(rng):\n yield (n := rng.size(1, 60_000)), rng.size(1, n)\n yield {}"
RUNNING = "from itertools import accumulate; s = [0, *accumulate(a)]\n"
CASES = """
    def generate(rng):
        yield (t := rng.size(1, 3000))
        for _ in range(t):
            yield rng.numbers(rng.size(1, 30_000 // t), 1, 10**9)
"""
EACH_CASE = "for _ in range(int(input())): a = input().split(); print({})"
TREE = """
left, right = {}, {}
for x in a[1:]:
    at = a[0]
    while (at := (left if x < at else right).setdefault(at, x)) != x: pass
print(min(a))
"""
SLOW_START = "table = [each % 7 for each in range(10**6)]\n"
# The rules, a sample, the right program, and what the slip puts in the place of what.
SLIPS = {
    "an infinity that is too small": (
        GRAPH,
        ("2 1\n0 1 5", "5"),
        f"INF = 10**18{ROADS}{SHORTEST}",
        ("10**18", "10**6", "WA"),
    ),
    "a recursive search": (
        GRAPH,
        ("2 1\n0 1 5", "2"),
        f"LIMIT = 9999{ROADS}{REACH}",
        ("9999", "2900", "RE"),
    ),
    "wrong above 900 items": (
        WINDOWS.format("rng.numbers(n, 1, 99)").replace("60_000", "3000"),
        ("2 1\n1 2", "3"),
        LIST + "print(sum(a[:]))",
        ("a[:]", "a[:900]", "WA"),
    ),
    "a window that is summed afresh": (
        WINDOWS.format("rng.numbers(n, 1, 99)"),
        ("2 1\n1 2", "2"),
        LIST + RUNNING + "print(max(s[at + k] - s[at] for at in range(n - k + 1)))",
        ("s[at + k] - s[at]", "sum(a[at : at + k])", "TLE"),
    ),
    "a quadratic loop under a total": (
        CASES,
        ("1\n1 1", "1"),
        EACH_CASE.format("len(set(a))"),
        ("len(set(a))", "sum(a.index(x) == at for at, x in enumerate(a))", "TLE"),
    ),
    "an unbalanced search tree": (
        WINDOWS.format("rng.sample(range(n), n)").replace("60_000", "9000"),
        ("2 1\n1 0", "0"),
        f"{LIST}import random; random.seed(1); random.shuffle(a){TREE}",
        ("random.shuffle(a)", "pass", "TLE"),
    ),
    "every divisor is tried": (
        "def generate(rng): yield rng.size(2, 10**9)",
        ("9", "False"),
        "n = int(input()); print(all(n % each for each in range(2, int(n**0.5) + 1)))",
        ("int(n**0.5) + 1", "n", "TLE"),
    ),
    "a slow start, and one wrong value": (
        "def generate(rng): yield rng.size(2, 300)",
        ("9", "False"),
        f"{SLOW_START}n = int(input()); print(all(n % each for each in range(2, min(n, 18))))",
        ("18", "17", "WA"),
    ),
}
OVERFLOWS_HALF_WAY = """#include <stdio.h>
int main() { int n, k; scanf("%d %d", &n, &k); printf("%lld\\n", (long long) (k * (n - k))); }
"""

pytestmark = pytest.mark.usefixtures("no_shrinking")


@pytest.mark.parametrize(("rules", "sample", "right", "slip"), SLIPS.values(), ids=SLIPS)
def test_the_slip_is_caught_and_its_twin_is_ready(shipped_kit, rules, sample, right, slip):
    kit, (old, new, verdict) = shipped_kit, slip
    kit.problem(right, "time_limit = 0.5", *sample, rules)
    kit.reference(right.replace(SLOW_START, ""))
    assert ": ready to submit" in kit.command("copy", "p")[2]
    kit.write("solutions/p.py", right.replace(old, new))
    assert f": NOT ready to submit: {verdict} on " in kit.command("copy", "p")[2]


@needs_compiler
@pytest.mark.usefixtures("every_shape")
def test_an_overflow_half_way_up_a_size_is_a_doubt(kit):
    rules = "def generate(rng): yield (n := rng.size(1, 100_000)), rng.size(0, n)"
    kit.problem("", "", "3 1", "2", rules)
    kit.reference("n, k = map(int, input().split()); assert n < 999; print(k * (n - k))")
    said = kit.command("copy", "p", kit.write("a.c", OVERFLOWS_HALF_WAY))[2]
    assert "not known to be ready: signed integer overflow at line 2" in said


@pytest.mark.usefixtures("middle_sizes")
@pytest.mark.parametrize("name", ["an infinity that is too small", "wrong above 900 items"])
def test_a_reference_that_stops_short_of_the_top_is_enough(kit, name):
    rules, sample, right, (old, new, _) = SLIPS[name]
    kit.problem(right.replace(old, new), "", *sample, rules)
    kit.reference(f"{right}\nassert n < 1500")
    assert kit.json("stress", "p", "--seed", 0, "--count", 9)["verdict"] == "WA"
