"""`triagebot setup`: register the GitHub App and save its credentials."""

import os
import sys
from pathlib import Path
from typing import IO, Annotated

import typer

from bot.errors import InputError

app = typer.Typer()


def _create_private(path: Path) -> IO[str]:
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8")


def _check_writable(path: Path) -> None:
    """Before the App is made, since GitHub hands out its credentials only once. No file is there during the wait."""
    try:
        if path.is_file() and not path.is_symlink() and not path.stat().st_size:
            path.unlink()
        stream = _create_private(path)
        try:
            with stream:
                stream.write("\n")  # a full disk still takes an empty file
        finally:
            path.unlink()
    except FileExistsError:
        raise InputError(f"{path} exists, and may hold the only copy of a key; move it away or use --out") from None
    except OSError as error:
        raise InputError(f"{path}: cannot write there ({error.strerror})") from None


def _save(path: Path, text: str) -> Path:
    if os.path.lexists(path):  # it appeared during the wait
        path = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        with _create_private(path) as stream:
            stream.write(text)
    except OSError as error:
        cause = f"{path}: cannot write there ({error.strerror})"
        raise InputError(f"{cause}; the App's credentials are lost, so delete it on GitHub and try again") from None
    return path


@app.command()
def setup(
    url: Annotated[str, typer.Option(help="Where GitHub can reach `triagebot serve`.")],
    org: Annotated[str, typer.Option(help="The organisation that owns the repositories. Default: you.")] = "",
    name: Annotated[str, typer.Option(help="The App's name, unique on GitHub. Default: triagebot-ORG.")] = "",
    reruns: Annotated[bool, typer.Option(help="Let the App re-run jobs of GitHub Actions.")] = True,
    out: Annotated[Path, typer.Option(help="Where to save the credentials.")] = Path("triagebot.env"),
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's local port. Default: any free one.")] = 0,
) -> None:
    """Register a GitHub App with the least permissions, and save its credentials in a private file.

    Example: triagebot setup --url https://bot.example.org --org my-org
    """
    import shlex
    import threading
    import webbrowser

    from bot.settings import from_environment
    from bot.setup import registration

    settings = from_environment()
    name = name or (f"triagebot-{org}"[:34] if org else "triagebot")
    wanted = registration.manifest(name, registration.webhook_url(url), reruns)

    def show(page: str) -> None:
        print(f"Open this page, and confirm on GitHub:\n  {page}", file=sys.stderr, flush=True)
        if browser:  # a text browser would block until it is closed
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()

    _check_writable(out)
    with registration.registered(wanted, settings, org, port, show) as registered:
        out = _save(out, registration.environment_file(registered, settings))
    source = shlex.quote(str(out) if out.is_absolute() else f"./{out}")
    typer.secho(f"Registered {registered['slug']}. Its credentials are in {out}, which only you can read.", bold=True)
    print(f"  1. Install it on your repositories: {registered['html_url']}/installations/new")
    print(f"  2. Load the credentials:            set -a; . {source}; set +a")
    print("  3. Start the service:               triagebot serve")
    print("  4. Check it all:                    triagebot doctor")
    print(f"  5. Sign in:                         {wanted['callback_urls'][0].removesuffix('/callback')}")
