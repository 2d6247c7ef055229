"""The types that an older template gives only in words, such as "@param root: A Tree".

The types go into problem.toml, where the user can see and correct them. Only the words before the
first preposition count, so that "the number of intervals" is not taken for an Interval.
"""

import re

from judge_io.lintcode.types import HELPERS, Graph, Linked, StructureType
from judge_io.problems.signature import Signature

DEFINED = r"(?:class|Definition of|lintcode import[\s(\w,]*?) *\b{}\b"
# Words that show a class even where the template does not define it.
PROSE = {
    "ListNode": ["linked[ -]list"],
    "TreeNode": ["binary (search )?tree", r"\bBST\b", r"\broot\b.*\btree\b"],
}
COLLECTION_OF = re.compile(r"\b(?:list|array|collection|set)s? of\b")
# One tree has one root, though a template may say "the roots of binary tree T1".
NEEDLESS_PLURAL = re.compile(r"(?<=root|head)s(?= of (an? |the )?(binary |linked )?(tree|list)\b)")
PREPOSITION = re.compile(r"\b(?:of|in|from|to|with|that|which|if|whether|for|by|after|is)\b|[,.(]")
A_NUMBER = re.compile(r"\b(?:number|int|integers?|val|values?|key|[kn]-?th|[kn])\b")
ENDING = r"( number| value)?\s*($|[,.}]|\w+ing\b|that|which)"
AFTER_STRING = r"($|[,.}]|of\b|with\b|that|which|contain|consist|represent|denot)"
A_STRING = rf"(given |input )?string( \w)?\s*{AFTER_STRING}"
# A type, and a pattern for how its description starts.
PLAIN_RESULTS = {
    "float": f"(float|double){ENDING}",
    "int": f"(int|integer){ENDING}",
    "str": A_STRING,
}
PLAIN_PARAMETERS = {
    "Set[str]": "set of (string|word)",
    "List[str]": "(array|list) of char",
    "str": A_STRING,
}
PARAMETER_NOTE = re.compile(r"@param:? *(\{.*\})? *(\w*)[: \t]*(.*)")
NO_RESULT = re.compile(r"(?im)@return:?\s*(\{void\}|nothing|void\b|none\.?\s*$|do not return)")


def helpers_in(text: str) -> list[str]:
    """The names of the helper classes that a template defines, or else that its notes mention."""
    defined = [name for name in HELPERS if re.search(DEFINED.format(name), text)]
    notes = "\n".join(re.findall(r"@(?:param|return).*", text))
    return defined or [name for name, helper in HELPERS.items() if is_spoken_of(helper, notes)]


def is_spoken_of(helper: StructureType, notes: str) -> bool:
    """Do the notes mention this class? "Interval" and "point" often mean a plain list."""
    if not isinstance(helper, Linked):
        return False
    in_words = r"\b" + " ?".join(re.findall("[A-Z][a-z]+", helper.name))
    return bool(re.search("|".join([in_words, *PROSE.get(helper.name, ())]), notes, re.IGNORECASE))


def words_for(helper: StructureType, is_alone: bool) -> str:
    """A pattern for the words that name a helper. "Node" is one, if there is no other helper."""
    words = [helper.name.lower(), helper.words]
    if is_alone and isinstance(helper, Linked):
        words.append("node")
    return "|".join(filter(None, words))


def says_no_result(notes: str) -> bool:
    return bool(NO_RESULT.search(notes))


def helper_type(name: str, description: str, helpers: list[str]) -> str:
    """The helper class that a description names. `name` is the parameter's, or "" for a result."""
    words, collections = COLLECTION_OF.subn(" ", NEEDLESS_PLURAL.sub("", description.lower()))
    subject = PREPOSITION.split(words)[0].strip()
    # "A tree t1" repeats the parameter's name, but "a graph node" needs its last word.
    if name != "node":
        subject = subject.removesuffix(f" {name}")
    if A_NUMBER.search(f"{name} {subject}"):
        return ""
    for helper in helpers:
        pattern = words_for(HELPERS[helper], is_alone=len(helpers) == 1)
        # In both patterns, the group captures a plural.
        in_subject = re.search(rf"\b(?:{pattern})(s|\[\]| list| array)?(?:\}}.*| node)?$", subject)
        if found := in_subject or re.fullmatch(rf"(?:{pattern})(s)?\d?", name):
            is_whole_graph = isinstance(HELPERS[helper], Graph) and found[0] == "graph"
            return f"List[{helper}]" if collections or found[1] or is_whole_graph else helper
    return ""


def plain_type(description: str, wordings: dict[str, str]) -> str:
    opening = r"(?i)\W*(an? |the )?"
    return next((name for name in wordings if re.match(opening + wordings[name], description)), "")


def parameter_notes(notes: str, names: list[str]) -> dict[str, str]:
    """Each parameter's description, found by name or, if the user has renamed it, by position."""
    found = [
        (name, f"{braces} {words}".strip()) for braces, name, words in PARAMETER_NOTE.findall(notes)
    ]
    by_name = dict(found)
    if len(found) == len(names):
        spare = [words for name, words in found if name not in names]
        renamed = [name for name in names if name not in by_name]
        by_name.update(zip(renamed, spare, strict=False))
    return by_name


def with_described_types(signature: Signature, notes: str, helpers: list[str]) -> Signature:
    """The signature, with the types that its annotations lack and its notes give."""

    def type_of(name: str, annotation: str, words: str, wordings: dict[str, str]) -> str:
        in_words = helper_type(name.lower(), words, helpers) or plain_type(words, wordings)
        if annotation.lower() == "list" and in_words.startswith("List["):
            return in_words  # the words give the items' type
        return annotation or in_words

    words = parameter_notes(notes, list(signature.parameters))
    parameters = {
        name: type_of(name, annotation, words.get(name, ""), PLAIN_PARAMETERS)
        for name, annotation in signature.parameters.items()
    }
    returns = signature.returns
    result = re.search(r"@return[: \t]*+(\S.*)", notes)
    if result and not returns and not says_no_result(notes):
        returns = type_of("", "", result[1], PLAIN_RESULTS) or "object"
    return Signature(signature.name, parameters, returns)
