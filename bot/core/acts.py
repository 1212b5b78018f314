"""What a maintainer does to an issue on the dashboard."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

ActKind = Literal["post", "reply", "ask", "duplicate", "reject", "wrong", "dismiss", "keep", "look"]
# `withheld` is by the mode, and `moved` means that the thread is no longer as it was shown. Only `waiting` changes.
ActState = Literal["waiting", "done", "withheld", "moved", "refused"]

POSTING = ("post", "reply", "ask", "duplicate")
LONGEST_TEXT = 20_000


class Act(NamedTuple):
    id: str  # also its job's
    login: str
    kind: ActKind
    seen: str = ""  # the thread's digest, as the page had it
    live: bool = True  # the page said that this would be posted
    draft: str = ""  # the digest of the draft that it rules on
    text: str = ""  # what is to be posted or kept; or a rejection's reason
    fields: Mapping[str, str] = {}  # of `keep`, as `/triage learn` has them, and its `id`
