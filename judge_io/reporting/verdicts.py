"""A file's verdicts, printed for people as they come."""

from collections.abc import Sequence
from typing import Protocol

from rich.console import Console
from rich.text import Text

from judge_io.excerpts import Excerpt
from judge_io.reporting.terminal import console, harmless, print_row, short, verdict_text
from judge_io.results import CaseResult, Report, Subject, Verdict

MAX_EXPLAINED = 3  # later failures get a line each
MAX_TABLES = 3  # with more problems, only those that fail get one
VISIBLE_SPACE = str.maketrans({" ": "·", "\t": "→", "\n": "↵"})
HEADINGS = ("case", "verdict", "CPU / limit", "memory")


class Reporter(Protocol):
    def begin(self, subject: Subject, names: Sequence[str], time_limit: float) -> None: ...

    def add(self, result: CaseResult) -> None: ...

    def end(self, report: Report) -> None: ...

    def close(self, interrupted: bool) -> None:
        """After the last problem."""


def heading(subject: Subject) -> Text:
    text = f"{subject.problem}: {short(subject.file)}"
    if subject.file.suffix == ".py":
        text += f" on Python {subject.python}"
    if subject.is_sanitized:
        text += " with sanitizers"
    if others := ", ".join(map(short, subject.passed_over)):
        text += f" (taken over {others}; name a FILE to choose)"
    return harmless(text, "bold")


def numbered(excerpt: Excerpt, shows_space: bool) -> list[str]:
    lines = [line.translate(VISIBLE_SPACE) if shows_space else line for line in excerpt.lines]
    lines = [line.removesuffix("\n") for line in lines]
    if len(lines) == 1 and not excerpt.marked:
        return lines
    if lines and excerpt.marked == excerpt.first + len(lines):
        lines.append("(it ends here)")
    width, rows = len(str(excerpt.first + len(lines))), []
    for at, line in enumerate(lines, excerpt.first):
        rows.append(f"{'>' if at == excerpt.marked else ' '} {at + 1:{width}} | {line}")
    return [*rows, f"... {excerpt.remaining} more lines"] if excerpt.remaining else rows


def print_evidence(
    out: Console, title: str, text: Excerpt | str, shows_space: bool = False
) -> None:
    if isinstance(text, Excerpt):
        lines = numbered(text, shows_space)
    else:
        lines = text.removesuffix("\n").split("\n")
    out.print(Text(f"  {title}:" + ("" if lines else " nothing"), "bold"))
    if lines:
        out.print(harmless("\n".join(f"    {line}" for line in lines)))


def print_failure(out: Console, case: CaseResult, in_full: bool = True) -> None:
    message = case.message.rstrip() if in_full else case.message.partition("\n")[0]
    out.print(verdict_text(case.verdict), harmless(f"{case.name}: {message}"))
    if not in_full:
        return
    for title, text in case.evidence:
        print_evidence(out, title, text, case.verdict is Verdict.PE and title != "input")
    if case.rest:
        out.print(harmless(f"  {case.rest}"))


def tally(report: Report) -> str:
    if not any(case.usage for case in report.cases):
        return "no case was judged"
    passed = sum(case.verdict is Verdict.AC for case in report.cases)
    text = f"{passed} of {len(report.cases) + report.not_judged} cases passed"
    if thin := sum(case.thin_margin for case in report.cases):
        text += f", {thin} with a thin margin"
    if report.not_judged:
        timed_out = report.cases[-1].verdict is Verdict.TLE
        text += f"; {report.not_judged} left" + (
            " (run --all judges every one)" if timed_out else ""
        )
    return text


def print_outcome(out: Console, report: Report) -> None:
    is_cut_short = report.not_judged and all(case.verdict is Verdict.AC for case in report.cases)
    verdict = "Stopped" if is_cut_short else verdict_text(report.verdict)
    out.print(verdict, harmless(f"{report.subject.problem}: {tally(report)}"))


class TableReporter:
    def __init__(self, stderr: bool = False) -> None:
        self._out = console(stderr)
        self._limit, self._widths, self._has_headings = "", list[int](), False

    def begin(self, subject: Subject, names: Sequence[str], time_limit: float) -> None:
        self._out.print(heading(subject))
        self._limit, self._has_headings = f" / {time_limit:g} s", False
        widest = max(harmless(name).cell_len for name in (*names, HEADINGS[0]))
        self._widths = [widest, len("verdict"), len(f"00.000{self._limit}"), len("0000.0 MB"), 0]

    def add(self, result: CaseResult) -> None:
        if result.verdict is Verdict.CE:
            return
        if not self._has_headings:
            self._has_headings = True
            print_row(self._out, [Text(each, "bold") for each in HEADINGS], self._widths, left=2)
        cpu = memory = "-"
        if usage := result.usage:
            cpu, memory = f"{usage.cpu_seconds:.3f}{self._limit}", f"{usage.memory_mb:.1f} MB"
        note = Text("thin margin" if result.thin_margin else "", "yellow")
        cells = harmless(result.name), verdict_text(result.verdict), Text(cpu), Text(memory), note
        print_row(self._out, cells, self._widths, left=2)

    def end(self, report: Report) -> None:
        failures = [case for case in report.cases if case.verdict is not Verdict.AC]
        for index, case in enumerate(failures):
            if index <= MAX_EXPLAINED:
                self._out.print()
            print_failure(self._out, case, in_full=index < MAX_EXPLAINED)
        self._out.print()
        print_outcome(self._out, report)
        self._out.print()

    def close(self, interrupted: bool) -> None:
        """Everything has been printed."""


class OverviewReporter:
    """For every problem in a kit. It ends with a line for each."""

    def __init__(self, problems: int) -> None:
        self._table, self._reports = TableReporter(), list[Report]()
        self._shows_passes = problems <= MAX_TABLES
        self._begun: tuple[Subject, Sequence[str], float]

    def begin(self, subject: Subject, names: Sequence[str], time_limit: float) -> None:
        self._begun = subject, names, time_limit
        if self._shows_passes:
            self._table.begin(*self._begun)

    def add(self, result: CaseResult) -> None:
        if self._shows_passes:
            self._table.add(result)

    def end(self, report: Report) -> None:
        self._reports.append(report)
        if not self._shows_passes:
            if report.verdict is Verdict.AC:
                return
            self._table.begin(*self._begun)
            for result in report.cases if self._begun[1] else ():
                self._table.add(result)
        self._table.end(report)

    def close(self, interrupted: bool) -> None:
        for report in self._reports if len(self._reports) > 1 else ():
            print_outcome(console(), report)
