"""The figures in docs/figures.md. Each ratio is of times taken in turns, in this one run."""

import shutil

from tests.benchmarks import harness, stress, submissions
from tests.project import is_ours

if __name__ == "__main__":
    if not is_ours("uva10181"):
        print("Skipped the 15-puzzle's figures: solutions/ holds your own attempt.")
    else:
        if shutil.which("g++"):
            submissions.puzzle_against_cpp()
        else:
            print("Skipped the race against C++: it needs g++.")
        submissions.puzzle_start_and_growth()
    if is_ours("lintcode1749"):
        submissions.pyramid_against_reference()
    else:
        print("Skipped the pyramid's figures: solutions/ holds your own attempt.")
    harness.cost()
    stress.against_a_shell_loop()
