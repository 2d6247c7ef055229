"""Finding an input that breaks a solution, and making it small."""

import itertools
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judge_io.errors import CompileError, JudgeError
from judge_io.judge import Judge
from judge_io.problems.cases import Case, save_case
from judge_io.problems.finding import is_local
from judge_io.problems.textfile import tidy
from judge_io.results import CaseResult, Verdict

SHRINK_SECONDS = 10


@dataclass(frozen=True)
class StressResult:
    seed: int  # of the failing input or, if none failed, of the first
    passed: int
    failure: CaseResult | None = None
    input: str | None = None
    saved: Path | None = None

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC


def without_chunks(units: list[str]) -> Iterator[str]:
    """The text less one half, then less one quarter, and so on down to one unit."""
    size = len(units) // 2
    while size:
        for start in range(0, len(units), size):
            yield "".join(units[:start] + units[start + size :])
        size //= 2


def candidates(judge: Judge, case: Case) -> Iterator[str]:
    if judge.problem.method:  # any calls may go, and what remains is legal
        yield from without_chunks(judge.single_calls(case))
    if judge.rules.has("shrink"):
        yield from map(tidy, judge.rules.call("shrink", case.input))
    elif judge.rules.has("validate") and not judge.problem.method:
        yield from without_chunks([line + "\n" for line in case.input.split("\n")[:-1]])


def shrink(judge: Judge, file: Path, case: Case, result: CaseResult) -> tuple[Case, CaseResult]:
    """Take any smaller input with the same verdict. An illegal one gets JE, so it is passed by."""
    deadline, tried = time.monotonic() + SHRINK_SECONDS, {hash(case.input)}
    while True:
        for text in candidates(judge, case):
            if time.monotonic() > deadline:
                return case, result
            if hash(text) in tried:
                continue
            tried.add(hash(text))
            smaller = Case(case.name, text)
            outcome = judge.judge(file, smaller)
            if outcome.verdict is result.verdict:
                case, result = smaller, outcome
                break
        else:
            return case, result


def keep(judge: Judge, file: Path, found: StressResult, case: Case) -> StressResult:
    """Shrink the failure and save it: among the problem's cases, unless those are bundled."""
    assert found.failure
    try:
        case, result = shrink(judge, file, case, found.failure)
    except JudgeError as error:  # the failure is still worth keeping, at its full size
        result = CaseResult(case.name, Verdict.JE, f"{error}\nwhile shrinking a {found.verdict}")
    folder = judge.problem.folder / "cases"
    if not is_local(judge.problem.root):
        folder, case = Path.cwd(), replace(case, name=f"{judge.problem.id}-{case.name}")
    try:
        saved = save_case(judge.complete(case, file), folder)
    except (OSError, JudgeError) as error:  # still show what was found
        saved, result = None, replace(result, message=f"{result.message}\nnot saved: {error}")
    return replace(found, failure=result, input=case.input, saved=saved)


def stress(
    judge: Judge,
    file: Path,
    first_seed: int,
    seconds: float | None,
    count: int | None,
    show_progress: Callable[[float, str], None],
) -> StressResult:
    """Input number n comes from seed `first_seed + n`, so one seed repeats one input."""
    if not judge.rules.has("generate"):
        raise JudgeError(f"stress needs a generate(rng) function in {judge.rules.path}")
    start = time.monotonic()
    for passed, seed in enumerate(itertools.count(first_seed)):
        name = f"stress-{seed}"
        try:
            judge.program(file)
            case = Case(name, tidy(judge.rules.call("generate", seed)))
        except (CompileError, JudgeError) as error:
            verdict = Verdict.CE if isinstance(error, CompileError) else Verdict.JE
            return StressResult(seed, passed, CaseResult(name, verdict, str(error)))
        result = judge.judge(file, case)
        if result.verdict is not Verdict.AC:
            found = StressResult(seed, passed, result, case.input)
            if result.verdict in (Verdict.CE, Verdict.JE):
                return found
            show_progress(1, f"{result.verdict}: shrinking")
            return keep(judge, file, found, case)
        elapsed = time.monotonic() - start
        done = max(elapsed / seconds if seconds else 0, (passed + 1) / count if count else 0)
        if done >= 1:
            break
        show_progress(done, f"{passed + 1} inputs passed")
    return StressResult(first_seed, passed + 1)
