"""Keeping a repository's issues, and finding a new one's likeness among them."""

import json
import threading
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from bot.analysis import related
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.thread import Thread
from bot.core.storable import stored_text
from bot.issues.related import last_comments, store

BATCH = 2000
OVERLAP = 50  # PostgreSQL can commit a lower sequence number after a higher one


def issue_of(thread: Thread, analysis: Analysis, diagnoses: Sequence[Diagnosis]) -> store.Issue:
    failure = analysis.failure if analysis.failure and analysis.failure.specific else None
    return store.Issue(
        thread.number,
        stored_text(thread.title),
        stored_text(thread.body),
        stored_text("\n".join(post.body for post in thread.comments if thread.is_reporters(post))),
        analysis.entry.to_json(),
        stored_text(failure.text) if failure else "",
        failure.fingerprint if failure else "",
        any(diagnosis.recognised for diagnosis in diagnoses),
        json.dumps({"is_open": thread.is_open, "last": last_comments(thread, thread.comments)}),
    )


class IssueIndex:
    """One repository's issues in memory, shared by the tasks that run at once."""

    def __init__(self, repo_id: int) -> None:
        self._repo_id, self._index, self._numbers = repo_id, related.Index(), set[int]()
        self._seen: set[int] = set()  # the newest sequence numbers
        self._lock = threading.Lock()

    def catch_up(self, engine: sa.Engine) -> None:
        with self._lock:
            while True:
                rows = store.changes(engine, self._repo_id, max(self._seen, default=0) - OVERLAP, self._seen, BATCH)
                for row in rows:
                    self._index.add(row.number, related.Entry.from_json(row.entry))
                    self._numbers.add(row.number)
                seen = self._seen | {row.seq for row in rows}
                newest = max(seen, default=0)
                self._seen = {seq for seq in seen if seq > newest - OVERLAP}
                if len(rows) < BATCH:
                    break
            if store.count(engine, self._repo_id) < len(self._numbers):
                for erased in self._numbers - store.numbers(engine, self._repo_id):
                    self._index.remove(erased)
                    self._numbers.remove(erased)

    def rank(self, before: int, entry: related.Entry) -> list[related.Related]:
        with self._lock:
            return self._index.rank(entry, before)

    def compare(self, others: Mapping[int, related.Entry], entry: related.Entry) -> list[related.Related]:
        with self._lock:
            return self._index.compare(others, entry)
