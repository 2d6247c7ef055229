"""Building with the sanitizers, and reading their reports. launcher.py sets their options."""

import re

from judge_io.results import Finding, JudgeError, Verdict
from judge_io.running.limits import TRACEBACK_BYTES, Limits, Program, Run
from judge_io.text import as_text, clip, excerpt, line_at

FLAG = "-fsanitize=address,undefined"
# Fill local variables with a pattern, so that reading one before it is set gives a wrong result.
FILL = "-ftrivial-auto-var-init=pattern"
LAST_ARRAYS = "-fsanitize=bounds-strict"  # check the bounds of a struct's last array too
OPTIONAL_FLAGS = (FILL, LAST_ARRAYS)  # each is left out where the compiler lacks it
FLAGS = (
    "-g",
    "-O1",
    FLAG,
    LAST_ARRAYS,
    "-fsanitize=float-cast-overflow",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)
# A name that the linker could not find, in the words of GNU ld, lld and Apple's linker.
MISSING_NAME = re.compile(rb"""(?m)(?:undefined .*[`: ]|^ +".*:)(\w+)(?:'|", referenced|$)""")
INSTALL = "They cannot run under ulimit -v, and on Fedora they need libasan and libubsan"
# What the sanitizers may cost. With less, right programs would not finish. With more, a program
# that hangs only when sanitized would be a longer wait.
SLOWDOWN = 10
MEMORY_GROWTH = 4
OWN_MEMORY_MB = 512
# A pattern for a sanitizer's report, and the message for it.
# The order matters: a failed assertion ends in an ABRT report too.
CAUSES = {
    r"Assertion '(__\w+ <=? (this->)?size\(\))' failed": r"an index is out of range (\1)",
    r"runtime error: (?P<with_addresses>.*)": r"\1",
    r"([Aa]ssertion .*failed.*)": r"\1",
    r"throwing an instance of (.*)\n(?: *what\(\): *(.*))?": r"uncaught \1 \2",
    r"uncaught exception of type (.*)": r"uncaught \1",  # libc++'s words
    r"ERROR: AddressSanitizer: (?P<with_addresses>.*)": r"\1",
}
ADDRESSES = re.compile(
    r" (on( unknown)?( address)?|trying to allocate) 0x.*|: memory ranges .*| (in |\()thread T.*"
    r"|(:| of| to| with base)? 0x\w+| \(0x[^)]*\)"
)


def flags(fills: bool) -> tuple[str, ...]:
    return (*FLAGS, FILL) if fills else FLAGS


def define_folded_names(source: bytes, linker_messages: bytes) -> bytes:
    """Change a source to define the names that the linker missed in a sanitized build.

    With -O2 the optimiser removes all uses of such a name, so the judge's build links. The name is
    a `static const` member that is passed by reference, or an `inline` function in C.
    """
    for name in set(MISSING_NAME.findall(linker_messages)):
        constant = rb"\bstatic\s+const(?=[^;{}()]*\b%s\s*[={\[])" % name
        function = rb"^inline\b(?=[^;{}()]*\b%s\s*\()" % name
        source = re.sub(constant, rb"inline \g<0>", source)
        source = re.sub(function, b"static inline", source, flags=re.MULTILINE)
    return source


def widen(limits: Limits) -> Limits:
    """Raise the limits to allow for the sanitizers' own time and memory."""
    memory = limits.memory_mb * MEMORY_GROWTH + OWN_MEMORY_MB
    return limits._replace(cpu_seconds=limits.cpu_seconds * SLOWDOWN, memory_mb=memory)


def read_report(report: str, program: Program) -> Finding | None:
    """The cause in a sanitizer's report, with the source's line if the report has one."""
    assert program.copy
    name = program.copy.name
    for pattern, wording in CAUSES.items():
        if not (found := re.search(pattern, report)):
            continue
        words = found.expand(wording).strip()
        message = clip(ADDRESSES.sub("", words) if found.lastgroup == "with_addresses" else words)
        cause = clip(re.split(":| for type ", message)[0], 60)  # the details come after
        from_its_line = report[report.rfind("\n", 0, found.start()) + 1 :]
        line = None
        if place := re.search(rf"(?:^|[ /]){re.escape(name)}:(\d+)", from_its_line):
            line = int(place[1])
            code = as_text(line_at(program.source, line - 1)).strip()
            message += f", at {name}, line {line}: {clip(code, 100)}"
        return Finding(Verdict.RE, message, cause=cause, source_line=line)
    return None


def fault_in(run: Run, program: Program, plain_verdict: Verdict) -> Finding | None:
    """What the sanitizers found in a run. Raise JudgeError if only the plain run could finish."""
    if not (failure := run.failure()):
        return None
    finding = read_report(as_text(run.errors[-TRACEBACK_BYTES:]), program)
    # A sanitized build has larger frames, so its stack may overflow where the plain build's holds.
    if finding and (plain_verdict is Verdict.RE or finding.cause != "stack-overflow"):
        return finding
    if plain_verdict is not Verdict.AC:
        return None
    cause = f"{failure.message}\n{excerpt(run.errors, -1)}".rstrip()
    raise JudgeError(f"the sanitized run did not finish, though the plain run did: {cause}")
