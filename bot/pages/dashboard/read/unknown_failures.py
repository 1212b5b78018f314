"""The failures that recur and that no problem explains, for the dashboard. Nothing here writes."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa

from bot.analysis import patterns
from bot.analysis.problem import Problem
from bot.ci.results import family
from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope, in_repository, with_repository, within
from bot.store.tables import corrections, history, job_verdicts, lessons, repositories

NEWEST_VERDICTS = 5000  # their fingerprints are inside JSON, so they are grouped here


class Recurring(NamedTuple):
    repo: str  # in lower case
    error: str
    numbers: list[int]  # newest first
    in_ci: bool


class _Sighting(NamedTuple):
    repo: str
    fingerprint: str
    number: int
    error: str
    explained: bool
    in_ci: bool


def _in_issues(connection: sa.Connection, scope: Scope) -> Iterator[_Sighting]:
    """Issues have no time here, so all count."""
    name = sa.func.coalesce(sa.func.lower(repositories.c.name), history.c.imported_as)
    specific = [history.c.error != "", history.c.fingerprint != "", in_repository(history, scope._replace(repo=""))]
    kind = tuple(history.c["repo_id", "imported_as", "fingerprint"])
    shared = sa.select(*kind).where(*specific, ~history.c.diagnosed).group_by(*kind).having(sa.func.count() > 1)
    members = sa.select(name, *history.c["fingerprint", "number", "error", "diagnosed"])
    members = members.outerjoin_from(history, repositories, history.c.repo_id == repositories.c.id)
    members = members.where(sa.tuple_(*kind).in_(shared), name == scope.repo.lower() if scope.repo else sa.true())
    for row in connection.execute(members.order_by(history.c.number.desc())):
        yield _Sighting._make((*row, False))


def _in_ci(connection: sa.Connection, scope: Scope) -> Iterator[_Sighting]:
    flaky = ci_costs.flaky_families(connection, scope, time.time())
    query = with_repository(job_verdicts).where(within(job_verdicts, scope), job_verdicts.c.number != 0)
    newest = query.order_by(job_verdicts.c.at.desc(), job_verdicts.c.number.desc()).limit(NEWEST_VERDICTS)
    for row in connection.execute(newest):
        if (one := json.loads(row.verdict))["specific"]:
            first = next((f"test:{name}" for name in one["tests"]), f"error:{one['fingerprint']}")
            explained = bool(row.problem) or (row.repo_id, family(first)) in flaky
            yield _Sighting(row.repo.lower(), one["fingerprint"], row.number, one["error"], explained, True)


def _taught_patterns(connection: sa.Connection, scope: Scope) -> dict[str, list[str]]:
    taught: defaultdict[str, list[str]] = defaultdict(list)
    active = lessons.c.active, lessons.c.problem.is_not(None), in_repository(lessons, scope)
    for row in connection.execute(with_repository(lessons).where(*active)):
        taught[row.repo.lower()] += [one.match for one in Problem.model_validate_json(row.problem).signatures]
    return taught


def recurring(connection: sa.Connection, scope: Scope, limit: int) -> list[Recurring]:
    """Those that two threads share. Earlier threads are not read again, so what was learnt since is applied here."""
    groups: defaultdict[tuple[str, str, bool], list[_Sighting]] = defaultdict(list)
    for one in (*_in_issues(connection, scope), *_in_ci(connection, scope)):
        groups[one.repo, one.fingerprint, one.in_ci].append(one)
    confirmed = with_repository(corrections).where(corrections.c.verdict == "known", in_repository(corrections, scope))
    confirmed = confirmed.with_only_columns(confirmed.selected_columns.repo, corrections.c.number)
    known = {(row.repo.lower(), row.number) for row in connection.execute(confirmed)}
    taught, found = _taught_patterns(connection, scope), []
    for (repo, _, in_ci), sightings in groups.items():
        latest, numbers = sightings[0], sorted({one.number for one in sightings if not one.explained}, reverse=True)
        is_known = latest.explained or any((repo, one.number) in known for one in sightings)
        if len(numbers) > 1 and not is_known and not patterns.any_found(taught[repo], latest.error):
            found.append(Recurring(repo, latest.error, numbers, in_ci))
    return sorted(found, key=lambda one: (-len(one.numbers), -one.numbers[0]))[:limit]
