"""The three kinds of job. Each draws or recalls a batch of tests, and tries the solution on it."""

from math import inf
from zlib import crc32

from judge_io.judge import Judge
from judge_io.stress.answers import Allowance, Answerer
from judge_io.stress.generator import Generator, Source
from judge_io.stress.ladder import Rung
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import FEWEST_FOR_A_PASS, Outcome, Test
from judge_io.stress.recipes import FULL_SIZE, VARIED, Drawn, highest_of, small_recipe, volume_of
from judge_io.stress.screen import Screen, Tried

CHEAP_TOP_SECONDS = 1  # for the solution, on a rung that has many inputs of full size
Report = tuple[Outcome, list[Allowance]]  # the allowances are the references' after the job


class Tester:
    """Each core has one."""

    def __init__(self, judge: Judge, source: Source, memory: Memory) -> None:
        self.judge, self.source, self.memory = judge, source, memory
        self.generator, self.screen = Generator(source, judge), Screen(judge)
        self._answerer = Answerer(judge, may_be_illegal=source.is_draft)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has processes of its own."""
        return Tester, (self.judge, self.source, self.memory)

    def close(self) -> None:
        self.judge.builds.runner.close()

    def try_seeds(self, seeds: range, allowances: list[Allowance]) -> Report:
        """Try the small inputs of these seeds. Nothing is remembered, and all the time counts."""
        start = self.screen.cpu_seconds() + self.generator.cpu_seconds
        inputs = [each for each in self.generator.draw(list(map(small_recipe, seeds))) if each.text]
        tests = self._answerer.tests_for(inputs, allowances)
        outcome = self._try_small(len(seeds), tests, inf, allowances)
        outcome.seconds_used = self.screen.cpu_seconds() + self.generator.cpu_seconds - start
        return outcome, allowances

    def try_inputs(
        self, inputs: list[Drawn], seconds: float, allowances: list[Allowance]
    ) -> Report:
        """Try small inputs, until the solution and the checker have used the seconds."""
        name = [each.recipe.seed for each in inputs], allowances
        tests, allowances = self.memory.recall(
            name, lambda: (self._answerer.tests_for(inputs, allowances), allowances)
        )
        return self._try_small(len(inputs), tests, seconds, allowances), allowances

    def try_rung(self, rung: Rung, seen: set[int], allowances: list[Allowance]) -> Report:
        """Try a rung of large inputs, less those whose checksums have been seen at the top."""

        def make() -> tuple[bool, list[Test], list[Allowance]]:
            drawn = self.generator.draw_large(rung)
            different = {crc32(each.text): each for each in drawn if each.text and each.sizes}
            new = [each for checksum, each in different.items() if checksum not in seen]
            return not drawn[0].text, self._answerer.tests_for(new, allowances), allowances

        lacks_shape, tests, allowances = self.memory.recall((rung, sorted(seen), allowances), make)
        _, scale, shape = rung[0]
        assert shape
        if scale < FULL_SIZE:
            return outcome_of(self.screen.try_all(tests, inf, False), allowances), allowances
        tried = self.screen.try_all(tests, CHEAP_TOP_SECONDS, has_spot_check=True)
        outcome = outcome_of(tried, allowances)
        outcome.lost_shapes = [shape.name] if lacks_shape else []
        outcome.checksums = {crc32(each.drawn.text) for each in tests}
        outcome.top_sizes = highest_of(*(each.drawn.sizes for each in tried.passed))
        outcome.top_seconds = sorted(each.run.usage.cpu_seconds for each in tried.attempts)[-1:]
        outcome.has_unchecked_top = not all(each.is_checked for each in tried.passed)
        outcome.is_cut = any(each.drawn.is_cut for each in tried.passed)
        # At a size's very lowest, as on small inputs, the sanitizers find mostly what is harmless.
        is_at_lowest = shape.name == VARIED.name and shape.lowered_to == 0
        if not tried.found and not is_at_lowest:
            outcome.suspicion = self.screen.ask_sanitizers(tried)
        return outcome, allowances

    def _try_small(
        self, count: int, tests: list[Test], seconds: float, allowances: list[Allowance]
    ) -> Outcome:
        """`count` inputs were drawn for these tests. One that no reference reached is skipped."""
        start = self.screen.cpu_seconds()
        usable = [each for each in tests if each.answered_by or not allowances]
        tried = self.screen.try_all(usable, seconds, has_spot_check=True)
        passed = [each for each in tried.passed if each.is_checked or not allowances]
        outcome = outcome_of(tried, allowances)
        outcome.passed, outcome.untried = len(passed), len(usable) - len(tried.passed)
        outcome.skipped = count - outcome.passed - outcome.untried
        outcome.checksums = {crc32(each.drawn.text) for each in passed}
        outcome.first_trials = [each.trial for each in passed[:FEWEST_FOR_A_PASS]]
        outcome.seconds_used = self.screen.cpu_seconds() - start
        return outcome


def outcome_of(tried: Tried, allowances: list[Allowance]) -> Outcome:
    """What every kind of job reports. A reference that was seen to overflow retires."""
    if test := tried.overflows_on:
        for index in test.answered_by:
            allowances[index].retire(test.drawn.volume)
    checked = [each.drawn.sizes for each in tried.passed if each.is_checked]
    largest = max(checked, key=volume_of, default=None)
    limits = highest_of(*(each.drawn.limits for each in tried.passed))
    return Outcome(found=tried.found, limits=limits, checked=largest)
