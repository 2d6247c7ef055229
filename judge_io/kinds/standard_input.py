"""Problems whose solutions read standard input and print."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge_io.checking.text import TextComparison, first_difference, without_trailing_space
from judge_io.lines import count_lines, line_at
from judge_io.problems.cases import Case
from judge_io.problems.problem import Problem
from judge_io.problems.textfile import undo_editor
from judge_io.programs.preparing import Preparer
from judge_io.results import Finding, Verdict
from judge_io.running.limits import Run
from judge_io.running.runnable import Program
from judge_io.trial import Drafts, Evidence, SecondChance
from judge_io.units import MB

MAX_PASTED_BYTES = MB
FEWEST_MATCHED = 4  # with fewer lines, equal counts may be chance
END_MARK = re.compile(rb"(?i)[0\s]+|(-1\s+)+|(end|[#*.])\s*")
EXAMPLE_GENERATOR = """\
def generate(rng):
    n = rng.size(1, 100_000)
    return n, rng.numbers(n, -10**9, 10**9)  # a line for each item
"""


def without_empty_lines(data: bytes) -> bytes:
    return b"".join(line for line in io.BytesIO(without_trailing_space(data)) if line != b"\n")


def slip(where: str, data: bytes, tidied: bytes) -> str:
    line = data.count(b"\n", 0, first_difference(data, tidied)) + 1
    return f"{where}, line {line}"


def matching_line(text: bytes, answers: int, line: int) -> int | None:
    """The line of input for a line of output, where the two plainly go line for line."""
    lines = count_lines(text)
    if answers < FEWEST_MATCHED or line >= answers:
        return None
    if lines == answers + 1 and line_at(text, 0).strip() == b"%d" % answers:
        return line + 1
    if lines == answers or (lines == answers + 1 and END_MARK.fullmatch(line_at(text, answers))):
        return line
    return None


class TextTrial(NamedTuple):
    case: Case
    comparison: TextComparison
    may_be_blank: bool  # one blank line is how people write an empty answer

    @property
    def stdin(self) -> bytes:
        return self.case.input

    @property
    def answer(self) -> bytes | None:
        return self.case.answer

    def answered_by(self, output: bytes) -> "TextTrial":
        answer = undo_editor(output)  # as it would be read back from a file
        case = self.case
        return TextTrial(Case(case.name, case.input, answer, case.file), self.comparison, False)

    def failure(self, run: Run) -> Finding | None:
        return run.failure()

    def compare(self, output: bytes) -> Finding | None:
        assert self.case.answer is not None
        if self.may_be_blank and not output:
            return None
        return self.comparison.compare(output, self.case.answer)

    def for_rules(self, output: bytes) -> bytes:
        return undo_editor(output)


class StandardInput:
    output_growth = 1
    takes_arguments = may_share_process = False

    def __init__(self, problem: Problem) -> None:
        exact = problem.profile.exact_layout
        self._comparison = TextComparison(exact, problem.tolerance, bool(problem.any_order))

    def program(self, file: Path, preparer: Preparer) -> Program:
        return preparer.prepare(file)

    def parse(self, case: Case, needs_answer: bool) -> TextTrial:
        return TextTrial(case, self._comparison, case.answer == b"\n" and not case.is_from_stress)

    def layout_fault(self, output: bytes) -> Finding | None:
        if not self._comparison.exact_layout:
            return None
        return self._comparison.compare(output, undo_editor(output))

    def from_values(self, text: bytes) -> bytes:
        return text

    def drafts(self) -> Drafts | None:
        return None

    def traits_broken_by(self, text: bytes) -> list[str]:
        return []

    def example_generator(self) -> str:
        return EXAMPLE_GENERATOR

    def answer_file(self, trial: TextTrial) -> bytes | None:
        return trial.answer

    def parts(self, trial: TextTrial, output: bytes) -> Iterator[tuple[TextTrial, bytes]]:
        return iter(())

    def evidence(self, trial: TextTrial, output: bytes, line: int | None) -> Evidence:
        input_line = None
        if line is not None and trial.answer:
            input_line = matching_line(trial.stdin, count_lines(trial.answer), line)
        return Evidence(trial.stdin, trial.answer, output, input_line, line)

    def second_chances(self, trial: TextTrial, finding: Finding) -> Iterator[SecondChance]:
        """White space in a file is data, but it may also be a slip in pasting."""
        case, tried = trial.case, {trial.case}
        size = len(case.input) + len(case.answer or b"")
        if not case.file or case.is_from_stress or size > MAX_PASTED_BYTES:
            return
        variants = []
        if finding.verdict is Verdict.PE and case.answer and case.file.answer_path:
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
                yield SecondChance(variant, f"{why}: are they a slip in pasting?")

    def picture(self, trial: TextTrial, output: bytes) -> str:
        return ""
