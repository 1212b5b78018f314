"""Looking again at a broken configuration. The App gets no event for the commit that mends it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import sqlalchemy as sa

from bot.errors import Refused, TryLater
from bot.service.blocking import in_thread
from bot.service.worker import survive
from bot.store import repositories
from bot.store.tables import Row

PATIENCE = 3  # seconds that a page waits; the look goes on, for the next one

ReadRules = Callable[[int, str, int | None], Awaitable[None]]  # by a repository's id, name and installation

log = logging.getLogger(__name__)


class Faults:
    def __init__(self, engine: sa.Engine, read_rules: ReadRules) -> None:
        self._engine, self._read_rules = engine, read_rules
        self._look: asyncio.Task[bool] | None = None

    async def look_again(self, retired: Collection[int]) -> None:
        if self._look is None or self._look.done():
            self._look = asyncio.create_task(survive("reading broken configurations", partial(self._read_all, retired)))
        await asyncio.wait([self._look], timeout=PATIENCE)

    async def _read_all(self, retired: Collection[int]) -> None:
        known = await in_thread(repositories.known, self._engine)
        await asyncio.gather(*(self._read(one) for one in known if one.faults and one.id not in retired))

    async def _read(self, repository: Row) -> None:
        try:
            await self._read_rules(repository.id, repository.name, repository.installation)
        except (TryLater, Refused) as error:
            log.warning("cannot read the configuration again: %s", error, extra={"repo": repository.name})
