_, clients = map(int, input().split())
antennas = list(map(int, input().split()))
for _ in range(clients):
    client = int(input())
    print(min(antennas, key=lambda antenna: abs(antenna - client)))
