"""Starting and stopping the service."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiohttp
import sqlalchemy as sa
from aiohttp import web

from bot.ci.watch.store import purge_ci
from bot.errors import InputError
from bot.hosts.auth import Credentials
from bot.service import app, dashboard, logs
from bot.service.blocking import in_thread, transact
from bot.service.catch_up import CatchUp
from bot.service.dashboard.faults import Faults
from bot.service.preflight import throw_away_host
from bot.service.warm_up import warm_up
from bot.service.worker import Worker, survive
from bot.settings import Settings
from bot.store import decisions, erasure, queue
from bot.store.database import for_command
from bot.triage.handler import Triage

DAY = 24 * 3600
KEEP_JOBS = 30 * DAY  # well past the time in which GitHub can redeliver
KEEP_DECISIONS = 90 * DAY
_SWITCH_INTERVAL = 0.0002  # at the usual 5 ms, each system call of an answer waits that long for a thread that analyses
_EXIT_WITHIN = 24  # seconds after SIGTERM; Heroku kills at 30

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    logs.configure(settings.credentials)
    with for_command(settings.database_url) as engine:  # once it listens, the service outlasts the database's faults
        _warn_if_thrown_away(engine)
        warm_up()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        asyncio.run(_run(settings, engine))


def _warn_if_thrown_away(engine: sa.Engine) -> None:
    if engine.name == "sqlite" and (host := throw_away_host(Path(str(engine.url.database)), os.environ)):
        log.error(
            "THE DATABASE WILL BE LOST: it is SQLite, on a disk that %s throws away. Each restart forgets queued "
            "events, mutes and the commands already run. Set DATABASE_URL to a PostgreSQL database.",
            host,
        )


async def _run(settings: Settings, engine: sa.Engine) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with aiohttp.ClientSession() as session:
        catch_up = CatchUp(settings, engine, Credentials(settings, session))
        triage = Triage(settings, session, engine)
        async with Worker(settings, engine, triage.handle) as worker:
            routes = app.build(settings, engine, worker)
            faults = Faults(engine, triage.read_rules)
            dashboard.Dashboard(settings, engine, session, faults, worker.wake).add_routes(routes)
            runner = web.AppRunner(routes, access_log=None, shutdown_timeout=1.5)
            gc.freeze()  # or each full collection walks the rules and models, and holds up every answer
            await _listen(runner, settings)
            chores = [asyncio.create_task(_repeat("purging", 3600, lambda: purge(engine, worker)))]
            if settings.catch_up:
                chores.append(asyncio.create_task(_repeat("catching up", settings.catch_up, catch_up.run)))

            await stop.wait()
            log.info("draining")
            _exit_soon()
            for chore in chores:
                chore.cancel()
            await runner.cleanup()
    log.info("stopped")


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
    except OSError as error:
        raise InputError(f"HOST, PORT: cannot listen on {settings.host}:{settings.port}: {error.strerror}") from None
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    url = f"http://{host}:{runner.addresses[0][1]}"
    log.info("listening; the default mode is %s", settings.mode, extra={"url": url})


async def _repeat(what: str, interval: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await survive(what, chore)
        await asyncio.sleep(interval)


async def purge(engine: sa.Engine, worker: Worker) -> None:
    await transact(engine, queue.purge, time.time() - KEEP_JOBS)
    await in_thread(decisions.purge, engine, time.time() - KEEP_DECISIONS)
    await in_thread(purge_ci, engine, time.time())
    await in_thread(erasure.purge, engine, time.time())
    await worker.purge()


def _exit_soon() -> None:
    """A thread that hangs on the database must not hold the exit up. Stopping at any point loses nothing."""
    timer = threading.Timer(_EXIT_WITHIN, os._exit, [0])
    timer.daemon = True
    timer.start()
