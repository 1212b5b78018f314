"""Webhook events: kept, signed, sent, held back or sent again."""

import hashlib
import hmac
import http.client
import json
import secrets
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from urllib.parse import urlsplit

from bot.sandbox.clock import Clock
from bot.sandbox.replies import Json

DEADLINE = 10  # seconds that GitHub waits for an answer


@dataclass(eq=False)
class Event:
    guid: str
    name: str
    payload: Json = field(repr=False)

    @property
    def action(self) -> str | None:
        return self.payload.get("action")

    @cached_property
    def body(self) -> bytes:
        return json.dumps(self.payload, separators=(",", ":")).encode()


@dataclass(frozen=True)
class Delivery:
    id: int
    event: Event
    status: int  # 0: no answer
    delivered_at: str
    duration: float
    redelivery: bool


class Hooks:
    def __init__(self, clock: Clock) -> None:
        self.url = ""
        self.secret = secrets.token_hex(20)
        self.events: list[Event] = []
        self.deliveries: list[Delivery] = []
        self._clock = clock
        self._waiting: list[Event] = []
        self._held: list[Event] | None = None
        self._automatic = False
        self._lock = Lock()
        self._sender = ThreadPoolExecutor(1, "sandbox-webhooks")  # one, to keep their order

    def emit(self, name: str, payload: Json, *, subscribed: bool) -> None:
        event = Event(str(uuid.uuid4()), name, payload)
        with self._lock:
            self.events.append(event)
            if not subscribed:
                return
            if self._held is not None:
                self._held.append(event)
            elif self._automatic:
                self.send_later(event)
            else:
                self._waiting.append(event)

    def take(self) -> list[Event]:
        with self._lock:
            events, self._waiting = self._waiting, []
        return events

    def connect(self, url: str, *, automatic: bool = True) -> None:
        self.url, self._automatic = url, automatic
        self.take()

    @contextmanager
    def held(self) -> Iterator[list[Event]]:
        events = self._held = []
        try:
            yield events
        finally:
            self._held = None

    def headers(self, event: Event) -> dict[str, str]:
        return {
            "Content-Type": "application/json",
            "User-Agent": "GitHub-Hookshot/sandbox",
            "X-GitHub-Event": event.name,
            "X-GitHub-Delivery": event.guid,
            "X-Hub-Signature-256": "sha256=" + hmac.new(self.secret.encode(), event.body, hashlib.sha256).hexdigest(),
        }

    def deliver(self, event: Event, url: str = "") -> int:
        target, began = urlsplit(url or self.url), time.monotonic()
        assert target.netloc, "give a URL, or call connect() first"
        try:
            with closing(http.client.HTTPConnection(target.netloc, timeout=DEADLINE)) as connection:
                connection.request("POST", target.path, event.body, self.headers(event))
                status = connection.getresponse().status
        except (OSError, http.client.HTTPException):
            status = 0
        self._list(event, status, time.monotonic() - began)
        return status

    def miss(self, event: Event) -> None:
        """Lists a delivery that found nobody there."""
        self._list(event, 0, 0)

    def _list(self, event: Event, status: int, duration: float) -> None:
        with self._lock:
            again = any(delivery.event is event for delivery in self.deliveries)
            number = len(self.deliveries) + 1
            self.deliveries.append(Delivery(number, event, status, self._clock.now(), round(duration, 2), again))

    def send_later(self, event: Event) -> None:
        self._sender.submit(self.deliver, event)

    def flush(self) -> None:
        self._sender.submit(lambda: None).result()

    def close(self) -> None:
        self._sender.shutdown(cancel_futures=True)
