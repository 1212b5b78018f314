"""`triagebot train`: learn a repository's labels, and known problems from corrections."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import tell
from bot.errors import InputError

if TYPE_CHECKING:
    from bot.analysis.classifier import ProblemModel
    from bot.analysis.thread import Thread
    from bot.history.training.corrections import Correction
    from bot.history.training.fitting import Figures

app = typer.Typer()


def _print_figures(caption: str, kind: str, figures: Sequence["Figures"], why_not: Mapping[str, str] = {}) -> None:
    from bot.history.discover.drafts import printable

    width = max(len(kind), *(len(each.name) for each in figures))
    typer.echo(f"{caption}\n")
    typer.secho(f"{kind:<{width}}  issues  said  precision  recall  threshold", bold=True)
    for name, true, said, right, threshold in figures:
        precision, recall = (f"{right / whole:.2f}" if whole else "-" for whole in (said, true))
        limit = f"{threshold:.2f}" if threshold <= 1 else ": ".join(filter(None, ("suggest only", why_not.get(name))))
        typer.echo(f"{printable(name):<{width}}  {true:>6}  {said:>4}  {precision:>9}  {recall:>6}  {limit:>9}")
    typer.echo()


def _stored_corrections(repo: str) -> list["Correction"]:
    from bot.history.training.corrections import Correction
    from bot.settings import from_environment
    from bot.store import teaching
    from bot.store.database import connect

    engine = connect(from_environment().database_url)
    try:
        rows = teaching.examples(engine, repo)
    finally:
        engine.dispose()
    tell(f"Corrections for {repo} in the database: {len(rows)}.")
    return [Correction(row.problem, row.positive, row.title, row.body) for row in rows]


def _train_problems(
    threads: Sequence["Thread"], examples: Path | None, repo: str | None, maintainers: str, rules: Path | None
) -> "ProblemModel | None":
    from bot import shipped
    from bot.history.maintainers import logins
    from bot.history.training import corrections, problems
    from bot.history.training.examples import read_examples
    from bot.library import library_with
    from bot.model_files import shipped_model

    library = library_with(rules)
    taught = list(corrections.in_comments(threads, logins(maintainers), library))
    if unknown := {each.problem for each in taught} - library.problems.keys():
        tell(f"Left out, as no file defines them (see --rules): {', '.join(map(repr, sorted(unknown)))}")
    taught = [each for each in taught if each.problem not in unknown] + (_stored_corrections(repo) if repo else [])
    if not taught and not examples:
        return None
    written = read_examples(examples or shipped.folder("models") / "examples")
    names = sorted({each.problem for each in taught}.union(written.lexicon.guards if examples else ()))
    if not names:
        raise InputError(f"{examples}: no file in its problems folder")
    tell(f"Learning problems: {len(names)}, with corrections: {len(taught)}.")
    model = None if examples else shipped_model().model
    floors = dict(zip(model.names, model.thresholds, strict=True)) if model else {}
    trained = problems.train(names, written, threads, taught, library, floors)
    _print_figures("Problems, by cross-validation on reports that no signature explains:", "problem", trained.figures)
    return trained.model


@app.command()
def train(
    dumps: Annotated[list[Path], typer.Argument(metavar="DUMP...", help="Saved issues, as for `replay`.")],
    out: Annotated[Path, typer.Option(help="The folder to write the models to.")],
    precision: Annotated[float, typer.Option(min=0.5, max=1, help="Wanted of a label that is applied.")] = 0.9,
    label: Annotated[list[str] | None, typer.Option(help="Learn only these, such as 'type:*'. Repeatable.")] = None,
    skip_label: Annotated[list[str] | None, typer.Option(help="Do not learn these. Repeatable.")] = None,
    corrections: Annotated[
        str | None, typer.Option(metavar="OWNER/REPO", help="Also learn the corrections in DATABASE_URL.")
    ] = None,
    maintainers: Annotated[str, typer.Option(help="Logins, with commas, whose corrections count too.")] = "",
    rules: Annotated[Path | None, typer.Option(help="A folder of further problem files.")] = None,
    examples: Annotated[
        Path | None, typer.Option(help="Fit every problem of this folder of written examples, and no labels.")
    ] = None,
) -> None:
    """Learn a repository's labels from its history, and known problems from its maintainers' corrections.

    Example: triagebot train issues.jsonl --out model
    """
    from bot.history.dumps import read_dumps
    from bot.history.training import labels
    from bot.model_files import save_models

    threads = read_dumps(dumps, tell)
    problems, labeller = _train_problems(threads, examples, corrections, maintainers, rules), None
    try:
        if not examples:
            labeller, figures, why_not, held_back, left_out = labels.train(
                threads, precision, label or (), skip_label or ()
            )
            _print_figures(
                f"Labels, on the newest {held_back:,} issues, which were held back:", "label", figures, why_not
            )
            if left_out:
                tell(f"Left out as workflow (see --label): {', '.join(map(repr, left_out))}")
    except labels.TooLittleData as error:
        if not problems:
            raise
        tell(f"No labeller: {error}")
    save_models(out, problems, labeller)
    tell(f"Wrote {out}. Try it with `triagebot replay DUMP --model {out}`.")
