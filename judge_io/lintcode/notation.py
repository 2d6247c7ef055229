"""Reading the notation of LintCode's pages, by recursive descent. It evaluates nothing.

It gives forms, which are syntax with no meaning yet: JSON's values, a Word, a Chain, Parens or
Braces. types.py turns a form into a value.

entries := entry, separated by a comma, a semicolon, "and" or a line break
entry   := [name ("=" | ":" | "is")] value  |  name "(" entries ")"
value   := scalar {"->" scalar}  |  "[" values "]"  |  "(" values ")"  |  braces
braces  := "{" string ":" value, ... "}"  |  "{" row {"#" row} "}"
row     := (scalar | "#"), ...
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from judge_io.text import clip

MAX_NESTING = 100
STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|\u201c[^\u201d\n"]*+\u201d"""
TOKEN = re.compile(
    rf"""(?:[^\S\n]|[`\u200b])*+(?:
        (?P<number>[-+\u2212]?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?+(?:[eE][-+]?[0-9]++)?+(?!\w))
        | (?P<string>{STRING}) | (?P<word>\w++) | (?P<mark>->|[\s\S]) | (?P<end>\Z))""",
    re.VERBOSE,
)
CALL = re.compile(r"([A-Za-z_]\w*+)[ \t]*+\(")
OTHER_ANSWER = re.compile(r"\(?[ \t]*+or\b")
# A name is one word or two.
NAME = re.compile(r"([^\W\d]\w*+(?:-\w++)*+(?: \w++)??)`?[ \t]*+(?:[=:\uff1a]|\bis\b)")
LONE_WORD = re.compile(r"\w++`?[ \t]*+(?:[,;\uff0c\uff1b\])}]|and\b|->|$)", re.MULTILINE)
# A long tree or linked list of whole numbers is read at once, many times faster than by tokens.
WHOLE = r"-?(?:0|[1-9][0-9]*+)"
FLAT = re.compile(rf"\{{{WHOLE}(?:,(?:#|{WHOLE}))*+\}}|(?:{WHOLE}->)++null$", re.MULTILINE)
FULL_STOP = re.compile(r"[.\u3002]\s*+\Z")
CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
FULL_WIDTH = {"\uff0c": ",", "\uff1a": ":", "\uff1b": ";"}
SEPARATORS = (",", ";", "\n", "and")
A_VALUE = 'a value, such as 3, "text", true, [1,2], 1->2->null or {1,#,2}'
CYCLE = "a linked list with a cycle is not supported"
GAP = object()  # a # that stands for a missing node
Item = TypeVar("Item")


class NotationError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class Word:
    text: str  # it has no quotes


@dataclass(frozen=True)
class Chain:
    items: list[Any]  # 1->2->null, less the null


@dataclass(frozen=True)
class Parens:
    items: list[Any]


@dataclass(frozen=True)
class Braces:
    rows: list[list[Any]]  # a # divides two rows or, between commas, stands for None


class Entry(NamedTuple):
    """One value of a sample, with the name that it is given, or else one call."""

    line: int
    last_line: int
    name: str | None
    form: Any = None
    text: str = ""  # how the form is written
    arguments: "list[Entry] | None" = None  # for a call


