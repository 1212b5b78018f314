"""What `decide` asks for. Each action names a wanted state, so applying it twice changes nothing."""

from dataclasses import dataclass, field

from bot.analysis.diagnosis import Diagnosis
from bot.analysis.problem import Problem
from bot.policy.ci.model import Start
from bot.policy.snapshot import Memory


@dataclass(frozen=True)
class SetComment:
    slot: str  # "status", or an answer's own
    body: str  # with its marker
    reason: str


@dataclass(frozen=True)
class AddLabel:
    name: str
    create: bool
    reason: str


@dataclass(frozen=True)
class RemoveLabel:
    name: str
    reason: str


@dataclass(frozen=True)
class React:
    comment_id: int
    content: str
    reason: str


@dataclass(frozen=True)
class StartCi:
    start: Start
    reason: str


@dataclass(frozen=True)
class Teach:
    problem: Problem
    reason: str


@dataclass(frozen=True)
class SwitchProblem:
    id: str
    on: bool
    reason: str


@dataclass(frozen=True)
class KeepExample:
    problem: str
    verdict: str  # "known", "wrong", or "flagged" by the author
    reason: str


@dataclass(frozen=True)
class LookAgain:
    key: str  # one look for each key
    delay: float
    reason: str
    recheck: bool = False


def look_again_later(key: str, reason: str) -> list[LookAgain]:
    """For a host's passing fault. The last look comes after an hourly rate limit has ended."""
    return [LookAgain(f"{key}:{delay}", delay, reason) for delay in (60, 600, 3600)]


Action = SetComment | AddLabel | RemoveLabel | React | StartCi | Teach | SwitchProblem | KeepExample | LookAgain


@dataclass
class Plan:
    memory: Memory
    actions: list[Action] = field(default_factory=list)
    diagnoses: list[Diagnosis] = field(default_factory=list)  # `public` says whether this thread is told
    asked: tuple[str, ...] = ()  # topics still awaited
    own_labels: tuple[str, ...] = ()  # afterwards, in lower case
    starts: list[Start] = field(default_factory=list)  # new, or with a changed state
    reasons: list[str] = field(default_factory=list)  # why it speaks or keeps quiet
