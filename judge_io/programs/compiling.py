"""Compiling C and C++ as the judge does."""

import os
import platform
import re
import shlex
import shutil

from judge_io.problems.judges import JudgeProfile
from judge_io.programs import sanitizers
from judge_io.results import CompileError, JudgeError, UsageError
from judge_io.running.limits import Limits, Program
from judge_io.running.runner import Runner
from judge_io.text import MB, as_text, clip, excerpt

COMPILERS = {".cpp": "g++", ".cc": "g++", ".cxx": "g++", ".c": "gcc"}
VARIABLES = {"g++": "CXX", "gcc": "CC"}
# The last two make an Arm machine compute as the judges' x86 machines do.
FLAGS = ("-O2", "-pipe", "-DONLINE_JUDGE", "-fsigned-char", "-ffp-contract=off")
# Less those that contest code sets off all the time, to no purpose.
WARNINGS = (
    "-Wall",
    "-Wno-sign-compare",
    "-Wno-unused",
    "-Wno-unused-result",
    "-Wno-char-subscripts",
)
WARNING = re.compile(rb"^.*\bwarning: .*$", re.MULTILINE)
MAX_WARNINGS = 5
COMPILER_LIMITS = Limits(cpu_seconds=60, memory_mb=2048, output_bytes=1024 * MB)
# A compiler deletes its files when it fails, so the disk no longer looks full.
DISK_FULL = re.compile(rb"No space left on device|Disk quota exceeded")
X86_TARGET = re.compile(
    rb"""^[ \t]*\#[ \t]*pragma[ \t]+GCC[ \t]+target\b.*
    | __attribute__[ \t]*\(\([ \t]*target[ \t]*\([^()\n]*\)[ \t]*\)\)""",
    re.MULTILINE | re.VERBOSE,
)
# Errors that the judge's own compiler would not give.
LOCAL_FAULTS = {
    r"(bits/\w+c\+\+\.h|ext/pb_ds/\w+\.hpp|ext/rope)' file not found": (
        r"this compiler lacks GCC's \1, which the judge has. Install GCC (on a Mac, `brew install"
        " gcc`) and name it, as in CXX=g++-15; or include the standard headers one by one"
    ),
    r"(\w+intrin\.h): No such file|(\w+intrin\.h):.*only meant to be used on x86": (
        r"\1\2 needs an x86 machine, as the judge's is. Judge this file on one"
    ),
}


def compiler_command(compiler: str) -> list[str] | None:
    """The command that runs a compiler, or None if it is not installed."""
    command = shlex.split(os.environ.get(VARIABLES[compiler], "")) or [compiler]
    path = shutil.which(command[0])
    return [os.path.abspath(path), *command[1:]] if path else None


def run_compiler(command: list[str], program: Program, runner: Runner) -> bytes:
    """Run a compiler and return its messages, or raise CompileError."""
    run = runner.run(command, b"", COMPILER_LIMITS)
    messages = program.without_folder(run.errors)
    if not (failure := run.failure()):
        return messages
    if full := DISK_FULL.search(messages):
        raise runner.unusable(as_text(full[0]))
    for pattern, remedy in LOCAL_FAULTS.items():
        if found := re.search(pattern, as_text(messages)):
            raise JudgeError(found.expand(remedy))
    first_error = messages.count(b"\n", 0, max(0, messages.find(b"error")))
    raise CompileError(f"it does not compile ({failure.message})\n{excerpt(messages, first_error)}")


def build(program: Program, compiler: str, flags: list[str], runner: Runner) -> Program:
    assert program.copy
    command, binary = compiler_command(compiler), str(program.copy.with_suffix(""))
    if not command:
        variable = VARIABLES[compiler]
        wanted = os.environ.get(variable) or compiler
        raise UsageError(
            f"{program.copy.name} needs {wanted}, which is not installed ({variable} names another)"
        )
    # UVa always links libcrypt, which not every machine has.
    libraries = ["-lm", "-lcrypt"] if re.search(rb"\bcrypt\s*\(", program.source) else ["-lm"]
    command += [*FLAGS, *WARNINGS, *flags, "-o", binary, str(program.copy), *libraries]
    warnings = WARNING.findall(run_compiler(command, program, runner))[:MAX_WARNINGS]
    return program._replace(
        command=(binary,), warnings="".join(f"{clip(as_text(each))}\n" for each in warnings)
    )


def compile_c(
    program: Program, profile: JudgeProfile, runner: Runner, is_sanitized: bool
) -> Program:
    assert program.copy
    if platform.machine() != "x86_64":  # they change the speed, and never the output
        runner.write(program.copy, X86_TARGET.sub(b"", program.source))
    compiler = COMPILERS[program.copy.suffix]
    flags = [*profile.flags.get(compiler, ()), *(sanitizers.FLAGS if is_sanitized else ())]
    try:
        return build(program, compiler, flags, runner)
    except CompileError as error:
        if (
            compiler == "gcc"
            and "gcc" in profile.flags
            and compiles_as_cpp(program, profile, runner)
        ):
            language = profile.compiled_languages["g++"]
            advice = f"It is not ANSI C, but the judge takes it as {language}: rename it .cpp"
            raise CompileError(f"{error}{advice}") from None
        raise


def compiles_as_cpp(program: Program, profile: JudgeProfile, runner: Runner) -> bool:
    try:
        build(program, "g++", [*profile.flags["g++"], "-x", "c++"], runner)
    except (CompileError, UsageError):
        return False
    return True
