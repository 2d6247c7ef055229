"""Results, printed for people."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from judge_io.bench import ratios, total
from judge_io.problems.problem import Problem
from judge_io.reporting.terminal import harmless, short, verdict_text
from judge_io.results import CaseResult, Report, Usage, Verdict, excerpt
from judge_io.stress import StressResult

MAX_EXPLAINED = 3  # later failures get a line each
MAX_TABLE_ROWS = 50  # rich lays out a row more slowly than we judge a quick case


def table(*headings: str, left: int) -> Table:
    """A table whose first `left` columns are words, and the rest numbers."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        justify_left = index < left
        grid.add_column(
            harmless(heading), justify="left" if justify_left else "right", overflow="fold"
        )
    return grid


def print_heading(out: Console, problem: Problem, file: Path, python: str) -> None:
    where = f" on Python {python}" if file.suffix == ".py" else ""
    out.print(harmless(f"{problem.id}: {short(file)}{where}", "bold"))


def print_failure(out: Console, case: CaseResult, in_full: bool = True) -> None:
    message = case.message.rstrip() if in_full else case.message.partition("\n")[0]
    out.print(verdict_text(case.verdict), harmless(f"{case.name}: {message}"))
    for heading, text in case.evidence if in_full else ():
        out.print(Text(f"  {heading}:" + ("" if text else " nothing"), "bold"))
        if text:
            lines = text.removesuffix("\n").split("\n")
            out.print(harmless("\n".join(f"    {line}" for line in lines)))


def case_row(case: CaseResult, limit: float) -> list[Text]:
    cpu = memory = "-"
    if case.usage:
        cpu, memory = (
            f"{case.usage.cpu_seconds:.3f} / {limit:g} s",
            f"{case.usage.memory_mb:.1f} MB",
        )
    note = Text("thin margin" if case.thin_margin else "", "yellow")
    return [harmless(case.name), verdict_text(case.verdict), Text(cpu), Text(memory), note]


def print_cases(out: Console, report: Report) -> None:
    rows = [case_row(case, report.problem.time_limit) for case in report.cases]
    if len(rows) <= MAX_TABLE_ROWS:
        grid = table("case", "verdict", "CPU / limit", "memory", "", left=2)
        for row in rows:
            grid.add_row(*row)
        out.print(grid, soft_wrap=False)
        return
    width = max(row[0].cell_len for row in rows)
    for name, verdict, cpu, memory, note in rows:
        gap = " " * (width - name.cell_len + 3)
        figures = f"{'':{3 - len(verdict)}}{cpu.plain:>18}{memory.plain:>12}   "
        out.print(Text.assemble(name, gap, verdict, figures, note))


def print_report(out: Console, report: Report) -> None:
    print_heading(out, report.problem, report.file, report.python)
    if any(case.usage for case in report.cases):
        print_cases(out, report)
    failures = [case for case in report.cases if case.verdict is not Verdict.AC]
    for index, case in enumerate(failures):
        if index <= MAX_EXPLAINED:
            out.print()
        print_failure(out, case, in_full=index < MAX_EXPLAINED)
    tally = f"{len(report.cases) - len(failures)} of {len(report.cases)} cases passed"
    if not any(case.usage for case in report.cases):
        tally = "no case was judged"
    elif thin := sum(case.thin_margin for case in report.cases):
        tally += f", {thin} with a thin margin"
    out.print()
    out.print(verdict_text(report.verdict), harmless(f"{report.problem.id}: {tally}\n"))


def repeat_command(problem: Problem, file: Path, saved: Path) -> str:
    def argument(path: Path) -> str:
        return f"./{short(path)}" if short(path).startswith("-") else short(path)

    return shlex.join(["judge-io", "run", problem.id, argument(file), "--input", argument(saved)])


