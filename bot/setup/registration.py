"""Registering the GitHub App through the manifest flow, with a page served on loopback."""

import base64
import html
import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Empty, SimpleQueue
from threading import Event, Thread
from urllib.parse import parse_qs, quote, urljoin, urlsplit

from bot.errors import InputError
from bot.hosts.blocking import BlockingGitHub, Json
from bot.hosts.oauth import CALLBACK
from bot.settings import Settings
from bot.setup.access import EVENTS, PERMISSIONS

Show = Callable[[str], None]

PATIENCE = 3600  # seconds; GitHub gives the whole flow one hour
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.?|[0-9a-f:.]*:[0-9a-f:.]+")
_PAGE = """<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>triagebot</title>
<body style="font: 1rem/1.5 system-ui, sans-serif; max-width: 38rem; margin: 4rem auto; padding: 0 1rem">{}"""


def webhook_url(written: str) -> str:
    """The service's address gets `/webhook`; one with a path is taken for the webhook's own."""
    url = written.strip()
    try:
        parts = urlsplit(url)
        is_address = parts.scheme in ("http", "https") and _HOST.fullmatch(parts.hostname or "") and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address or not url.isprintable() or " " in url or "#" in url:
        raise InputError(f"--url: expected the service's address, such as https://bot.example.org, not {written!r}")
    return parts._replace(path=parts.path.rstrip("/") or "/webhook").geturl()


def _home_page(webhook: str) -> str:
    """Others can see it, so it goes without a password or a query."""
    parts = urlsplit(webhook)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.removesuffix('/webhook')}"


def manifest(name: str, webhook: str, reruns: bool) -> Json:
    permissions = {key: permission.level for key, permission in PERMISSIONS.items()}
    return {
        "name": name,
        "description": "Recognises known build problems in issues, and explains red pull requests.",
        "url": _home_page(webhook),
        "hook_attributes": {"url": webhook},
        "callback_urls": [urljoin(_home_page(webhook), CALLBACK)],
        "public": False,
        "default_events": list(EVENTS),
        "default_permissions": permissions if reruns else permissions | {"actions": "read"},
    }


def _form(action: str, wanted: Json) -> str:
    rows = "".join(
        f"<li><b>{PERMISSIONS[key].title}</b>: {level}</li>" for key, level in wanted["default_permissions"].items()
    )
    return (
        f"<h1>Register {html.escape(wanted['name'])}</h1><p>The App asks for these permissions:</p><ul>{rows}</ul>"
        f"<p>GitHub will send its events to <code>{html.escape(wanted['hook_attributes']['url'])}</code>.</p>"
        f'<form method="post" action="{html.escape(action)}">'
        f'<input type="hidden" name="manifest" value="{html.escape(json.dumps(wanted))}">'
        '<button style="font: inherit; padding: .4rem 1rem">Continue on GitHub</button></form>'
    )


def _converted(codes: SimpleQueue[str], settings: Settings) -> Json:
    try:
        code = codes.get(timeout=PATIENCE)
    except Empty:
        raise InputError("GitHub sent no answer within an hour; run the command again") from None
    github = BlockingGitHub(settings, patient=True)  # a code is good for one conversion, so repeating does no harm
    try:
        app: Json = github.request(f"/app-manifests/{quote(code, safe='')}/conversions", method="POST")[0]
    except InputError as error:
        cause = str(error).replace(code, "CODE")
        raise InputError(f"the App's credentials did not come ({cause}); delete it on GitHub and try again") from None
    return app


@contextmanager
def registered(wanted: Json, settings: Settings, organization: str, port: int, show: Show) -> Iterator[Json]:
    """Calls `show` with the page to open, waits for the person, and gives the new App with its credentials.

    The browser waits until the block has saved them, and is then told how it went.
    """
    state, codes = secrets.token_urlsafe(16), SimpleQueue[str]()
    ending, told = Future[str](), Event()
    owner = f"/organizations/{quote(organization, safe='')}" if organization else ""

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path, _, query = self.path.partition("?")
            given = {key: values[0] for key, values in parse_qs(query).items()}
            if not secrets.compare_digest(given.get("state", "").encode(), state.encode()):
                self._send(403, "<p>Open the address that <code>triagebot setup</code> printed.</p>")
            elif path == "/done" and "code" in given:
                codes.put(given["code"])
                with suppress(OSError):  # the tab was closed
                    self._send(200, ending.result())
                told.set()
            else:
                action = f"{settings.web_url}{owner}/settings/apps/new?state={state}"
                self._send(200, _form(action, wanted | {"redirect_url": f"{origin}/done"}))

        def _send(self, status: int, body: str) -> None:
            page = _PAGE.format(body).encode()
            self.send_response(status)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, format: str, *args: object) -> None:
            """The addresses hold the code that yields the private key."""

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), Pages)
    except OSError as error:
        raise InputError(f"--port: cannot listen on {port} ({error.strerror})") from None
    with server:
        origin = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        show(f"{origin}/?state={state}")
        try:
            yield _converted(codes, settings)
            ending.set_result("<h1>The App is registered</h1><p>Your terminal says what comes next.</p>")
        except InputError as error:
            ending.set_result(f"<h1>The set-up failed</h1><p>{html.escape(str(error))}</p>")
            raise
        finally:
            told.wait(2 * ending.done())
            server.shutdown()


def environment_file(app: Json, settings: Settings) -> str:
    """No value needs quotes, which a shell would strip and `docker run --env-file` would keep."""
    variables = {
        "GITHUB_APP_ID": app["id"],
        "GITHUB_PRIVATE_KEY": base64.b64encode(app["pem"].encode()).decode(),
        "GITHUB_WEBHOOK_SECRET": app["webhook_secret"] or "",
        "GITHUB_CLIENT_ID": app["client_id"],
        "GITHUB_CLIENT_SECRET": app["client_secret"],
        "TRIAGEBOT_ADMIN_TOKEN": secrets.token_hex(24),
    }
    if "github_url" in settings.model_fields_set:
        variables["GITHUB_API_URL"] = settings.github_url
    header = f"# The credentials of {app['html_url']}, made on {time.strftime('%Y-%m-%d')}. Keep this file private.\n"
    return header + "".join(f"{name}={value}\n" for name, value in variables.items())
