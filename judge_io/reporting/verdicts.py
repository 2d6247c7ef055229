"""A file's verdicts, printed for people as they come."""

import re
from collections.abc import Sequence
from typing import Protocol

from rich.console import Console
from rich.text import Text

from judge_io.reporting.terminal import console, harmless, print_row, short, verdict_text
from judge_io.results import ANY_RIGHT_OUTPUT, CaseResult, Report, Subject, Verdict

MAX_EXPLAINED = 3  # later failures get a line each
HEADINGS = ("case", "verdict", "CPU / limit", "memory")


class Reporter(Protocol):
    def begin(self, subject: Subject, names: Sequence[str], time_limit: float) -> None: ...

    def add(self, result: CaseResult) -> None: ...

    def end(self, report: Report) -> None: ...

    def close(self, interrupted: bool) -> None:
        """After the last problem."""


def heading(subject: Subject) -> Text:
    where = f" on Python {subject.python}" if subject.file.suffix == ".py" else ""
    return harmless(f"{subject.problem}: {short(subject.file)}{where}", "bold")


def with_visible_space(text: str) -> str:
    """All but the lines that an excerpt adds."""
    marks = str.maketrans({" ": "·", "\t": "→", "\n": "↵\n"})
    own_lines = r"(?m)^(?!\.\.\. (?:from line|\d+ more lines)).*\n?"
    return re.sub(own_lines, lambda line: line[0].translate(marks), text)


def print_failure(out: Console, case: CaseResult, in_full: bool = True) -> None:
    message = case.message.rstrip() if in_full else case.message.partition("\n")[0]
    out.print(verdict_text(case.verdict), harmless(f"{case.name}: {message}"))
    for title, text in case.evidence if in_full else ():
        out.print(Text(f"  {title}:" + ("" if text else " nothing"), "bold"))
        if case.verdict is Verdict.PE and title in ("expected", "got") and text != ANY_RIGHT_OUTPUT:
            text = with_visible_space(text)
        if text:
            lines = text.removesuffix("\n").split("\n")
            out.print(harmless("\n".join(f"    {line}" for line in lines)))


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
        verdict = verdict_text(report.verdict) if failures or not report.not_judged else "Stopped"
        self._out.print(verdict, harmless(f"{report.subject.problem}: {tally(report)}\n"))

    def close(self, interrupted: bool) -> None:
        """Everything has been printed."""
