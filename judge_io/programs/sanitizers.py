"""Building with the sanitizers, and reading their reports. launcher.py sets their options."""

import re

from judge_io.results import Finding, JudgeError, Verdict
from judge_io.running.limits import TRACEBACK_BYTES, Limits, Program, Run
from judge_io.text import as_text, clip, excerpt, line_at

FLAGS = (
    "-g",
    "-O0",  # or the optimiser removes a fault whose result is not used
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)
SLOWDOWN, MEMORY_GROWTH, OWN_MEMORY_MB = 10, 4, 512
# The first that is found is the most telling: a failed assertion ends in an ABRT report too.
CAUSES = {
    r"Assertion '(__\w+ <=? (this->)?size\(\))' failed": r"an index is out of range (\1)",
    r"runtime error: (.*)": r"\1",
    r"([Aa]ssertion .*failed.*)": r"\1",
    r"throwing an instance of (.*)\n(?: *what\(\): *(.*))?": r"uncaught \1 \2",
    r"ERROR: AddressSanitizer: ([\w-]+)": r"\1",
}


def widen(limits: Limits, plain_verdict: Verdict) -> Limits:
    """Add the sanitizers' own time and memory. After a TLE, more time is only a longer wait."""
    slowdown = 1 if plain_verdict is Verdict.TLE else SLOWDOWN
    memory = limits.memory_mb * MEMORY_GROWTH + OWN_MEMORY_MB
    return limits._replace(cpu_seconds=limits.cpu_seconds * slowdown, memory_mb=memory)


def read_report(report: str, program: Program) -> Finding | None:
    assert program.copy
    for pattern, wording in CAUSES.items():
        if not (cause := re.search(pattern, report)):
            continue
        message, name = clip(cause.expand(wording).strip()), program.copy.name
        from_its_line = report[report.rfind("\n", 0, cause.start()) + 1 :]
        if not (place := re.search(rf"(?:^|[ /]){re.escape(name)}:(\d+)", from_its_line)):
            return Finding(Verdict.RE, message)
        code = as_text(line_at(program.source, int(place[1]) - 1)).strip()
        site = f"{name}, line {place[1]}"
        return Finding(Verdict.RE, f"{message}, at {site}: {clip(code, 100)}", site=site)
    return None


def fault_in(run: Run, program: Program, plain_verdict: Verdict) -> Finding | None:
    failure = run.failure()
    if not failure or failure.verdict is not Verdict.RE:
        return None
    finding = read_report(as_text(run.errors[-TRACEBACK_BYTES:]), program)
    if plain_verdict is Verdict.RE:
        return finding
    if not finding:
        said = excerpt(run.errors, -1)
        raise JudgeError(f"only the sanitized build fails: {failure.message}\n{said}")
    # The sanitizers' own frames are larger.
    return None if finding.message.startswith("stack-overflow") else finding
