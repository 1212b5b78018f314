"""`triagebot init`: draft a repository's configuration."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import InputError
from bot.files import writing_to

app = typer.Typer()


@app.command()
def init(
    repository: Annotated[str, typer.Argument(metavar="[OWNER/REPO]", show_default=False)] = "",
    preset: Annotated[str, typer.Option(help="A project's labels and routes: onnxruntime, rocm or therock.")] = "",
    out: Annotated[Path, typer.Option(help="The file to write, or - for stdout.")] = Path(".github/triagebot.yml"),
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Draft .github/triagebot.yml, in shadow mode, from a repository's labels, forms and checks or from a preset.

    Example: triagebot init ROCm/TheRock --preset therock
    """
    from dataclasses import replace

    from bot.hosts.blocking import reader_for, repository_name
    from bot.settings import from_environment
    from bot.setup import draft
    from bot.setup.survey import Survey, forms, survey

    if not (repository or preset):
        raise InputError("name a repository as OWNER/REPO, or a --preset, or both")
    if str(out) != "-" and out.exists() and not force:
        raise InputError(f"{out} exists; replace it with --force, or print the draft with --out -")
    given, seen = draft.preset(preset) if preset else {}, Survey([], {})
    if repository:
        repo = repository_name(repository)
        reader = reader_for(repo, from_environment())
        seen = replace(
            survey(reader, repo), forms=list(forms(reader, repo, lambda fault: print(fault, file=sys.stderr)))
        )
        counts = f"Labels: {len(seen.labels):,}. Azure pipelines: {len(seen.pipelines):,}."
        print(f"{counts} Issue forms: {sum('body' in form for form in seen.forms):,}.", file=sys.stderr)
    text = draft.draft(seen, given)
    if str(out) == "-":
        print(text, end="")
        return
    with writing_to(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(text, encoding="utf-8")
    print(f"Wrote {out}. Read it, and commit it to the default branch.", file=sys.stderr)
