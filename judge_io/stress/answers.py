"""Getting the answers to generated inputs from the references, as far as those can go."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.reference import Reference, limits_for
from judge_io.results import (
    JudgeError,
    OutOfDepth,
    Overloaded,
    ReferenceFailed,
    UserCodeOverLimit,
)
from judge_io.running.warm import OVER_LIMIT, WarmRun, run_warm
from judge_io.running.warm_worker import CRASHED, FINE, NEAR_LIMIT
from judge_io.stress.outcome import Test, ToolFailed
from judge_io.stress.recipes import Drawn, covers
from judge_io.text import MB

SECONDS_A_MB = 1  # of input: reading it takes time, which is not held against a reference
LARGEST_COMPARED = 20  # a crash is the reference's own fault if one of these inputs is larger
SMALLEST_INPUTS = (
    "It must answer the smallest inputs. If a length or a value is too large for it,"
    " draw that with rng.size, which keeps it small."
)
SMALLER_CRASH = (
    "It answered {}, which is as large in every rng.size."
    " Mend it or, if something else is too large, draw that with rng.size."
)


@dataclass
class Allowance:
    """One reference's record in one check. Each rung gets a copy, and reports back with it."""

    seconds_an_input: float  # the reference retires once it needs half of these
    seconds_a_rung: float
    seconds_left: float
    retired_at: float = inf  # it is asked only about inputs of a smaller volume
    needs_forks: bool = False  # it does not suit a worker that runs input after input
    seconds_spent: float = 0  # on one rung

    def takes(self, volume: int) -> bool:
        return self.seconds_left > 0 and volume < self.retired_at

    def retire(self, volume: float) -> None:
        self.retired_at = min(self.retired_at, volume)

    def update(self, after_a_rung: "Allowance") -> None:
        self.seconds_left -= after_a_rung.seconds_spent
        self.retire(after_a_rung.retired_at)
        self.needs_forks |= after_a_rung.needs_forks


