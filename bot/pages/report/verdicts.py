"""What a replay came to on one thread, and how two such verdicts differ."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.core import markup
from bot.core.snapshot import is_reply

Record = dict[str, Any]

CHANGES = {
    "gained": "Gained",  # a diagnosis, a comment or a draft
    "lost": "Lost",
    "held": "Now held",  # as a draft, where it was posted
    "posted": "Now posted",
    "reworded": "Reworded",
    "relabelled": "Relabelled",  # or routed anew
    "new": "New thread",
}
# What a reply is about, where it is no problem. No id has brackets.
LLM, REQUEST, OTHER = "(llm)", "(request)", "(other)"
SUBJECTS = {LLM: "The LLM's own draft", REQUEST: "A request for details", OTHER: "Another comment"}


def looks_of(record: Record) -> list[Record]:
    """At the opening post, and then at each event."""
    return [record, *record.get("events", ())]


def problems_of(record: Record) -> list[str]:
    """Those that stood in the end, so none that was withdrawn."""
    return sorted(problem["id"] for problem in looks_of(record)[-1].get("problems", ()) if problem["public"])


def slot_of(comment: str) -> str:
    """A later text for the same slot is an edit."""
    return (markup.marker_of(comment) or ("",))[0]


def subjects_of_comment(versions: Iterable[str]) -> list[str]:
    notes = [marker[1] for marker in map(markup.marker_of, versions) if marker and is_reply(marker[0])]
    problems = list(dict.fromkeys(id_ for note in notes for id_ in note.problems))
    return problems or [REQUEST if any(note.asked for note in notes) else OTHER]


def subjects_of_draft(draft: Record) -> list[str]:
    return [LLM] if draft["by"] == "llm" else draft["problem_ids"] or [REQUEST if draft["asked"] else OTHER]


def by_slot(comments: Iterable[str]) -> list[list[str]]:
    """Each comment's versions, the oldest first."""
    slots: dict[str, list[str]] = {}
    for comment in comments:
        slots.setdefault(slot_of(comment), []).append(comment)
    return list(slots.values())


def drafts_of(record: Record) -> list[tuple[Record, Record]]:
    """For each subject, the look at which a draft first waited, and that draft. Release 0.2.0 had none."""
    first: dict[tuple[str, ...], tuple[Record, Record]] = {}
    for look in looks_of(record):
        for draft in look.get("drafts") or filter(None, [look.get("draft")]):
            first.setdefault(tuple(subjects_of_draft(draft)), (look, draft))
    return list(first.values())


def verdict(record: Record) -> Record:
    looks = looks_of(record)
    comments, drafts = [look["comment"] for look in looks if look["comment"]], [one for _, one in drafts_of(record)]
    return {
        "problems": problems_of(record),
        "labels": sorted(looks[-1]["labels"]),
        "comments": comments,
        "drafts": words_of(draft["comment"] for draft in drafts),
        "people": sorted({*looks[-1].get("assignees", ()), *looks[-1].get("notified", ())}),
        "posted": sorted({subject for versions in by_slot(comments) for subject in subjects_of_comment(versions)}),
        "held": sorted({subject for draft in drafts for subject in subjects_of_draft(draft)}),
    }


def words_of(texts: Iterable[str]) -> list[str]:
    """The closing line does not count, which drafts and older replays lack."""
    return [markup.without_closing(text) for text in texts]


def _only_in(one: Record, other: Record) -> list[str]:
    """A request that gave way to a diagnosis is no loss."""
    said, said_there = ({*side["posted"], *side["held"]} for side in (one, other))
    replies = said - said_there - ({REQUEST, OTHER} if said_there else set())
    return sorted(replies | {*one["problems"]} - {*other["problems"]})


def _moved(before: Record, after: Record, source: str, target: str) -> list[str]:
    return sorted(({*before[source]} - {*after[source]}) & {*after[target]})


def changes(before: Record | None, after: Record) -> dict[str, Sequence[str]]:
    """Each change, with the problems or other subjects that it is about."""
    if before is None:
        return {"new": []}
    gained, lost = _only_in(after, before), _only_in(before, after)
    held, posted = _moved(before, after, "posted", "held"), _moved(before, after, "held", "posted")
    found = {"gained": gained, "lost": lost, "held": held, "posted": posted}
    changed: dict[str, Sequence[str]] = {change: subjects for change, subjects in found.items() if subjects}
    had, has = (words_of([*side["comments"], *side["drafts"]]) for side in (before, after))
    if held or posted:  # what became of a comment later never happens to a draft
        was, now = ("comments", "drafts") if held else ("drafts", "comments")
        had, has = words_of(before[was][:1]), words_of(after[now][:1])
    if had != has and not (gained or lost):
        changed["reworded"] = sorted({*after["posted"], *after["held"]})
    if not (gained or lost) and any(before[key] != after[key] for key in ("labels", "people")):
        changed["relabelled"] = []
    return changed
