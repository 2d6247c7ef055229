"""What `show`, `new`, `copy` and `stress` print for people."""

import sys
import time
from pathlib import Path

from rich.text import Text

from judge_io.problems.problem import Problem
from judge_io.reporting.terminal import (
    console,
    escaped,
    plain_text,
    print_aside,
    short_path,
    verdict_text,
)
from judge_io.reporting.verdicts import MAX_EXPLAINED, heading, print_failure
from judge_io.results import (
    Answer,
    CaseResult,
    Check,
    FullSize,
    Readiness,
    Status,
    StressResult,
    Subject,
    Usage,
    Verdict,
)
from judge_io.text import Excerpt, as_bytes, as_text, count_lines, counted, excerpt, excerpt_around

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
    elif why_unjudged:
        out.print(f"{why_unjudged}.")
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
    """Put a source on the clipboard or, if standard output is piped, print it and nothing else."""
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(source)
    elif put_on_clipboard(source):
        print_aside(f"{short_path(file)} is on the clipboard.")
    else:
        print_aside(f"No clipboard took it. The file is {file.resolve()}")
        print_aside("On Linux, install the package xclip, or wl-clipboard for Wayland.")


def print_where_to_submit(title: str, url: str, language: str) -> None:
    print_aside(f"Submit {title} at {url or 'its judge'}\nChoose the language: {language}")


def print_time() -> None:
    console().print(f"\n---- {time.strftime('%X')} ----")


def print_watched(problem: str, file: Path) -> None:
    console(stderr=True).print(plain_text(f"{problem}: {short_path(file)}", "bold"))


def print_check(name: str, check: Check) -> None:
    out, status = console(stderr=True), Text(f"{check.status:<8}", COLOURS[check.status])
    out.print(Text(f"{name:<10}"), status, plain_text(check.summary))
    for at, case in enumerate(check.shown):
        out.print()
        print_failure(out, case, in_full=at < MAX_EXPLAINED)
    if check.repeat:
        out.print(plain_text(f"To repeat it:\n  {check.repeat}"))
    if check.shown:
        out.print()


def print_readiness(file: Path, readiness: Readiness) -> None:
    line = plain_text(f"{short_path(file)}: {readiness}", COLOURS[readiness.answer])
    console(stderr=True).print(line)


def margin(seconds: float, problem: Problem) -> str:
    remark = " (thin margin)" if problem.is_thin_margin(seconds) else ""
    return f"in at most {seconds:.2f} of {problem.time_limit:g} s{remark}"


def full_size_tally(result: FullSize, problem: Problem) -> str:
    remark = f" (cut to {100 * result.share:.2g}%)" if result.share < 1 else ""
    text = f"{result.extent}{remark}, {margin(max(result.seconds), problem)}"
    if not result.checked:
        return f"{text}; only limits tried"
    if result.checked < len(result.passed):
        return f"{text}; {result.checked} of {len(result.passed)} outputs checked"
    return f"{text}; outputs right"


def tally(result: StressResult, problem: Problem) -> str:
    outcome = "passed" if result.is_checked else "ran within the limits"
    counts = f"{result.different:,} different"
    if result.is_exhausted:
        counts += ", and then only repeats"
    if result.skipped:
        counts += f"; {result.skipped:,} more were beyond the reference"
    text = f"{counted(result.passed, 'input')} {outcome} ({counts}), from seed {result.seed}"
    if result.loosely_passed and not result.doubtful_failure:
        text += f", and so did {result.loosely_passed:,} that are less like the samples"
    if (full := result.full_size).passed:
        text += f"\n   So did {len(full.passed)} at full size: {full_size_tally(full, problem)}"
    if full.shapes_skipped:
        text += f" (passed over: {counted(full.shapes_skipped, 'shape')} that generate cannot give)"
    return text


def how_to_check(problem: Problem) -> str:
    if not problem.folder:
        return "give stress a brute force with --reference"
    where = short_path(problem.root / "solutions" / "reference" / f"{problem.id}.py")
    if problem.references:
        return f"put a brute force in {where}: a copy of the solution is none"
    return f"put a brute force in {where}"


def generate_in(problem: Problem) -> str:
    if not problem.rules_file:
        return "generate in the rules.py that judge-io new makes"
    return f"generate in {short_path(problem.rules_file)}"


def doubt_of(doubt: str, problem: Problem) -> str:
    return f"{doubt}. Mend that, or write {generate_in(problem)}"


def settling(result: StressResult, problem: Problem) -> str:
    """A search's doubt, and how to settle it."""
    if result.doubtful_failure:
        return doubt_of(result.doubt, problem)
    return f"{result.doubt}. Speed up the reference or the checker, or draw sizes with rng.size"


def with_whole_input(failure: CaseResult, text: bytes | None) -> CaseResult:
    """Add the input, if the evidence has less of it: for a method, only the call that failed."""
    shown = dict(failure.evidence).get("input")
    if not text or count_lines(text) <= (shown.total_lines if isinstance(shown, Excerpt) else 0):
        return failure
    whole = "the whole input", excerpt_around(text, None)
    return failure._replace(evidence=(*failure.evidence, whole))


def print_start(subject: Subject, draft: str | None, problem: Problem) -> None:
    out = console()
    out.print(heading(subject))
    if draft:
        out.print("There is no generate, so this is a guess from the signature and the samples.")
        out.print(plain_text(f"To correct it, make it the {generate_in(problem)}:\n\n{draft}"))


def print_result(result: StressResult, repeat: str | None, problem: Problem) -> None:
    out = console()
    if result.doubtful_failure:
        out.print("This input is less like the samples, so it may be illegal:")
        print_failure(out, result.doubtful_failure)
    if not result.failure:
        out.print(verdict_text(Verdict.AC), tally(result, problem))
        for doubt in (result.doubt and settling(result, problem), result.full_size.doubt):
            if doubt:
                out.print(plain_text(f"A doubt: {doubt}", "yellow"))
        return
    print_failure(out, with_whole_input(result.failure, result.input))
    if result.seed_repeats:
        out.print(f"Drawn with --seed {result.seed}; {counted(result.passed, 'input')} had passed.")
    if repeat:
        saved = f"Saved as {short_path(result.saved)}. " if result.saved else ""
        out.print(plain_text(f"{saved}To repeat it:\n  {repeat}"))
