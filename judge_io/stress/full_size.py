"""Trying a solution on inputs of the largest size that its generator gives."""

import re
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from judge_io.explain import explain
from judge_io.judge import QUICK_SECONDS, Attempt, Judge
from judge_io.languages import language_of
from judge_io.problems.cases import Case
from judge_io.results import (
    CaseResult,
    FullSize,
    JudgeError,
    NothingToCompare,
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
Way = Callable[[Judge, Path, Attempt], Attempt]  # of checking an output


def extent_of(text: bytes) -> str:
    numbers = len(text.translate(DIGITS_ALONE).split())
    if len(text) > CHARACTERS_A_NUMBER * numbers:
        return counted(len(text), "character")
    return counted(numbers, "number")


def check_with_reference(judge: Judge, file: Path, attempt: Attempt) -> Attempt:
    attempt, reference = judge.check(file, attempt, QUICK_SECONDS), judge.reference_for(file)
    # A brute force may overflow, or overrun its arrays, and still print an answer.
    if attempt.finding and reference and finding_in(judge, reference, attempt, is_reference=True):
        raise ReferenceFailed("it is not made for this size")
    return attempt


def check_alone(judge: Judge, file: Path, attempt: Attempt) -> Attempt:
    return attempt._replace(finding=judge.checker.check(attempt.trial, attempt.run.output))


def checked(judge: Judge, file: Path, attempt: Attempt, ways: list[Way]) -> Attempt:
    """Check an output in the first way that works at this size. One that does not is dropped."""
    while ways:
        try:
            return ways[0](judge, file, attempt)
        except (ReferenceFailed, UserCodeOverLimit, NothingToCompare):
            del ways[0]
    return attempt


def finding_in(judge: Judge, file: Path, attempt: Attempt, is_reference: bool = False) -> str:
    """What the sanitizers say of a file that is in C or C++, if they can be had."""
    if not language_of(file).has_sanitizers:
        return ""
    with suppress(JudgeError):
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
    seen, allowance, ways = set(), MOST_NUMBERS, list[Way]()
    if judge.can_check(file) and judge.reference_for(file) and judge.checker.reads_answer:
        ways.append(check_with_reference)
    if judge.checker.works_alone:
        ways.append(check_alone)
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
        result.share = min(result.share, generator.call("share_of_the_whole"))
        trial = judge.parse(Case(f"full-size-{shape}", drawn.text))
        judge.validate(trial)
        # With no answer to go by, any output that could be stored as one is allowed.
        attempt = judge.run(file, trial, MAX_FILE_MB * MB)
        if not attempt.finding:
            attempt = checked(judge, file, attempt, ways)
            result.checked += 1 if ways else 0
        if attempt.finding:
            result.failure = explain(judge, file, attempt)
            result.case = attempt.trial.case._replace(answer=attempt.trial.answer_file())
            if attempt.verdict is Verdict.WA and (cause := finding_in(judge, file, attempt)):
                result.failure = result.failure.with_remarks(f"The sanitizers find: {cause}")
            return
        result.seconds.append(attempt.run.usage.cpu_seconds)
        result.memory_mb = max(result.memory_mb, attempt.run.usage.memory_mb)
        result.passed.append(trial.case)