class Parser:
    def __init__(self, text: str, first_line: int = 1) -> None:
        self._text, self._line = text, first_line
        self._start = self._end = self._depth = 0
        self._kind = self._token = ""
        self._advance()

    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        while True:
            separated = self._skip(*SEPARATORS) or not found
            if self._kind == "end" or (found and FULL_STOP.match(self._text, self._start)):
                return found
            if found and OTHER_ANSWER.match(self._text, self._start):
                raise self._error("one answer (if several are right, write a check in rules.py)")
            found.append(entry := self._entry(may_call=True))
            if not separated and not entry.name:
                raise NotationError(entry.line, "expected a comma or a new line between two values")

    def _advance(self) -> None:
        self._line += self._token == "\n"
        match = TOKEN.match(self._text, self._end)
        assert match and match.lastgroup
        self._kind, (self._start, self._end) = match.lastgroup, match.span(match.lastgroup)
        self._token = FULL_WIDTH.get(match[self._kind], match[self._kind])

    def _skip(self, *tokens: str) -> bool:
        skipped = self._token in tokens
        while self._token in tokens:
            self._advance()
        return skipped

    def _error(self, wanted: str) -> NotationError:
        rest = self._text[self._start : self._start + 100].partition("\n")[0].strip()
        found = repr(clip(rest, 40)) if rest else "nothing more"
        return NotationError(self._line, f"expected {wanted}, and found {found}")

    def _entry(self, may_call: bool = False) -> Entry:
        line, name = self._line, None
        if may_call and (called := CALL.match(self._text, self._start)):
            self._advance()
            arguments = self._series(")", self._entry)
            return Entry(line, self._line, called[1], arguments=arguments)
        if named := NAME.match(self._text, self._start):
            name, self._end = named[1], named.end()
            self._advance()
            self._skip("\n")
        start = self._start
        form = self._value()
        return Entry(line, self._line, name, form, self._text[start : self._start].strip())

    def _series(self, closer: str, read: Callable[[], Item]) -> list[Item]:
        """What lies between the bracket at hand and `closer`, divided by commas."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise NotationError(self._line, f"brackets are nested over {MAX_NESTING} deep")
        items = []
        self._advance()
        self._skip("\n")
        while self._token != closer:
            items.append(read())
            self._skip("\n")
            if self._token not in (",", closer):
                raise self._error(f"a comma or {closer}")
            if self._token == ",":
                self._advance()
                self._skip("\n")
        self._advance()
        self._depth -= 1
        return items

    def _value(self) -> Any:
        if flat := FLAT.match(self._text, self._start):
            self._end = flat.end()
            self._advance()
            items = json.loads(f"[{flat[0].strip('{}').replace('#', 'null').replace('->', ',')}]")
            return Braces([items]) if flat[0][0] == "{" else Chain(items[:-1])
        if self._token == "[":
            items = self._series("]", lambda: self._gap_or(self._value))
            return Braces([without_gaps(items)]) if GAP in items else items
        if self._token == "(":
            return Parens(self._series(")", self._value))
        if self._token == "{":
            return self._braces()
        values = [self._scalar()]
        while self._token == "->" and values[-1] is not None:
            self._advance()
            values.append(self._scalar())
        if len(values) == 1:
            return values[0]
        return Chain(values[:-1] if values[-1] is None else values)

    def _gap_or(self, read: Callable[[], Any]) -> Any:
        if self._token != "#":
            return read()
        self._advance()
        return GAP

    def _scalar(self) -> Any:
        token = self._token
        if self._kind == "number":
            token = token.replace("\u2212", "-")
            value: Any = int(token) if token.lstrip("+-").isdigit() else float(token)
        elif self._kind == "string":
            value = self._string()
        elif token.lower() in CONSTANTS:
            value = CONSTANTS[token.lower()]
        elif self._kind == "word" and LONE_WORD.match(self._text, self._start):
            value = Word(token)
        else:
            raise self._error(f"{A_VALUE}, with no prose around it")
        self._advance()
        return value

    def _string(self) -> str:
        body = self._token[1:-1]
        if self._token[0] == "'":
            body = re.sub(r"""\\.|\"""", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), body)
        try:
            return str(json.loads(f'"{body}"', strict=False))
        except ValueError:
            raise self._error("a string with each backslash doubled") from None

    def _braces(self) -> Any:
        """A dictionary, a tree, or a graph, in which a # takes the place of a comma."""
        line, fields = self._line, {}
        rows: list[list[Any]] = [[]]

        def read() -> None:
            value = self._gap_or(self._scalar)
            if self._token == ":" and isinstance(value, str):
                self._advance()
                self._skip("\n")
                fields[value] = self._value()
                return
            rows[-1].append(value)
            while self._token == "#" and value is not GAP:
                self._advance()
                rows.append([self._scalar()])

        self._series("}", read)
        if not rows[0]:
            return fields
        if fields:
            raise NotationError(line, "expected a tree such as {1,#,2} or a graph such as {1,2#2}")
        return Braces([without_gaps(row) for row in rows])


def without_gaps(items: list[Any]) -> list[Any]:
    return [None if item is GAP else item for item in items]
