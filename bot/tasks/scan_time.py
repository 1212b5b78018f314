"""The processor time that one event may spend on logs. Limits on size leave it open: some text is slow to read."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from bot.analysis.signatures import Library
from bot.hosts.downloads import Unreadable

FOR_A_LOG = 20.0  # seconds
FOR_AN_EVENT = 90.0

Block = TypeVar("Block")
Result = TypeVar("Result")


class ScanTime:
    def __init__(self) -> None:
        self._left = FOR_AN_EVENT

    def spend(
        self, scan: Callable[[Iterable[Block], Library], Result], blocks: Iterable[Block], library: Library
    ) -> Result:
        """Call it in the thread that does the work. Unpacking counts too."""
        start = time.thread_time()

        def timed() -> Iterator[Block]:
            for block in blocks:
                spent = time.thread_time() - start
                if spent >= self._left:
                    raise Unreadable("the logs before it took all the time that I have for one event")
                if spent >= FOR_A_LOG:
                    raise Unreadable(f"it takes more than {FOR_A_LOG:.0f} seconds to read")
                yield block

        try:
            return scan(timed(), library)
        finally:
            self._left -= time.thread_time() - start
