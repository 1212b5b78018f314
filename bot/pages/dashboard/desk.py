"""The queue's page: a list, one open row, and the forms that act on it."""

import secrets
from collections import Counter
from typing import Any, NamedTuple

import sqlalchemy as sa
from markupsafe import Markup

from bot.commands.reporter import saved_reply
from bot.core.acts import LONGEST_TEXT
from bot.core.drafts import digest_of
from bot.core.wording import say
from bot.errors import InputError
from bot.issues import acts
from bot.issues.related.store import endings
from bot.issues.standing.card import Card
from bot.pages.comment import comment_html
from bot.pages.dashboard.address import Address, issue_named
from bot.pages.dashboard.read import desk
from bot.pages.dashboard.viewer import Viewer
from bot.store.tables import Row

PAGE = 25
NEWS_LASTS = 600  # seconds for which a person's last act is shown above the queue
LONGEST_REPORT = 20_000


class Listed(NamedTuple):
    row: Row
    card: Card

    @property
    def name(self) -> str:
        return f"{self.row.repo}/{self.row.number}"


def _listed(row: Row) -> Listed:
    return Listed(row, Card.model_validate_json(row.card))


def preview(text: str, reporter: str, login: str, thread_url: str) -> Markup:
    """The whole comment, as it will be posted."""
    closing = say("closing_line", approved_by=login or "…", released=False, has_store=True)
    return comment_html(f"{acts.as_posted(text, reporter)}\n\n{closing}", thread_url)


def _saved_replies(texts: dict[str, str], opened: Listed) -> dict[str, tuple[str, str]]:
    """By name: the text for this reporter, or why there is none."""
    found = {}
    for name, text in texts.items():
        try:
            found[name] = saved_reply(text, opened.row.author, opened.card.values), ""
        except InputError as error:
            found[name] = "", str(error).removeprefix("Not posted: ")
    return found


def own_words(act: Row) -> str:
    """What a person typed to be posted, where it was not. A draft that was left unchanged is not theirs."""
    is_unposted = act.kind in ("post", "reply", "ask") and not act.is_running and act.state not in ("done", "withheld")
    return act.text if is_unposted and digest_of(act.text) != act.draft else ""


def _open_row(
    connection: sa.Connection, part: desk.Queue, address: Address, repo: Row, opened: Listed
) -> dict[str, Any]:
    row, card = opened
    report, its_drafts = desk.report(connection, row.repo_id, row.number), desk.drafts_of(connection, row)
    body, half = report.body if report else "", LONGEST_REPORT // 2
    waiting = sorted((one for one in its_drafts if one.state == "waiting"), key=lambda one: one.digest != address.draft)
    its_acts = desk.acts_where(connection, part.scope, 0, 1, repo_id=row.repo_id, number=row.number)
    return {
        "mode": repo.mode,
        "body": body if len(body) <= LONGEST_REPORT else f"{body[:half]}\n[…]\n{body[-half:]}",
        "error": card.error or (report.error if report else ""),
        "drafts": waiting,
        "rejected": [one for one in its_drafts if one.state == "rejected"],
        "endings": endings(connection, row.repo_id, list(card.earlier)),
        "saved": _saved_replies(repo.saved_replies or {}, opened),
        "last_act": its_acts[0] if its_acts else None,
    }


def _news(connection: sa.Connection, whole: desk.Queue, login: str) -> list[Row]:
    """The person's last act, and each other that is still running or has left its issue in the queue undone."""
    mine = desk.acts_where(connection, whole.scope._replace(repo=""), 0, PAGE, login=login) if login else ()
    latest = {(act.repo_id, act.number): act for act in reversed(mine)}.values()
    return [
        act
        for act in reversed(mine)
        if act in latest and act.kind != "look"
        if act.is_running
        or (act.need and act.state not in ("done", "withheld"))
        or (act is mine[0] and act.at > whole.now - NEWS_LASTS)
    ]


def contents(
    connection: sa.Connection,
    whole: desk.Queue,
    address: Address,
    viewer: Viewer,
    served: dict[int, Row],
    counts: Counter[str],
) -> dict[str, Any]:
    """`served` are the repositories, by id."""
    if address.view == "done":
        done = desk.acts_where(connection, whole.scope, (int(address.page) - 1) * PAGE, PAGE + 1)
        return {"acts": done[:PAGE], "has_more": len(done) > PAGE}
    part, total = whole._replace(part=address.view), counts[address.view]
    asked_for = desk.find(connection, whole.scope, *issue_named(address.issue))
    chosen = asked_for if asked_for and asked_for.need and asked_for.repo_id not in viewer.retired else None
    wanted = desk.place(connection, part, chosen) // PAGE if chosen else int(address.page) - 1
    first = min(wanted, max(total - 1, 0) // PAGE) * PAGE
    # With a row more at each end, for the keys that lead to the next and the previous.
    around = [_listed(row) for row in desk.rows(connection, part, max(first - 1, 0), PAGE + 2)]
    listed = around[bool(first) :][:PAGE]
    opened = _listed(chosen) if chosen else listed[0] if listed else None
    values: dict[str, Any] = {"listed": listed, "first": first, "total": total, "page_size": PAGE, "opened": opened}
    values |= {"has_left": asked_for if asked_for and not chosen else None, "is_chosen": chosen is not None}
    values["news"] = _news(connection, whole, viewer.login)
    if opened is None:
        return values

    def order(one: Listed) -> tuple[float, int, int]:
        return one.row.need_at, one.row.repo_id, one.row.number

    return (
        values
        | _open_row(connection, part, address, served[opened.row.repo_id], opened)
        | {
            "previous": next((one.name for one in reversed(around) if order(one) > order(opened)), ""),
            "next": next((one.name for one in around if order(one) < order(opened)), ""),
            "nonce": secrets.token_hex(8),
            "preview": preview,
            "longest": LONGEST_TEXT,
        }
    )
