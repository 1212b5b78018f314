"""`triagebot action`: the event of a GitHub Actions run, with no server."""

import json
import logging
import os
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import InputError, Refused, TryLater
from bot.files import read_text

app = typer.Typer()


def _own_workflow() -> str:
    """Its file, from OWNER/REPO/PATH@REF; on a server too old to give that, its name."""
    path = os.environ.get("GITHUB_WORKFLOW_REF", "").partition("@")[0].split("/", 2)[-1]
    return path or os.environ.get("GITHUB_WORKFLOW", "")


@app.command()
def action(
    event: Annotated[str, typer.Option(envvar="GITHUB_EVENT_NAME", help="The event's name, such as issues.")],
    payload: Annotated[Path, typer.Option(envvar="GITHUB_EVENT_PATH", help="The event's JSON file.")],
) -> None:
    """Handle the event of a GitHub Actions run, with GITHUB_TOKEN and no database.

    Example: triagebot action --event issues --payload event.json
    """
    import asyncio

    from bot.settings import from_environment
    from bot.triage.action import run, shortcomings
    from bot.triage.events import task_for

    settings = from_environment()
    if not settings.token and not settings.app_id:
        raise InputError("GITHUB_TOKEN: not set; in a workflow, pass the job's own token")
    try:
        data = json.loads(read_text(payload))
    except ValueError as error:
        raise InputError(f"{payload}: not JSON ({error})") from None
    task = task_for("action", event.removesuffix("_target"), data)
    for line in asyncio.run(shortcomings(task, settings)) if task and settings.serves(task.repo) else ():
        print(f"::warning title=triagebot::{line}")
    if task is None or task.kind == "branch" or not settings.serves(task.repo):
        print(f"Nothing to do for this {event} event.")
        return
    logging.basicConfig(format="triagebot: %(message)s")  # the prefix keeps a line from being a workflow command
    logging.getLogger("bot.triage").setLevel(logging.INFO)
    try:
        summary, refusal = asyncio.run(run(task, settings, _own_workflow()))
        if summary and (path := os.environ.get("GITHUB_STEP_SUMMARY")):
            with Path(path).open("a", encoding="utf-8") as file:
                print(summary, file=file)
        if refusal:
            raise refusal
    except (Refused, TryLater) as fault:
        typer.echo(f"triagebot: {fault}", err=True)
        raise typer.Exit(1) from None
