"""Who may see the dashboard: the bearer of the token, or a browser that has signed in lately."""

import hashlib
import hmac
import math
import secrets
import time

import sqlalchemy as sa
from aiohttp import web
from cachetools import TTLCache

from bot.pages.dashboard.address import PATH
from bot.service.blocking import transact
from bot.service.dashboard.http import field, origin
from bot.settings import Settings
from bot.store import sessions

COOKIE = "triagebot_dashboard"
SESSION_SECONDS = 12 * 3600
FREE_GUESSES = 5
LONGEST_WAIT = 60


class NotSignedIn(Exception):
    pass


class TooManyGuesses(Exception):
    def __init__(self, wait: int) -> None:
        self.wait = wait


def same(given: str, secret: str) -> bool:
    """In constant time. Comparing digests hides the length too, and copes with any character."""
    left, right = (hashlib.sha256(text.encode(errors="surrogatepass")).digest() for text in (given, secret))
    return hmac.compare_digest(left, right)


class Access:
    def __init__(self, engine: sa.Engine, settings: Settings) -> None:
        self._engine, self._token = engine, settings.admin_token
        self._key = settings.admin_token + settings.client_secret
        # By the client's address: its wrong guesses, and when it may guess again. A header could be made up.
        self._guesses: TTLCache[str | None, tuple[int, float]] = TTLCache(10_000, 3600)

    def is_token(self, request: web.Request, given: str) -> bool:
        """During a wait the right token is not looked at either, or the answer would tell it from a wrong one."""
        wrong, until = self._guesses.get(request.remote, (0, 0))
        if until > (now := time.monotonic()):
            raise TooManyGuesses(math.ceil(until - now))
        if self._token and same(given.strip(), self._token):
            return True
        past = wrong + 1 - FREE_GUESSES
        self._guesses[request.remote] = wrong + 1, now + (min(5 << min(past, 10), LONGEST_WAIT) if past >= 0 else 0)
        return False

    async def login(self, request: web.Request) -> str:
        """Empty for the operator. A form must bring its key as well as the cookie."""
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer" and self.is_token(request, given):
            return ""
        cookie = request.cookies.get(COOKIE)
        if not cookie or (request.method == "POST" and not same(await field(request, "key"), self.form_key(request))):
            raise NotSignedIn
        if (login := await transact(self._engine, sessions.login_of, self.digest("session", cookie))) is None:
            raise NotSignedIn
        return login

    def form_key(self, request: web.Request) -> str:
        return self.digest("form", request.cookies.get(COOKIE, ""))

    async def start_session(self, request: web.Request, response: web.Response, login: str) -> None:
        cookie = secrets.token_urlsafe()
        await transact(self._engine, sessions.start, self.digest("session", cookie), login, SESSION_SECONDS)
        set_cookie(request, response, COOKIE, cookie, SESSION_SECONDS)

    async def end_session(self, request: web.Request, response: web.Response) -> None:
        await transact(self._engine, sessions.end, self.digest("session", request.cookies.get(COOKIE, "")))
        response.del_cookie(COOKIE, path=PATH)

    def digest(self, purpose: str, cookie: str) -> str:
        """Keyed by the secrets: the database holds no cookie, and changing either ends every session."""
        key, message = (text.encode(errors="surrogatepass") for text in (self._key, f"{purpose} {cookie}"))
        return hmac.new(key, message, "sha256").hexdigest()


def set_cookie(request: web.Request, response: web.Response, name: str, value: str, seconds: int) -> None:
    """Lax lets a link from a chat, or the way back from GitHub, open the page."""
    over_tls = origin(request).startswith("https")
    response.set_cookie(name, value, max_age=seconds, path=PATH, httponly=True, samesite="Lax", secure=over_tls)
