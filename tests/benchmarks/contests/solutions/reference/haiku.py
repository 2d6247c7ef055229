syllables = [input() for _ in range(int(input()))]


def can_split(line, count):
    if count == 0:
        return not line
    rests = [line[len(syllable) :] for syllable in syllables if line.startswith(syllable)]
    return any(can_split(rest.lstrip(), count - 1) for rest in rests)


is_haiku = all(can_split(input().strip(), count) for count in (5, 7, 5))
print("haiku" if is_haiku else "come back next year")
