"""`triagebot replay`: what the bot would have said."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

if TYPE_CHECKING:
    from bot.analysis.thread import Thread

app = typer.Typer()

WORKERS = min(os.cpu_count() or 1, 8)


def _warn(message: object) -> None:
    print(message, file=sys.stderr)


def _threads(dumps: list[str]) -> "list[Thread]":
    from bot.history.dumps import read_dumps

    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(dump) for dump in dumps]
        for index, dump in enumerate(dumps):
            if dump.startswith(("https://", "http://")):
                from bot.settings import from_environment
                from bot.setup.dump import fetch_thread

                paths[index] = Path(scratch, f"{index}.jsonl")
                paths[index].write_text(json.dumps(fetch_thread(dump, from_environment())))
        return read_dumps(paths, _warn)


@app.command()
def replay(
    dumps: Annotated[list[str], typer.Argument(help="Dumps, folders, an issue's URL, or - for standard input.")],
    format: Annotated[Literal["text", "jsonl", "html"], typer.Option()] = "text",
    model: Annotated[Path | None, typer.Option(help="A folder written by `triagebot train`.")] = None,
    rules: Annotated[Path | None, typer.Option(help="A folder of further problem files.")] = None,
    config: Annotated[Path | None, typer.Option(help="A repository's triagebot.yml.")] = None,
    against: Annotated[Path | None, typer.Option(help="An earlier jsonl replay: show only what differs.")] = None,
    maintainers: Annotated[str, typer.Option(help="Logins with write access, separated by commas.")] = "",
) -> None:
    """Show what the bot would have said on saved threads. Writes nothing to GitHub.

    Example: triagebot replay issues.jsonl --format html > report.html
    """
    from rich.console import Console
    from rich.progress import track

    from bot import yamlfile
    from bot.core.config import Config
    from bot.history import comparison, terminal
    from bot.history.maintainers import logins
    from bot.history.replay import Replay
    from bot.library import library_with, shipped_library
    from bot.model_files import load_models

    settings = yamlfile.load_file(Config, config) if config else Config()
    library = library_with(rules, settings.packs)
    for fault in settings.unknown_names({*shipped_library().problems, *library.problems}, library.kinds):
        _warn(fault)
    player = Replay(library, load_models(model), settings, logins(maintainers))
    old = comparison.read_verdicts(against) if against else None
    threads = _threads(dumps)

    summary = terminal.Summary()
    records: Iterable[dict[str, Any]] = map(summary.add, player.threads(threads, WORKERS))
    if sys.stderr.isatty() and (format == "html" or not sys.stdout.isatty()):  # else the results show the progress
        records = track(records, "Replaying", len(threads), console=Console(stderr=True), transient=True)
    if old is not None:
        records = list(comparison.changed(records, old))
        _warn(f"Verdicts that differ from {against}: {len(records):,}.")
    if format == "html":
        from bot.history.discover.drafts import unknown_failures
        from bot.pages.report import render

        records = list(records)
        page = render(records, library.kinds, unknown_failures(records, library), summary.threads if against else 0)
        sys.stdout.buffer.write(page.encode(errors="replace"))
    else:
        for record in records:
            typer.echo(json.dumps(record) if format == "jsonl" else terminal.shown(record))
    _warn(summary)
