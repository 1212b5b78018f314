"""The queue, its open row, and what people have done on it. Nothing here writes."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.pages.dashboard.read.overview import Rows, Scope, in_repository, with_repository
from bot.store import queue
from bot.store.queue_tables import jobs
from bot.store.tables import Row, acts, drafts, history, issues, of_thread, repositories

_IS_RUNNING = sa.exists().where(jobs.c.id == acts.c.id, jobs.c.state.in_(queue.PENDING))
_ORDER = issues.c.need_at.desc(), issues.c.repo_id.desc(), issues.c.number.desc()


class Queue(NamedTuple):
    """The issues that need a person, whatever the period."""

    scope: Scope
    retired: Collection[int]
    now: float
    part: str = "queue"  # or one of its lists

    @property
    def whole(self) -> sa.ColumnElement[bool]:
        due = (issues.c.need != "") & ((issues.c.need != "overdue") | (issues.c.need_at < self.now))
        return due & in_repository(issues, self.scope) & issues.c.repo_id.not_in(self.retired)

    @property
    def listed(self) -> sa.ColumnElement[bool]:
        """Without those that somebody's act is about to clear. If it fails, they are back."""
        clearing = sa.select(acts.c.repo_id, acts.c.number).join(jobs, jobs.c.id == acts.c.id)
        clearing = clearing.where(jobs.c.state.in_(queue.PENDING), acts.c.kind.not_in(("reject", "wrong", "look")))
        part = {"queue": sa.true(), "drafts": issues.c.drafted}.get(self.part, issues.c.need == self.part)
        return self.whole & part & sa.tuple_(issues.c.repo_id, issues.c.number).not_in(clearing)


def counts(connection: sa.Connection, whole: Queue) -> Counter[str]:
    """By list, and under `queue` of all."""
    groups = issues.c.need, issues.c.drafted
    found = Counter[str]()
    query = sa.select(*groups, sa.func.count()).where(whole._replace(part="queue").listed).group_by(*groups)
    for need, drafted, count in connection.execute(query):
        found.update({"queue": count, need: count, "drafts": count * drafted})
    return found


def rows(connection: sa.Connection, part: Queue, skip: int, limit: int) -> Rows:
    """Newest first."""
    key = tuple(issues.c["repo_id", "number"])
    chosen = connection.execute(sa.select(*key).where(part.listed).order_by(*_ORDER).offset(skip).limit(limit)).all()
    either = sa.or_(sa.false(), *(of_thread(issues, *one) for one in chosen))
    return connection.execute(with_repository(issues).where(either).order_by(*_ORDER)).all()


def find(connection: sa.Connection, scope: Scope, repo: str, number: int) -> Row | None:
    """Also one that needs nobody."""
    query = with_repository(issues).where(in_repository(issues, scope._replace(repo=repo)), issues.c.number == number)
    return connection.execute(query).first() if repo else None


def place(connection: sa.Connection, part: Queue, row: Row) -> int:
    """How many come before it, or would."""
    before = sa.tuple_(*issues.c["need_at", "repo_id", "number"]) > (row.need_at, row.repo_id, row.number)
    return connection.scalar(sa.select(sa.func.count()).where(part.listed, before)) or 0


def report(connection: sa.Connection, repo_id: int, number: int) -> Row | None:
    query = sa.select(*history.c["title", "body", "later", "error"]).where(of_thread(history, repo_id, number))
    return connection.execute(query).first()


def drafts_of(connection: sa.Connection, row: Row) -> Rows:
    """The LLM's first, since it has read the rules'."""
    query = sa.select(drafts).where(of_thread(drafts, row.repo_id, row.number))
    return connection.execute(query.order_by(drafts.c.by, drafts.c.at.desc())).all()


def acts_where(connection: sa.Connection, scope: Scope, skip: int, limit: int, **values: Any) -> Rows:
    """Newest first, each with its `repo`, its issue's `title`, `author` and `need`, and whether it `is_running`."""
    same = (issues.c.repo_id == acts.c.repo_id) & (issues.c.number == acts.c.number)
    more = repositories.c.name.label("repo"), *issues.c["title", "author", "need"], _IS_RUNNING.label("is_running")
    query = sa.select(acts, *more).join(repositories, repositories.c.id == acts.c.repo_id).join(issues, same)
    query = query.where(in_repository(acts, scope), *(acts.c[name] == value for name, value in values.items()))
    return connection.execute(query.order_by(acts.c.at.desc()).offset(skip).limit(limit)).all()
