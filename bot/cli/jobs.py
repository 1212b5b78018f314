"""`triagebot jobs`: see, retry and dismiss the service's unfinished jobs."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.analysis.thread import stamp
from bot.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from bot.store.queue import Job

app = typer.Typer(
    name="jobs",
    no_args_is_help=True,
    help="See, retry and dismiss the service's jobs, in the database at DATABASE_URL.\n\nExample: triagebot jobs list",
)


Ids = Annotated[list[str] | None, typer.Argument(help="Ids from `triagebot jobs list`.")]
Every = Annotated[bool, typer.Option("--all", help="Every parked job.")]
Repo = Annotated[str, typer.Option(help="Only the jobs of OWNER/REPO, also those from before it was renamed.")]


@contextmanager
def _transaction() -> Iterator["Connection"]:
    from bot.settings import from_environment
    from bot.store.database import for_command, open_engine

    url = from_environment().database_url
    address = open_engine(url).url
    # An empty database made here would report that all is well.
    if address.get_backend_name() == "sqlite" and not Path(str(address.database)).exists():
        raise InputError(f"there is no database at {address.database}; set DATABASE_URL as for `triagebot serve`")
    with for_command(url) as engine, engine.begin() as connection:
        yield connection


def _is_of(job: "Job", repo: str) -> bool:
    """By the repository's present name, or by the one that it had when the job was stored."""
    return repo.lower() in ("", job.repo.lower(), json.loads(job.task).get("repo", "").lower())


def _chosen(connection: "Connection", verb: str, ids: list[str] | None, every: bool, repo: str) -> list["Job"]:
    from bot.store import queue

    if bool(ids) == every:
        raise InputError(f"name the jobs to {verb}, or give --all")
    if ids and repo:
        raise InputError("--repo goes with --all")
    if every:
        return [job for job in queue.in_state(connection, queue.State.PARKED) if _is_of(job, repo)]
    unfinished = {job.id: job for job in queue.in_state(connection, *queue.UNFINISHED)}
    if other := [job_id for job_id in ids or () if job_id not in unfinished]:
        known = queue.find(connection, other[0])
        raise InputError(f"the job '{other[0]}' is done" if known else f"no job has the id '{other[0]}'")
    return [unfinished[job_id] for job_id in ids or ()]


@app.command("list")
def list_jobs(
    parked: Annotated[bool, typer.Option("--parked", help="Only the jobs that were given up.")] = False,
    format: Annotated[Literal["text", "jsonl"], typer.Option(help="How to print them.")] = "text",
    repo: Repo = "",
) -> None:
    """List the jobs that wait, run or are parked, oldest first.

    Example: triagebot jobs list --parked
    """
    from bot.store import queue

    with _transaction() as connection:
        jobs = queue.in_state(connection, *([queue.State.PARKED] if parked else queue.UNFINISHED))
    jobs = [job for job in jobs if _is_of(job, repo)]
    for job in jobs:
        since = stamp(job.since)
        if format == "jsonl":
            shown = ("id", "state", "event", "repo", "number", "failures", "error")
            print(json.dumps({name: getattr(job, name) for name in shown} | {"since": since}))
        else:
            state = typer.style(f"{job.state:<8}", fg="red" if job.state == queue.State.PARKED else None)
            thread = f"{job.repo}#{job.number}" if job.number else job.repo or "-"
            typer.echo(f"{job.id}  {state}  {since}  {thread}  {job.event}  {job.error}".rstrip())
    if not jobs:
        print("No parked jobs." if parked else "No unfinished jobs.", file=sys.stderr)


@app.command()
def retry(ids: Ids = None, every: Every = False, repo: Repo = "") -> None:
    """Queue parked jobs again, or end a job's wait. The running service picks them up.

    Example: triagebot jobs retry --all
    """
    from bot.store import queue

    with _transaction() as connection:
        jobs = _chosen(connection, "retry", ids, every, repo)
        if active := [job for job in jobs if job.state == queue.State.ACTIVE]:
            raise InputError(f"the job '{active[0].id}' is active")
        retried = sum(queue.retry(connection, job) for job in jobs)
    print(f"Queued {retried} job{'' if retried == 1 else 's'} again.")


@app.command()
def dismiss(ids: Ids = None, every: Every = False, repo: Repo = "") -> None:
    """Give parked jobs up for good.

    Example: triagebot jobs dismiss --all --repo acme/widgets
    """
    from bot.store import queue

    with _transaction() as connection:
        jobs = _chosen(connection, "dismiss", ids, every, repo)
        if others := [job for job in jobs if job.state != queue.State.PARKED]:
            raise InputError(f"the job '{others[0].id}' is {others[0].state}; only a parked job can be dismissed")
        dismissed = sum(queue.dismiss(connection, job) for job in jobs)
    print(f"Dismissed {dismissed} job{'' if dismissed == 1 else 's'}.")
