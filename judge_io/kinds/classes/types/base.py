"""What every type does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge_io.checking.leeway import is_near, unpaired
from judge_io.kinds.classes.notation import Braces, Chain, Parens
from judge_io.kinds.classes.types.values import Shaped, is_number, sort_key


class Misfit(Exception):
    """A form cannot mean a value of the type. The text says what could."""


class Context(NamedTuple):
    helpers: "Sequence[Type]"  # the classes that the template describes
    is_argument: bool


class Leeway(NamedTuple):
    tolerance: float | None = None  # the problem's own
    float_tolerance: float | None = None  # the judge's
    any_order: bool = False

    @property
    def within(self) -> "Leeway":
        """For the items of a list."""
        return self._replace(any_order=False) if self.any_order else self


@dataclass(frozen=True)
class Type:
    """By itself, one whose values are JSON's. It stands for the items of its lists too."""

    name: str = ""

    @property
    def member(self) -> "Type":
        return self

    def read(self, form: Any, context: Context) -> Any:
        if isinstance(form, list):
            return [self.read(item, context) for item in form]
        if isinstance(form, dict):
            return {key: self.read(item, context) for key, item in form.items()}
        if isinstance(form, Parens):
            return self.read_parens(self.read(form.items, context), context)
        if isinstance(form, Chain | Braces):
            raise Misfit(f"a value of the type {self.name}")
        return form

    def read_parens(self, items: list[Any], context: Context) -> Any:
        from judge_io.kinds.classes.types.shapes import Pair

        return items if context.is_argument else Shaped(Pair(), items)

    def returned(self, result: Any) -> Any:
        """What a method's result stands for."""
        return result

    def same(self, got: Any, due: Any, leeway: Leeway) -> bool:
        if isinstance(due, Shaped):
            return due.type.matches(got, due.items, leeway.within)
        if isinstance(got, Shaped):
            return got.type.passes_for_plain(got.items, due, leeway.within)
        if is_number(got) and is_number(due):
            return self.same_number(got, due, leeway)
        if isinstance(got, list) and isinstance(due, list):
            return len(got) == len(due) and self._same_items(got, due, leeway)
        if isinstance(got, dict) and isinstance(due, dict):
            same_values = (self.same(got[key], due[key], leeway.within) for key in due)
            return got.keys() == due.keys() and all(same_values)
        return type(got) is type(due) and got == due

    def same_number(self, got: float, due: float, leeway: Leeway) -> bool:
        tolerance = leeway.float_tolerance if leeway.tolerance is None else leeway.tolerance
        if tolerance is None or type(got) is type(due) is int:
            return type(got) is type(due) and repr(got) == repr(due)
        return is_near(got, due, tolerance) or (got != got and due != due)  # both are NaN

    def _same_items(self, got: list[Any], due: list[Any], leeway: Leeway) -> bool:
        member, within = self.member, leeway.within

        def same(item: Any, wanted: Any) -> bool:
            return member.same(item, wanted, within)

        if leeway.any_order:
            return not unpaired(got, due, sort_key, same)
        return all(map(same, got, due))
