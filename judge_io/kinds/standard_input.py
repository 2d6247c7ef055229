"""Problems whose solutions read standard input and print."""

import re
from collections.abc import Iterator

from judge_io.checking.text import (
    TextComparison,
    first_difference,
    with_newlines,
    without_trailing_space,
)
from judge_io.checking.trial import Evidence, Trial, Variant
from judge_io.kinds.kind import Kind
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import undo_editor
from judge_io.results import Finding, Verdict
from judge_io.text import MB

MAX_PASTED_BYTES = MB  # a larger case was not pasted, and its variants would be slow to try
STRAY_SPACE = (
    "the solution may be at fault: it must {} any empty lines and trailing spaces that the"
    " statement has. It passes without those in {}: are they a slip in pasting?"
)
CLOSING_LINE = (
    "only a closing blank line differs, and no page can show one. If the statement wants a blank"
    " line after every case, add one to {}; if only between cases, the solution is wrong"
)
BARE_CR = "{} or its answer ends lines with a bare CR, and passes with LF: save both with LF"
EXAMPLE_GENERATOR = """\
def generate(rng):
    n = rng.size(1, 100_000)
    yield n  # each is a line
    yield rng.numbers(n, -10**9, 10**9)
"""


def without_empty_lines(data: bytes) -> bytes:
    return re.sub(rb"(?m)^\n", b"", without_trailing_space(data))


def first_changed_line(where: str, data: bytes, tidied: bytes) -> str:
    line = data.count(b"\n", 0, first_difference(data, tidied)) + 1
    return f"{where}, line {line}"


class TextTrial(Trial):
    """A case whose input goes to the solution as it is."""

    def __init__(self, case: Case, answer: bytes | None, comparison: TextComparison) -> None:
        self.case = case
        self.stdin = case.input
        self.answer = answer
        self._comparison = comparison

    def answered_by(self, output: bytes) -> Trial:
        answer = undo_editor(output)  # as it would be read back from a file
        return TextTrial(self.case, answer, self._comparison)

    def compare(self, output: bytes) -> Finding | None:
        assert self.answer is not None
        # One blank line is how people write an empty answer.
        if not output and self.case.answer == b"\n" and not self.case.is_from_stress:
            return None
        return self._comparison.compare(output, self.answer)

    def for_rules(self, output: bytes) -> bytes:
        return undo_editor(output)

    def evidence(self, output: bytes, line: int | None) -> Evidence:
        return Evidence(self.stdin, self.answer, output, output_line=line)

    def layout_fault(self, output: bytes) -> Finding | None:
        if not self._comparison.exact_layout:
            return None
        return self._comparison.compare(output, undo_editor(output))

    def variants(self, finding: Finding) -> Iterator[Variant]:
        """The case without what pasting may have added: bare CRs, trailing spaces, empty lines."""
        case = self.case
        size = len(case.input) + len(case.answer or b"")
        if not case.file or case.is_from_stress or size > MAX_PASTED_BYTES:
            return
        if b"\r" in case.input + (case.answer or b""):  # CRLF was undone in reading
            answer = case.answer and with_newlines(case.answer)
            mended = case._replace(input=with_newlines(case.input), answer=answer)
            yield Variant(mended, BARE_CR.format(case.where), Verdict.JE)
        if finding.verdict is Verdict.PE and case.answer and case.file.answer_path:
            answer = without_trailing_space(case.answer)
            if answer != case.answer:
                where = first_changed_line(case.where_answer, case.answer, answer)
                yield Variant(case._replace(answer=answer), STRAY_SPACE.format("print", where))
            with_blank_line = case._replace(answer=case.answer + b"\n")
            yield Variant(with_blank_line, CLOSING_LINE.format(case.where_answer))
        texts = [without_trailing_space(case.input)]
        if finding.verdict is not Verdict.TLE:  # after a TLE, each further variant is a long wait
            texts.append(without_empty_lines(case.input))
        for text in dict.fromkeys(texts):
            if text != case.input:
                where = first_changed_line(case.where, case.input, text)
                yield Variant(case._replace(input=text), STRAY_SPACE.format("allow for", where))


class StandardInput(Kind):
    def __init__(self, problem: Problem) -> None:
        exact = problem.profile.exact_layout
        self._comparison = TextComparison(exact, problem.tolerance, bool(problem.any_order))

    def parse(self, case: Case, needs_answer: bool) -> Trial:
        return TextTrial(case, case.answer, self._comparison)

    def example_generator(self) -> str:
        return EXAMPLE_GENERATOR
