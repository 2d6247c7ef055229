"""`new`: start a problem."""

import json
import keyword
import re
import string
import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge_io.commands.options import add_judge, command_line
from judge_io.judge import kind_of
from judge_io.lintcode.template import read_template
from judge_io.problems.judges import CLASS_JUDGE, JUDGES, JudgeProfile
from judge_io.problems.problem import is_local, local_kits, problem_from
from judge_io.reporting import notices
from judge_io.reporting.terminal import print_aside
from judge_io.results import UsageError, Verdict

SUMMARY = "start a new problem"
EXAMPLE = "lintcode35 template.py"
SKELETONS = Path(__file__).with_name("skeletons")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a name for its folder, such as uva673")
    parser.add_argument(
        "template",
        metavar="TEMPLATE",
        nargs="?",
        type=Path,
        help="the code that LintCode's page starts you with",
    )
    add_judge(parser, "the one that ID starts with")
    parser.add_argument("--method", metavar="NAME", help="call Solution.NAME")


def skeleton(name: str, **values: object) -> bytes:
    text = (SKELETONS / f"{name}.txt").read_text(encoding="utf-8")
    return string.Template(text).substitute(values).encode()


def as_toml(settings: dict[str, object]) -> bytes:
    """Write the settings that have a value. For such values, JSON is also TOML."""
    pairs = (
        (key, json.dumps(value, ensure_ascii=False)) for key, value in settings.items() if value
    )
    return "".join(f"{key} = {value}\n" for key, value in pairs).encode()


def planned_files(options: Namespace, folder: Path, solution: Path) -> dict[Path, bytes]:
    by_name = next((name for name in JUDGES if options.id.lower().startswith(name)), None)
    judge = options.judge or by_name or (CLASS_JUDGE if options.template else None)
    settings: dict[str, object] = {"judge": judge, "method": options.method}
    if options.template:
        template = read_template(options.template, options.method)
        source, settings = template.source, {"judge": judge, **template.settings}
    else:
        source = skeleton("method.py" if options.method else "program.py", method=options.method)
    defaults = JUDGES.get(judge or "", JudgeProfile())._asdict()
    toml = skeleton("problem.toml", id=options.id, **defaults) + as_toml(settings)
    given = {key: value for key, value in settings.items() if value}
    kind = kind_of(problem_from(options.id, folder, given))
    if kind.blind_spot:
        print_aside(f"Take care: {kind.blind_spot}.")
    example = kind.example_generator()
    return {
        folder / "cases" / "sample.in": b"",
        folder / "cases" / "sample.out": b"",
        solution: source,
        folder / "rules.py": skeleton("rules.py", generate=textwrap.indent(example, "# ")),
        folder / "problem.toml": toml,
    }


def write_if_absent(path: Path, data: bytes) -> bool:
    if path.exists():
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
    return True


def main(options: Namespace) -> Verdict:
    if not re.fullmatch(r"\w[\w-]{0,99}", options.id):
        raise UsageError(f"{options.id!r} cannot be an ID: use letters, digits, _ and -")
    method = options.method
    if method is not None and (not method.isidentifier() or keyword.iskeyword(method)):
        raise UsageError(f"{method!r} cannot be the name of a method")
    root = next(filter(is_local, local_kits()), Path.cwd())
    folder = root / "fixtures" / options.id
    if (folder / "problem.toml").exists():
        raise UsageError(f"{folder / 'problem.toml'} exists already; nothing was changed")
    files = planned_files(options, folder, root / "solutions" / f"{options.id}.py")
    written = {path: write_if_absent(path, data) for path, data in files.items()}
    reference = root / "solutions" / "reference" / f"{options.id}.py"
    reference.parent.mkdir(exist_ok=True)
    notices.print_new_problem(written, reference, command_line(["run", options.id], Namespace()))
    return Verdict.AC
