"""What a pass is. Each check's results become a Check here, and the Checks become the answer.

Nothing here runs or prints anything.
"""

from collections.abc import Sequence
from typing import NamedTuple

from judge_io.problems.problem import Problem
from judge_io.problems.sizes import OFFSET_BITS
from judge_io.programs.sanitizers import INSTALL
from judge_io.reporting.terminal import short_path
from judge_io.results import Answer, CaseResult, Check, Readiness, Status, Verdict, overall
from judge_io.stress.outcome import Failure, Outcome, Stop, Suspicion, bulk_of, extent_of
from judge_io.stress.policy import MIN_DIFFERENT, Drawn
from judge_io.text import Excerpt, clip, count_lines, counted, excerpt_around

ANSWERS = {  # the gravest first
    Status.FAILED: Answer.NOT_READY,
    Status.DOUBT: Answer.NOT_KNOWN,
    Status.NOT_RUN: Answer.SO_FAR,
}
FAR_SHORTER, CLEARLY_LARGER = 10, 1.5  # times
NO_TOP = (
    "generate takes over ten million numbers or 10 s at full size, so the time limit is untested."
    " Lower its limits or, if it draws again until values differ, use rng.sample or rng.graph"
)


class Tools(NamedTuple):
    """What a problem has for checking a file."""

    problem: Problem
    can_check: bool = True  # an output, by a reference or a checker
    has_checker: bool = False
    is_draft: bool = False


def decide(checks: Sequence[Check]) -> Readiness:
    """The gravest status gives the answer, and the first check that has it gives the reason."""
    for status, answer in ANSWERS.items():
        if check := next((each for each in checks if each.status is status), None):
            verdict = check.verdict if status is Status.FAILED else Verdict.AC
            return Readiness(answer, check.reason or check.summary, verdict)
    return Readiness(Answer.READY, checks[-1].reason)


def decisive_for_stress(checks: Sequence[Check]) -> Check:
    """The check that gives `stress` its verdict: a failure, a JE, or else the gravest."""
    order = [*ANSWERS, Status.PASSED]
    verdicts = [each for each in checks if each.verdict is not Verdict.AC]
    return min(reversed(verdicts or checks), key=lambda each: order.index(each.status))


def doubts_for_stress(checks: Sequence[Check]) -> list[str]:
    """Sanitizers that did not finish count too. A check that is not for this generator does not."""
    unsettled = (each for each in checks if each.status is Status.DOUBT or each.shown)
    return [each.reason for each in unsettled if each.verdict is Verdict.AC]


def cases_check(
    results: Sequence[CaseResult], problem: Problem, blind_spot: str, suspicion: Suspicion | None
) -> Check:
    if failures := [each for each in results if each.verdict is not Verdict.AC]:
        return failed(failures)
    slowest = max(each.usage.cpu_seconds for each in results if each.usage)
    summary = f"{counted(len(results), 'case')}, {margin(slowest, problem)}"
    if doubt := next((each.doubt for each in results if each.doubt), None):
        return Check(Status.DOUBT, "it passes without reading its input", doubt)
    if blind_spot:
        return Check(Status.DOUBT, summary, f"{blind_spot}. Test that by hand")
    return suspected(suspicion, ("run",)) if suspicion else Check(Status.PASSED, summary)


