"""The one reader of denials in English: where a clause ends, and how far a "not" reaches in it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.analysis import patterns

REACH = 120  # characters on either side that can change what words mean

_CLAUSE_END = re.compile(
    r"(?i)[.!?;](?<!e\.g\.) |, (?:and|so|which|where)\b|(?:,| and)(?= (?:i|we|not|have\S*) )"
    r"| (?:but|however|whereas|while|(?:al)?though|and now)\b"
)
_NOT = r"(?:\b(?:no|not|non|never|nothing|without|nor|neither|outside|instead of)|n['\u2019]t)"
_ANY_NOT = re.compile(r"(?i)n(?:o|['\u2019]t|e[vi])|out|instead")  # spares most words the costlier searches
# A denial passes over these. Any other word takes it up: "does not work on X" says nothing against X.
_LIGHT = r"an?|any|the|of|on|in|inside|yet|be|been|more|longer|\w{3,}ly|even|seem|to|ha(?:ve|s|d)|ma[dk]e|using|running"
_WITNESSED = r"happen|occur|reproduc|seen\b|observ|affect|present|test|tried|have th"  # then it holds for all the rest
_OPENS = r"[ -][`\"'(\[]{0,3}$"
# "Why isn't X" denies nothing.
_THING = re.compile(
    rf"(?i){_NOT}(?!(?<=n['\u2019]t){_OPENS})(?: (?:{_LIGHT}|limited|specific|related)){{0,3}}{_OPENS}"
    rf"|(?:{_NOT}|cannot) (?:\w+ )?(?:{_WITNESSED})[^,]{{0,40}}$"
    r"|\bno(?: [\w-]+){1,3}(?:,(?: [\w-]+){1,3}){0,5},? (?:or|nor) $"
)
# It reaches further to an event: "I do not see the crash", but "it does not see my card".
_EVENT = re.compile(
    rf"(?i){_NOT}(?: (?:{_LIGHT}|seen?|get|got|getting|hit|show|print|gpu)){{0,3}}{_OPENS}|{_NOT} an? \w+ $"
    r"|\b(?:(?:this|it|that)(?: is not| isn't|'s not) (?:an?|the)|none|neither) [^,:]*$"
)
_WITHIN = re.compile(r"(?i) (?:not|never) \w+$")
_AFTERWARDS = re.compile(
    r"(?i)[a-z]*(?:[ _-][a-z]+){0,2}(?: \([^()]{1,20}\))?(?: ?[:=?|](?: ?\[y/n\]:?)? ?|\.\.\. ?)"
    r"(?:-|no?|none|n/a|false|off|disabled|not (?:installed|found|enabled|available|used|set|yet))(?:\W*$|[,.] | [-(|])"
    r"|(?: support)? (?:is |was |has )?(?:not|isn't|wasn't|never) (?:yet )?(?:been )?"
    r"(?:tested|tried|installed|enabled)\b(?! \w+ly)"
)
_NEVER = "(?:\\b(?:not|never|without)|n(?:'|\u2019)t)"
_NOT_DONE = (  # RE2's, since it is tried on all prose
    rf"{_NEVER}(?: \w+)? (?:try|tried|trying|tested|attempted|think)\b"
    r"|\b(?:(?:have|going|time) to try|yet to|except|untried|untested)\b"
    r"|^\W*(?:not (?:yet|the|an?|\w+ing)|(?:should|shall|could|do|will) (?:i|we)|(?:i|we)(?: will|'ll)|has any\w+)\b"
    rf"|(?:\b(?:i|we)(?:\W+ve| have| had| did| still)*|^\W*have) ?{_NEVER} "
)
_MAY_BE_NOT_DONE = _NOT_DONE.replace(r"^\W*", r"\b")
_POINTS_BACK = re.compile(  # it names nothing itself
    r"(?i)\b(?:tr(?:y|ied)|do(?:ne)?|run|appl(?:y|ied)) (?:it|that|this|so)(?: yet| so far)?\W*$"
)
_NO_RESULT = (
    rf"{_NEVER} (?:\w+ )?(?:see|notic|get|got|able|manag|f(?:i|ou)nd|succe|know|underst|work|help|(?:any )?luck)"
)


def clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(text)


def around(text: str, start: int, end: int) -> tuple[str, str]:
    """The rest of the clause on either side of these words, without emphasis."""
    before, after = text[max(0, start - REACH) : start], text[end : end + REACH]
    return clauses(before.replace("*", ""))[-1], clauses(after.replace("*", ""))[0]


def is_denied(before: str, after: str = "", event: bool = False) -> bool:
    """Whether the words between these two parts of a clause are said to be absent, or not to hold."""
    if _ANY_NOT.search(before) and (_THING.search(before) or (event and _EVENT.search(before))):
        return True
    return bool(after and _AFTERWARDS.match(after))


def stances(words: re.Pattern[str], text: str) -> Iterator[bool]:
    """For each place of an event's words in one line: whether they hold."""
    for found in words.finditer(text):
        is_split = bool(_WITHIN.search(found[0]))  # "is not working"
        yield not is_split and not is_denied(*around(text, *found.span()), event=True)


def not_done(text: str) -> list[str]:
    """The clauses that tell of something which their author has not done, or not yet, and those they point back to."""
    lines = text.split("\n") if patterns.found(_MAY_BE_NOT_DONE, text) else ()
    found = []
    for earlier, line in pairwise(["", *lines]):
        told = [clauses(earlier)[-1], *clauses(line)] if patterns.found(_MAY_BE_NOT_DONE, line) else ()
        for before, clause in pairwise(told):
            if patterns.found(_NOT_DONE, clause) and not patterns.found(_NO_RESULT, clause):
                found += [clause, before] if before and _POINTS_BACK.search(clause) else [clause]
    return found
