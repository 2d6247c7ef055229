"""The two checks on generated inputs. `copy`, `watch`, `make test` and `stress` all come here."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from judge_io import cache
from judge_io.judge import Judge
from judge_io.results import CaseResult, CompileError, JudgeError, Verdict
from judge_io.stress import failures, ladder
from judge_io.stress.answers import Allowance
from judge_io.stress.failures import with_standing_failures
from judge_io.stress.generator import LOOSE_DRAFT, Source, command_in, source_for
from judge_io.stress.memory import SHELF
from judge_io.stress.outcome import Failure, Outcome, Stop
from judge_io.stress.pipeline import Job, Pipeline, ShowProgress
from judge_io.stress.recipes import RANDOM, ROUND_SEED, highest_of
from judge_io.stress.small import IF_LEGAL, LOOSE_BUDGET, Request, SmallCheck

# All that the commands use of this folder, beside the records in outcome.py.
__all__ = [
    "ROUND_SEED",
    "Driver",
    "Request",
    "Source",
    "command_in",
    "source_for",
    "with_standing_failures",
]

# For large inputs. A brute force's time grows so fast that a longer wait would gain little size.
BRUTE_FORCE = Allowance(seconds_an_input=1.4, seconds_a_rung=1, seconds_left=10)
FURTHER_REFERENCE = Allowance(seconds_an_input=8, seconds_a_rung=3, seconds_left=30)
TRAITS_NAMED = 2  # the most telling one alone is often not the cause, and more are too long


class Driver:
    """Makes the small check, and then the check at full size. Close it after use."""

    def __init__(self, judge: Judge, source: Source, request: Request) -> None:
        self._judge, self._source, self._request = judge, source, request
        self._pipeline = Pipeline(judge, source)

    def close(self) -> None:
        self._pipeline.cores.close()
        cache.trim(SHELF)

    def small(self, show_progress: ShowProgress) -> Outcome:
        """Try small inputs. If the generator is the tight draft and passes, try the loose one."""
        outcome = self._small(show_progress)
        if not self._source.is_draft or not (drafts := self._judge.kind.drafts()):
            return outcome
        if (failure := outcome.failure) and failure.result.verdict not in (Verdict.CE, Verdict.JE):
            outcome.failure = failure._replace(case=None, if_legal=IF_LEGAL)
        if failure or outcome.checked is None:
            return outcome
        request = self._request if self._request.seeds < LOOSE_BUDGET.inputs else Request()
        source = Source(LOOSE_DRAFT, drafts.loose.encode())
        with closing(Driver(self._judge, source, request)) as driver:
            loose = driver._small(show_progress)
        outcome.was_interrupted = loose.was_interrupted
        if (failure := loose.failure) and failure.result.verdict is not Verdict.JE:
            broken_traits = drafts.traits_broken_by(failure.drawn.text) if failure.drawn else []
            condition = " and ".join(broken_traits[:TRAITS_NAMED]) or IF_LEGAL
            outcome.failure = failure._replace(case=None, if_legal=condition, is_loose=True)
        return outcome

    def full_size(self, show_progress: ShowProgress) -> Outcome:
        if self._source.is_draft or not self._source.is_function:
            return Outcome(Stop.NO_LIMITS)
        return self._check("large", self._climb, show_progress)

    def _small(self, show_progress: ShowProgress) -> Outcome:
        return self._check("small", SmallCheck(self._pipeline, self._request).make, show_progress)

    def _check(
        self, name: str, make: Callable[[ShowProgress], Outcome], show_progress: ShowProgress
    ) -> Outcome:
        """Recall a check's result for this very file, or else make it and explain any failure."""
        judge, pipeline, request = self._judge, self._pipeline, self._request
        memory = pipeline.tester.memory
        # What a checker program reads is not logged, so a pass that rests on one is not kept.
        keeps_a_pass = request.search_from is None and not judge.problem.checker
        try:
            passed = "passed", name, judge.fingerprint
            outcome: Outcome | None = memory.load(passed) if keeps_a_pass else None
            if outcome:
                return replace(outcome, is_remembered=True)
            found = failures.recall(pipeline.tester, name) if request.has_fixed_inputs else None
            outcome = Outcome(found=found) if found else make(show_progress)
            if pipeline.was_slowed_by_other_cores(outcome):
                outcome = make(show_progress)
            if outcome.found:
                show_progress(1, "shrinking")
                failures.conclude(pipeline.tester, outcome, name)
        except CompileError as error:
            return Outcome(failure=Failure(CaseResult(judge.file.name, Verdict.CE, str(error))))
        except JudgeError as error:
            drawn = getattr(error, "drawn", None)
            result = CaseResult(drawn.recipe.name if drawn else "stress", Verdict.JE, str(error))
            return Outcome(failure=Failure(result, drawn))
        is_in_doubt = outcome.failure or outcome.suspicion or outcome.stop is Stop.TOO_FEW
        if keeps_a_pass and not is_in_doubt:
            memory.store(passed, replace(outcome, first_trials=[]))
        return outcome

    def _climb(self, show_progress: ShowProgress) -> Outcome:
        """Try the large rungs, from the middle sizes to the statement's limits."""
        pipeline, seed, outcome = self._pipeline, self._request.ladder_seed, Outcome()
        take_survey = partial(ladder.take_survey, pipeline.tester.generator.draw_large, seed)
        if not (survey := pipeline.tester.memory.recall(("survey", seed), take_survey)):
            return Outcome(Stop.NO_SIZE)
        rungs = list(ladder.large_rungs(survey, seed))

        def jobs() -> Iterator[Job]:
            for at, rung in enumerate(rungs):
                if RANDOM.name in outcome.lost_shapes:  # each other shape would wait, and fail too
                    return
                show_progress(at / len(rungs), f"trying {rung[0].name}")
                yield "try_rung", rung, outcome.checksums

        pipeline.allowances = [
            replace(FURTHER_REFERENCE if index else BRUTE_FORCE)
            for index in range(pipeline.reference_count)
        ]
        pipeline.run(jobs(), outcome)
        outcome.limits = highest_of(outcome.limits, survey.limits)
        outcome.lost_shapes += [shape.name for shape in survey.shapes if not shape.purity]
        return outcome
