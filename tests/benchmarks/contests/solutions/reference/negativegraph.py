from math import inf

stations, count, _, home, school = map(int, input().split())
routes = [tuple(map(int, input().split())) for _ in range(count)]
minutes = [inf] * stations
minutes[home] = 0
for sweep in range(2 * stations):
    for start, end, time in routes:
        if minutes[start] + time < minutes[end]:
            minutes[end] = minutes[start] + time if sweep < stations else -inf
words = {inf: "POSITIVE INFINITY", -inf: "NEGATIVE INFINITY"}
print(words.get(minutes[school], minutes[school]))
