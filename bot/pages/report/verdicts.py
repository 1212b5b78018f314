"""What a replay came to on one thread, and how two such verdicts differ."""

from collections.abc import Iterable
from typing import Any

from bot.core import markup

Record = dict[str, Any]

CHANGES = {
    "gained": "Gained",  # a diagnosis or a comment
    "lost": "Lost",
    "reworded": "Reworded",
    "relabelled": "Relabelled or routed anew",
    "new": "Not in the earlier replay",
}


def verdict(record: Record) -> Record:
    steps = [record, *record.get("events", ())]
    return {
        "problems": sorted({problem["id"] for step in steps for problem in step["problems"] if problem["public"]}),
        "labels": sorted(steps[-1]["labels"]),
        "comments": [step["comment"] for step in steps if step["comment"]],
        "people": sorted({*steps[-1].get("assignees", ()), *steps[-1].get("notified", ())}),
    }


def slot_and_words(comment: str) -> tuple[str, str]:
    """A later text for the same slot is an edit."""
    marker = markup.marker_of(comment)
    return (marker[0], comment.rstrip().rpartition("\n")[0].rstrip()) if marker else ("", comment)


def as_left(comments: Iterable[str]) -> list[str]:
    """Each comment after its last edit."""
    return list(dict(map(slot_and_words, comments)).values())


def to_compare(comments: list[str], others: list[str]) -> list[str]:
    """As they were left; but every version where only one that was edited away differs from the other side's."""
    versions, other_versions = ([slot_and_words(comment)[1] for comment in side] for side in (comments, others))
    return versions if as_left(comments) == as_left(others) and versions != other_versions else as_left(comments)


def changes(before: Record | None, after: Record) -> list[str]:
    if before is None:
        return ["new"]
    had, has = ([slot_and_words(comment)[1] for comment in one["comments"]] for one in (before, after))
    gained = set(after["problems"]) - set(before["problems"]) or (has and not had)
    lost = set(before["problems"]) - set(after["problems"]) or (had and not has)
    found = {"gained": gained, "lost": lost, "reworded": had != has and not (gained or lost)}
    found["relabelled"] = not (gained or lost) and any(before[key] != after[key] for key in ("labels", "people"))
    return [change for change, holds in found.items() if holds]
