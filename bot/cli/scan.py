"""`triagebot scan`: find the failure in logs."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any

import typer

from bot.errors import InputError

if TYPE_CHECKING:
    from bot.analysis.failure import Failure
    from bot.analysis.logs import LogVerdict
    from bot.analysis.signatures import Library

app = typer.Typer()
EXCERPT_LINES = 12
LINE_WIDTH = 160
MANGLED_WIDTH = 40
_MANGLED = re.compile(r"(?:_Z[\w$]{48,}|[\w?$@]{90,})…?")  # the second also finds MSVC's, and parts of a wrapped one
_TEMPLATE_ARGUMENTS = re.compile(r"(?<=\w)<[^<>]{20,}>")
_COLOURS = {"failed": "red", "passed": "green", "unknown": "yellow"}


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"


def _files(path: str) -> list[str]:
    if path == "-" or not os.path.isdir(path):  # noqa: PTH112 (pathlib's raises on a name that is too long)
        return [path]
    inside = sorted(file for file in Path(path).rglob("*") if os.path.isfile(file))  # noqa: PTH113
    return [str(file) for file in inside if not any(part[0] == "." for part in file.relative_to(path).parts)]


def _opened(file: str) -> AbstractContextManager[IO[bytes]]:
    try:
        return nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error


def _is_binary(start: bytes) -> bool:
    """A log may hold NULs after a crash; a program or an image has other control bytes all over too."""
    sample = start[:4096]
    return b"\0" in sample and len(re.findall(rb"[\x01-\x06\x0e-\x1a]", sample)) * 100 > len(sample)


def _verdicts(
    file: str, library: "Library", limit: int, skip: Callable[[str], None]
) -> Iterator[tuple[str, "LogVerdict | InputError"]]:
    from bot.analysis.logs import scan_log
    from bot.analysis.logs.reports import is_report, scan_report
    from bot.archives import members
    from bot.files import utf8_blocks

    with _opened(file) as stream:
        for name, member in members(stream, file, limit):
            blocks = utf8_blocks(member)
            start = next(blocks, b"")
            if _is_binary(start):
                skip(f"{name}: not a text file")
            elif not is_report(start):
                yield name, scan_log(chain([start], blocks), library)
            else:
                try:
                    yield name, scan_report(chain([start], blocks), library)
                except InputError as error:
                    yield name, error


def _record(path: str, verdict: "LogVerdict") -> dict[str, Any]:
    failure = verdict.failure
    return {
        "path": path,
        "status": verdict.status,
        "failure": failure
        and {key: getattr(failure, key) for key in ("line", "text", "excerpt", "targets", "fingerprint", "specific")},
        "problems": [
            {"id": found.problem.id, "public": found.recognised}
            | {key: getattr(found, key) for key in ("basis", "confidence", "evidence", "reason", "line")}
            for found in verdict.diagnoses
        ],
        "tests": [test.name for test in verdict.tests],
        "retry": verdict.retry,
        "retry_after": verdict.retry_after,
        "subproject": verdict.subproject,
    }


def _printable(text: str) -> str:
    """A log's control characters must not reach the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def _shortened(text: str) -> str:
    """A mangled name's beginning tells which it is, and a deep template's arguments hide the rest of the line."""
    text = _MANGLED.sub(lambda name: name[0][:MANGLED_WIDTH] + "…", _printable(text))
    while len(text) > LINE_WIDTH and (shorter := _TEMPLATE_ARGUMENTS.sub("\0", text)) != text:
        text = shorter
    return text.replace("\0", "<…>")


def _advice(verdict: "LogVerdict") -> Iterator[str]:
    for found in (found for found in verdict.diagnoses if found.recognised):
        name = f"{found.problem.title} ({found.problem.id}, line {found.line})"
        yield typer.style(f"{'Looks like' if found.hedged else 'Known problem'}: {name}", fg="cyan")
        for step in found.advice.steps:
            told = " ".join(filter(None, (step.text, step.verify, step.link)))
            yield from (f"{'   ' if at else '  -'} {line}" for at, line in enumerate(told.split("\n")))
    if verdict.retry or verdict.is_job:  # nobody re-runs a dmesg
        wait = f", after {-(-verdict.retry_after // 60)} min" if verdict.retry_after else ""
        yield f"Re-run: {'yes' + wait if verdict.retry else 'no'}"


