"""GitHub's REST API through gidgethub, with its faults sorted into "try later" and "refused"."""

import json
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

import aiohttp
import gidgethub.aiohttp
from cachetools import LRUCache
from yarl import URL

from bot.errors import Refused, TryLater

TIMEOUT = aiohttp.ClientTimeout(total=15)  # shorter than the time after which another worker may take over
PAGE_SIZE = 100
MOST_REDIRECTS = 3
MOST_CACHED = 2000  # objects, and items of lists
RESERVE = 0.2  # of the hourly allowance, which CI leaves to issues and commands
LEAST_LIMIT_WAIT = 60
REDIRECTS = (301, 302, 303, 307, 308)
_TOO_FAST = re.compile(rb"(?i)rate limit|abuse detection|was submitted too quickly")

# The `Authorization` header. Called with True after a 401, for a fresh token.
Authorization = Callable[[bool], Awaitable[str]]

rate_limit_left: dict[str, int] = {}  # by client name, for the metrics


class Unauthorized(TryLater):
    """Even a fresh token was turned down."""


def _items_in(reply: Any) -> int:
    lists = reply.values() if isinstance(reply, dict) else [reply]
    return sum(len(one) for one in lists if isinstance(one, list))


class _ETags(LRUCache[str, Any]):
    """Every read is conditional, since a 304 costs nothing against the rate limit."""

    def __init__(self) -> None:
        super().__init__(MOST_CACHED, lambda entry: 1 + _items_in(entry[2]))

    def __setitem__(self, url: str, entry: Any) -> None:
        etag, _, reply, following = entry
        # A full last page stays the same when another page appears behind it.
        could_grow = isinstance(reply, list) and len(reply) >= PAGE_SIZE and not following
        self.pop(url, None)
        if etag and not could_grow and _items_in(reply) < MOST_CACHED and "/gists/" not in url and "/app/" not in url:
            super().__setitem__(url, (etag, None, reply, following))  # a date is too coarse to go by


def _fault(status: int, headers: Mapping[str, str], body: bytes, request: str) -> Exception:
    try:
        message = str(json.loads(body)["message"])[:300]
    except (ValueError, KeyError, TypeError):
        message = ""
    reason = f"GitHub answered {status} to {request}: {message}".removesuffix(": ")
    if status in (403, 429):
        if headers.get("retry-after", "").isdigit():
            return TryLater(reason, max(1, int(headers["retry-after"])))
        if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdigit():
            return TryLater(reason, max(1, int(headers["x-ratelimit-reset"]) - time.time()))
    if status == 429 or (status in (403, 422) and _TOO_FAST.search(body)):
        return TryLater(reason, LEAST_LIMIT_WAIT)
    if status == HTTPStatus.UNAUTHORIZED:
        return Unauthorized(reason)
    is_transient = status >= 500 or status == HTTPStatus.REQUEST_TIMEOUT
    return TryLater(reason) if is_transient else Refused(reason, status, message)


class GitHub(gidgethub.aiohttp.GitHubAPI):
    """One identity. Its credentials go to the API's own origin and nowhere else."""

    def __init__(self, session: aiohttp.ClientSession, base_url: str, name: str, authorization: Authorization) -> None:
        super().__init__(session, "triagebot", base_url=base_url, cache=_ETags())
        self._name, self._authorization = name, authorization
        self._scarce_until = 0

    def leave_reserve(self) -> None:
        """For work that can wait: raises `TryLater` while little of the hour's allowance is left."""
        if (wait := self._scarce_until - time.time()) > 0:
            raise TryLater("leaving the last requests of the hour to issues and commands", wait + 1)

    def _note_limit(self, headers: Mapping[str, str]) -> None:
        left, limit, reset = (headers.get(f"x-ratelimit-{name}", "") for name in ("remaining", "limit", "reset"))
        if left.isdigit() and limit.isdigit() and reset.isdigit():
            if self._name:  # a person who signs in has none
                rate_limit_left[self._name] = int(left)
            self._scarce_until = int(reset) if int(left) < RESERVE * int(limit) else 0

    async def _attempt(
        self, method: str, url: URL, headers: Mapping[str, str], body: bytes
    ) -> tuple[int, Mapping[str, str], bytes]:
        if url.origin() != URL(self.base_url).origin():
            raise Refused(f"GitHub pointed to another host, {url.host}")
        for renew in (False, True):
            sent = {**headers, "x-github-api-version": "2022-11-28"}
            if authorization := await self._authorization(renew):
                sent["authorization"] = authorization
            try:
                async with self._session.request(
                    method, url, headers=sent, data=body or None, allow_redirects=False, timeout=TIMEOUT
                ) as response:
                    answer = response.status, response.headers, await response.read()
            except (aiohttp.ClientError, TimeoutError) as error:
                raise TryLater(f"GitHub gave no answer to {method} {url.path}: {type(error).__name__}") from None
            if answer[0] != HTTPStatus.UNAUTHORIZED:
                break
        self._note_limit(answer[1])
        if answer[0] >= HTTPStatus.BAD_REQUEST:
            raise _fault(*answer, f"{method} {url.path}")
        return answer

    async def _request(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes = b""
    ) -> tuple[int, Mapping[str, str], bytes]:
        """Redirects are followed here, since aiohttp would turn a POST into a GET that looks like success."""
        address = URL(url, encoded=True)
        for _ in range(MOST_REDIRECTS + 1):
            answer = await self._attempt(method, address, headers, body)
            if answer[0] not in REDIRECTS:
                return answer
            address = address.join(URL(answer[1].get("location", ""), encoded=True))
        raise Refused(f"GitHub redirected {method} {address.path} too often")

    async def get(self, path: str) -> Any:
        return await self.getitem(path)

    async def find(self, path: str) -> Any:
        """None where there is no such thing."""
        try:
            return await self.getitem(path)
        except Refused as refusal:
            if refusal.status == HTTPStatus.NOT_FOUND:
                return None
            raise

    def pages(self, path: str, key: str | None = None) -> AsyncIterator[Any]:
        """Every item of a list. `key` names the list where an object wraps it."""
        size = "" if "per_page=" in path else f"{'&' if '?' in path else '?'}per_page={PAGE_SIZE}"
        return self.getiter(path + size, iterable_key=key)

    async def all(self, path: str, key: str | None = None) -> list[Any]:
        return [item async for item in self.pages(path, key)]

    async def send(self, method: str, path: str, data: Any = None) -> Any:
        reply, _, _ = await self._make_request(
            method, path, {}, b"" if data is None else data, "application/vnd.github+json"
        )
        return reply

    async def text_or_location(self, path: str) -> bytes | URL:
        """For a download, which GitHub redirects to storage that must not see the token."""
        address = URL(self.base_url + path, encoded=True)
        for _ in range(MOST_REDIRECTS + 1):
            status, headers, body = await self._attempt("GET", address, {"user-agent": self.requester}, b"")
            if status not in REDIRECTS:
                return body
            address = address.join(URL(headers.get("location", ""), encoded=True))
            if status != HTTPStatus.MOVED_PERMANENTLY:  # that one is a renamed repository
                break
        return address
