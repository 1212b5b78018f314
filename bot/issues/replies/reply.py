"""The rules' reply to a report, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.step import WELCOME, Step
from bot.analysis.thread import Download
from bot.core import explanations, markup
from bot.core.drafts import Draft
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.wording import render
from bot.issues import fixes, notices
from bot.issues.replies import requests

MOST_RELATED = 3


def _plain(text: str) -> str:
    return " ".join(text.replace("\u200b", "").split())


@dataclass(frozen=True)
class Reply:
    body: str  # empty where there is nothing to say
    explained: Sequence[Diagnosis]
    about: Sequence[Diagnosis]  # those, or else the one whose fix it tells of
    asked: tuple[str, ...]
    pending: tuple[str, ...]  # of those, what the report still lacks
    claims: tuple[str, ...]  # its steps and remarks, as the body has them

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(one.problem.id for one in self.explained)

    @property
    def steps(self) -> list[Step]:
        return [step for one in self.explained for step in one.advice.steps]

    def adds_to(self, said: Iterable[OwnComment | Draft]) -> bool:
        """Whether it has a problem, a step or a question that none of these has."""
        earlier = [(one.body, one) if isinstance(one, Draft) else (one.post.body, one.note) for one in said]
        text = _plain(" ".join(body for body, _ in earlier))
        named = {name for _, one in earlier for name in (*one.problems, *one.asked)}
        return not named >= {*self.problems, *self.pending} or any(_plain(one) not in text for one in self.claims)


def compose(
    snapshot: Snapshot,
    analysis: Analysis,
    explained: Sequence[Diagnosis] = (),
    asked: Sequence[str] = (),
    unreadable: Sequence[Download] = (),
    perhaps_fixed: Sequence[Diagnosis] = (),
) -> Reply:
    """It always points to the notices and earlier issues that the configuration asks for."""
    pending = tuple(topic for topic in asked if topic in analysis.lacking)
    worded = [explanations.explain(one, analysis.facts, snapshot.thread.title) for one in explained]
    fixed = list(fixes.remarks(explained or perhaps_fixed, snapshot, analysis))
    mentioned = [one.number for one in analysis.related if one.shared_error and snapshot.config.issues.mention_related]
    content = {
        "explanations": worded,
        "requests": requests.requests_for(pending, analysis, snapshot.library),
        "unreadable": unreadable,
        "remarks": [*fixed, *notices.remarks(snapshot, analysis)],
        "related": mentioned[:MOST_RELATED] if analysis.kind in WELCOME else [],
    }
    body = ""
    if any(content.values()):
        environment = explanations.environment(explained[0].advice.facts if explained else analysis.facts)
        body = render("issue", environment=environment, failure=analysis.failure, **content)
    claims = (*(part for one in worded for part in one.advice), *fixed, *(markup.code(one.name) for one in unreadable))
    return Reply(body, explained, explained or (perhaps_fixed if fixed else ()), tuple(asked), pending, claims)
