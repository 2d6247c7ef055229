"""The three kinds of job. Each draws or recalls a batch of tests, and tries the solution on it."""

from math import inf
from zlib import crc32

from judge_io.judge import Judge
from judge_io.stress.answers import Answerer, Standing
from judge_io.stress.generator import Generator, Source
from judge_io.stress.ladder import Rung
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import FEWEST_FOR_A_PASS, Outcome, Test
from judge_io.stress.recipes import FULL_SIZE, VARIED, Drawn, highest_of, small_recipe, volume_of
from judge_io.stress.screen import Screen, Tried

CHEAP_TOP_SECONDS = 1  # for the solution, on a rung that has many inputs of full size
Report = tuple[Outcome, list[Standing]]  # the standings are the references' after the job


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

    def try_seeds(self, seeds: range, standings: list[Standing]) -> Report:
        """Try the small inputs of these seeds. Nothing is remembered, and all the time counts."""
        start = self.screen.cpu_seconds() + self.generator.cpu_seconds
        inputs = [each for each in self.generator.draw(list(map(small_recipe, seeds))) if each.text]
        tests = self._answerer.tests_for(inputs, standings)
        outcome = self._try_small(len(seeds), tests, inf, standings)
        outcome.seconds_used = self.screen.cpu_seconds() + self.generator.cpu_seconds - start
        return outcome, standings

    def try_inputs(self, inputs: list[Drawn], seconds: float, standings: list[Standing]) -> Report:
        """Try small inputs, until the solution and the checker have used the seconds."""
        name = [each.recipe.seed for each in inputs], standings
        tests, standings = self.memory.recall(
            name, lambda: (self._answerer.tests_for(inputs, standings), standings)
        )
        return self._try_small(len(inputs), tests, seconds, standings), standings

    def try_rung(self, rung: Rung, seen: set[int], standings: list[Standing]) -> Report:
        """Try a rung of large inputs, less those whose checksums have been seen at the top."""

        def make() -> tuple[bool, list[Test], list[Standing]]:
            drawn = self.generator.draw_large(rung)
            different = {crc32(each.text): each for each in drawn if each.text and each.sizes}
            new = [each for checksum, each in different.items() if checksum not in seen]
            return not drawn[0].text, self._answerer.tests_for(new, standings), standings

        is_lost, tests, standings = self.memory.recall((rung, sorted(seen), standings), make)
        _, scale, shape = rung[0]
        assert shape
        if scale < FULL_SIZE:
            return outcome_of(self.screen.try_all(tests, inf, False), standings), standings
        tried = self.screen.try_all(tests, CHEAP_TOP_SECONDS, has_spot_check=True)
        outcome = outcome_of(tried, standings)
        outcome.lost_shapes = [shape.name] if is_lost else []
        outcome.checksums = {crc32(each.drawn.text) for each in tests}
        outcome.top_sizes = highest_of(*(each.drawn.sizes for each in tried.passed))
        outcome.top_seconds = sorted(each.run.usage.cpu_seconds for each in tried.attempts)[-1:]
        outcome.has_unchecked_top = not all(each.is_checked for each in tried.passed)
        outcome.is_cut = any(each.drawn.is_cut for each in tried.passed)
        # At a size's very lowest, as on small inputs, the sanitizers find mostly what is harmless.
        is_at_lowest = shape.name == VARIED.name and shape.lowered_to == 0
        if not tried.found and not is_at_lowest:
            outcome.suspicion = self.screen.ask_sanitizers(tried)
        return outcome, standings

    def _try_small(
        self, count: int, tests: list[Test], seconds: float, standings: list[Standing]
    ) -> Outcome:
        """`count` inputs were drawn for these tests. One that no reference reached is skipped."""
        start = self.screen.cpu_seconds()
        usable = [each for each in tests if each.answered_by or not standings]
        tried = self.screen.try_all(usable, seconds, has_spot_check=True)
        passed = [each for each in tried.passed if each.is_checked or not standings]
        outcome = outcome_of(tried, standings)
        outcome.passed, outcome.untried = len(passed), len(usable) - len(tried.passed)
        outcome.skipped = count - outcome.passed - outcome.untried
        outcome.checksums = {crc32(each.drawn.text) for each in passed}
        outcome.first_trials = [each.trial for each in passed[:FEWEST_FOR_A_PASS]]
        outcome.seconds_used = self.screen.cpu_seconds() - start
        return outcome


def outcome_of(tried: Tried, standings: list[Standing]) -> Outcome:
    """What every kind of job reports. A reference that was seen to overflow retires."""
    if test := tried.overflows_on:
        for index in test.answered_by:
            standings[index].retire(test.drawn.volume)
    checked = [each.drawn.sizes for each in tried.passed if each.is_checked]
    largest = max(filter(None, checked), key=volume_of, default={}) if checked else None
    limits = highest_of(*filter(None, (each.drawn.limits for each in tried.passed)))
    return Outcome(found=tried.found, limits=limits, checked=largest)
