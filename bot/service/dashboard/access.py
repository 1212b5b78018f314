"""Who may see the dashboard: the bearer of the token, or a browser that has shown it lately."""

import hashlib
import hmac
import time

from aiohttp import web

COOKIE = "triagebot_dashboard"
PATH = "/dashboard"
SESSION_SECONDS = 12 * 3600


def same(given: str, secret: str) -> bool:
    """In constant time. Comparing digests hides the length too, and copes with any character."""
    left, right = (hashlib.sha256(text.encode(errors="surrogatepass")).digest() for text in (given, secret))
    return hmac.compare_digest(left, right)


def admits(request: web.Request, token: str) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer" and same(given.strip(), token):
        return True
    cookie = request.cookies.get(COOKIE, "")
    expiry = cookie.partition(".")[0]
    return same(cookie, _session(expiry, token)) and int(expiry) > time.time()


def start_session(request: web.Request, response: web.Response, token: str) -> None:
    over_tls = request.secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")
    session = _session(str(int(time.time()) + SESSION_SECONDS), token)
    # Lax lets a link from a chat open the page; no GET changes anything.
    response.set_cookie(
        COOKIE, session, max_age=SESSION_SECONDS, path=PATH, httponly=True, samesite="Lax", secure=over_tls
    )


def _session(expiry: str, token: str) -> str:
    """Signed, not stored: every process accepts it, it does not hold the token, and a new token ends it."""
    key, message = (text.encode(errors="surrogatepass") for text in (token, f"dashboard 1 {expiry}"))
    return f"{expiry}.{hmac.new(key, message, 'sha256').hexdigest()}"
