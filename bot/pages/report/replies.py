"""A thread's comments and drafts, as static/thread.js shows them and static/review.js counts them."""

from collections.abc import Sequence

from bot.core.drafts import digest_of
from bot.pages.comment import comment_html
from bot.pages.report.marks import marked
from bot.pages.report.verdicts import (
    LLM,
    OTHER,
    Record,
    by_slot,
    drafts_of,
    looks_of,
    slot_of,
    subjects_of_comment,
    subjects_of_draft,
    words_of,
)

MOST_EARLIER = 3  # threads beside a draft
LAST_WORDS = 2  # comments of each


def cause_of(look: Record) -> str:
    """Empty for the opening post."""
    if "number" in look:
        return ""
    return "a wait" if look.get("after_wait") else f"{look.get('author') or 'someone'} wrote"


def _version(text: str, look: Record, url: str) -> Record:
    return {"html": comment_html(text, url), "after": cause_of(look), "date": (look.get("created_at") or "")[:10]}


def _reply(record: Record, url: str, texts: Sequence[tuple[Record, str]], subjects: list[str]) -> Record:
    """The `key` of the reader's verdict holds for these words on this thread, in a later report too."""
    problems = [one for look, _ in texts for one in look.get("problems", ()) if one["id"] in subjects]
    is_judged = subjects != [OTHER] and not record.get("is_pull")
    digest = digest_of(*words_of(text for _, text in texts))
    return {
        "key": f"{record['repo']}#{record['number']}:{digest}" if is_judged else "",
        "subjects": subjects,
        "needsReader": not problems or any(one.get("needs_reader") for one in problems),
        "versions": [_version(text, look, url) for look, text in texts],
    }


def replies_of(record: Record, url: str) -> list[Record]:
    """Comments, each with its versions from the oldest on, and then drafts."""
    slots: dict[str, list[tuple[Record, str]]] = {}
    for look in looks_of(record):
        for text in look.get("comments") or filter(None, [look.get("comment")]):
            slots.setdefault(slot_of(text), []).append((look, text))
    replies: list[Record] = []
    for texts in slots.values():
        reply = _reply(record, url, texts, subjects_of_comment(text for _, text in texts))
        hindsight = next(filter(None, (look.get("hindsight") for look, _ in texts if reply["key"])), "")
        replies.append(reply | {"hindsight": hindsight})
    for look, draft in drafts_of(record):
        reply = _reply(record, url, [(look, draft["comment"])], subjects_of_draft(draft))
        earlier = [one | {"last": one["last"][-LAST_WORDS:]} for one in draft.get("earlier", ())[:MOST_EARLIER]]
        held = {"byLlm": reply["subjects"] == [LLM], "why": draft["why"], "earlier": earlier}
        replies.append({**reply, "hindsight": draft.get("hindsight", ""), "draft": held})
    return replies


def earlier_replies(before: Record, url: str) -> list[Record]:
    """Of a verdict, which has only their words."""
    posted = [{"versions": [{"html": comment_html(text, url)} for text in one]} for one in by_slot(before["comments"])]
    return [*posted, *({"versions": [{"html": comment_html(text, url)}], "draft": {}} for text in before["drafts"])]


def mark_changes(before: list[Record], after: list[Record]) -> None:
    sides = [[version for reply in side for version in reply["versions"]] for side in (before, after)]
    for side, texts in zip(sides, marked(*([version["html"] for version in side] for side in sides)), strict=True):
        for version, html in zip(side, texts, strict=True):
            version["html"] = html
