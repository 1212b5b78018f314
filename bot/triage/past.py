"""Keeping a repository's issues, and finding a new one's likeness among them."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.analysis import related, secrets
from bot.analysis.analysis import Analysis
from bot.policy import reading
from bot.policy.thread import Thread
from bot.store import history

LONGEST_TEXT = 65_536  # as on GitHub
MOST_INDEXES = 32
BATCH = 2000
OVERLAP = 50  # PostgreSQL can commit a lower sequence number after a higher one


def stored_text(text: str) -> str:
    return secrets.mask(text.replace("\0", ""))[:LONGEST_TEXT]


def issue_of(thread: Thread, analysis: Analysis) -> history.Issue:
    failure = analysis.failure if analysis.failure and analysis.failure.specific else None
    return history.Issue(
        thread.number,
        stored_text(thread.title),
        stored_text(thread.body),
        stored_text("\n".join(post.body for post in thread.comments if reading.is_reporter(post, thread))),
        related.describe(analysis.documents[0], analysis.failure).to_json(),
        stored_text(failure.text) if failure else "",
        failure.fingerprint if failure else "",
        any(diagnosis.public for diagnosis in analysis.diagnoses),
    )


@dataclass
class _Cached:
    index: related.Index = field(default_factory=related.Index)
    seq: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class Past:
    """Each repository's index lives in memory, and catches up with the table before it is asked."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._indexes: OrderedDict[str, _Cached] = OrderedDict()
        self._lock = threading.Lock()

    def _index(self, repo: str) -> _Cached:
        with self._lock:
            cached = self._indexes[repo] = self._indexes.pop(repo) if repo in self._indexes else _Cached()
            if len(self._indexes) > MOST_INDEXES:
                self._indexes.popitem(last=False)
            return cached

    def note_and_rank(self, thread: Thread, analysis: Analysis) -> tuple[related.Related, ...]:
        issue = issue_of(thread, analysis)
        history.save(self._engine, thread.repo, [issue])
        cached = self._index(thread.repo.lower())
        with cached.lock:
            after = cached.seq - OVERLAP
            while rows := history.changes(self._engine, thread.repo, after, BATCH):
                for row in rows:
                    cached.index.add(row.number, related.Entry.from_json(row.entry))
                after = cached.seq = rows[-1].seq
            while True:
                ranked = cached.index.rank(related.Entry.from_json(issue.entry), before=thread.number)
                numbers = {one.number for one in ranked}
                erased = numbers - history.present(self._engine, thread.repo, numbers) if numbers else set()
                if not erased:
                    return tuple(ranked)
                for number in erased:
                    cached.index.remove(number)
