"""Looking the reporter's facts up in the tables. A wrong "not listed" is worse than none."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from bot.analysis import conditions
from bot.analysis.conditions import version_of
from bot.analysis.facts.model import Fact, Facts
from bot.analysis.support.tables import SupportFile, SupportRow, Table

# After this long a release that the tables do not know is likely, so none of theirs passes for the newest.
SHELF_LIFE = timedelta(days=180)
SUFFIXES = ("support", "table", "table_link", "listed", "first_listed", "last_listed")


class _Edition(NamedTuple):
    """One table, as it stood for one release."""

    release: str
    row: SupportRow
    entries: tuple[str, ...]  # what the row lists, in lower case
    families: tuple[str, ...]  # how the values below those begin

    @classmethod
    def of(cls, release: str, row: SupportRow) -> "_Edition":
        entries = tuple(entry.lower() for entry in row.listed or ())
        return cls(release, row, entries, tuple(entry + mark for entry in entries for mark in ".-"))

    def lists(self, value: str) -> bool:
        """`6.8` lists `6.8.0-45`, but `RX 7600` does not list `RX 7600 XT`."""
        value = value.lower()
        return value in self.entries or value.startswith(self.families)

    def rules_out(self, value: str) -> bool:
        """Never a value as vague as `ubuntu` or `MI300`, which may stand for one that is listed."""
        vague = any(entry.startswith(value.lower()) for entry in self.entries)
        return self.row.full and not vague and not self.lists(value)


class _Product:
    def __init__(self, file: SupportFile) -> None:
        self.file = file
        self.dates = file.releases | file.previews
        self.editions = {key: self._editions(table) for key, table in file.tables.items()}
        self._meant = lru_cache(maxsize=256)(self._releases_meant)  # asked again at each comment of a thread
        self.judged = list(dict.fromkeys(table.of for table in file.tables.values()))

    def _editions(self, table: Table) -> list[_Edition]:
        rows = table.spelled_out()[::-1]
        found = ((release, next((row for row in rows if row.covers(release)), None)) for release in self.dates)
        editions = (_Edition.of(release, row) for release, row in found if row)
        return sorted(editions, key=lambda edition: version_of(edition.release))

    def _table_for(self, kind: str, value: str, facts: Facts) -> str | None:
        for key, table in self.file.tables.items():
            if table.of == kind and (not table.only or value in table.only) and conditions.hold(table.when, facts):
                return key
        return None

    def _releases_meant(self, named: str, on: date) -> list[str]:
        """The releases that the reporter may mean, newest first: `6.4` is any of its series, and none is any."""
        numbers = version_of(named)
        if named in self.dates:
            return [named]
        if not numbers and on > self.file.checked + SHELF_LIFE:
            return []
        known = self.dates if numbers else self.file.releases
        meant = (release for release in known if version_of(release)[: len(numbers)] == numbers)
        return sorted((release for release in meant if self.dates[release] <= on), key=version_of, reverse=True)

    def _deciding(self, key: str, value: str, meant: list[str]) -> _Edition | None:
        """The newest edition with an answer. An older one says no only if support did not begin in the gap since."""
        editions = self.editions[key]
        for edition in (edition for edition in reversed(editions) if edition.release in meant):
            if edition.lists(value) or not value:
                return edition
            if edition.rules_out(value):
                later = (other for other in editions if version_of(other.release) > version_of(edition.release))
                after = next((other for other in later if other.row.full or other.lists(value)), None)
                return None if edition.release != meant[0] and after and after.lists(value) else edition
        return None

    def _verdict(self, kind: str, facts: Facts, meant: list[str], on: date) -> dict[str, str]:
        """On the most trusted value. Where another value or release is listed, that may be the one in use."""
        value, *others = [fact.value for fact in facts[kind]] or [""]
        key = self._table_for(kind, value, facts)
        edition = self._deciding(key, value, meant) if key else None
        if not key or not edition:
            return {}
        table = self.file.tables[key]
        verdict = {
            "table": table.name.replace("{release}", edition.row.called or edition.release),
            "table_link": (edition.row.link or table.link).replace("{release}", edition.release),
            "listed": " or ".join(edition.row.listed or ()),
        }
        if edition.lists(value):
            return verdict | {"support": "listed"}
        named = [meant, *(self._meant(release.value, on) for release in facts[self.file.product][1:])]
        if not value or any(
            self._is_listed(kind, one, facts, releases) for one in (value, *others) for releases in named
        ):
            return verdict
        published = (other for other in self.editions[key] if self.dates[other.release] <= on)
        listing = [other.release for other in published if other.lists(value)]
        later = [release for release in listing if version_of(release) > version_of(edition.release)]
        way_forward = {"first_listed": later[0]} if later else {"last_listed": listing[-1]} if listing else {}
        return verdict | {"support": "unlisted"} | way_forward

    def _is_listed(self, kind: str, value: str, facts: Facts, meant: list[str]) -> bool:
        key = self._table_for(kind, value, facts)
        edition = self._deciding(key, value, meant) if key else None
        return bool(edition and edition.lists(value))

    def derive(self, facts: Facts, on: date) -> Iterator[tuple[str, Fact]]:
        releases = facts[self.file.product]
        named = releases[0].value if releases else ""
        for kind in self.judged:
            subject = next(iter(facts[kind]), Fact("", "prose", ""))
            for suffix, value in self._verdict(kind, facts, self._meant(named, on), on).items():
                if value:
                    yield f"{kind}_{suffix}", Fact(value, subject.source, subject.evidence)
        if out := [release for release, day in self.file.releases.items() if day <= on]:
            yield f"{self.file.product}_released", Fact(max(out, key=version_of), "prose", "")
        newest = next(iter(self._meant("", on)), "")
        if releases and newest and all(conditions.within(fact.value, "<", _series(newest)) for fact in releases):
            yield f"{self.file.product}_newer", Fact(newest, releases[0].source, releases[0].evidence)


def _series(release: str) -> str:
    return ".".join(release.split(".")[:2])


class Support:
    """The tables of all packs. A later file adds to an earlier one for the same product."""

    def __init__(self, files: Iterable[SupportFile] = ()) -> None:
        self.files: dict[str, SupportFile] = {}
        for file in files:
            start = self.files.get(file.product) or SupportFile(product=file.product, checked=file.checked)
            self.files[file.product] = start.merged(file)
        self._products = [_Product(file) for file in self.files.values()]

    @property
    def kinds(self) -> list[str]:
        """The kinds of fact that `looked_up` can add."""
        verdicts = [f"{kind}_{suffix}" for product in self._products for kind in product.judged for suffix in SUFFIXES]
        return [*verdicts, *(f"{product}_{suffix}" for product in self.files for suffix in ("newer", "released"))]

    def looked_up(self, facts: Facts, on: date | None = None) -> Facts:
        """With what the tables said on that day; without one, on the day that they were checked."""
        derived = (pair for product in self._products for pair in product.derive(facts, on or product.file.checked))
        result = Facts(facts, facts.kinds)
        result.derived = {kind: (fact,) for kind, fact in derived}
        return result

    def unknown_releases(self, facts: Facts) -> Iterator[tuple[SupportFile, str]]:
        """Releases in these facts that are newer than any in the tables."""
        for product in self._products:
            newest = max(product.dates, key=version_of, default="0")
            for fact in facts[product.file.product]:
                if conditions.within(fact.value, ">", newest):
                    yield product.file, fact.value
