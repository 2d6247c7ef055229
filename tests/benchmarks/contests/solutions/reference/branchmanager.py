cities, people = map(int, input().split())
parent = {}
open_roads = {city: set() for city in range(1, cities + 1)}
for _ in range(cities - 1):
    start, end = map(int, input().split())
    parent[end] = start
    open_roads[start].add(end)


def route_to(city):
    while city != 1:
        above = parent[city]
        if city not in open_roads[above]:
            return False
        open_roads[above] = {end for end in open_roads[above] if end >= city}
        city = above
    return True


routed = 0
while routed < people and route_to(int(input())):
    routed += 1
print(routed)
