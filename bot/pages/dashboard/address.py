"""The dashboard's address, which holds the whole view: Back, a reload and a shared link all show the same."""

from collections.abc import Mapping
from typing import NamedTuple, get_args
from urllib.parse import urlencode

from bot.files import clean
from bot.settings import Mode

PATH = "/dashboard"
VIEWS = {"queue": "Needs a person", "decisions": "Decisions", "problems": "Problems", "ci": "CI", "status": "Status"}
LISTS = {
    "new": "New, and nobody has answered",
    "answered": "The reporter has answered",
    "overdue": "Overdue requests",
    "duplicates": "Probable duplicates",
    "guesses": "Guesses held back",
    "disputed": "Disputed diagnoses",
}
PERIODS = {"1": "24 hours", "7": "7 days", "30": "30 days", "90": "90 days"}
MODES = get_args(Mode)
_OF_DECISIONS = ("q", "problem", "mode", "only")


class Address(NamedTuple):
    view: str = "queue"  # or one of its lists, whole
    repo: str = ""
    days: str = "30"
    q: str = ""
    problem: str = ""
    mode: str = ""
    only: str = ""
    page: str = "1"
    did: str = ""  # what a form has just done to a parked job; no link passes it on

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Address":
        """A value that makes no sense falls back to its default."""
        given = {name: clean(query[name])[:200].strip() for name in cls._fields if name in query}
        allowed = {"view": VIEWS | LISTS, "days": PERIODS, "mode": MODES, "only": ("comments",)}
        given = {name: value for name, value in given.items() if value in allowed.get(name, (value,))}
        if not (given.get("page", "").isdecimal() and 0 < int(given["page"]) < 100_000):
            given.pop("page", None)
        if any(map(given.get, _OF_DECISIONS)):
            given.setdefault("view", "decisions")
        return cls(**given)

    def terms(self, *without: str, **changes: object) -> dict[str, str]:
        """What differs from the defaults, on the first page unless `changes` says otherwise."""
        values = self._asdict() | {"page": "1", "did": ""} | {name: str(value) for name, value in changes.items()}
        if values["view"] != "decisions":
            without += _OF_DECISIONS
        return {
            key: value for key, value in values.items() if value != self._field_defaults[key] and key not in without
        }

    def link(self, path: str = "", **changes: object) -> str:
        return f"{PATH}{path}?{urlencode(self.terms(**changes))}".removesuffix("?")