def print_stress(out: Console, problem: Problem, file: Path, result: StressResult) -> None:
    if not result.failure:
        tally = f"{result.passed} inputs passed, from seed {result.seed}"
        out.print(verdict_text(Verdict.AC), tally)
        return
    print_failure(out, result.failure)
    shown = dict(result.failure.evidence).get("input")  # for a method, the failed call alone
    if result.input and excerpt(result.input) != shown:
        out.print(Text("The whole input:", "bold"))
        out.print(harmless(excerpt(result.input)))
    if result.verdict is not Verdict.CE:
        out.print(f"Drawn with --seed {result.seed}, after {result.passed} inputs passed.")
    if result.saved:
        out.print(harmless(f"Saved as {short(result.saved)}. To repeat it:"))
        out.print(harmless("  " + repeat_command(problem, file, result.saved)))


def timing(usage: Usage | None, ratio: float | None, verdict: Verdict) -> Text:
    if usage is None or ratio is None:
        return verdict_text(verdict)
    return Text(f"{usage.cpu_seconds:.3f} s {ratio:6.2f}x")


def print_race(out: Console, reports: Sequence[Report]) -> None:
    first = reports[0]
    out.print(harmless(f"{first.problem.id}: median CPU time, Python {first.python}", "bold"))
    by_case = table("case", *(f"file {n}" for n, _ in enumerate(reports, 1)), left=1)
    for cases in zip(*(report.cases for report in reports), strict=True):
        shares = zip(cases, ratios([case.usage for case in cases]), strict=True)
        name = next((case.name for case in cases if case.verdict is not Verdict.CE), "")
        by_case.add_row(harmless(name), *(timing(c.usage, r, c.verdict) for c, r in shares))
    totals = [total(report) for report in reports]
    by_file = table("file", "verdict", "all cases", "memory", left=2)
    for number, (report, usage, ratio) in enumerate(
        zip(reports, totals, ratios(totals), strict=True), 1
    ):
        figures = (
            (timing(usage, ratio, report.verdict), f"{usage.memory_mb:.1f} MB") if usage else ()
        )
        by_file.add_row(
            harmless(f"{number}:{short(report.file)}"), verdict_text(report.verdict), *figures
        )
    out.print(by_case, "", by_file, "", soft_wrap=False)
    for number, report in enumerate(reports, 1):
        if report.verdict is not Verdict.AC:
            out.print(f"file {number}:", end=" ")
            failure = next(case for case in report.cases if case.verdict is report.verdict)
            print_failure(out, failure, in_full=False)


def print_drawn_case(out: Console, case: CaseResult, picture: str) -> None:
    if case.usage:
        text = harmless(picture.rstrip("\n"))
        text.highlight_regex(r"\[[^\[\]\n]*\]", "bold reverse cyan")
        out.print()
        out.print(text)
    out.print()
    if case.verdict is Verdict.AC:
        out.print(verdict_text(case.verdict), harmless(case.name))
    else:  # the picture has shown a wrong answer already
        print_failure(out, case, in_full=case.verdict not in (Verdict.WA, Verdict.PE))


def print_not_copied(out: Console) -> None:
    out.print("Nothing was copied.")


def print_clipboard_outcome(out: Console, file: Path, copied: bool) -> None:
    if copied:
        out.print(harmless(f"{short(file)} is on the clipboard."))
    else:
        out.print(harmless(f"No clipboard took it. The file is {file.resolve()}"))


def print_where_to_submit(out: Console, problem: Problem, file: Path) -> None:
    language = problem.language if file.suffix == ".py" else "C++"
    out.print(harmless(f"Submit {problem.title or problem.id} at {problem.url or 'its judge'}"))
    out.print(harmless(f"Choose the language: {language}"))


def print_new_problem(
    out: Console, problem_id: str, method: str | None, files: dict[Path, bool]
) -> None:
    for path, written in files.items():
        out.print(harmless(f"{'created' if written else 'kept   '} {short(path)}"))
    shape = " (one JSON argument a line; one JSON result a call)" if method else ""
    out.print(
        harmless(
            f"\nPaste the sample into sample.in and sample.out{shape},\n"
            f"write the solution, and set the limits in problem.toml. Then:\n"
            f"  judge-io run {problem_id}"
        )
    )
