"""From the address's query to what the dashboard's template shows."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from bot.store import queue


def contents(engine: sa.Engine, query: Mapping[str, str]) -> dict[str, Any]:
    return {"parked": queue.parked(engine)}
