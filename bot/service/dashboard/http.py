"""Reading the dashboard's forms, and sending its pages."""

from aiohttp import web

from bot.files import clean
from bot.pages.page import Page


async def field(request: web.Request, name: str) -> str:
    try:
        value = (await request.post()).get(name)
    except (ValueError, LookupError):  # not a form, or not in the encoding that it claims
        return ""
    return clean(value) if isinstance(value, str) else ""


def origin(request: web.Request) -> str:
    """As the browser sees it, also behind a proxy."""
    scheme, host = (request.headers.get(f"X-Forwarded-{part}", "").partition(",")[0] for part in ("Proto", "Host"))
    return f"{scheme or request.scheme}://{host or request.host}"


def see(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location, "Cache-Control": "no-store"})


def respond(page: Page, status: int = 200) -> web.Response:
    headers = {
        "Content-Security-Policy": f"{page.policy}; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    if status == web.HTTPUnauthorized.status_code:
        headers["WWW-Authenticate"] = 'Bearer realm="triagebot"'
    return web.Response(text=page.html, status=status, content_type="text/html", headers=headers)
