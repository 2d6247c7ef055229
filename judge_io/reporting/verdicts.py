"""Tables of verdicts and of times, and the explanation of a failure."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from judge_io.reporting.terminal import (
    console,
    plain_text,
    print_row,
    print_text,
    short_path,
    verdict_text,
)
from judge_io.results import CaseResult, Report, Subject, Usage, Verdict, ratios
from judge_io.text import Excerpt, counted

MAX_EXPLAINED = 3  # later failures get a line each
VISIBLE_SPACE = str.maketrans({" ": "·", "\t": "→", "\n": "↵"})
HEADINGS = ("case", "verdict", "CPU / limit", "memory")


def heading(subject: Subject) -> Text:
    text = f"{subject.problem}: {short_path(subject.file)}"
    if subject.is_python:
        text += f" on Python {subject.python}"
    if subject.is_sanitized:
        text += " with sanitizers"
    if others := ", ".join(map(short_path, subject.not_taken)):
        text += f" (taken over {others}; name a FILE to choose)"
    return plain_text(text, "bold")


def numbered(excerpt: Excerpt, shows_space: bool) -> list[str]:
    """An excerpt's lines, with their numbers and a pointer at the marked line."""
    lines = [line.translate(VISIBLE_SPACE) if shows_space else line for line in excerpt.lines]
    lines = [line.removesuffix("\n") for line in lines]
    if len(lines) == 1 and not excerpt.marked:
        return lines
    if lines and excerpt.marked == excerpt.first + len(lines):
        lines.append("(it ends here)")
    width = len(str(excerpt.first + len(lines)))
    rows = [
        f"{'>' if at == excerpt.marked else ' '} {at + 1:{width}} | {line}"
        for at, line in enumerate(lines, excerpt.first)
    ]
    if excerpt.remaining:
        rows.append(f"... {counted(excerpt.remaining, 'more line')}")
    return rows


def print_evidence(out: Console, title: str, text: Excerpt | str, shows_space: bool) -> None:
    if isinstance(text, Excerpt):
        lines = numbered(text, shows_space)
    else:
        lines = text.removesuffix("\n").split("\n")
    out.print(Text(f"  {title}:" if lines else f"  {title}: nothing", "bold"))
    if lines:
        out.print(plain_text("\n".join(f"    {line}" for line in lines)))


def print_failure(out: Console, case: CaseResult, in_full: bool = True) -> None:
    message = case.message.rstrip() if in_full else case.message.partition("\n")[0]
    out.print(verdict_text(case.verdict), plain_text(f"{case.name}: {message}"))
    if not in_full:
        return
    for title, text in case.evidence:
        print_evidence(out, title, text, case.verdict is Verdict.PE and title != "input")
    if case.rest:
        out.print(plain_text(f"  {case.rest}"))


def tally(report: Report) -> str:
    if not any(case.usage for case in report.cases):
        return "no case was judged"
    passed = [case for case in report.cases if case.verdict is Verdict.AC]
    text = f"{len(passed)} of {counted(len(report.cases) + report.not_judged, 'case')} passed"
    if thin := sum(case.thin_margin for case in report.cases):
        text += f", {thin} with a thin margin"
    if unanswered := sum(bool(case.message) for case in passed):
        text += f", {unanswered} on the limits alone"
    if report.not_judged:
        text += f"; {report.not_judged} left"
        if report.cases[-1].verdict is Verdict.TLE:
            text += " (run --all judges every one)"
    return text


def print_outcome(report: Report) -> None:
    is_cut_short = report.not_judged and all(case.verdict is Verdict.AC for case in report.cases)
    verdict = "Stopped" if is_cut_short else verdict_text(report.verdict)
    console().print(verdict, plain_text(f"{report.subject.problem}: {tally(report)}"))


