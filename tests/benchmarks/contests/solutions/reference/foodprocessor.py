from itertools import pairwise
from math import log2

start, target, count = map(int, input().split())
blades = [tuple(map(int, input().split())) for _ in range(count)]
if all(largest < start for largest, _ in blades):
    print(-1)
else:
    sizes = {target, start} | {largest for largest, _ in blades if target < largest < start}
    seconds = 0
    for low, high in pairwise(sorted(sizes)):
        fastest = min(halving for largest, halving in blades if largest >= high)
        seconds += fastest * log2(high / low)
    print(f"{seconds:.12f}")
