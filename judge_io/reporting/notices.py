"""What `show` and `new` print for people."""

from dataclasses import replace
from pathlib import Path

from rich.text import Text

from judge_io.encoding import as_bytes, as_text
from judge_io.excerpts import excerpt
from judge_io.reporting.terminal import console, escaped, harmless, short, verdict_text
from judge_io.reporting.verdicts import heading, print_failure
from judge_io.results import CaseResult, Subject, Verdict


def print_subject(subject: Subject) -> None:
    console().print(heading(subject))


def print_whole(title: str, data: bytes) -> None:
    """Not through rich, which would take seconds over a few MB."""
    out = console()
    out.print(Text(f"{title}:" + ("" if data else " nothing"), "bold"))
    if data:
        print(escaped(as_text(data)).removesuffix("\n"), file=out.file, flush=True)


def print_run(text: bytes, output: bytes, errors: bytes) -> None:
    console().print()
    print_whole("input", as_bytes(excerpt(text)))
    print_whole("output", output)
    if errors:
        print_whole("stderr", errors)


def print_picture(picture: str) -> None:
    text = harmless(picture.rstrip("\n"))
    text.highlight_regex(r"\[[^\[\]\n]*\]", "bold reverse cyan")
    console().print(Text("\n") + text)


def print_verdict(case: CaseResult, is_judged: bool) -> None:
    """Below the run, so only what that has not shown."""
    out = console()
    out.print()
    if case.verdict is not Verdict.AC:
        unseen = [each for each in case.evidence if each[0] in ("expected", "warnings")]
        print_failure(out, replace(case, evidence=tuple(unseen)))
        return
    cost = f"{case.usage.cpu_seconds:.3f} s, {case.usage.memory_mb:.1f} MB" if case.usage else ""
    if is_judged:
        out.print(verdict_text(case.verdict), harmless(f"{case.name}: {cost}"))
    else:
        out.print(harmless(f"{case.name} ran in {cost}. There is no answer to compare with."))


def print_new_problem(written: dict[Path, bool], reference: Path, command: str) -> None:
    lines = [f"{'created' if new else 'kept   '} {short(path)}" for path, new in written.items()]
    lines.append("\nPaste the sample into sample.in and sample.out, write the solution,")
    lines.append(f"and look over problem.toml. Then:\n  {command}")
    lines.append(f"For stress, put a brute force in {short(reference)}.")
    console().print(harmless("\n".join(lines)))
