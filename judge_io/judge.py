"""Judging a program on a case. The command line and pytest both come through here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from judge_io.checking.text import compare_text
from judge_io.errors import CompileError, JudgeError, UsageError
from judge_io.kinds import class_calls as calls
from judge_io.kinds.driver import MISSING
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.problems.rules import Rules
from judge_io.problems.textfile import MB, tidy
from judge_io.programs.interpreter import OWN, Interpreter
from judge_io.programs.preparing import Program, prepare
from judge_io.results import CaseResult, Finding, Verdict, excerpt
from judge_io.running.runner import Limits, Run, Runner

OUTPUT_ALLOWANCE = 4 * MB  # on top of twice the case's own size
REFERENCE_SLACK = 10  # the reference may be slow, so long as it is right
REFERENCE_MEMORY_MB = 2048


class Judge:
    """The judge of one problem. Use it in a `with`, which ends its processes and files."""

    def __init__(self, problem: Problem, python: Interpreter = OWN) -> None:
        self.problem = problem
        self.python = python
        self.rules = Rules(problem.folder / "rules.py")
        self._runner = Runner()
        self._programs: dict[Path, Program] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.rules.close()
        finally:
            self._runner.close()

    def program(self, file: Path) -> Program:
        """The file, checked and compiled once. Raises CompileError if the judge would refuse it."""
        if file not in self._programs:
            self._programs[file] = prepare(file, self.problem, self.python, self._runner)
        return self._programs[file]

    def judge_all(self, file: Path, cases: Sequence[CaseFile]) -> Iterator[CaseResult]:
        for case in cases:
            result = self.judge(file, case)
            yield result
            if result.verdict is Verdict.CE:
                return

    def judge(self, file: Path, case: Case | CaseFile) -> CaseResult:
        return self.judge_with_output(file, case)[0]

    def judge_with_output(self, file: Path, case: Case | CaseFile) -> tuple[CaseResult, str]:
        try:
            program = self.program(file)
            case = self.complete(case.read() if isinstance(case, CaseFile) else case, file)
            run = self._run(program, case, self._limits(case))
            finding = self._ending(run, case) or self._answer(run.output, case)
            if self.problem.method and finding.verdict is Verdict.WA:
                finding = self._blame_earlier_calls(program, case, finding)
        except CompileError as error:
            return CaseResult(file.name, Verdict.CE, str(error)), ""
        except JudgeError as error:
            return CaseResult(case.name, Verdict.JE, str(error)), ""
        passed = finding.verdict is Verdict.AC
        thin = passed and run.usage.cpu_seconds > self.problem.time_limit / 2
        evidence = () if passed else self._evidence(case, run, finding)
        result = CaseResult(case.name, finding.verdict, finding.message, run.usage, thin, evidence)
        return result, run.output

    def complete(self, case: Case, file: Path) -> Case:
        """The case, found legal and with something to judge `file` by, or else JudgeError."""
        if complaint := self.rules.complaint_about(case.input):
            raise JudgeError(f"{case.name} is not a legal input: {complaint}")
        if self.rules.has("check"):
            return case
        if case.answer is None:
            case = replace(case, answer=self._ask_reference(case, file))
        if not case.answer:
            raise JudgeError(
                f"the answer to {case.name} is empty: paste it into {case.name}.out"
                " (one blank line, if it really is empty)"
            )
        if self.problem.method:
            due, made = calls.json_lines(case.answer, f"{case.name}.out"), self._calls(case)
            if len(due) != len(made):
                raise JudgeError(f"{case.name} has {len(made)} calls but {len(due)} answers")
        return case

    def single_calls(self, case: Case) -> list[str]:
        """Each call of a class problem's case, as an input of its own."""
        return ["\n".join(call) + "\n" for call in self._calls(case)]

    @cached_property
    def _arguments(self) -> int:
        """How many lines of input make one call."""
        return calls.count_arguments(self.problem)

    def _calls(self, case: Case) -> list[list[str]]:
        return calls.split_calls(case.input, self._arguments, case.name)

    def _limits(self, case: Case) -> Limits:
        output = OUTPUT_ALLOWANCE + 2 * len((case.input + (case.answer or "")).encode())
        return Limits(self.problem.time_limit, self.problem.memory_limit, output)

    def _run(self, program: Program, case: Case, limits: Limits) -> Run:
        text = calls.for_driver(self._calls(case)) if self.problem.method else case.input
        return self._runner.run(program.command, text, limits)

    def _ending(self, run: Run, case: Case) -> Finding | None:
        """What is wrong with the way the run ended, if anything."""
        failure = run.failure()
        if not self.problem.method:
            return failure
        if run.output.startswith(MISSING):
            raise CompileError(run.output.removeprefix(MISSING).strip())
        returned, made = len(calls.lines_of(run.output)), len(self._calls(case))
        if returned < made:
            failure = failure or Finding(Verdict.RE, "the process ended before the method returned")
            return Finding(failure.verdict, f"call {returned + 1}: {failure.message}", returned)
        if returned > made:
            return failure or Finding(Verdict.RE, "the method returned more than once: a fork?")
        return failure

    def _answer(self, output: str, case: Case) -> Finding:
        if self.rules.has("check"):
            complaint = self.rules.call("check", case.input, output, case.answer)
            if complaint is None:
                return Finding(Verdict.AC)
            verdict = Verdict.PE if complaint.startswith("PE: ") else Verdict.WA
            return Finding(verdict, excerpt(complaint.removeprefix("PE: ")).rstrip("\n"))
        assert case.answer
        compare = calls.compare_results if self.problem.method else compare_text
        return compare(output, case.answer)

    def _ask_reference(self, case: Case, file: Path) -> str:
        references = [other for other in self.problem.references if not other.samefile(file)]
        if not references:
            raise JudgeError(
                f"nothing to compare with: {case.name} has no answer file, rules.py has no check,"
                f" and there is no other solution in solutions/reference/{self.problem.id}.py"
            )
        limits = Limits(
            self.problem.time_limit * REFERENCE_SLACK,
            max(self.problem.memory_limit, REFERENCE_MEMORY_MB),
            self._limits(case).output_bytes * REFERENCE_SLACK,
        )
        try:
            run = self._run(self.program(references[0]), case, limits)
            failure = self._ending(run, case)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {references[0]} cannot run: {error}") from None
        if failure:
            cause = f"{failure.message}\n{excerpt(run.errors, -1)}".rstrip()
            raise JudgeError(f"the reference {references[0]} failed on {case.name}: {cause}")
        return tidy(run.output.encode(errors="replace").decode())

    def _blame_earlier_calls(self, program: Program, case: Case, finding: Finding) -> Finding:
        """Make the wrong call again in a process of its own, to see whether state leaked."""
        singles = self.single_calls(case)
        answers = calls.lines_of(case.answer or "")
        if len(singles) == 1 or finding.line == 0:
            return finding
        # A checker does not say which call was wrong, so each is a suspect.
        for index in [finding.line] if finding.line else range(len(singles)):
            answer = answers[index] + "\n" if index < len(answers) else None
            alone = Case(case.name, singles[index], answer)
            run = self._run(program, alone, self._limits(alone))
            if self._ending(run, alone) or self._answer(run.output, alone).verdict != Verdict.AC:
                return finding
        leak = "it is right when called alone, so state leaked from an earlier call"
        return replace(finding, message=f"{finding.message}; {leak}")

    def _evidence(self, case: Case, run: Run, finding: Finding) -> tuple[tuple[str, str], ...]:
        text, answer, output, line = case.input, case.answer, run.output, finding.line or 0
        if self.problem.method and finding.line is not None:  # show the failed call alone
            text = self.single_calls(case)[line]
            answer, output = ("".join(calls.lines_of(t or "")[line:][:1]) for t in (answer, output))
        expected = excerpt(answer, line) if answer else "whatever check in rules.py accepts"
        parts = [("input", excerpt(text)), ("expected", expected), ("got", excerpt(output, line))]
        return (*parts, ("stderr", excerpt(run.errors, -1))) if run.errors else tuple(parts)
