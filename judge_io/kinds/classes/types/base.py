"""What every type does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from typing import Any, ClassVar, NamedTuple

from judge_io.checking.leeway import is_near, unpaired
from judge_io.kinds.classes.notation import A_VALUE, Braces, Chain, Parens, Word
from judge_io.kinds.classes.types.values import Shaped, is_number, sort_key
from judge_io.problems.problem import DEEP


class Misfit(Exception):
    """A form cannot mean a value of the type. The text says what could."""


class Context(NamedTuple):
    helpers: "Sequence[Type]"  # the classes that the template describes
    is_argument: bool


class Leeway(NamedTuple):
    tolerance: float | None = None  # the problem's own
    float_tolerance: float | None = None  # the judge's
    any_order: bool | str = False  # or DEEP

    @property
    def within(self) -> "Leeway":
        """For the items of a list."""
        return self._replace(any_order=False) if self.any_order is True else self

    @property
    def in_order(self) -> "Leeway":
        """For the items of a shape."""
        return self._replace(any_order=False)


@dataclass(frozen=True)
class Type:
    """By itself, one whose values are JSON's. It stands for the items of its lists too."""

    name: str = ""
    own_forms: ClassVar[frozenset[type]] = frozenset({int, float, str, bool})  # need no reading

    @property
    def member(self) -> "Type":
        return self

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, list):
            return self.read_each(form, context)
        if isinstance(form, dict):
            return {key: self.read(item, context) for key, item in form.items()}
        if isinstance(form, Parens):
            return self.read_each(form.items, context)
        if isinstance(form, Chain | Braces):
            raise Misfit(f"a value of the type {self.name}")
        if isinstance(form, Word):
            raise Misfit(f'{A_VALUE}: a word needs quotes, as in "{form.text}"')
        return form

    def read_each(self, forms: list[Any], context: Context) -> list[Any]:
        if self.own_forms.issuperset(map(type, forms)):  # spare a long list a call for each
            return forms
        return [self.read(form, context) for form in forms]

    def returned(self, result: Any) -> Any:
        """What a method's result stands for."""
        return result

    def same(self, got: Any, due: Any, leeway: Leeway) -> bool:
        if isinstance(due, Shaped):
            return due.type.matches(got, due.items, leeway.in_order)
        if isinstance(got, Shaped):
            return got.type.passes_for_plain(got.items, due, leeway.in_order)
        if is_number(got) and is_number(due):
            return self.same_number(got, due, leeway)
        if isinstance(got, list) and isinstance(due, list):
            return len(got) == len(due) and self._same_items(got, due, leeway)
        if isinstance(got, dict) and isinstance(due, dict):
            same_values = (self.same(got[key], due[key], leeway.within) for key in due)
            return got.keys() == due.keys() and all(same_values)
        return type(got) is type(due) and got == due

    def same_number(self, got: float, due: float, leeway: Leeway) -> bool:
        """The judge's own leeway needs a float in the answer's text or in the type."""
        tolerance = leeway.float_tolerance if leeway.tolerance is None else leeway.tolerance
        if tolerance is None or type(got) is type(due) is int:
            return type(got) is type(due) and repr(got) == repr(due)
        if leeway.tolerance is None and type(due) is int:
            return self.is_float_for(got, due, tolerance)
        return is_near(got, due, tolerance) or (got != got and due != due)  # both are NaN

    def is_float_for(self, got: float, due: float, tolerance: float) -> bool:
        """Will this float do, where the answer is written as whole?"""
        return got == due

    def odd_items(
        self, got: list[Any], due: list[Any], leeway: Leeway
    ) -> tuple[list[Any], list[Any]]:
        """In any order, those that are extra and those that are missing."""
        key = partial(sort_key, is_deep=leeway.any_order == DEEP)
        return unpaired(got, due, key, partial(self.member.same, leeway=leeway.within))

    def _same_items(self, got: list[Any], due: list[Any], leeway: Leeway) -> bool:
        if leeway.any_order:
            return not any(self.odd_items(got, due, leeway))
        return all(map(self.member.same, got, due, repeat(leeway)))
