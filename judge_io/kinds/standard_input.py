"""Problems whose solutions read standard input and print."""

import io
from collections.abc import Iterator
from pathlib import Path

from judge_io.checking.text import TextComparison, first_difference, without_trailing_space
from judge_io.excerpts import MB, excerpt
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import undo_editor
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run
from judge_io.running.runnable import Program
from judge_io.trial import Trial

MAX_PASTED_BYTES = MB


def without_empty_lines(data: bytes) -> bytes:
    return b"".join(line for line in io.BytesIO(without_trailing_space(data)) if line != b"\n")


def slip(where: str, data: bytes, tidied: bytes) -> str:
    line = data.count(b"\n", 0, first_difference(data, tidied)) + 1
    return f"{where}, line {line}"


class TextTrial:
    def __init__(self, case: Case, comparison: TextComparison) -> None:
        self.case, self._comparison = case, comparison
        self.text = self.stdin = case.input
        self.expected = case.answer
        self.size = len(case.input) + len(case.answer or b"")

    def failure(self, run: Run) -> Finding | None:
        return run.failure()

    def reply(self, output: bytes) -> bytes:
        return output

    def expect(self, output: bytes) -> None:
        self.expected = undo_editor(output)  # as it would be read back from a file
        self.size += len(output)

    def compare(self, got: bytes) -> Finding | None:
        assert self.expected is not None
        if not got and self.expected == b"\n" and not self.case.is_from_stress:
            return None  # one blank line is how people write an empty answer
        return self._comparison.compare(got, self.expected)

    def layout_fault(self, got: bytes) -> Finding | None:
        if not self._comparison.exact_layout:
            return None
        return self._comparison.compare(got, undo_editor(got))

    def for_rules(self, reply: bytes) -> bytes:
        return undo_editor(reply)

    def as_answer_file(self, reply: bytes) -> bytes:
        return reply

    def parts(self, got: bytes) -> list[tuple[Trial, bytes]]:
        return []

    def evidence(self, got: bytes, line: int | None) -> tuple[str, str | None, str]:
        expected = None if self.expected is None else excerpt(self.expected, line or 0)
        return excerpt(self.text), expected, excerpt(got, line or 0)

    def second_chances(self, finding: Finding) -> Iterator[tuple[Case, str]]:
        """White space in a file is data, but it may also be a slip in pasting."""
        case, tried = self.case, {self.case}
        if not case.file or case.is_from_stress or self.size > MAX_PASTED_BYTES:
            return
        variants = []
        if finding.verdict is Verdict.PE and case.answer:
            answer = without_trailing_space(case.answer)
            variants.append(
                (case._replace(answer=answer), slip(case.where_answer, case.answer, answer))
            )
        texts = without_trailing_space(case.input), without_empty_lines(case.input)
        for text in texts[:1] if finding.verdict is Verdict.TLE else texts:  # each may time out
            variants.append((case._replace(input=text), slip(case.where, case.input, text)))
        for variant, where in variants:
            if variant not in tried:
                tried.add(variant)
                why = f"it passes without the trailing spaces or empty lines in {where}"
                yield variant, f"{why}: are they a slip in pasting?"

    def droppable(self, is_validated: bool) -> list[bytes]:
        return list(io.BytesIO(self.text)) if is_validated else []  # else it may turn illegal

    def picture(self, got: bytes) -> str:
        return f"input:\n{excerpt(self.text)}\noutput:\n{excerpt(got)}"


class StandardInput:
    def __init__(self, problem: Problem) -> None:
        exact = problem.profile.exact_layout
        self._comparison = TextComparison(exact, problem.tolerance, problem.any_order)

    def program(self, file: Path, preparer: Preparer) -> Program:
        return preparer.prepare(file)

    def parse(self, case: Case, needs_answer: bool) -> Trial:
        return TextTrial(case, self._comparison)
