"""The dashboard's pages: from an address to what its template shows."""

import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote

import sqlalchemy as sa

from bot.commands.reporter import FREE_TEXT
from bot.library import shipped_library
from bot.pages.dashboard import outcomes
from bot.pages.dashboard.address import LISTS, MODES, PERIODS, VIEWS, Address
from bot.pages.dashboard.read import attention, ci_costs, overview, unknown_failures
from bot.pages.dashboard.viewer import Viewer
from bot.pages.page import Page, render_page
from bot.store import queue

PAGE = 25
PREVIEW = 6  # rows of each list on the first page
UNKNOWN_FAILURES = 10
DAY = 86_400


class _Asked(NamedTuple):
    connection: sa.Connection
    address: Address
    scope: overview.Scope
    now: float

    @property
    def skip(self) -> int:
        return (int(self.address.page) - 1) * PAGE


def _queue(asked: _Asked) -> dict[str, Any]:
    connection, address, scope, now = asked
    whole = address.view in LISTS
    names, window = ([address.view], (asked.skip, PAGE)) if whole else (list(LISTS), (0, PREVIEW))
    lists = {name: attention.listed(connection, scope, now, name, *window) for name in names}
    return {
        "whole": whole,
        "lists": lists,
        "headings": LISTS,
        "has_more": whole and lists[address.view].total > asked.skip + PAGE,
        "rising": [] if whole else attention.rising(connection, scope, now),
        "free_text": FREE_TEXT,
    }


def _decisions(asked: _Asked) -> dict[str, Any]:
    connection, address, scope, _ = asked
    search = overview.Search(address.q, address.problem, address.mode, bool(address.only))
    rows = overview.recent_decisions(connection, scope, search, asked.skip, PAGE + 1)
    return {
        "decisions": [outcomes.shown(connection, row) for row in rows[:PAGE]],
        "has_more": len(rows) > PAGE,
        "activity": overview.activity(connection, scope),
        "problems": list(overview.problem_counts(connection, scope)),
        "modes": MODES,
    }


def _problems(asked: _Asked) -> dict[str, Any]:
    connection, _, scope, _ = asked
    problems, replies = overview.problem_counts(connection, scope), overview.reply_counts(connection, scope)
    return {
        "problems": sorted(
            problems.items(), key=lambda it: (-it[1]["wrong"] - it[1]["flagged"], -it[1]["hits"], it[0])
        ),
        "replies": sorted(
            replies.items(), key=lambda it: (-it[1]["thumbs_down"] - it[1]["corrected"], -it[1]["replies"], it[0])
        ),
        "unknown": unknown_failures.recurring(connection, scope, UNKNOWN_FAILURES),
    }


def _ci(asked: _Asked) -> dict[str, Any]:
    connection, _, scope, now = asked
    reruns = overview.rerun_counts(connection, scope)
    return {
        "failures": ci_costs.open_failures(connection, scope, now),
        "flaky": ci_costs.flaky_tests(connection, scope, now),
        "reruns": sorted(reruns.items(), key=lambda item: (-item[1].total(), item[0])),
        "rerun_totals": sum(reruns.values(), Counter[str]()),
    }


_CONTENTS: dict[str, Callable[[_Asked], dict[str, Any]]] = {
    "queue": _queue,
    "decisions": _decisions,
    "problems": _problems,
    "ci": _ci,
    "status": lambda _: {},  # every view has its repositories and parked jobs, for the banner
}


def view(engine: sa.Engine, address: Address, web_url: str, viewer: Viewer) -> Page:
    now, tab = time.time(), "queue" if address.view in LISTS else address.view
    scope = overview.Scope(now - DAY * int(address.days), address.repo, list(viewer.roles) if viewer.login else None)
    with engine.connect() as connection:
        served = [repo for repo in overview.served(connection) if viewer.sees(repo.id)]
        parked = [job for job in queue.in_state(connection, queue.State.PARKED) if viewer.sees(job.repo_id)]
        waiting = attention.total(connection, scope, now)
        contents = _CONTENTS[tab](_Asked(connection, address, scope, now))
    titles = {key: problem.title for key, problem in shipped_library().problems.items()}
    return _page(
        tab,
        **contents,
        address=address,
        tab=tab,
        views=VIEWS,
        periods=PERIODS,
        names={repo.name.lower(): repo.name for repo in served},
        repositories=[repo for repo in served if scope.repo.lower() in ("", repo.name.lower())],
        parked=[job for job in reversed(parked) if scope.repo.lower() in ("", job.repo.lower())],
        waiting=waiting,
        titles={"flaky": "Flaky tests"} | titles,
        viewer=viewer,
        now=now,
        moment=_moment,
        since=lambda at: _span(now - at),
        # GitHub leads from an issue's address to the pull request of that number.
        thread_url=lambda repo, number: f"{web_url}/{quote(repo)}" + (f"/issues/{number}" if number else ""),
    )


def sign_in(address: Address, with_token: bool, with_github: bool, fault: str) -> Page:
    return _page("sign-in", address=address, with_token=with_token, with_github=with_github, fault=fault)


def away() -> Page:
    return _page("away")


def _page(name: str, **values: Any) -> Page:
    return render_page(f"dashboard/{name}.html", style="dashboard.css", forms=True, **values)


def _moment(at: float) -> str:
    moment = datetime.fromtimestamp(at, UTC)
    return f"{moment.day} {moment:%b, %H:%M} UTC"


def _span(seconds: float) -> str:
    for unit, length in (("day", DAY), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{count:,} {unit}{'s' * (count > 1)}"
    return "a moment"
