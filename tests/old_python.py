"""`make judge-3.5`: judge both submissions and both references on CPython 3.5.1."""

import sys
from dataclasses import replace

from judge_io import cli
from judge_io.judge import Judge
from judge_io.problems.cases import cases_in
from judge_io.problems.problem import load_problem
from judge_io.programs.preparing import find_interpreter
from judge_io.results import UsageError
from judge_io.running.warm import run_warm
from tests.project import ROOT


def suits_a_warm_worker(problem, python, slowdown):
    """Asked directly, since `stress` would quietly do without a worker that does not run."""
    problem = replace(problem, time_limit=problem.time_limit * slowdown)
    with Judge(problem, python=find_interpreter(python)) as judge:
        trial = judge.kind.parse(cases_in(problem.cases_folder)[0].read(), needs_answer=True)
        program = judge.builds.prepare(problem.submission)
        fresh = judge.builds.runner.run(program.command, trial.stdin, judge.builds.limits()).output
        inputs, limits = [trial.stdin] * 3, judge.builds.limits()
        warm = run_warm(judge.builds.runner, program, inputs, limits, False, limits.cpu_seconds)
    agrees = [output for output, _ in warm.runs] == [fresh] * 3
    print(f"A warm worker {'agrees' if agrees else 'DISAGREES'} with a fresh run.")
    return agrees


def main(python, slowdown):
    try:
        version = find_interpreter(python).version
    except UsageError as error:
        return f"{error}. docs/judges.md says how to get 3.5.1."
    if version != "3.5.1":
        return f"{python} is Python {version}, not 3.5.1"
    statuses = []
    for name in ("lintcode1749", "uva10181"):
        problem = load_problem(ROOT / "fixtures" / name)
        options = ["--python", python, "--time-limit", str(problem.time_limit * float(slowdown))]
        statuses.append(cli.main(["run", name, *options]))
        statuses.append(cli.main(["run", name, str(problem.references[0]), *options]))
        statuses.append(not suits_a_warm_worker(problem, python, float(slowdown)))
    return max(statuses)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
