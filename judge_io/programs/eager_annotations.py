"""A script that compiles a source so that its annotations are evaluated, as before Python 3.14.

The script runs on the solution's own Python, and writes a .pyc file to run in the source's place.
"""

import ast
import importlib.util
import marshal
import sys
from pathlib import Path


def evaluation_of(annotations: list[ast.expr | None], place: ast.stmt) -> ast.stmt:
    values = ast.Tuple([each for each in annotations if each], ast.Load())
    return ast.copy_location(ast.Expr(values), place)


class EvaluateAnnotations(ast.NodeTransformer):
    def __init__(self, is_in_function: bool = False) -> None:
        self.is_in_function = is_in_function  # a local variable's annotation is never evaluated

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return EvaluateAnnotations().generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.AST]:
        parameters = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        annotations = [*(each.annotation for each in parameters), node.returns]
        if getattr(node, "type_params", None):  # the T of `def f[T]` is not in scope outside
            annotations = []
        EvaluateAnnotations(is_in_function=True).generic_visit(node)
        return [evaluation_of(annotations, node), node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node] if self.is_in_function else [node, evaluation_of([node.annotation], node)]


def evaluate_annotations(tree: ast.Module) -> None:
    """Add a statement for each annotation that a Python before 3.14 evaluates."""
    imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    if not any(alias.name == "annotations" for node in imports for alias in node.names):
        ast.fix_missing_locations(EvaluateAnnotations().visit(tree))


def main(source_path: str, compiled_path: str) -> None:
    tree = ast.parse(Path(source_path).read_bytes(), source_path)
    evaluate_annotations(tree)
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    Path(compiled_path).write_bytes(header + marshal.dumps(compile(tree, source_path, "exec")))


if __name__ == "__main__":
    main(*sys.argv[1:])
