"""The marks that CI systems put around a job's steps."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import Any

from bot.analysis.failure.effects import with_effects
from bot.analysis.failure.lines import OutputLine, read_lines, texts_of
from bot.analysis.failure.tools import Mark, Tools, exact
from bot.analysis.logs.chunks import Piece

BOUNDS = ("start", "wrapper_passed", "step_failed", "step_passed", "step_over", "job_failed", "job_passed", "job_over")

_LINE_END = re.compile(rb"\r?\n|\r|\Z")
_LANE = re.compile(r"#\d+ |\[(?!(?i:error|warn|warning|info|fatal)\])[A-Za-z][^\]]*\] ")
_LOG_URL = re.compile(rb"https?://[\w.:/+%-]+?/logs/(?:[\w.+-]+/)*(?:index[\w-]*\.html|(?=[\s)\"']|$))")


@lru_cache(maxsize=16)
def _any_mark(tools: Tools, bounds_only: bool) -> Any:
    chosen = ((mark, pattern) for mark, pattern in tools.marks.items() if mark in BOUNDS or not bounds_only)
    return exact("|".join(f"(?P<{mark}>{pattern})" for mark, pattern in chosen))


def next_mark(data: bytes, position: int, tools: Tools, bounds_only: bool) -> tuple[Mark, int, int] | None:
    """With the start and the end of its line."""
    if position >= len(data) or not (match := _any_mark(tools, bounds_only).search(data, position)):
        return None
    start = max(data.rfind(b"\n", position, match.start()) + 1, position)
    start = max(data.rfind(b"\r", start, match.start()) + 1, start)
    end = _LINE_END.search(data, match.start()).end()  # type: ignore[union-attr]  # it matches the end too
    return match.lastgroup.decode(), start, end


def _without_echo(lines: list[OutputLine]) -> list[OutputLine]:
    """A script's own text may say "error" too. Actions prints it before the output, and Travis on both sides."""
    script: set[int] = set()
    if lines and lines[0].text.startswith("##[group]Run "):
        script.update(range(next((index for index, line in enumerate(lines) if line.text == "##[endgroup]"), 0)))
    if lines and '" exited with ' in lines[-1].text and not lines[-1].text.startswith("The command "):
        start = next((index for index, line in enumerate(lines) if line.text.startswith('The command "')), len(lines))
        quoted = {line.text for line in lines[start:-1]}
        script.update(index for index, line in enumerate(lines) if line.text in quoted)
    return [line.with_role("chatter") if index in script else line for index, line in enumerate(lines)]


def _lane(line: OutputLine) -> str:
    lane = _LANE.search(line.prefix)
    return lane[0] if lane else ""


def _failed_lane(lines: list[OutputLine]) -> list[OutputLine]:
    """Of several builds that run at once and label their lines, only the one that failed matters."""
    for line in lines:
        failed = line.shape.part("lane", line.text)
        if failed or (line.text.startswith("ERROR: ") and _lane(line).startswith("#")):
            lanes = {"", _lane(line), f"[{failed}] "}
            return [other for other in lines if _lane(other) in lanes]
    return lines


def output_of(pieces: Iterable[Piece], tools: Tools, head: bytes) -> list[OutputLine]:
    """A step's lines, without what does not come from the command that failed."""
    texts = [text for piece in pieces for text in texts_of(*piece, tools)]
    return with_effects(_failed_lane(_without_echo(read_lines(texts, tools, head))))


def failed_subproject(lines: list[OutputLine]) -> str:
    """The name of the failed sub-project's own log."""
    verdicts = [line.text[:500].encode(errors="replace") for line in lines if line.role in ("consequence", "target")]
    for (pattern, name), verdict in product(lines[0].tools.subproject_logs, verdicts):
        if match := exact(pattern).search(verdict):
            return str(match.expand(name.encode()).decode(errors="replace"))
    return ""


def log_urls(line: bytes) -> list[str]:
    return [url.decode() for url in _LOG_URL.findall(line[:2000])]
