"""The child process that loads a problem's rules.py and calls its functions."""

import dis
import itertools
import runpy
from types import FunctionType

from judge_io.running.serving import BadResult, serve
from judge_io.text import as_bytes, as_text

MAX_CANDIDATES = 500  # from one call of `shrink`, which may go on for ever. Each costs a run.


def text_returned(result: object) -> bytes:
    if not isinstance(result, str) or not result:
        raise BadResult(f"returned {result!r:.60}, not text (from check or validate, None passes)")
    return as_bytes(result)


def complaint(result: object) -> bytes | None:
    return None if result is None else text_returned(result)


class LoadedRules:
    """Each method answers a request. The harness deals in bytes, and the user's code in text."""

    def __init__(self, path: str) -> None:
        self._rules = runpy.run_path(path, run_name="rules")

    def names(self) -> list[str]:
        return [name for name, value in self._rules.items() if callable(value)]

    def reads_answer(self) -> bool:
        """Does `check` use its third argument? If not, there is no need to run a reference."""
        check = self._rules["check"]
        if not isinstance(check, FunctionType) or check.__code__.co_argcount < 3:
            return True
        name = check.__code__.co_varnames[2]
        operands = (instruction.argval for instruction in dis.get_instructions(check))
        # Since Python 3.13, one instruction may load a pair of variables.
        return any(name in (each if isinstance(each, tuple) else (each,)) for each in operands)

    def validate(self, text: bytes) -> bytes | None:
        return complaint(self._rules["validate"](as_text(text)))

    def check(self, text: bytes, output: bytes, answer: bytes | None) -> bytes | None:
        expected = None if answer is None else as_text(answer)
        return complaint(self._rules["check"](as_text(text), as_text(output), expected))

    def shrink(self, text: bytes) -> list[bytes]:
        candidates = itertools.islice(self._rules["shrink"](as_text(text)), MAX_CANDIDATES)
        return list(map(text_returned, candidates))

    def draw(self, text: bytes, output: bytes) -> bytes:
        return text_returned(self._rules["draw"](as_text(text), as_text(output)))


def main() -> None:
    serve(LoadedRules)
