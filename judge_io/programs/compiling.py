"""Compiling C and C++ as the judge does."""

import hashlib
import os
import platform
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from judge_io.languages import CPP, C, Language
from judge_io.problems.judges import JudgeProfile
from judge_io.programs import sanitizers
from judge_io.programs.serious_warnings import first_serious_warning
from judge_io.results import CompileError, JudgeError, UsageError
from judge_io.running.limits import Limits, Program, without_folders
from judge_io.running.runner import Runner
from judge_io.text import MB, as_text, clip, excerpt

IS_X86 = platform.machine() == "x86_64"
# The last two make an Arm machine compute as the judges' x86 machines do.
FLAGS = ("-O2", "-pipe", "-DONLINE_JUDGE", "-fsigned-char", "-ffp-contract=off")
# Dividing by zero gives 0 on Arm, and a crash on x86. These flags make it crash on Arm too.
TRAP_DIVISION = ["-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"]
if sys.platform == "linux":  # otherwise GCC links the sanitizers' library, which is unused
    TRAP_DIVISION.append("-Wl,--as-needed")
# clang refuses some code that GCC at most warns of. These flags make clang accept that code.
CLANG_FLAGS = tuple(
    f"-Wno-error={name}"
    for name in ("c++11-narrowing", "reserved-user-defined-literal", "register", "return-type")
)
# CLANG_FLAGS also let a narrowed constant through, though GCC refuses one.
NARROWED_CONSTANT = re.compile(rb"warning: constant expression evaluates to .* cannot be narrowed")
CLANG_NOTE = "This compiler is clang, and the judge's GCC may take the file.\n"
# Correct contest code often sets these warnings off. All the others in -Wall are shown.
NOISY_WARNINGS = ("sign-compare", "unused", "unused-result", "char-subscripts", "unknown-pragmas")
WARNINGS = ("-Wall", *(f"-Wno-{name}" for name in NOISY_WARNINGS))
WARNING = re.compile(rb"^.*\bwarning: .*$", re.MULTILINE)
MAX_WARNINGS = 5
GETS = re.compile(rb"error: [^\n]*[^\w\n]gets\b")
COMPILER_LIMITS = Limits(cpu_seconds=60, memory_mb=2048, output_bytes=1024 * MB)
# Only the message shows a full disk, since a compiler deletes its files when it fails.
DISK_FULL = re.compile(rb"No space left on device|Disk quota exceeded")
# The preprocessor's output lacks the text of a precompiled header, so such a build is not cached.
# The pattern has GCC's words, then clang's.
PRECOMPILED_HEADER = re.compile(rb"#pragma GCC pch_preprocess| -include-pch ")
TARGET_PRAGMA = re.compile(rb"""([Pp]ragma[\s\\("]+GCC[\s\\]+)target\b""")
TARGET_ATTRIBUTE = re.compile(
    rb"""((?:__attribute__\s*\(\s*\(|\[\[)[^;{}]{0,200}?)  # the attributes before it
    \b_*target(?:_clones)?_*(\s*\(\s*"[^()]*\))""",
    re.VERBOSE,
)
# Patterns for errors that the judge's own compiler would not give, and the message for each.
LOCAL_FAULTS = {
    r"(bits/\w+c\+\+\.h|ext/pb_ds/\w+\.hpp|ext/rope)' file not found": (
        r"this compiler lacks GCC's \1, which the judge has. Install GCC (on a Mac, `brew install"
        " gcc`) and name it, as in CXX=g++-15; or include the standard headers one by one"
    ),
    r"(\w+intrin\.h): No such file|(\w+intrin\.h):.*only meant to be used on x86": (
        r"\1\2 needs an x86 machine, as the judge's is. Judge this file on one"
    ),
    r"\S+: error: (?:variable-sized object may not be init|.*'target\(.*' is not valid).*": (
        r"this compiler refuses what the judge's GCC on x86 may take: \g<0>"
    ),
}


def compiler_command(language: Language) -> list[str] | None:
    """The command that runs a language's compiler, or None if it is not installed."""
    variable = language.variable
    try:
        command = shlex.split(os.environ.get(variable, "")) or [language.compiler]
    except ValueError as error:
        raise UsageError(f"{variable}={os.environ[variable]} is not a command: {error}") from None
    path = shutil.which(command[0])
    return [os.path.abspath(path), *command[1:]] if path else None


def run_compiler(command: list[str], runner: Runner) -> bytes:
    """Run a compiler and return its messages, or raise CompileError."""
    run = runner.run(command, b"", COMPILER_LIMITS)
    messages = without_folders(run.errors)
    if not (failure := run.failure()):
        return messages
    if full := DISK_FULL.search(messages):
        raise runner.unusable(as_text(full[0]))
    for pattern, remedy in LOCAL_FAULTS.items():
        if found := re.search(pattern, as_text(messages)):
            raise JudgeError(found.expand(remedy))
    first_error = messages.count(b"\n", 0, max(0, messages.find(b"error")))
    raise CompileError(
        f"it does not compile ({failure.message})\n{excerpt(messages, first_error)}", messages
    )


