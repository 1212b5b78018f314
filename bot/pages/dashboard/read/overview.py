"""The dashboard's questions. Nothing here writes."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.store.tables import corrections, decisions, diagnoses, lessons, replies, repositories, starts

_ADDRESS = re.compile(r"\S*/([^/]+/[^/]+)/(?:issues|pull)/([0-9]+)\S*")

Rows = Sequence[sa.Row[Any]]


class Scope(NamedTuple):
    since: float
    repo: str = ""  # all, where empty
    among: Collection[int] | None = None  # the ids of those that the viewer may see; None for all


class Search(NamedTuple):
    text: str = ""  # words of the title, #number, OWNER/REPO#number or a thread's address
    problem: str = ""
    mode: str = ""
    with_comment: bool = False


def in_repository(table: sa.Table, scope: Scope) -> sa.ColumnElement[bool]:
    """Every query of the dashboard goes through this, since it keeps people to their own repositories."""
    allowed = sa.true() if scope.among is None else table.c.repo_id.in_(scope.among)
    if not scope.repo:
        return allowed
    named = sa.select(repositories.c.id).where(sa.func.lower(repositories.c.name) == scope.repo.lower())
    return allowed & table.c.repo_id.in_(named.correlate(None))


def within(table: sa.Table, scope: Scope) -> sa.ColumnElement[bool]:
    return (table.c.at >= scope.since) & in_repository(table, scope)


def with_repository(table: sa.Table) -> sa.Select[Any]:
    name = repositories.c.name.label("repo")
    return sa.select(table, name).join_from(table, repositories, table.c.repo_id == repositories.c.id)


def served(connection: sa.Connection) -> Rows:
    return connection.execute(sa.select(repositories).order_by(sa.func.lower(repositories.c.name))).all()


def activity(connection: sa.Connection, scope: Scope) -> tuple[int, int]:
    """The threads decided on, and those of them with a comment."""
    each = sa.select(sa.func.count(decisions.c.comment).label("comments")).where(within(decisions, scope))
    threads = each.where(decisions.c.number != 0).group_by(decisions.c.repo_id, decisions.c.number).subquery()
    counts = sa.select(sa.func.count(), sa.func.count(sa.func.nullif(threads.c.comments, 0))).select_from(threads)
    total, commented = connection.execute(counts).one()
    return total, commented


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _fits(word: str, repo: str, number: int, title: str) -> bool:
    name, mark, digits = word.rpartition("#")
    if digits == str(number) and (not name or f"/{repo.lower()}".endswith(f"/{name}")):
        return True
    return not (mark and digits.isdigit()) and (word in _folded(title) or word == repo.lower())


def recent_decisions(connection: sa.Connection, scope: Scope, search: Search, skip: int, limit: int) -> Rows:
    query = with_repository(decisions).where(within(decisions, scope))
    if search.problem:
        problems = sa.cast(decisions.c.problems, sa.Text)
        query = query.where(problems.contains(json.dumps(search.problem), autoescape=True))
    if search.mode:
        query = query.where(decisions.c.mode == search.mode)
    if search.with_comment:
        query = query.where(decisions.c.comment.is_not(None))
    query = query.order_by(decisions.c.at.desc(), decisions.c.task_id)
    words = [_ADDRESS.sub(r"\1#\2", word) for word in _folded(search.text).split()]
    if not words:
        return connection.execute(query.offset(skip).limit(limit)).all()
    # Matched here: SQLite, and PostgreSQL in some locales, know the cases of ASCII letters alone.
    key = tuple(decisions.c["repo_id", "number", "task_id"])
    titles = connection.execute(query.with_only_columns(*key, repositories.c.name, decisions.c.title)).all()
    for word in words:
        titles = [row for row in titles if _fits(word, row[3], row[1], row[4])]
    found = [row[:3] for row in titles[skip : skip + limit]]
    return connection.execute(query.where(sa.tuple_(*key).in_(found))).all()


def problem_counts(connection: sa.Connection, scope: Scope) -> dict[str, Counter[str]]:
    """For each problem: `hits`; the verdicts `known`, `wrong` and `flagged`; and `off`, in how many repositories."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    hits = sa.select(diagnoses.c.problem, sa.func.count()).where(within(diagnoses, scope))
    for problem, count in connection.execute(hits.group_by(diagnoses.c.problem)):
        counts[problem]["hits"] = count
    verdicts = sa.select(corrections.c.problem, corrections.c.verdict, sa.func.count())
    verdicts = verdicts.where(within(corrections, scope))
    for problem, verdict, count in connection.execute(verdicts.group_by(*corrections.c["problem", "verdict"])):
        counts[problem][verdict] = count
    for problem in connection.scalars(sa.select(lessons.c.id).where(~lessons.c.active, in_repository(lessons, scope))):
        counts[problem]["off"] += 1
    return dict(counts)


def reply_counts(connection: sa.Connection, scope: Scope) -> dict[str, Counter[str]]:
    """For each problem: its `replies` on issues, and the sums of what became of them."""
    names = ("thumbs_up", "thumbs_down", "closed_by_reporter", "corrected")
    sums = (sa.func.sum(sa.cast(replies.c[name], sa.Integer)) for name in names)
    query = sa.select(replies.c.problem, sa.func.count(), *sums).where(within(replies, scope))
    rows = connection.execute(query.group_by(replies.c.problem))
    return {problem: Counter(dict(zip(("replies", *names), counts, strict=True))) for problem, *counts in rows}


def rerun_counts(connection: sa.Connection, scope: Scope) -> dict[str, Counter[str]]:
    """Automatic re-runs that were sent, by problem and then by outcome, which may be `pending`."""
    sent = (starts.c.automatic, starts.c.state == "sent", within(starts, scope))
    query = sa.select(starts.c.problem, starts.c.outcome, sa.func.count()).where(*sent)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for problem, outcome, count in connection.execute(query.group_by(*starts.c["problem", "outcome"])):
        counts[problem][outcome or "pending"] = count
    return dict(counts)
