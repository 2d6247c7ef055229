"""How large a seed's input may be. The seed alone decides, so it names one input anywhere.

Half of all seeds have level 0, a quarter level 1, and so on: 0 1 0 2 0 1 0 3 ... From a round
seed, each level first comes after all the lower ones.
"""

from math import isqrt

ROUND_SEED = 1 << 20  # any multiple of this starts the pattern afresh
MAX_LEVEL = 20
SHAPES = ("random", "ascending", "descending", "highest", "lowest", "repeating")  # at full size


def level_of(seed: int) -> int:
    """The number of ones at the end of the seed, in binary."""
    return (seed ^ (seed + 1)).bit_length() - 1 if (seed + 1) % ROUND_SEED else MAX_LEVEL


# How far above its low end a size may go. It grows by less than the levels thin out, so that
# large inputs take a bounded share of the time.
REACH = [isqrt(9 * 3**level) for level in range(MAX_LEVEL + 1)]
