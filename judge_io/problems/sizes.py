"""What `rng.size` gave for one input, in a form that is quick to hash and to send.

A place is a spot in the generator's code that calls it. Each has two pairs: the place with the
largest size that it gave, and minus the place with their total.
"""

from math import inf

Sizes = tuple[tuple[int, int], ...]
OFFSET_BITS = 20  # of a place: the call's offset in its function. The bits above are its line.


def largest_of(sizes: Sizes) -> dict[int, int]:
    return {place: size for place, size in sizes if place > 0}


def repeats_in(sizes: Sizes) -> int:
    """How many places gave several sizes, as for each of many cases."""
    totals = dict(sizes)
    return sum(totals.get(-place, size) != size for place, size in largest_of(sizes).items())


def covers(large: Sizes, small: Sizes) -> bool:
    """Is one input at least as large as another, in every size?"""
    sizes = dict(large)
    return all(sizes.get(place, -inf) >= size for place, size in small)
