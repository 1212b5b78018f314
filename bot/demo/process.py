"""`triagebot serve` as a child process, connected to the stand-in."""

import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.errors import InputError
from bot.hosts.oauth import CALLBACK
from bot.sandbox import Sandbox
from bot.settings import Settings
from bot.store import queue
from bot.store.database import open_engine

PATIENCE = 180  # seconds for the start, and for each scene
_SOON = 5  # a follow-up that is due within so many seconds is waited for


class Service:
    def __init__(self, box: Sandbox, folder: Path) -> None:
        self.box, self.url, self.admin_token = box, "", secrets.token_hex(12)
        self._log = folder / "service.log"
        database = f"sqlite:///{folder / 'demo.sqlite'}"
        # The person's own settings must not reach the demo: they may name a real database or real credentials.
        own = {field.alias for field in Settings.model_fields.values()}
        environment = {name: value for name, value in os.environ.items() if name not in own}
        environment |= box.environment(azp=True, azure=True) | {
            "DATABASE_URL": database,
            "PORT": "0",
            "TRIAGEBOT_DOWNLOADS": "off",
            "TRIAGEBOT_ADMIN_TOKEN": self.admin_token,
            "TRIAGEBOT_CATCH_UP_SECONDS": "0",
        }
        self.engine = open_engine(database)
        with self._log.open("wb") as log:
            command = (sys.executable, "-m", "bot", "serve")
            self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def _lines(self) -> list[str]:
        return self._log.read_text(encoding="utf-8", errors="replace").splitlines()

    def check_running(self) -> None:
        if self.process.poll() is not None:
            raise InputError(f"the demo's service stopped: {''.join(self._lines()[-1:])}")

    def _address(self) -> str:
        self.check_running()
        records = (json.loads(line) for line in self._lines() if line.startswith("{") and line.endswith("}"))
        return next((record["url"] for record in records if "url" in record), "")

    def connect(self) -> None:
        self.url = self.box.wait_for(self._address, PATIENCE)
        self.box.hooks.connect(f"{self.url}/webhook")
        self.box.app.callbacks.append(self.url + CALLBACK)

    def _settled(self) -> bool:
        self.check_running()
        events = len(self.box.hooks.events)
        self.box.hooks.flush()
        with self.engine.connect() as connection:
            jobs = queue.in_state(connection, *queue.UNFINISHED)
        if failed := [job for job in jobs if job.state == queue.State.PARKED]:
            raise InputError(f"the demo's service gave up on {failed[0].event}: {failed[0].error}")
        later = (
            job.state == queue.State.DEFERRED and not job.failures and job.at > time.time() + _SOON for job in jobs
        )
        return all(later) and events == len(self.box.hooks.events)

    def settle(self) -> None:
        """Waits until every event is delivered and worked off, also those that the work caused."""
        self.box.wait_for(self._settled, PATIENCE)


@contextmanager
def running_service(box: Sandbox, folder: Path) -> Iterator[Service]:
    service = Service(box, folder)
    try:
        service.connect()
        yield service
    except TimeoutError:
        raise InputError(f"the demo's service did not finish within {PATIENCE} seconds") from None
    finally:
        service.process.kill()  # its database is thrown away, so there is nothing to drain
        service.process.wait()
        service.engine.dispose()
