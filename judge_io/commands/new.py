"""`new`: start a problem."""

import json
import keyword
import re
import string
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from judge_io.commands.options import add_judge, command_line
from judge_io.judge import kind_of
from judge_io.languages import NO_LANGUAGE, PYTHON, language_of
from judge_io.lintcode.samples import examples_on_page
from judge_io.lintcode.template import read_template
from judge_io.problems.cases import Case, save_case
from judge_io.problems.judges import CLASS_JUDGE, JUDGES, JudgeProfile
from judge_io.problems.nearby import cases_near
from judge_io.problems.page import read_samples, samples_under_headings
from judge_io.problems.problem import (
    Problem,
    is_local,
    judge_named_by,
    load_problem,
    local_kits,
    problem_from,
)
from judge_io.problems.textfile import TYPED, read_exactly, read_saved
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside, short_path
from judge_io.results import JudgeError, UnreadablePage, UsageError, Verdict

SUMMARY = "start a new problem"
EXAMPLE = "uva10189 --page 10189.pdf"
SKELETONS = Path(__file__).with_name("skeletons")
A_CLASS = re.compile(rb"\bclass \w+ ?[:({]")
READS_INPUT = re.compile(rb"\binput\(\)|\bstdin\b|\b(open|read)\(0")
SELECTION = 'the text from "Sample Input" to the end of the sample\'s output, with its blank lines'


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a name for its folder, such as uva673")
    meaning = "your own start for a solution, or the code that LintCode's page starts you with"
    parser.add_argument("template", metavar="TEMPLATE", nargs="?", type=Path, help=meaning)
    meaning = "take the samples from the statement's PDF or text; - is standard input"
    parser.add_argument("--page", metavar="FILE", type=Path, help=meaning)
    add_judge(parser, "the one that ID starts with")
    parser.add_argument("--method", metavar="NAME", help="call Solution.NAME")


def skeleton(name: str, **values: object) -> bytes:
    text = (SKELETONS / f"{name}.txt").read_text(encoding="utf-8")
    return string.Template(text).substitute(values).encode()


def as_toml(settings: dict[str, object]) -> bytes:
    """Write settings as TOML. For strings, numbers, booleans and lists, JSON's syntax serves."""
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()
    )
    return "".join(lines).encode()


def is_own_template(path: Path) -> bool:
    """Is the file a program for standard input, rather than a class from LintCode?"""
    if (language := language_of(path)) != PYTHON:
        return bool(language.compiler)
    source = read_exactly(path)
    return bool(READS_INPUT.search(source) or not A_CLASS.search(source))


