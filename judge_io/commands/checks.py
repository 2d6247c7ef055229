"""What a pass is. The results of each check become a Check, and the Checks become the answer.

Nothing here runs or prints anything.
"""

from collections.abc import Sequence
from typing import NamedTuple

from judge_io.problems.problem import Problem
from judge_io.programs.sanitizers import INSTALL
from judge_io.reporting.terminal import short_path
from judge_io.results import Answer, CaseResult, Check, Readiness, Status, Verdict, overall
from judge_io.stress.driver import Source
from judge_io.stress.outcome import FEWEST_FOR_A_PASS, Failure, Outcome, Stop, Suspicion
from judge_io.stress.recipes import Sizes, highest_of, volume_of
from judge_io.text import Excerpt, clip, count_lines, counted, excerpt_around

ANSWERS = {  # the gravest first
    Status.FAILED: Answer.NOT_READY,
    Status.DOUBT: Answer.NOT_KNOWN,
    Status.NOT_RUN: Answer.SO_FAR,
}
CLEARLY_LARGER = 1.5  # times; a size may fall a little short of its limit by chance
NO_TOP = (
    "generate takes over ten million numbers or 10 s at full size, so the time limit is untested."
    " Lower its limits or, if it draws again until values differ, use rng.sample or rng.graph"
)
WHY_NO_MORE = {
    Stop.NO_MORE: "the generator gave no other",
    Stop.SLOW_GENERATOR: "more would take the generator too long",
    Stop.SLOW_REFERENCE: "more would take the reference too long",
    Stop.SLOW_SOLUTION: "more would take too long to run and check",
}
REMEMBERED = " (remembered: nothing has changed)"


class Tools(NamedTuple):
    """What a problem has for checking a file."""

    problem: Problem
    can_check: bool = True  # an output, by a reference or a checker
    has_checker: bool = False
    source: Source | None = None  # of generated inputs

    @property
    def is_draft(self) -> bool:
        return bool(self.source and self.source.is_draft)

    def describe(self, sizes: Sizes, limits: Sizes) -> str:
        """Sizes under the generator's own names for them, each beside its limit if it has one."""
        names, parts = self.source.names_of_sizes() if self.source else {}, []
        for place, size in sorted(sizes.items()):
            limit = f" of {limits[place]:,}" if place in limits else ""
            parts.append(f"{names.get(place, 'a size')} = {size:,}{limit}")
        return ", ".join(parts)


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
    """The doubts, and any sanitizers that did not finish. A check that never started is none."""
    unsettled = (each for each in checks if each.status is Status.DOUBT or each.shown)
    return list(dict.fromkeys(each.reason for each in unsettled if each.verdict is Verdict.AC))


def cases_check(
    results: Sequence[CaseResult], problem: Problem, untestable: str, suspicion: Suspicion | None
) -> Check:
    if failures := [each for each in results if each.verdict is not Verdict.AC]:
        return failed(failures)
    slowest = max(each.usage.cpu_seconds for each in results if each.usage)
    summary = f"{counted(len(results), 'case')}, {margin(slowest, problem)}"
    if unanswered := sum(bool(each.message) for each in results):
        summary += f"; on {unanswered} with no answer, only the limits were checked"
    if doubt := next((each.doubt for each in results if each.doubt), None):
        return Check(Status.DOUBT, "it passes without reading its input", doubt)
    if untestable:
        return Check(Status.DOUBT, summary, f"{untestable}. Test that by hand")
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
    if stop is Stop.TOO_FEW and tools.can_check:
        doubt = f"only {different} of the {FEWEST_FOR_A_PASS} inputs that a pass needs were tried"
        advice = "Speed up the reference, the checker or the start-up, or draw sizes with rng.size"
        return Check(Status.DOUBT, doubt, f"{doubt}, as each is slow. {advice}")
    inputs = counted(different, "drafted input" if tools.is_draft else "different input")
    if not tools.can_check:
        summary = f"{inputs} ran, but no output was checked"
        return Check(Status.NOT_RUN, summary, next_step(problem, False, True), Verdict.JE)
    passing = "passed the checker" if tools.has_checker else "agreed with the reference"
    remarks = [f"{inputs} {passing}"]
    if outcome.skipped and stop is not Stop.SLOW_REFERENCE:
        cause = "illegal or too large" if tools.is_draft else "too large for the reference"
        remarks.append(f"others were {cause}")
    elif stop in WHY_NO_MORE:
        remarks.append(WHY_NO_MORE[stop])
    return Check(Status.PASSED, "; ".join(remarks) + REMEMBERED * outcome.is_remembered)