def _details(verdict: "LogVerdict", failure: "Failure") -> Iterator[str]:
    if failure.targets:
        more = len(verdict.tests) - len(failure.targets)
        yield f"Failed: {_shortened(', '.join(failure.targets))}" + (f" and {more:,} more" if more > 0 else "")
    if verdict.subproject:
        yield f"Sub-project log: {_printable(verdict.subproject)}"
    for found in (found for found in verdict.diagnoses if not found.recognised):
        yield f"Also seen: {found.problem.title} ({found.problem.id}, line {found.line}); {found.reason}"
    shown = [_shortened(line) for line in failure.context[:EXCERPT_LINES]] if len(failure.context) > 1 else []
    shown = [line if len(line) <= LINE_WIDTH else line[: LINE_WIDTH - 1] + "…" for line in shown]
    if len(failure.context) > EXCERPT_LINES:
        shown.append(f"… to line {failure.excerpt[1]}")
    yield from (typer.style(f"| {line}", dim=True) for line in shown)


def _describe(path: str, verdict: "LogVerdict") -> Iterator[str]:
    """The advice stands right below the failure, and the excerpt is short enough to leave both on the screen."""
    failure = verdict.failure
    status = typer.style(verdict.status, fg=_COLOURS[verdict.status], bold=True)
    yield f"{_printable(path)}: {status}" + (f" at line {failure.line}" if failure else "")
    if failure:
        lines = (typer.style(_shortened(failure.text), bold=True), *_advice(verdict), *_details(verdict, failure), "")
        yield from (f"  {line}".rstrip() for line in lines)


@app.command()
def scan(
    logs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LOG...", help="Files, folders or archives (zip, tar, gz, xz, bz2); - is standard input."
        ),
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="For people, or one JSON record a log.")] = Format.text,
    rules: Annotated[Path | None, typer.Option(metavar="DIR", help="Problem files to add to the library.")] = None,
    max_unpacked: Annotated[int, typer.Option(metavar="MB", min=1, help="The most that one archive may hold.")] = 2048,
) -> None:
    """Find the first real failure in logs and in JUnit or TRX reports, and say whether a re-run would help.

    Example: triagebot scan build.log logs.zip --format jsonl
    """
    if not logs and sys.stdin.isatty():
        raise InputError("name a log, or pipe one in: triagebot scan build.log")
    from bot.library import library_with

    library = library_with(rules)
    counts: Counter[str] = Counter()

    def complain(message: str) -> None:
        typer.echo(f"triagebot: {_printable(message)}", err=True)

    for path in logs or ["-"]:
        before, skipped = counts.total(), list[str]()
        for file in _files(path):
            try:
                for name, verdict in _verdicts(file, library, max_unpacked << 20, skipped.append):
                    if isinstance(verdict, InputError):  # the rest of its archive is still read
                        counts["unreadable"] += 1
                        complain(f"{name}: {str(verdict).removeprefix(f'{name}: ')}")
                        continue
                    counts[verdict.status] += 1
                    lines = [json.dumps(_record(name, verdict))] if output is Format.jsonl else _describe(name, verdict)
                    typer.echo("\n".join(lines))
            except InputError as error:
                counts["unreadable"] += 1
                complain(str(error))
        if counts.total() == before:
            counts["unreadable"] += 1
            skipped = skipped or [f"{path}: holds no files"]
        for message in skipped:
            complain(message)
    if counts.total() > 1:
        typer.echo(", ".join(f"{count} {status}" for status, count in sorted(counts.items())), err=True)
    if counts["unreadable"]:
        raise typer.Exit(2)
