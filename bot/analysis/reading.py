"""Going through a thread. Whose words count for what: the reporter's earn a reply, other people's at most a label."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from bot.analysis import commands, related
from bot.analysis.analysis import Likeness
from bot.analysis.classifier import Classifier
from bot.analysis.clues import Clues, described_in, in_opening, with_attachment, with_comment
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.document import parse
from bot.analysis.failure.pasted import find_failure
from bot.analysis.labeller import Labeller
from bot.analysis.listening.symptoms import FAILURES
from bot.analysis.posts import diagnose
from bot.analysis.signatures import Library
from bot.analysis.thread import MAINTAINERS, Download, Post, Thread

ON_TOPIC = 5  # comments; after these an issue drifts to other people's troubles

Ranker = Callable[[related.Entry], Sequence[related.Related]]  # among the repository's earlier issues


def without_commands(post: Post) -> str:
    """The lines that `learn` is given are no evidence."""
    body = post.body.replace("\r\n", "\n")
    for command in commands.parse(body):
        body = body.replace(command.text, "")
    return body


def _named_in(post: Post, thread: Thread, clues: Clues) -> list[Diagnosis]:
    """A passer-by's log is usually another problem, so only maintainers count, and people of unknown standing."""
    if post.association not in (*MAINTAINERS, "CONTRIBUTOR", ""):
        return []
    earlier = sum(not other.is_bot and other.id < post.id for other in thread.comments)
    if not thread.is_pull and (earlier >= ON_TOPIC or clues.intent in ("feature", "documentation")):
        return []
    body = without_commands(post)
    # On an issue, prose about a problem is mostly a mere mention, unless a maintainer answers a failure with it.
    prose_counts = thread.is_pull or (post.association in MAINTAINERS and clues.intent in FAILURES)
    if not prose_counts and not clues.library.hits(body.encode(errors="replace"), 0, most=1, hedged=False):
        return []  # which spares most a parse
    comment = parse("", body)
    found = diagnose([comment], clues.facts, clues.library, hedged=prose_counts, in_ci=thread.is_pull)[0]
    return [one for one in found if one.recognised] or (described_in(comment, clues) if prose_counts else [])


def with_post(clues: Clues, post: Post, thread: Thread) -> Clues:
    if thread.is_reporters(post):
        return clues if thread.is_pull else with_comment(clues, post.id, parse("", without_commands(post)))
    named = _named_in(post, thread, clues)
    return replace(clues, named_by_others=(*clues.named_by_others, *named)) if named else clues


def entry_of(title: str, body: str, library: Library) -> related.Entry:
    opening = parse(title, body)
    return related.describe(opening, find_failure(opening, library.tools))


def gather(
    thread: Thread,
    people: Sequence[Post],
    downloads: Sequence[Download],
    library: Library,
    classifier: Classifier,
    labeller: Labeller | None = None,
    rank: Ranker = lambda entry: (),
    rank_notices: Ranker = lambda entry: (),
) -> tuple[Clues, Likeness]:
    """The opening post, then each of the comments that `people` wrote, each with the files that it links."""
    opening = parse(thread.title, thread.body)
    opened = date.fromisoformat(thread.created_at[:10]) if thread.created_at else None
    clues, likeness = in_opening(opening, library, classifier, opened, thread.repo), Likeness()
    if not thread.is_pull:
        entry = related.describe(opening, clues.failure)
        suggestions = tuple(labeller.suggest(opening) if labeller else ())
        likeness = Likeness(entry, tuple(rank(entry)), tuple(rank_notices(entry)), suggestions)
    for post in (None, *people):
        if post:
            clues = with_post(clues, post, thread)
        for download in downloads:
            for file in download.files if download.post == (post.id if post else 0) else ():
                clues = with_attachment(clues, download.post, file)
    return clues, likeness
