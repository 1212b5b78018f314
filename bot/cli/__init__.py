"""The `triagebot` command. Each subcommand is a module with a Typer `app`, imported only when it is used."""

import gc
import importlib
import os
import sys
from typing import Annotated

import typer

from bot import __version__
from bot.errors import InputError

SUBCOMMANDS = (
    "demo", "dump", "replay", "scan", "discover", "train", "rules",
    "setup", "init", "doctor", "serve", "action", "import", "jobs",
)  # fmt: skip


def tell(message: object) -> None:
    """Progress and faults, apart from the results."""
    print(message, file=sys.stderr)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"triagebot {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Triage GitHub issues and red pull requests of projects with heavy native builds.

    Example: triagebot replay issues.jsonl
    """


def main() -> None:
    gc.set_threshold(50_000)  # imports and rules make many objects that live to the end; the default checks them often
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # looking for them reads every installed package
    app = typer.Typer(callback=_root, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    for name in [name for name in SUBCOMMANDS if [name] == sys.argv[1:2]] or SUBCOMMANDS:
        app.add_typer(importlib.import_module(f"bot.cli.{'import_' if name == 'import' else name}").app)
    try:
        app(prog_name="triagebot")
    except InputError as error:
        print(f"triagebot: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:  # such as a full disk
        place = f"{error.filename}: " if error.filename else ""
        print(f"triagebot: {place}{error.strerror or error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or else Python would try again as it exits
        sys.exit(2)
