"""All that `decide` may know: read once, and never changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.analysis.classifier import Classifier
from bot.analysis.commands import Command
from bot.analysis.related import Entry
from bot.analysis.signatures import Library
from bot.analysis.thread import Download, Post, Thread, stamp
from bot.core import markup
from bot.core.acts import Act
from bot.core.checks import Checks
from bot.core.config import Config, Mode
from bot.core.drafts import Draft, Llm

ACTIONS_LOGIN = "github-actions[bot]"  # the bot's, with a workflow's token

# What the event brought: a new or edited report, changed checks, a comment, the wish to have all read anew,
# or the end of the wait for the LLM.
Trigger = Literal["report", "checks", "comment", "recheck", "llm", "other"]
APPROVED = "approved:"  # begins the slot of each reply that a maintainer approved


class Role(IntEnum):
    ANYONE = 0
    AUTHOR = 1  # of the thread
    TRIAGE = 2
    WRITE = 3


class Confirmation(NamedTuple):
    """A `/triage fixed … confirm`."""

    comment: int
    author: str
    product: str
    version: str
    issues: tuple[int, ...]  # to be told


class Memory(BaseModel):
    """What is stored of a thread, as JSON: fields are only ever added, with defaults."""

    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    comments: dict[str, int] = {}  # slot to the id of the bot's comment
    labels_added: frozenset[str] = frozenset()  # in lower case, and noted before the write
    labels_placed: frozenset[str] = frozenset()  # noted after it
    labels_removed: frozenset[str] = frozenset()  # noted before the write
    labels_refused: frozenset[str] = frozenset()  # a person took these off
    known: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    corrected_at: dict[str, int] = {}  # by problem: the comment that last called it known or wrong
    labels_retracted: bool = False  # a bare `wrong`: none from facts or a model
    requested: tuple[tuple[str, int], ...] = ()  # a maintainer's `ask`: the topic, and the command's comment
    duplicate_of: int = 0
    muted_by: Role | None = None
    muted_at: int = 0  # the comment that last muted or unmuted
    flagged: tuple[str, ...] = ()  # problems that the author disputes
    routed: bool = False  # the bot saw it opened, so routes apply
    assigned: frozenset[str] = frozenset()  # in lower case: each login is assigned once
    notified: frozenset[str] = frozenset()  # and mentioned once
    confirmed: dict[str, Confirmation] = {}  # the latest, by problem
    report: int = 0  # the checksum of the title and opening post, at their last event
    dismissed: frozenset[str] = frozenset()  # the keys of needs that a person took off the dashboard's queue
    dealt_with_at: float = 0  # when a person last replied or dismissed there
    kept: frozenset[str] = frozenset()  # problems that were taught from a reply here
    taught_at: int = 0  # the comment that last taught a problem

    def but(self, **changes: object) -> "Memory":
        return self.model_copy(update=changes)


class LabelEvent(NamedTuple):
    added: bool
    actor: str
    at: str = ""


class CommandComment(NamedTuple):
    """A newly written comment with commands."""

    post: Post
    commands: tuple[Command, ...]
    role: Role
    recent_answers: int = 0  # to this person, in the last hour


class EarlierIssue(NamedTuple):
    number: int
    title: str
    body: str
    later: str  # the reporter's comments

    @property
    def text(self) -> str:
        return f"{self.title}\n{self.body}\n{self.later}"


class Notice(NamedTuple):
    """An issue that announces a known problem."""

    title: str
    state: Literal["open", "completed", "not_planned", "duplicate", "closed"]
    entry: Entry


class Fix(NamedTuple):
    product: str  # a kind of fact, or a framework's name
    version: str
    at: str  # when a maintainer recorded it


class OpenIssue(NamedTuple):
    number: int
    title: str
    body: str
    created_at: str
    problems: Collection[str] = ()  # known from its last event, as are the next three
    versions: Mapping[str, str] = {}
    muted: bool = False
    wrong: Collection[str] = ()
    by_project: bool = False  # a maintainer's, or a notice


class Watched(NamedTuple):
    """What an issue of `ci.watch` is about."""

    workflows: Collection[str] = ()
    problems: Collection[str] = ()


class OwnComment(NamedTuple):
    post: Post
    note: markup.Note


@dataclass(frozen=True)
class Snapshot:
    thread: Thread
    library: Library
    login: str  # the bot's own
    config: Config = field(default_factory=Config)
    mode: Mode = "live"
    memory: Memory = field(default_factory=Memory)
    memory_revision: int = 0
    trigger: Trigger = "report"
    new_comment: int | None = None  # the id of the comment that the event is about
    is_new: bool = False  # the event is the issue's opening
    announced_fix: str = ""  # the problem whose fix the event says to tell of
    look: str = ""  # the key of the `LookAgain` that stands in for an event
    now: float = 0
    by_maintainer: bool = False  # the thread's author is one
    command_comment: CommandComment | None = None
    act: Act | None = None  # of the dashboard's, and not yet ended
    actors_role: Role = Role.ANYONE
    downloads: tuple[Download, ...] = ()
    label_events: Mapping[str, LabelEvent] = field(default_factory=dict)  # the last of each, by lower-case name
    repo_labels: Mapping[str, str] | None = None  # by lower-case name; None where unknown, as in a replay
    history: tuple[EarlierIssue, ...] = ()  # read only for `learn`
    classifier: Classifier | None = None  # to read those with
    open_issues: tuple[OpenIssue, ...] = ()  # read only for `fixed`
    fixes: Mapping[str, Fix] = field(default_factory=dict)  # by problem
    notices: Mapping[int, Notice] = field(default_factory=dict)
    unassigned: frozenset[str] = frozenset()  # logins that were taken off it, in lower case
    taught: frozenset[str] = frozenset()
    forgotten: frozenset[str] = frozenset()
    rule_faults: tuple[str, ...] = ()
    missing_issues: frozenset[int] = frozenset()  # named by `duplicate`, and not in this repository
    flaky_issues: frozenset[int] = frozenset()  # named by `flaky`, and open
    watched: Watched | None = None  # where the bot opened this issue itself
    drafts: tuple[Draft, ...] = ()  # also those that were ruled on
    llm: Llm | None = None
    checks: Checks | None = None
    has_store: bool = True
    mentions_teams: bool = True  # GitHub lets the bot's identity do so

    @cached_property
    def own_comments(self) -> dict[str, OwnComment]:
        return own_comments(self.thread, self.login, self.memory)

    @property
    def follows_checks(self) -> bool:
        """An ordinary comment on an old, red pull request is no reason to start explaining or re-running it."""
        comment = self.command_comment
        names = {command.name for command in comment.commands} if comment and comment.role >= Role.TRIAGE else set()
        has_spoken = "status" in self.memory.comments or "status" in self.own_comments
        return self.trigger in ("report", "checks", "recheck") or has_spoken or bool(names & {"known", "wrong"})

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.command_comment.commands if self.command_comment else ()

    @cached_property
    def replies(self) -> list[OwnComment]:
        """The bot's replies to an issue, oldest first."""
        return [comment for slot, comment in self.own_comments.items() if is_reply(slot)]

    @property
    def waiting_drafts(self) -> list[Draft]:
        return [draft for draft in self.drafts if draft.state == "waiting"]

    @cached_property
    def people(self) -> list[Post]:
        ours = {comment.post.id for comment in self.own_comments.values()}
        return [post for post in self.thread.comments if not post.is_bot and post.id not in ours]

    def with_own_comment(self, slot: str, id_: int, body: str) -> "Snapshot":
        """As it would be read once that comment is posted or edited."""
        comments = {post.id: post for post in self.thread.comments}
        at = max(stamp(self.now), self.thread.updated_at)  # GitHub's clock may be ahead
        comments[id_] = replace(comments.get(id_) or Post(id_, self.login, "", at, is_bot=True), body=body)
        memory = self.memory.but(comments=self.memory.comments | {slot: id_})
        return replace(self, thread=replace(self.thread, comments=tuple(comments.values())), memory=memory)

    @property
    def reporters_comments(self) -> list[Post]:
        return [post for post in self.people if self.thread.is_reporters(post)]


