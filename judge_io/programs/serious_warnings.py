"""Compiler warnings that almost always mean a wrong result, in GCC's words and in clang's."""

import re

from judge_io.results import Finding, Verdict
from judge_io.text import as_text, clip

# Printing a `long` with %d is serious only if the type is the user's own typedef or a container's
# item. A bare `long`, a size_t or a difference_type nearly always holds a value that fits an int.
LONG_TYPEDEF = r"([\w ]+(?<!_t)(?<!_type)|[^']*::value_type)\*?' .aka '(const |unsigned )*long"
WIDE_TYPE = r"(.*aka ')?(const |unsigned )*(long long|u?int64_t|__int128|(long )?double)"
BUT_ARGUMENT_IS = r",? but (the )?argument (\d+ )?has type '"
# A warning's pattern, and the cause that the user is told.
CAUSES = {
    rf"type '(unsigned )?int ?\*?'{BUT_ARGUMENT_IS}({WIDE_TYPE}|{LONG_TYPEDEF})"
    rf"|type '(float ?\*|double ?\*?)'{BUT_ARGUMENT_IS}(.*aka ')?(long )?double": (
        "a format that is narrower than its value"
    ),
    r"no return statement in function|control reaches end of non-void|does not return a value": (
        "a missing return"
    ),
    r"is used uninitialized( in this function)? \[|is uninitialized when used here": (
        "a variable that is used unset"
    ),
}


def first_serious_warning(messages: bytes, name: str) -> Finding | None:
    """Search a compiler's messages for a serious warning about the source file called `name`."""
    text = as_text(messages).replace("\u2018", "'").replace("\u2019", "'")  # GCC's quotes
    for warning in re.finditer(rf"(?m)^{re.escape(name)}:(\d+):\d+: warning: (.*)", text):
        for pattern, cause in CAUSES.items():
            if re.search(pattern, warning[2]):
                return Finding(Verdict.WA, clip(warning[0]), None, cause, int(warning[1]))
    return None
