"""Waiting for a condition, never for a fixed time."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any


async def until(condition: Callable[[], Any], timeout: float = 60, explain: Callable[[], object] = str) -> Any:
    """The condition's first true value. It may be a coroutine function."""
    deadline = time.monotonic() + timeout
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"still not so after {timeout} s\n{explain()}"
        await asyncio.sleep(0.05)
