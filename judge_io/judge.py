"""Judging a file on a case: parse, validate, run, check. Commands and pytest all come here."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from judge_io.checking.checkers import Checker, checker_for
from judge_io.encoding import as_text
from judge_io.errors import CompileError, JudgeError, UnreadableToRules, UsageError
from judge_io.excerpts import excerpt
from judge_io.kinds.choosing import kind_of
from judge_io.problems.cases import Case, CaseFile
from judge_io.problems.problem import Problem
from judge_io.problems.rules import Rules
from judge_io.programs.interpreter import OWN, Interpreter
from judge_io.programs.preparing import Preparer
from judge_io.programs.python_removals import local_cause
from judge_io.results import ANY_RIGHT_OUTPUT, CaseResult, Finding, Subject, Verdict
from judge_io.running.limits import OUTPUT_ALLOWANCE, Limits, Run
from judge_io.running.runnable import Program
from judge_io.running.runner import Runner
from judge_io.trial import SecondChance, Trial

REFERENCE_SLACK = 10  # the reference may be slow, so long as it is right
REFERENCE_MEMORY_MB = 2048


class Attempt(NamedTuple):
    trial: Trial
    finding: Finding | None
    run: Run | None = None  # None if the solution never ran


class Judge:
    """The judge of one problem. Use it in a `with`, which ends its processes and files."""

    def __init__(self, problem: Problem, python: Interpreter = OWN) -> None:
        self.problem, self.python = problem, python
        self.kind = kind_of(problem)
        self.rules = Rules(problem.rules_file)
        self.runner = Runner()
        self._programs: dict[Path, Program] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.rules.close()
        finally:
            self.runner.close()

    def twin(self) -> "Judge":
        """A judge for another thread. It runs the programs compiled so far, so close it first."""
        twin = Judge(self.problem, self.python)
        twin._programs.update(self._programs)
        return twin

    @cached_property
    def checker(self) -> Checker:
        return checker_for(self.rules, self.kind.layout_fault)

    def subject(self, file: Path) -> Subject:
        return Subject(self.problem.id, file, self.python.version)

    def program(self, file: Path) -> Program:
        """The file, checked and compiled once. Raises CompileError if the judge would refuse it."""
        if file not in self._programs:
            preparer = Preparer(self.problem, self.python, self.runner)
            self._programs[file] = self.kind.program(file, preparer)
        return self._programs[file]

    def reference_for(self, file: Path) -> Path | None:
        return next((other for other in self.problem.references if not other.samefile(file)), None)

    def limits(self, size: int = 0) -> Limits:
        problem = self.problem
        return Limits(problem.time_limit, problem.memory_limit, OUTPUT_ALLOWANCE + 2 * size)

    def reference_limits(self, size: int = 0) -> Limits:
        cpu, memory, output = self.limits(size)
        return Limits(
            cpu * REFERENCE_SLACK, max(memory, REFERENCE_MEMORY_MB), output * REFERENCE_SLACK
        )

    def judge(self, file: Path, case: Case | CaseFile) -> CaseResult:
        return self.examine(file, case)[0]

    def examine(self, file: Path, case: Case | CaseFile) -> tuple[CaseResult, Attempt | None]:
        try:
            self.program(file)
            attempt = self._attempt(file, case.read() if isinstance(case, CaseFile) else case)
            return self._result(file, attempt), attempt
        except CompileError as error:
            return CaseResult(file.name, Verdict.CE, str(error)), None
        except JudgeError as error:
            return CaseResult(case.name, Verdict.JE, str(error)), None
        except RecursionError:
            return CaseResult(case.name, Verdict.JE, "a value is nested too deeply to judge"), None

    def _parse(self, case: Case) -> Trial:
        # `new` leaves an answer file of no bytes, for the user to fill in.
        unfilled = case.answer == b"" and self.problem.folder and not case.is_from_stress
        needs_answer = self.checker.needs_answer
        trial: Trial = self.kind.parse(
            case._replace(answer=None) if unfilled else case, needs_answer
        )
        if unfilled and needs_answer and trial.answer is None:
            raise JudgeError(
                f"the answer to {case.name} is empty: paste it into {case.where_answer}"
                " (one blank line, if it really is empty)"
            )
        return trial

    def _attempt(self, file: Path, case: Case) -> Attempt:
        trial = self._parse(case)
        try:
            complaint = self.rules.has("validate") and self.rules.call("validate", trial.case.input)
            if complaint:
                raise JudgeError(f"{case.name} is not a legal input: {as_text(complaint)}")
            trial = self.with_answer(trial, file)
            run = self._run(file, trial, self.limits(self._size(trial)))
            return Attempt(trial, trial.failure(run) or self._check(trial, run.output, file), run)
        except JudgeError as error:
            return Attempt(trial, Finding(Verdict.JE, str(error)))

    def _size(self, trial: Trial) -> int:
        return len(trial.stdin) + self.kind.output_growth * len(trial.answer or b"")

    def _run(self, file: Path, trial: Trial, limits: Limits) -> Run:
        program = self.program(file)
        run = self.runner.run(program.command, trial.stdin, limits)
        return run._replace(errors=program.without_folder(run.errors)) if run.errors else run

    def with_answer(self, trial: Trial, file: Path) -> Trial:
        """From the reference, if the case has none and the checker would read one."""
        if trial.answer is None and self.checker.reads_answer:
            return self._ask_reference(trial, file)
        return trial

    def _ask_reference(self, trial: Trial, file: Path) -> Trial:
        reference, name = self.reference_for(file), trial.case.name
        if not reference:
            if not self.checker.needs_answer:
                return trial
            raise JudgeError(
                f"nothing to compare with: {name} has no answer file, rules.py has no check,"
                f" and there is no other solution in solutions/reference/{self.problem.id}.py"
            )
        try:
            run = self._run(reference, trial, self.reference_limits(self._size(trial)))
            failure = trial.failure(run)
        except (CompileError, UsageError) as error:
            raise JudgeError(f"the reference {reference} cannot run: {error}") from None
        if failure:
            cause = f"{failure.message}\n{excerpt(run.errors, -1)}".rstrip()
            raise JudgeError(f"the reference {reference} failed on {name}: {cause}")
        return trial.answered_by(run.output)

    def _check(self, trial: Trial, output: bytes, file: Path) -> Finding | None:
        try:
            finding = self.checker.check(trial, output)
        except UnreadableToRules as error:  # the output's fault, if a right one can be read
            answer = trial.answer
            if answer is None:
                answer = self._ask_reference(trial, file).answer
            if answer is None or self.rules.call("check", trial.case.input, answer, answer):
                raise
            return Finding(Verdict.WA, f"the output cannot be read, though the answer can: {error}")
        if finding and finding.line is None:
            return finding._replace(line=self.checker.first_wrong(self.kind.parts(trial, output)))
        return finding

    def _second_chances(self, file: Path, trial: Trial, finding: Finding) -> Iterator[SecondChance]:
        yield from self.kind.second_chances(trial, finding)
        case, reference = trial.case, self.reference_for(file)
        is_wrong = (
            finding.verdict in (Verdict.WA, Verdict.PE) and case.file and case.file.answer_path
        )
        if is_wrong and case.is_from_stress and reference and self.checker.reads_answer:
            why = f"{case.where_answer} was saved from the reference, which now agrees with you"
            yield SecondChance(
                case._replace(answer=None), f"{why}: delete that file, as it is out of date"
            )

    def _result(self, file: Path, attempt: Attempt) -> CaseResult:
        trial, finding, run = attempt
        name, usage = trial.case.name, run and run.usage
        if not finding:
            is_thin = bool(usage and usage.cpu_seconds > self.problem.time_limit / 2)
            return CaseResult(name, Verdict.AC, "", usage, is_thin)
        chances = self._second_chances(file, trial, finding)
        passed = next(
            (each for each in chances if not self._attempt(file, each.case).finding), None
        )
        why = passed.meaning if passed else None
        if passed and passed.verdict:
            finding = finding._replace(verdict=passed.verdict)
        if run and finding.verdict is Verdict.RE:
            texts = as_text(run.errors), as_text(self.program(file).source)
            why = local_cause(*texts, self.python.version, self.problem.python) or why
        message = f"{finding.message}; {why}" if why else finding.message
        if not run:
            return CaseResult(name, finding.verdict, message)
        text, expected, output = self.kind.evidence(trial, run.output, finding.line)
        expected = ANY_RIGHT_OUTPUT if expected is None else expected
        evidence = [("input", text), ("expected", expected), ("got", output)]
        evidence += [("stderr", excerpt(run.errors, -1))] if run.errors else []
        crash = run.crash() if finding.verdict is Verdict.RE else ""
        return CaseResult(name, finding.verdict, message, usage, False, tuple(evidence), crash)
