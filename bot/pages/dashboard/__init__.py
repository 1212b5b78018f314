"""The dashboard's pages: from an address to what its template shows."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote

import sqlalchemy as sa

from bot.commands.acts import least_role
from bot.core.acts import POSTING
from bot.library import shipped_library
from bot.pages.dashboard import desk, keeping, outcomes
from bot.pages.dashboard.address import LISTS, MODES, OF_THE_QUEUE, PERIODS, VIEWS, Address
from bot.pages.dashboard.desk import PAGE
from bot.pages.dashboard.read import ci_costs, overview, rising, unknown_failures, verdicts
from bot.pages.dashboard.read.desk import Queue
from bot.pages.dashboard.read.desk import counts as queue_counts
from bot.pages.dashboard.viewer import Viewer
from bot.pages.page import Page, render_page, render_part
from bot.store import queue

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
    connection, _, scope, now = asked
    problems, replies = overview.problem_counts(connection, scope), overview.reply_counts(connection, scope)
    records = verdicts.records(connection, scope)
    return {
        "verdicts": verdicts.summed(records.values()),
        "unnamed": (verdicts.LLM, verdicts.REQUESTS),
        "advice": [one for repo in overview.served(connection) for one in verdicts.advice(repo, records[repo.id])],
        "rising": rising.problems(connection, scope, now),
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
    "decisions": _decisions,
    "problems": _problems,
    "ci": _ci,
    "status": lambda _: {},  # every view has its repositories and parked jobs, for the banner
}


def _scope(address: Address, viewer: Viewer, now: float) -> overview.Scope:
    return overview.Scope(now - DAY * int(address.days), address.repo, list(viewer.roles) if viewer.login else None)


def thread_url(web_url: str, repo: str, number: int) -> str:
    """GitHub leads from an issue's address to the pull request of that number."""
    return f"{web_url}/{quote(repo)}" + (f"/issues/{number}" if number else "")


def view(engine: sa.Engine, address: Address, web_url: str, viewer: Viewer) -> Page:
    now, tab = time.time(), "queue" if address.view in OF_THE_QUEUE else address.view
    scope = _scope(address, viewer, now)
    whole = Queue(scope, list(viewer.retired), now)
    with engine.connect() as connection:
        served = {repo.id: repo for repo in overview.served(connection) if viewer.sees(repo.id)}
        parked = [job for job in queue.in_state(connection, queue.State.PARKED) if viewer.sees(job.repo_id)]
        counts = queue_counts(connection, whole)
        if address.view == "keep":
            contents = keeping.contents(connection, scope, address.act)
        elif tab == "queue":
            contents = desk.contents(connection, whole, address, viewer, served, counts)
        else:
            contents = _CONTENTS[tab](_Asked(connection, address, scope, now))
    titles = {key: problem.title for key, problem in shipped_library().problems.items()}
    return render_page(
        f"dashboard/{address.view if address.view in ('done', 'keep') else tab}.html",
        styles=("dashboard.css", "desk.css") if tab == "queue" else ("dashboard.css",),
        script="desk.js" if tab == "queue" else "",
        forms=True,
        **contents,
        address=address,
        tab=tab,
        views=VIEWS,
        lists=LISTS,
        periods=PERIODS,
        names={repo.name.lower(): repo.name for repo in served.values()},
        repositories=[repo for repo in served.values() if scope.repo.lower() in ("", repo.name.lower())],
        parked=[job for job in reversed(parked) if scope.repo.lower() in ("", job.repo.lower())],
        counts=counts,
        titles={"flaky": "Flaky tests"} | titles,
        viewer=viewer,
        posting=POSTING,
        own_words=desk.own_words,
        least_role=least_role,
        now=now,
        moment=_moment,
        since=lambda at: _span(now - at),
        thread_url=partial(thread_url, web_url),
    )


def back_test(engine: sa.Engine, web_url: str, viewer: Viewer, act_id: str, typed: Mapping[str, str]) -> str:
    """The part of the page for keeping a reply that follows what is typed."""
    with engine.connect() as connection:
        contents = keeping.contents(connection, _scope(Address(), viewer, 0), act_id, typed)
    links = partial(thread_url, web_url)
    return render_part("dashboard/back-test.html", **contents, thread_url=links) if contents["act"] else ""


def refusal(why: str, text: str) -> Page:
    return _page("refusal", why=why, text=text)


def sign_in(address: Address, with_token: bool, with_github: bool, fault: str) -> Page:
    return _page("sign-in", address=address, with_token=with_token, with_github=with_github, fault=fault)


def away() -> Page:
    return _page("away")


def _page(name: str, **values: Any) -> Page:
    return render_page(f"dashboard/{name}.html", styles=("dashboard.css",), forms=True, **values)


def _moment(at: float) -> str:
    moment = datetime.fromtimestamp(at, UTC)
    return f"{moment.day} {moment:%b, %H:%M} UTC"


def _span(seconds: float) -> str:
    for unit, length in (("day", DAY), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{count:,} {unit}{'s' * (count > 1)}"
    return "a moment"
