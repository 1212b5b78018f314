"""The configuration's routes: from what an issue says to labels, assignees and people to notify."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from zlib import crc32

from bot.analysis import conditions, patterns
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.document import Document, parse
from bot.analysis.facts import extract
from bot.core import markup
from bot.core.actions import Action, Assign, Decision, SetComment
from bot.core.config import Route, When
from bot.core.labels import Wanted
from bot.core.snapshot import Snapshot
from bot.core.wording import say
from bot.issues.replies.occasion import LINK_LOOK

LONGEST_ANSWER = 200  # a longer line is an account, and no choice
_NO_TEAMS = "to mention a team takes a user's token, or an App with the permission Members: read"
_LIST_ITEM = re.compile(r"(?:[-*+] +)?(?:\[([ xX])\] +)?(.*)")
_SEPARATOR = re.compile(r"[,;/]| (?:and|&|\+) ")


def _plain(text: str) -> str:
    return " ".join(text.lower().split()).strip("*_`:?. ")


def _answers(heading: str, opening: Document) -> Iterator[str]:
    """Each line under the heading, whole and as a list: a form joins several choices with commas."""
    for line in opening.lines:
        if line.field and line.kind != "heading" and _plain(line.field) == heading and len(line.text) <= LONGEST_ANSWER:
            item = _LIST_ITEM.match(line.text.strip())
            if item and item[1] != " ":
                yield from filter(None, map(_plain, (item[2], *_SEPARATOR.split(item[2]))))


def _fits(name: str, pattern: str) -> bool:
    return fnmatchcase(name, re.sub(r"([\[?])", r"[\1]", " ".join(pattern.lower().split()).strip("_`:?. ")))


def _grounds(when: When, snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> Iterator[str]:
    """For each key, why it holds; empty where it does not."""
    for heading, wanted in when.field.items():
        given = list(_answers(_plain(heading), analysis.documents[0]))
        yield next((f"{heading} is {one}" for one in wanted if any(_fits(answer, one) for answer in given)), "")
    for part, alternatives in (("title", when.title), ("body", when.body)):
        if alternatives:
            text = getattr(snapshot.thread, part)
            yield next((f"the {part} matches {one}" for one in alternatives if patterns.found(one, text)), "")
    if when.problem:
        ids = snapshot.watched.problems if snapshot.watched else [one.problem.id for one in public]
        yield next((f"it shows {id_}" for id_ in ids if any(_fits(id_, one) for one in when.problem)), "")
    if when.workflow:
        names = snapshot.watched.workflows if snapshot.watched else ()
        yield next((f"{name} fails" for name in names if any(_fits(_plain(name), one) for one in when.workflow)), "")
    for kind, test in when.facts.items():
        holds = kind in snapshot.library.kinds and conditions.hold({kind: test}, analysis.facts)
        yield f"{kind} is {test}" if holds else ""


def _fitting(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> Iterator[tuple[Route, str, bool]]:
    """Each with its reason, and whether it may add anything now: an old issue is not routed by a remark on it."""
    for route in snapshot.config.routes:
        if all(grounds := list(_grounds(route.when, snapshot, analysis, public))):
            is_due = snapshot.thread.is_open and (snapshot.memory.routed if grounds else snapshot.is_new)
            yield route, f"a route: {' and '.join(grounds) or 'every new issue'}", is_due


def _may_have_begun_to_fit(when: When, snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> bool:
    """By this event. A route that is newer than the issue must not call people at the next remark on it."""
    if snapshot.trigger in ("report", "recheck"):
        return True
    new = snapshot.new_comment
    ids = [one.problem.id for one in public if any(_fits(one.problem.id, pattern) for pattern in when.problem)]
    if not ids and not when.facts:  # the rest goes by the opening post
        return False
    if new and any(new in (analysis.origins.get(id_), snapshot.memory.corrected_at.get(id_)) for id_ in ids):
        return True
    if any(one.files and (one.post == new or snapshot.look.startswith(LINK_LOOK)) for one in snapshot.downloads):
        return True
    posts = [parse("", post.body) for post in snapshot.reporters_comments if post.id == new]
    stated = extract(posts, snapshot.library.kinds) if posts else {}
    return any(stated.get(kind) for kind in (stated if ids else when.facts))  # a problem can depend on any fact


def routed(snapshot: Snapshot, analysis: Analysis, public: Sequence[Diagnosis]) -> tuple[list[Wanted], Decision]:
    """The labels that the routes want, and all else that they ask for."""
    thread, memory = snapshot.thread, snapshot.memory
    present = {name.lower() for name in thread.labels}
    assigned = {*memory.assigned, *snapshot.unassigned, *map(str.lower, thread.assignees)}
    notified = {*memory.notified, thread.author.lower()}
    notified.update(name for own in snapshot.own_comments.values() for name in own.note.notified)
    wanted: list[Wanted] = []
    reasons = []
    assignments: dict[str, Action] = {}
    mentions: dict[str, tuple[str, str]] = {}
    for route, reason, is_due in _fitting(snapshot, analysis, public):
        wanted += [Wanted(name, reason, literal=True) for name in route.labels if is_due or name.lower() in present]
        if is_due and _may_have_begun_to_fit(route.when, snapshot, analysis, public):
            notify = [one for one in route.notify if snapshot.mentions_teams or "/" not in one]
            reasons.append(f"Routed to {', '.join((*route.labels, *route.assign, *notify)) or 'nobody'} by {reason}.")
            reasons += [f"{team} is not notified: {_NO_TEAMS}." for team in route.notify if team not in notify]
            assignments |= {one.lower(): Assign(one, reason) for one in route.assign if one.lower() not in assigned}
            mentions |= {one.lower(): (one, reason) for one in notify if one.lower() not in notified}
    actions = list(assignments.values())
    if mentions:  # an edit notifies nobody, so this is a comment of its own
        names, grounds = zip(*mentions.values(), strict=True)
        slot, note = f"notify:{crc32(' '.join(sorted(mentions)).encode())}", markup.Note(notified=tuple(mentions))
        actions.append(SetComment(slot, say("notify", names=names), "; ".join(dict.fromkeys(grounds)), note))
    return wanted, Decision(actions, reasons)
