"""What a stress found, for people."""

from pathlib import Path

from judge_io.excerpts import Excerpt, excerpt_around
from judge_io.lines import count_lines
from judge_io.problems.problem import Problem
from judge_io.reporting.terminal import console, harmless, short, verdict_text
from judge_io.reporting.verdicts import heading, print_evidence, print_failure
from judge_io.results import StressResult, Subject, Verdict


def tally(result: StressResult) -> str:
    outcome = "passed" if result.is_checked else "ran within the limits"
    counts = f"{result.different} different"
    if result.passed_over:
        counts += f"; {result.passed_over} more were beyond the reference"
    text = f"{result.passed} inputs {outcome} ({counts})"
    if times := result.full_size_seconds:
        worst = f"{max(times):.3f} / {result.time_limit:g} s"
        text += f", and {len(times)} at full size took at most {worst}"
    return text


def how_to_check(problem: Problem) -> str:
    if not problem.folder:
        return "No answer was checked: name a brute force with --reference"
    return f"No answer was checked: put a brute force in solutions/reference/{problem.id}.py"


def place_for_generate(rules_file: Path | None) -> str:
    return short(rules_file) if rules_file else "a problem's rules.py"


def beyond_the_cases(problem: Problem, passed: StressResult | None) -> str:
    """What "ready" rests on, and what to add where that is little."""
    if not passed:
        rules = place_for_generate(problem.rules_file)
        return (
            f"only the cases were tried. To try more, write generate in {rules}"
            f" and a brute force in solutions/reference/{problem.id}.py"
        )
    return tally(passed) if passed.is_checked else f"{tally(passed)}. {how_to_check(problem)}"


def print_start(subject: Subject, draft: str | None, rules_file: Path | None) -> None:
    out = console()
    out.print(heading(subject))
    if draft:
        where = place_for_generate(rules_file)
        out.print("There is no generate, so this is a guess from the signature and the samples.")
        out.print(harmless(f"To correct it, paste it into {where}:\n\n{draft}"))


def print_result(result: StressResult, repeat: str | None, stderr: bool = False) -> None:
    out = console(stderr)
    if not result.failure:
        out.print(verdict_text(Verdict.AC), f"{tally(result)}, from seed {result.seed}")
        return
    print_failure(out, result.failure)
    shown = dict(result.failure.evidence).get("input")  # for a method, the failed call alone
    lines_shown = shown.total_lines if isinstance(shown, Excerpt) else 0
    if result.input and count_lines(result.input) > lines_shown:
        print_evidence(out, "the whole input", excerpt_around(result.input, None))
    if result.input is not None and not result.is_full_size:
        out.print(f"Drawn with --seed {result.seed}, after {result.passed} inputs passed.")
    if repeat:
        saved = f"Saved as {short(result.saved)}. " if result.saved else ""
        out.print(harmless(f"{saved}To repeat it:\n  {repeat}"))
