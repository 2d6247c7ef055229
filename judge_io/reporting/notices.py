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
    short_path,
    verdict_text,
)
from judge_io.reporting.verdicts import MAX_EXPLAINED, heading, print_failure
from judge_io.results import Answer, CaseResult, Check, Readiness, Status, Subject, Usage, Verdict
from judge_io.text import as_bytes, as_text, excerpt

WSL_CLIPBOARD = "On WSL, Windows' clip.exe and powershell.exe must be on PATH."
LINUX_CLIPBOARD = "On Linux, install the package xclip, or wl-clipboard for Wayland."
# A status and the answer that it leads to have one colour.
STYLES = "green", "cyan", "yellow", "red"
COLOURS: dict[str, str] = dict(zip([*Status, *Answer], STYLES * 2, strict=True))


def print_subject(subject: Subject) -> None:
    console().print(heading(subject))


def print_whole(title: str, data: bytes) -> None:
    """Print all of a text. It does not go through rich, which takes seconds over a few MB."""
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
    text = plain_text(picture.rstrip("\n"))
    text.highlight_regex(r"\[[^\[\]\n]*\]", "bold reverse cyan")
    console().print(Text("\n") + text)


def print_cost(usage: Usage) -> None:
    console().print(f"\nIt ran in {usage.cpu_seconds:.3f} s, {usage.memory_mb:.1f} MB.")


def print_verdict(case: CaseResult, why_unjudged: str) -> None:
    """Print the verdict below a run, with only the evidence that the run has not shown."""
    out = console()
    if case.verdict is not Verdict.AC:
        unseen = [each for each in case.evidence if each[0] in ("expected", "warnings")]
        print_failure(out, case._replace(evidence=tuple(unseen)))
    elif why_unjudged or case.message:
        out.print(f"{why_unjudged or case.message.capitalize()}.")
    else:
        out.print(verdict_text(case.verdict), plain_text(case.name))
    if case.doubt:
        out.print(plain_text(f"A doubt: {case.doubt}", "yellow"))


def print_files(are_new: dict[Path, bool]) -> None:
    for path, is_new in are_new.items():
        console().print(plain_text(f"{'created' if is_new else 'kept   '} {short_path(path)}"))


def print_sample(name: str, sample: tuple[str, str], is_written: bool) -> None:
    console().print()
    if not is_written:
        console().print(f"{name} is filled in already, and was kept. The page has:")
    print_whole(f"{name}.in", as_bytes(sample[0]))
    print_whole(f"{name}.out", as_bytes(sample[1]))


def print_next_steps(first: str, reference: Path, command: str) -> None:
    lines = [f"\n{first}, write the solution, and look over problem.toml. Then:\n  {command}"]
    lines.append(f"For stress, put a brute force in {short_path(reference)}.")
    console().print(plain_text("\n".join(lines)))


def put_on_clipboard(source: bytes) -> bool:
    try:
        import pyperclip

        text = source.decode("utf-8-sig")
        pyperclip.copy(text)
        # pyperclip does not notice when the tool behind it fails, so read the text back.
        return pyperclip.paste().split() == text.split()
    except Exception:  # on WSL it raises nothing more specific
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
    console().print(f"\n---- {time.strftime('%X')} ----")


def print_watched(problem: str, file: Path) -> None:
    console(stderr=True).print(plain_text(f"{problem}: {short_path(file)}", "bold"))


def print_check(name: str, check: Check, repeat: str, on_stderr: bool = True) -> None:
    out, status = console(on_stderr), Text(f"{check.status:<8}", COLOURS[check.status])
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
    out = console()
    out.print(heading(subject), f"(searching from seed {seed})")
    if draft:
        out.print("There is no generate, so this is a guess from the signature and the samples.")
        out.print(plain_text(f"To correct it, make it the {where}:\n\n{draft}"))


def print_stress_ending(decisive: Check, remark: str) -> None:
    out = console()
    if remark:
        out.print(plain_text(remark))
    text = decisive.reason or decisive.summary.removeprefix(f"{decisive.verdict} ")
    if decisive.status is Status.DOUBT:
        text = f"with a doubt: {text}"
    elif decisive.status is Status.NOT_RUN and decisive.verdict is Verdict.AC:
        text = f"so far: {text}"
    elif decisive.status is Status.PASSED:
        text = f"on every input: {text}"
    out.print(verdict_text(decisive.verdict), plain_text(text))
