"""`triagebot import`: load a repository's history into the service."""

import sys
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import tell
from bot.errors import InputError

app = typer.Typer()

BATCH = 200  # issues in one transaction, so that a running service is not kept waiting


@app.command("import")
def import_history(
    dumps: Annotated[list[Path], typer.Argument(help="Dumps, folders, or - for standard input.")],
    repo: Annotated[str, typer.Option(help="OWNER/REPO, for a dump that does not name its repository.")] = "",
) -> None:
    """Load earlier issues into the database at DATABASE_URL, for repeats and back-tests. Posts nothing.

    Example: triagebot import issues.jsonl
    """
    from dataclasses import replace

    from rich.console import Console
    from rich.progress import track

    from bot.analysis.analysis import conclude
    from bot.analysis.reading import gather
    from bot.history.dumps import read_dumps
    from bot.issues.related import store
    from bot.issues.related.read import issue_of
    from bot.library import shipped_library
    from bot.model_files import load_models
    from bot.settings import from_environment
    from bot.store import database

    saved = read_dumps(dumps, tell)
    threads = [replace(thread, repo=repo or thread.repo) for thread in saved if not thread.is_pull]
    if unnamed := next((thread.repo for thread in threads if thread.repo.count("/") != 1), None):
        raise InputError(f"{unnamed}: not a repository's full name; give it with --repo OWNER/REPO")
    if repo and len({thread.repo for thread in saved if "/" in thread.repo}) > 1:
        raise InputError("--repo: the dumps hold several repositories, whose numbers would collide")
    library, classifier = shipped_library(), load_models(None).classifier
    threads.sort(key=lambda thread: (thread.repo, thread.number))
    shown = track(threads, "Importing", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    added = 0
    with database.for_command(from_environment().database_url) as engine:
        for (name, _), batch in groupby(enumerate(shown), lambda pair: (pair[1].repo, pair[0] // BATCH)):
            analysed = ((thread, conclude(*gather(thread, (), (), library, classifier))) for _, thread in batch)
            issues = [issue_of(thread, analysis, analysis.diagnoses) for thread, analysis in analysed]
            added += store.save_imported(engine, name, issues)
    print(f"Imported {added:,} issues; {len(threads) - added:,} were there already.")
