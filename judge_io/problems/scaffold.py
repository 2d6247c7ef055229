"""Starting a new problem."""

import keyword
import re
from pathlib import Path
from string import Template

from judge_io.errors import UsageError
from judge_io.problems.finding import PACKAGE, is_local, local_kits


def from_template(name: str, **values: str) -> str:
    return Template((PACKAGE / "problems/templates" / name).read_text(encoding="utf-8")).substitute(
        values
    )


def create_problem(problem_id: str, method: str | None) -> dict[Path, bool]:
    """Write the files that do not exist yet. Return each path, and whether it was written."""
    if not re.fullmatch(r"\w[\w-]{0,99}", problem_id):
        raise UsageError(f"{problem_id!r} cannot be an ID: use letters, digits, _ and -")
    if method is not None and (not method.isidentifier() or keyword.iskeyword(method)):
        raise UsageError(f"{method!r} cannot be the name of a method")
    root = next(filter(is_local, local_kits()), Path.cwd())
    folder = root / "fixtures" / problem_id
    if (folder / "problem.toml").exists():
        raise UsageError(f"{folder / 'problem.toml'} exists already; nothing was changed")
    setting = f'method = "{method}"\n' if method else ""
    solution = "method.py.txt" if method else "program.py.txt"
    files = {
        folder / "cases" / "sample.in": "",
        folder / "cases" / "sample.out": "",
        root / "solutions" / f"{problem_id}.py": from_template(solution, method=method or ""),
        folder / "rules.py": from_template("rules.py.txt"),
        folder / "problem.toml": from_template("problem.toml.txt", id=problem_id) + setting,
    }
    written = {}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        written[path] = not path.exists()
        if written[path]:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    return written
