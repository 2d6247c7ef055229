"""C and C++, and running any compiler."""

import re
import shutil

from judge_io.encoding import as_text
from judge_io.errors import CompileError, UsageError
from judge_io.excerpts import excerpt
from judge_io.problems.judges import JudgeProfile
from judge_io.running.limits import Limits
from judge_io.running.runnable import Program
from judge_io.running.runner import Runner
from judge_io.units import MB

COMPILERS = {".cpp": "g++", ".cc": "g++", ".cxx": "g++", ".c": "gcc"}
# The last two make an Arm machine compute as the judges' x86 machines do.
FLAGS = ("-O2", "-pipe", "-DONLINE_JUDGE", "-fsigned-char", "-ffp-contract=off")
COMPILER_LIMITS = Limits(cpu_seconds=60, memory_mb=2048, output_bytes=1024 * MB)
# A compiler deletes its files when it fails, so the disk no longer looks full.
DISK_FULL = re.compile(rb"No space left on device|Disk quota exceeded")


def run_compiler(command: list[str], program: Program, runner: Runner) -> None:
    run = runner.run(command, b"", COMPILER_LIMITS)
    if failure := run.failure():
        messages = program.without_folder(run.errors)
        if full := DISK_FULL.search(messages):
            raise runner.unusable(as_text(full[0]))
        first_error = messages.count(b"\n", 0, max(0, messages.find(b"error")))
        shown = excerpt(messages, first_error)
        raise CompileError(f"it does not compile ({failure.message})\n{shown}")


def compiled(program: Program, profile: JudgeProfile, runner: Runner) -> Program:
    assert program.copy
    compiler, binary = COMPILERS[program.copy.suffix], str(program.copy.with_suffix(""))
    if not shutil.which(compiler):
        raise UsageError(f"{program.copy.name} needs {compiler}, which is not installed")
    # UVa always links libcrypt, which not every machine has.
    libraries = ["-lm", "-lcrypt"] if re.search(rb"\bcrypt\s*\(", program.source) else ["-lm"]
    flags = [*FLAGS, *profile.flags.get(compiler, ())]
    command = [compiler, *flags, "-o", binary, str(program.copy), *libraries]
    run_compiler(command, program, runner)
    return program._replace(command=(binary,))
