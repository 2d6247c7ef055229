"""The compiler's warnings that mean a wrong result, in GCC's words and in clang's."""

import re

from judge_io.results import Finding, Verdict
from judge_io.text import as_text, clip

# A `long` counts only under a name that the user gave it, or as a container's item. Bare, or under
# a name such as size_t or difference_type, its value nearly always fits an int.
USERS_LONG = r"([\w ]+(?<!_t)(?<!_type)|[^']*::value_type)\*?' .aka '(const |unsigned )*long"
WIDE = r"(.*aka ')?(const |unsigned )*(long long|u?int64_t|__int128|(long )?double)"
ITS_TYPE = r",? but (the )?argument (\d+ )?has type '"
SLIPS = {
    rf"type '(unsigned )?int ?\*?'{ITS_TYPE}({WIDE}|{USERS_LONG})"
    rf"|type '(float ?\*|double ?\*?)'{ITS_TYPE}(.*aka ')?(long )?double": (
        "a format that is narrower than its value"
    ),
    r"no return statement in function|control reaches end of non-void|does not return a value": (
        "a missing return"
    ),
    r"is used uninitialized( in this function)? \[|is uninitialized when used here": (
        "a variable that is used unset"
    ),
}


def slip_among(messages: bytes, name: str) -> Finding | None:
    """The first such warning about a line of the named source."""
    text = as_text(messages).replace("\u2018", "'").replace("\u2019", "'")  # GCC's quotes
    for warning in re.finditer(rf"(?m)^{re.escape(name)}:(\d+):\d+: warning: (.*)", text):
        for pattern, cause in SLIPS.items():
            if re.search(pattern, warning[2]):
                return Finding(Verdict.WA, clip(warning[0]), None, cause, int(warning[1]))
    return None
