"""POST /webhook: check the signature, store the task, answer."""

import asyncio
import hmac
import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote_to_bytes

from aiohttp import web

from bot.service import logs, metrics
from bot.service.inbox import Inbox, job_for
from bot.settings import Settings
from bot.store.database import AWAY
from bot.store.queue import Job
from bot.triage.events import task_for

MAX_PAYLOAD = 25 * 1024 * 1024
_PARSED_ON_THE_LOOP = 256 * 1024
_STORE_TIMEOUT = 8  # GitHub hangs up after 10 s
_READERS = ThreadPoolExecutor(4, thread_name_prefix="payload")  # apart from analysis and from the database
_FORM = "application/x-www-form-urlencoded"

log = logging.getLogger(__name__)


def job_from(settings: Settings, delivery_id: str, event: str, payload: object) -> Job | None:
    """None if the bot ignores the event, or its repository. Housekeeping is never ignored."""
    task = task_for(delivery_id, event, payload)
    return job_for(task) if task and (task.is_housekeeping or settings.serves(task.repo)) else None


def add_routes(app: web.Application, settings: Settings, inbox: Inbox) -> None:
    async def receive(request: web.Request) -> web.Response:
        started = time.perf_counter()
        logs.delivery.set(request.headers.get("X-GitHub-Delivery", "")[:100])
        status, outcome = await _answer(request, settings, inbox)
        metrics.DELIVERIES.labels(status).inc()
        metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - started)
        event = request.headers.get("X-GitHub-Event", "")[:100]
        log.log(logging.INFO if status < 400 else logging.WARNING, outcome, extra={"status": status, "event": event})
        return web.Response(status=status, text=outcome + "\n")

    app.router.add_post("/webhook", receive)


async def _answer(request: web.Request, settings: Settings, inbox: Inbox) -> tuple[int, str]:
    too_large = 413, "the payload is larger than 25 MB"
    if (request.content_length or 0) > MAX_PAYLOAD:
        return too_large
    signature = request.headers.get("X-Hub-Signature-256", "")
    if not signature:
        return 401, "X-Hub-Signature-256 is missing; give the webhook a secret"
    try:
        body = await request.clone(client_max_size=MAX_PAYLOAD).read()
    except web.HTTPRequestEntityTooLarge:
        return too_large
    except (ConnectionError, web.RequestPayloadError):
        return 400, "the body is incomplete"
    expected = "sha256=" + hmac.digest(settings.webhook_secret.encode(), body, "sha256").hex()
    if not (signature.isascii() and hmac.compare_digest(signature, expected)):
        return 401, "the signature does not match GITHUB_WEBHOOK_SECRET"
    if request.content_type not in ("application/json", _FORM):
        return 415, f"the content type must be application/json or {_FORM}"

    try:
        if len(body) > _PARSED_ON_THE_LOOP:
            job = await asyncio.wrap_future(_READERS.submit(_read, request, body, settings))
        else:
            job = _read(request, body, settings)
    except (ValueError, RecursionError) as error:
        return 400, f"not a GitHub delivery: {error}"
    if job is None:
        return 200, "ignored"
    try:
        async with asyncio.timeout(_STORE_TIMEOUT):
            await inbox.store(job)
    except (*AWAY, TimeoutError):
        return 503, "the database is away"
    return 202, "stored"


def _read(request: web.Request, body: bytes, settings: Settings) -> Job | None:
    delivery_id, event = (request.headers.get(name) for name in ("X-GitHub-Delivery", "X-GitHub-Event"))
    if not delivery_id or not event:
        raise ValueError("X-GitHub-Delivery or X-GitHub-Event is missing")
    if request.content_type == _FORM:
        if not body.startswith(b"payload="):
            raise ValueError("the form has no field 'payload'")
        body = unquote_to_bytes(body.removeprefix(b"payload=").partition(b"&")[0].replace(b"+", b" "))
    payload = json.loads(body)
    if not isinstance(payload, dict):
        raise ValueError("the payload is not an object")
    return job_from(settings, delivery_id, event, payload)
