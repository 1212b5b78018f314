"""Finding the events that were missed while the service was down. GitHub never sends them again by itself."""

import logging
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.errors import Refused, TryLater
from bot.hosts.auth import Credentials
from bot.hosts.github import GitHub
from bot.service import metrics
from bot.service.threads import in_thread, transact
from bot.service.webhook import job_from
from bot.settings import Settings
from bot.store import memory, queue, queue_workers

_KEPT_BY_GITHUB = 7 * 24 * 3600  # 3 days on github.com
_LISTED_LATE = 900  # a delivery can be listed some minutes after its time
_CLOCKS_DIFFER = 60

log = logging.getLogger(__name__)


class CatchUp:
    def __init__(self, settings: Settings, engine: sa.Engine, credentials: Credentials) -> None:
        self._settings, self._engine, self._credentials = settings, engine, credentials

    async def run(self) -> None:
        try:
            await (self._fetch_failed_deliveries() if self._settings.app_id else self._poll())
        except (TryLater, Refused) as error:
            log.warning("catching up stopped, and resumes at its next round: %s", error)

    async def _fetch_failed_deliveries(self) -> None:
        """Reading a delivery, unlike asking for it again, also works while GitHub cannot reach us."""
        github, started = self._credentials.app(), time.time()
        since = await self._bookmark("deliveries") or started - _KEPT_BY_GITHUB
        failed, accepted = {}, set()
        async for delivery in github.pages("/app/hook/deliveries"):  # newest first
            if _seconds(delivery["delivered_at"]) < since - _LISTED_LATE:
                break
            if 200 <= (delivery["status_code"] or 0) < 300:
                accepted.add(delivery["guid"])
            else:
                failed[delivery["guid"]] = delivery
        for guid, delivery in reversed(failed.items()):
            if guid not in accepted and not await transact(self._engine, queue.find, guid):
                try:
                    whole = await github.get(f"/app/hook/deliveries/{delivery['id']}")
                except Refused as error:  # it expired meanwhile
                    log.warning("cannot read delivery %s: %s", guid, error)
                    continue
                await self._store(guid, delivery["event"], whole["request"]["payload"])
                await self._set_bookmark("deliveries", max(since, _seconds(delivery["delivered_at"])))
        await self._set_bookmark("deliveries", started)

    async def _poll(self) -> None:
        # The very first round only notes the time: what happened before the bot came is not its business.
        now = int(time.time())
        last_round = await self._bookmark("poll")
        complete = max(now - _CLOCKS_DIFFER, last_round or now)
        names = {row.name.lower() for row in await in_thread(memory.repositories, self._engine)}
        names |= {name for name in self._settings.repositories if "/" in name and not set(name) & set("*?[")}
        sinces = {name: await self._bookmark(f"poll:{name}") or last_round or now for name in names}
        for name, since in sinces.items():
            await self._set_bookmark(f"poll:{name}", since)
        await self._set_bookmark("poll", complete)
        if last_round is None:
            return
        github = await self._credentials.client(None)
        for name in sorted(filter(self._settings.serves, names)):
            try:
                async for event in _events_since(github, name, sinces[name]):
                    await self._store(*event)
            except (TryLater, Refused) as error:
                log.warning("cannot poll: %s", error, extra={"repo": name})
            else:
                await self._set_bookmark(f"poll:{name}", complete)

    async def _store(self, delivery_id: str, event: str, payload: object) -> None:
        job = job_from(self._settings, delivery_id, event, payload)
        if job and not await transact(self._engine, queue.find, job.id):
            await transact(self._engine, queue.add, [job])
            metrics.CAUGHT_UP.inc()
            log.info("caught up with %s", job.id, extra={"event": job.event, "repo": job.repo, "number": job.number})

    async def _bookmark(self, name: str) -> float | None:
        return await transact(self._engine, queue_workers.bookmark, name)

    async def _set_bookmark(self, name: str, at: float) -> None:
        await transact(self._engine, queue_workers.set_bookmark, name, at)


async def _events_since(github: GitHub, name: str, since: float) -> AsyncIterator[tuple[str, str, dict[str, Any]]]:
    """The deliveries that would have told of each thread's present state: (id, event, payload)."""
    stamp = datetime.fromtimestamp(since, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    # Newest first: a thread that is updated between two pages is then seen twice, where otherwise one is skipped.
    issues = [issue async for issue in github.pages(f"/repos/{name}/issues?state=all&sort=updated&since={stamp}")]
    if not issues:
        return
    repository = await github.get(f"/repos/{name}")
    path = f"/repos/{repository['full_name']}"
    for issue in reversed(issues):
        number, common = issue["number"], {"repository": repository, "issue": issue}
        thread = f"poll:{repository['id']}:{number}"
        new = _seconds(issue["created_at"]) >= since
        if issue["state"] == "open" and "pull_request" in issue:
            pull = await github.get(f"{path}/pulls/{number}")
            payload = {"action": "opened" if new else "synchronize", "pull_request": pull, **common}
            yield f"{thread}:{pull['head']['sha']}", "pull_request", payload
        elif issue["state"] == "open":
            yield f"{thread}:{issue['updated_at']}", "issues", {"action": "opened" if new else "edited", **common}
        if not issue["comments"]:
            continue
        async for comment in github.pages(f"{path}/issues/{number}/comments?since={stamp}"):
            # Anyone with write access can edit a comment, so an edited one does not prove what its author asked for.
            action = "created" if comment["updated_at"] == comment["created_at"] else "edited"
            payload = {"action": action, "comment": comment, **common}
            yield f"{thread}:{comment['id']}:{comment['updated_at']}", "issue_comment", payload


def _seconds(stamp: str) -> float:
    return datetime.fromisoformat(stamp).timestamp()
