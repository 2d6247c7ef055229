ways_before, ways = 0, 1
for _ in range(int(input())):
    ways_before, ways = ways, (ways_before + ways) % (10**9 + 7)
print(ways)
