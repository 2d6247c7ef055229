"""Trying a solution on inputs of the largest size that its generator gives."""

import re
from contextlib import closing, suppress
from pathlib import Path

from judge_io.explain import explain
from judge_io.judge import QUICK_SECONDS, Attempt, Judge
from judge_io.problems.cases import Case
from judge_io.programs.compiling import COMPILERS
from judge_io.results import (
    CaseResult,
    FullSize,
    JudgeError,
    ReferenceFailed,
    UserCodeOverLimit,
    Verdict,
)
from judge_io.stress.generator import Generator, Source
from judge_io.stress.rng import SHAPES
from judge_io.text import MAX_FILE_MB, MB, counted

MOST_NUMBERS, SPARE_NUMBERS = 10**7, 10**5  # that `generate` may draw for an input of full size
DIGITS_ALONE = re.sub(rb"[^\d.]", b" ", bytes(range(256)))  # a table for bytes.translate
CHARACTERS_A_NUMBER = 30  # with more, an input is mostly text


def extent_of(text: bytes) -> str:
    numbers = len(text.translate(DIGITS_ALONE).split())
    if len(text) > CHARACTERS_A_NUMBER * numbers:
        return counted(len(text), "character")
    return counted(numbers, "number")


def checked(judge: Judge, file: Path, attempt: Attempt) -> Attempt | None:
    """Check an output. Return None if the reference or the checker is not made for such a size."""
    with suppress(ReferenceFailed, UserCodeOverLimit):
        attempt = judge.check(file, attempt, QUICK_SECONDS)
        reference = judge.reference_for(file) if judge.checker.reads_answer else None
        is_in_doubt = attempt.finding and reference and reference.suffix in COMPILERS
        # A brute force may overflow, or overrun its arrays, and still print an answer.
        if not (is_in_doubt and reference and finding_in(judge, reference, attempt, True)):
            return attempt
    return None


def finding_in(judge: Judge, file: Path, attempt: Attempt, is_reference: bool = False) -> str:
    with suppress(JudgeError):  # not every compiler has the sanitizers
        if finding := judge.ask_sanitizers(file, attempt.trial, is_reference=is_reference):
            return finding.message
    return ""


def try_full_size(judge: Judge, file: Path, source: Source, seed: int) -> FullSize:
    """Run the solution on each shape of input, and check its outputs while that is quick."""
    result = FullSize()
    try:
        with closing(Generator(source, judge.kind)) as generator:
            try_each_shape(judge, file, generator, seed, result)
    except JudgeError as error:
        result.failure = CaseResult("full size", Verdict.JE, str(error))
    return result


def try_each_shape(
    judge: Judge, file: Path, generator: Generator, seed: int, result: FullSize
) -> None:
    seen, allowance, can_check = set(), MOST_NUMBERS, judge.can_check(file)
    for shape in SHAPES:
        drawn, numbers_drawn = generator.draw_full_size(seed, shape, allowance)
        if not drawn.text:
            result.shapes_skipped += 1
            continue
        allowance = min(allowance, SPARE_NUMBERS + 100 * numbers_drawn)
        if not drawn.is_sized or drawn.text in seen:
            continue
        seen.add(drawn.text)
        result.extent = result.extent or extent_of(drawn.text)
        trial = judge.parse(Case(f"full-size-{shape}", drawn.text))
        judge.validate(trial)
        # With no answer to go by, any output that could be stored as one is allowed.
        attempt = judge.run(file, trial, MAX_FILE_MB * MB)
        if can_check and not attempt.finding:
            outcome = checked(judge, file, attempt)
            attempt, can_check = outcome or attempt, bool(outcome)
            result.checked += can_check
        if attempt.finding:
            result.failure = explain(judge, file, attempt)
            result.case = attempt.trial.case._replace(answer=attempt.trial.answer_file())
            is_unexplained = attempt.verdict is Verdict.WA and file.suffix in COMPILERS
            if is_unexplained and (cause := finding_in(judge, file, attempt)):
                result.failure = result.failure.with_remarks(f"The sanitizers find: {cause}")
            return
        result.seconds.append(attempt.run.usage.cpu_seconds)
        result.passed.append(trial.case)
