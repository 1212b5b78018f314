"""A reply that draws on its own thread, or on a later one, flatters a replay: the rule already knew the ending."""

import re
from collections.abc import Collection, Iterator

from bot.core import markup
from bot.core.snapshot import Snapshot

_THREAD = re.compile(
    r"https?://[\w.:-]+/([\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/(\d{1,18})|(?<![\w&/])#(\d{1,18})\b"
)


def _cited(text: str, snapshot: Snapshot) -> Iterator[int]:
    """The threads of this repository, under any name that it has had."""
    packs = snapshot.library.packs.values()
    renamed = {old.lower(): new.lower() for pack in packs for old, new in pack.renamed.items()}
    here = snapshot.thread.repo.lower()
    for repo, in_address, bare in _THREAD.findall(text.lower()):
        if bare or renamed.get(repo, repo) == renamed.get(here, here):
            yield int(bare or in_address)


def hindsight(reply: str, problems: Collection[str], snapshot: Snapshot) -> str:
    """How the reply flatters; empty if it does not."""
    number, known = snapshot.thread.number, snapshot.library.problems
    cited = set(_cited(" ".join(markup.around_code(reply)[::2]), snapshot))
    sources = " ".join(source for id_ in problems if id_ in known for source in known[id_].sources)
    if number in cited:
        return "it cites this very thread"
    if later := sorted(other for other in cited if other > number):
        return f"it cites a later thread, #{later[0]}"
    return "its rule was written from this very thread" if number in _cited(sources, snapshot) else ""
