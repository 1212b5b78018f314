"""The dashboard's address, which holds the whole view: Back, a reload and a shared link all show the same."""

from collections.abc import Mapping
from typing import NamedTuple, get_args
from urllib.parse import urlencode

from bot.files import clean
from bot.settings import Mode

PATH = "/dashboard"
VIEWS = {"queue": "Needs a person", "decisions": "Decisions", "problems": "Problems", "ci": "CI", "status": "Status"}
# Parts of the queue: those with a draft, and then by their need.
LISTS = {
    "drafts": "Drafts",
    "new": "New",
    "answered": "Answered",
    "disputed": "Disputed",
    "reopened": "Reopened",
    "overdue": "Overdue",
}
OF_THE_QUEUE = ("queue", *LISTS, "done", "keep")
PERIODS = {"1": "24 hours", "7": "7 days", "30": "30 days", "90": "90 days"}
MODES = get_args(Mode)
_OF_DECISIONS = ("q", "problem", "mode", "only")


class Address(NamedTuple):
    view: str = "queue"
    repo: str = ""
    days: str = "30"
    q: str = ""
    problem: str = ""
    mode: str = ""
    only: str = ""
    page: str = "1"
    issue: str = ""  # the open row, as OWNER/REPO/NUMBER
    draft: str = ""  # the digest of the draft that it shows, where it has two
    act: str = ""  # the id of the act whose reply is being kept
    did: str = ""  # what a form has just done to a parked job

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Address":
        """A value that makes no sense falls back to its default."""
        given = {name: clean(query[name])[:200].strip() for name in cls._fields if name in query}
        allowed = {"view": (*VIEWS, *OF_THE_QUEUE), "days": PERIODS, "mode": MODES, "only": ("comments",)}
        given = {name: value for name, value in given.items() if value in allowed.get(name, (value,))}
        if not (given.get("page", "").isdecimal() and 0 < int(given["page"]) < 100_000):
            given.pop("page", None)
        if any(map(given.get, _OF_DECISIONS)):
            given.setdefault("view", "decisions")
        return cls(**given)

    def terms(self, *without: str, **changes: object) -> dict[str, str]:
        """What differs from the defaults. Any change leads to the first page, with no row open, unless it says so."""
        fresh = {"page": "1", "issue": "", "draft": "", "act": ""} if without or changes else {}
        values = self._asdict() | fresh | {"did": ""} | {name: str(value) for name, value in changes.items()}
        if values["view"] != "decisions":
            without += _OF_DECISIONS
        return {
            key: value for key, value in values.items() if value != self._field_defaults[key] and key not in without
        }

    def link(self, path: str = "", **changes: object) -> str:
        return f"{PATH}{path}?{urlencode(self.terms(**changes), safe='/')}".removesuffix("?")


def issue_named(name: str) -> tuple[str, int]:
    """The repository and number in OWNER/REPO/NUMBER; 0 where there is none."""
    repo, _, number = name.rpartition("/")
    return repo, int(number) if number.isdecimal() and len(number) < 10 else 0
