"""Asking GitHub, as the bot, which repositories are still in use and which role a person has on each.

Nothing announces a change in either, so each page asks again. The requests are conditional, and so cost no allowance.
"""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.snapshot import Role
from bot.errors import Refused, TryLater
from bot.hosts.auth import Credentials
from bot.hosts.repository import ROLES, Repository
from bot.pages.dashboard.viewer import Viewer
from bot.settings import Settings
from bot.store.tables import Row

AT_ONCE = 20  # repositories that one page asks about; of more, the rest go by answers of up to LASTS seconds ago
LASTS = 300
PATIENCE = 4  # seconds


class _Look(NamedTuple):
    at: float
    role: Role
    retired: str


class Sight:
    def __init__(self, settings: Settings, credentials: Credentials) -> None:
        self._settings, self._credentials = settings, credentials
        self._looks: TTLCache[tuple[str, int], _Look] = TTLCache(100_000, LASTS)
        self._turns = asyncio.Semaphore(AT_ONCE)

    async def of(self, login: str, repositories: Sequence[Row], focus: str = "") -> Viewer:
        """The repository named `focus` is always asked about. One that GitHub says nothing of is hidden from people."""
        served = [one for one in repositories if self._settings.serves(one.name)]
        looks = {one.id: self._looks.get((login, one.id)) for one in served}

        def urgency(one: Row) -> tuple[bool, float]:
            return one.name.lower() != focus.lower(), look.at if (look := looks[one.id]) else 0

        due = [one for place, one in enumerate(sorted(served, key=urgency)) if place < AT_ONCE or not looks[one.id]]
        answers = await asyncio.gather(*(self._look(login, one) for one in due))
        looks.update(zip((one.id for one in due), answers, strict=True))
        retired = {one.id: "no longer served" for one in repositories if one.id not in looks}
        retired |= {id_: look.retired for id_, look in looks.items() if look and look.retired}
        roles = {id_: look.role for id_, look in looks.items() if look and look.role >= Role.TRIAGE}
        return Viewer(login, roles, retired, answers.count(None))

    async def _look(self, login: str, stored: Row) -> _Look | None:
        self._looks.pop((login, stored.id), None)
        try:
            async with asyncio.timeout(PATIENCE), self._turns:
                repository = Repository(await self._credentials.client(stored.installation), stored.id, stored.name)
                await repository.locate()
                role = ROLES.get(await repository.permission(login), Role.ANYONE)
                look = _Look(time.monotonic(), role, "archived" if repository.archived else "")
        except Refused:
            look = _Look(time.monotonic(), Role.ANYONE, "closed to the bot")
        except (TryLater, TimeoutError):
            return None
        self._looks[login, stored.id] = look
        return look
