"""`triagebot discover`: recurring failures that no rule knows."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli import tell
from bot.cli.replay import WORKERS
from bot.files import writing_to

app = typer.Typer()


def _write_draft(file: Path, text: str) -> None:
    if file.exists():
        tell(f"{file} exists, and was left as it is")
        return
    with writing_to(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


@app.command()
def discover(
    dumps: Annotated[list[Path], typer.Argument(metavar="DUMP...", help="Saved issues, as for `replay`.")],
    out: Annotated[Path | None, typer.Option(help="Write a draft problem file for each cluster here.")] = None,
    top: Annotated[int, typer.Option(min=1, help="How many clusters to show.")] = 20,
    min_reporters: Annotated[int, typer.Option(min=1, help="Leave out clusters with fewer reporters.")] = 2,
    rules: Annotated[Path | None, typer.Option(help="A folder of further problem files.")] = None,
    maintainers: Annotated[str, typer.Option(help="Logins, with commas, whose answers to show.")] = "",
    format: Annotated[Literal["text", "jsonl"], typer.Option()] = "text",
) -> None:
    """Cluster the failures that no rule knows, ranked by distinct reporters and recency.

    Example: triagebot discover issues.jsonl --out drafts
    """
    from bot.history.discover import drafts
    from bot.history.discover.clusters import clusters_of, unexplained
    from bot.history.dumps import read_dumps
    from bot.history.maintainers import answerers, logins
    from bot.history.replay import Replay
    from bot.library import library_with
    from bot.model_files import load_models

    library = library_with(rules)
    threads = read_dumps(dumps, tell)
    answering = logins(maintainers)
    if likely := answerers(threads, answering):
        tell(f"No author_association and no --maintainers: showing answers by the {len(likely)} who answer most.")
    records = list(Replay(library, load_models(None)).threads(threads, WORKERS))
    reports = list(unexplained(records, library.tools))
    clusters = [cluster for cluster in clusters_of(reports) if cluster.reporters >= min_reporters]
    by_name = {(thread.repo, thread.number): thread for thread in threads}
    for rank, (cluster, problem) in enumerate(drafts.drafted(clusters[:top], library), 1):
        answered = {
            one.name: drafts.answers(by_name[one.repo, one.number], answering | likely) for one in cluster.reports
        }
        if out:
            _write_draft(out / f"{problem.id}.yaml", drafts.as_file(problem, cluster, answered))
        if format == "jsonl":
            record = {"id": problem.id, "score": round(cluster.score, 2), "reporters": cluster.reporters}
            record |= {"latest": cluster.latest or None, "line": cluster.line, "match": problem.signatures[0].match}
            record["threads"] = [
                {"repo": each.repo, "number": each.number, "answers": answered[each.name]} for each in cluster.reports
            ]
            print(json.dumps(record))
        else:
            counts = f"reporters: {cluster.reporters}, threads: {len(cluster.reports)}"
            latest = f", latest: {cluster.latest}" if cluster.latest else ""
            names = " ".join(report.name for report in cluster.reports[:5]) + " …" * (len(cluster.reports) > 5)
            typer.echo(f"{rank:>2}. {typer.style(problem.id, bold=True)} ({counts}{latest})")
            typer.echo(f"    {drafts.printable(cluster.line)[:200]}\n    {drafts.printable(names)}\n")
    tell(f"Threads: {len(threads):,}. Unexplained failures: {len(reports):,}. Recurring clusters: {len(clusters):,}.")
