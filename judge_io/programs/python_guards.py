"""Where a source allows for something to be missing: `try`, `hasattr` or a test of the version."""

import ast
from collections.abc import Iterable

PROBES = {"hasattr", "getattr", "find_spec", "version_info", "hexversion", "version"}
PROBES |= {"python_version", "python_version_tuple", "TYPE_CHECKING"}
CATCHERS = {"ImportError", "ModuleNotFoundError", "AttributeError", "NameError", "TypeError"}
CATCHERS |= {"Exception", "BaseException"}
LEAVING = (ast.Return, ast.Raise, ast.Continue, ast.Break)


def words_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}


class Guards:
    def __init__(self, tree: ast.AST) -> None:
        self.lines: set[int] = set()
        self.names: set[str] = set()  # imported under a guard, or asked about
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
        is_never = isinstance(test, ast.Constant) and not test.value
        return is_never or bool(words_in(test) & self._probes)

    def _guarded_by(self, node: ast.AST) -> Iterable[ast.stmt | ast.expr]:
        match node:
            case ast.Try(handlers=handlers):
                if any(not each.type or words_in(each.type) & CATCHERS for each in handlers):
                    yield node
            case ast.With(items=[item]) if words_in(item) & CATCHERS:  # contextlib.suppress
                yield node
            case ast.If(test=test) | ast.IfExp(test=test) | ast.BoolOp(values=[test, *_]):
                if self._is_probe(test):
                    yield node
        block = getattr(node, "body", None)
        for at, before in enumerate(block if isinstance(block, list) else [], 1):
            leaves = isinstance(before, ast.If) and isinstance(before.body[-1], LEAVING)
            if leaves and self._is_probe(before.test):
                yield from (block or [])[at:]
