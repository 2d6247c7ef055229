"""Shrinking an input by editing the random draws that made it.

An edit takes a record and a place in its draws, and gives lists of draws to try, the boldest first.
"""

from collections.abc import Callable, Iterable, Iterator

from judge_io.stress.generator import Record

Draws = list[int]
Edit = Callable[[Record, int], Iterator[Draws]]
Replay = Callable[[Draws], Record | None]
Candidate = tuple[bytes, tuple[Record, int]]  # an input, its record, and the place of its edit
ITEM_WIDTHS = (1, 2, 3)  # draws
WIDEST_ODD_ITEM = 10
STEPS = 16
HIGHEST = 1 << 64


def nearer(value: int, simplest: int) -> list[int]:
    """Values between the two, from the simplest on. Trying them again and again is a bisection."""
    distance, sign = abs(value - simplest), 1 if value > simplest else -1
    powers = [1 << bits for bits in range(min(distance.bit_length(), 64))]
    steps = {0, 3, *powers, *(distance - power for power in powers)}
    steps |= {distance * step // STEPS for step in range(STEPS)}
    return [simplest + sign * step for step in sorted(steps) if step < distance]


def replaced(draws: Draws, at: int, value: int) -> Draws:
    return [*draws[:at], value, *draws[at + 1 :]]


def without(draws: Draws, starts: range, length: int) -> Draws:
    kept = list(draws)
    for start in reversed(starts):
        del kept[start : start + length]
    return kept


def with_fewer_items(record: Record, at: int, draws_an_item: int) -> Iterator[Draws]:
    """Lower the count that is at this place, and drop the draws of the items that go."""
    draws, count, fewest = record.draws, record.draws[at], record.simplest[at]
    for lower in nearer(count, fewest):  # the last items
        yield replaced(draws, at, lower)
    for lower in range(fewest, min(count, fewest + 3)):  # all but a few, which may start anywhere
        for end in range(at + 2, len(draws)):
            yield [*draws[:at], lower, *draws[end:]]
    cut, array_lengths = count - fewest, set()
    if draws_an_item > 1:
        array_lengths = {max(1, count), max(1, (len(draws) - at - 1) // draws_an_item)}
    while cut:  # a stretch in the middle
        lowered = replaced(draws, at, count - cut)
        widths = range(1, WIDEST_ODD_ITEM + 1) if cut == 1 else ITEM_WIDTHS
        for start in range(at + 1, len(draws), max(1, cut // 2)):
            for length in {cut * width for width in (*widths, draws_an_item) if width > 0}:
                yield lowered[:start] + lowered[start + length :]
            if cut == 1 and WIDEST_ODD_ITEM <= draws[start] < len(draws):  # a count and its items
                yield lowered[:start] + lowered[start + 1 + draws[start] :]
            for length in array_lengths:  # the same stretch of each of several arrays
                yield without(lowered, range(start, start + length * draws_an_item, length), cut)
        cut //= 2


def with_a_simple_stretch(record: Record, at: int) -> Iterator[Draws]:
    length = len(record.draws) - at
    while length > 1:
        yield record.draws[:at] + record.simplest[at : at + length] + record.draws[at + length :]
        length //= 2


def with_equal_draws_lowered(record: Record, at: int) -> Iterator[Draws]:
    value = record.draws[at]
    if record.draws.index(value) == at and value in record.draws[at + 1 :]:
        for lower in nearer(value, record.simplest[at]):
            yield [lower if draw == value else draw for draw in record.draws]


def with_one_draw_lowered(record: Record, at: int) -> Iterator[Draws]:
    value = record.draws[at]
    for lower in nearer(value, record.simplest[at]):
        yield replaced(record.draws, at, lower)
    if value < 0:
        yield replaced(record.draws, at, -value)


def with_later_draws_shifted(record: Record, at: int) -> Iterator[Draws]:
    """Lower a draw and all later ones alike, for a fault that depends on their differences."""
    value, later = record.draws[at], record.draws[at + 1 :]
    for lower in nearer(value, record.simplest[at]) if later else ():
        yield [*record.draws[:at], lower, *(draw + lower - value for draw in later)]


def with_one_draw_highest(record: Record, at: int) -> Iterator[Draws]:
    """Raise a draw, since under `if rng.random() < p` a high one leaves something out."""
    yield replaced(record.draws, at, HIGHEST)


VALUE_EDITS: tuple[Edit, ...] = (
    with_a_simple_stretch,
    with_equal_draws_lowered,
    with_later_draws_shifted,
    with_one_draw_lowered,
    with_one_draw_highest,
)


def complexity(record: Record) -> tuple[int, int, list[tuple[int, bool]]]:
    pairs = zip(record.draws, record.simplest, strict=True)
    distances = [(abs(draw - best), draw < 0) for draw, best in pairs]
    return len(record.text), len(record.draws), distances


def simpler_candidates(
    record: Record, edit: Edit, start: int, replay: Replay
) -> Iterator[Candidate]:
    bound = complexity(record)
    for at in range(start, len(record.draws)):
        for draws in edit(record, at):
            edited = replay(draws) if draws != record.draws else None
            if edited and len(edited.text) <= len(record.text) and complexity(edited) < bound:
                yield edited.text, (edited, at)


def shrink_draws(
    record: Record,
    replay: Replay,
    first_that_fails: Callable[[Iterable[Candidate]], tuple[Record, int] | None],
) -> Record:
    """Make each kind of edit in turn, until none gives a simpler input that still fails."""

    def with_a_lower_count(record: Record, at: int) -> Iterator[Draws]:
        """A count is a draw whose lowering changes the number of draws."""
        if 0 < record.draws[at] - record.simplest[at] <= len(record.draws):
            lowered = replay(replaced(record.draws, at, record.draws[at] - 1))
            draws_an_item = len(record.draws) - len(lowered.draws) if lowered else -1
            if draws_an_item:
                yield from with_fewer_items(record, at, draws_an_item)

    before = None
    while record != before:
        before = record
        for edit in (with_a_lower_count, *VALUE_EDITS):
            at = 0
            while found := first_that_fails(simpler_candidates(record, edit, at, replay)):
                record, at = found
    return record
