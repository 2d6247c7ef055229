"""The figures in docs/figures.md. Each ratio is of times taken in turns, in this one run."""

import shutil

from tests.benchmarks import harness, submissions

if __name__ == "__main__":
    if shutil.which("g++"):
        submissions.puzzle_against_cpp()
    else:
        print("Skipped the race against C++: it needs g++.")
    submissions.puzzle_start_and_growth()
    submissions.pyramid_against_reference()
    harness.cost()
