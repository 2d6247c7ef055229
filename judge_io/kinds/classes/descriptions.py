"""The types that an older template gives only in words, such as "@param root: A Tree".

What is found goes into problem.toml, where the user can see and correct it. So that "the number
of intervals" is not taken for an Interval, only the words before the first preposition count.
"""

import re

from judge_io.kinds.classes.types.shapes import HELPERS, Graph, Linked, Shape
from judge_io.problems.signature import Signature

DEFINED = r"(?:class|Definition of|lintcode import[\s(\w,]*?) *\b{}\b"
COLLECTION_OF = re.compile(r"\b(?:list|array|collection|set)s? of\b")
PREPOSITION = re.compile(r"\b(?:of|in|from|to|with|that|which|if|whether|for|by|after|is)\b|[,.(]")
A_NUMBER = re.compile(r"\b(?:number|int|integers?|val|values?|key|[kn]-?th|[kn])\b")
ENDING = r"( number| value)?\s*($|[,.}]|\w+ing\b|that|which)"
PLAIN_RESULTS = {"float": f"(float|double){ENDING}", "int": f"(int|integer){ENDING}"}
PLAIN_PARAMETERS = {"Set[str]": "set of (string|word)", "List[str]": "(array|list) of char"}
NO_RESULT = re.compile(r"(?im)@return:?\s*(\{void\}|nothing|void\b|none\.?\s*$|do not return)")


def helpers_in(text: str) -> list[str]:
    defined = [name for name in HELPERS if re.search(DEFINED.format(name), text)]
    notes = "\n".join(re.findall(r"@(?:param|return).*", text))
    with_prose = (each for each in HELPERS.values() if each.prose)
    return defined or [
        each.name for each in with_prose if re.search(f"(?i){each.prose}|{each.name}", notes)
    ]


def words_for(helper: Shape, is_alone: bool) -> str:
    words = [helper.name.lower(), helper.words]
    if is_alone and isinstance(helper, Linked):
        words.append("node")
    return "|".join(filter(None, words))


def says_no_result(notes: str) -> bool:
    return bool(NO_RESULT.search(notes))


def helper_type(name: str, description: str, helpers: list[str]) -> str:
    """`name` is the parameter's, or "" for the result."""
    words, collections = COLLECTION_OF.subn(" ", description.lower())
    subject = PREPOSITION.split(words)[0].strip().removesuffix(f" {name}")
    if A_NUMBER.search(f"{name} {subject}" if name else subject):
        return ""
    for helper in helpers:
        pattern = words_for(HELPERS[helper], is_alone=len(helpers) == 1)
        found = re.search(rf"\b(?:{pattern})(s|\[\]| list| array)?(?:\}}.*| node)?$", subject)
        if found := found or re.fullmatch(rf"(?:{pattern})(s)?\d?", name):
            is_whole_graph = isinstance(HELPERS[helper], Graph) and found[0] == "graph"
            return f"List[{helper}]" if collections or found[1] or is_whole_graph else helper
    return ""


def plain_type(description: str, wordings: dict[str, str]) -> str:
    opening = r"(?i)\W*(an? |the )?"
    return next((name for name in wordings if re.match(opening + wordings[name], description)), "")


def described(signature: Signature, notes: str, helpers: list[str]) -> Signature:
    """The signature, with the types that its annotations lack and its notes give."""

    def description(pattern: str) -> str:
        found = re.search(rf"{pattern}[: \t]*(.*)", notes)
        return " ".join(filter(None, found.groups())) if found else ""

    def type_of(name: str, words: str, wordings: dict[str, str]) -> str:
        return helper_type(name.lower(), words, helpers) or plain_type(words, wordings)

    parameters = {
        name: annotation
        or type_of(name, description(rf"@param:? *(\{{.*\}})? *{name}\b"), PLAIN_PARAMETERS)
        for name, annotation in signature.parameters.items()
    }
    returns, result = signature.returns, description("@return")
    if result and not returns and not says_no_result(notes):
        returns = type_of("", result, PLAIN_RESULTS) or "object"
    return Signature(signature.name, parameters, returns)
