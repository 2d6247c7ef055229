from math import gcd


def cuts_for(strips):
    cuts = 0
    while 2**cuts < strips:
        cuts += 1
    return cuts


people, width, height = map(int, input().split())
side = gcd(width, height)
columns, rows = width // side, height // side
scale = 1
while columns * scale * rows * scale < people:
    scale += 1
print(cuts_for(columns * scale) + cuts_for(rows * scale))
