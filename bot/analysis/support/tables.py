"""The format of a pack's support.yaml."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.analysis.conditions import version_of
from bot.yamlfile import Strict

_VERSION = r"\d{1,9}(\.\d{1,9})*"
_texts = BeforeValidator(lambda value: [str(one) for one in (value if isinstance(value, list) else [value])])

Release = Annotated[str, BeforeValidator(str), Field(pattern=rf"^{_VERSION}$")]
Spans = Annotated[tuple[Annotated[str, Field(pattern=rf"^{_VERSION}( to {_VERSION})?$")], ...], _texts]
Values = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=80)], ...], _texts]
Link = Annotated[str, Field(pattern=r"^https://[^\s<>()]+$")]


class SupportRow(Strict):
    releases: Spans
    """Each is a release, or `6.0.0 to 6.1.2`."""
    called: Release | None = None
    """The vendor's own number for that release on this platform, where it has more parts than a fact keeps."""
    listed: Values | None = None
    """Default: what the row above lists."""
    adds: Values = ()
    """Further values. `6.8` also lists `6.8.0-45`."""
    full: bool = False
    """The vendor's whole list was read. Any other row can only confirm support."""
    link: Link | None = None
    """Default: the table's."""
    source: str = ""

    def covers(self, release: str) -> bool:
        ends = (span.split(" to ") for span in self.releases)
        return any(version_of(span[0]) <= version_of(release) <= version_of(span[-1]) for span in ends)


class Table(Strict):
    of: str
    """The kind of fact that it lists."""
    name: str = Field(min_length=1, max_length=120)
    """As a reply names it. Here and in links, `{release}` stands for the release."""
    link: Link
    when: dict[str, str] = Field(default_factory=dict)
    """Conditions on facts: the platform that the table is for."""
    only: Values = ()
    """The values that it is about. Default: all that no earlier table is about."""
    rows: tuple[SupportRow, ...] = Field(min_length=1)

    def spelled_out(self) -> list[SupportRow]:
        """The rows, each with all that it lists."""
        rows: list[SupportRow] = []
        listed: tuple[str, ...] = ()
        for row in self.rows:
            listed = (*(listed if row.listed is None else row.listed), *row.adds)
            rows.append(row.model_copy(update={"listed": listed, "adds": ()}))
        return rows


class MoreRows(Strict):
    rows: tuple[SupportRow, ...] = Field(min_length=1)
    """They go on from the table's last row, and win where both cover a release."""


class SupportFile(Strict):
    """A vendor's support tables, or a repository's additions to them."""

    format: Literal[1] = 1
    """The version of this file format."""
    product: str
    """The kind of fact that holds the release."""
    checked: date
    """When the vendor's pages were last read."""
    releases: dict[Release, date] = Field(default_factory=dict)
    """Only these are judged."""
    previews: dict[Release, date] = Field(default_factory=dict)
    """Judged too, but never taken for the newest release."""
    tables: dict[str, Table] = Field(default_factory=dict)
    """For each value, the first table that fits decides."""
    extends: dict[str, MoreRows] = Field(default_factory=dict)
    """Rows for the tables of an earlier file, by their keys."""

    def merged(self, later: "SupportFile") -> Self:
        tables = self.tables | later.tables
        for key, more in later.extends.items():
            if key not in tables:
                raise ValueError(f"extends: there is no table '{key}'; the tables are {', '.join(tables)}")
            tables[key] = tables[key].model_copy(update={"rows": (*tables[key].rows, *more.rows)})
        update = {
            "checked": max(self.checked, later.checked),
            "releases": self.releases | later.releases,
            "previews": self.previews | later.previews,
            "tables": tables,
        }
        return self.model_copy(update=update)

    @model_validator(mode="after")
    def _spans_rise(self) -> Self:
        parts: list[Table | MoreRows] = [*self.tables.values(), *self.extends.values()]
        for span in (span for part in parts for row in part.rows for span in row.releases):
            first, _, last = span.partition(" to ")
            if last and version_of(first) > version_of(last):
                raise ValueError(f"the releases '{span}' run backwards")
        return self
