"""The dashboard's questions. Nothing here writes."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.store.tables import corrections, decisions, diagnoses, findings, history, lessons, repositories, starts

NEWEST_FINDINGS = 5000  # their fingerprints are inside JSON, so they are grouped here

Rows = Sequence[sa.Row[Any]]


class Scope(NamedTuple):
    since: float
    repo: str = ""  # all, where empty


class Search(NamedTuple):
    text: str = ""  # words of the title, or #number
    problem: str = ""
    mode: str = ""
    with_comment: bool = False


class Recurring(NamedTuple):
    repo: str
    error: str
    numbers: list[int]  # newest first
    in_ci: bool


def _in_repository(table: sa.Table, scope: Scope) -> sa.ColumnElement[bool]:
    if not scope.repo:
        return sa.true()
    named = sa.select(repositories.c.id).where(sa.func.lower(repositories.c.name) == scope.repo.lower())
    return table.c.repo_id.in_(named.correlate(None))


def _within(table: sa.Table, scope: Scope) -> sa.ColumnElement[bool]:
    return (table.c.at >= scope.since) & _in_repository(table, scope)


def _with_repository(table: sa.Table) -> sa.Select[Any]:
    name = repositories.c.name.label("repo")
    return sa.select(table, name).join_from(table, repositories, table.c.repo_id == repositories.c.id)


def served(connection: sa.Connection) -> Rows:
    """Each repository, with the address of one of its threads as `url`."""
    url = sa.select(decisions.c.url).where(decisions.c.repo_id == repositories.c.id, decisions.c.url != "").limit(1)
    query = sa.select(repositories, url.scalar_subquery().label("url"))
    return connection.execute(query.order_by(sa.func.lower(repositories.c.name))).all()


def activity(connection: sa.Connection, scope: Scope) -> tuple[int, int]:
    """The threads decided on, and those of them with a comment."""
    each = sa.select(sa.func.count(decisions.c.comment).label("comments")).where(_within(decisions, scope))
    threads = each.group_by(decisions.c.repo_id, decisions.c.number).subquery()
    counts = sa.select(sa.func.count(), sa.func.count(sa.func.nullif(threads.c.comments, 0))).select_from(threads)
    total, commented = connection.execute(counts).one()
    return total, commented


def recent_decisions(connection: sa.Connection, scope: Scope, search: Search, skip: int, limit: int) -> Rows:
    query = _with_repository(decisions).where(_within(decisions, scope))
    for word in search.text.split():
        digits = word.removeprefix("#")
        by_title = decisions.c.title.icontains(word, autoescape=True)
        if digits.isascii() and digits.isdigit() and len(digits) < 10:
            query = query.where((decisions.c.number == int(digits)) | (by_title if word == digits else sa.false()))
        else:
            query = query.where(by_title)
    if search.problem:
        problems = sa.cast(decisions.c.problems, sa.Text)
        query = query.where(problems.contains(json.dumps(search.problem), autoescape=True))
    if search.mode:
        query = query.where(decisions.c.mode == search.mode)
    if search.with_comment:
        query = query.where(decisions.c.comment.is_not(None))
    newest_first = query.order_by(decisions.c.at.desc(), decisions.c.task_id)
    return connection.execute(newest_first.offset(skip).limit(limit)).all()


def problem_counts(connection: sa.Connection, scope: Scope) -> dict[str, Counter[str]]:
    """For each problem: `hits`; the verdicts `known`, `wrong` and `flagged`; and `off`, in how many repositories."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    hits = sa.select(diagnoses.c.problem, sa.func.count()).where(_within(diagnoses, scope))
    for problem, count in connection.execute(hits.group_by(diagnoses.c.problem)):
        counts[problem]["hits"] = count
    verdicts = sa.select(corrections.c.problem, corrections.c.verdict, sa.func.count())
    verdicts = verdicts.where(_within(corrections, scope))
    for problem, verdict, count in connection.execute(verdicts.group_by(*corrections.c["problem", "verdict"])):
        counts[problem][verdict] = count
    for problem in connection.scalars(sa.select(lessons.c.id).where(~lessons.c.active, _in_repository(lessons, scope))):
        counts[problem]["off"] += 1
    return dict(counts)


def rerun_counts(connection: sa.Connection, scope: Scope) -> dict[str, Counter[str]]:
    """Automatic re-runs that were sent, by problem and then by `passed`, `failed` or `pending`."""
    sent = (starts.c.automatic, starts.c.state == "sent", _within(starts, scope))
    query = sa.select(starts.c.problem, starts.c.outcome, sa.func.count()).where(*sent)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for problem, outcome, count in connection.execute(query.group_by(*starts.c["problem", "outcome"])):
        counts[problem][outcome or "pending"] = count
    return dict(counts)


def unknown_failures(connection: sa.Connection, scope: Scope, limit: int) -> list[Recurring]:
    """Failures that no problem explains and that two threads share. Issues have no time here, so all count."""
    found = [*_unknown_in_issues(connection, scope, limit), *_unknown_in_ci(connection, scope)]
    return sorted(found, key=lambda one: (-len(one.numbers), -one.numbers[0]))[:limit]


def _unknown_in_issues(connection: sa.Connection, scope: Scope, limit: int) -> list[Recurring]:
    unknown = [~history.c.diagnosed, history.c.error != "", history.c.fingerprint != ""]
    if scope.repo:
        unknown.append(history.c.repo == scope.repo.lower())
    kind = tuple(history.c["repo", "fingerprint"])
    groups = sa.select(*kind).where(*unknown).group_by(*kind).having(sa.func.count() > 1)
    largest = groups.order_by(sa.func.count().desc(), sa.func.max(history.c.number).desc()).limit(limit).subquery()
    members = sa.select(*kind, history.c.error, history.c.number).where(*unknown)
    members = members.join(largest, (largest.c.repo == kind[0]) & (largest.c.fingerprint == kind[1]))
    return _grouped([tuple(row) for row in connection.execute(members)], in_ci=False)


def _unknown_in_ci(connection: sa.Connection, scope: Scope) -> list[Recurring]:
    query = _with_repository(findings).where(_within(findings, scope), findings.c.problem == "", findings.c.number != 0)
    rows = connection.execute(query.order_by(findings.c.at.desc()).limit(NEWEST_FINDINGS))
    read = ((row, json.loads(row.finding)) for row in rows)
    specific = [(row.repo, one["fingerprint"], one["error"], row.number) for row, one in read if one.get("specific")]
    return _grouped(specific, in_ci=True)


def _grouped(sightings: list[tuple[str, str, str, int]], in_ci: bool) -> list[Recurring]:
    groups: dict[tuple[str, str], Recurring] = {}
    for repo, fingerprint, error, number in sorted(sightings, key=lambda sighting: -sighting[3]):
        numbers = groups.setdefault((repo, fingerprint), Recurring(repo, error, [], in_ci)).numbers
        if numbers[-1:] != [number]:
            numbers.append(number)
    return [group for group in groups.values() if len(group.numbers) > 1]
