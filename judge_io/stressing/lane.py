"""One core's share of a stress. Its thread mostly waits, while child processes do the work."""

from pathlib import Path
from typing import NamedTuple

from judge_io.errors import JudgeError
from judge_io.explaining import judged
from judge_io.judge import Judge
from judge_io.problems.cases import Case
from judge_io.problems.textfile import undo_editor
from judge_io.results import CaseResult, Verdict
from judge_io.stressing.screen import Caution, Screen


class Batch(NamedTuple):
    first_seed: int
    passed: int
    failure: CaseResult | None = None
    case: Case | None = None  # the one that failed, if it could be drawn


def has_failed(result: CaseResult) -> bool:
    return result.verdict is not Verdict.AC


class Lane:
    def __init__(self, judge: Judge, file: Path, caution: Caution) -> None:
        self._judge, self._file, self._screen = judge, file, Screen(judge, file, caution)

    def go_through(self, seeds: range, deadline: float) -> Batch:
        """The first seed's input is judged for real, as a sample, and the rest are screened."""
        passed = 0
        while rest := seeds[passed:]:
            try:
                cases = self._draw_some(rest if passed else rest[:1])
            except JudgeError as error:
                undrawn = CaseResult(f"stress-{rest[0]}", Verdict.JE, str(error))
                return Batch(seeds.start, passed, undrawn)
            if passed:
                count, failure = self._screen.first(cases, has_failed, deadline)
            else:
                sample = judged(self._judge, self._file, cases[0])
                count, failure = (0, sample) if has_failed(sample) else (1, None)
            passed += count
            if count < len(cases):
                return Batch(seeds.start, passed, failure, cases[count] if failure else None)
        return Batch(seeds.start, passed)

    def interrupt(self) -> None:
        self._judge.runner.interrupt()
        self._judge.rules.interrupt()

    def _draw_some(self, seeds: range) -> list[Case]:
        texts = self._judge.rules.call_some("generate", [(seed,) for seed in seeds])
        pairs = zip(seeds, texts, strict=False)
        return [Case(f"stress-{seed}", undo_editor(text)) for seed, text in pairs]
