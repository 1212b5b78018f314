"""The service's rows of the speed table: `python -m benchmarks.service [--seconds N]`.

The service, the stand-in for GitHub, the yardstick and the clients are separate processes on this machine.
Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import hmac
import multiprocessing
import re
import socket
import sqlite3
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from benchmarks.table import row
from bot.sandbox import Sandbox
from bot.store.queue import State
from tests.support.service import LINKER_OVERFLOW, LIVE, SERVE, Service, failing_build

CLIENTS = 32
SIZE = 20 * 1024
PROCESSES = multiprocessing.get_context("spawn")
NOISE = "".join(f"[{n}/900] Building HIP object src/CMakeFiles/ops.dir/kernel_{n}.hip.o\n" for n in range(150))


class Load(NamedTuple):
    rate: float
    p99: float


def yardstick(listener: socket.socket, database: str) -> None:
    """A bare aiohttp handler that syncs each delivery to SQLite."""
    connection = sqlite3.connect(database, isolation_level=None)
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (id UNIQUE, body)")

    async def receive(request: web.Request) -> web.Response:
        connection.execute("INSERT INTO t VALUES (?, ?)", (request.headers["X-GitHub-Delivery"], await request.read()))
        return web.Response(status=202)

    app = web.Application()
    app.router.add_post("/webhook", receive)
    web.run_app(app, sock=listener, access_log=None, print=None)


def flood(url: str, secret: str, bodies: list[bytes], seconds: float) -> Load:
    """Plain sockets, so that the clients leave the processors to the server."""
    head = (
        "POST /webhook HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nX-GitHub-Event: issues\r\n"
        "Content-Length: {}\r\nX-Hub-Signature-256: sha256={}\r\nX-GitHub-Delivery: "
    )
    heads = [head.format(len(body), hmac.digest(secret.encode(), body, "sha256").hex()).encode() for body in bodies]
    waits: list[float] = []

    async def client(turn: int, end: float) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        while (started := time.perf_counter()) < end:
            turn = (turn + CLIENTS) % len(bodies)
            writer.write(heads[turn] + f"{uuid.uuid4()}\r\n\r\n".encode() + bodies[turn])
            reply = await reader.readuntil(b"\r\n\r\n")
            assert reply.startswith(b"HTTP/1.1 202"), reply
            await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", reply)[0]))
            waits.append(time.perf_counter() - started)
        writer.close()

    async def clients() -> None:
        await asyncio.gather(*(client(n, time.perf_counter() + seconds) for n in range(CLIENTS)))

    began = time.perf_counter()
    asyncio.run(clients())
    return Load(len(waits) / (time.perf_counter() - began), statistics.quantiles(waits, n=100)[98])


def acknowledging(folder: str, seconds: float) -> str:
    with Sandbox() as box, ProcessPoolExecutor(1, PROCESSES) as clients:
        box.hourly_limit = 10**9
        repos = [box.repository(f"acme/repo{n}") for n in range(4)]
        for n in range(1000):
            repos[n % 4].open_issue("Link fails", failing_build(NOISE + LINKER_OVERFLOW))
        bodies = [event.body.ljust(SIZE) for event in box.hooks.take()]
        assert {len(body) for body in bodies} == {SIZE}

        with socket.create_server(("127.0.0.1", 0)) as listener:
            server = PROCESSES.Process(target=yardstick, args=(listener, f"{folder}/bare.sqlite"), daemon=True)
            server.start()
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            clients.submit(flood, url, "", bodies, 2).result()
            bare = clients.submit(flood, url, "", bodies, seconds).result()
            server.kill()

        with Service(box.environment() | LIVE, f"sqlite:///{folder}/busy.sqlite", SERVE) as service:
            clients.submit(flood, service.url, box.hooks.secret, bodies, 2).result()
            before = len(service.jobs(State.DONE))
            ours = clients.submit(flood, service.url, box.hooks.secret, bodies, seconds).result()
            done = len(service.jobs(State.DONE)) - before
            assert done and service.busy(), "the workers were not busy"
    acknowledged = row(
        f"Acknowledging 20 KB deliveries from {CLIENTS} clients while workers are busy",
        f"{ours.rate:,.0f} a second ({ours.rate / bare.rate:.2f} of the yardstick), p99 {ours.p99 * 1000:.0f} ms",
        f"bare aiohttp, syncing each to SQLite: {bare.rate:,.0f} a second, p99 {bare.p99 * 1000:.0f} ms",
        "at least 0.20 of the rate; p99 under 250 ms",
        holds=ours.rate >= bare.rate / 5 and ours.p99 < 0.25,
    )
    finished = row(
        "Jobs finished during that flood, pace off", f"{done / seconds:.0f} a second", "none", "none", holds=None
    )
    return f"{acknowledged}\n{finished}"


def answering(folder: str) -> str:
    waits, reads = [], []
    with Sandbox() as box, Service(box.environment() | LIVE, f"sqlite:///{folder}/idle.sqlite", SERVE) as service:
        repo = box.repository()
        service.connect(box)
        for _ in range(30):
            time.sleep(0.3)
            with box.hooks.held() as events:
                issue = repo.open_issue("Link fails", failing_build(NOISE + LINKER_OVERFLOW))
            read, sent = len(box.reads), time.monotonic()
            box.hooks.deliver(events[0])
            service.settle(box)
            (posted,) = (it.at for it in box.writes if it.path.endswith(f"/issues/{issue.number}/comments"))
            waits.append(posted - sent)
            reads.append(len(box.reads) - read)
        memory = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{service.process.pid}/status").read_text())[0]) / 1024
    median = statistics.median(waits)
    return row(
        "Delivery to comment, idle service, stand-in GitHub",
        f"median {median * 1000:.0f} ms (the first {waits[0] * 1000:.0f} ms); {memory:.0f} MB at its peak; "
        f"at most {max(reads[1:])} API reads ({reads[0]} for a repository's first)",
        "none",
        "the median and the first under 300 ms; under 300 MB; at most 6 reads",
        holds=max(median, waits[0]) < 0.3 and memory < 300 and max(reads) <= 6,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="how long each flood lasts")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        print("Flooding the yardstick, then the service...", file=sys.stderr)
        print(acknowledging(folder, seconds), flush=True)
        print(answering(folder))


if __name__ == "__main__":
    main()
