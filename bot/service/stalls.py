"""Noticing a queue that does not move, whatever the cause, from one look at it with each heartbeat."""

import time
from collections.abc import Iterable

UNATTENDED_LEASES = 2  # a dead worker's job is resumed after one
STILL_LEASES = 15  # five minutes, by default


class _Ages:
    """For how long each name has been in every sighting."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}

    def note(self, names: Iterable[str]) -> dict[str, float]:
        now = time.monotonic()
        self._since = {name: self._since.get(name, now) for name in names}
        return {name: now - since for name, since in self._since.items()}


class Stalls:
    def __init__(self, lease: float) -> None:
        self._lease = lease
        self._unattended, self._running, self._abandoned = _Ages(), _Ages(), _Ages()
        self.stalled = False

    def note(self, unattended: Iterable[str], running: Iterable[str], others_wait: bool) -> None:
        """Stalled: a job could run and for long nobody runs it, or jobs wait behind some that never end."""
        neglected = max(self._unattended.note(unattended).values(), default=0)
        still = min(self._running.note(running).values(), default=0)
        self.stalled = neglected > UNATTENDED_LEASES * self._lease or (
            others_wait and still > STILL_LEASES * self._lease
        )

    def abandoned(self, idle: Iterable[str]) -> set[str]:
        """Of the workflows that this worker has taken and does not run, those that are not just starting or ending."""
        return {name for name, age in self._abandoned.note(idle).items() if age > self._lease / 10}
