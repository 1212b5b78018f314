"""A replay record, cut down to what the page shows and filters by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.facts.model import FactKind
from bot.pages.report.replies import cause_of, earlier_replies, mark_changes, replies_of
from bot.pages.report.verdicts import REQUEST, Record, looks_of, problems_of

OUTCOMES = {
    "diagnosed": "Posted a diagnosis",
    "asked": "Posted a request",
    "commented": "Other comment",
    "drafted": "Only a draft",
    "labelled": "Labels only",
    "quiet": "Kept quiet",
}
_LINE_WIDTH = 400


class Said(NamedTuple):
    author: str
    part: str  # in the thread; empty if unknown
    date: str
    text: str


class Conversation(NamedTuple):
    """What people really wrote."""

    report: str
    comments: list[Said]
    left_out: int


@dataclass
class ThreadRow:
    """The fields are those that the page's scripts read."""

    repo: str
    number: int
    title: str
    url: str
    author: str
    date: str
    pull: bool
    outcome: str
    asked: bool  # for details in a comment, with or without a diagnosis
    late: bool  # the first comment or draft would have come only after the opening post
    named: dict[str, str]  # titles by id, of the problems that it would have named in public and not withdrawn
    unsure: dict[str, str]  # and of those that were only a hint for maintainers
    posted: list[str]  # of the named ones, those in a comment
    drafted: list[str]  # and those in a draft
    facets: dict[str, list[str]]  # by kind of fact, the values to chart and filter by
    failure_text: str
    findings: list[Record]
    facts: list[tuple[str, str]]
    labels: list[str]
    people: list[str]  # assigned or notified
    related: list[int]
    reasons: list[tuple[str, list[str]]]  # by what prompted them
    excerpt: list[tuple[int, str, bool]]
    replies: list[Record]
    changed: dict[str, Sequence[str]]  # in a comparison
    before: Record | None
    conversation: Conversation | None = None
    period: str = ""
    failure: str = ""  # the id of its unknown failure, if the page lists that

    @property
    def has_draft(self) -> bool:
        return any("draft" in reply for reply in self.replies)


def _facet(kind: FactKind, values: list[str]) -> list[str]:
    """Releases are counted as 6.2."""
    return list(dict.fromkeys(".".join(value.split(".")[:2]) for value in values)) if kind.releases else values


def row_of(record: Record, kinds: Mapping[str, FactKind]) -> ThreadRow:
    looks, findings = looks_of(record), _findings(record)
    named = {one["id"]: one["title"] for one in findings if one["state"] == "named"}
    url = record.get("url") or ""
    replies = replies_of(record, url)
    posted = {subject for reply in replies if "draft" not in reply for subject in reply["subjects"]}
    drafted = {subject for reply in replies if "draft" in reply for subject in reply["subjects"]}
    labels = list(looks[-1].get("labels", ()))
    facts = {name: list(dict.fromkeys(fact["value"] for fact in found)) for name, found in record["facts"].items()}
    failure = record.get("failure") or {}
    shown = {name: kind for name, kind in kinds.items() if kind.name and facts.get(name)}
    holds = posted & named.keys(), REQUEST in posted, posted, drafted, labels, True
    return ThreadRow(
        repo=record["repo"],
        number=record["number"],
        title=(record.get("title") or "(no title)")[:_LINE_WIDTH],
        url=url if url.startswith(("https://", "http://")) else "",
        author=record.get("author") or "",
        date=(record.get("created_at") or "")[:10],
        pull=bool(record.get("is_pull")),
        outcome=next(outcome for outcome, is_so in zip(OUTCOMES, holds, strict=True) if is_so),
        asked=bool(posted) and any(look.get("asked") for look in looks),
        late=bool(replies) and not (record.get("comment") or record.get("draft")),
        named=named,
        unsure={one["id"]: one["title"] for one in findings if one["state"] == "unsure"},
        posted=sorted(posted & named.keys()),
        drafted=sorted(drafted & named.keys()),
        facets={
            name: _facet(kind, facts[name]) for name, kind in shown.items() if kind.footer and kind.label is not None
        },
        failure_text=failure.get("text", "").strip()[:_LINE_WIDTH],
        findings=findings,
        facts=[(kind.name, ", ".join(facts[name])[:_LINE_WIDTH]) for name, kind in shown.items()],
        labels=labels,
        people=[name for key in ("assignees", "notified") for name in looks[-1].get(key, ())],
        related=[other["number"] for other in record.get("related", ()) if other["public"]],
        reasons=_reasons(looks),
        excerpt=[(line["line"], line["text"][:_LINE_WIDTH], line["hit"]) for line in record.get("excerpt") or ()],
        replies=replies,
        changed=record.get("changed", {}),
        before=_before(record, replies, url),
    )


def _before(record: Record, replies: list[Record], url: str) -> Record | None:
    if not (before := record.get("before")):
        return None
    earlier = earlier_replies(before, url)
    if "reworded" in record["changed"]:
        mark_changes(earlier, replies)
    return {key: before[key] for key in ("problems", "labels", "people")} | {"replies": earlier}


def _reasons(looks: list[Record]) -> list[tuple[str, list[str]]]:
    """Each once. A later comment that only brought a label has that label's reason, and none for the silence."""
    found, seen = [], set[str]()
    for look in looks:
        labels = [f"Label {name}: {why}." for name, why in look.get("label_reasons", {}).items()]
        is_reply = look is looks[0] or look.get("comment") or look.get("draft")
        reasons = look.get("reasons", ()) if is_reply or not labels else labels
        if new := [reason for reason in reasons if reason not in seen]:
            found.append((cause_of(look), new))
        seen.update(new)
    return found


def _findings(record: Record) -> list[Record]:
    """Each problem as it was first named, or else as it was first noticed."""
    first: dict[str, Record] = {}
    for problem in (problem for look in looks_of(record) for problem in look.get("problems", ())):
        if problem["id"] not in first or problem["public"] > first[problem["id"]]["public"]:
            first[problem["id"]] = problem
    standing = problems_of(record)
    return [
        {
            "id": id_,
            "title": problem.get("title") or id_,
            "basis": "conditions" if problem.get("grounds") and problem["basis"] == "signature" else problem["basis"],
            "confidence": round(problem["confidence"], 2),
            "state": "named" if id_ in standing else "withdrawn" if problem["public"] else "unsure",
            "evidence": (problem.get("evidence") or "")[:_LINE_WIDTH],
            "grounds": [(one["name"], one["evidence"][:_LINE_WIDTH]) for one in problem.get("grounds", ())],
        }
        for id_, problem in first.items()
    ]
