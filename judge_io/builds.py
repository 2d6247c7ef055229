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
Programs = dict[tuple[Path, tuple[str, ...], bool], Program | CompileError]


def needs_its_folder(file: Path) -> bool:
    """May it look for a file or a module that a lone copy would lack, and go on without it?"""
    source = as_text(file.read_bytes()) if language_of(file).suffixes else ""
    others = set(IMPORT.findall(source)) - sys.stdlib_module_names - {"lintcode"}
    return bool(LOOKS_BESIDE.search(source) or (others and language_of(file) == PYTHON))


class Builds:
    def __init__(
        self, problem: Problem, kind: Kind, python: Interpreter, done: Programs, runner: Runner
    ) -> None:
        self._problem, self._kind, self._python, self.done = problem, kind, python, done
        self.runner = runner

    def prepare(
        self, file: Path, is_sanitized: bool = False, is_reference: bool = False, fills: bool = True
    ) -> Program:
        """Raise CompileError if the judge would refuse the file."""
        flags = sanitizers.flags(fills) if is_sanitized else ()
        if (key := (file, flags, is_reference)) not in self.done:
            settings = self._problem, self._python, self.runner, flags
            preparer = ToolPreparer if is_reference and needs_its_folder(file) else Preparer
            try:
                self.done[key] = self._kind.prepare(file, preparer(*settings))
            except CompileError as error:
                # A reference may have been written for the judge, but it need not have been.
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
        size = len(trial.stdin) + trial.output_growth * len(trial.answer or b"") if trial else 0
        problem = self._problem
        limits = Limits(problem.time_limit, problem.memory_limit, OUTPUT_ALLOWANCE + 2 * size)
        return limits._replace(driver_seconds=trial.driver_seconds) if trial else limits

    def run(self, program: Program, stdin: bytes, limits: Limits) -> Run:
        """Run a program. What a driver spends on building values and printing them is free."""
        allowed = limits._replace(cpu_seconds=limits.cpu_seconds + limits.driver_seconds)
        run = self.runner.run(program.command, stdin, allowed, dumps_stack=bool(program.python))
        run = run.without_drivers_time(limits)
        return run._replace(errors=without_folders(run.errors)) if run.errors else run

    def run_sanitized(
        self, file: Path, stdin: bytes, limits: Limits, plain: Verdict, is_reference: bool = False
    ) -> tuple[Run, Finding | None]:
        """Run C or C++ again, after a run with the verdict `plain`, for what the sanitizers find.

        Raise JudgeError if they are missing, or do not finish where the plain run did.
        """
        try:
            program = self.prepare(file, True, is_reference)
        except (CompileError, UsageError) as error:
            cause = f"this compiler's sanitizers may not be installed. {sanitizers.INSTALL}"
            raise JudgeError(f"{cause}. {error}") from None
        wide = sanitizers.widen(limits._replace(output_bytes=MAX_FILE_MB * MB))
        run = self.run(program, stdin, wide._replace(cpu_seconds=limits.cpu_seconds))
        # Filling a large local array at every call can take hours, so a slow run goes without.
        if run.usage.cpu_seconds > limits.cpu_seconds and plain is not Verdict.TLE:
            run = self.run(self.prepare(file, True, is_reference, fills=False), stdin, wide)
        return run, sanitizers.fault_in(run, program, plain)
