"""Finding problems: in the kits at or above the current folder, or else in the package."""

from pathlib import Path

from judge_io.errors import UsageError

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the problems inside the package; a clone has them beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def problem_folders(root: Path) -> list[Path]:
    return sorted(path.parent for path in root.glob("fixtures/*/problem.toml"))


def local_kits() -> list[Path]:
    """The folders at or above the current one that hold a problem, nearest first."""
    here = Path.cwd()
    return [root for root in (here, *here.parents) if problem_folders(root)]


def is_local(root: Path) -> bool:
    """Is this kit the user's own, so that we may write in it?"""
    return root in local_kits() and PACKAGE not in root.parents


def known_problems() -> dict[str, Path]:
    roots = [*local_kits(), BUNDLED]
    return {folder.name: folder for root in reversed(roots) for folder in problem_folders(root)}


def find_folders(name: str | None) -> list[Path]:
    """The named problem's folder or, with no name, those of every problem in the nearest kit."""
    if name is None:
        return problem_folders([*local_kits(), BUNDLED][0])
    known = known_problems()
    if name not in known:
        raise UsageError(f"no problem {name!r}; the problems are {', '.join(sorted(known))}")
    return [known[name]]
