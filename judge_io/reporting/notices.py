"""What `show` and `new` print for people."""

from pathlib import Path

from judge_io.reporting.terminal import console, harmless, short, verdict_text
from judge_io.reporting.verdicts import heading, print_failure
from judge_io.results import CaseResult, Subject, Verdict


def print_subject(subject: Subject) -> None:
    console().print(heading(subject))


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


def print_new_problem(written: dict[Path, bool], reference: Path, command: str) -> None:
    lines = [f"{'created' if new else 'kept   '} {short(path)}" for path, new in written.items()]
    lines.append("\nPaste the sample into sample.in and sample.out, write the solution,")
    lines.append(f"and look over problem.toml. Then:\n  {command}")
    lines.append(f"For stress, put a brute force in {short(reference)}.")
    console().print(harmless("\n".join(lines)))
