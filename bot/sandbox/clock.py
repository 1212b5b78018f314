"""The stand-in's time, in whole seconds like GitHub's."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Clock:
    """Real time plus a lead that grows with each act. Tokens and rate limits go by real time alone."""

    def __init__(self) -> None:
        self._lead = 0
        self._frozen: int | None = None

    def seconds(self) -> int:
        return self._frozen or int(time.time()) + self._lead

    def now(self) -> str:
        return iso(self.seconds())

    def advance(self, seconds: int = 1) -> None:
        if self._frozen is None:
            self._lead += seconds

    @contextmanager
    def same_second(self) -> Iterator[None]:
        outer = self._frozen
        self.advance()
        self._frozen = self.seconds()
        try:
            yield
        finally:
            self._frozen = outer
