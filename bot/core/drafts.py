"""What waits for a reader, and what an LLM has said as one."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.analysis.step import Step

# A draft is `passed` when a maintainer chose another reply for its thread.
DraftState = Literal["waiting", "posted", "edited", "rejected", "passed"]


def digest_of(*texts: str) -> str:
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:16]


class Draft(NamedTuple):
    digest: str  # of the body
    by: Literal["rules", "llm"]
    body: str  # without the closing line and the marker
    why: str  # it was held, in the bot's own words
    llm_reason: str = ""  # for maintainers' eyes only
    problems: Sequence[str] = ()
    asked: Sequence[str] = ()
    earlier: Sequence[int] = ()  # the nearest earlier issues
    made_up_links: Sequence[str] = ()  # in the body, and in nothing that the LLM was shown
    state: DraftState = "waiting"
    steps: Sequence[Step] = ()  # not stored

    @property
    def explanation(self) -> str:
        """For maintainers."""
        links = [f"It may have made up the link {link} ." for link in self.made_up_links]
        reason = [f"The LLM says: {self.llm_reason}"] * bool(self.llm_reason)
        return " ".join([f"Held, since {self.why}.", *links, *reason])


class LlmAnswer(BaseModel):
    """Checked, and made inert. Stored as JSON, so fields are only ever added, with defaults."""

    model_config = ConfigDict(frozen=True)

    rules_reply: Literal["post", "hold", ""]  # empty where it was shown none
    reason: str = ""
    draft: str = ""
    confidence: str = ""
    made_up_links: tuple[str, ...] = ()


class LlmRequest(NamedTuple):
    """With neither an answer nor a fault, it is still awaited."""

    at: float
    answer: LlmAnswer | None = None
    fault: str = ""


class Llm(NamedTuple):
    """The LLM as one thread has it."""

    reviews: bool  # it may release and hold, and not only draft
    requests: Mapping[str, LlmRequest]  # by digest
    patience: float = 0  # seconds for which a reply waits for its answer
    may_ask: bool = True  # at this event
    has_audience: bool = True  # there is a place for its words that only maintainers see


class Question(NamedTuple):
    """What the LLM is shown of one report, masked and bounded. Each part is plain text."""

    digest: str
    repository: str
    day: str
    report: str
    facts: Sequence[str]
    support: Sequence[str]
    rules_reply: str
    guidance: str
    earlier: Sequence[int]


class Ending(NamedTuple):
    """An earlier issue, and how it ended."""

    number: int
    title: str
    error: str
    is_open: bool = True
    last: Sequence[Sequence[str]] = ()  # its last comments: the writer's part in the thread, and the text
