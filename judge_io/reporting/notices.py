"""What `stress`, `show` and `new` print for people."""

from pathlib import Path

from rich.text import Text

from judge_io.excerpts import excerpt
from judge_io.reporting.terminal import console, harmless, short, verdict_text
from judge_io.reporting.verdicts import heading, print_failure
from judge_io.results import CaseResult, StressResult, Subject, Verdict


def print_subject(subject: Subject) -> None:
    console().print(heading(subject))


def print_stress(subject: Subject, result: StressResult, repeat: str | None) -> None:
    out = console()
    print_subject(subject)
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
        out.print(harmless(f"Saved as {short(result.saved)}. To repeat it:\n  {repeat}"))


def print_drawn_case(case: CaseResult, picture: str | None) -> None:
    out = console()
    if picture is not None:
        text = harmless(picture.rstrip("\n"))
        text.highlight_regex(r"\[[^\[\]\n]*\]", "bold reverse cyan")
        out.print()
        out.print(text)
    out.print()
    if case.verdict is Verdict.AC:
        out.print(verdict_text(case.verdict), harmless(case.name))
    else:  # the picture has shown a wrong answer already
        print_failure(out, case, in_full=case.verdict not in (Verdict.WA, Verdict.PE))


def print_new_problem(written: dict[Path, bool], command: str) -> None:
    lines = [f"{'created' if new else 'kept   '} {short(path)}" for path, new in written.items()]
    lines.append("\nPaste the sample into sample.in and sample.out, write the solution,")
    lines.append(f"and look over problem.toml. Then:\n  {command}")
    console().print(harmless("\n".join(lines)))
