"""What a judge would refuse in a Python source before it runs."""

import ast
import importlib.util
import re
import sys
import warnings
from collections.abc import Collection, Iterable, Iterator

from judge_io.problems.judges import minor_version
from judge_io.programs.python_crashes import modules_since_removed
from judge_io.results import CompileError

MAX_COMPLAINTS = 5
# Asked for a grammar older than this, some Pythons refuse `with (a):`, which was always legal. So
# python_features.py finds the syntax that was added up to this version.
OLDEST_GRAMMAR = (3, 9)
# vermin's words for the features that fail only when they are reached, unlike new syntax.
AT_RUN_TIME = re.compile(r"'|builtin generic|dict union|a union of types|modular inverse")
Complaint = tuple[int, str]  # a line, and what is wrong there
# Words by which a program asks what its Python has.
PROBES = {
    "hasattr",
    "getattr",
    "find_spec",
    "version_info",
    "hexversion",
    "version",
    "python_version",
    "python_version_tuple",
    "TYPE_CHECKING",
}
MISSING_ERRORS = {"ImportError", "ModuleNotFoundError", "AttributeError", "NameError", "TypeError"}
ANY_ERROR = {"Exception", "BaseException"}
READING = {"input", "stdin", "readline", "read"}
EXITING = {"exit", "quit", "_exit"}
LEAVING = (ast.Return, ast.Raise, ast.Continue, ast.Break)


def words_in(tree: ast.AST) -> set[str]:
    """The names and attributes that the code mentions."""
    return {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}


def is_optional(statement: ast.stmt) -> bool:
    """Is the statement an import, or a setting such as sys.set_int_max_str_digits(0)?"""
    match statement:
        case ast.Import() | ast.ImportFrom():
            return True
        case ast.Expr() if ast.unparse(statement).startswith("sys."):
            return sum(isinstance(node, ast.Call) for node in ast.walk(statement)) == 1
    return False


def gives_up(statement: ast.stmt) -> bool:
    """Does the statement leave a loop, a function or the program, with no result?"""
    if isinstance(statement, ast.Return):
        return statement.value is None
    return isinstance(statement, LEAVING) or bool(words_in(statement) & EXITING)


def is_fallback(body: list[ast.stmt], caught: set[str], handler: list[ast.stmt]) -> bool:
    """Does the program still do its job if `body` fails because Python lacks something?

    `caught` has the names of the exceptions that `handler` handles. UVa's usual
    `try: ... except: break` is no fallback: it waits for the end of the input.
    """
    if handler and gives_up(handler[0]):
        return False
    if caught & MISSING_ERRORS:
        return True
    if not caught & ANY_ERROR:
        return False
    has_other_way = not all(isinstance(statement, ast.Pass) for statement in handler)
    reads_input = any(words_in(statement) & READING for statement in body)
    return all(map(is_optional, body)) or (has_other_way and not reads_input)


class Guards:
    """Where a source allows for something to be missing, by `try`, `hasattr` or the version."""

    def __init__(self, tree: ast.AST) -> None:
        self.lines: set[int] = set()
        self.names: set[str] = set()  # those imported under a guard, or given to hasattr
        self._probes = set(PROBES)
        nodes = list(ast.walk(tree))
        for node in nodes:
            match node:
                case ast.Assign(targets=[ast.Name(id=flag)]) if words_in(node.value) & PROBES:
                    self._probes.add(flag)
                case ast.Call(func=ast.Name(id="hasattr"), args=[_, ast.Constant(value=str(name))]):
                    self.names.add(name)
        for node in nodes:
            for part in self._guarded_by(node):
                self.lines.update(range(part.lineno, (part.end_lineno or part.lineno) + 1))
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom) and node.lineno in self.lines:
                self.names.update(alias.name for alias in node.names)

    def _is_probe(self, test: ast.expr) -> bool:
        """Does a condition ask what this Python has? `if False` guards its block too."""
        is_never = isinstance(test, ast.Constant) and not test.value
        return is_never or bool(words_in(test) & self._probes)

    def _guarded_by(self, node: ast.AST) -> Iterable[ast.stmt | ast.expr]:
        match node:
            case ast.Try(body=body, handlers=handlers):
                for each in handlers:
                    caught = words_in(each.type) if each.type else ANY_ERROR
                    if is_fallback(body, caught, each.body):
                        yield node
            case ast.With(items=[item], body=body) if is_fallback(body, words_in(item), []):
                yield node  # contextlib.suppress
            case ast.If(test=test) | ast.IfExp(test=test) | ast.BoolOp(values=[test, *_]):
                if self._is_probe(test):
                    yield node
        # What follows `if sys.version_info < (3, 8): return` is guarded too.
        block = getattr(node, "body", None)
        if isinstance(block, list):
            for at, statement in enumerate(block, 1):
                match statement:
                    case ast.If(test, [*_, last]) if isinstance(last, LEAVING):
                        if self._is_probe(test):
                            yield from block[at:]


def foreign_imports(tree: ast.Module, modules: Collection[str]) -> Iterator[Complaint]:
    """Top-level imports from outside the standard library and `modules`.

    An import within a block may never be reached, so it is left for the run to refuse.
    """
    for node in tree.body:
        match node:
            case ast.Import(aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module, level=level):
                names = ["." * level + (module or "")]
            case _:
                continue
        for name in names:
            if name.partition(".")[0] not in sys.stdlib_module_names and name not in modules:
                yield node.lineno, f"{name} is not in the standard library"


def too_new(tree: ast.Module, text: str, judges_python: str) -> Iterator[Complaint]:
    """What the judge's Python lacks, unless the source has a fallback for it."""
    from judge_io.programs.python_features import features_needed  # vermin is slow to import

    guards = Guards(tree)
    for line, feature, needed in features_needed(tree, text):
        # 'functools.cache' may be imported under a guard, and then used anywhere.
        name = re.match(r"'(?:\w+\.)*(\w+)'", feature)
        is_guarded = line in guards.lines or (name and name[1] in guards.names)
        if is_guarded and AT_RUN_TIME.match(feature):
            continue
        if minor_version(needed) > minor_version(judges_python):
            yield line, f"{feature} needs Python {needed}, and the judge has {judges_python}"


def check_python(
    source: bytes, name: str, judges_python: str | None, modules: Collection[str] = ()
) -> None:
    """Raise CompileError, with the lines, if that version of Python could not run the source."""
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, name, "exec", dont_inherit=True)
            text = importlib.util.decode_source(source)
            grammar = max(minor_version(judges_python), OLDEST_GRAMMAR) if judges_python else None
            tree = ast.parse(text, feature_version=grammar)
            complaints: set[Complaint] = set()
            if judges_python:
                # A module that only the local Python lacks is no CE. The crash is explained later.
                modules = [*modules, *modules_since_removed(judges_python)]
                complaints.update(too_new(tree, text, judges_python))
            complaints.update(foreign_imports(tree, modules))
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            cause = getattr(error, "msg", error)
            raise CompileError(f"{name}, line {line}: {type(error).__name__}: {cause}") from None
        except (RecursionError, MemoryError):
            raise CompileError(f"{name} is nested too deeply to check") from None
    if complaints:
        first = sorted(complaints)[:MAX_COMPLAINTS]
        raise CompileError("\n".join(f"{name}, line {line}: {what}" for line, what in first))
