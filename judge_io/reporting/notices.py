"""What `show`, `new` and `copy` print. For `copy`, standard output has the source alone."""

import sys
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
from judge_io.reporting.verdicts import heading, print_failure
from judge_io.results import CaseResult, Subject, Verdict
from judge_io.text import as_bytes, as_text, excerpt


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


def print_verdict(case: CaseResult, is_judged: bool) -> None:
    """Print the verdict below a run, with only the evidence that the run has not shown."""
    out = console()
    out.print()
    if case.verdict is not Verdict.AC:
        unseen = [each for each in case.evidence if each[0] in ("expected", "warnings")]
        print_failure(out, case._replace(evidence=tuple(unseen)))
        return
    cost = f"{case.usage.cpu_seconds:.3f} s, {case.usage.memory_mb:.1f} MB" if case.usage else ""
    if is_judged:
        out.print(verdict_text(case.verdict), plain_text(f"{case.name}: {cost}"))
    else:
        out.print(plain_text(f"{case.name} ran in {cost}. There is no answer to compare with."))


def print_files(are_new: dict[Path, bool]) -> None:
    for path, is_new in are_new.items():
        console().print(plain_text(f"{'created' if is_new else 'kept   '} {short_path(path)}"))


def print_sample(name: str, sample: tuple[str, str], is_written: bool) -> None:
    console().print()
    if not is_written:
        console().print(f"{name} is filled in already, and was kept. The page has:")
    print_whole(f"{name}.in", as_bytes(sample[0]))
    print_whole(f"{name}.out", as_bytes(sample[1]))


def print_next_steps(has_samples: bool, reference: Path, command: str) -> None:
    first = "Compare that with the page" if has_samples else "Fill in sample.in and sample.out"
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
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(source)
    elif put_on_clipboard(source):
        print_aside(f"{short_path(file)} is on the clipboard.")
    else:
        print_aside(f"No clipboard took it. The file is {file.resolve()}")
        print_aside("On Linux, install the package xclip, or wl-clipboard for Wayland.")


def print_where_to_submit(title: str, url: str, language: str) -> None:
    print_aside(f"Submit {title} at {url or 'its judge'}\nChoose the language: {language}")
