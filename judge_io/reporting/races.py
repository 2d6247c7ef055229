"""What `bench` prints for people."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from judge_io.reporting.terminal import console, harmless, print_row, short, verdict_text
from judge_io.reporting.verdicts import print_failure
from judge_io.results import Report, Usage, Verdict, ratios


def timing(usage: Usage | None, ratio: float | None, verdict: Verdict) -> Text:
    if usage is None or ratio is None:
        return verdict_text(verdict)
    return Text(f"{usage.cpu_seconds:.3f} s {ratio:6.2f}x")


def print_table(out: Console, headings: Sequence[str], rows: list[list[Text]], left: int) -> None:
    rows = [[Text(heading, "bold") for heading in headings], *rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        print_row(out, row, widths, left)
    out.print()


def print_race(reports: Sequence[Report]) -> None:
    out, subject = console(), reports[0].subject
    out.print(harmless(f"{subject.problem}: median CPU time, Python {subject.python}", "bold"))
    by_case, by_file = [], []
    for cases in zip(*(report.cases for report in reports), strict=True):
        shares = zip(cases, ratios([case.usage for case in cases]), strict=True)
        name = next((case.name for case in cases if case.verdict is not Verdict.CE), "")
        by_case.append([harmless(name), *(timing(c.usage, r, c.verdict) for c, r in shares)])
    totals = ratios([report.total for report in reports])
    for number, (report, ratio) in enumerate(zip(reports, totals, strict=True), 1):
        name, total = f"{number}:{short(report.subject.file)}", report.total
        time = timing(total, ratio, report.verdict) if total else Text()
        memory = Text(f"{total.memory_mb:.1f} MB" if total else "")
        by_file.append([harmless(name), verdict_text(report.verdict), time, memory])
    print_table(out, ["case", *(f"file {n}" for n, _ in enumerate(reports, 1))], by_case, left=1)
    print_table(out, ["file", "verdict", "all cases", "memory"], by_file, left=2)
    for number, report in enumerate(reports, 1):
        if report.verdict is not Verdict.AC:
            out.print(f"file {number}:", end=" ")
            failure = next(case for case in report.cases if case.verdict is report.verdict)
            print_failure(out, failure, in_full=False)
