"""What differs between online judges. docs/judges.md has the evidence for each value."""

from collections.abc import Mapping
from typing import NamedTuple


class JudgeProfile(NamedTuple):
    """How one judge behaves. The defaults are for a problem that names no judge."""

    # Defaults for the keys of problem.toml that have the same names.
    time_limit: float = 1
    memory_limit: float = 256
    python: str | None = None
    language: str = "Python 3"
    address: str = ""  # a problem's URL, from its {number} and its {volume}, which is number // 100
    form: str = ""  # where to submit, if that is not on the problem's own page
    python_unknown: bool = False  # so the judge's Python may be older than the local one
    # By language: its name on the judge's form, and the compiler's flags beyond the usual ones.
    compiled_languages: Mapping[str, str] = {}
    flags: Mapping[str, tuple[str, ...]] = {}
    exact_layout: bool = False
    # For class problems.
    float_tolerance: float | None = None
    modules_in_scope: tuple[str, ...] = ()
    snake_or_camel_case: bool = False


CLASS_JUDGE = "lintcode"  # the judge whose templates the harness can read
PYTHON_ONLY = "LintCode in any language but Python is not supported"
JUDGES = {
    "uva": JudgeProfile(
        address="https://onlinejudge.org/external/{volume}/{number}.pdf",
        form="https://onlinejudge.org/index.php?option=com_onlinejudge&Itemid=25",
        time_limit=3,
        python="3.6",
        language="PYTH3 3.5.1",
        compiled_languages={"C++": "C++11 5.3.0", "C": "ANSI C 5.3.0"},
        flags={"C++": ("-std=c++11",), "C": ("-ansi",)},
        exact_layout=True,
    ),
    "lintcode": JudgeProfile(
        address="https://www.lintcode.com/problem/{number}/",
        language="Python3",
        python_unknown=True,
        float_tolerance=1e-5,
        modules_in_scope=("collections", "math", "sys"),
        snake_or_camel_case=True,
    ),
}


def minor_version(version: str) -> tuple[int, int]:
    major, minor, *_ = version.split(".")
    return int(major), int(minor)