def small_check(outcome: Outcome, tools: Tools) -> Check:
    problem, stop, different = tools.problem, outcome.stop, len(outcome.checksums)
    if outcome.failure:
        return check_of_failure(outcome.failure, problem)
    if stop in (Stop.NO_GENERATOR, Stop.NO_REFERENCE):
        lacks_generate = stop is Stop.NO_GENERATOR
        summary = "there is no generate" if lacks_generate else "there is no reference"
        advice = next_step(problem, lacks_generate, not tools.can_check)
        return Check(Status.NOT_RUN, summary, advice)
    unchecked = Verdict.AC if tools.can_check else Verdict.JE
    if stop is Stop.TOO_FEW and tools.can_check:
        doubt = f"only {different} of the {MIN_DIFFERENT} inputs that a pass needs were tried"
        advice = "Speed up the reference, the checker or the start-up, or draw sizes with rng.size"
        return Check(Status.DOUBT, doubt, f"{doubt} in the time. {advice}")
    if outcome.suspicion:
        return suspected(outcome.suspicion, ("run",))._replace(verdict=unchecked)
    inputs = counted(different, "drafted input" if tools.is_draft else "different input")
    if not tools.can_check:
        summary = f"{inputs} ran, but no output was checked"
        return Check(Status.NOT_RUN, summary, next_step(problem, False, True), unchecked)
    passing = "pass the checker" if tools.has_checker else "agree with the reference"
    remarks = [f"{inputs} {passing}"]
    if outcome.skipped:
        cause = "were illegal or too large" if tools.is_draft else "were beyond the reference"
        remarks.append(f"{outcome.skipped:,} more {cause}")
    if stop is Stop.REPEATS:
        remarks.append("then only repeats")
    if stop is Stop.TIME:
        remarks.append("then the time was up")
    return Check(Status.PASSED, "; ".join(remarks))


def full_size_check(outcome: Outcome, small: Outcome, tools: Tools, seed: int = 0) -> Check:
    problem, stop = tools.problem, outcome.stop
    repeat = "stress", "--seed", str(seed), "--count", "1"
    if outcome.failure:
        check = check_of_failure(outcome.failure, problem)
        return check._replace(repeat=repeat) if outcome.failure.seed_repeats else check
    if stop is Stop.NO_TOP:
        return Check(Status.DOUBT, "generate gave no such input", NO_TOP)
    largest = max([0, *small.checked_sizes.values(), *outcome.checked_sizes.values()])
    largest_at_top = max([0, *outcome.top_sizes.values()])
    if stop is not Stop.NO_LIMITS and largest > CLEARLY_LARGER * largest_at_top:
        doubt = f"a size of {largest:,} came up by chance, and none as large at full size"
        advice = f"Let {generate_in(problem)} take the branch with its largest size more often"
        return Check(Status.DOUBT, doubt, f"{doubt}. {advice}")
    if stop is Stop.NO_SIZE:
        advice = f"next, let {generate_in(problem)} draw the input's size with rng.size"
        return Check(Status.NOT_RUN, "generate draws no size", advice)
    if not outcome.longest:
        summary = "a draft does not know the limits" if tools.is_draft else "there is no generate"
        return Check(Status.NOT_RUN, summary, next_step(problem, True, False))
    extent = extent_of(outcome.longest)
    if outcome.suspicion:
        check = suspected(outcome.suspicion, repeat)
        return check._replace(summary=f"{extent}: {check.summary}")
    summary = f"{extent}, {margin(max(outcome.seconds), problem)}"
    if outcome.lost_shapes:
        lost = ", ".join(dict.fromkeys(outcome.lost_shapes))
        summary += f"; generate could not give these shapes: {lost}"
    return Check(Status.PASSED, summary, how_far(small, outcome, outcome.longest))


def how_far(small: Outcome, ladder: Outcome, longest: Drawn) -> str:
    """A long input may be only many tiny cases, so a size that fell far shorter is named."""
    if not (farthest := max(small.farthest, ladder.farthest, key=bulk_of)):
        return "its answers were checked only on tiny inputs"
    text = f"its answers were checked up to {extent_of(farthest)}"
    share = len(farthest.text) / len(longest.text)
    for place, top in ladder.top_sizes.items() if len(ladder.top_sizes) > 1 else ():
        checked = max(each.checked_sizes.get(place, 0) for each in (small, ladder))
        if FAR_SHORTER * checked < share * top:
            line = place >> OFFSET_BITS
            return f"{text}, but the size at line {line} of the rules only up to {checked:,}"
    if farthest.step and farthest.step.name == "varied":
        return f"{text}, with one size lowered"
    return text


