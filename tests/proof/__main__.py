"""`make prove`: check both submissions on far more boards than any judge holds."""

import argparse
import sys

from tests.project import is_ours
from tests.proof import puzzle, pyramid

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--share", type=float, default=1, help="do this share of the work (default: 1)")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", choices=["pyramid", "puzzle"])

if __name__ == "__main__":
    options = parser.parse_args()
    if not 0.001 <= options.share <= 1:
        parser.error("--share must be from 0.001 to 1")
    failures = []
    proofs = {"pyramid": (pyramid, "lintcode1749"), "puzzle": (puzzle, "uva10181")}
    proved = 0
    for proof, problem in [proofs[options.only]] if options.only else proofs.values():
        if is_ours(problem):
            failures += proof.prove(options.share, options.seed)
            proved += 1
        else:
            print(f"Skipped {problem}: solutions/ holds your own attempt. Use make stress on it.")
    if not proved:
        sys.exit()
    print(*(f"FAILED: {failure}" for failure in failures[:20]), sep="\n")
    print(f"{len(failures)} checks failed." if failures else "Every check held.")
    sys.exit(bool(failures))
