"""The small check: many different inputs, each with an answer. `stress` adds a search."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, repeat
from math import inf
from typing import NamedTuple
from zlib import crc32

from judge_io.explain import find_leak
from judge_io.results import CaseResult, Verdict
from judge_io.stress import ladder
from judge_io.stress.answers import Allowance
from judge_io.stress.generator import LOOSE_DRAFT
from judge_io.stress.outcome import FEWEST_FOR_A_PASS, MOST_COUNTED, Failure, Outcome, Stop
from judge_io.stress.pipeline import Job, Pipeline, ShowProgress
from judge_io.stress.recipes import ROUND_SEED, Drawn
from judge_io.text import MB

# Inputs in a batch. The first batch is short, so that a plain fault shows soon.
FIRST_BATCH, BATCH, LONGEST_BATCH = 10, 250, 20_000
BATCHES_A_BUDGET = 4  # one batch may spend only a part, so that the larger sizes get their turn
# A reference's seconds for one input: more reaches larger sizes, and less tries more inputs.
PATIENCE_FOR_A_PASS, PATIENCE, PATIENCE_IN_A_SEARCH = 2, 0.5, 0.1
EARLIER_REFERENCE_SHARE = 1 / 8  # of the budget, for a reference that a further one relieves
MOST_BYTES = 64 * MB
SEARCH_BATCH_SECONDS, SPARE_SECONDS = 1, 0.05
REPEATS_THAT_EXHAUST = 1000  # after so many, a search takes the generator to have no more inputs
IF_LEGAL = "it is legal"


class Budget(NamedTuple):
    """What the fixed inputs may cost. The seconds are of CPU, over all cores."""

    inputs: int = 2000
    solution_seconds: float = 10  # with the checker
    seconds_for_a_pass: float = 30  # the same, for the first 100 inputs
    tool_seconds: float = 16  # for the generator, and for the last reference


BUDGET, LOOSE_BUDGET = Budget(), Budget(2000, 1, 1, 3)


class Request(NamedTuple):
    """What is to be tried. The defaults are for the three checks, and `stress` sets the rest."""

    has_fixed_inputs: bool = True  # the last failure, and then the small rungs
    search_from: int | None = None  # the first seed of a search that follows them
    seeds: float = inf  # how many the search tries
    seconds: float = inf  # on the clock; the search gets what the fixed inputs leave
    ladder_seed: int = 0


def spent_budget(outcome: Outcome, allowances: list[Allowance], budget: Budget) -> Stop | None:
    has_enough = outcome.passed >= FEWEST_FOR_A_PASS
    allowed = budget.solution_seconds if has_enough else budget.seconds_for_a_pass
    if outcome.seconds_used >= allowed:
        return Stop.SLOW_SOLUTION
    if allowances and all(each.seconds_left <= 0 for each in allowances):
        return Stop.SLOW_REFERENCE
    return None


class SmallCheck:
    def __init__(self, pipeline: Pipeline, request: Request) -> None:
        self._pipeline, self._request, self._tester = pipeline, request, pipeline.tester
        self._budget = LOOSE_BUDGET if self._tester.source.name == LOOSE_DRAFT else BUDGET

    def make(self, show_progress: ShowProgress) -> Outcome:
        pipeline, request, tester = self._pipeline, self._request, self._tester
        self._outcome = outcome = Outcome()
        self._show_progress, self._deadline = show_progress, time.monotonic() + request.seconds
        if request.has_fixed_inputs:
            self._try_fixed_inputs()
        if request.search_from is not None and not outcome.found:
            pipeline.allowances = [
                Allowance(PATIENCE_IN_A_SEARCH, inf, inf) for _ in range(pipeline.reference_count)
            ]
            pipeline.run(self._search(request.search_from), outcome)
        if outcome.found:
            return outcome
        if not outcome.passed:
            message = "no input could be judged: each was illegal, or too much for the reference"
            result = CaseResult("stress", Verdict.JE, message)
            outcome.failure = Failure(result, if_legal=IF_LEGAL if tester.source.is_draft else "")
            return outcome
        if len(outcome.checksums) < FEWEST_FOR_A_PASS and not tester.source.is_draft:
            tester.memory.recall("uses its seed", tester.generator.require_use_of_the_seed)
        if outcome.checked is not None and (leak := find_leak(tester.judge, outcome.first_trials)):
            outcome.failure = Failure(leak)
        return outcome

    def _try_fixed_inputs(self) -> None:
        """Try the small rungs until enough inputs have passed, or a budget is spent."""
        pipeline, outcome, budget = self._pipeline, self._outcome, self._budget
        pipeline.allowances = []
        for further_references in reversed(range(pipeline.reference_count)):
            seconds = budget.tool_seconds * (EARLIER_REFERENCE_SHARE if further_references else 1)
            pipeline.allowances.append(Allowance(PATIENCE_FOR_A_PASS, seconds, seconds))
        inputs = self._different_inputs()
        # Some inputs may be skipped or left untried, so each round asks for what is still lacking.
        while outcome.stop is Stop.DONE and outcome.passed < budget.inputs and not outcome.found:
            pipeline.run(self._batches(islice(inputs, budget.inputs - outcome.passed)), outcome)
        if outcome.passed >= budget.inputs:
            outcome.stop = Stop.DONE
        if outcome.stop is Stop.NO_MORE and (outcome.untried or outcome.skipped):
            cause = Stop.SLOW_SOLUTION if outcome.untried else Stop.NO_MORE
            outcome.stop = spent_budget(outcome, pipeline.allowances, budget) or cause
        if outcome.stop not in (Stop.DONE, Stop.NO_MORE) and outcome.passed < FEWEST_FOR_A_PASS:
            outcome.stop = Stop.TOO_FEW

    def _batches(self, inputs: Iterator[Drawn]) -> Iterator[Job]:
        outcome, allowances, budget = self._outcome, self._pipeline.allowances, self._budget
        sent, seconds = outcome.passed, budget.seconds_for_a_pass
        for size in chain([FIRST_BATCH, FEWEST_FOR_A_PASS - FIRST_BATCH], repeat(BATCH)):
            self._show(outcome.passed / budget.inputs)
            outcome.stop = spent_budget(outcome, allowances, budget) or outcome.stop
            if outcome.stop is not Stop.DONE or not (batch := list(islice(inputs, size))):
                return
            if sent >= FEWEST_FOR_A_PASS:
                seconds = budget.solution_seconds / BATCHES_A_BUDGET
                for allowance in allowances:
                    allowance.seconds_an_input = PATIENCE
                    allowance.seconds_a_rung = budget.tool_seconds / BATCHES_A_BUDGET
            sent += len(batch)
            yield "try_inputs", batch, seconds

    def _different_inputs(self) -> Iterator[Drawn]:
        """The inputs of the small rungs, each once. When they end, the outcome says why."""
        generator, budget = self._tester.generator, self._budget
        seen, exhausted_scales = set[int](), set[float]()
        seconds_left, bytes_left = budget.tool_seconds, MOST_BYTES

        def draw_new(rung: ladder.Rung) -> tuple[dict[int, Drawn], float]:
            start = generator.cpu_seconds
            drawn = generator.draw_small(rung, budget.tool_seconds / BATCHES_A_BUDGET)
            different = {crc32(each.text): each for each in drawn if each.text}
            new = {checksum: each for checksum, each in different.items() if checksum not in seen}
            return new, generator.cpu_seconds - start

        for rung in ladder.small_rungs():
            first = rung[0]
            if first.scale in exhausted_scales:
                continue
            new, seconds = self._tester.memory.recall((first, sum(seen)), partial(draw_new, rung))
            seen.update(new)
            usable = [each for each in new.values() if self._may_be_answered(each)]
            self._outcome.skipped += len(new) - len(usable)
            yield from usable
            if not usable:
                exhausted_scales.add(first.scale)
            seconds_left -= seconds
            bytes_left -= sum(len(each.text) for each in new.values())
            if min(seconds_left, bytes_left) <= 0:
                self._outcome.stop = Stop.SLOW_GENERATOR
                return
        self._outcome.stop = Stop.NO_MORE

    def _may_be_answered(self, drawn: Drawn) -> bool:
        allowances = self._pipeline.allowances
        return not allowances or any(drawn.volume < each.retired_at for each in allowances)

    def _search(self, first_seed: int) -> Iterator[Job]:
        """Batches of seeds in a row. The rate so far sets their length, at about a second each."""
        request, outcome, seed, stride = self._request, self._outcome, first_seed, 1
        done_before, seconds_before = outcome.passed + outcome.skipped, outcome.seconds_used
        passed, different = outcome.passed, len(outcome.checksums)
        if outcome.stop is not Stop.TOO_FEW:
            outcome.stop = Stop.DONE
        while seed < first_seed + request.seeds and (seconds := self._seconds_to_search()):
            self._show(max((seed - first_seed) / request.seeds, 1 - seconds / request.seconds))
            size = float(FIRST_BATCH)
            if done := outcome.passed + outcome.skipped - done_before:
                rate = done / (outcome.seconds_used - seconds_before)
                size = max(1, rate * min(SEARCH_BATCH_SECONDS, seconds + SPARE_SECONDS))
            # Where the smallest sizes give mostly repeats, leave out the seeds of their class.
            are_repeats = len(outcome.checksums) - different < (outcome.passed - passed) // 4
            if are_repeats and outcome.limits and request.seeds == inf and different < MOST_COUNTED:
                seed, stride = seed | stride, min(2 * stride, ROUND_SEED)
            passed, different = outcome.passed, len(outcome.checksums)
            end = seed + stride * int(min(size, LONGEST_BATCH, first_seed + request.seeds - seed))
            yield "try_seeds", range(seed, end, stride)
            seed = end

    def _seconds_to_search(self) -> float:
        """The time that the search has left, or 0 when it is over."""
        request, outcome = self._request, self._outcome
        seconds, different = self._deadline - time.monotonic(), len(outcome.checksums)
        is_exhausted = outcome.passed - different >= REPEATS_THAT_EXHAUST
        if seconds <= 0 and different < FEWEST_FOR_A_PASS and not is_exhausted:
            # A busy machine stays past the deadline, until it has had the seconds in CPU time.
            seconds = max(request.seconds, SEARCH_BATCH_SECONDS) - outcome.seconds_used
            if seconds <= 0:
                outcome.stop = Stop.TOO_FEW
        return max(0, seconds) if outcome.stop is Stop.DONE else 0

    def _show(self, share_done: float) -> None:
        self._show_progress(share_done, f"{len(self._outcome.checksums):,} small inputs")
