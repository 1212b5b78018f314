"""Finding the events that were missed while the service was down. GitHub never sends them again by itself."""

import logging
import time

import sqlalchemy as sa

from bot.analysis.thread import seconds
from bot.errors import Refused, TryLater
from bot.hosts.auth import Credentials
from bot.hosts.repository import Repository
from bot.service import metrics
from bot.service.blocking import in_thread, transact
from bot.service.polling import Poll
from bot.service.webhook import job_from
from bot.settings import Settings
from bot.store import queue, queue_workers, repositories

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
            if seconds(delivery["delivered_at"]) < since - _LISTED_LATE:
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
                await self._set_bookmark("deliveries", max(since, seconds(delivery["delivered_at"])))
        await self._set_bookmark("deliveries", started)

    async def _poll(self) -> None:
        # The very first round only notes the time: what happened before the bot came is not its business.
        now = int(time.time())
        last_round = await self._bookmark("poll")
        complete = max(now - _CLOCKS_DIFFER, last_round or now)
        known = await in_thread(repositories.known, self._engine)
        listed = [name for name in self._settings.repositories if "/" in name and not set(name) & set("*?[")]
        # One that has sent no event yet has the id 0 here, and its bookmark goes by its name until then.
        sinces = {}
        for id_, name in (*((row.id, row.name.lower()) for row in known), *((0, name) for name in listed)):
            since = await self._bookmark(f"poll:{id_ or name}") or await self._bookmark(f"poll:{name}")
            sinces[id_, name] = since or last_round or now
            await self._set_bookmark(f"poll:{id_ or name}", sinces[id_, name])
        await self._set_bookmark("poll", complete)
        if last_round is None:
            return
        github, polled = await self._credentials.client(None), set()
        for (id_, name), since in sinces.items():
            repository = Repository(github, id_, name)
            try:
                if id_ and self._settings.serves(name.partition("~")[0]):
                    await repository.locate()
                if self._settings.serves(repository.name) and repository.name.lower() not in polled:
                    polled.add(repository.name.lower())
                    async for event in Poll(github, self._engine, repository.name, since).deliveries():
                        await self._store(*event)
            except (TryLater, Refused) as error:
                log.warning("cannot poll: %s", error, extra={"repo": name})
            else:
                await self._set_bookmark(f"poll:{id_ or name}", complete)

    async def _store(self, delivery_id: str, event: str, payload: object) -> None:
        job = await in_thread(job_from, self._settings, delivery_id, event, payload)
        if job and not await transact(self._engine, queue.find, job.id):
            await transact(self._engine, queue.add, [job])
            metrics.CAUGHT_UP.inc()
            log.info("caught up with %s", job.id, extra={"event": job.event, "repo": job.repo, "number": job.number})

    async def _bookmark(self, name: str) -> float | None:
        return await transact(self._engine, queue_workers.bookmark, name)

    async def _set_bookmark(self, name: str, at: float) -> None:
        await transact(self._engine, queue_workers.set_bookmark, name, at)
