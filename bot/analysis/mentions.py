"""Telling a sentence that reports a symptom from one that only mentions it."""

import re

from bot.analysis import denials
from bot.analysis.document import Line

# A description can be negative in itself ("does not load"), so within a match only these words can be denied.
_SYMPTOM = re.compile(r"(?i)\b(?:hang|hung|freez|crash|deadlock|stuck|slow|lock)")
_EXPECTED = re.compile(r"(?i)\b(?:should (?:fail|raise|return|report|throw|give|succeed)|rather than|unlike)\b")
_SUPPOSED = re.compile(r"(?i)\b(?:(?:would|'d) be (?:nice|good|great|helpful|useful) (?:if|to)|will (?:i|we|it))\b")
_CONDITION = re.compile(r"(?i)^(?:when|whenever|if) \W{0,3}$")
_WISH = re.compile(r"(?i)^\W{0,3} (?:is (?:raised|thrown|printed|shown)|occurs|happens), .{0,40}\b(?:should|could)\b")
_SOURCE_CODE = re.compile(r"\b(?:f?printf?|assertRaises\w*|pytest\.raises)\(|^\s*(?:except|case) ")
_PAST = re.compile(
    r"(?i)\b(?:used to (?:get|see|have|hit)|(?:i|we)(?: have|'ve)? (?:already )?(?:fixed|solved|resolved|got past)"
    r"|(?:(?:previously|initially|at first|originally),? (?:i|we)|(?:i|we) (?:previously|initially|originally))"
    r" (?:got|had|saw|hit|encountered|was getting))\b"
)
_GONE = re.compile(r"(?i)\b(?:(?:is|are|was|were) (?:now )?(?:gone|fixed|solved|resolved)|no longer (?:happen|occur))")
_OTHER_THREAD = re.compile(
    r"(?i)^\W{0,6}(?:(?:related|see also|similar)\b.{0,20}?)?(?:#\d|\S{0,80}/(?:issues|pull)/\d)"
)
_OTHER_THREADS_FIELD = re.compile(r"\b(?:related|similar|references?|see also)\b")
# The second is a variable with no value in a list of them, as Go prints a map.
_NO_VALUE = re.compile(r": (?:N/A|Could not collect|Disabled|Not Set|No CUDA)\b|:(?<=[A-Z]{3}:)(?= \w+_\w+:|\])")
_ENTRY_NAME = re.compile(r"\b\w[\w ]*\Z")


def without_empty_entries(text: str) -> str:
    """Environment dumps print `Some SDK version: N/A` on every machine without it, which is no mention of it."""
    kept, position = [], 0
    for empty in _NO_VALUE.finditer(text):
        start = max(position, empty.start() - 80)
        kept += [text[position:start], _ENTRY_NAME.sub(lambda name: " " * len(name[0]), text[start : empty.start()])]
        position = empty.start()
    return "".join(kept) + text[position:]


def why_not_reported(line: Line, span: tuple[int, int]) -> str:
    """Why the words at `span` are not the reporter's own symptom; empty if they are."""
    if line.kind == "quote":
        return "the line is quoted from someone else"
    start, end = span
    if line.kind == "log":
        is_code = _SOURCE_CODE.search(line.text[max(0, start - denials.REACH) : start])
        return "the line is source code, not output" if is_code else ""
    before, after = denials.around(line.text, start, end)
    within = denials.stances(_SYMPTOM, line.text[max(start, end - denials.REACH) : end])
    if denials.is_denied(before, event=True) or not all(within):
        return "the reporter rules it out"
    if _EXPECTED.search(before):
        return "the reporter expected it, and saw something else"
    if _SUPPOSED.search(before) or (_CONDITION.match(before) and _WISH.match(after)):
        return "the reporter only supposes it"
    if _PAST.search(before) or _GONE.search(after):
        return "the reporter says that it is over"
    if line.kind != "title" and (_OTHER_THREADS_FIELD.search(line.field) or _OTHER_THREAD.match(line.text)):
        return "the line is about another thread"
    return ""
