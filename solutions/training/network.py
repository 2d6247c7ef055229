"""The learned estimate: its weights, one step of training, and its form in the submission."""

import ctypes
import subprocess
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from solutions.training.boards import CORES

UNITS = 52  # half are stored; as many as the submission's 10,000 bytes hold
LANES = 64  # UNITS, padded as in effort.cpp
HALF = UNITS // 2
TOP = 4  # weights run from -TOP to TOP
FIRST_CHARACTER = 40
SOFTNESS = 0.05  # in units of priority, which is near 13 on a typical path
POWER = 0.8  # minimise effort ** POWER: the plain mean is ruled by a few noisy boards
SCALE_RATE = 0.05  # the scale multiplies a distance of about 20, so it must move more slowly
MIRROR = [cell % 4 * 4 + cell // 4 for cell in range(16)]

ESTIMATE = np.dtype([("weights", np.int8, (16, 16, LANES)), ("terms", np.float32, 2)])
GRADIENT = np.dtype([("weights", np.float32, (16, 16, LANES)), ("terms", np.float32, 2)])
Floats = NDArray[np.float64]


def mirrored(table: Floats) -> Floats:
    """A [home cell, cell, unit] table as the board's mirror image sees it."""
    return table[MIRROR[:15]][:, MIRROR]


def compile_search() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("effort.cpp"), f"{folder}/effort.so"
        flags = ["-O3", "-std=c++17", "-shared", "-fPIC", f"-DUNITS={UNITS}"]
        subprocess.run(["g++", *flags, "-o", library, source], check=True)
        return ctypes.CDLL(library)


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        # One vector for the optimiser: the stored weights, then the scale and the bias.
        self.parameters = np.concatenate([rng.normal(size=15 * 16 * HALF), [20, 0]])
        self.weights = self.parameters[:-2].reshape(15, 16, HALF)
        self._mean, self._variance = np.zeros((2, self.parameters.size))
        self._search = compile_search()
        self._threads = ThreadPoolExecutor(CORES)

    def measure(
        self, boards: NDArray[np.uint64], limits: NDArray[np.int32], cap: int
    ) -> tuple[NDArray[np.int32], Floats]:
        """Each board's effort, and the gradient. The search sees the weights as rounded."""
        rounded, estimate = self.weights.round(), np.zeros(1, ESTIMATE)
        estimate["weights"][0, 1:, :, :UNITS] = np.concatenate([rounded, mirrored(rounded)], axis=2)
        estimate["terms"] = self.parameters[-2:]
        efforts, gradients = np.zeros(len(boards), np.int32), np.zeros(CORES, GRADIENT)

        def run_share(core: int) -> None:
            share = slice(core * len(boards) // CORES, (core + 1) * len(boards) // CORES)
            inputs = estimate.ctypes, boards[share].ctypes, limits[share].ctypes
            settings = cap, ctypes.c_float(SOFTNESS), ctypes.c_float(POWER)
            outputs = efforts[share].ctypes, gradients[core:].ctypes
            self._search.run(*inputs, share.stop - share.start, *settings, *outputs)

        list(self._threads.map(run_share, range(CORES)))
        by_lane = gradients["weights"].sum(axis=0)[1:]
        by_weight = by_lane[..., :HALF] + mirrored(by_lane[..., HALF:UNITS])
        return efforts, np.concatenate([by_weight.ravel(), gradients["terms"].sum(axis=0)])

    def descend(self, gradient: Floats, rate: float) -> None:
        """One step of Adam, passed straight through the rounding."""
        self._mean += 0.1 * (gradient - self._mean)
        self._variance += 0.01 * (gradient**2 - self._variance)
        step = rate * self._mean / (np.sqrt(self._variance) + 1e-12)
        step[-2] *= SCALE_RATE
        self.parameters -= step
        self.weights.clip(-TOP - 0.49, TOP + 0.49, out=self.weights)

    def as_source(self) -> str:
        """The block that unpack_weights in the submission reads: two weights to a character."""
        low, high = (self.weights.round().astype(int) + TOP).reshape(-1, 2).T
        text = "".join(map(chr, FIRST_CHARACTER + low + (2 * TOP + 1) * high))
        lines = "\n".join(textwrap.wrap(text, 100, break_on_hyphens=False))
        scale, bias = self.parameters[-2:]
        # The submission's remainder carries 4096 from its extra lane.
        constants = f"UNITS, SCALE, BIAS = {UNITS}, {scale:.2f}, {bias - 4096:.1f}"
        return f'{constants}\nWEIGHTS = rb"""\n{lines}\n"""\n'
