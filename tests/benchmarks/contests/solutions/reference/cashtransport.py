from itertools import combinations

banks, days, robberies = map(int, input().split())
assert days <= 18
opening_balances = list(map(int, input().split()))
transports = [tuple(map(int, input().split())) for _ in range(days)]


def loot(robbed_days):
    balances = opening_balances.copy()
    stolen = 0
    for day, (source, target) in enumerate(transports):
        if day in robbed_days:
            stolen += balances[source]
        else:
            balances[target] += balances[source]
        balances[source] = 0
    return stolen


print(max(map(loot, combinations(range(days), robberies))))
