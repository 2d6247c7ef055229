from functools import cache


@cache
def least_cost(forces):
    if len(forces) == 1:
        return 0
    cuts = range(1, len(forces))
    return sum(forces) + min(least_cost(forces[:cut]) + least_cost(forces[cut:]) for cut in cuts)


input()
print(least_cost(tuple(map(int, input().split()))))
