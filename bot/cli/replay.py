"""`triagebot replay`: what the bot would have said."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from bot.cli import tell

if TYPE_CHECKING:
    from bot.analysis.thread import Thread
    from bot.history.llm import ReplayedLlm

app = typer.Typer()

WORKERS = min(os.cpu_count() or 1, 8)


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
        return read_dumps(paths, tell)


def _with_progress(
    records: Iterable[dict[str, Any]], total: int, is_collected: bool, reader: "ReplayedLlm | None"
) -> Iterator[dict[str, Any]]:
    """A bar on a terminal, unless the results show the progress. A log gets lines, but only of the slow LLM's work."""
    from rich.console import Console
    from rich.progress import Progress

    has_bar = sys.stderr.isatty() and (is_collected or not sys.stdout.isatty())
    with Progress(console=Console(stderr=True), transient=True, disable=not has_bar, redirect_stdout=False) as progress:
        bar = progress.add_task("Replaying", total=total)
        for done, record in enumerate(records, 1):
            tokens = f", {reader.tokens:,} tokens" if reader else ""
            progress.update(bar, advance=1, description=f"Replaying{tokens}")
            if reader and not has_bar and done % 10 == 0:
                tell(f"{done:,} of {total:,} threads{tokens}")
            yield record


@app.command()
def replay(
    dumps: Annotated[list[str], typer.Argument(help="Dumps, folders, an issue's URL, or - for standard input.")],
    format: Annotated[Literal["text", "jsonl", "html"], typer.Option()] = "text",
    model: Annotated[Path | None, typer.Option(help="A folder written by `triagebot train`.")] = None,
    rules: Annotated[Path | None, typer.Option(help="A folder of further problem files.")] = None,
    config: Annotated[Path | None, typer.Option(help="A repository's triagebot.yml.")] = None,
    against: Annotated[Path | None, typer.Option(help="An earlier jsonl replay: show only what differs.")] = None,
    maintainers: Annotated[str, typer.Option(help="Logins with write access, separated by commas.")] = "",
    llm: Annotated[bool, typer.Option("--llm", help="Ask the LLM at TRIAGEBOT_LLM_URL about each report.")] = False,
    llm_requests: Annotated[Path | None, typer.Option(help="Write unanswered requests to this batch file.")] = None,
    llm_answers: Annotated[Path | None, typer.Option(help="Read the LLM's answers from a batch's results.")] = None,
) -> None:
    """Show what the bot would have said on saved threads. Writes nothing to GitHub.

    Example: triagebot replay issues.jsonl --format html > report.html
    """
    from bot import yamlfile
    from bot.core.config import Config
    from bot.history import comparison, terminal
    from bot.history.llm import ReplayedLlm
    from bot.history.maintainers import answerers, logins
    from bot.history.replay import Replay
    from bot.library import library_with, shipped_library
    from bot.model_files import load_models

    settings = yamlfile.load_file(Config, config) if config else Config()
    library = library_with(rules, settings.packs)
    for fault in settings.unknown_names({*shipped_library().problems, *library.problems}, library.kinds):
        tell(fault)
    models, old = load_models(model), comparison.read_verdicts(against) if against else None
    threads = _threads(dumps)
    reader = ReplayedLlm(llm, llm_answers, llm_requests, tell) if llm or llm_answers or llm_requests else None
    player = Replay(library, models, settings, logins(maintainers), reader)

    summary = terminal.Summary()
    records: Iterable[dict[str, Any]] = map(summary.add, player.threads(threads, WORKERS))
    records = _with_progress(records, len(threads), format == "html", reader if llm else None)
    if old is not None:
        records = list(comparison.changed(records, old))
        tell(f"Verdicts that differ from {against}: {len(records):,}.")
    if format == "html":
        from bot.history.conversations import conversation
        from bot.history.discover.drafts import unknown_failures
        from bot.pages.report import render

        records, answering = list(records), answerers(threads, player.maintainers)
        by_name = {(thread.repo, thread.number): thread for thread in threads}
        page = render(
            records,
            library,
            settings.issues.auto_reply,
            () if against else unknown_failures(records, library),
            lambda repo, number: conversation(by_name[repo, number], player.maintainers, answering),
            summary.threads if against else 0,
        )
        sys.stdout.buffer.write(page.encode(errors="replace"))
    else:
        for record in records:
            typer.echo(json.dumps(record) if format == "jsonl" else terminal.shown(record))
    tell(summary)
    if reader:
        tell(reader)
