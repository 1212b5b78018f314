"""The issue of a watched failure. Its marker holds the failure, so the issue is known again where nothing is stored."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.ci.results import family
from bot.ci.watch.watched import Hit, WatchedFailure
from bot.core import markup
from bot.core.wording import render, say

SLOT = "watch"
GREEN_SLOT = "green"
LONGEST_TITLE = 120
MOST_PACKED = 1000  # subjects, and runs
LONGEST_PACKED = 30_000  # characters
LONGEST_TEXT = 35_000


def title(failure: WatchedFailure, branch: str) -> str:
    verdict, streak, several = failure.verdicts[0], next(iter(failure.streaks.values())), len(failure.verdicts) > 1
    what = "" if several else next(iter(verdict.tests), verdict.headline or verdict.error)
    return markup.title(say("watch_title", name=streak.name, branch=branch, what=what, several=several), LONGEST_TITLE)


def _slot(text: str, failure: WatchedFailure) -> str:
    """With a digest of the text, to tell when a person has changed it. A browser changes white space."""
    return f"{SLOT}:{failure.key}:{hashlib.sha256(''.join(text.split()).encode(errors='replace')).hexdigest()[:8]}"


def _packed(failure: WatchedFailure) -> str:
    cut = failure.model_copy(update={"subjects": failure.subjects[:MOST_PACKED], "runs": failure.runs[-MOST_PACKED:]})
    data = cut.model_dump_json(exclude={"issue", "opened_at", "closed", "said_green"}, exclude_defaults=True)
    packed = base64.b64encode(zlib.compress(data.encode())).decode()
    return packed if len(packed) <= LONGEST_PACKED else ""


def _tests(failure: WatchedFailure) -> list[str]:
    families = {family(one) for one in failure.subjects if family(one) != one}
    return [one.removeprefix("test:") for one in failure.subjects if one.startswith("test:") and one not in families]


def quotes(text: str, failure: WatchedFailure) -> bool:
    """All of it, so that nothing new hides in an old issue."""
    errors = (markup.code(one.error) if one.error else "No error line" for one in failure.verdicts if not one.tests)
    return all(re.search(rf"(?<!\w){re.escape(one)}(?!\w)", text) for one in (*_tests(failure), *errors))


def body(failure: WatchedFailure, hits: Iterable[Hit], branch: str, web_url: str) -> str:
    since = min([failure.since, *(one.last_good.at for one in failure.streaks.values() if one.last_good)])
    pulls = {hit.number for hit in hits if hit.at >= since and failure.covers(hit.family, hit.problem)}
    text = render("watch", failure=failure, tests=_tests(failure), branch=branch, web_url=web_url, pulls=len(pulls))
    text = markup.without_mentions(text)
    text = text if len(text) <= LONGEST_TEXT else text[: text.rfind("\n", 0, LONGEST_TEXT)]
    return markup.marked(text, _slot(text, failure), markup.Note(failure=_packed(failure)))


def is_rewritten(written: str, failure: WatchedFailure) -> bool:
    marker = markup.marker_of(written)
    return not marker or marker[0] != _slot(written.rstrip().rpartition("\n")[0], failure)


def marker(item: dict[str, Any], slot: str, login: str) -> tuple[str, markup.Note] | None:
    """Of an issue or a comment that the bot wrote for this slot."""
    found = markup.marker_of(markup.split_addition(item["body"] or "")[0])
    return found if found and (item["user"] or {}).get("login") == login and found[0].startswith(slot) else None


def failure_in(item: dict[str, Any], login: str) -> WatchedFailure | None:
    if found := marker(item, f"{SLOT}:", login):
        with suppress(ValueError, zlib.error):  # any writer can edit it
            data = zlib.decompressobj().decompress(base64.b64decode(found[1].failure), 100 * LONGEST_PACKED)
            return WatchedFailure.model_validate_json(data)
    return None
