"""The learned estimate: its weights, one step of training, and its form in the submission."""

import ctypes
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solutions.puzzle_tools.boards import CORES
from solutions.puzzle_tools.hunt import LANES, Estimate, compile_search

UNITS = 52  # half are stored; as many as the submission's 10,000 bytes hold
HALF = UNITS // 2
TOP = 4  # weights run from -TOP to TOP
SCALE = 21  # what one move of Manhattan distance counts for; training settles here if it is free
FIRST_CHARACTER = ord("(")
SOFTNESS = 0.05  # in units of rank, which is near 13 on a typical path
POWER = 0.8  # minimise effort ** POWER: the plain mean is ruled by a few noisy boards
MIRROR = [cell % 4 * 4 + cell // 4 for cell in range(16)]

GRADIENT = np.dtype([("weights", np.float32, (16, 16, LANES)), ("bias", np.float32)])
Floats = NDArray[np.float64]


def mirrored(table: Floats) -> Floats:
    """A [home cell, cell, unit] table as the board's mirror image sees it."""
    return table[MIRROR[:15]][:, MIRROR]


class Network:
    def __init__(self, rng: np.random.Generator, patience: int) -> None:
        # One vector for the optimiser: the stored weights, then the bias.
        self.parameters = np.append(rng.normal(size=15 * 16 * HALF), 0)
        self.weights = self.parameters[:-1].reshape(15, 16, HALF)
        self._mean, self._variance = np.zeros((2, self.parameters.size))
        self._library = compile_search(Path(__file__).with_name("gradient.cpp"), UNITS, patience)
        self._threads = ThreadPoolExecutor(CORES)

    def estimate(self) -> Estimate:
        """The network as the search sees it: rounded."""
        rounded, estimate = self.weights.round(), Estimate()
        weights = np.ctypeslib.as_array(estimate.weights)
        weights[1:, :, :UNITS] = np.concatenate([rounded, mirrored(rounded)], axis=2)
        estimate.scale, estimate.bias = SCALE, round(self.parameters[-1])
        return estimate

    def gradient(self, boards: NDArray[np.uint64], limits: NDArray[np.int32], cap: int) -> Floats:
        estimate, gradients = ctypes.byref(self.estimate()), np.zeros(CORES, GRADIENT)

        def add_share(core: int) -> None:
            share = boards[core::CORES].copy(), limits[core::CORES].copy()
            inputs = estimate, share[0].ctypes, share[1].ctypes, len(share[0])
            settings = cap, ctypes.c_float(SOFTNESS), ctypes.c_float(POWER)
            self._library.add_gradient(*inputs, *settings, gradients[core:].ctypes)

        list(self._threads.map(add_share, range(CORES)))
        by_lane = gradients["weights"].sum(axis=0)[1:]
        by_weight = by_lane[..., :HALF] + mirrored(by_lane[..., HALF:UNITS])
        return np.append(by_weight, gradients["bias"].sum())

    def descend(self, gradient: Floats, rate: float) -> None:
        """One step of Adam, passed straight through the rounding."""
        self._mean += 0.1 * (gradient - self._mean)
        self._variance += 0.01 * (gradient**2 - self._variance)
        self.parameters -= rate * self._mean / (np.sqrt(self._variance) + 1e-12)
        self.weights.clip(-TOP - 0.49, TOP + 0.49, out=self.weights)

    def as_source(self) -> str:
        """The block that unpack_weights in the submission reads: two weights to a character."""
        low, high = (self.weights.round().astype(int) + TOP).reshape(-1, 2).T
        text = "".join(map(chr, FIRST_CHARACTER + low + (2 * TOP + 1) * high))
        lines = "\n".join(textwrap.wrap(text, 100, break_on_hyphens=False))
        constants = f"UNITS, SCALE, BIAS = {UNITS}, {SCALE}, {self.estimate().bias}"
        return f'{constants}\nWEIGHTS = rb"""\n{lines}\n"""\n'