def check_of_failure(failure: Failure, problem: Problem) -> Check:
    result, drawn = with_whole_input(failure), failure.drawn
    if failure.is_unvouched:
        doubt = "an output differs from the reference's, and either may be the wrong one"
        reason = f"{doubt}, as the sanitizers could not try the reference. {INSTALL}"
        return Check(Status.DOUBT, doubt, reason, shown=[result])
    if failure.if_legal:
        doubt = f"a drafted input gets {result.verdict}, if {failure.if_legal}"
        reason = f"{doubt}. Mend that, or write {generate_in(problem)}"
        if failure.is_loose:
            return Check(Status.DOUBT, doubt, reason, shown=[result])
        message = f"if this input is legal, which a draft cannot know: {result.message}"
        result = result._replace(message=message)
        return Check(Status.DOUBT, doubt, reason, result.verdict, [result])
    seeds = ("--seed", str(drawn.seed), "--count", "1") if drawn and failure.seed_repeats else ()
    return failed([result], ("stress", *seeds))


def failed(failures: Sequence[CaseResult], repeat: tuple[str, ...] = ()) -> Check:
    verdict = overall(each.verdict for each in failures)
    first = next(each for each in failures if each.verdict is verdict)
    if verdict is Verdict.JE:  # its message names the tool or the file that is at fault
        reason = clip(first.message.partition("\n")[0], 300)
        return Check(Status.FAILED, "it could not be judged", reason, verdict, failures)
    return Check(Status.FAILED, f"{verdict} on {first.name}", "", verdict, failures, repeat)


def suspected(suspicion: Suspicion, repeat: tuple[str, ...]) -> Check:
    """A sanitizer's finding or a compiler's warning is only a doubt: accepted files have some."""
    name, finding = suspicion
    if finding.verdict is Verdict.JE:
        shown = [CaseResult(f"{name} with sanitizers", Verdict.JE, finding.message)]
        reason = "the sanitizers did not finish: look for overflow and bad indexes by hand"
        summary = "the sanitizers did not finish, though nothing failed"
        return Check(Status.NOT_RUN, summary, reason, shown=shown)
    summary = finding.cause + (f" at line {finding.source_line}" if finding.source_line else "")
    reason = f"{summary}. That may fail on the judge: mend it"
    if finding.verdict is not Verdict.RE:
        return Check(Status.DOUBT, f"{summary}\n  {finding.message}", reason)
    shown = [CaseResult(f"{name} with sanitizers", Verdict.RE, finding.message)]
    return Check(Status.DOUBT, summary, reason, shown=shown, repeat=(*repeat, "--sanitize"))


def with_whole_input(failure: Failure) -> CaseResult:
    """Add the input, if the evidence has less of it: for a method, only the call that failed."""
    result, text = failure.result, failure.drawn.text if failure.drawn else b""
    shown = dict(result.evidence).get("input")
    if count_lines(text) <= (shown.total_lines if isinstance(shown, Excerpt) else 0):
        return result
    whole = "the whole input", excerpt_around(text, None)
    return result._replace(evidence=(*result.evidence, whole))


def margin(seconds: float, problem: Problem) -> str:
    remark = " (thin margin)" if problem.is_thin_margin(seconds) else ""
    return f"in at most {seconds:.2f} of {problem.time_limit:g} s{remark}"


def generate_in(problem: Problem) -> str:
    if not problem.rules_file:
        return "generate in the rules.py that judge-io new makes"
    return f"generate in {short_path(problem.rules_file)}"


def next_step(problem: Problem, needs_generate: bool, needs_reference: bool) -> str:
    if not problem.folder and needs_generate:
        return "next, make it a problem with judge-io new, and write its generate and its reference"
    if not problem.folder:
        return "next, give stress a brute force with --reference"
    steps = [f"write {generate_in(problem)}"] if needs_generate else []
    if needs_reference:
        where = short_path(problem.root / "solutions" / "reference" / f"{problem.id}.py")
        remark = ": a copy of the solution is none" if problem.references else ""
        steps.append(f"put a brute force in {where}{remark}")
    return f"next, {', and '.join(steps)}"
