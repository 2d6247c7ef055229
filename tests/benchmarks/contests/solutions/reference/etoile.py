crates_left = int(input()) - 1
size = 0
while crates_left >= 4 * (size + 1):
    size += 1
    crates_left -= 4 * size
print(size)