def full_size_check(outcome: Outcome, small: Outcome, tools: Tools, seed: int = 0) -> Check:
    problem, top = tools.problem, outcome.top_sizes
    repeat = "stress", "--seed", str(seed), "--count", "1"
    if outcome.failure:
        check = check_of_failure(outcome.failure, problem)
        return check._replace(repeat=repeat) if outcome.failure.seed_repeats else check
    if outcome.stop is Stop.NO_LIMITS:
        summary = "a draft does not know the limits" if tools.is_draft else "there is no generate"
        return Check(Status.NOT_RUN, summary, next_step(problem, True, False))
    if "random" in outcome.lost_shapes:
        return Check(Status.DOUBT, "generate gave no such input", NO_TOP)
    if not small.limits and not outcome.limits:
        advice = f"next, let {generate_in(problem)} draw the input's size with rng.size"
        return Check(Status.NOT_RUN, "generate draws no size", advice)
    if missed := unreached_limits(outcome, small):
        doubt = f"a limit of {max(missed):,} came up by chance, and no input reached it"
        advice = f"Let {generate_in(problem)} take the branch with its largest size more often"
        return Check(Status.DOUBT, doubt, f"{doubt}. {advice}")
    sizes = tools.describe(top, {})
    if outcome.suspicion:
        check = suspected(outcome.suspicion, repeat)
        return check._replace(summary=f"{sizes}: {check.summary}")
    checked = max(outcome.checked or {}, small.checked or {}, key=volume_of)
    remarks = [f"{sizes}, {margin(max(outcome.top_seconds), problem)}"]
    remarks[0] += REMEMBERED * outcome.is_remembered
    if outcome.is_cut:
        remarks.append("an input of many cases was kept short, by making its later cases tiny")
    if lost := ", ".join(dict.fromkeys(outcome.lost_shapes)):
        remarks.append(f"generate could not give these shapes: {lost}")
    if outcome.has_unchecked_top and checked:
        remarks.append(why_unchecked(tools, is_all=outcome.checked != top))
    reason = "its answers were checked only on tiny inputs"
    if checked:
        reason = f"its answers were checked up to {tools.describe(checked, top)}"
    if outcome.has_unchecked_top and checked == top:
        reason += ", but not on every input"
    return Check(Status.PASSED, "; ".join(remarks), reason)


def unreached_limits(large: Outcome, small: Outcome) -> list[int]:
    """Limits above every size at the top. For a size that only small inputs drew, above any."""
    limits, top = highest_of(small.limits, large.limits), large.top_sizes.values()
    unreached = []
    for place, limit in limits.items():
        pick = max if place in large.limits else min
        if not top or limit > CLEARLY_LARGER * max(1, pick(top)):
            unreached.append(limit)
    return unreached


def why_unchecked(tools: Tools, is_all: bool) -> str:
    tool = "reference" if tools.problem.all_references else "checker"
    remark = f"some were too much for the {tool}, so only their limits were checked"
    if is_all:
        remark = f"too large for the {tool}, so only the limits were checked"
    if not (tools.problem.references and tools.problem.folder) or tools.problem.reference:
        return remark
    where = short_path(tools.problem.references[0].parent / f"{tools.problem.id}.fast")
    suffixes = ".py" if tools.problem.class_name else ".py or .cpp"
    return f"{remark}.\n  To check those answers, add a faster solution as {where}{suffixes}"


def check_of_failure(failure: Failure, problem: Problem) -> Check:
    result, drawn = with_whole_input(failure), failure.drawn
    if failure.lacks_sanitizers:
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
    if drawn and failure.seed_repeats:
        return failed([result], ("stress", "--seed", str(drawn.recipe.seed), "--count", "1"))
    return failed([result], ("stress",))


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
    """Add the whole input if the evidence has only a part, such as the one call that failed."""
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
        return "next, name a brute force with --reference"
    steps = [f"write {generate_in(problem)}"] if needs_generate else []
    if needs_reference:
        where = short_path(problem.root / "solutions" / "reference" / f"{problem.id}.py")
        remark = ": a copy of the solution is none" if problem.references else ""
        steps.append(f"put a brute force in {where}{remark}")
    return f"next, {', and '.join(steps)}"
