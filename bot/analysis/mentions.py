"""Telling a sentence that reports a symptom from one that only mentions it."""

import re

from bot.analysis.document import Line

REACH = 120  # characters either side of a match that can change its meaning

_CLAUSE_END = re.compile(r"(?i)[.!?;] |,? \b(?:but|however|although|though|now|instead|until)\b")
_NOT = r"(?:\b(?:no|not|never|nothing|without|nor|neither)|n['\u2019]t)"
_FILLER = r"(?: (?:a|an|any|the|more|longer|really|actually|even|see|seen|get|got|getting|hit|just|running|like|gpu))"
_DENIED = re.compile(rf"(?i){_NOT}{_FILLER}{{0,3}} [`\"'*]{{0,3}}$")
# A description can be negative in itself ("does not load"), so within a match only these words can be denied.
_DENIED_SYMPTOM = re.compile(rf"(?i){_NOT}{_FILLER}{{0,3}} (?:hang|hung|freez|crash|deadlock|stuck|slow|lock)")
_PAST = re.compile(
    r"(?i)\b(?:used to (?:get|see|have|hit)|(?:i|we)(?: have|'ve)? (?:already )?(?:fixed|solved|resolved|got past)"
    r"|(?:previously|initially|at first|originally),? (?:i|we) (?:got|had|saw|hit|was getting))\b"
)
_GONE = re.compile(r"(?i)\b(?:(?:is|are|was|were) (?:now )?(?:gone|fixed|solved|resolved)|no longer (?:happen|occur))")
_OTHER_THREAD = re.compile(
    r"(?i)^\W{0,6}(?:(?:related|see also|similar)\b.{0,20}?)?(?:#\d|\S{0,80}/(?:issues|pull)/\d)"
)
_OTHER_THREADS_FIELD = re.compile(r"\b(?:related|similar|references?|see also)\b")
_WISH = re.compile(r"(?i)\W{0,3}(?:feature|documentation|docs?\b|rfc\b|proposal|request|discussion|tracking)")


def is_wish(title: str) -> bool:
    """A feature request, or the like: what it describes has not just happened to the reporter."""
    return bool(_WISH.match(title))


def why_not_reported(line: Line, span: tuple[int, int]) -> str:
    """Why the words at `span` are not the reporter's own symptom; empty if they are."""
    if line.kind == "quote":
        return "the line is quoted from someone else"
    if line.kind == "log":
        return ""
    start, end = span
    before = _CLAUSE_END.split(line.text[max(0, start - REACH) : start])[-1]
    after = _CLAUSE_END.split(line.text[end : end + REACH])[0]
    if _DENIED.search(before) or _DENIED_SYMPTOM.search(line.text[max(start, end - REACH) : end]):
        return "the reporter rules it out"
    if _PAST.search(before) or _GONE.search(after):
        return "the reporter says that it is over"
    if line.kind != "title" and (_OTHER_THREADS_FIELD.search(line.field) or _OTHER_THREAD.match(line.text)):
        return "the line is about another thread"
    return ""
