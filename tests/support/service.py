"""`triagebot serve` as a process.

with Service(box.environment() | {"TRIAGEBOT_MODE": "live"}, database_url) as service:
    service.connect(box)
    issue = repo.open_issue(...)
    service.settle(box)
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from bot.store import queue
from bot.store.database import open_engine
from bot.store.queue_tables import jobs
from tests.support.forked import Forked

CHECKOUT = Path(__file__).parents[2]
SERVE = (sys.executable, "-m", "bot", "serve")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def clean_environment() -> dict[str, str]:
    """Nothing of the developer's own settings, and this interpreter as `python`."""
    kept = {name: os.environ[name] for name in ("HOME", "TMPDIR", "LD_LIBRARY_PATH") if name in os.environ}
    return kept | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}", "OMP_NUM_THREADS": "1"}


class Service:
    def __init__(self, environment: Mapping[str, str], database_url: str, command: Sequence[str] = ()) -> None:
        """Without a command the process is forked, which is much quicker."""
        quiet = {"PORT": "0", "TRIAGEBOT_CATCH_UP_SECONDS": "0", "DATABASE_URL": database_url}
        self.environment = clean_environment() | quiet | dict(environment)
        self.engine = open_engine(database_url)
        self.url = ""
        self._command = command
        self._output = tempfile.NamedTemporaryFile("a+b")  # noqa: SIM115

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.kill()
        self.engine.dispose()
        self._output.close()

    def start(self) -> Self:
        """Also after `kill` or `stop`; the port is then another."""
        return self.spawn().ready()

    def spawn(self) -> Self:
        self._earlier_lines = len(self.log)
        if self._command:
            self.process = subprocess.Popen(
                self._command, env=self.environment, cwd=CHECKOUT, stderr=self._output, start_new_session=True
            )
        else:
            self.process = Forked(["serve"], self.environment, CHECKOUT, os.devnull, self._output.name)
        return self

    def ready(self) -> Self:
        def address() -> str | None:
            assert self.process.poll() is None, f"the service exited:\n{self.output}"
            return next((line["url"] for line in self.log[self._earlier_lines :] if "url" in line), None)

        self.url = self.wait_for(address).replace("0.0.0.0", "127.0.0.1")
        return self

    def kill(self) -> None:
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()  # a fork may have no group of its own yet
            self.process.wait()

    def stop(self) -> int:
        """SIGTERM, as the hosts send it. Returns the exit status."""
        os.killpg(self.process.pid, signal.SIGTERM)
        return self.process.wait(30)

    @property
    def webhook(self) -> str:
        return f"{self.url}/webhook"

    @property
    def output(self) -> str:
        return os.pread(self._output.fileno(), 2**28, 0).decode(errors="replace")

    @property
    def log(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{") and line.endswith("}")]

    def get(self, path: str) -> tuple[int, str]:
        try:
            reply = _DIRECT.open(self.url + path, timeout=30)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read().decode()

    def jobs(self, *states: queue.State) -> list[queue.Job]:
        with self.engine.connect() as connection:
            return queue.in_state(connection, *(states or queue.State))

    def wait_for(self, condition: Callable[[], Any], timeout: float = 90) -> Any:
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            assert time.monotonic() < deadline, f"still not so after {timeout} s; the log ends:\n{self.output[-4000:]}"
            time.sleep(0.05)
        return value

    def connect(self, box: Any) -> None:
        """From now on the stand-in delivers its events here."""
        box.hooks.connect(self.webhook)

    @contextmanager
    def full_disk(self) -> Iterator[None]:
        """No file of the process can be written: neither SQLite's nor the log."""
        pid, usual = self.process.pid, resource.getrlimit(resource.RLIMIT_FSIZE)
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        yield
        with suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)

    def health(self) -> dict[str, str]:
        return json.loads(self.get("/health")[1])

    def busy(self) -> bool:
        """Whether any job is unfinished, apart from parked ones and follow-ups that are due later."""
        unfinished = jobs.c.state.in_(queue.PENDING)
        soon = sa.case((jobs.c.event == "checks", 15), else_=0)  # a commit's events are gathered for a few seconds
        later = (jobs.c.state == queue.State.DEFERRED) & (jobs.c.failures == 0) & (jobs.c.at > time.time() + soon)
        with self.engine.connect() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(unfinished, ~later))))

    def settle(self, box: Any) -> None:
        """Wait until all events are delivered and worked off, with those that the work caused."""

        def quiet() -> bool:
            events = len(box.hooks.events)
            box.hooks.flush()
            return not self.busy() and events == len(box.hooks.events)

        self.wait_for(quiet)


def failing_build(error: str, rocm: str = "6.2.0") -> str:
    """A model-written report with all that the bot would ask for."""
    return f"ROCm {rocm} on Ubuntu 22.04 with an MI250X.\n\n```\n$ cmake --build build\n{error}\n```\n"


LINKER_OVERFLOW = "ld.lld: error: a.o:(.text+0x1c): relocation R_X86_64_PC32 out of range: 2147491840 is not in [-2147483648, 2147483647]"  # noqa: E501
MISSING_PIC = "ld: a.o: relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"  # noqa: E501
OLD_GLIBC = "./knob: /lib/libc.so.6: version `GLIBC_2.38' not found (required by ./knob)"
LIVE = {"TRIAGEBOT_MODE": "live"}
