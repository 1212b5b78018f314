"""The marks that CI systems put around a job's steps."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal

import re2

from bot.analysis import patterns
from bot.analysis.failure.rows import Row, rows_of
from bot.analysis.logs.chunks import Piece

Mark = Literal[
    "start", "script", "annotation", "error", "step_failed", "step_passed", "step_over",
    "wrapped", "wrapper_passed", "job_failed", "job_passed", "job_over", "link",
]  # fmt: skip

BOUNDS = ("start", "wrapper_passed", "step_failed", "step_passed", "step_over", "job_failed", "job_passed", "job_over")

MARKS: dict[Mark, str] = {
    "start": r"##\[(?:group\]Run |section\]Starting: )|Post job cleanup\."
    r"|travis_time:start:|^BEGIN\t\d",
    "script": r"  shell: .*\{0\}",  # Actions ends a failed script with its exit code; an action has only its errors
    "step_failed": r'(?:The command ".*" exited with [1-9]\d*\.|" exited with [1-9]\d*\.\x1b)'
    r'|" failed and exited with [1-9]'
    r"|^END\t[\d.]+\t[\d.]+\t-?[1-9]"
    r"|(?:##\[error\]|Error: )Process completed with exit code",
    "annotation": r"##\[error\] *[^\s:(]+[:(]\d",
    "error": r"##\[error\]|No output has been received in the last"
    r"|The job exceeded the maximum (?:time limit for jobs|log length)",
    "step_passed": r'" exited with 0\.',
    "wrapped": r"^EXEC\t",
    "wrapper_passed": r"^END\t[\d.]+\t[\d.]+\t0\r?$",
    "step_over": r"##\[section\]Finishing: ",
    "job_failed": r"Done\. Your build exited with [1-9]|^Finished: (?:FAILURE|UNSTABLE)|ERROR: Job failed",
    "job_passed": r"Done\. Your build exited with 0|^Finished: SUCCESS|(?:^|;1m)Job succeeded",
    "job_over": r"Cleaning up orphan processes",
    "link": r"/logs/(?:[\w.+-]+/)*(?:index[\w-]*\.html|[\s)\"']|$)",
}
_ROW_END = re.compile(rb"\r?\n|\r|\Z")
_LANE = re.compile(r"#\d+ |\[(?!(?i:error|warn|warning|info|fatal)\])[A-Za-z][^\]]*\] ")
_FAILED_LABEL = re.compile(r"\[([\w.+-]+)( configure| install)? FAILED WITH CODE ")
_STAMP = re.compile(r"[/\\ ]([\w.+-]+?)(?:[/\\]build)?[/\\]stamp[/\\](configure|build|stage)\.stamp")
_LOG_URL = re.compile(rb"https?://[\w.:/+%-]+?/logs/(?:[\w.+-]+/)*(?:index[\w-]*\.html|(?=[\s)\"']|$))")


@cache
def _any_mark() -> Any:
    options = patterns.options()
    options.case_sensitive = True
    options.never_capture = False
    return re2.compile(patterns.source("|".join(f"({pattern})" for pattern in MARKS.values())), options)


def marks(data: bytes) -> Iterator[tuple[Mark, int, int]]:
    """Each mark, with the start and the end of its row."""
    end, kinds = 0, list(MARKS)
    while end < len(data) and (match := _any_mark().search(data, end)):
        start = max(data.rfind(b"\n", end, match.start()) + 1, end)
        start = max(data.rfind(b"\r", start, match.start()) + 1, start)
        end = _ROW_END.search(data, match.start()).end()  # type: ignore[union-attr]  # it matches the end too
        yield kinds[match.lastindex - 1], start, end


def _without_echo(rows: list[Row]) -> list[Row]:
    """A script's own text may say "error" too. Actions prints it before the output, and Travis on both sides."""
    script: set[int] = set()
    if rows and rows[0].text.startswith("##[group]Run "):
        script.update(range(next((index for index, row in enumerate(rows) if row.text == "##[endgroup]"), 0)))
    if rows and '" exited with ' in rows[-1].text and not rows[-1].text.startswith("The command "):
        start = next((index for index, row in enumerate(rows) if row.text.startswith('The command "')), len(rows))
        quoted = {row.text for row in rows[start:-1]}
        script.update(index for index, row in enumerate(rows) if row.text in quoted)
    return [row.with_role("chatter") if index in script else row for index, row in enumerate(rows)]


def _lane(row: Row) -> str:
    lane = _LANE.search(row.prefix)
    return lane[0] if lane else ""


def _failed_lane(rows: list[Row]) -> list[Row]:
    """TheRock and BuildKit run several things at once and label their lines. Only the one that failed matters."""
    for row in rows:
        failed = _FAILED_LABEL.match(row.text)
        if failed or (row.text.startswith("ERROR: ") and _lane(row).startswith("#")):
            lanes = {"", _lane(row), f"[{failed[1]}{failed[2] or ''}] " if failed else ""}
            return [other for other in rows if _lane(other) in lanes]
    return rows


def output_of(pieces: Iterable[Piece]) -> list[Row]:
    """A step's rows, without what does not come from the command that failed."""
    return _failed_lane(_without_echo(list(rows_of(pieces))))


def failed_subproject(rows: Iterable[Row]) -> str:
    """The name of the log of TheRock's failed sub-project, from its closing line or else from ninja's stamp file."""
    stamped = ""
    for row in rows:
        if row.role == "consequence" and (failed := _FAILED_LABEL.match(row.text)):
            return f"{failed[1]}_{(failed[2] or 'build').strip()}.log"
        if row.role == "target" and (stamp := _STAMP.search(row.text[:500])):
            stamped = stamped or f"{stamp[1]}_{'install' if stamp[2] == 'stage' else stamp[2]}.log"
    return stamped


def log_urls(row: bytes) -> list[str]:
    return [url.decode() for url in _LOG_URL.findall(row[:2000])]
