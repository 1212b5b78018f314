"""What the dashboard shows of an issue in its queue, so that a page reads nothing from GitHub."""

from typing import Literal

from pydantic import BaseModel

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.thread import MAINTAINERS, Post, seconds
from bot.core import markup
from bot.core.actions import AddLabel, Plan, RemoveLabel
from bot.core.snapshot import Snapshot
from bot.core.storable import stored_text
from bot.issues import acts
from bot.issues.replies import requests
from bot.issues.replies.reply import compose
from bot.issues.standing.needs import Need

Part = Literal["reporter", "maintainer", "bot", ""]

MOST_COMMENTS = 8
LONGEST_COMMENT = 4000
LEAST_ALIKE = 0.1  # a score; below it, issues share little more than a system or a card


class Comment(BaseModel):
    author: str
    part: Part
    at: float
    body: str
    thumbs_down: int = 0


class Suspect(BaseModel):
    id: str
    title: str
    recognised: bool
    evidence: str
    reply: str = ""  # what the rules would say, where nothing is posted or drafted


class Card(BaseModel):
    """Stored as JSON, so fields are only ever added, with defaults. People's text is masked."""

    seen: str = ""  # empty where an earlier release stored the issue
    needs: list[str] = []  # their keys, for a dismissal
    locked: bool = False
    labels: list[str] = []
    facts: list[str] = []  # as people read them
    values: dict[str, str] = {}  # for saved replies: the first of each kind of fact, or nothing
    error: str = ""
    comments: list[Comment] = []  # the last ones
    earlier_comments: int = 0
    problems: list[Suspect] = []
    earlier: dict[int, bool] = {}  # the nearest issues, and whether each has the same error line
    questions: dict[str, str] = {}  # by topic, in Markdown: what could be asked for


def _part(post: Post, snapshot: Snapshot) -> Part:
    return "reporter" if snapshot.thread.is_reporters(post) else "maintainer" if post.association in MAINTAINERS else ""


def _comment(post: Post, snapshot: Snapshot) -> Comment:
    is_own = any(own.post.id == post.id for own in snapshot.own_comments.values())
    body = stored_text(markup.without_closing(post.body) if is_own else post.body)
    half = LONGEST_COMMENT // 2
    return Comment(
        author=post.author,
        part="bot" if is_own or post.is_bot else _part(post, snapshot),
        at=seconds(post.created_at),
        body=body if len(body) <= LONGEST_COMMENT else f"{body[:half]}\n[…]\n{body[-half:]}",
        thumbs_down=post.thumbs[1],
    )


def _suspect(diagnosis: Diagnosis, snapshot: Snapshot, analysis: Analysis, plan: Plan) -> Suspect:
    problem, is_said = diagnosis.problem, plan.drafts or snapshot.replies
    reply = compose(snapshot, analysis, [diagnosis]).body if diagnosis.advice.steps and not is_said else ""
    evidence = stored_text(diagnosis.evidence)
    return Suspect(id=problem.id, title=problem.title, recognised=diagnosis.recognised, evidence=evidence, reply=reply)


def _suspects(snapshot: Snapshot, plan: Plan) -> list[Diagnosis]:
    """Those that are recognised, or else the likeliest guess."""
    held_back = (one for one in plan.diagnoses if one.problem.id not in snapshot.memory.wrong)
    return [one for one in plan.diagnoses if one.recognised] or sorted(held_back, key=lambda one: one.confidence)[-1:]


def _questions(snapshot: Snapshot, analysis: Analysis) -> dict[str, str]:
    library = snapshot.library
    topics = [one for one in requests.expanded(requests.topics(library), library) if one in analysis.lacking]
    wanted = {
        one: requests.request_for(one, analysis, library)
        for one in topics
        if not requests.is_foreign(one, analysis, library)
    }
    return {topic: f"{what}: {markup.code(command)}" if command else what for topic, (what, command) in wanted.items()}


def of(snapshot: Snapshot, analysis: Analysis, plan: Plan, needs: list[Need]) -> Card:
    thread, facts = snapshot.thread, analysis.facts
    in_footer = sorted((kind.footer, name) for name, kind in facts.kinds.items() if kind.footer is not None)
    added = [action.name for action in plan.actions if isinstance(action, AddLabel)]
    removed = {action.name for action in plan.actions if isinstance(action, RemoveLabel)}
    return Card(
        seen=acts.digest(snapshot),
        needs=[need.key for need in needs if need.key],
        locked=thread.locked,
        labels=[*(name for name in thread.labels if name not in removed), *added],
        facts=[stored_text(fact.shown or fact.value) for _, name in in_footer for fact in facts[name][:3]],
        values={name: stored_text(facts[name][0].value) if facts[name] else "" for name in facts.kinds},
        error=stored_text(analysis.failure.text)[:1000] if analysis.failure else "",
        comments=[_comment(post, snapshot) for post in thread.comments[-MOST_COMMENTS:]],
        earlier_comments=len(thread.comments[:-MOST_COMMENTS]),
        problems=[_suspect(one, snapshot, analysis, plan) for one in _suspects(snapshot, plan)],
        earlier={
            one.number: one.shared_error for one in analysis.related if one.shared_error or one.score >= LEAST_ALIKE
        },
        questions=_questions(snapshot, analysis),
    )
