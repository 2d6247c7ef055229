"""A problem's programs. Each file is checked and compiled once, and then run under its limits."""

import re
import sys
from pathlib import Path

from judge_io.checking.trial import Trial
from judge_io.kinds.kind import Kind
from judge_io.languages import PYTHON, language_of
from judge_io.problems.problem import Problem
from judge_io.programs import sanitizers
from judge_io.programs.preparing import Interpreter, Preparer, ToolPreparer
from judge_io.results import CompileError, Finding, JudgeError, UsageError, Verdict
from judge_io.running.limits import OUTPUT_ALLOWANCE, Limits, Program, Run, without_folders
from judge_io.running.runner import Runner
from judge_io.text import MAX_FILE_MB, MB, as_text

IMPORT = re.compile(r"(?m)(?:^|[:;])\s*(?:import|from(?=.* import ))\s+(\w+)")
LOOKS_BESIDE = re.compile(r"__file__|__has_include|import_module|__import__")
# By the file, the sanitizers' flags, and whether the file is a reference.
Programs = dict[tuple[Path, tuple[str, ...], bool], Program | CompileError]


def needs_its_folder(file: Path) -> bool:
    """May the source look for a file or a module beside itself?

    Copied into an empty folder, such a source might go on without that file, and be wrong.
    """
    language = language_of(file)
    source = as_text(file.read_bytes()) if language.suffixes else ""
    others = set(IMPORT.findall(source)) - sys.stdlib_module_names - {"lintcode"}
    return bool(LOOKS_BESIDE.search(source) or (others and language == PYTHON))


class Builds:
    def __init__(
        self, problem: Problem, kind: Kind, python: Interpreter, done: Programs, runner: Runner
    ) -> None:
        self._problem = problem
        self._kind = kind
        self._python = python
        self.done = done
        self.runner = runner

    def prepare(
        self, file: Path, is_sanitized: bool = False, is_reference: bool = False, fills: bool = True
    ) -> Program:
        """Raise CompileError if the judge would refuse the file. `fills` adds sanitizers.FILL."""
        flags = sanitizers.flags(fills) if is_sanitized else ()
        key = file, flags, is_reference
        if key not in self.done:
            settings = self._problem, self._python, self.runner, flags
            preparer = ToolPreparer if is_reference and needs_its_folder(file) else Preparer
            try:
                self.done[key] = self._kind.prepare(file, preparer(*settings))
            except CompileError as error:
                # A reference is never submitted, so it need not keep to the judge's rules.
                as_tool = is_reference and self._kind.prepare(file, ToolPreparer(*settings))
                self.done[key] = as_tool or error
        program = self.done[key]
        if isinstance(program, CompileError):
            raise program
        return program

    def prepare_tool(self, file: Path) -> Program:
        """Compile a generator or a checker."""
        return ToolPreparer(self._problem, self._python, self.runner).prepare(file)

    def limits(self, trial: Trial | None = None) -> Limits:
        """The problem's limits. A trial's size adds to the output and the driver's time allowed."""
        limits = Limits(self._problem.time_limit, self._problem.memory_limit, OUTPUT_ALLOWANCE)
        if not trial:
            return limits
        size = len(trial.stdin) + trial.output_growth * len(trial.answer or b"")
        return limits._replace(
            output_bytes=OUTPUT_ALLOWANCE + 2 * size, driver_seconds=trial.driver_seconds
        )

    def run(self, program: Program, stdin: bytes, limits: Limits) -> Run:
        """Run a program. The time that LintCode's driver spends on its own work is not counted."""
        allowed = limits._replace(cpu_seconds=limits.cpu_seconds + limits.driver_seconds)
        run = self.runner.run(program.command, stdin, allowed, dumps_stack=bool(program.python))
        run = run.without_drivers_time(limits)
        return run._replace(errors=without_folders(run.errors)) if run.errors else run

    def run_sanitized(
        self, file: Path, stdin: bytes, limits: Limits, plain: Verdict, is_reference: bool = False
    ) -> tuple[Run, Finding | None]:
        """Run C or C++ again with the sanitizers. `plain` is the verdict of the run without them.

        Raise JudgeError if the sanitizers are missing, or if only the plain run finishes.
        """
        try:
            program = self.prepare(file, True, is_reference)
        except (CompileError, UsageError) as error:
            cause = f"this compiler's sanitizers may not be installed. {sanitizers.INSTALL}"
            raise JudgeError(f"{cause}. {error}") from None
        wide = sanitizers.widen(limits._replace(output_bytes=MAX_FILE_MB * MB))
        run = self.run(program, stdin, wide._replace(cpu_seconds=limits.cpu_seconds))
        # Filling a large local array at every call can take hours, so repeat a slow run unfilled.
        if run.usage.cpu_seconds > limits.cpu_seconds and plain is not Verdict.TLE:
            run = self.run(self.prepare(file, True, is_reference, fills=False), stdin, wide)
        return run, sanitizers.fault_in(run, program, plain)
