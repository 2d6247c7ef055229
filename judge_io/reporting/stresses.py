"""What a stress found, for people."""

from pathlib import Path

from judge_io.problems.problem import Problem
from judge_io.reporting.terminal import console, plain_text, short_path, verdict_text
from judge_io.reporting.verdicts import heading, print_evidence, print_failure
from judge_io.results import StressResult, Subject, Verdict
from judge_io.text import Excerpt, count_lines, counted, excerpt_around


def tally(result: StressResult) -> str:
    outcome = "passed" if result.is_checked else "ran within the limits"
    counts = f"{result.different} different"
    if result.is_exhausted:
        counts += ", which is all that the generator gives"
    if result.skipped:
        counts += f"; {result.skipped} more were beyond the reference"
    text = f"{counted(result.passed, 'input')} {outcome} ({counts})"
    if result.loosely_passed and not result.doubtful_failure:
        text += f", and so did {result.loosely_passed} that are less like the samples"
    if times := result.full_size_seconds:
        worst = f"{max(times):.3f} / {result.time_limit:g} s"
        text += f", and {len(times)} at full size took at most {worst}"
    if result.shapes_skipped:
        text += (
            f" (passed over: {counted(result.shapes_skipped, 'shape')} that generate cannot give)"
        )
    return text


def how_to_check(problem: Problem) -> str:
    if not problem.folder:
        return "No answer was checked: name a brute force with --reference"
    return f"No answer was checked: put a brute force in solutions/reference/{problem.id}.py"


def place_for_generate(rules_file: Path | None) -> str:
    return short_path(rules_file) if rules_file else "a problem's rules.py"


def print_start(subject: Subject, draft: str | None, rules_file: Path | None) -> None:
    out = console()
    out.print(heading(subject))
    if draft:
        where = place_for_generate(rules_file)
        out.print("There is no generate, so this is a guess from the signature and the samples.")
        out.print(plain_text(f"To correct it, paste it into {where}:\n\n{draft}"))


def print_result(result: StressResult, repeat: str | None) -> None:
    print_failures(result, repeat)
    if not result.failure:
        console().print(verdict_text(Verdict.AC), f"{tally(result)}, from seed {result.seed}")
        for doubt in result.doubts:
            console().print(plain_text(f"A doubt: {doubt}", "yellow"))


def print_failures(result: StressResult, repeat: str | None, stderr: bool = False) -> None:
    out = console(stderr)
    if result.doubtful_failure:
        out.print("This input is less like the samples, so it may be illegal:")
        print_failure(out, result.doubtful_failure)
    if not result.failure:
        return
    print_failure(out, result.failure)
    shown = dict(result.failure.evidence).get("input")  # for a method, the failed call alone
    lines_shown = shown.total_lines if isinstance(shown, Excerpt) else 0
    if result.input and count_lines(result.input) > lines_shown:
        print_evidence(out, "the whole input", excerpt_around(result.input, None))
    if result.seed_repeats:
        out.print(f"Drawn with --seed {result.seed}; {counted(result.passed, 'input')} had passed.")
    if repeat:
        saved = f"Saved as {short_path(result.saved)}. " if result.saved else ""
        out.print(plain_text(f"{saved}To repeat it:\n  {repeat}"))