def build_key(command: list[str], copy: Path, runner: Runner) -> bytes | None:
    """A digest of all that a build depends on, or None if that cannot be known."""
    if any(word.startswith("@") or ",@" in word for word in command):  # a file of more options
        return None
    # -v adds the compiler's version, its search paths and the options that a wrapper gives it.
    run = runner.run([*command, "-E", "-v", "-fpch-preprocess"], b"", COMPILER_LIMITS)
    if run.failure() or PRECOMPILED_HEADER.search(run.errors + run.output):
        return None
    # The files are the compiler, and any library or object that is given by its path.
    files = (shutil.which(word, os.F_OK) for word in command if word != str(copy))
    changed_at = [os.stat(file).st_ctime_ns for file in files if file]
    words = b"\0".join(map(os.fsencode, command))
    key = b"\0".join((words, repr(changed_at).encode(), copy.read_bytes(), run.errors, run.output))
    # The temporary folders differ each time. without_folders misses a path that has been escaped.
    key = re.sub(runner.folder.name.encode() + rb"/\w+", b"", without_folders(key))
    return hashlib.sha256(key).digest()


def run_or_load(command: list[str], copy: Path, runner: Runner) -> tuple[bytes, bytes | None]:
    """Put the executable beside the source, from the cache if possible.

    Return the compiler's messages, and the build's key.
    """
    from judge_io import cache  # slow to import, and not needed for Python solutions

    executable = copy.with_suffix("")
    key = build_key(command, copy, runner)
    if key and (found := cache.load("builds", key)):
        code, messages = found
        runner.write(executable, code)
        executable.chmod(0o700)
        return messages, key
    messages = run_compiler([*command, "-o", str(executable)], runner)
    # With -iquote the source may include the user's own headers, which may be saved meanwhile.
    if not key or ("-iquote" in command and key != build_key(command, copy, runner)):
        return messages, None
    if sys.platform != "darwin" or "-g" not in command:  # macOS keeps line numbers in other files
        cache.store("builds", key, (executable.read_bytes(), messages))
        cache.trim("builds")
    return messages, key


def build(program: Program, flags: list[str], runner: Runner) -> Program:
    """Compile a program's copy, with these flags after the usual ones."""
    assert program.copy
    language = program.language
    if not (command := compiler_command(language)):
        wanted = os.environ.get(language.variable) or language.compiler
        advice = f"which is not installed ({language.variable} names another)"
        raise UsageError(f"{program.copy.name} needs {wanted}, {advice}")
    is_clang = b"clang" in runner.run([*command, "--version"], b"", COMPILER_LIMITS).output
    if is_clang:
        flags = [*CLANG_FLAGS, *flags]
    flags = [*FLAGS, *WARNINGS, *flags, "-lm"]
    if re.search(rb"\bcrypt\s*\(", program.source):  # UVa has libcrypt, but some machines lack it
        flags.append("-lcrypt")

    def accepts(*some: str) -> bool:
        probe = [*command, *some, "-fsyntax-only", "-x", "c", os.devnull]
        return not runner.run(probe, b"", COMPILER_LIMITS).failure()

    flags = [flag for flag in flags if flag not in sanitizers.OPTIONAL_FLAGS or accepts(flag)]
    if not IS_X86 and sanitizers.FLAG not in flags and accepts(*TRAP_DIVISION):
        flags += TRAP_DIVISION
    try:
        messages, key = run_or_load([*command, str(program.copy), *flags], program.copy, runner)
    except CompileError as error:
        raise CompileError(f"{error}{CLANG_NOTE if is_clang else ''}", error.messages) from None
    warnings = [f"{clip(as_text(each))}\n" for each in WARNING.findall(messages)]
    if NARROWED_CONSTANT.search(messages):
        raise CompileError(f"the judge's GCC refuses a narrowed constant\n{''.join(warnings)}")
    return program._replace(
        command=(str(program.copy.with_suffix("")),),
        warnings="".join(warnings[:MAX_WARNINGS]),
        serious_warning=first_serious_warning(messages, program.copy.name),
        build_key=key,
    )


def without_x86_targets(source: bytes) -> bytes:
    """Disable x86 `target` pragmas and attributes, which change the speed but never the output."""

    def as_unused(attribute: re.Match[bytes]) -> bytes:
        line_breaks = b"\\\n" * attribute[2].count(b"\n")  # so that every line keeps its number
        return attribute[1] + b"unused" + line_breaks

    return TARGET_ATTRIBUTE.sub(as_unused, TARGET_PRAGMA.sub(rb"\1ignored", source))


def compile_c(
    program: Program, profile: JudgeProfile, runner: Runner, more: Sequence[str]
) -> Program:
    """Compile the copy of a C or C++ source, with the judge's flags and then `more` flags."""
    assert program.copy
    language = program.language
    source = program.source
    flags = [*profile.flags.get(language.name, ()), *more]
    if not IS_X86:
        source = without_x86_targets(source)
        runner.write(program.copy, source)
    try:
        return build(program, flags, runner)
    except CompileError as error:
        if sanitizers.FLAG in more:
            runner.write(program.copy, sanitizers.define_folded_names(source, error.messages))
            return build(program, flags, runner)
        if GETS.search(error.messages) and not profile.flags:
            advice = "This standard has no gets, but UVa's has: --judge uva compiles it"
            raise CompileError(f"{error}{advice}") from None
        if language != C or C.name not in profile.flags:
            raise
        # C that is not ANSI C is often good C++, which the judge takes too.
        try:
            build(program._replace(language=CPP), [*profile.flags[CPP.name]], runner)
        except (CompileError, UsageError):
            raise error from None
        setting = profile.compiled_languages[CPP.name]
        advice = f"It is not ANSI C, but the judge takes it as {setting}: rename it .cpp"
        raise CompileError(f"{error}{advice}") from None
