"""What a new rule would have done on a repository's earlier issues."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.analysis import patterns
from bot.analysis.analysis import analyse
from bot.analysis.classifier import Classifier
from bot.analysis.document import parse
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.core.snapshot import EarlierIssue
from bot.core.wording import say
from bot.errors import InputError
from bot.issues.replies.speaking import why_not_worth_a_reply

BROAD_SHARE = 0.10  # of the stored issues; the commonest shipped problem reaches under half of that
BROAD_COUNT = 10  # in a short history, a real problem can well pass that share
MOST_TRIED = 20  # of the matches, the newest; each is analysed anew


class BackTest(NamedTuple):
    total: int
    matched: list[int]
    outcomes: dict[str, list[int]]  # the tried ones, by what they would get; the reply first

    @property
    def lead_in(self) -> str:
        return say("back_test_lead_in", newest=MOST_TRIED if len(self.matched) > MOST_TRIED else 0)


def _outcome(issue: EarlierIssue, alone: Library, classifier: Classifier) -> str:
    """Later comments count only where they bring the line: they answer people, and not this reply."""
    posts = [parse(issue.title, issue.body), parse("", issue.later)]
    (problem,) = alone.problems.values()
    is_in_opening = patterns.found(problem.signatures[0].match, f"{issue.title}\n{issue.body}")
    analysis = analyse(posts[:1] if is_in_opening else posts, alone, classifier)
    found = next(iter(analysis.diagnoses), None)
    if not (found and found.recognised):
        return say("would_get_nothing", why=found and found.reason)
    why = why_not_worth_a_reply(found, analysis)
    return say("would_get_label", why=why) if why else say("would_get_reply")


def back_test(
    problem: Problem, history: Sequence[EarlierIssue], library: Library, classifier: Classifier | None
) -> BackTest:
    """Refuses a rule that matches too many. Shipped problems are left out, since the repository's own goes first."""
    matched = [issue for issue in history if patterns.found(problem.signatures[0].match, issue.text)]
    if len(matched) > max(BROAD_COUNT, BROAD_SHARE * len(history)):
        raise InputError(say("match_too_broad", matched=matched, total=len(history)))
    alone = Library([problem], library.tools, library.packs)
    outcomes: dict[str, list[int]] = {say("would_get_reply"): []}
    if classifier:
        for issue in matched[:MOST_TRIED]:
            outcomes.setdefault(_outcome(issue, alone, classifier), []).append(issue.number)
    found = {outcome: numbers for outcome, numbers in outcomes.items() if numbers}
    return BackTest(len(history), [issue.number for issue in matched], found)
