"""The script is for Python 3.14. Here a compiler flag defers annotations as that Python does."""

import __future__

import ast

import pytest

from judge_io.programs.eager_annotations import evaluate_annotations


def run_deferred(source):
    tree = ast.parse(source)
    evaluate_annotations(tree)
    exec(compile(tree, "a.py", "exec", __future__.annotations.compiler_flag), {})


@pytest.mark.parametrize("define", ["def", "async def"])
@pytest.mark.parametrize(
    "source",
    [
        "{} f(a: Missing): pass",
        "{} f(*, a: Missing): pass",
        "{} f() -> Missing: pass",
        "class A:\n {} f(self, *rest: Missing): pass",
        "{} f(): pass\nx: Missing = 1",
    ],
)
def test_a_bad_annotation_raises(define, source):
    with pytest.raises(NameError, match="Missing"):
        run_deferred(source.format(define))


@pytest.mark.parametrize(
    "source",
    [
        "def f():\n x: Missing = 1\nf()",
        "async def f():\n x: Missing = 1\nimport asyncio\nasyncio.run(f())",
        "from __future__ import annotations\nasync def f(a: Missing): pass",
    ],
)
def test_an_annotation_that_no_python_evaluates_raises_nothing(source):
    run_deferred(source)