def print_conclusion(report: Report) -> None:
    """Print what follows a table: a doubt, the failures and the outcome."""
    out = console()
    if doubted := [case for case in report.cases if case.doubt]:
        where = doubted[0].name if len(doubted) == 1 else counted(len(doubted), "case")
        print_text(f"\nDoubt on {where}: {doubted[0].doubt}", "yellow")
    failures = [case for case in report.cases if case.verdict is not Verdict.AC]
    for index, case in enumerate(failures):
        if index <= MAX_EXPLAINED:
            out.print()
        print_failure(out, case, in_full=index < MAX_EXPLAINED)
    out.print()
    print_outcome(report)
    out.print()


class Table:
    """A report's table. Its rows can be printed as the cases are judged."""

    def __init__(self, report: Report, names: Sequence[str], time_limit: float) -> None:
        self._report = report
        self._out = console()
        self._printed = 0  # how many of the report's cases
        self._limit = f" / {time_limit:g} s"
        widest = max(plain_text(name).cell_len for name in (*names, HEADINGS[0]))
        self._widths = [widest, len("verdict"), len(f"00.000{self._limit}"), len("0000.0 MB"), 0]

    def print_new_rows(self) -> None:
        for result in self._report.cases[self._printed :]:
            if not self._printed:
                self._out.print(heading(self._report.subject))
            if result.verdict is not Verdict.CE:  # a CE is about no case, so it has no row
                self._print_row(result)
            self._printed += 1

    def _print_row(self, result: CaseResult) -> None:
        if not self._printed:
            print_row(self._out, [Text(each, "bold") for each in HEADINGS], self._widths, left=2)
        cpu = memory = "-"
        if usage := result.usage:
            cpu = f"{usage.cpu_seconds:.3f}{self._limit}"
            memory = f"{usage.memory_mb:.1f} MB"
        notes = ["thin margin"] if result.thin_margin else []
        if result.verdict is Verdict.AC and result.message:
            notes.append(result.message)
        note = Text("; ".join(notes), "yellow")
        cells = plain_text(result.name), verdict_text(result.verdict), Text(cpu), Text(memory), note
        print_row(self._out, cells, self._widths, left=2)


def timing(usage: Usage | None, ratio: float | None, verdict: Verdict) -> Text:
    if usage is None or ratio is None:
        return verdict_text(verdict)
    return Text(f"{usage.cpu_seconds:.3f} s {ratio:6.2f}x")


def print_table(headings: Sequence[str], rows: list[list[Text]], left: int) -> None:
    out = console()
    rows = [[Text(heading, "bold") for heading in headings], *rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        print_row(out, row, widths, left)
    out.print()


def print_race(reports: Sequence[Report]) -> None:
    """Print each file's time on each case, then each file's total, and then any failures."""
    subject = reports[0].subject
    print_text(f"{subject.problem}: median CPU time, Python {subject.python}", "bold")
    by_case = []
    for cases in zip(*(report.cases for report in reports), strict=True):
        name = next((case.name for case in cases if case.verdict is not Verdict.CE), "")
        pairs = zip(cases, ratios([case.usage for case in cases]), strict=True)
        times = [timing(case.usage, ratio, case.verdict) for case, ratio in pairs]
        by_case.append([plain_text(name), *times])
    print_table(["case", *(f"file {n}" for n, _ in enumerate(reports, 1))], by_case, left=1)
    by_file = []
    total_ratios = ratios([report.total for report in reports])
    for number, (report, ratio) in enumerate(zip(reports, total_ratios, strict=True), 1):
        name = f"{number}:{short_path(report.subject.file)}"
        time = memory = Text()
        if total := report.total:
            time = timing(total, ratio, report.verdict)
            memory = Text(f"{total.memory_mb:.1f} MB")
        by_file.append([plain_text(name), verdict_text(report.verdict), time, memory])
    print_table(["file", "verdict", "all cases", "memory"], by_file, left=2)
    out = console()
    for number, report in enumerate(reports, 1):
        if report.verdict is not Verdict.AC:
            out.print(f"file {number}:", end=" ")
            failure = next(case for case in report.cases if case.verdict is report.verdict)
            print_failure(out, failure, in_full=False)
