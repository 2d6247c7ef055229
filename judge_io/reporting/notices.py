"""What `show`, `new`, `copy` and `stress` print for people."""

import platform
import sys
import time
from pathlib import Path

from rich.text import Text

from judge_io.reporting.terminal import (
    console,
    escaped,
    plain_text,
    print_aside,
    print_text,
    short_path,
    verdict_text,
)
from judge_io.reporting.verdicts import MAX_EXPLAINED, heading, print_failure
from judge_io.results import Answer, CaseResult, Check, Readiness, Status, Subject, Usage, Verdict
from judge_io.text import as_text, excerpt

WSL_CLIPBOARD = "On WSL, Windows' clip.exe and powershell.exe must be on PATH."
LINUX_CLIPBOARD = "On Linux, install the package xclip, or wl-clipboard for Wayland."
# A status and the answer that it leads to have one colour.
STYLES = "green", "cyan", "yellow", "red"
COLOURS: dict[str, str] = dict(zip([*Status, *Answer], STYLES * 2, strict=True))


def print_subject(subject: Subject) -> None:
    console().print(heading(subject))


def print_whole(title: str, text: str) -> None:
    """Print all of a text. It does not go through rich, which takes seconds over a few MB."""
    print_text(f"{title}:" if text else f"{title}: nothing", "bold")
    if text:
        print(escaped(text).removesuffix("\n"), flush=True)


def print_run(text: bytes, output: bytes, errors: bytes) -> None:
    print_text("")
    print_whole("input", excerpt(text))
    print_whole("output", as_text(output))
    if errors:
        print_whole("stderr", as_text(errors))


def print_picture(picture: str) -> None:
    text = plain_text(picture.rstrip("\n"))
    text.highlight_regex(r"\[[^\[\]\n]*\]", "bold reverse cyan")
    console().print(Text("\n") + text)


def print_cost(usage: Usage) -> None:
    print_text(f"\nIt ran in {usage.cpu_seconds:.3f} s, {usage.memory_mb:.1f} MB.")


def print_verdict(case: CaseResult, why_unjudged: str) -> None:
    """Print the verdict below a run, with only the evidence that the run has not shown."""
    if case.verdict is not Verdict.AC:
        unseen = tuple(each for each in case.evidence if each[0] in ("expected", "warnings"))
        print_failure(console(), case._replace(evidence=unseen))
    elif remark := why_unjudged or case.message.capitalize():
        print_text(f"{remark}.")
    else:
        console().print(verdict_text(case.verdict), plain_text(case.name))
    if case.doubt:
        print_text(f"A doubt: {case.doubt}", "yellow")


def print_files(are_new: dict[Path, bool]) -> None:
    for path, is_new in are_new.items():
        print_text(f"{'created' if is_new else 'kept   '} {short_path(path)}")


def print_sample(name: str, sample: tuple[str, str], is_written: bool) -> None:
    print_text("")
    if not is_written:
        print_text(f"{name} is filled in already, and was kept. The page has:")
    print_whole(f"{name}.in", sample[0])
    print_whole(f"{name}.out", sample[1])


def print_next_steps(first: str, reference: Path, command: str) -> None:
    print_text(
        f"\n{first}, write the solution, and look over problem.toml. Then:\n  {command}\n"
        f"For stress, put a brute force in {short_path(reference)}."
    )


def put_on_clipboard(source: bytes) -> bool:
    try:
        import pyperclip

        text = source.decode("utf-8-sig")
        pyperclip.copy(text)
        # pyperclip does not notice when the tool behind it fails, so read the text back.
        return pyperclip.paste().split() == text.split()
    except Exception:  # on WSL, pyperclip raises nothing more specific
        return False


def hand_over(file: Path, source: bytes) -> None:
    """Put a source on the clipboard or, if standard output is piped, print it and nothing else."""
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(source)
    elif put_on_clipboard(source):
        print_aside(f"{short_path(file)} is on the clipboard.")
    else:
        print_aside(f"No clipboard took it. The file is {file.resolve()}")
        is_wsl = "microsoft" in platform.release().lower()
        print_aside(WSL_CLIPBOARD if is_wsl else LINUX_CLIPBOARD)


def print_time() -> None:
    print_text(f"\n---- {time.strftime('%X')} ----")


def print_watched(problem: str, file: Path) -> None:
    console(stderr=True).print(plain_text(f"{problem}: {short_path(file)}", "bold"))


def print_check(name: str, check: Check, repeat: str, on_stderr: bool = True) -> None:
    out = console(on_stderr)
    status = Text(f"{check.status:<8}", COLOURS[check.status])
    out.print(Text(f"{name:<10}"), status, plain_text(check.summary))
    for at, case in enumerate(check.shown):
        out.print()
        print_failure(out, case, in_full=at < MAX_EXPLAINED)
    if repeat:
        out.print(plain_text(f"To repeat it:\n  {repeat}"))
    if check.shown:
        out.print()


def print_readiness(file: Path, readiness: Readiness) -> None:
    line = plain_text(f"{short_path(file)}: {readiness}", COLOURS[readiness.answer])
    console(stderr=True).print(line)


def print_start(subject: Subject, seed: int | None, draft: str | None, where: str) -> None:
    console().print(heading(subject), f"(searching from seed {seed})")
    if draft:
        print_text(
            "There is no generate, so this is a guess from the signature and the samples.\n"
            f"To correct it, make it the {where}:\n\n{draft}"
        )


def print_stress_ending(decisive: Check, remark: str) -> None:
    """Print the last lines of `stress`, from the check that decides its verdict."""
    if remark:
        print_text(remark)
    text = decisive.reason or decisive.summary.removeprefix(f"{decisive.verdict} ")
    match decisive.status:
        case Status.DOUBT:
            text = f"with a doubt: {text}"
        case Status.NOT_RUN if decisive.verdict is Verdict.AC:
            text = f"so far: {text}"
        case Status.PASSED:
            text = f"on every input: {text}"
    console().print(verdict_text(decisive.verdict), plain_text(text))
