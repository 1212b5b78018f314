"""Read and apply for a replay: what GitHub and the store would hold of one repository."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.analysis import commands, related
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.analysis.thread import MAINTAINERS, Post, Thread, seconds
from bot.commands import permitted, wants_recheck
from bot.core import actions
from bot.core.config import Config
from bot.core.drafts import Ending, Llm
from bot.core.lessons import with_fixes
from bot.core.snapshot import CommandComment, EarlierIssue, Fix, Notice, OpenIssue, Role, Snapshot
from bot.core.storable import stored_text
from bot.issues.notices import is_notice
from bot.issues.related import last_comments

LOGIN = "triagebot[bot]"


class SavedRepository:
    def __init__(self, library: Library, config: Config) -> None:
        self.index = related.Index()
        self._from_files, self._config = library, config
        self._library = library.extended([], set(config.disabled_problems))
        self._issues: dict[int, Thread] = {}
        self._errors: dict[int, str] = {}
        self._open: list[OpenIssue] = []
        self._notices: dict[int, Notice] = {}
        self._taught: dict[str, Problem] = {}
        self._forgotten = frozenset[str]()
        self._fixes: dict[str, Fix] = {}

    def add(self, thread: Thread, entry: related.Entry, last_seen: OpenIssue, error: str) -> None:
        """A dump has only the state and the labels that an issue had in the end."""
        if not thread.is_pull:
            self.index.add(thread.number, entry)
            self._issues[thread.number], self._errors[thread.number] = thread, error
            self._open += [last_seen] * thread.is_open
            if is_notice(thread.labels, self._config.issues.notices):
                self._notices[thread.number] = Notice(thread.title, "open" if thread.is_open else "completed", entry)

    def endings(self, numbers: Iterable[int], at: str) -> list[Ending]:
        """As those issues stood then. Where neither has a date, the order of the dump holds."""
        found = []
        for thread in (self._issues[number] for number in numbers):
            written = (post for post in thread.comments if (post.created_at < at if post.created_at else not at))
            is_open = thread.is_open or (thread.closed_at >= at if thread.closed_at and at else bool(at))
            title, error = stored_text(thread.title), self._errors[thread.number]
            found.append(Ending(thread.number, title, error, is_open, last_comments(thread, written)))
        return found

    def read_opening(self, thread: Thread, by_maintainer: bool, has_llm: bool) -> Snapshot:
        part = self._config.issues.llm or "review"
        return Snapshot(
            replace(thread, labels=(), comments=(), is_open=True, locked=False),
            self._library,
            LOGIN,
            self._config,
            is_new=True,
            now=seconds(thread.created_at),
            by_maintainer=by_maintainer,
            llm=Llm(part == "review", {}) if has_llm and part != "none" else None,
            fixes=self._fixes,
            notices={} if is_notice(thread.labels, self._config.issues.notices) else self._notices,
        )

    def read_later(self, before: Snapshot, posts: Sequence[Post], now: float) -> Snapshot:
        """For a look that no event prompts."""
        thread = replace(before.thread, comments=(*before.thread.comments, *posts))
        llm = before.llm and before.llm._replace(may_ask=False)  # a dump's comments answer people, and not the bot
        return replace(before, thread=thread, trigger="other", is_new=False, command_comment=None, now=now, llm=llm)

    def read_comments(self, before: Snapshot, posts: Sequence[Post]) -> Snapshot:
        """The last of the posts is the event."""
        post = posts[-1]
        standing = Role.AUTHOR if before.thread.is_reporters(post) else Role.ANYONE
        role, written = Role.WRITE if post.association in MAINTAINERS else standing, tuple(commands.parse(post.body))
        comment = CommandComment(post, written, role) if written else None
        earlier = reversed(self._issues.values()) if permitted(comment, "learn") else ()
        return replace(
            self.read_later(before, posts, seconds(post.created_at) or before.now),
            trigger="recheck" if wants_recheck(comment) else "comment",
            new_comment=post.id,
            command_comment=comment,
            history=tuple(map(_as_stored, earlier)),
            open_issues=tuple(self._open) if permitted(comment, "fixed") else (),
            taught=frozenset(self._taught),
            forgotten=self._forgotten,
        )

    def apply(self, snapshot: Snapshot, plan: actions.Plan) -> Snapshot:
        """Returns the snapshot as it would be read afterwards."""
        snapshot = snapshot if plan.memory == snapshot.memory else replace(snapshot, memory=plan.memory)
        labels, assignees = list(snapshot.thread.labels), list(snapshot.thread.assignees)
        ruled = [draft for draft in snapshot.drafts if draft.state != "waiting"]
        for action in plan.actions:
            match action:
                case actions.SetComment(slot, body):
                    next_id = max((post.id for post in snapshot.thread.comments), default=0) + 1
                    snapshot = snapshot.with_own_comment(slot, snapshot.memory.comments.get(slot, next_id), body)
                case actions.RuleOnDraft(digest, state):
                    ruled += [one._replace(state=state) for one in snapshot.drafts if one.digest == digest]
                case actions.AddLabel(name):
                    labels.append(name)
                case actions.RemoveLabel(name):
                    labels.remove(name)
                case actions.Assign(login):
                    assignees.append(login)
                case actions.Teach(problem):
                    self._taught[problem.id] = problem
                    self._compile(self._forgotten - {problem.id})
                case actions.SwitchProblem(id_, on):
                    self._compile(self._forgotten - {id_} if on else self._forgotten | {id_})
                case actions.RecordFix(id_, fix):
                    self._fixes = {name: one for name, one in {**self._fixes, id_: fix}.items() if one}
                    self._compile(self._forgotten)
        memory = snapshot.memory.but(labels_added=frozenset(map(str.lower, labels)))
        thread = replace(snapshot.thread, labels=tuple(labels), assignees=tuple(assignees))
        drafts = (*ruled, *plan.drafts)
        return replace(snapshot, thread=thread, memory=memory, library=self._library, fixes=self._fixes, drafts=drafts)

    def _compile(self, forgotten: frozenset[str]) -> None:
        self._forgotten, taught = forgotten, [self._taught[id_] for id_ in sorted(self._taught)]
        library = self._from_files.extended(taught, forgotten | set(self._config.disabled_problems))
        self._library = with_fixes(library, self._fixes)


def _as_stored(thread: Thread) -> EarlierIssue:
    later = "\n".join(post.body for post in thread.comments if thread.is_reporters(post))
    return EarlierIssue(thread.number, thread.title, thread.body, later)
