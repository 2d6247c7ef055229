"""Hunting for the boards on which the search is slowest. hunt.cpp has the method."""

import ctypes
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from solutions.puzzle_tools.boards import CORES, Board

LANES = 64  # as in search.hpp


class Estimate(ctypes.Structure):
    _fields_ = (
        ("weights", ctypes.c_int8 * LANES * 16 * 16),  # [tile][cell][unit]
        ("scale", ctypes.c_int32),
        ("bias", ctypes.c_int32),
    )


class Climb(ctypes.Structure):
    _fields_ = (
        ("board", ctypes.c_uint64),
        ("worst_board", ctypes.c_uint64),
        ("worst_effort", ctypes.c_int32),
        ("record", ctypes.c_int32),
        ("steps_left", ctypes.c_int32),
        ("path", ctypes.c_uint8 * 46),
    )


def compile_search(source: Path, units: int, patience: int) -> ctypes.CDLL:
    """Load a C++ file that includes search.hpp."""
    flags = ["-O3", "-std=c++17", "-shared", "-fPIC", f"-I{Path(__file__).parent}"]
    flags += [f"-DUNITS={units}", f"-DPATIENCE={patience}"]
    with TemporaryDirectory() as folder:
        subprocess.run(["g++", *flags, "-o", f"{folder}/search.so", source], check=True)
        return ctypes.CDLL(f"{folder}/search.so")


def unpacked(board: int) -> Board:
    return bytes(board >> 4 * cell & 15 for cell in range(16))


class Hunt:
    """Many climbs, so that one family of slow boards cannot crowd out the rest."""

    def __init__(self, units: int, patience: int, climbs: int, seed: int) -> None:
        self._library = compile_search(Path(__file__).with_suffix(".cpp"), units, patience)
        self._shares = [(Climb * (climbs // CORES))() for _ in range(CORES)]
        self._threads = ThreadPoolExecutor(CORES)
        self._rng = random.Random(seed)
        self.climbs = [climb for share in self._shares for climb in share]

    def advance(self, estimate: Estimate, steps: int, cap: int) -> None:
        def anneal(share: ctypes.Array[Climb], seed: int) -> None:
            self._library.anneal(ctypes.byref(estimate), share, len(share), steps, cap, seed)

        seeds = [self._rng.getrandbits(31) for _ in self._shares]
        list(self._threads.map(anneal, self._shares, seeds))

    def worst_boards(self) -> set[Board]:
        return {unpacked(climb.worst_board) for climb in self.climbs}