def planned_files(options: Namespace, folder: Path, solution: Path) -> dict[Path, bytes]:
    """The solution, the rules and the settings that a new problem starts with."""
    judge = options.judge or judge_named_by(options.id)
    path = options.template
    language = language_of(path) if path else PYTHON  # Java is refused here, whatever the judge
    if path and not judge and (options.method or not is_own_template(path)):
        judge = CLASS_JUDGE
        print_aside(f"Taking {path} for LintCode's template, not a program for standard input.")
    settings: dict[str, object] = {"judge": judge, "method": options.method}
    if path and (judge == CLASS_JUDGE or options.method):
        template = read_template(path, options.method)
        source = template.source
        settings = {"judge": judge, **template.settings}
    elif path:
        if language == NO_LANGUAGE:
            raise UsageError(f"{path} must end in .py, .cpp or .c")
        source = read_exactly(path)
        solution = solution.with_suffix(path.suffix)
    elif options.page and judge == CLASS_JUDGE and not options.method:
        raise UsageError("give the page's code too, as TEMPLATE: it names the method to call")
    else:
        source = skeleton("method.py" if options.method else "program.py", method=options.method)
    profile = JUDGES.get(judge or "", JudgeProfile())
    url = ""
    if numbered := re.fullmatch(rf"(?i)(?:{judge})?[-_]?0*([1-9][0-9]*)([-_].*)?", options.id):
        url = profile.address.format(number=numbered[1], volume=int(numbered[1]) // 100)
    given = {key: value for key, value in settings.items() if value}
    toml = skeleton("problem.toml", id=options.id, url=url, **profile._asdict()) + as_toml(given)
    problem = problem_from(options.id, folder, given)
    kind = kind_of(problem)
    if kind.untestable:
        print_aside(f"Take care: {kind.untestable}.")
    example = kind.example_generator()
    rules = "class_rules.py" if problem.class_name else "program_rules.py"
    return {
        solution: source,
        folder / "rules.py": skeleton(rules, generate=textwrap.indent(example, "# ")),
        folder / "problem.toml": toml,
    }


def cases_to_copy(file: Path) -> list[Case]:
    """The cases beside a file: those with answers, and those that `stress` saved for this file."""
    try:
        cases = [each.read() for each in cases_near(file, needs_some=False)]
    except JudgeError as error:
        print_aside(f"No case was copied: {error}")
        return []
    saved = [case for case in cases if case.is_from_stress and case.name.startswith(file.stem)]
    return [case for case in cases if case.answer and not case.is_from_stress] + saved


def write_if_absent(path: Path, data: bytes) -> bool:
    if path.exists():
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
    return True


def fill_in(folder: Path, name: str, sample: tuple[str, str]) -> bool:
    """Write a sample, unless one of its two files holds something else already."""
    files = {folder / f"{name}.in": sample[0].encode(), folder / f"{name}.out": sample[1].encode()}
    unwritten = [path for path in files if not path.exists() or not read_saved(path)]
    if any(read_saved(path) != files[path] for path in files.keys() - unwritten):
        return False
    for path in unwritten:
        path.write_bytes(files[path])
    return True


def samples_on(page: Path, problem: Problem) -> dict[str, tuple[str, str]]:
    """The page's samples, by the names that their cases get."""
    wanted = "the page's text" if problem.class_name else SELECTION
    if page == TYPED and sys.stdin and sys.stdin.isatty():
        print_aside(f"Paste {wanted}, then press Ctrl-D on a new line.")
    examples = partial(examples_on_page, warn=print_aside)
    try:
        samples = read_samples(page, examples if problem.class_name else samples_under_headings)
    except UnreadablePage as cause:
        where = short_path(problem.cases_folder / "sample.in")
        raise UsageError(
            f"no sample was taken from {'the page' if page == TYPED else page}: {cause}."
            f" Use `--page -` to paste {wanted}, or fill in {where} and sample.out"
        ) from None
    first, *others = samples
    return {"sample": first} | {f"sample-{number}": each for number, each in enumerate(others, 2)}


def add_cases(folder: Path, copies: list[Case], samples: dict[str, tuple[str, str]]) -> None:
    """Store the cases and the samples. Print the names of the new files, and each sample."""
    folder.mkdir(exist_ok=True)
    before = set(folder.iterdir())
    for case in copies:
        save_case(case._replace(name=case.name.replace("/", "-")), folder)
    is_written = {name: fill_in(folder, name, sample) for name, sample in samples.items()}
    notices.print_files(dict.fromkeys(sorted(set(folder.iterdir()) - before), True))
    for name, sample in samples.items():
        notices.print_sample(name, sample, is_written[name])


def main(options: Namespace) -> Verdict:
    if not re.fullmatch(r"\w[\w-]{0,99}", options.id):
        raise UsageError(f"{options.id!r} cannot be an ID: use letters, digits, _ and -")
    method = options.method
    if method is not None and (not method.isidentifier() or keyword.iskeyword(method)):
        raise UsageError(f"{method!r} cannot be the name of a method")
    root = next(filter(is_local, local_kits()), Path.cwd())
    folder = root / "fixtures" / options.id
    if options.page and options.page != TYPED and not options.page.exists():
        raise UsageError(f"no file {options.page}")
    cases = folder / "cases"
    copies = []
    if not (folder / "problem.toml").exists():
        files = planned_files(options, folder, root / "solutions" / f"{options.id}.py")
        if options.template and not options.page:
            copies = cases_to_copy(options.template)
        if not copies:
            files |= {cases / "sample.in": b"", cases / "sample.out": b""}
        notices.print_files({path: write_if_absent(path, data) for path, data in files.items()})
    elif not options.page:
        raise UsageError(f"{folder / 'problem.toml'} exists already; nothing was changed")
    reference = root / "solutions" / "reference" / f"{options.id}.py"
    reference.parent.mkdir(parents=True, exist_ok=True)
    problem = load_problem(folder)
    add_cases(cases, copies, samples_on(options.page, problem) if options.page else {})
    if options.template:
        print_aside(f"The submission is now {short_path(problem.submission)}: edit that file.")
    first_step = "Look over the cases" if copies else "Fill in sample.in and sample.out"
    if options.page:
        first_step = "Compare that with the page"
    command = command_line(["watch", options.id], Namespace())
    notices.print_next_steps(first_step, reference, command)
    return Verdict.AC
