"""`triagebot jobs`: see and retry the service's unfinished jobs."""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Engine

app = typer.Typer(
    name="jobs",
    no_args_is_help=True,
    help="See and retry the service's jobs, in the database at DATABASE_URL.\n\nExample: triagebot jobs list",
)


def _database() -> "Engine":
    from bot.settings import from_environment
    from bot.store.database import connect, open_engine

    url = from_environment().database_url
    address = open_engine(url).url
    # An empty database made here would report that all is well.
    if address.get_backend_name() == "sqlite" and not Path(str(address.database)).exists():
        raise InputError(f"there is no database at {address.database}; set DATABASE_URL as for `triagebot serve`")
    return connect(url)


@app.command("list")
def list_jobs(
    parked: Annotated[bool, typer.Option("--parked", help="Only the jobs that were given up.")] = False,
    format: Annotated[Literal["text", "jsonl"], typer.Option(help="How to print them.")] = "text",
) -> None:
    """List the jobs that wait, run or are parked, oldest first.

    Example: triagebot jobs list --parked
    """
    from bot.store import queue

    with _database().connect() as connection:
        jobs = queue.in_state(connection, *([queue.State.PARKED] if parked else queue.UNFINISHED))
    for job in jobs:
        since = datetime.fromtimestamp(job.since, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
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
def retry(
    ids: Annotated[list[str] | None, typer.Argument(help="Ids from `triagebot jobs list`.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every parked job.")] = False,
) -> None:
    """Queue parked jobs again, or end a job's wait. The running service picks them up.

    Example: triagebot jobs retry --all
    """
    from bot.store import queue

    if bool(ids) == every:
        raise InputError("name the jobs to retry, or give --all")
    with _database().begin() as connection:
        jobs = queue.in_state(connection, queue.State.PARKED) if every else []
        for job_id in ids or ():
            job = queue.find(connection, job_id)
            if job is None:
                raise InputError(f"no job has the id '{job_id}'")
            if job.state in (queue.State.ACTIVE, queue.State.DONE):
                raise InputError(f"the job '{job_id}' is {job.state}")
            jobs.append(job)
        retried = sum(queue.retry(connection, job) for job in jobs)
    print(f"Queued {retried} job{'' if retried == 1 else 's'} again.")
