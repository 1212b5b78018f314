"""The verdict on a build or CI log, read as a stream."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.analysis.document import parse
from bot.analysis.failure import Failure, find_failure


@dataclass(frozen=True)
class LogVerdict:
    status: Literal["failed", "passed", "unknown"]
    failure: Failure | None = None
    diagnoses: list[Any] = field(default_factory=list)
    retry: bool = False
    retry_after: int = 0
    subproject: str = ""  # the log of TheRock's failed sub-project and step, such as "MIOpen_build.log"
    log_urls: tuple[str, ...] = ()  # links to log folders or indexes that the job printed


class LogScanner:
    def __init__(self, library: Any) -> None:
        self._tail = b""

    def feed(self, data: bytes) -> None:
        self._tail = (self._tail + data)[-1 << 20 :]

    def finish(self) -> LogVerdict:
        failure = find_failure(parse("", "```\n" + self._tail.decode(errors="replace")))
        return LogVerdict("failed" if failure else "unknown", failure)


def scan_log(blocks: Iterable[bytes], library: Any) -> LogVerdict:
    scanner = LogScanner(library)
    for block in blocks:
        scanner.feed(block)
    return scanner.finish()
