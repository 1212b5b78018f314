"""Waiting for a condition, never for a fixed time."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any


async def until(condition: Callable[[], Any]) -> Any:
    """The condition's first true value. It may be a coroutine function."""
    deadline = time.monotonic() + 60
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, "still not so after a minute"
        await asyncio.sleep(0.05)
