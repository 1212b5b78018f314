"""What `decide` asks for. Each action names a wanted state, so applying it twice changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.analysis.diagnosis import Diagnosis
from bot.analysis.problem import Problem
from bot.analysis.step import Step
from bot.core.acts import Act, ActState
from bot.core.checks import Declared, Failed, JobVerdict, Start
from bot.core.config import Mode
from bot.core.drafts import Draft, DraftState, Question
from bot.core.markup import Note
from bot.core.snapshot import Fix, Memory


@dataclass(frozen=True)
class Action:
    needs: Mode = field(default="live", kw_only=True)  # the first of shadow, labels and live that allows it


@dataclass(frozen=True)
class LabelAction(Action):
    needs: Mode = field(default="labels", kw_only=True)


@dataclass(frozen=True)
class StoreAction(Action):
    needs: Mode = field(default="shadow", kw_only=True)


@dataclass(frozen=True)
class SetComment(Action):
    slot: str  # "status", or an answer's own
    body: str  # in a plan, with its marker
    reason: str
    note: Note = field(default_factory=Note)
    steps: Sequence[Step] = ()  # the advice in its body


@dataclass(frozen=True)
class AddLabel(LabelAction):
    name: str
    create: bool
    reason: str


@dataclass(frozen=True)
class RemoveLabel(LabelAction):
    name: str
    reason: str


@dataclass(frozen=True)
class Assign(Action):
    login: str
    reason: str


@dataclass(frozen=True)
class React(Action):
    comment_id: int
    content: str
    reason: str


@dataclass(frozen=True)
class SaveStart(Action):
    start: Start  # new, or with a changed state


@dataclass(frozen=True)
class SaveVerdict(StoreAction):
    number: int  # of the pull request, or 0 for a job of a branch
    job: str
    verdict: JobVerdict
    rules: str  # the version of the library that read it; empty where the log should be read again


@dataclass(frozen=True)
class SaveFailures(StoreAction):
    failures: Sequence[Failed]


@dataclass(frozen=True)
class DeclareFlaky(StoreAction):
    test: str
    declared: Declared
    reason: str


@dataclass(frozen=True)
class Recount(StoreAction):
    """The pull requests that the branch's watched failures have hit, since this head is one."""

    branch: str
    head: str


@dataclass(frozen=True)
class StartCi(Action):
    start: Start
    reason: str


@dataclass(frozen=True)
class Teach(StoreAction):
    problem: Problem
    reason: str
    matched: Sequence[int] = ()  # earlier issues that show it


@dataclass(frozen=True)
class SwitchProblem(StoreAction):
    id: str
    on: bool
    reason: str


@dataclass(frozen=True)
class RecordFix(StoreAction):
    problem: str
    fix: Fix | None  # None takes it back
    reason: str


@dataclass(frozen=True)
class AnnounceFix(Action):
    """On another issue, by a task of that issue's own."""

    number: int
    problem: str
    key: str  # one task for each key
    reason: str


@dataclass(frozen=True)
class KeepExample(StoreAction):
    problem: str
    verdict: str  # "known", "wrong", or "flagged" by the author
    reason: str


@dataclass(frozen=True)
class RuleOnDraft(StoreAction):
    digest: str
    state: DraftState
    reviewer: str
    reason: str = ""


@dataclass(frozen=True)
class EndAct(StoreAction):
    """Comes after all writes. Where GitHub refuses the act's comment, that is its outcome, and no verdict is kept."""

    act: Act
    state: ActState
    outcome: str
    verdicts: Sequence[RuleOnDraft] = ()


@dataclass(frozen=True)
class AskLlm(StoreAction):
    digest: str
    key: str  # one job for each key
    question: Question | None  # None where its request is stored already


@dataclass(frozen=True)
class LookAgain(Action):
    key: str  # one look for each key
    delay: float
    reason: str
    recheck: bool = False


def look_again_later(key: str, reason: str) -> list[LookAgain]:
    """For a host's transient fault. The last look comes after an hourly rate limit has ended."""
    return [LookAgain(f"{key}:{delay}", delay, reason) for delay in (60, 600, 3600)]


class Outcome(NamedTuple):
    """What came of an action."""

    outcome: Literal["done", "waiting", "refused", "withheld"]
    refusal: str = ""


@dataclass(frozen=True)
class Decision:
    """What one part of `decide` wants."""

    actions: Sequence[Action] = ()
    reasons: Sequence[str] = ()  # why it speaks or keeps quiet
    asked: Sequence[str] = ()  # topics still awaited
    drafts: Sequence[Draft] = ()  # all that should wait for a maintainer

    def __add__(self, other: "Decision") -> "Decision":
        return Decision(
            (*self.actions, *other.actions),
            (*self.reasons, *other.reasons),
            (*self.asked, *other.asked),
            (*self.drafts, *other.drafts),
        )


@dataclass(frozen=True, kw_only=True)
class Plan(Decision):
    memory: Memory
    diagnoses: Sequence[Diagnosis]  # `public` says whether this thread is told
    withheld: Sequence[Action] = ()  # by the mode