class Answerer:
    """Turns drawn inputs into tests. With `may_be_illegal`, a tool's crash only skips an input."""

    def __init__(self, judge: Judge, may_be_illegal: bool) -> None:
        self._judge, self._may_be_illegal = judge, may_be_illegal

    def tests_for(self, inputs: list[Drawn], allowances: list[Allowance]) -> list[Test]:
        judge, references = self._judge, self._judge.references
        tests = self._legal_tests(inputs)
        if allowances:
            references.try_on_the_samples()
        for index, allowance in enumerate(allowances):
            for test, output in self._ask(references.each[index], allowance, tests).items():
                try:
                    self._add_answer(test, index, output)
                except JudgeError as error:
                    raise ToolFailed(str(error), test.drawn) from None
        works_alone = judge.can_check and judge.checker.works_alone
        for test in tests:
            test.is_checked = works_alone or bool(test.answered_by)
        return tests

    def _reject(self, drawn: Drawn, error: Exception) -> None:
        if not self._may_be_illegal:
            raise ToolFailed(str(error), drawn) from None

    def _legal_tests(self, inputs: list[Drawn]) -> list[Test]:
        judge, tests = self._judge, []
        for drawn in inputs:
            try:
                tests.append(
                    Test(drawn, judge.kind.parse(Case(drawn.recipe.name, drawn.text), True))
                )
            except (JudgeError, RecursionError) as error:
                self._reject(drawn, error)
        if not judge.rules.has("validate"):
            return tests
        complaints = judge.rules.call_all("validate", [(each.trial.case.input,) for each in tests])
        approved = {test for test, said in zip(tests, complaints, strict=False) if said is None}
        return [test for test in tests if test in approved or self._is_legal(test)]

    def _is_legal(self, test: Test) -> bool:
        try:
            self._judge.validate(test.trial)
        except JudgeError as error:
            # That `validate` cannot reach a large size says nothing against the input.
            if not (test.drawn.recipe.shape and isinstance(error, UserCodeOverLimit)):
                self._reject(test.drawn, error)
                return False
        return True

    def _add_answer(self, test: Test, index: int, output: bytes) -> None:
        """The first answer stands, and a later one must agree with it."""
        judge, trial = self._judge, test.trial
        test.answered_by += (index,)
        if trial.answer is None:
            test.trial = trial.answered_by(output)
        elif trial.for_rules(output) != trial.answer and judge.checker.check(trial, output):
            disputed = judge.references.only(test.answered_by)
            test.trial, _ = disputed.answered(judge.parse(trial.case))

    def _ask(
        self, reference: Reference, allowance: Allowance, tests: list[Test]
    ) -> dict[Test, bytes]:
        """The reference's outputs, from the smallest input up, until its time is spent."""
        runner, outputs, crashed = self._judge.builds.runner, dict[Test, bytes](), []
        waiting = sorted(tests, key=lambda test: test.drawn.volume)
        while allowance.seconds_spent < min(allowance.seconds_a_rung, allowance.seconds_left):
            while waiting and not allowance.takes(waiting[-1].drawn.volume):
                waiting.pop()
            if not waiting:
                break
            start, runs = runner.seconds_used, self._run_warm(reference, allowance, waiting)
            for at, (test, (output, ending)) in enumerate(zip(waiting, runs, strict=False)):
                if ending in (FINE, NEAR_LIMIT):
                    outputs[test] = output
                elif ending == CRASHED:
                    crashed.append(test)
                # The first input of a batch also pays for the imports.
                if ending == OVER_LIMIT or (ending == NEAR_LIMIT and at):
                    if test.drawn.volume:
                        allowance.retire(test.drawn.volume)
                    elif ending == OVER_LIMIT and not self._may_be_illegal:
                        outputs[test] = answer_to_smallest(reference, test)
            megabytes = sum([len(test.drawn.text) for test in waiting[: len(runs)]]) / MB
            allowance.seconds_spent += max(
                0, runner.seconds_used - start - SECONDS_A_MB * megabytes
            )
            waiting = waiting[len(runs) :]
        if not self._may_be_illegal:
            false_alarms = dict(look_into_crashes(reference, crashed, list(outputs)))
            allowance.needs_forks |= bool(false_alarms)
            outputs |= false_alarms
        return outputs

    def _run_warm(
        self, reference: Reference, allowance: Allowance, tests: list[Test]
    ) -> list[WarmRun]:
        judge, inputs = self._judge, [test.trial.stdin for test in tests]
        reading_seconds = SECONDS_A_MB * max(map(len, inputs)) / MB + tests[0].trial.driver_seconds
        limits = limits_for(judge.builds, None, allowance.seconds_an_input + reading_seconds)
        program = reference.prepare(reference.is_always_sanitized)
        seconds = min(1, allowance.seconds_a_rung / 4)
        is_remembered = allowance.seconds_left < inf
        settings = allowance.needs_forks, seconds, is_remembered
        return run_warm(judge.builds.runner, program, inputs, limits, *settings).runs


def answer_to_smallest(reference: Reference, test: Test) -> bytes:
    try:
        return reference.answer(test.trial)
    except JudgeError as error:
        advice = f"\n{SMALLEST_INPUTS}" if isinstance(error, OutOfDepth) else ""
        raise ToolFailed(f"{error}{advice}", test.drawn) from None


def look_into_crashes(
    reference: Reference, crashed: list[Test], answered: list[Test]
) -> Iterable[tuple[Test, bytes]]:
    """Raise ToolFailed for a crash that its input's size does not explain.

    Such an input gets a fresh run. If that ends well, its output is yielded.
    """
    # With many cases in one input, the largest n and the largest m may be in different cases.
    largest = [each for each in answered if not each.drawn.repeats_a_size][-LARGEST_COMPARED:]
    for test in crashed:
        if not test.drawn.volume:
            yield test, answer_to_smallest(reference, test)
            continue
        larger = [each for each in largest if covers(each.drawn.sizes, test.drawn.sizes)]
        if not larger:
            continue
        try:
            yield test, reference.answer(test.trial)
        except ReferenceFailed as error:
            # C may overrun an array on the larger input too, and survive by luck.
            if isinstance(error, Overloaded) or not reference.passes_sanitizers(larger[0].trial):
                largest = []
                continue
            proof = SMALLER_CRASH.format(larger[0].trial.case.name)
            raise ToolFailed(f"{error}\n{proof}", test.drawn) from None
