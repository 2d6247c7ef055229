"""Handing rungs to a Tester on each core, and adding up what they report."""

from collections.abc import Callable, Iterable
from contextlib import closing
from copy import deepcopy
from operator import methodcaller
from typing import Any

from judge_io.judge import Judge
from judge_io.results import Verdict
from judge_io.running.cores import Cores
from judge_io.stress.answers import Allowance
from judge_io.stress.generator import Source
from judge_io.stress.memory import Memory
from judge_io.stress.outcome import Outcome
from judge_io.stress.tester import Tester

ShowProgress = Callable[[float, str], None]  # takes the share that is done, and a label
Job = tuple[Any, ...]  # the name of a Tester's method, and its arguments before the allowances


class Pipeline:
    def __init__(self, judge: Judge, source: Source) -> None:
        references = judge.references.each if judge.checker.reads_answer else []
        self.reference_count = len(references)
        self.allowances: list[Allowance] = []  # one for each reference; each check starts its own
        self.tester = Tester(judge, source, Memory(judge, source, references))
        self.cores = Cores(self.tester)

    def run(self, jobs: Iterable[Job], outcome: Outcome) -> None:
        """Do the jobs, and add their results to the outcome, as far as the first failure."""
        calls = (methodcaller(name, *more, deepcopy(self.allowances)) for name, *more in jobs)
        with closing(self.cores.map(calls)) as results:
            for result, allowances in results:
                outcome.add(result)
                for allowance, after_the_rung in zip(self.allowances, allowances, strict=True):
                    allowance.update(after_the_rung)
                if outcome.found:
                    return

    def was_slowed_by_other_cores(self, outcome: Outcome) -> bool:
        """Cores share their caches, so a TLE counts only if it comes again with the others idle.

        If it does not, all later jobs keep to one core.
        """
        found = outcome.found
        if not found or not found.is_new or self.cores.count == 1:
            return False
        if found.attempt.verdict is not Verdict.TLE:
            return False
        if self.tester.screen.run_afresh(found.test).finding:
            return False
        self.cores.count = 1
        return True
