"""`triagebot dump`: save a repository's issues for `replay`, `train` and `discover`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.analysis.thread import stamp
from bot.errors import InputError

app = typer.Typer()


def _since(text: str) -> str:
    try:
        moment = datetime.fromisoformat(text.strip())
        return stamp(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except (ValueError, OverflowError):
        raise InputError(f"--since: expected a date such as 2025-01-31, not {text!r}") from None


@app.command()
def dump(
    repository: Annotated[str, typer.Argument(metavar="OWNER/REPO")],
    out: Annotated[Path | None, typer.Option(help="Default: REPO.jsonl. Also NAME.gz, or - for stdout.")] = None,
    since: Annotated[str, typer.Option(metavar="DATE", help="Only threads updated since then (UTC).")] = "",
    pulls: Annotated[bool, typer.Option("--pulls", help="Also save pull requests' conversations.")] = False,
) -> None:
    """Save a repository's issues with their comments, as JSON Lines.

    Reads as the App or with GITHUB_TOKEN. A public repository needs neither, at 60 requests an hour.

    Waits when a rate limit is reached. After an interruption, the same command goes on where it stopped.

    Example: triagebot dump ROCm/TheRock --since 2025-06-01
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.hosts.blocking import reader_for, repository_name
    from bot.settings import from_environment
    from bot.setup.dump import Dump, save

    repo, start = repository_name(repository), _since(since) if since else ""
    default = Path(f"{repo.partition('/')[2]}.jsonl")
    out = out or default
    if out.is_dir():
        out /= default
    journal = Path(f"{default if str(out) == '-' else out}.partial")
    reader = reader_for(repo, from_environment())
    current_name = reader.get(f"/repos/{repo}")["full_name"]
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    try:
        saved = Dump(journal, current_name, start, pulls)
        if saved.resumed:
            print(f"Going on from {journal}.", file=sys.stderr)
        with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("Threads", total=None)
            saved.read(reader, lambda what, done, of: bar.update(task, description=what, completed=done, total=of))
        threads = list(saved.threads())
        save(threads, out)
        journal.unlink()
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from here.", file=sys.stderr)
        raise typer.Exit(130) from None
    except InputError as error:
        raise InputError(f"{error}. The same command goes on from here") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{out}: cannot write there ({error.strerror})") from None
    comments = sum(len(thread["comments"]) for thread in threads)
    then = "" if str(out) == "-" else f" Next: triagebot replay {out}"
    print(f"Saved threads: {len(threads):,}. Comments: {comments:,}.{then}", file=sys.stderr)
