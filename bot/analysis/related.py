"""Earlier issues that resemble a new one."""

import json
import re
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.document import Document
from bot.analysis.failure import Failure

FORMAT = 1


@dataclass(frozen=True)
class Entry:
    terms: tuple[int, ...]
    error: str

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, "terms": self.terms, "error": self.error})

    @classmethod
    def from_json(cls, text: str) -> "Entry":
        stored = json.loads(text)
        return cls(tuple(stored["terms"]), stored["error"])


class Related(NamedTuple):
    number: int
    score: float
    shared_error: bool


def describe(document: Document, failure: Failure | None) -> Entry:
    terms = {zlib.crc32(word.encode()) for word in re.findall(r"[a-z]{4,}", document.title.lower())}
    return Entry(tuple(terms), failure.fingerprint if failure and failure.specific else "")


class Index:
    def __init__(self) -> None:
        self._entries: dict[int, Entry] = {}
        self._postings: dict[int, list[int]] = defaultdict(list)

    def add(self, number: int, entry: Entry) -> None:
        self.remove(number)
        self._entries[number] = entry
        for term in entry.terms:
            self._postings[term].append(number)

    def remove(self, number: int) -> None:
        if entry := self._entries.pop(number, None):
            for term in entry.terms:
                self._postings[term].remove(number)

    def rank(self, entry: Entry, before: int | None = None) -> list[Related]:
        shared = Counter(n for t in entry.terms for n in self._postings[t][-50:] if before is None or n < before)
        return [
            Related(n, count / len(entry.terms), bool(entry.error) and entry.error == self._entries[n].error)
            for n, count in shared.most_common(5)
        ]
