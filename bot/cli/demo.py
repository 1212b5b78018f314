"""`triagebot demo`: the real service beside a local stand-in for GitHub."""

import io
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import InputError
from bot.files import writing_to

if TYPE_CHECKING:
    from bot.sandbox import Sandbox

app = typer.Typer()

WIDEST = 120


def _save(box: "Sandbox", repo: str, out: Path, folder: Path) -> None:
    """As `triagebot dump --pulls` would."""
    from bot.hosts.blocking import reader_for
    from bot.settings import from_environment
    from bot.setup.dump import Dump, save

    dump = Dump(folder / "journal", repo, since="", pulls=True)
    dump.read(reader_for(repo, from_environment(box.environment(token=True))), lambda *_: None)
    with writing_to(out):
        save(dump.threads(), out)
    print(f"Saved the threads. Next: triagebot replay {out} --format html > report.html", file=sys.stderr)


@app.command()
def demo(
    stay: Annotated[bool, typer.Option("--stay", help="Keep running, to show the dashboard.")] = False,
    dump: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the threads, for `replay`.")] = None,
) -> None:
    """Play a few scenes for the real service, on a local stand-in for GitHub. Needs no account and no network.

    Example: triagebot demo --stay
    """
    if dump and (dump.is_dir() or not dump.parent.is_dir()):
        raise InputError(f"{dump}: expected a file in a folder that exists")

    from rich.console import Console

    from bot.demo import day, scenes, show
    from bot.demo.process import running_service
    from bot.issues.drafts.store import drafts_of
    from bot.sandbox import Sandbox

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has the frames and reactions
    console, script = Console(highlight=False, markup=False), scenes.load()
    console.width = min(console.width, WIDEST) if console.is_terminal else WIDEST
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # the service must not outlive the demo
    print("Starting the service and a stand-in for GitHub…", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="triagebot-demo-") as folder, Sandbox() as box:
        repo = scenes.stage(box, script)
        with running_service(box, Path(folder)) as service:
            for number, scene in enumerate(script.scenes, 1):
                thread = scenes.play(scene, repo, service.settle)
                console.print(f"\n{number}. {scene.caption}", style="bold")
                console.print(show.thread(thread, drafts_of(service.engine, repo.id, thread.number)))
            console.print(f"\nSigned deliveries: {len(box.hooks.deliveries)}. Writes by the bot: {len(box.writes)}.")
            if dump:
                _save(box, repo.full_name, dump, Path(folder))
            if stay:
                print("Playing a month in a second repository, for the dashboard…", file=sys.stderr)
                day.play(box, day.load(), service.settle)
                print(f"\nDashboard: {service.url}/dashboard\nToken:     {service.admin_token}", flush=True)
                print("Sign in with GitHub as maintainer or helper: the stand-in has no passwords.", file=sys.stderr)
                print("Ctrl-C stops the demo.", file=sys.stderr)
                with suppress(KeyboardInterrupt):
                    service.process.wait()
                    service.check_running()
