"""`triagebot rules`: browse, check and export problems."""

import difflib
import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot import catalogue
from bot.analysis.problem import Problem
from bot.errors import InputError
from bot.files import writing_to
from bot.library import library_with, own_rules, read_files, shipped_files, with_shipped

app = typer.Typer(
    name="rules", no_args_is_help=True, help="Browse, check and export problems.\n\nExample: triagebot rules list"
)

Rules = Annotated[Path | None, typer.Option(help="A folder of further problem files or packs.")]


@app.command("list")
def list_problems(
    rules: Rules = None, format: Annotated[Literal["text", "jsonl", "markdown"], typer.Option()] = "text"
) -> None:
    """List the known problems.

    Example: triagebot rules list --rules .github/triagebot/problems
    """
    library = library_with(rules)
    if format == "markdown":
        print(catalogue.as_markdown(library), end="")
        return
    for id_, problem in sorted(library.problems.items()):
        if format == "jsonl":
            print(json.dumps(problem.model_dump(mode="json")))
        else:
            typer.echo(f"{typer.style(f'{id_:<41}', bold=True)} {problem.area:<8} {problem.title}")


@app.command()
def show(id: Annotated[str, typer.Argument(help="A problem's id.")], rules: Rules = None) -> None:
    """Print one problem, in the format of a problem file.

    Example: triagebot rules show gpu-hang
    """
    problems = library_with(rules).problems
    if id not in problems:
        near = difflib.get_close_matches(id, problems, 1)
        raise InputError(f"no problem has the id '{id}'" + (f"; did you mean '{near[0]}'?" if near else ""))
    print(catalogue.as_yaml(problems[id]), end="")


@app.command()
def export(
    repo: Annotated[str, typer.Argument(help="OWNER/REPO")],
    out: Annotated[Path | None, typer.Option(help="A folder for one file each. Default: standard output.")] = None,
) -> None:
    """Write the problems that a repository was taught, from the database at DATABASE_URL, as problem files.

    Example: triagebot rules export acme/widgets --out .github/triagebot/problems
    """
    from bot.settings import from_environment
    from bot.store import database, repositories, teaching

    engine = database.connect(from_environment().database_url)
    lessons = teaching.lessons_of(engine, repositories.id_of(engine, repo))
    problems = [Problem.model_validate_json(one.problem) for one in lessons if one.problem and one.active]
    if out is None:
        print("---\n".join(map(catalogue.as_yaml, problems)), end="")
    else:
        with writing_to(out):
            out.mkdir(parents=True, exist_ok=True)
            for problem in problems:
                (out / f"{problem.id}.yaml").write_text(catalogue.as_yaml(problem), encoding="utf-8")
    print(f"Taught problems: {len(problems)}.", file=sys.stderr)
    if off := [one.id for one in lessons if not one.active and not one.problem]:
        print(f"Switched off here, as in disabled_problems: [{', '.join(off)}]", file=sys.stderr)


@app.command()
def check(
    paths: Annotated[list[Path] | None, typer.Argument(help="Files or folders. Default: the shipped ones.")] = None,
) -> None:
    """Validate problem files and run their examples. Exits 2 if any has a fault.

    Example: triagebot rules check .github/triagebot/problems
    """
    faults: list[str] = []
    paths = paths or shipped_files()
    own = own_rules({name: data for path in paths for name, data in read_files(path).items()}, faults.append)
    library, problems = with_shipped(own), own.problems.values()
    faults += [f"{problem.id}: {fault}" for problem in problems for fault in catalogue.faults(problem, library)]
    for fault in faults:
        print(fault, file=sys.stderr)
    if faults:
        raise typer.Exit(2)
    examples = sum(len(problem.examples.match + problem.examples.no_match) for problem in problems)
    print(f"No faults. Problems: {len(problems)}. Examples: {examples}.")
