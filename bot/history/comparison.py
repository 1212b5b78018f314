"""Which verdicts differ between two replays."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.errors import InputError
from bot.files import read_text
from bot.history.dumps import json_text
from bot.pages.report.verdicts import Record, changes, verdict

Verdicts = dict[tuple[str, int], Record]


def read_verdicts(path: Path) -> Verdicts:
    verdicts = {}
    for number, record in json_text.records(read_text(path), 1):
        try:
            verdicts[record["repo"], int(record["number"])] = verdict(record)
        except (ValueError, AttributeError, KeyError, TypeError, OverflowError):
            raise InputError(f"{path}: line {number} is not a record of `triagebot replay --format jsonl`") from None
    if not verdicts:
        raise InputError(f"{path}: holds no records")
    return verdicts


def changed(records: Iterable[Record], old: Verdicts) -> Iterator[Record]:
    """The records whose verdict differs, each with the old one under `before`: null for a thread that is new."""
    for record in records:
        before = old.get((record["repo"], record["number"]))
        if found := changes(before, verdict(record)):
            yield record | {"before": before, "changes": [*found], "changed": found}