def is_reply(slot: str) -> bool:
    return slot in ("status", "diagnosis") or slot.startswith(APPROVED)


def own_comments(thread: Thread, login: str, memory: Memory) -> dict[str, OwnComment]:
    """By slot. A stored id decides; else the first by this login with that marker, as a token's owner writes too."""
    slots = {id_: slot for slot, id_ in memory.comments.items()}
    own: dict[str, OwnComment] = {}
    for post in thread.comments:
        if post.id in slots:
            marker = markup.marker_of(markup.split_addition(post.body)[0])
            own[slots[post.id]] = OwnComment(post, marker[1] if marker else markup.Note())
        elif post.author == login and (marker := markup.marker_of(post.body)) and marker[0] not in memory.comments:
            own.setdefault(marker[0], OwnComment(post, marker[1]))
    return own


def recalled(thread: Thread, login: str) -> Memory:
    """What the markers of the bot's comments tell where nothing is stored: in an Action, or after a transfer."""
    own = own_comments(thread, login, Memory())
    answers = [comment for slot, comment in own.items() if slot.startswith("answer:")]
    return Memory(
        labels_added=frozenset(name for comment in own.values() for name in comment.note.labels),
        known=tuple(sorted({id_ for _, note in own.values() if note.approved_by for id_ in note.problems})),
        wrong=tuple(sorted({id_ for comment in own.values() for id_ in comment.note.wrong})),
        requested=tuple((topic, answer.post.id) for answer in answers for topic in answer.note.asked),
        duplicate_of=next((answer.note.duplicate_of for answer in reversed(answers) if answer.note.duplicate_of), 0),
    )
