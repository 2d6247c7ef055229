"""The UVa submission, loaded so that its search can be watched."""

from tests.project import ROOT


class WatchedSolver:
    def __init__(self, source=None):
        self.names = {"__name__": "submission"}
        exec(source or (ROOT / "solutions/uva10181.py").read_bytes(), self.names)
        self.taken = []
        take = self.names["heappushpop"]

        def take_and_note(heap, best):
            self.taken.append(node := take(heap, best))
            return node

        self.names["heappushpop"] = take_and_note

    def answer(self, board):
        """Afterwards `taken` has the nodes that the search took up. Their number is its effort."""
        self.taken.clear()
        return self.names["answer"](bytes(board))

    def effort(self, board):
        self.answer(board)
        return len(self.taken)

    def units(self, packed):
        """The signed numbers that were added into each lane."""
        bits, zero = self.names["LANE_BITS"], self.names["ZERO"]
        packed += zero * self.names["ONES"]
        return [(packed >> bits * lane) % (2 * zero) - zero for lane in range(self.names["UNITS"])]
