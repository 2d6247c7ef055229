from typing import NamedTuple


class Promise(NamedTuple):
    """What a command gives in a stored kit."""

    command: str
    verdict: str
    source: str = ""  # of the file that the command calls mine
    shows: str = ""  # a part of its output
