"""Reading the notation of LintCode's pages, by recursive descent. Nothing is evaluated.

The parser gives forms, which are syntax with no meaning yet: JSON's values, a Word, a Chain, Parens
or Braces. types.py turns a form into a value.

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

MAX_NESTING = 100  # much deeper, and the parser would overflow Python's stack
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
    text: str  # a string that was written without quotes


@dataclass(frozen=True)
class Chain:
    items: list[Any]  # [1, 2] for 1->2->null


@dataclass(frozen=True)
class Parens:
    items: list[Any]


@dataclass(frozen=True)
class Braces:
    rows: list[list[Any]]  # [[1, None, 2]] for {1,#,2}, and [[1, 2], [2, 1]] for {1,2#2,1}


class Entry(NamedTuple):
    """One value in a sample, with its name if it has one, or else one call with its arguments."""

    line: int
    last_line: int
    name: str | None
    form: Any = None
    text: str = ""  # how the form is written
    arguments: "list[Entry] | None" = None  # for a call


class Parser:
    def __init__(self, text: str, first_line: int = 1) -> None:
        self._text = text
        self._line = first_line
        self._depth = 0  # how many brackets are open
        self._token = ""
        self._end = 0
        self._advance()

    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        while True:
            separated = self._skip(*SEPARATORS) or not found
            if self._kind == "end" or (found and self._looking_at(FULL_STOP)):
                return found
            if found and self._looking_at(OTHER_ANSWER):
                raise self._error("one answer (if several are right, write a check in rules.py)")
            entry = self._entry(may_call=True)
            found.append(entry)
            if not separated and not entry.name:
                raise NotationError(entry.line, "expected a comma or a new line between two values")

    def _advance(self) -> None:
        """Move to the next token, and set its `_kind` (a group of TOKEN), `_start` and `_end`."""
        self._line += self._token == "\n"
        match = TOKEN.match(self._text, self._end)
        assert match and match.lastgroup
        self._kind = kind = match.lastgroup
        self._start, self._end = match.span(kind)
        self._token = FULL_WIDTH.get(match[kind], match[kind])

    def _advance_past_line_breaks(self) -> None:
        self._advance()
        self._skip("\n")

    def _looking_at(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Match a pattern from the start of the current token."""
        return pattern.match(self._text, self._start)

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
        line = self._line
        name = None
        if may_call and (called := self._looking_at(CALL)):
            self._advance()
            arguments = self._series(")", self._entry)
            return Entry(line, self._line, called[1], arguments=arguments)
        if named := self._looking_at(NAME):
            name = named[1]
            self._end = named.end()
            self._advance_past_line_breaks()
        start = self._start
        form = self._value()
        return Entry(line, self._line, name, form, self._text[start : self._start].strip())

    def _series(self, closer: str, read: Callable[[], Item]) -> list[Item]:
        """Read the comma-separated items between the current token, a bracket, and `closer`."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise NotationError(self._line, f"brackets are nested over {MAX_NESTING} deep")
        items = []
        self._advance_past_line_breaks()
        while self._token != closer:
            items.append(read())
            self._skip("\n")
            if self._token == ",":
                self._advance_past_line_breaks()
            elif self._token != closer:
                raise self._error(f"a comma or {closer}")
        self._advance()
        self._depth -= 1
        return items

    def _value(self) -> Any:
        if flat := self._looking_at(FLAT):
            self._end = flat.end()
            self._advance()
            as_json = flat[0].strip("{}").replace("#", "null").replace("->", ",")
            items = json.loads(f"[{as_json}]")
            return Braces([items]) if flat[0][0] == "{" else Chain(items[:-1])
        match self._token:
            case "[":
                items = self._series("]", lambda: self._gap_or(self._value))
                return Braces([without_gaps(items)]) if GAP in items else items
            case "(":
                return Parens(self._series(")", self._value))
            case "{":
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
        elif self._kind == "word" and self._looking_at(LONE_WORD):
            value = Word(token)
        else:
            raise self._error(f"{A_VALUE}, with no prose around it")
        self._advance()
        return value

    def _string(self) -> str:
        body = self._token[1:-1]
        if self._token[0] == "'":  # escape the quotes as a string in double quotes would
            body = re.sub(r"""\\.|\"""", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), body)
        try:
            return str(json.loads(f'"{body}"', strict=False))
        except ValueError:
            raise self._error("a string with each backslash doubled") from None

    def _braces(self) -> Any:
        """A dictionary, a tree, or a graph, in which a # takes the place of a comma."""
        line = self._line
        fields = {}
        rows: list[list[Any]] = [[]]

        def read() -> None:
            value = self._gap_or(self._scalar)
            if self._token == ":" and isinstance(value, str):
                self._advance_past_line_breaks()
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
