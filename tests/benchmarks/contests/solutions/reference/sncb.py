from math import inf

stations, count = map(int, input().split())
is_unpredictable = list(map(int, input().split()))
next_stations = [[] for _ in range(stations)]
for _ in range(count):
    start, end = map(int, input().split())
    next_stations[start].append(end)
rides = [inf] * stations
rides[1] = 0
for _ in range(stations):
    for station in range(stations):
        choose = max if is_unpredictable[station] else min
        onward = choose(rides[end] for end in next_stations[station])
        rides[station] = min(rides[station], 1 + onward)
print("IMPOSSIBLE" if rides[0] == inf else rides[0] - 1)
